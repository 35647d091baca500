// A following camera. Every feature is off until its key is set.
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/// `viewport` is its size in world units at zoom 1.
ledge_status ledge_camera_new(ledge_vec2 viewport, ledge_camera** camera);
/// By the keys of a tuning file, such as "smoothing" and "dead_zone.left", or "art_pixel".
ledge_status ledge_camera_set(ledge_camera* camera, const char* key, double value);
ledge_status ledge_camera_get(const ledge_camera* camera, const char* key, double* value);
ledge_status ledge_camera_set_viewport(ledge_camera* camera, ledge_vec2 viewport);
/// The view stays inside. Null sets it free.
ledge_status ledge_camera_set_bounds(ledge_camera* camera, const ledge_rect* bounds);
/// The window's size in pixels. The viewport is fitted into it.
ledge_status ledge_camera_set_stage(ledge_camera* camera, ledge_vec2 pixels);
/// The view stays inside whichever room holds the target.
ledge_status ledge_camera_set_rooms(ledge_camera* camera, const ledge_rect* rooms, size_t room_count);
ledge_status ledge_camera_set_zoom(ledge_camera* camera, double zoom);

/// Cuts to a target there.
ledge_status ledge_camera_center_on(ledge_camera* camera, ledge_vec2 point);
/// `grounded` matters only to "platform_snap".
ledge_status ledge_camera_follow(ledge_camera* camera, ledge_vec2 target, ledge_vec2 velocity, double seconds,
                                 bool grounded);

typedef struct ledge_framing {
    double padding; ///< World units that are kept round the targets.
    double min_zoom, max_zoom;
} ledge_framing;

ledge_status ledge_framing_defaults(ledge_framing* framing);
/// Follows several targets, and zooms to hold them all. Null `framing` stands for the defaults.
ledge_status ledge_camera_frame(ledge_camera* camera, const ledge_vec2* targets, size_t target_count, double seconds,
                                const ledge_framing* framing);
/// Shakes the picture by up to this many world units.
ledge_status ledge_camera_shake(ledge_camera* camera, double amplitude);

typedef struct ledge_view {
    ledge_rect view; ///< All of the world that the stage shows.
    ledge_vec2 center;
    double zoom;
    // A point of the world is drawn at `point * scale + offset`, in pixels.
    double scale;
    ledge_vec2 offset;
} ledge_view;

// `alpha` picks a moment between the last two steps, as `ledge_fixed_step_alpha` gives it. 1 is the last step.

ledge_status ledge_camera_view(const ledge_camera* camera, double alpha, ledge_view* view);
/// How far a layer has scrolled: a factor of 0 is fixed to the screen, and 1 to the world.
ledge_status ledge_camera_parallax(const ledge_camera* camera, double factor, double alpha, ledge_vec2* scroll);
/// Where to draw the followed sprite. Under "pixel_snap" this is a whole pixel that holds still in a steady run.
ledge_status ledge_camera_sprite_position(const ledge_camera* camera, ledge_vec2 point, double alpha,
                                          ledge_vec2* pixel);
ledge_status ledge_camera_world_to_screen(const ledge_camera* camera, ledge_vec2 point, ledge_vec2* pixel);
ledge_status ledge_camera_screen_to_world(const ledge_camera* camera, ledge_vec2 pixel, ledge_vec2* point);
ledge_status ledge_camera_is_visible(const ledge_camera* camera, ledge_rect box, double margin, bool* is_visible);

#ifdef __cplusplus
}
#endif
