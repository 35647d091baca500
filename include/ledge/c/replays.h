// A run as a text that stands alone: its tuning, its level, its inputs, and the result that it claims.
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What a replay's inputs really achieve.
typedef struct ledge_verification {
    uint64_t hash;   ///< Of the course, the assists, and the input and the hero on every tick.
    uint64_t course; ///< Names the level and the tuning together. Compare times only where it is equal.
    uint32_t ticks, coins, falls;
    bool finished;
    bool matches; ///< Whether all that is what the replay claims.
    bool assisted;
} ledge_verification;

/// Plays one input for each tick, up to two hours of them. The tuning must be one that a tuning file could hold.
ledge_status ledge_replay_record(const ledge_level* level, const ledge_tuning* tuning, const uint16_t* inputs,
                                 size_t input_count, ledge_replay** replay);
ledge_status ledge_replay_parse(const char* text, size_t size, ledge_replay** replay);
/// The text ends in a zero, and is valid as long as the replay is.
ledge_status ledge_replay_text(const ledge_replay* replay, const char** text, size_t* size);
/// Plays it again, as `ledge replay` does.
ledge_status ledge_replay_verify(const ledge_replay* replay, ledge_verification* verification);
ledge_status ledge_replay_inputs(const ledge_replay* replay, size_t room, uint16_t* inputs, size_t* count);
/// A run at the start of the replay's course. Step it with the replay's inputs to show a ghost.
ledge_status ledge_replay_start(const ledge_replay* replay, ledge_run** run);

#ifdef __cplusplus
}
#endif
