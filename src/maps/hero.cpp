#include "src/maps/hero.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/maps/loaded_level.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Figures = std::map<std::string, double>;

double figure(const Figures& figures, const std::string& key, double fallback) {
    const auto found = figures.find(key);
    return found != figures.end() ? found->second : fallback;
}

/// A plain parabola at full speed from the first tick, with nothing that the figures do not name.
Tuning tuning_of(const Figures& figures, double scale) {
    constexpr Tuning usual;
    const auto length_of = [&](const std::string& key, double fallback) {
        return figures.contains(key) ? figures.at(key) * scale : fallback;
    };
    const double speed = length_of("jump_speed", 0);
    double gravity = length_of("gravity", 0);
    const double rise =
        length_of("jump_height", speed > 0 && gravity > 0 ? speed * speed / (2 * gravity) : usual.jump_height);
    if (gravity == 0)
        gravity = speed > 0 ? speed * speed / (2 * rise) : 2 * rise / (usual.time_to_apex * usual.time_to_apex);

    Feel feel;
    Tuning& tuning = feel.movement;
    const auto set_near = [&](std::string_view key, double value) {
        const Field& field = *find_field(key);
        field.set(feel, std::clamp(value, field.low, field.high));
    };
    tuning.top_speed = length_of("run_speed", usual.top_speed);
    tuning.jump_height = tuning.hop_height = tuning.air_jump_height = rise;
    tuning.time_to_apex = std::sqrt(2 * rise / gravity);
    tuning.apex_gravity = tuning.fall_gravity = tuning.air_control = 1;
    tuning.coyote_time = tuning.jump_buffer = tuning.corner_correction = 0;
    tuning.wall_jump = tuning.dash = tuning.fast_fall = tuning.drop_through = tuning.lift_boost = false;
    tuning.wall_slide = figure(figures, "wall_jump", 0) != 0;
    for (const std::string_view key : {"acceleration", "braking", "fall_speed"}) set_near(key, find_field(key)->high);
    set_near("wall_jump_height", rise * usual.wall_jump_height / usual.jump_height);
    set_near("wall_jump_speed", tuning.top_speed * usual.wall_jump_speed / usual.top_speed);
    set_near("dash_speed", tuning.top_speed * usual.dash_speed / usual.top_speed);
    set_near("dash_exit_speed", tuning.top_speed);
    set_near("spring_height", rise * usual.spring_height / usual.jump_height);
    for (const Field& field : fields()) {
        const std::string key(field.key);
        field.set(feel, field.kind == Field::Kind::length ? length_of(key, field.get(feel))
                                                          : figure(figures, key, field.get(feel)));
    }
    return feel.movement;
}

/// With four binary digits, so that whole pixels give exact lengths and a corridor of the hero's height still fits.
double rounded_scale(double scale) {
    int power = 0;
    const double digits = std::frexp(scale, &power);
    return std::ldexp(std::round(digits * 16) / 16, power);
}

} // namespace

const std::vector<std::string>& hero_keys() {
    static const auto keys = [] {
        std::vector<std::string> all{"size", "run_speed", "gravity", "jump_speed"};
        for (const Field& field : fields())
            if (field.group != FieldGroup::camera) all.emplace_back(field.key);
        return all;
    }();
    return keys;
}

bool is_hero_switch(std::string_view key) { return find_field(key) != nullptr && find_field(key)->is_switch(); }

std::optional<std::string> find_hero_fault(const Figures& figures) {
    for (const char* key : {"width", "height", "run_speed", "gravity", "jump_speed", "jump_height"})
        if (figure(figures, key, 1) < 0.01) return fmt::format("the hero's {} must be above 0", key);
    for (const Field& field : fields())
        if (const std::string key(field.key);
            field.kind != Field::Kind::length && !field.allows(figure(figures, key, field.low)))
            return fmt::format("the hero's {} must be {} from {} to {}", key,
                               field.kind == Field::Kind::whole ? "a whole number" : "a number", field.low, field.high);
    if (figures.contains("run_speed") && figures.contains("top_speed"))
        return "give the hero a run_speed or a top_speed, not both";
    if (!figures.contains("jump_speed") || figures.contains("gravity") != figures.contains("jump_height"))
        return std::nullopt;
    return figures.contains("gravity") ? "with gravity, give the hero a jump_speed or a jump_height, not both"
                                       : "the hero's jump_speed needs a gravity";
}

// The hero is made about a tile of Ledge's high, or as near to that as keeps every figure in its range.
Fit fit_hero(const Mapping& mapping, double tile_size) {
    const double by_tiles = mapping.scale.value_or(world_tile / tile_size);
    if (mapping.hero.empty()) return {by_tiles};
    const bool is_free = !mapping.scale && mapping.hero.contains("height");
    const double wanted = is_free ? Tuning{}.height / mapping.hero.at("height") : by_tiles;
    for (const double factor : {1.0, 0.8, 1.25, 0.6, 1.6, 0.45, 2.2, 0.3, 2.8}) {
        const double scale = is_free ? rounded_scale(wanted * factor) : wanted;
        if (const Tuning tuning = tuning_of(mapping.hero, scale); !find_fault(tuning)) return {scale, tuning};
    }
    const TuningFault fault = find_fault(tuning_of(mapping.hero, wanted)).value_or(TuningFault{"size", 0, 0});
    const double unit =
        find_field(fault.key) != nullptr && find_field(fault.key)->kind == Field::Kind::length ? wanted : 1;
    throw InputError(mapping.file, fmt::format("at the hero's size, {} must come to between {:.3g} and {:.4g}; figures "
                                               "are in pixels and seconds, not frames",
                                               fault.key == "top_speed" ? "run_speed" : fault.key, fault.low / unit,
                                               fault.high / unit));
}

} // namespace ledge
