// Random numbers, time and buttons, which behave the same on every machine.
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The mulberry32 generator. It is not for secrets.
ledge_status ledge_random_new(uint32_t seed, ledge_random** random);
ledge_status ledge_random_next_u32(ledge_random* random, uint32_t* value);
/// From `low` up to `high`, which is not included.
ledge_status ledge_random_range(ledge_random* random, double low, double high, double* value);
/// From `low` to `high`, both included.
ledge_status ledge_random_integer(ledge_random* random, int32_t low, int32_t high, int32_t* value);
ledge_status ledge_random_chance(ledge_random* random, double probability, bool* happens);
/// A separate stream, seeded by one draw.
ledge_status ledge_random_fork(ledge_random* random, ledge_random** fork);

typedef struct ledge_timer_state {
    double remaining;
    double progress; ///< From 0 at the start to 1 at the end.
    bool running;
} ledge_timer_state;

/// A countdown that goes by the game's time. It is not running yet.
ledge_status ledge_timer_new(ledge_timer** timer);
ledge_status ledge_timer_start(ledge_timer* timer, double seconds);
ledge_status ledge_timer_stop(ledge_timer* timer);
/// `ran_out` is true for the one call in which the time runs out.
ledge_status ledge_timer_advance(ledge_timer* timer, double seconds, bool* ran_out);
ledge_status ledge_timer_get(const ledge_timer* timer, ledge_timer_state* state);

/// Turns frames of any length into ticks. Time beyond `most_ticks` in one frame is dropped; 8 suits most games.
ledge_status ledge_fixed_step_new(uint32_t most_ticks, ledge_fixed_step** clock);
/// Adds a frame's time, and gives the number of ticks to run now.
ledge_status ledge_fixed_step_advance(ledge_fixed_step* clock, double seconds, uint32_t* ticks);
/// Where to draw between the last two ticks: 0 is the older, and 1 the newer.
ledge_status ledge_fixed_step_alpha(const ledge_fixed_step* clock, double* alpha);

typedef struct ledge_button_sample {
    bool down;
    bool pressed; ///< This tick began a press.
} ledge_button_sample;

/// A key that events set and ticks read, with no press lost in between.
ledge_status ledge_button_new(ledge_button** button);
ledge_status ledge_button_set(ledge_button* button, bool down);
/// Call it once per tick. A tap between two ticks reads as down for one tick.
ledge_status ledge_button_read(ledge_button* button, ledge_button_sample* sample);

/// Advances along one axis under constant acceleration. It is exact, so two half steps equal one whole step.
ledge_status ledge_integrate(double* position, double* velocity, double acceleration, double seconds);

#ifdef __cplusplus
}
#endif
