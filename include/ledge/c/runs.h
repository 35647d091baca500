// Levels in the `.ledge` format, and runs through them under Ledge's own rules.
#pragma once

#include <ledge/c/bodies.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ledge_level_info {
    ledge_rect bounds;
    ledge_vec2 start;
    const char* name; ///< Valid as long as the level is.
} ledge_level_info;

enum { ledge_level_goals, ledge_level_flags, ledge_level_rooms, ledge_level_coins };

ledge_status ledge_level_parse(const char* text, size_t size, ledge_level** level);
ledge_status ledge_level_get(const ledge_level* level, ledge_level_info* info);
/// One of the four lists above. A coin's box has no size.
ledge_status ledge_level_boxes(const ledge_level* level, uint32_t list, size_t room, ledge_rect* boxes, size_t* count);
/// Its colliders and lifts, for a game with rules of its own. Doors and blocks are solid there for good.
ledge_status ledge_level_world(const ledge_level* level, ledge_world** world);

enum { ledge_fate_alive, ledge_fate_finished, ledge_fate_fell, ledge_fate_hurt, ledge_fate_crushed };

/// What a game may decide for itself, anew on every tick. Null stands for neither.
typedef struct ledge_step_options {
    const ledge_tuning* tuning; ///< In place of the run's own. It may be null.
    uint32_t survives_hurt;     ///< A hazard or an enemy then only sets `hurt` and `hurt_by` in the events.
} ledge_step_options;

typedef struct ledge_run_events {
    ledge_events hero;
    ledge_vec2 place; ///< Where the move ended, before any teleport or return to a flag.
    uint32_t fate;
    uint32_t coins; ///< Taken during this tick.
    uint32_t thing_count;
    uint32_t things[4]; ///< The indices of those that did something to show or to sound.
    bool flag, teleported, bounced;
} ledge_run_events;

typedef struct ledge_run_state {
    uint32_t ticks, coins, falls;
    int32_t flag; ///< The last one touched, or -1.
    bool finished;
} ledge_run_state;

/// An enemy, a key, a door or the like, as it is now. The texts are valid as long as the run is.
typedef struct ledge_thing {
    ledge_rect box;
    double number; ///< Its kind says what this and `word` mean.
    uint32_t id;   ///< That events and casts give for it.
    bool is_there;
    const char* kind;
    const char* word;
} ledge_thing;

/// It keeps what it needs of both.
ledge_status ledge_run_new(const ledge_level* level, const ledge_tuning* tuning, ledge_run** run);
/// Advances it by one tick. A finished run stays as it is. `events` may be null.
ledge_status ledge_run_step(ledge_run* run, uint32_t input, const ledge_step_options* options,
                            ledge_run_events* events);
/// Sends the hero back to the last flag, as a pit does.
ledge_status ledge_run_fall(ledge_run* run);
ledge_status ledge_run_get(const ledge_run* run, ledge_run_state* state);
/// Copies the hero into `character`, and the tuning with the moves that were picked up into `tuning`. Either may be
/// null.
ledge_status ledge_run_get_hero(const ledge_run* run, ledge_character* character, ledge_tuning* tuning);
/// Copies the hero back, after you have launched, driven or moved them. The run keeps its own clock.
ledge_status ledge_run_set_hero(ledge_run* run, const ledge_character* character);
ledge_status ledge_run_things(const ledge_run* run, size_t room, ledge_thing* things, size_t* count);
/// The boxes of the coins that are still there.
ledge_status ledge_run_coins(const ledge_run* run, size_t room, ledge_rect* boxes, size_t* count);
/// A further handle for the world that it plays in, where doors are as the run has left them. Solids that you add there
/// stop the hero.
ledge_status ledge_run_world(ledge_run* run, ledge_world** world);

#ifdef __cplusplus
}
#endif
