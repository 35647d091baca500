#include "src/core/safe_tuning.hpp"

#include <ledge/feel.hpp>

#include <array>

namespace ledge {
namespace {

constexpr bool later = true;

// A macro, so that a member is named once and its key cannot drift from it.
#define ROW(part, member, group, kind, ...) \
    Field { \
        #member, FieldGroup::group, Field::Kind::kind, [](Feel& f) -> void* { return &f.part.member; }, __VA_ARGS__ \
    }

void* smoothing_y(Feel& feel) {
    return &feel.camera.smoothing_y.emplace(feel.camera.smoothing_y.value_or(feel.camera.smoothing));
}

/// The toolbox is downloaded with a game, and shows no help.
template <typename Table> consteval Table as_built(Table table) {
#ifdef LEDGE_WITHOUT_HELP
    for (Field& field : table) field.help = {};
#endif
    return table;
}

// In the order of the members, which a C++ initializer must keep.
constexpr std::array table = as_built(std::array{
    ROW(movement, width, body, length, 4, 64, 1, "The hero's width"),
    ROW(movement, height, body, length, 4, 96, 1, "The hero's height"),
    ROW(movement, step_height, body, length, 0, 16, 1, "Bumps this high are walked over"),
    ROW(movement, max_slope, body, number, 0, 1, 0.05, "Steepest walkable slope; 1 is 45 degrees"),
    ROW(movement, corner_correction, body, length, 0, 24, 1, "Slip round corners clipped by this much"),
    ROW(movement, top_speed, running, length, 60, 900, 10, "Units per second"),
    ROW(movement, acceleration, running, length, 200, 20000, 100, "Speed gained per second"),
    ROW(movement, braking, running, length, 200, 20000, 100, "Speed lost per second; low is icy"),
    ROW(movement, air_control, running, number, 0, 1, 0.05, "Share of both that is left in the air"),
    ROW(movement, overspeed_decay, running, length, 0, 10000, 100, "Speed above the top lost per second"),
    ROW(movement, jump_height, jumping, length, 16, 400, 2, "Height of a held jump"),
    ROW(movement, time_to_apex, jumping, number, 0.1, 1.5, 0.01, "Seconds to its top"),
    ROW(movement, hop_height, jumping, length, 2, 400, 2, "Height of the shortest tap"),
    ROW(movement, apex_gravity, jumping, number, 0.1, 1, 0.05, "Share of gravity near the top"),
    ROW(movement, apex_band, jumping, number, 0, 0.5, 0.01, "Share of the launch speed that counts as near the top"),
    ROW(movement, coyote_time, jumping, number, 0, 0.5, 0.01, "Seconds to jump after leaving an edge"),
    ROW(movement, jump_buffer, jumping, number, 0, 0.5, 0.01, "Seconds that an early press is kept"),
    ROW(movement, air_jumps, jumping, whole, 0, 9, 1, "Further jumps before landing", later),
    ROW(movement, air_jump_height, jumping, length, 8, 400, 2, "Height of each", later),
    ROW(movement, fall_gravity, falling, number, 0.5, 4, 0.05, "Times the gravity of the rise"),
    ROW(movement, fall_speed, falling, length, 100, 3000, 10, "The cap on falling speed"),
    ROW(movement, fast_fall, falling, on_off, 0, 1, 1, "Down falls faster"),
    ROW(movement, fast_fall_speed, falling, length, 100, 3000, 10, "The cap while Down is held"),
    ROW(movement, wall_slide, walls, on_off, 0, 1, 1, "Pushing into a wall slows a fall"),
    ROW(movement, wall_slide_speed, walls, length, 0, 600, 10, "Sliding speed at first"),
    ROW(movement, wall_slide_time, walls, number, 0, 5, 0.1, "Seconds until the grip is gone"),
    ROW(movement, wall_jump, walls, on_off, 0, 1, 1, "Jump from walls"),
    ROW(movement, wall_reach, walls, length, 0, 24, 1, "A wall this close can be jumped from"),
    ROW(movement, wall_jump_height, walls, length, 8, 400, 2, "Height of a wall jump"),
    ROW(movement, wall_jump_speed, walls, length, 60, 1200, 10, "Speed away from the wall"),
    ROW(movement, wall_jump_lock, walls, number, 0, 0.5, 0.01, "Seconds without steering after it"),
    ROW(movement, dash, dash, on_off, 0, 1, 1, "Dash"),
    ROW(movement, dash_speed, dash, length, 200, 2400, 10, "Speed during the dash"),
    ROW(movement, dash_time, dash, number, 0.02, 0.5, 0.01, "Seconds that it lasts"),
    ROW(movement, dash_exit_speed, dash, length, 0, 2400, 10, "Speed that it ends with"),
    ROW(movement, dash_cooldown, dash, number, 0, 2, 0.05, "Seconds between dashes"),
    ROW(movement, dash_unlimited, dash, on_off, 0, 1, 1, "No landing is needed to refill it"),
    ROW(movement, dash_directions, dash, whole, 2, 8, 6, "2 is sideways; 8 is wherever the keys point", later),
    ROW(movement, crouch, body, on_off, 0, 1, 1, "Down crouches, under a low roof too", later),
    ROW(movement, crouch_height, body, length, 2, 96, 1, "The hero's height while crouching", later),
    ROW(movement, crouch_speed, body, length, 0, 900, 10, "Speed while crouching", later),
    ROW(movement, swim_speed, falling, length, 30, 900, 10, "Speed in water", later),
    ROW(movement, sink_speed, falling, length, 0, 600, 10, "Sinking in water with nothing held", later),
    ROW(movement, one_ways, platforms, on_off, 0, 1, 1, "Off makes one-way platforms solid"),
    ROW(movement, drop_through, platforms, on_off, 0, 1, 1, "Down and jump drops through them"),
    ROW(movement, lift_carry, platforms, on_off, 0, 1, 1, "Lifts carry their rider sideways"),
    ROW(movement, lift_boost, platforms, on_off, 0, 1, 1, "Lifts lend their speed to a jump"),
    ROW(movement, lift_boost_time, platforms, number, 0, 0.5, 0.01, "Seconds that the loan stays open"),
    ROW(movement, springs, platforms, on_off, 0, 1, 1, "Springs throw"),
    ROW(movement, spring_height, platforms, length, 32, 900, 4, "How high they throw"),
    ROW(movement, ladders, platforms, on_off, 0, 1, 1, "Ladders can be climbed"),
    ROW(movement, climb_speed, platforms, length, 30, 600, 10, "Speed on a ladder"),
    ROW(movement, hazards, platforms, on_off, 0, 1, 1, "Spikes hurt"),
    ROW(movement, ground_friction, running, on_off, 0, 1, 1, "Ice is slippery", later),
    ROW(movement, belts, running, on_off, 0, 1, 1, "Conveyors carry", later),
    ROW(camera, dead_zone.left, camera, length, -400, 0, 2, "The dead zone's left edge, from the centre"),
    ROW(camera, dead_zone.top, camera, length, -300, 0, 2, "Its top edge"),
    ROW(camera, dead_zone.width, camera, length, 0, 800, 2, "Its width"),
    ROW(camera, dead_zone.height, camera, length, 0, 600, 2, "Its height"),
    ROW(camera, look_ahead.x, camera, length, 0, 400, 5, "Lead in the direction of travel"),
    ROW(camera, look_ahead.y, camera, length, 0, 300, 5, "The same, vertically"),
    ROW(camera, smoothing, camera, number, 0, 0.99, 0.01, "Share of the distance kept per 1/60 s"),
    Field{"smoothing_y", FieldGroup::camera, Field::Kind::number, smoothing_y, 0, 0.99, 0.01, "The same, vertically"},
    ROW(camera, platform_snap, camera, on_off, 0, 1, 1, "A jump does not bob the view"),
    ROW(camera, hard_margin, camera, length, 0, 300, 5, "The hero stays this far from the edge"),
    ROW(camera, turn_delay, camera, number, 0, 1, 0.05, "Seconds before the lead turns round"),
    ROW(camera, fall_look, camera, length, 0, 300, 5, "How far to look down in a long fall"),
    ROW(camera, fall_delay, camera, number, 0, 2, 0.02, "Seconds until a fall counts as long"),
    ROW(camera, room_time, camera, number, 0, 2, 0.05, "Seconds to move to the next room"),
    ROW(camera, shake_half_life, camera, number, 0.01, 0.5, 0.01, "Seconds for a shake to halve"),
    ROW(camera, pixel_snap, camera, on_off, 0, 1, 1, "Scroll by whole pixels"),
    ROW(camera, offset.x, camera, length, -300, 300, 4, "From the feet to the point that is followed"),
    ROW(camera, offset.y, camera, length, -300, 300, 4, "The same, vertically; below 0 shows more sky"),
});

#undef ROW

/// While `master` has the value `off`, the other keys that begin with `prefix` do nothing.
struct Dependence {
    std::string_view prefix;
    std::string_view master;
    double off;
};

constexpr auto dependences = std::to_array<Dependence>({
    {"apex_band", "apex_gravity", 1},
    {"air_jump_height", "air_jumps", 0},
    {"crouch", "crouch", 0},
    {"fast_fall", "fast_fall", 0},
    {"wall_slide", "wall_slide", 0},
    {"wall_jump", "wall_jump", 0},
    {"wall_reach", "wall_jump", 0},
    {"dash", "dash", 0},
    {"drop_through", "one_ways", 0},
    {"lift_boost", "lift_boost", 0},
    {"spring_height", "springs", 0},
    {"climb_speed", "ladders", 0},
    {"look_ahead.y", "platform_snap", 1},
    {"turn_delay", "look_ahead.x", 0},
    {"fall_delay", "fall_look", 0},
});

double& number_of(const Field& field, Feel& feel) { return *static_cast<double*>(field.member(feel)); }

Feel with_lengths_times(double factor, Feel feel) {
    for (const Field& field : table)
        if (field.kind == Field::Kind::length) number_of(field, feel) *= factor;
    feel.movement.unit *= factor;
    return feel;
}

} // namespace

bool Field::allows(double value) const {
    return value >= low && value <= high &&
           (kind != Kind::whole || std::floor((value - low) / step) == (value - low) / step);
}

double Field::allowed_up_to(double value) const {
    const double within = value > low ? std::min(value, high) : low;
    return kind == Kind::whole ? low + std::floor((within - low) / step) * step : within;
}

double Field::get(Feel feel) const {
    if (kind == Kind::on_off) return *static_cast<bool*>(member(feel)) ? 1 : 0;
    return kind == Kind::whole ? *static_cast<int*>(member(feel)) : number_of(*this, feel);
}

void Field::set(Feel& feel, double value) const {
    if (kind == Kind::on_off) *static_cast<bool*>(member(feel)) = value != 0;
    else if (kind == Kind::whole) *static_cast<int*>(member(feel)) = static_cast<int>(value);
    else number_of(*this, feel) = as_stored(value);
}

std::span<const Field> fields() { return table; }

const Field* find_field(std::string_view key) {
    const auto found = std::ranges::find(table, key, &Field::key);
    return found == table.end() ? nullptr : &*found;
}

bool same_values(const Feel& a, const Feel& b) {
    return a.tile_size == b.tile_size &&
           std::ranges::all_of(table, [&](const Field& field) { return field.get(a) == field.get(b); });
}

const Field* switched_off_by(const Field& field, const Feel& feel) {
    for (const auto& [prefix, master, off] : dependences)
        if (field.key.starts_with(prefix) && field.key != master && find_field(master)->get(feel) == off)
            return find_field(master);
    return nullptr;
}

std::optional<Conflict> find_conflict(const Tuning& tuning) {
    if (tuning.hop_height > tuning.jump_height) return Conflict{"hop_height", "jump_height", tuning.jump_height};
    if (tuning.dash_exit_speed > tuning.dash_speed) return Conflict{"dash_exit_speed", "dash_speed", tuning.dash_speed};
    return std::nullopt;
}

Feel without_conflicts(Feel feel) {
    // The limit is taken as it is. Rounded to a file's decimals, it could still be too high.
    while (const auto conflict = find_conflict(feel.movement))
        number_of(*find_field(conflict->key), feel) = conflict->most;
    return feel;
}

std::optional<TuningFault> find_fault(const Tuning& tuning) {
    if (!(tuning.unit > 0)) return TuningFault{"unit", 1e-6, 1e6};
    for (const Field& field : table) {
        const double scale = field.scale_in(tuning);
        if (field.group != FieldGroup::camera && !field.allows(as_stored(field.get({tuning}) / scale)))
            return TuningFault{field.key, field.low * scale, field.high * scale};
    }
    const auto conflict = find_conflict(tuning);
    if (conflict) return TuningFault{conflict->key, find_field(conflict->key)->low * tuning.unit, conflict->most};
    return std::nullopt;
}

Tuning made_safe(const Tuning& tuning) {
    Feel feel{tuning};
    if (!(tuning.unit > 0)) feel.movement.unit = 1;
    for (const Field& field : table)
        if (field.group != FieldGroup::camera &&
            (field.kind == Field::Kind::length || field.kind == Field::Kind::number))
            if (double& value = number_of(field, feel); !(value > 0)) value = field.low * field.scale_in(feel.movement);
    return feel.movement;
}

Tuning Tuning::scaled(double factor) const { return with_lengths_times(factor, {*this}).movement; }

Feel Feel::in_own_units() const {
    Feel own = with_lengths_times(tile_size / usual_tile_size, *this);
    own.tile_size = usual_tile_size;
    return own;
}

} // namespace ledge
