#include <ledge/level/feel.hpp>

namespace ledge {
namespace {

/// How a language writes one member of an initializer.
struct Syntax {
    std::string_view indent;
    std::string_view before_name;
    std::string_view after_name;
};

/// The members of one struct. Dotted keys with a common head become one nested initializer.
std::string members_of(const Feel& feel, std::string_view section, const Syntax& syntax) {
    const auto member = [&](std::string_view name, std::string_view value) {
        return join({syntax.before_name, name, syntax.after_name, value});
    };
    std::string out;
    std::string_view open;
    for (const Field& field : fields()) {
        if (field.section() != section) continue;
        const std::size_t dot = field.key.find('.');
        const std::string_view head = dot == std::string_view::npos ? "" : field.key.substr(0, dot);
        if (!open.empty()) out += head == open ? ", " : "},\n";
        if (head.empty() || head != open) out += syntax.indent;
        if (!head.empty() && head != open) out += member(head, "{");
        out += member(field.key.substr(dot + 1), value_text(field, feel));
        if (head.empty()) out += ",\n";
        open = head;
    }
    if (!open.empty()) out += "},\n";
    if (section == "movement" && feel.movement.unit != 1)
        out += join({syntax.indent, member("unit", decimal(feel.movement.unit)), ",\n"});
    return out;
}

} // namespace

ShortText value_text(const Field& field, const Feel& feel) {
    if (!field.is_switch()) return decimal(field.get(feel));
    return {field.get(feel) != 0 ? "true" : "false"};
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
    if (feel.tile_size != usual_tile_size)
        out += join({"tile_size = ", decimal(feel.tile_size),
                     " # In your game. The lengths below are for tiles of 32, and your game scales them.\n"});
    std::string_view section;
    for (const Field& field : fields()) {
        if (field.section() != section) out += join({"\n[", section = field.section(), "]\n"});
        std::string line = join({field.key, " = ", value_text(field, feel)});
        line.resize(std::max<std::size_t>(line.size(), 26), ' ');
        out += join({line, " # ", field.help});
        out += field.is_switch()
                   ? "\n"
                   : join({" (", decimal(field.low), field.step == field.high - field.low ? " or " : " to ",
                           decimal(field.high), ")\n"});
    }
    return out;
}

std::string tuning_initializer(const Feel& feel) {
    constexpr Syntax cpp{"    ", ".", " = "};
    const Feel own = feel.in_own_units();
    return join({"const ledge::Tuning tuning{\n", members_of(own, "movement", cpp), "};\n",
                 "const ledge::CameraConfig camera_config{\n", members_of(own, "camera", cpp), "};\n"});
}

std::string tuning_typescript(const Feel& feel) {
    constexpr Syntax typescript{"  ", "", ": "};
    const Feel own = feel.in_own_units();
    return join({"const tuning = {\n", members_of(own, "movement", typescript), "};\n", "const camera_config = {\n",
                 members_of(own, "camera", typescript), "};\n"});
}

} // namespace ledge
