#include "game/generator/sprint/arcs.hpp"

namespace ledge::sprint {
namespace {

/// A hop is a tap of the jump button. A room leaves space for any tap between these two.
constexpr std::array tap_ticks{16, 9};

/// The hero on the last tick before the launch. A spring or an enemy may be met at no speed at all.
Character launched(const Tuning& tuning, const Style& style) {
    const double speed = style.rises_straight ? 0 : tuning.top_speed;
    switch (style.launch) {
    case Move::spring: return {.velocity = {0, -std::sqrt(2 * tuning.gravity() * tuning.spring_height)}};
    case Move::bounce: return {.velocity = {0, -tuning.jump_speed()}, .mode = Mode::jump, .jump_held = true};
    case Move::drop: return {.velocity = {speed, 0}};
    case Move::wall_jump: return {};
    default: return {.velocity = {speed, 0}, .mode = Mode::ground, .belt = static_cast<float>(style.belt)};
    }
}

std::vector<Presses> timings_of(const Tuning& tuning, const Style& style) {
    if (style.launch == Move::hop) return {{.release_tick = tap_ticks[0]}, {.release_tick = tap_ticks[1]}};
    if (style.launch == Move::drop) return {{.release_tick = 0}};
    const double seconds_to_top =
        style.launch == Move::spring ? std::sqrt(2 * tuning.spring_height / tuning.gravity()) : tuning.time_to_apex;
    const auto top = static_cast<int>(to_ticks(seconds_to_top));
    if (style.rises_straight) return {{.steer_tick = top}};
    if (!style.has_dash && !style.has_air_jump) return {{}};

    // A dash or an air jump carries furthest if it comes part of the way down, and the best moment depends on the
    // height of the landing. With both, the dash comes as long after the air jump as that did after the jump.
    constexpr int timings = 8;
    std::vector<Presses> all(timings);
    for (int index = 0; index < timings; ++index) {
        Presses& presses = all[static_cast<std::size_t>(index)];
        const int tick = top + top * index / timings;
        if (style.has_air_jump) presses.air_jump_tick = tick;
        if (style.has_dash) presses.dash_tick = style.has_air_jump ? 2 * tick : tick;
    }
    return all;
}

std::size_t row_of(double rise) { return static_cast<std::size_t>((rise - Arc::lowest_rise) / tile); }

} // namespace

Input Presses::input_at(int tick, int direction) const {
    const bool steers = tick >= steer_tick;
    // The button is let go for one tick before an air jump.
    return {.left = steers && direction < 0,
            .right = steers && direction > 0,
            .jump = tick < release_tick && tick + 1 != air_jump_tick,
            .dash = tick == dash_tick};
}

Arc::Arc(const Tuning& tuning, const Style& style, const Presses& its_presses) : presses(its_presses), feet{Vec2{}} {
    constexpr int most_ticks = 5 * ticks_per_second;
    const World world =
        style.launch == Move::wall_jump ? World({Collider{{-tuning.width / 2 - tile, -tile, tile, tile}}}) : World();
    Character hero = launched(tuning, style);
    for (int tick = 0; tick < most_ticks && -hero.position.y > lowest_rise; ++tick) {
        step(hero, presses.input_at(tick, 1), tuning, world);
        feet.push_back(hero.position);
        height = std::max(height, -hero.position.y);
    }
    // A floor counts only if the arc clears it, so that nobody is asked for a perfect jump.
    constexpr double clearance = 8;
    for (std::size_t tick = 1; tick < feet.size(); ++tick) {
        const double floor = round_down(-feet[tick - 1].y, tile);
        const bool is_cleared = floor < 0 || floor + clearance <= height;
        if (-feet[tick].y < floor && is_cleared && floor >= lowest_rise && floor <= highest_rise)
            distances_[row_of(floor)] = feet[tick - 1].x;
    }
}

double Arc::distance(double rise) const {
    return rise < lowest_rise || rise > highest_rise ? 0 : distances_[row_of(rise)];
}

const std::vector<Arc>& Arcs::of(const Style& style) {
    for (const auto& [played_style, arcs] : played_)
        if (played_style == style) return arcs;
    std::vector<Arc>& arcs = played_.emplace_back(style, std::vector<Arc>()).second;
    for (const Presses& presses : timings_of(tuning, style)) arcs.emplace_back(tuning, style, presses);
    return arcs;
}

const Arc& Arcs::longest(const Style& style, double rise) {
    const std::vector<Arc>& arcs = of(style);
    // A hop must work with the shortest tap too.
    if (style.launch == Move::hop) return arcs.back();
    return *std::ranges::max_element(arcs, {}, [&](const Arc& arc) { return arc.distance(rise); });
}

} // namespace ledge::sprint
