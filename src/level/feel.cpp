#include <ledge/level/feel.hpp>

namespace ledge {
namespace {

// Macros, so that a member is named once and its key cannot drift from it.
#define NUMBER(part, member, group, low, high, step, help) \
    Field { \
        #member, FieldGroup::group, [](Feel& f) -> double& { return f.part.member; }, nullptr, low, high, step, help \
    }
#define SWITCH(part, member, group, help) \
    Field { \
        #member, FieldGroup::group, nullptr, [](Feel& f) -> bool& { return f.part.member; }, 0, 1, 1, help \
    }

double& smoothing_y(Feel& feel) {
    return feel.camera.smoothing_y.emplace(feel.camera.smoothing_y.value_or(feel.camera.smoothing));
}

// In the order of the members, which a C++ initializer must keep.
constexpr std::array table{
    NUMBER(movement, width, body, 4, 64, 1, "The hero's width"),
    NUMBER(movement, height, body, 4, 96, 1, "The hero's height"),
    NUMBER(movement, step_height, body, 0, 16, 1, "Bumps this high are walked over"),
    NUMBER(movement, max_slope, body, 0, 1, 0.05, "Steepest walkable slope; 1 is 45 degrees"),
    NUMBER(movement, corner_correction, body, 0, 24, 1, "Slip round corners clipped by this much"),
    NUMBER(movement, top_speed, running, 60, 900, 10, "Units per second"),
    NUMBER(movement, acceleration, running, 200, 20000, 100, "Speed gained per second"),
    NUMBER(movement, braking, running, 200, 20000, 100, "Speed lost per second; low is icy"),
    NUMBER(movement, air_control, running, 0, 1, 0.05, "Share of both that is left in the air"),
    NUMBER(movement, overspeed_decay, running, 0, 10000, 100, "Speed above the top lost per second"),
    NUMBER(movement, jump_height, jumping, 16, 400, 2, "Height of a held jump"),
    NUMBER(movement, time_to_apex, jumping, 0.1, 1.5, 0.01, "Seconds to its top"),
    NUMBER(movement, hop_height, jumping, 2, 400, 2, "Height of the shortest tap"),
    NUMBER(movement, apex_gravity, jumping, 0.1, 1, 0.05, "Share of gravity near the top"),
    NUMBER(movement, apex_band, jumping, 0, 0.5, 0.01, "Share of the launch speed that counts as near the top"),
    NUMBER(movement, coyote_time, jumping, 0, 0.5, 0.01, "Seconds to jump after leaving an edge"),
    NUMBER(movement, jump_buffer, jumping, 0, 0.5, 0.01, "Seconds that an early press is kept"),
    NUMBER(movement, fall_gravity, falling, 0.5, 4, 0.05, "Times the gravity of the rise"),
    NUMBER(movement, fall_speed, falling, 100, 3000, 10, "The cap on falling speed"),
    SWITCH(movement, fast_fall, falling, "Down falls faster"),
    NUMBER(movement, fast_fall_speed, falling, 100, 3000, 10, "The cap while Down is held"),
    SWITCH(movement, wall_slide, walls, "Pushing into a wall slows a fall"),
    NUMBER(movement, wall_slide_speed, walls, 0, 600, 10, "Sliding speed at first"),
    NUMBER(movement, wall_slide_time, walls, 0, 5, 0.1, "Seconds until the grip is gone"),
    SWITCH(movement, wall_jump, walls, "Jump from walls"),
    NUMBER(movement, wall_reach, walls, 0, 24, 1, "A wall this close can be jumped from"),
    NUMBER(movement, wall_jump_height, walls, 8, 400, 2, "Height of a wall jump"),
    NUMBER(movement, wall_jump_speed, walls, 60, 1200, 10, "Speed away from the wall"),
    NUMBER(movement, wall_jump_lock, walls, 0, 0.5, 0.01, "Seconds without steering after it"),
    SWITCH(movement, dash, dash, "Dash sideways"),
    NUMBER(movement, dash_speed, dash, 200, 2400, 10, "Speed during the dash"),
    NUMBER(movement, dash_time, dash, 0.02, 0.5, 0.01, "Seconds that it lasts"),
    NUMBER(movement, dash_exit_speed, dash, 0, 2400, 10, "Speed that it ends with"),
    NUMBER(movement, dash_cooldown, dash, 0, 2, 0.05, "Seconds between dashes"),
    SWITCH(movement, dash_unlimited, dash, "No landing is needed to refill it"),
    SWITCH(movement, one_ways, platforms, "Off makes one-way platforms solid"),
    SWITCH(movement, drop_through, platforms, "Down and jump drops through them"),
    SWITCH(movement, lift_carry, platforms, "Lifts carry their rider sideways"),
    SWITCH(movement, lift_boost, platforms, "Lifts lend their speed to a jump"),
    NUMBER(movement, lift_boost_time, platforms, 0, 0.5, 0.01, "Seconds that the loan stays open"),
    SWITCH(movement, springs, platforms, "Springs throw"),
    NUMBER(movement, spring_height, platforms, 32, 900, 4, "How high they throw"),
    SWITCH(movement, ladders, platforms, "Ladders can be climbed"),
    NUMBER(movement, climb_speed, platforms, 30, 600, 10, "Speed on a ladder"),
    SWITCH(movement, hazards, platforms, "Spikes hurt"),
    NUMBER(camera, dead_zone.left, camera, -400, 0, 2, "The dead zone's left edge, from the centre"),
    NUMBER(camera, dead_zone.top, camera, -300, 0, 2, "Its top edge"),
    NUMBER(camera, dead_zone.width, camera, 0, 800, 2, "Its width"),
    NUMBER(camera, dead_zone.height, camera, 0, 600, 2, "Its height"),
    NUMBER(camera, look_ahead.x, camera, 0, 400, 5, "Lead in the direction of travel"),
    NUMBER(camera, look_ahead.y, camera, 0, 300, 5, "The same, vertically"),
    NUMBER(camera, smoothing, camera, 0, 0.99, 0.01, "Share of the distance kept per 1/60 s"),
    Field{"smoothing_y", FieldGroup::camera, smoothing_y, nullptr, 0, 0.99, 0.01, "The same, vertically"},
    SWITCH(camera, platform_snap, camera, "A jump does not bob the view"),
    NUMBER(camera, hard_margin, camera, 0, 300, 5, "The hero stays this far from the edge"),
    NUMBER(camera, turn_delay, camera, 0, 1, 0.05, "Seconds before the lead turns round"),
    NUMBER(camera, fall_look, camera, 0, 300, 5, "How far to look down in a long fall"),
    NUMBER(camera, fall_delay, camera, 0, 2, 0.02, "Seconds until a fall counts as long"),
    NUMBER(camera, room_time, camera, 0, 2, 0.05, "Seconds to move to the next room"),
    NUMBER(camera, shake_half_life, camera, 0.01, 0.5, 0.01, "Seconds for a shake to halve"),
    SWITCH(camera, pixel_snap, camera, "Scroll by whole pixels"),
};

#undef NUMBER
#undef SWITCH

/// While `master` has the value `off`, the other keys that begin with `prefix` do nothing.
struct Dependence {
    std::string_view prefix;
    std::string_view master;
    double off;
};

constexpr auto dependences = std::to_array<Dependence>({
    {"apex_band", "apex_gravity", 1},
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

/// The initializer of one struct. Dotted keys with a common head become one nested initializer.
std::string initializer_of(const Feel& feel, std::string_view section) {
    std::string out;
    std::string_view open;
    for (const Field& field : table) {
        if (field.section() != section) continue;
        const std::size_t dot = field.key.find('.');
        const std::string_view head = dot == std::string_view::npos ? "" : field.key.substr(0, dot);
        if (!open.empty()) out += head == open ? ", " : "},\n";
        if (head.empty()) out += join({"    .", field.key, " = ", field.text(feel), ",\n"});
        else
            out += join(
                {head == open ? "" : join({"    .", head, " = {"}), field.key.substr(dot), " = ", field.text(feel)});
        open = head;
    }
    return out += "};\n";
}

} // namespace

void Field::set(Feel& feel, double value) const {
    if (is_switch()) flag(feel) = value != 0;
    else number(feel) = as_stored(value);
}

ShortText Field::text(const Feel& feel) const {
    if (!is_switch()) return decimal(get(feel));
    return {get(feel) != 0 ? "true" : "false"};
}

std::span<const Field> fields() { return table; }

const Field* find_field(std::string_view key) {
    const auto found = std::ranges::find_if(table, [&](const Field& field) { return same_word(field.key, key); });
    return found == table.end() ? nullptr : &*found;
}

bool same_values(const Feel& a, const Feel& b) {
    return std::ranges::all_of(table, [&](const Field& field) { return field.get(a) == field.get(b); });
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
    while (const auto conflict = find_conflict(feel.movement)) find_field(conflict->key)->set(feel, conflict->most);
    return feel;
}

Feel preset(std::size_t index) {
    constexpr std::array<Tuning, preset_names.size()> tunings{{
        {},
        {.air_control = 0.8,
         .jump_height = 136,
         .time_to_apex = 0.56,
         .hop_height = 36,
         .apex_gravity = 0.4,
         .fall_gravity = 1,
         .fall_speed = 420,
         .fast_fall_speed = 700,
         .wall_jump_height = 104},
        {.top_speed = 330,
         .acceleration = 9000,
         .braking = 14000,
         .air_control = 0.9,
         .jump_height = 100,
         .time_to_apex = 0.3,
         .hop_height = 20,
         .apex_gravity = 0.7,
         .fall_gravity = 1.35,
         .fall_speed = 820,
         .fast_fall_speed = 1100},
        {.top_speed = 320, .acceleration = 1000, .braking = 700, .air_control = 0.95, .overspeed_decay = 400},
    }};
    return {tunings[index]};
}

std::string tuning_toml(const Feel& feel) {
    std::string out =
        join({"# Ledge tuning. Lengths are world units and times are seconds. A key left out keeps its default.\n"
              "version = ",
              decimal(tuning_format_version), "\n"});
    std::string_view section;
    for (const Field& field : table) {
        if (field.section() != section) out += join({"\n[", section = field.section(), "]\n"});
        std::string line = join({field.key, " = ", field.text(feel)});
        line.resize(std::max<std::size_t>(line.size(), 26), ' ');
        out += join({line, " # ", field.help});
        out += field.is_switch() ? "\n" : join({" (", decimal(field.low), " to ", decimal(field.high), ")\n"});
    }
    return out;
}

std::string tuning_initializer(const Feel& feel) {
    return join({"const ledge::Tuning tuning{\n", initializer_of(feel, "movement"),
                 "const ledge::CameraConfig camera_config{\n", initializer_of(feel, "camera")});
}

} // namespace ledge
