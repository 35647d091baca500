#include "src/maps/project/hero.hpp"

#include <ledge/fixed_step.hpp>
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

/// A jump on level ground at full speed, as a designer can measure it.
struct MeasuredJump {
    double height = 0;
    double seconds = 0;

    /// Of the parabola that it would be.
    double gravity() const { return 8 * height / (seconds * seconds); }
};

std::optional<MeasuredJump> measured(const Figures& figures, const std::string& which) {
    if (!figures.contains(which + " height")) return std::nullopt;
    return MeasuredJump{figures.at(which + " height"), figures.at(which + " length") / figure(figures, "run_speed", 1)};
}

/// In the game's pixels. What is left out is as Ledge's hero has it, at `scale` units per pixel.
Physics physics_of(const Figures& figures, double scale) {
    const Tuning usual = Tuning{}.scaled(1 / scale);
    const double speed = figure(figures, "jump_speed", 0);
    double gravity = figure(figures, "gravity", 0);
    double rise =
        figure(figures, "jump_height", speed > 0 && gravity > 0 ? speed * speed / (2 * gravity) : usual.jump_height);
    if (const auto highest = measured(figures, "highest_jump")) {
        rise = highest->height;
        gravity = highest->gravity();
    }
    if (gravity == 0)
        gravity = speed > 0 ? speed * speed / (2 * rise) : 2 * rise / (usual.time_to_apex * usual.time_to_apex);
    return {.gravity = gravity,
            .jump_speed = std::sqrt(2 * gravity * rise),
            .run_speed = figure(figures, "run_speed", figure(figures, "top_speed", usual.top_speed)),
            .width = figure(figures, "width", usual.width),
            .height = figure(figures, "height", usual.height)};
}

// A tap is a plain parabola, which gives the gravity. A held jump has less of it while its speed is below half the
// launch speed. With 1 / (1 + s) of the gravity there, it lasts 1 + s / 2 times as long as a parabola with the same
// launch, and goes 1 + s / 4 times as high. The two measurements fix s.
void fit_both_jumps(MeasuredJump lowest, MeasuredJump highest, double scale, Tuning& tuning) {
    const double ratio = std::max(lowest.gravity() / highest.gravity(), 1.0);
    const double stretch = (ratio - 4 + std::sqrt(ratio * ratio + 8 * ratio)) / 2;
    tuning.apex_band = 0.5;
    tuning.apex_gravity = 1 / (1 + stretch);
    // Even the shortest tap is held for one tick, and rises at full speed in it.
    const double first_rise = (tuning.jump_speed() - tuning.gravity() * tick_seconds / 2) * tick_seconds;
    const double kept = 1 - tuning.gravity() * tick_seconds / tuning.jump_speed();
    tuning.hop_height = std::clamp((lowest.height * scale - first_rise) / (kept * kept), find_field("hop_height")->low,
                                   std::max(tuning.jump_height, find_field("hop_height")->low));
}

Tuning tuning_of(const Figures& figures, Physics physics, double scale) {
    physics.unit = 1 / scale;
    Feel feel{Tuning::from(physics).scaled(scale)};
    feel.movement.unit = 1;
    feel.movement.wall_slide = figure(figures, "wall_jump", 0) != 0;
    const auto lowest = measured(figures, "lowest_jump");
    const auto highest = measured(figures, "highest_jump");
    if (lowest && highest) fit_both_jumps(*lowest, *highest, scale, feel.movement);
    for (const Field& field : fields()) {
        const auto given = figures.find(std::string(field.key));
        const double unit = field.kind == Field::Kind::length ? scale : 1;
        field.set(feel, given != figures.end() ? given->second * unit : field.get(feel));
    }
    return feel.movement;
}

