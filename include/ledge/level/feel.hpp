// Everything that can be tuned, and the one table that describes it. The lab's sliders, the tuning file, its
// checks, the C++ initializer and a replay's tuning lines are all derived from that table.
#pragma once

#include <ledge/camera.hpp>
#include <ledge/level/text.hpp>
#include <ledge/tuning.hpp>

#include <array>
#include <span>

namespace ledge {

inline constexpr std::uint32_t tuning_format_version = 1;

struct Feel {
    Tuning movement{};
    // The dead zone and the lag take 60 of the look-ahead, which leaves 90 units of real lead at top speed.
    CameraConfig camera{.dead_zone = {-32, -150, 64, 190},
                        .look_ahead = {150, 0},
                        .smoothing = 0.85,
                        .smoothing_y = 0.92,
                        .platform_snap = true,
                        .hard_margin = 140,
                        .turn_delay = 0.25,
                        .fall_look = 150,
                        .fall_delay = 0.42};
};

enum class FieldGroup : std::uint8_t { running, jumping, falling, walls, dash, platforms, body, camera };

struct Field {
    std::string_view key; ///< The member's name in C++, and the key in a file.
    FieldGroup group;
    double& (*number)(Feel&); ///< Null for a switch.
    bool& (*flag)(Feel&);
    double low, high, step; ///< `step` is the slider's; a file may hold anything in the range.
    std::string_view help;
    /// For a key that version 1 of the formats lacks: the value that changes nothing, which its absence stands for.
    std::optional<double> when_absent{};

    bool is_switch() const { return flag != nullptr; }
    std::string_view section() const { return group == FieldGroup::camera ? "camera" : "movement"; }
    double get(Feel feel) const { return is_switch() ? static_cast<double>(flag(feel)) : number(feel); }
    bool allows(double value) const { return value >= low && value <= high; }
    void set(Feel& feel, double value) const;
    /// The value as TOML and C++ both write it.
    ShortText text(const Feel& feel) const;
};

std::span<const Field> fields();
/// Whatever the case of its letters. Null if there is none.
const Field* find_field(std::string_view key);

bool same_values(const Feel& a, const Feel& b);

/// The field whose present value leaves `field` without effect. Null if there is none.
const Field* switched_off_by(const Field& field, const Feel& feel);

/// A field that another one's value rules out, and the most that it may be.
struct Conflict {
    std::string_view key;
    std::string_view limiting_key;
    double most;
};
std::optional<Conflict> find_conflict(const Tuning& tuning);

/// `feel`, with each value that another rules out lowered to what is allowed.
Feel without_conflicts(Feel feel);

inline constexpr std::array<std::string_view, 4> preset_names{"default", "floaty", "tight", "icy"};
Feel preset(std::size_t index);

std::string tuning_toml(const Feel& feel);
std::string tuning_initializer(const Feel& feel);

} // namespace ledge
