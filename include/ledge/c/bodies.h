// The character controller, and the mover for crates, shots and enemies.
#pragma once

#include <ledge/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What is held during a tick is the sum of these. The controller finds the presses itself.
enum {
    ledge_input_left = 1 << 0,
    ledge_input_right = 1 << 1,
    ledge_input_up = 1 << 2,
    ledge_input_down = 1 << 3,
    ledge_input_jump = 1 << 4,
    ledge_input_dash = 1 << 5,
    // These four are for your own use. The controller ignores them, and a replay keeps them.
    ledge_input_action = 1 << 6,
    ledge_input_action2 = 1 << 7,
    ledge_input_action3 = 1 << 8,
    ledge_input_action4 = 1 << 9
};

enum {
    ledge_mode_air,
    ledge_mode_ground,
    ledge_mode_jump,
    ledge_mode_wall_slide,
    ledge_mode_dash,
    ledge_mode_ladder,
    ledge_mode_crushed,
    ledge_mode_swim
};

/// Something that a body met.
typedef struct ledge_touch {
    ledge_vec2 normal; ///< Of length 1, pointing from it to the body.
    uint32_t id;
    bool happened;
} ledge_touch;

/// What happened in one tick.
typedef struct ledge_events {
    ledge_touch stood_on; ///< On every tick that ends on the ground.
    ledge_touch bumped;   ///< A wall or a ceiling that stopped the move.
    ledge_touch hurt_by;  ///< On every tick that touches a hazard.
    double impact_speed;  ///< Downward speed at the landing.
    double floor_slope;   ///< dy/dx of the ground underfoot.
    int32_t wall;         ///< The side on which a wall stopped the move: -1, 0 or 1.
    bool jumped, wall_jumped, air_jumped, used_coyote, used_buffer;
    bool landed, bumped_head, dashed, dropped, sprung, splashed, hurt, crushed;
} ledge_events;

typedef struct ledge_character_state {
    ledge_vec2 position; ///< The middle of the feet.
    ledge_vec2 velocity; ///< On a lift, relative to the lift.
    double wind;
    uint32_t tick; ///< The world's, at its last step.
    uint32_t mode;
    int32_t facing; ///< -1 or 1.
    uint32_t air_jumps_used;
    bool dash_ready, crouching;
} ledge_character_state;

ledge_status ledge_character_new(ledge_vec2 position, ledge_character** character);
/// Advances it by one tick, with the lifts where the world has them now. `filter` and `events` may be null.
ledge_status ledge_character_step(ledge_character* character, uint32_t input, const ledge_tuning* tuning,
                                  const ledge_world* world, const ledge_filter* filter, ledge_events* events);
ledge_status ledge_character_get(const ledge_character* character, ledge_character_state* state);
ledge_status ledge_character_box(const ledge_character* character, const ledge_tuning* tuning, ledge_rect* box);

/// Only moves it. `ledge_character_teleport` also finds room, and stops it.
ledge_status ledge_character_set_position(ledge_character* character, ledge_vec2 position);
/// Only changes its speed. An upward one takes it off the ground.
ledge_status ledge_character_set_velocity(ledge_character* character, ledge_vec2 velocity);
ledge_status ledge_character_set_facing(ledge_character* character, double facing);
/// A sideways speed that is added to its own for as long as it stays.
ledge_status ledge_character_set_wind(ledge_character* character, double wind);

/// Throws it, whatever it was doing: for knockback or a stomp. Steering is ignored for `lock_seconds`.
ledge_status ledge_character_launch(ledge_character* character, ledge_vec2 velocity, double lock_seconds);
/// Makes the next step move it at exactly this velocity, with collision and without gravity.
ledge_status ledge_character_drive(ledge_character* character, ledge_vec2 velocity);
/// Gives back the dash and the air jumps, as a landing does.
ledge_status ledge_character_refill(ledge_character* character);
/// Puts the feet there, at rest, or as near as there is room. With no room, it changes nothing.
ledge_status ledge_character_teleport(ledge_character* character, ledge_vec2 position, const ledge_tuning* tuning,
                                      const ledge_world* world, bool* found_room);
/// If it stands against the crate and steers into it, gives both this speed for one tick. Call it on every tick for
/// whoever can push, then step the crate, and then the characters.
ledge_status ledge_character_push(ledge_character* character, uint32_t input, const ledge_tuning* tuning,
                                  ledge_mover* crate, double speed, bool* pushes);

typedef struct ledge_mover_settings {
    double gravity; ///< 0 for a shot or a flier.
    double fall_speed;
    double max_slope;   ///< Steeper ones are walls. 1 is 45 degrees.
    double step_height; ///< Bumps up to this high are walked over.
    double unit;        ///< As in a tuning.
} ledge_mover_settings;

typedef struct ledge_mover_state {
    ledge_rect box;
    ledge_vec2 velocity; ///< The part of it that something stops becomes zero.
    bool grounded;
} ledge_mover_state;

typedef struct ledge_mover_events {
    ledge_touch stood_on, bumped, hurt_by;
    bool landed, crushed;
} ledge_mover_events;

ledge_status ledge_mover_defaults(ledge_mover_settings* settings);
/// Null `settings` stand for the defaults.
ledge_status ledge_mover_new(ledge_rect box, const ledge_mover_settings* settings, ledge_mover** mover);
/// Advances it by one tick. If it is one of the world's solids too, name that as `solid`, and it is moved along.
/// `solid`, `filter` and `events` may be null.
ledge_status ledge_mover_step(ledge_mover* mover, ledge_world* world, const ledge_solid* solid,
                              const ledge_filter* filter, ledge_mover_events* events);
ledge_status ledge_mover_get(const ledge_mover* mover, ledge_mover_state* state);
ledge_status ledge_mover_set_box(ledge_mover* mover, ledge_rect box);
ledge_status ledge_mover_set_velocity(ledge_mover* mover, ledge_vec2 velocity);

#ifdef __cplusplus
}
#endif
