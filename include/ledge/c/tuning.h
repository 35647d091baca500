// How a character moves. Each value goes by its key in a tuning file, such as "jump_height".
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/// With the default values.
ledge_status ledge_tuning_new(ledge_tuning** tuning);
/// A switch is 0 or 1. Times and shares have the ranges of a tuning file. Lengths and speeds may be in any units: set
/// "unit" to about a 32nd of the character's height.
ledge_status ledge_tuning_set(ledge_tuning* tuning, const char* key, double value);
ledge_status ledge_tuning_get(const ledge_tuning* tuning, const char* key, double* value);
/// Keeps the feel in other units: every length, speed and acceleration is multiplied by `factor`.
ledge_status ledge_tuning_scale(ledge_tuning* tuning, double factor);

/// The figures that most engines are set up with.
typedef struct ledge_physics {
    double gravity;
    double jump_speed; ///< Upwards, as a positive number.
    double run_speed;
    double width, height; ///< Zero: in proportion to the jump.
} ledge_physics;

/// Gives it exactly these figures, with full speed at once, and no coyote time, wall moves or dash.
ledge_status ledge_tuning_set_physics(ledge_tuning* tuning, const ledge_physics* physics);
/// The figures that follow from its values.
ledge_status ledge_tuning_physics(const ledge_tuning* tuning, ledge_physics* physics);

/// Takes every value from a file that the lab saved, in the units of its `tile_size`. `camera` may be null.
ledge_status ledge_tuning_read(ledge_tuning* tuning, ledge_camera* camera, const char* text, size_t size);

typedef struct ledge_setting {
    const char* key;
    bool is_of_camera;
    bool is_switch;
} ledge_setting;

/// Lists every key of a tuning file, for a tuning and for a camera.
ledge_status ledge_settings(size_t room, ledge_setting* settings, size_t* count);

#ifdef __cplusplus
}
#endif
