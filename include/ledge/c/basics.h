// Errors, handles, points and boxes. Lengths are world units, times are seconds, and y points down.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// One of the values below. Enums stand in plain integers everywhere, because their own size depends on the compiler.
typedef int32_t ledge_status;
enum {
    ledge_ok = 0,
    ledge_bad_argument = 1,
    ledge_bad_data = 2,     ///< A text or a snapshot that cannot be read, or does not fit.
    ledge_needs_newer = 3,  ///< It may be sound, but a later Ledge wrote it.
    ledge_not_found = 4,    ///< The solid was removed.
    ledge_out_of_memory = 5 ///< The handles that the call was to change can only be freed.
};

/// Says in one line why this thread's last call failed. It is valid until the next one fails.
const char* ledge_last_error(void);
/// Such as "0.3.0".
const char* ledge_version(void);

typedef struct ledge_world ledge_world;
typedef struct ledge_tuning ledge_tuning;
typedef struct ledge_character ledge_character;
typedef struct ledge_mover ledge_mover;
typedef struct ledge_camera ledge_camera;
typedef struct ledge_random ledge_random;
typedef struct ledge_timer ledge_timer;
typedef struct ledge_fixed_step ledge_fixed_step;
typedef struct ledge_button ledge_button;
typedef struct ledge_level ledge_level;
typedef struct ledge_run ledge_run;
typedef struct ledge_replay ledge_replay;
typedef struct ledge_snapshot ledge_snapshot;

/// Frees a handle of any type. It does nothing with null.
void ledge_free(void* handle);

enum { ledge_ticks_per_second = 120 };

typedef struct ledge_vec2 {
    double x, y;
} ledge_vec2;

typedef struct ledge_rect {
    double left, top, width, height;
} ledge_rect;

#ifdef __cplusplus
}
#endif
