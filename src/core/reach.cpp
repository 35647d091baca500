#include <ledge/character.hpp>
#include <ledge/reach.hpp>

namespace ledge {

Reach::Reach(const Tuning& tuning, bool with_dash) : overhang_(tuning.width + tuning.coyote_time * tuning.top_speed) {
    constexpr double depth = 1000;
    const World nothing;
    Character jumper{.velocity = {tuning.top_speed, 0}, .mode = Mode::ground};
    arc_.push_back(jumper.position);
    while (jumper.position.y < depth && jumper.tick < to_ticks(60)) {
        const bool dash = with_dash && jumper.dash_ready && jumper.tick > 0 && jumper.velocity.y >= 0;
        step(jumper, {.right = true, .jump = true, .dash = dash}, tuning, nothing);
        arc_.push_back(jumper.position);
        height_ = std::max(height_, -jumper.position.y);
    }
}

double Reach::distance(double rise) const {
    double last = 0;
    for (const Vec2 point : arc_)
        if (-point.y >= rise) last = point.x;
    return last;
}

double Reach::widest_gap(double rise) const { return rise > height_ ? 0 : distance(rise) + overhang_; }

} // namespace ledge
