// Seeded small levels with every kind of thing, tunings with every move, and random play.
#pragma once

#include <ledge/feel.hpp>
#include <ledge/level/replay.hpp>
#include <ledge/random.hpp>

namespace ledge::test {

inline Tuning random_tuning(SeededRandom& random) {
    Tuning tuning;
    tuning.wall_jump = tuning.wall_slide = random.chance(0.3);
    tuning.dash = random.chance(0.4);
    tuning.dash_directions = random.chance(0.25) ? 8 : 2;
    tuning.air_jumps = random.chance(0.15) ? 1 : 0;
    tuning.crouch = random.chance(0.2);
    return tuning;
}

/// Each value is its default, or anything that a file allows, with this chance.
inline Tuning any_tuning(SeededRandom& random, double chance) {
    Feel feel;
    for (const Field& field : fields())
        if (field.group != FieldGroup::camera && random.chance(chance))
            field.set(feel, field.allowed_up_to(random.range(field.low, field.high + field.step)));
    return feel.movement;
}

/// Heroes such as games have, with other sizes, speeds and jumps as well as other moves.
inline Tuning varied_tuning(SeededRandom& random) {
    Tuning tuning = random_tuning(random);
    const auto vary = [&](double& value, double low, double high) {
        if (random.chance(0.4)) value = std::round(random.range(low, high) * 100) / 100;
    };
    vary(tuning.width, 14, 30);
    vary(tuning.height, 20, 48);
    vary(tuning.top_speed, 160, 520);
    vary(tuning.acceleration, 1200, 9000);
    vary(tuning.air_control, 0.3, 1);
    vary(tuning.jump_height, 70, 170);
    vary(tuning.time_to_apex, 0.28, 0.55);
    vary(tuning.apex_gravity, 0.4, 1);
    vary(tuning.fall_gravity, 1, 2);
    vary(tuning.coyote_time, 0, 0.2);
    vary(tuning.wall_jump_lock, 0, 0.4);
    tuning.drop_through = random.chance(0.8);
    return tuning;
}

inline Way random_way(SeededRandom& random) {
    Way way{.travel = {32.0 * random.integer(-4, 4), random.chance(0.5) ? 0 : 32.0 * random.integer(-3, 3)},
            .seconds = 0.5 * random.integer(2, 4)};
    if (way.travel == Vec2{}) way.travel.y = -96;
    way.loops = random.chance(0.2);
    if (way.loops || random.chance(0.2)) way.via = {{way.travel.x / 2 + 16, way.travel.y - 64}};
    return way;
}

inline Thing random_thing(SeededRandom& random, const ThingKind& kind, Vec2 foot, Vec2 elsewhere) {
    const std::string_view word = kind.slot == ThingKind::Slot::of_move
                                      ? move_names[static_cast<std::size_t>(random.integer(0, 2))]
                                  : kind.slot == ThingKind::Slot::of_lock ? "red"
                                                                          : "";
    const bool is_shaped = kind.collider != nullptr;
    const Vec2 size = is_shaped ? Vec2{32.0 * random.integer(1, 3),
                                       32.0 * random.integer(1, kind.slot == ThingKind::Slot::of_lock ? 8 : 3)}
                                : kind.size;
    Thing thing = make_thing(kind.name, Rect::standing_on(foot, size), word);
    if (kind.number.unit == NumberProperty::Unit::yes_no) thing.number = random.chance(0.7) ? 1 : 0;
    else if (kind.number.low < 0) thing.number *= random.chance(0.5) ? -1.5 : 1;
    else thing.number *= random.range(0.2, 1.2);
    if (kind.has_target) thing.target = elsewhere;
    if (kind.moves == ThingKind::Moves::must || (kind.moves == ThingKind::Moves::may && random.chance(0.4)))
        thing.way = random_way(random);
    return thing;
}

/// Less than a screen. The start is clear; nothing else is promised.
inline Level random_level(SeededRandom& random, int things) {
    constexpr double tile = 32;
    const int columns = random.integer(16, 26);
    Level level{.bounds = {0, 0, columns * tile, 480}, .start = {48, 32.0 * random.integer(7, 13)}};
    std::vector<Vec2> spots;
    const auto add_ground = [&](const Collider& collider) {
        level.colliders.push_back(collider);
        spots.push_back(
            {collider.box.left + tile / 2 * random.integer(1, static_cast<int>(collider.box.width / 16) - 1),
             collider.box.top});
    };
    level.colliders.push_back({{0, level.start.y, 3 * tile, 480 - level.start.y}});
    for (int column = 3, width = 0; column < columns; column += width) {
        width = std::min(random.integer(1, 7), columns - column);
        const double top = tile * random.integer(random.chance(0.2) ? 3 : 8, 14);
        if (column + width == columns || random.chance(0.65))
            add_ground({{column * tile, top, width * tile, 480 - top}});
    }
    const auto in_air = [&] { return Vec2{tile * random.integer(5, columns - 1), tile * random.integer(3, 13)}; };
    const auto on_ground = [&] {
        return spots[static_cast<std::size_t>(random.integer(0, static_cast<int>(spots.size()) - 1))];
    };
    level.goals = {Rect::standing_on(spots.back(), {tile, tile})};
    if (spots.size() > 1 && random.chance(0.9)) spots.pop_back();

    for (int count = random.integer(1, 5); count > 0; --count) {
        const Vec2 air = in_air();
        const Vec2 foot = on_ground();
        switch (random.integer(0, 7)) {
        case 0: add_ground({{air.x, air.y, tile * random.integer(1, 5), 8}, Surface::one_way}); break;
        case 1:
            level.colliders.push_back({Rect::standing_on(foot, {28, tile * random.integer(2, 7)}), Surface::ladder});
            break;
        case 2: level.colliders.push_back({Rect::standing_on(foot, {tile, 14}), Surface::spring}); break;
        case 3:
            level.colliders.push_back({Rect::standing_on(foot, {tile * random.integer(1, 4), 12}), Surface::hazard});
            break;
        case 4:
            level.colliders.push_back(slope(foot, foot + Vec2{2 * tile, -tile * random.integer(1, 3)}, foot.y));
            break;
        case 5: level.lifts.push_back(Lift::on(random_way(random), {air.x, air.y, 64, 14}, random.chance(0.7))); break;
        case 6:
            level.colliders.push_back(
                {{air.x, 0, tile * random.integer(1, 3), std::max(air.y - 4 * random.integer(0, 6), tile)}});
            break;
        default: add_ground({{air.x, air.y, tile * random.integer(1, 5), tile}});
        }
    }
    const auto kinds = thing_kinds();
    for (int count = 0; count < things; ++count) {
        const ThingKind& kind = kinds[things >= std::ssize(kinds) ? static_cast<std::size_t>(count) % kinds.size()
                                                                  : random.next_u32() % kinds.size()];
        const Vec2 foot = random.chance(0.7) ? on_ground() : in_air();
        level.things.push_back(random_thing(random, kind, foot, on_ground()));
        if (kind.influence == Influence::opens)
            level.things.push_back(random_thing(random, *find_kind("door"), on_ground(), {}));
    }
    if (random.chance(0.3)) level.flags.push_back(Rect::standing_on(on_ground(), {16, 96}));
    for (int count = random.integer(1, 3); count > 0; --count) level.coins.push_back(in_air() - Vec2{0, 16});
    round_as_stored(level);
    return level;
}

/// A few tiles wide, and crammed with shapes on a grid, so that edges meet exactly and gaps fit the hero exactly. Some
/// shapes lie past the level's sides.
inline Level jumbled_level(SeededRandom& random) {
    constexpr double tile = 32;
    const double grid = random.chance(0.6) ? tile : tile / 4;
    Level level{.bounds = {0, 0, tile * random.integer(6, 12), tile * random.integer(5, 9)}, .start = {48, 128}};
    const auto any_corner = [&] {
        return Vec2{grid * random.integer(-1, static_cast<int>(level.bounds.width / grid)),
                    grid * random.integer(0, static_cast<int>(level.bounds.height / grid))};
    };
    const Rect start_room = Rect::standing_on(level.start, {tile, 2 * tile});
    const auto any_box = [&](int widest) {
        for (;;) {
            const Vec2 corner = any_corner();
            const Rect box{corner.x, corner.y, tile * random.integer(1, widest),
                           tile * random.integer(1, widest / 2 + 1)};
            if (!aabb_overlaps(box, start_room)) return box;
        }
    };
    level.colliders.push_back({{tile, level.start.y, tile, tile}});
    level.goals = {any_box(1)};
    constexpr std::array surfaces{Surface::hazard, Surface::hazard, Surface::one_way,
                                  Surface::ladder, Surface::spring, Surface::water};
    for (int count = random.integer(4, 14); count > 0; --count) {
        Collider collider{any_box(3)};
        if (random.chance(0.35)) collider.surface = surfaces[random.next_u32() % surfaces.size()];
        else if (random.chance(0.15)) (random.chance(0.5) ? collider.top.left : collider.top.right) = tile;
        level.colliders.push_back(collider);
    }
    for (int count = random.integer(-1, 3); count > 0; --count) {
        const ThingKind& kind = thing_kinds()[random.next_u32() % thing_kinds().size()];
        const auto any_foot = [&] { return any_box(1).foot(); };
        const Vec2 foot = any_foot();
        level.things.push_back(random_thing(random, kind, foot, any_foot()));
        if (kind.influence == Influence::opens)
            level.things.push_back(random_thing(random, *find_kind("door"), any_foot(), {}));
    }
    if (random.chance(0.15)) {
        const Vec2 corner = any_corner();
        level.lifts.push_back(Lift::on(random_way(random), {corner.x, corner.y, 2 * tile, 16}, random.chance(0.5)));
    }
    if (random.chance(0.3)) level.flags.push_back(any_box(1));
    for (int count = 0; count < 4; ++count) level.coins.push_back(any_corner());
    round_as_stored(level);
    return level;
}

/// Each input is held for a while, and leans to the right.
inline Inputs random_inputs(SeededRandom& random, std::size_t ticks) {
    Inputs inputs;
    while (inputs.size() < ticks) {
        const double way = random.next();
        const Input input{way < 0.25,         way > 0.4,           random.chance(0.15),
                          random.chance(0.1), random.chance(0.55), random.chance(0.15)};
        inputs.resize(inputs.size() + static_cast<std::size_t>(random.integer(1, 45)), input);
    }
    return inputs;
}

} // namespace ledge::test
