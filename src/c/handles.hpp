// What is behind each handle of the C interface.
#pragma once

#include <ledge/ledge.h>
#include <ledge/ledge.hpp>
#include <ledge/level.hpp>

#include <memory>

namespace ledge::c {

/// The values are unlikely to stand in memory by chance, so that most pointers to something else are noticed.
enum class Type : std::uint32_t { // NOLINT(performance-enum-size)
    world = 0x1ED6'E000,
    tuning,
    character,
    mover,
    camera,
    random,
    timer,
    fixed_step,
    button,
    level,
    run,
    replay,
    snapshot,
};

/// Every handle begins with this.
struct Handle {
    Type type;
};

template <Type its_type> struct HandleOf : Handle {
    static constexpr Type own_type = its_type;

    HandleOf() : Handle{its_type} {}
};

/// A run's handle shares this with the handles of its world.
struct Play {
    explicit Play(Course its_course) : course(std::move(its_course)), run(start_run(course)) {}

    Course course;
    Run run;
};

} // namespace ledge::c

// NOLINTBEGIN(readability-identifier-naming): these are the names that C has.
struct ledge_world : ledge::c::HandleOf<ledge::c::Type::world> {
    ledge::World own;
    std::shared_ptr<ledge::c::Play> play; ///< If it is a run's world. `own` is then empty.

    ledge::World& get() { return play ? play->course.world() : own; }
    const ledge::World& get() const { return play ? play->course.world() : own; }
    /// The tick that places the lifts.
    std::uint32_t tick() const { return play ? play->run.ticks() : own.tick(); }
};
struct ledge_tuning : ledge::c::HandleOf<ledge::c::Type::tuning> {
    ledge::Tuning value;
};
struct ledge_character : ledge::c::HandleOf<ledge::c::Type::character> {
    ledge::Character value;
};
struct ledge_mover : ledge::c::HandleOf<ledge::c::Type::mover> {
    ledge::Mover value;
    ledge::MoverSettings settings;
};
struct ledge_camera : ledge::c::HandleOf<ledge::c::Type::camera> {
    ledge::Camera2D value;
};
struct ledge_random : ledge::c::HandleOf<ledge::c::Type::random> {
    ledge::SeededRandom value{0};
};
struct ledge_timer : ledge::c::HandleOf<ledge::c::Type::timer> {
    ledge::Timer value;
};
struct ledge_fixed_step : ledge::c::HandleOf<ledge::c::Type::fixed_step> {
    ledge::FixedStep value;
};
struct ledge_button : ledge::c::HandleOf<ledge::c::Type::button> {
    ledge::Button value;
};
struct ledge_level : ledge::c::HandleOf<ledge::c::Type::level> {
    ledge::Level value;
};
struct ledge_run : ledge::c::HandleOf<ledge::c::Type::run> {
    std::shared_ptr<ledge::c::Play> play;
};
struct ledge_replay : ledge::c::HandleOf<ledge::c::Type::replay> {
    ledge::Replay value;
    std::string text;
};
struct ledge_snapshot : ledge::c::HandleOf<ledge::c::Type::snapshot> {
    ledge::Snapshot value;
    std::string bytes;
    std::string own;
};
// NOLINTEND(readability-identifier-naming)

// The toolbox reads a character's position and velocity straight from its handle.
static_assert(sizeof(ledge_character) == alignof(ledge::Character) + sizeof(ledge::Character) &&
              offsetof(ledge::Character, position) == 0 && offsetof(ledge::Character, velocity) == 16);
