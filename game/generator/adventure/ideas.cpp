#include "game/generator/adventure/ideas.hpp"

#include "game/generator/adventure/landforms.hpp"

namespace ledge {
namespace {

bool is_twist(const Beat& beat) { return beat.stage == Stage::twisted; }

/// Its floor is safe where an idea is first shown, and has spikes after that.
void lay_pit(Builder& b, const Beat& beat, double width, double rise) {
    const bool is_safe = beat.stage == Stage::shown;
    const double depth = is_safe ? b.jump(0.5) : 112 - std::min(rise, 0.0);
    b.step(-depth);
    if (!is_safe) b.spikes(b.pen.x, width);
    b.flat(width);
    b.step(depth + rise);
}

/// No credit is taken for the coyote time beyond the usual.
double gap_of(const Builder& b, const Beat& beat, double share = 1) {
    const double spare = b.tuning.top_speed * std::max(b.tuning.coyote_time - 0.1, 0.0);
    return std::max(snap((b.gap(beat.rise) - spare) * beat.ease * share), 56.0);
}

void plain_gap(Builder& b, const Beat& beat) {
    const double width = gap_of(b, beat);
    b.coin_arc(b.pen, width, beat.rise, beat.ease < 1 ? 1 : 1 + 2 * (beat.index % 2));
    lay_pit(b, beat, width, beat.rise);
}

void plain_pad(Builder& b, const Beat& beat) { b.flat(b.pad(150, 80) + 24 * beat.index); }

/// Something rises out of the pit, and sinks back.
void guarded_gap(Builder& b, const Beat& beat, std::string_view kind) {
    const double width = std::max(gap_of(b, beat, 0.8), 88.0);
    const double seconds = b.by_challenge(1.5, 1);
    const Vec2 low = b.pen + Vec2{width / 2, 80 - std::min(beat.rise, 0.0)};
    b.thing(kind, low).way = Way{{0, b.pen.y - b.jump(1.3) - low.y}, seconds, 0.5, seconds * beat.index};
    lay_pit(b, {Stage::developed}, width, beat.rise);
}

void flier_gap(Builder& b, const Beat& beat) { guarded_gap(b, beat, "enemy"); }

// A pad is raised or sunk, which keeps its walker on it.
void patrolled_pad(Builder& b, const Beat& beat) {
    const double length = b.pad(230, 170);
    b.flat(b.pad(90, 64));
    b.step(-32);
    b.thing("enemy", b.pen + Vec2{length * 0.7, 0}).number = beat.index % 2 == 1 && b.progress > 0.15 ? 0 : 1;
    b.coin_arc(b.pen, length, 0, 3);
    b.flat(length);
    b.step(32);
    b.flat(b.pad(100, 80));
}

void crumbling_pad(Builder& b, const Beat& beat) {
    const double block = b.pad(56, 40);
    const int blocks = is_twist(beat) ? 2 + beat.index : 2;
    for (int i = 0; i < blocks; ++i)
        b.thing("crumbling", Rect{b.pen.x + i * block, b.pen.y, block, 16}).number = b.by_challenge(0.8, 0.45);
    b.coin_over(b.pen + Vec2{block, 0});
    lay_pit(b, beat, blocks * block, 0);
}

void belt_pad(Builder& b, const Beat& beat) {
    const double length = is_twist(beat) ? b.pad(280, 240) : b.pad(190, 140);
    b.coin_over(b.pen + Vec2{length / 2, is_twist(beat) ? -b.jump(0.7) : 0});
    if (is_twist(beat)) b.spikes(b.pen.x + length / 2 - 16, 32);
    b.ground_of("conveyor", length).number = std::floor(b.tuning.top_speed * (beat.index % 2 == 0 ? 0.35 : -0.3));
}

void ice_pad(Builder& b, const Beat& beat) {
    const double length = b.pad(230, 190) + (is_twist(beat) ? 88 : 0);
    b.coin_row(b.pen, b.pen + Vec2{length, 0}, 2);
    if (is_twist(beat) && beat.index == 1) b.thing("enemy", b.pen + Vec2{length * 0.6, 0});
    b.ground_of("ice", length).number = 0.16;
}

// Past its first showing, a wall hangs into each pool, and the way is under it.
void flooded_gap(Builder& b, const Beat& beat) {
    const bool dives = beat.stage != Stage::shown;
    const double width = is_twist(beat) ? 352 : 264;
    const double depth = dives ? 200 + 32 * (beat.index % 2) : 120;
    const Rect pool{b.pen.x, b.pen.y + 8, width, depth - 8};
    const Vec2 bottom = pool.foot();
    b.thing("water", pool);
    b.coin_row(bottom - Vec2{54, 24}, bottom + Vec2{54, -24}, 3);
    if (dives) hang_wall(b, bottom.x - 32, 64, bottom.y - 104);
    if (is_twist(beat)) {
        Thing& urchin = b.thing("enemy", bottom + Vec2{width / 2 - 32, -8});
        urchin.way = Way{{0, 80 - depth}, 2};
        urchin.number = 0;
    }
    b.step(-depth);
    b.flat(width);
    b.step(depth);
}

// First it hangs over safe ground. In the twist the saws run along the pads.
void saw_gap(Builder& b, const Beat& beat) {
    if (beat.stage == Stage::developed || beat.stage == Stage::combined) {
        guarded_gap(b, beat, "saw");
        return;
    }
    const double length = b.pad(230, 200);
    const double height = b.jump(1.5);
    b.step(-32);
    Thing& saw = b.thing("saw", b.pen + Vec2{40, is_twist(beat) ? 12 : -b.tuning.height - 56});
    saw.way = is_twist(beat) ? Way{{length - 80, 0}, b.by_challenge(1.8, 1.2), 0.2}
                             : Way{.travel = {0, -height},
                                   .seconds = 5,
                                   .via = {{length - 80, 0}, {length - 80, -height}},
                                   .loops = true};
    b.coin_over(b.pen + Vec2{length / 2, is_twist(beat) ? -b.jump(0.8) : 0});
    b.flat(length);
    b.step(32);
}

// Too wide for one jump, or in the twist too high.
void double_gap(Builder& b, const Beat& beat) {
    const double rise = is_twist(beat) ? b.fit(b.jump(1.25)) : 0;
    const double width = snap(b.reach.distance() * (is_twist(beat) ? 0.5 : b.by_challenge(1.25, 1.45) * beat.ease));
    b.coin_over(b.pen + Vec2{width / 2, -b.jump(1)});
    lay_pit(b, beat, width, rise);
}

constexpr auto ideas = std::to_array<Idea>({
    {.name = "walkers", .lay_pad = patrolled_pad},
    {.name = "fliers", .lay_gap = flier_gap, .delay = 1.5},
    {.name = "crumbling", .lay_pad = crumbling_pad, .ease = 0.9, .twist_rise = 0.5},
    {.name = "belts", .lay_pad = belt_pad, .ease = 0.65, .delay = 0.3},
    {.name = "ice", .lay_pad = ice_pad, .ease = 0.75, .twist_rise = -0.4, .delay = 0.4},
    {.name = "water", .lay_gap = flooded_gap, .delay = 4},
    {.name = "saws", .lay_gap = saw_gap, .delay = 1.5},
    {.name = "timed_doors", .twist_rise = 0.55, .is_timed = true},
    {.name = "air_jump", .lay_gap = double_gap, .needs_air_jump = true},
});
constexpr std::size_t enemy_idea_count = 2;

} // namespace

std::span<const Idea> region_ideas() { return std::span(ideas).subspan(enemy_idea_count); }
std::span<const Idea> enemy_ideas() { return std::span(ideas).first(enemy_idea_count); }

void lay_crossing(Builder& b, const Idea& first, const Idea& second, Stage stage, int beats, bool in_cave) {
    const Builder::Mark start = b.mark();
    const bool is_timed = first.is_timed || second.is_timed;
    if (is_timed) b.thing("switch", b.pen + Vec2{96, 0}, "green");
    b.flat(is_timed ? 192 : 48);

    const int lean = b.lean();
    double highest = b.pen.y;
    double ease = 1;
    for (int index = 0; index < beats; ++index) {
        const Idea& lead = index % 2 == 0 ? first : second;
        const Idea& other = index % 2 == 0 ? second : first;
        const Idea& of_pad = lead.lay_pad != nullptr ? lead : other;
        // Waiting for a saw, or climbing out of a pool, takes ground that stays.
        const bool is_plain = ease < 1 && (lead.lay_gap != nullptr ? lead : other).delay > 0;
        const auto lay_gap = is_plain ? nullptr : lead.lay_gap != nullptr ? lead.lay_gap : other.lay_gap;
        const double share = stage == Stage::shown                              ? 0
                             : stage == Stage::twisted && first.twist_rise != 0 ? first.twist_rise
                                                                                : 0.15 * b.random.integer(-1, 2) * lean;
        const Beat beat{stage, index, b.fit(snap(b.reach.height() * share)), ease};
        (lay_gap != nullptr ? lay_gap : plain_gap)(b, beat);
        highest = std::min(highest, b.pen.y);
        if (lay_gap != nullptr && of_pad.lay_pad != nullptr && lead.delay + other.delay > 1) b.flat(b.pad(64, 48));
        (of_pad.lay_pad != nullptr ? of_pad.lay_pad : plain_pad)(b, beat);
        ease = of_pad.lay_pad != nullptr ? of_pad.ease : 1;
    }
    if (ease < 1) plain_gap(b, {stage, 0, 0, ease});
    b.flat(b.pad(96, 80));

    if (is_timed) {
        const double running = (b.pen.x - start.pen.x) / b.tuning.top_speed;
        b.level.things[start.things].number =
            std::ceil(2 * (running * b.by_challenge(1.6, 1.25) + beats * (first.delay + second.delay))) / 2 + 0.5;
        lay_door(b, "green");
    }
    if (in_cave || is_timed || first.lay_gap == flooded_gap || second.lay_gap == flooded_gap)
        lay_roof(b, start.pen.x, highest);
}

} // namespace ledge
