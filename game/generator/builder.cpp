#include "game/generator/builder.hpp"

namespace ledge {
namespace {

/// Further moves only make a level easier, and are not counted on.
Tuning with_classic_moves(Tuning tuning) {
    tuning.air_jumps = 0;
    tuning.dash_directions = 2;
    return tuning;
}

} // namespace

Builder::Builder(Seed seed, const Tuning& tuning_to_fit)
    : random(seed.number), tuning(with_classic_moves(tuning_to_fit)), reach(tuning), difficulty(seed.difficulty) {
    level.seed = seed;
    // The first fork is the scenery's. Each difficulty then gets a layout of its own.
    for (int fork = 0; fork <= static_cast<int>(difficulty); ++fork) random.fork();
    random = random.fork();
    if (seed.variant == Variant::adventure) random = random.fork();
}

double Builder::by_challenge(double gentle, double harsh) const {
    constexpr std::array<double, 3> first{0, 0.15, 0.5};
    constexpr std::array<double, 3> last{0.35, 0.72, 1};
    const auto index = static_cast<std::size_t>(difficulty);
    return mix(gentle, harsh, mix(first[index], last[index], progress));
}

int Builder::repeats(int few, int many) {
    return std::clamp(static_cast<int>(by_challenge(few, many) + random.range(0, 1.6)), few, many);
}

// Above the promised 200, 120 and 60 ms by a margin that covers a short run-up.
double Builder::window() const { return by_challenge(0.58, 0.11); }

double Builder::gap(double rise) const {
    const double widest = reach.widest_gap(rise);
    return snap(std::clamp(widest - tuning.top_speed * window(), std::min(widest * 0.4, 400.0), 400.0));
}

double Builder::spike_width() const {
    constexpr double spike_clearance = 16;
    const double flight = 2 * reach.distance(spike_clearance) - reach.distance() - tuning.width;
    const double widest = flight - tuning.top_speed * by_challenge(0.46, 0.13);
    return std::clamp(std::floor(widest / 16) * 16, 32.0, 192.0);
}

double Builder::pad(double roomy, double tight) const {
    const double speed_squared = tuning.top_speed * tuning.top_speed;
    const double stop_and_go = speed_squared / (2 * tuning.braking) + speed_squared / (2 * tuning.acceleration);
    return snap(by_challenge(roomy, tight) * tuning.top_speed / 300 + std::min(stop_and_go, 400.0));
}

int Builder::lean() { return random.chance(room_above() / (lowest_ground - highest_ground)) ? 1 : -1; }

void Builder::flat(double length) {
    if (length <= 0) return;
    level.colliders.push_back({{pen.x, pen.y, length, level_height - pen.y}});
    pen.x += length;
}

void Builder::ramp(double length, double rise) {
    if (std::abs(rise) > length * tuning.max_slope) {
        const int steps = static_cast<int>(std::abs(rise) / jump(0.6)) + 1;
        const Vec2 from = pen;
        for (int i = 1; i <= steps; ++i) {
            pen.y = from.y - std::floor(rise * i / steps);
            flat(from.x + std::floor(length * i / steps) - pen.x);
        }
        return;
    }
    const Vec2 end = pen + Vec2{length, -rise};
    level.colliders.push_back(slope(pen, end, level_height));
    pen = end;
}

void Builder::leap(double rise, int coins) {
    const double width = gap(rise);
    coin_arc(pen, width, rise, coins);
    skip(width);
    step(rise);
}

void Builder::island(double length) {
    const double taper = snap(length * 0.34);
    const double depth = 24 + snap(length * 0.26);
    const double rim = depth - 20;
    level.colliders.push_back({.box = {pen.x, pen.y, taper, depth}, .bottom = {rim, 0}});
    level.colliders.push_back({.box = {pen.x + taper, pen.y, length - 2 * taper, depth}});
    level.colliders.push_back({.box = {pen.x + length - taper, pen.y, taper, depth}, .bottom = {0, rim}});
    skip(length);
}

void Builder::bridge(double length) {
    plank(pen, length);
    skip(length);
}

void Builder::plank(Vec2 left_end, double length) {
    level.colliders.push_back({{left_end.x, left_end.y, length, 12}, Surface::one_way});
}

// The box is lower than the spikes are drawn, so a near miss is a miss.
void Builder::spikes(double x, double length) {
    level.colliders.push_back({{x, pen.y - 12, length, 12}, Surface::hazard});
}

void Builder::spring(double middle) {
    level.colliders.push_back({Rect::standing_on({middle, pen.y}, {40, 14}), Surface::spring});
}

Thing& Builder::ground_of(std::string_view kind, double length) {
    constexpr double thickness = 24;
    const Rect box{pen.x, pen.y, length, thickness};
    step(-thickness);
    flat(length);
    step(thickness);
    return thing(kind, box);
}

void Builder::coin_row(Vec2 from, Vec2 to, int count) {
    for (int i = 0; i < count; ++i) {
        const Vec2 foot = mix(from, to, (i + 0.5) / count);
        coin_over({std::floor(foot.x), std::floor(foot.y)});
    }
}

void Builder::coin_arc(Vec2 edge, double width, double rise, int count) {
    const double flight = reach.distance(rise);
    const double take_off = edge.x + std::min((width - flight) / 2, 0.0);
    const double spacing = std::min(flight / (count + 1), 44.0);
    for (int i = 0; i < count; ++i) {
        const double along = flight / 2 + (i - (count - 1) / 2.0) * spacing;
        const auto point = std::ranges::find_if(reach.arc(), [&](Vec2 p) { return p.x >= along; });
        if (point != reach.arc().end())
            level.coins.push_back({std::floor(take_off + point->x), std::floor(edge.y + point->y - tuning.height / 2)});
    }
}

bool Builder::is_valid(const Mark& mark) const {
    const auto is_real = [&](const Rect& box) {
        return box.width > 0 && box.height > 0 && box.top >= 0 && box.left >= mark.pen.x - 32;
    };
    return std::ranges::all_of(std::span(level.colliders).subspan(mark.colliders), is_real, &Collider::box) &&
           std::ranges::all_of(std::span(level.lifts).subspan(mark.lifts), is_real, &Lift::box);
}

void Builder::undo(const Mark& mark) {
    pen = mark.pen;
    level.colliders.resize(mark.colliders);
    level.lifts.resize(mark.lifts);
    level.coins.resize(mark.coins);
    level.things.resize(mark.things);
}

Level Builder::finish() {
    const auto is_level_ground = [&](const Collider& c) {
        return c.surface == Surface::solid && c.top == Slant{} && c.box.bottom() == level_height;
    };
    std::vector<Collider> joined;
    std::size_t ground = SIZE_MAX;
    for (const Collider& c : level.colliders) {
        if (is_level_ground(c) && ground < joined.size() && joined[ground].box.right() == c.box.left &&
            joined[ground].box.top == c.box.top) {
            joined[ground].box.width += c.box.width;
            continue;
        }
        if (is_level_ground(c)) ground = joined.size();
        joined.push_back(c);
    }
    level.colliders = std::move(joined);
    level.bounds = {0, 0, pen.x, level_height};
    round_as_stored(level);
    return std::move(level);
}

} // namespace ledge
