// The character controller: one function of state, input, tuning and world. It draws and plays nothing, and
// the same arguments give the same bits on every machine.
#pragma once

#include <ledge/fixed_step.hpp>
#include <ledge/tuning.hpp>
#include <ledge/world.hpp>

#include <cstdint>

namespace ledge {

/// What is held during one tick. The controller finds the presses itself.
struct Input {
    bool left : 1 = false;
    bool right : 1 = false;
    bool up : 1 = false;
    bool down : 1 = false;
    bool jump : 1 = false;
    bool dash : 1 = false;
    // These four are for a game's own use. The controller ignores them, and a replay keeps them.
    bool action : 1 = false;
    bool action2 : 1 = false;
    bool action3 : 1 = false;
    bool action4 : 1 = false;

    friend constexpr bool operator==(Input, Input) = default;

    /// -1, 0 or 1. Both directions together cancel.
    constexpr int direction() const { return static_cast<int>(right) - static_cast<int>(left); }

    static constexpr unsigned button_count = 10;
    /// One bit for each button, with `left` as the lowest.
    constexpr unsigned bits() const {
        unsigned bits = 0;
        for (const bool held : {action4, action3, action2, action, dash, jump, down, up, right, left})
            bits = bits * 2 + static_cast<unsigned>(held);
        return bits;
    }
    static constexpr Input from_bits(unsigned bits) {
        const auto bit = [&](unsigned place) { return (bits >> place & 1U) != 0; };
        return {bit(0), bit(1), bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9)};
    }
};

enum class Mode : std::uint8_t {
    air, ///< Falling, or rising with no jump held.
    ground,
    jump, ///< In a held jump, up to the end of its light apex.
    wall_slide,
    dash,
    ladder,
    crushed, ///< Squeezed by a lift, and held still until it lets go.
    swim,
};

inline constexpr std::int32_t no_lift = -1;
/// As a `lift`, this and higher numbers stand for the slots of the world's solids.
inline constexpr std::int32_t first_solid = 1 << 30;

/// All that changes, as a small plain value: copy it to save, rewind or search.
struct Character {
    Vec2 position{};             ///< The middle of the feet.
    Vec2 velocity{};             ///< On a lift, relative to the lift.
    Vec2 lift_velocity{};        ///< What a jump would gain while `boost_ticks` last.
    double drift = 0;            ///< The part of `velocity.x` that a lift lent to this jump.
    std::uint32_t tick = 0;      ///< Of its last step, which places the lifts for it. See `World::tick_after`.
    std::int32_t lift = no_lift; ///< Index of the lift underfoot.
    Mode mode = Mode::air;
    std::int8_t facing = 1;
    bool dash_ready = true;
    bool jump_held = false;
    bool dash_held = false;
    // Ticks left, except for `slide_ticks`, which counts up.
    std::uint16_t coyote_ticks = 0;
    std::uint16_t buffer_ticks = 0;
    std::uint16_t lock_ticks = 0;
    std::uint16_t dash_ticks = 0;
    std::uint16_t cooldown_ticks = 0;
    std::uint16_t boost_ticks = 0;
    std::uint16_t slide_ticks = 0;
    std::uint8_t air_jumps_used = 0;
    bool crouching = false;
    bool dash_was_airborne = false;
    bool is_driven = false; ///< Set by `drive`, until the next step.
    float friction = 1;     ///< Of the ground underfoot...
    float belt = 0;         ///< ...and its belt's speed.
    float wind = 0; ///< Yours to set: a sideways speed that is added to the character's own for as long as it stays.
    float air_jump_gain = 0; ///< The speed that the held air jump added to a rise. 0 if it began on no rise.

    friend constexpr bool operator==(const Character&, const Character&) = default;

    constexpr Rect box(const Tuning& tuning) const {
        return Rect::standing_on(position, {tuning.width, height(tuning)});
    }
    constexpr double height(const Tuning& tuning) const {
        return crouching && tuning.crouch_height < tuning.height ? tuning.crouch_height : tuning.height;
    }
    /// As a landing does.
    constexpr void refill() {
        dash_ready = true;
        air_jumps_used = 0;
    }
    constexpr bool grounded() const { return mode == Mode::ground; }
    /// One of the world's lifts, and not one of its solids.
    constexpr bool rides_lift() const { return lift != no_lift && lift < first_solid; }
};

/// Something that a body met.
struct Touch {
    bool happened = false;
    Id id = no_id;
    Vec2 normal{}; ///< Of length 1, pointing from it to the body.

    constexpr explicit operator bool() const { return happened; }
};

/// What happened in one tick: hang sound, particles and rules on these.
struct Events {
    bool jumped = false; ///< Any jump, one from a wall too.
    bool wall_jumped = false;
    bool used_coyote = false; ///< The jump came after the edge.
    bool used_buffer = false; ///< The jump was pressed early.
    bool landed = false;
    bool bumped_head = false;
    bool dashed = false;
    bool dropped = false; ///< Through a one-way platform.
    bool sprung = false;
    bool hurt = false;       ///< On every tick that touches a hazard.
    bool crushed = false;    ///< Once, when the squeeze begins.
    std::int8_t wall = 0;    ///< The side on which a wall stopped the move: -1, 0 or 1.
    double impact_speed = 0; ///< Downward speed at the landing.
    double floor_slope = 0;  ///< dy/dx of the ground underfoot.
    bool air_jumped = false;
    bool splashed = false; ///< Into water, or out of it.
    Touch stood_on{};      ///< On every tick that ends on the ground.
    Touch bumped{};        ///< A wall or a ceiling that stopped the move.
    Touch hurt_by{};
};

/// Advances `character` by one tick of `tick_seconds`. A value of the tuning that would give NaN, such as a jump height
/// of 0, counts as the lowest that a file allows; `find_fault` names it.
Events step(Character& character, Input input, const Tuning& tuning, const World& world, const Filter& filter = {});
/// The same at a tick that you name. Pass `world.tick()` for a character that is not stepped on every tick.
Events step_at(std::uint32_t tick, Character& character, Input input, const Tuning& tuning, const World& world,
               const Filter& filter = {});

/// Gives the character this velocity, whatever it was doing: for knockback, a stomp or an updraught. Steering is
/// ignored for `lock_seconds`. One that stands, and is not thrown upwards, slides along the ground.
void launch(Character& character, Vec2 velocity, double lock_seconds = 0);

/// Makes the next step move the character at exactly this velocity, with collision and without gravity: for a wall
/// climb, a ledge grab or a grapple. Call it before every step that it should last for. The buttons start nothing
/// during such a step, but a jump that is pressed then is kept for the `jump_buffer`. The character keeps the velocity
/// afterwards.
void drive(Character& character, Vec2 velocity);

/// Puts the feet there, at rest and off any lift, or as near as there is room. Returns false, and changes nothing, if
/// there is none within the body's own size.
bool teleport(Character& character, Vec2 feet, const Tuning& tuning, const World& world, const Filter& filter = {});

/// Whether Up would take hold of a ladder now.
bool at_ladder(const Character& character, const Tuning& tuning, const World& world);

} // namespace ledge
