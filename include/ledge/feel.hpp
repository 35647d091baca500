// Everything that can be tuned, and the one table that describes it. The lab's sliders, the tuning file, the checks,
// scaling and a replay's tuning lines are all derived from that table.
#pragma once

#include <ledge/camera.hpp>
#include <ledge/tuning.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace ledge {

/// The size of a tile in Ledge's own levels, which the default tuning is made for.
inline constexpr double usual_tile_size = 32;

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
                        .fall_delay = 0.42,
                        .offset = {0, -112}};
    /// The size of a tile in the game that it is meant for, such as 16 pixels or 1 metre. The values above are for
    /// `usual_tile_size` whatever this is.
    double tile_size = usual_tile_size;

    static constexpr double least_tile_size = 0.01;
    static constexpr double most_tile_size = 1024;

    /// The same feel in that game's units.
    Feel in_own_units() const;
};

enum class FieldGroup : std::uint8_t { running, jumping, falling, walls, dash, platforms, body, camera };

struct Field {
    enum class Kind : std::uint8_t {
        length, ///< Or a speed or an acceleration: it scales with the unit.
        number, ///< Seconds, or a share.
        whole,  ///< Only `low` and every `step` from there.
        on_off,
    };

    std::string_view key; ///< The member's name in C++, and the key in a file.
    FieldGroup group;
    Kind kind;
    void* (*member)(Feel&);
    double low, high, step; ///< In default units. `step` is the slider's.
    std::string_view help;
    bool is_later = false; ///< Version 1 of the formats lacks it, and means its default, which must never change.

    bool is_switch() const { return kind == Kind::on_off; }
    std::string_view section() const { return group == FieldGroup::camera ? "camera" : "movement"; }
    /// What its range is multiplied by in a scaled tuning.
    double scale_in(const Tuning& tuning) const { return kind == Kind::length ? tuning.unit : 1; }
    bool allows(double value) const;
    /// The highest value that it allows up to this one; or else its lowest.
    double allowed_up_to(double value) const;
    double get(Feel feel) const;
    /// To the six decimals that a file holds.
    void set(Feel& feel, double value) const;
};

std::span<const Field> fields();
/// Null if there is none.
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

/// A value that a tuning file would refuse, with the range that it must be in at the tuning's `unit`.
struct TuningFault {
    std::string_view key;
    double low, high;
};
std::optional<TuningFault> find_fault(const Tuning& tuning);

/// Files hold six decimals. Levels and tunings are rounded to them before use, so saving loses nothing.
inline double as_stored(double value) { return std::floor(value * 1e6 + 0.5) / 1e6 + 0.0; } // Adding 0 turns -0 into 0.

} // namespace ledge
