// Moves a box that is simpler than a character: a crate, a shot, an enemy. It knows slopes, one-way platforms, belts,
// lifts and the game's solids, and leaves the velocity to you.
#pragma once

#include <ledge/character.hpp>

namespace ledge {

struct MoverSettings {
    double gravity = 1800; ///< 0 for a shot or a flier, which then does not cling to the ground.
    double fall_speed = 620;
    double max_slope = 1;   ///< Steeper ones are walls.
    double step_height = 0; ///< Bumps up to this high are walked over.
    double unit = 1;        ///< As in `Tuning`.
};

struct Mover {
    Rect box{};
    Vec2 velocity{};        ///< The part of it that something stops becomes zero.
    std::uint32_t tick = 0; ///< As in `Character`.
    std::int32_t lift = no_lift;
    double belt = 0;
    bool grounded = false;
    bool is_pushed = false; ///< Set by `push`. The next step then ends with no sideways speed.

    friend constexpr bool operator==(const Mover&, const Mover&) = default;
};

struct MoverEvents {
    Touch stood_on{};
    Touch bumped{}; ///< A wall or a ceiling.
    Touch hurt_by{};
    bool landed = false;
    bool crushed = false; ///< On every tick that it is squeezed.
};

/// Advances by one tick.
MoverEvents step(Mover& mover, const MoverSettings& settings, const World& world, const Filter& filter = {});
/// The same for a mover that is one of the world's solids too, such as a crate. That solid is moved along with it,
/// and keeps its size.
MoverEvents step(Mover& mover, SolidHandle solid, const MoverSettings& settings, World& world,
                 const Filter& filter = {});

/// If the character stands against the crate and steers into it, gives both this speed for one tick, and returns true.
/// Call it on every tick for whoever can push, then step the crate, and then the characters.
bool push(Character& character, Input input, const Tuning& tuning, Mover& crate, double speed);

} // namespace ledge
