#include "game/generator/set_pieces.hpp"

#include <ledge/character.hpp>

namespace ledge {
namespace {

constexpr double lift_thickness = 14;

/// Planks are stacked this far apart.
double tier(const Builder& b) { return b.jump(0.72); }

void plank_with_coins(Builder& b, Vec2 left_end, double length, int coins) {
    b.plank(left_end, length);
    const Vec2 from = left_end + Vec2{length / 2 - coins * 20, 0};
    b.coin_row(from, from + Vec2{coins * 40.0, 0}, coins);
}

void add_lift(Builder& b, Vec2 left_end, double length, Vec2 travel, double phase_share) {
    const double speed = b.by_challenge(130, 190);
    const double seconds = std::ceil(ledge::length(travel) / speed * 10) / 10;
    const double rest = std::ceil(b.by_challenge(9, 4)) / 10;
    const double phase = std::floor(phase_share * 2 * (seconds + rest) * 10) / 10;
    b.level.lifts.push_back({{left_end.x, left_end.y, length, lift_thickness}, travel, seconds, rest, phase});
}

/// Lays a lift across `width`, starting at the pen.
void add_ferry(Builder& b, double width) {
    const double deck = b.pad(130, 72);
    add_lift(b, b.pen + Vec2{8, 0}, deck, {width - deck - 16, 0}, b.random.next());
    b.coin_row(b.pen + Vec2{deck / 2 + 24, 0}, b.pen + Vec2{width - deck / 2 - 24, 0}, 4);
}

/// A cliff of `height`, with a wall hanging `width` before it that the hero walks under.
void add_chimney_walls(Builder& b, double width, double height) {
    constexpr double thickness = 56;
    const double doorway = snap(b.tuning.height) + 40;
    b.level.colliders.push_back(
        {Rect::between({b.pen.x, b.pen.y - height - 24}, {b.pen.x + thickness, b.pen.y - doorway})});
    b.flat(thickness + width);
    b.step(height);
}

void make_room_above(Builder& b, double height) {
    const double lack = height - b.room_above();
    if (lack <= 0) return;
    b.ramp(2 * lack, -lack);
    b.flat(b.pad(120, 90));
}

/// How far a spring throws a hero who runs onto it.
double spring_flight(const Tuning& tuning) {
    const World spring({{{-20, -14, 40, 14}, Surface::spring}});
    Character hero{.position = {0, -7}, .velocity = {tuning.top_speed, 0}};
    do step(hero, {.right = true}, tuning, spring);
    while ((hero.velocity.y < 0 || hero.position.y < -14) && hero.tick < to_ticks(5));
    return hero.position.x;
}

bool wants_dash(const Builder& b) { return b.difficulty == Difficulty::hard && b.tuning.dash; }

/// Too wide for a jump alone, but no tighter than need be.
double dash_gap(const Builder& b) {
    const double widest = Reach(b.tuning, true).widest_gap();
    const double least = b.reach.widest_gap() + 32;
    const double wanted = std::max(widest - b.tuning.top_speed * (b.window() + 0.08), least);
    return wanted <= widest - b.tuning.top_speed * 0.1 ? snap(std::min(wanted, std::max(least, 400.0))) : 0;
}

void add_dash_coins(Builder& b, double width) {
    const Vec2 apex = b.pen + Vec2{width / 2, -b.jump(0.9)};
    b.coin_row(apex - Vec2{66, 0}, apex + Vec2{66, 0}, 3);
}

} // namespace

// Planks over solid ground, to find out that they can be jumped through.
bool lay_lookout(Builder& b) {
    const double length = b.pad(112, 88);
    const double pitch = length + 32;
    for (int i = 0; i < 3; ++i)
        plank_with_coins(b, b.pen + Vec2{i * pitch, -tier(b) * (i == 1 ? 2 : 1)}, length, i == 1 ? 3 : 1);
    b.flat(3 * pitch);
    return b.tuning.one_ways && tier(b) > b.tuning.height;
}

bool lay_tower(Builder& b) {
    const int tiers = std::min(b.repeats(4, 6), static_cast<int>(b.room_above() / tier(b)));
    const double length = b.pad(120, 64);
    const double pitch = length + snap(b.gap(tier(b)) * 0.4);
    const double ladder_room = 40;
    for (int i = 1; i < tiers; ++i)
        plank_with_coins(b, b.pen + Vec2{(tiers - i) % 2 == 1 ? pitch : 0, -i * tier(b)}, length, 1);
    b.flat(pitch + length + ladder_room);
    b.step(tiers * tier(b));
    if (b.tuning.ladders && b.random.chance(0.6))
        b.level.colliders.push_back({{b.pen.x - 32, b.pen.y, 28, tiers * tier(b)}, Surface::ladder});
    return b.tuning.one_ways && tiers >= 3;
}

// The coins are on the planks; the ground below is the easy way, and catches whoever slips.
bool lay_high_road(Builder& b) {
    const Vec2 start = b.pen;
    const double length = b.pad(150, 80);
    const int count = b.repeats(3, 4);
    b.plank(start - Vec2{0, tier(b)}, length);
    Vec2 edge = start + Vec2{length + snap(b.gap(tier(b)) * 0.5), -2 * tier(b)};
    for (int i = 0; i < count; ++i) {
        plank_with_coins(b, edge, length, i + 1 == count ? 3 : 1);
        edge.x += length;
        if (i + 1 == count) break;
        b.coin_arc(edge, b.gap(), 0, 1);
        edge.x += b.gap();
    }
    const double depth = std::min(b.room_below(), 48.0);
    b.flat(length + 64);
    b.ramp(96, -depth);
    b.flat(edge.x - b.pen.x - 96);
    b.ramp(96, depth);
    b.flat(b.pad(120, 100));
    return b.tuning.one_ways && tier(b) > b.tuning.height;
}

bool lay_bridge(Builder& b) {
    const int holes = b.repeats(2, 4);
    b.bridge(b.pad(150, 110));
    for (int i = 0; i < holes; ++i) {
        b.leap(0, i % 2 == 0 ? 3 : 1);
        b.bridge(b.pad(i % 2 == 0 ? 130 : 190, i % 2 == 0 ? 48 : 110));
    }
    return true;
}

// A safe bridge, and coins on narrow perches over the drop beside it.
bool lay_dare(Builder& b) {
    const double perch = b.pad(64, 24);
    const double drop = b.jump(0.55);
    for (int i = b.repeats(1, 2); i > 0; --i) {
        b.island(b.pad(150, 110));
        const double width = std::max(b.gap(), perch + 48);
        plank_with_coins(b, b.pen + Vec2{snap((width - perch) / 2), drop}, perch, 1);
        b.coin_arc(b.pen, width, 0, 1);
        b.skip(width);
    }
    b.bridge(b.pad(130, 90));
    return b.tuning.one_ways && perch + 48 < b.reach.distance();
}

bool lay_spring_cliff(Builder& b) {
    const double height = snap(b.tuning.spring_height * 0.72);
    if (!b.tuning.springs || height > 320) return false;
    make_room_above(b, height);
    for (int i = 0; i < 2 && b.room_above() >= height; ++i) {
        b.flat(b.pad(110, 80));
        b.spring(b.pen.x);
        b.coin_row(b.pen - Vec2{0, height * 0.3}, b.pen - Vec2{0, height * 1.3}, 3);
        b.flat(88);
        b.step(height);
        b.flat(b.pad(100, 80));
    }
    return true;
}

bool lay_spring_hops(Builder& b) {
    const Tuning& t = b.tuning;
    // Spaced so that just holding Right bounces from one to the next.
    const double pitch = snap(spring_flight(t) - 4);
    const double pillar = b.pad(150, 64);
    if (!t.springs || pitch < pillar + 64 || pitch > 440 || t.spring_height > 440) return false;
    b.flat(pillar / 2);
    for (int i = b.repeats(2, 4); i > 0; --i) {
        b.spring(b.pen.x);
        const Vec2 top = b.pen + Vec2{pitch / 2 - 16, -snap(t.spring_height * 0.92)};
        b.coin_row(top - Vec2{40, 0}, top + Vec2{40, 0}, 2);
        b.flat(pillar / 2);
        b.skip(pitch - pillar);
        b.flat(pillar / 2);
    }
    b.flat(b.pad(140, 120));
    return true;
}

bool lay_first_ferry(Builder& b) {
    const double width = b.pad(130, 72) + 320;
    const double depth = b.jump(0.7);
    add_ferry(b, width);
    b.step(-depth);
    b.flat(width);
    b.step(depth);
    return b.tuning.lift_carry && b.tuning.one_ways;
}

// Short crossings are within a dash's reach, for those who will not wait.
bool lay_ferry(Builder& b) {
    const double width = b.pad(130, 72) + (b.random.chance(0.5) ? 256 : 440);
    add_ferry(b, width);
    b.skip(width);
    return b.tuning.lift_carry;
}

// Lifts that bob in turn, so that each rises to meet the last.
bool lay_lift_chain(Builder& b) {
    const double deck = b.pad(130, 72);
    const double stroke = 2 * b.jump(0.6);
    const double hop = snap(b.gap(stroke / 4) * 0.8);
    const int count = b.repeats(2, 3);
    for (int i = 0; i < count; ++i) {
        b.skip(hop);
        add_lift(b, b.pen + Vec2{0, stroke / 2}, deck, {0, -stroke}, (i % 2) * 0.5);
        b.coin_over(b.pen + Vec2{deck / 2, -stroke / 2});
        b.skip(deck);
    }
    b.skip(hop);
    return stroke < 240;
}

// A lift in a chimney: ride it, or wall jump past it.
bool lay_shaft(Builder& b) {
    const double height = std::min(b.room_above(), 256 + 32.0 * b.random.integer(0, 4));
    const double deck = b.pad(96, 80);
    if (height < 224 || !b.tuning.one_ways) return false;
    const Vec2 base = b.pen + Vec2{56 + 8, 0};
    add_lift(b, base, deck, {0, -height}, b.random.next());
    b.coin_row(base + Vec2{deck / 2, -48}, base + Vec2{deck / 2, -height}, 3);
    add_chimney_walls(b, deck + 16, height);
    return true;
}

bool lay_chimney(Builder& b) {
    const double height = b.jump(b.by_challenge(1.2, 3.4));
    const double width = snap(b.tuning.width + b.tuning.wall_jump_speed * 0.22);
    if (b.difficulty != Difficulty::hard || !b.tuning.wall_jump || b.tuning.wall_jump_height < 64 || height > 480)
        return false;
    make_room_above(b, height);
    const Vec2 base = b.pen + Vec2{56 + width / 2, 0};
    b.coin_row(base - Vec2{0, 64}, base - Vec2{0, height}, 2);
    add_chimney_walls(b, width, height);
    return true;
}

bool lay_first_dash(Builder& b) {
    const double width = dash_gap(b);
    const double depth = b.jump(0.45);
    add_dash_coins(b, width);
    b.step(-depth);
    b.flat(width);
    b.step(depth);
    return wants_dash(b) && width > 0;
}

// Planks all the way, so that there is no wall to catch instead of dashing.
bool lay_dash_gaps(Builder& b) {
    const double width = dash_gap(b);
    b.bridge(b.pad(160, 120));
    for (int i = b.repeats(1, 3); i > 0; --i) {
        add_dash_coins(b, width);
        b.skip(width);
        b.bridge(b.pad(220, 150));
    }
    b.leap(0, 0);
    b.bridge(b.pad(200, 160));
    return wants_dash(b) && width > 0;
}

} // namespace ledge