std::optional<std::string> find_fault_in_measured_jumps(const Figures& figures) {
    const auto lowest = measured(figures, "lowest_jump");
    const auto highest = measured(figures, "highest_jump");
    if (!highest) return lowest ? std::optional("the hero's lowest_jump needs a highest_jump") : std::nullopt;
    if (!figures.contains("run_speed")) return "the hero's highest_jump needs a run_speed";
    for (const char* key :
         {"gravity", "jump_speed", "jump_height", "time_to_apex", "fall_gravity", "apex_gravity", "apex_band"})
        if (figures.contains(key)) return fmt::format("give the hero a highest_jump or a {}, not both", key);
    if (!lowest) return std::nullopt;
    if (figures.contains("hop_height")) return "give the hero a lowest_jump or a hop_height, not both";
    if (lowest->height > highest->height) return "the hero's lowest_jump is higher than the highest_jump";
    // A little less than 1 is an error of measuring. Above the other limit, the top of the jump would have less than a
    // tenth of the gravity.
    constexpr double least_ratio = 0.8;
    constexpr double greatest_ratio = 9.3;
    const double ratio = lowest->gravity() / highest->gravity();
    if (ratio >= least_ratio && ratio <= greatest_ratio) return std::nullopt;
    const double as_a_parabola = figures.at("highest_jump length") * std::sqrt(lowest->height / highest->height);
    return fmt::format("beside that highest_jump, a lowest_jump of that height must be from {:.0f} to {:.0f} long",
                       std::ceil(as_a_parabola / std::sqrt(greatest_ratio)),
                       std::floor(as_a_parabola / std::sqrt(least_ratio)));
}

} // namespace

const std::vector<std::string>& hero_keys() {
    static const auto keys = [] {
        std::vector<std::string> all{"size",         "run_speed",   "gravity",     "jump_speed",
                                     "highest_jump", "lowest_jump", "other_moves", "from"};
        for (const Field& field : fields())
            if (field.group != FieldGroup::camera) all.emplace_back(field.key);
        return all;
    }();
    return keys;
}

bool is_hero_switch(std::string_view key) { return find_field(key) != nullptr && find_field(key)->is_switch(); }

std::optional<std::array<std::string, 2>> figures_of_pair(std::string_view key) {
    if (key == "size") return {{"width", "height"}};
    if (key == "highest_jump" || key == "lowest_jump") return {{join({key, " height"}), join({key, " length"})}};
    return std::nullopt;
}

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
    if (auto fault = find_fault_in_measured_jumps(figures)) return fault;
    if (!figures.contains("jump_speed") || figures.contains("gravity") != figures.contains("jump_height"))
        return std::nullopt;
    return figures.contains("gravity") ? "with gravity, give the hero a jump_speed or a jump_height, not both"
                                       : "the hero's jump_speed needs a gravity";
}

// With a size, the scale is what `Tuning::from` chooses. A figure that it does not know of, such as a spring's height,
// may need half or twice that to be in its range.
Fit fit_hero(const Mapping& mapping, double tile_size) {
    const double by_tiles = mapping.scale.value_or(world_tile / tile_size);
    if (mapping.hero.empty()) return {by_tiles};
    const bool is_free = !mapping.scale && mapping.hero.contains("height");
    const Physics physics = physics_of(mapping.hero, is_free ? Tuning{}.height / mapping.hero.at("height") : by_tiles);
    // The scale has few binary digits, and a float drops the error of dividing.
    const double wanted = is_free ? static_cast<float>(1 / Tuning::from(physics).unit) : by_tiles;
    for (const double scale : is_free ? std::vector{wanted, wanted / 2, wanted * 2} : std::vector{wanted})
        if (const Tuning tuning = tuning_of(mapping.hero, physics, scale); !find_fault(tuning)) return {scale, tuning};
    const TuningFault fault = find_fault(tuning_of(mapping.hero, physics, wanted)).value_or(TuningFault{"size", 0, 0});
    const double unit =
        find_field(fault.key) != nullptr && find_field(fault.key)->kind == Field::Kind::length ? wanted : 1;
    throw InputError(mapping.file, fmt::format("at the hero's size, {} must come to between {:.3g} and {:.4g}; figures "
                                               "are in pixels and seconds, not frames",
                                               fault.key == "top_speed" ? "run_speed" : fault.key, fault.low / unit,
                                               fault.high / unit));
}

} // namespace ledge
