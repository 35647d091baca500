#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

constexpr double least_zoom = 1e-3;
constexpr double most_zoom = 1e3;

bool is_alpha(double alpha) { return is_within(alpha, 0, 1, "alpha"); }
bool is_frame_time(double seconds) { return is_within(seconds, 0, largest, "seconds"); }

} // namespace

ledge_status ledge_camera_new(ledge_vec2 viewport, ledge_camera** camera) {
    if (!is_size(viewport, "viewport")) return ledge_bad_argument;
    return create(camera, "camera", [&](ledge_camera& made) { made.value = Camera2D({from_c(viewport)}); });
}

ledge_status ledge_camera_set_viewport(ledge_camera* camera, ledge_vec2 viewport) {
    if (!is_handle(camera, "camera") || !is_size(viewport, "viewport")) return ledge_bad_argument;
    CameraConfig config = camera->value.config();
    config.viewport = from_c(viewport);
    camera->value.configure(config);
    return ledge_ok;
}

ledge_status ledge_camera_set_bounds(ledge_camera* camera, const ledge_rect* bounds) {
    if (!is_handle(camera, "camera") || (bounds != nullptr && !is_box(*bounds, "bounds"))) return ledge_bad_argument;
    CameraConfig config = camera->value.config();
    config.bounds = bounds != nullptr ? std::optional(from_c(*bounds)) : std::nullopt;
    camera->value.configure(config);
    return ledge_ok;
}

// A window that is hidden has a size of zero.
ledge_status ledge_camera_set_stage(ledge_camera* camera, ledge_vec2 pixels) {
    if (!is_handle(camera, "camera") || !is_within(pixels.x, 0, largest, "pixels.width") ||
        !is_within(pixels.y, 0, largest, "pixels.height"))
        return ledge_bad_argument;
    camera->value.set_stage(from_c(pixels));
    return ledge_ok;
}

ledge_status ledge_camera_set_rooms(ledge_camera* camera, const ledge_rect* rooms, size_t room_count) {
    if (!is_handle(camera, "camera") || !are_boxes(rooms, room_count, "rooms")) return ledge_bad_argument;
    return guarded([&] { camera->value.set_rooms(list_from_c(rooms, room_count)); });
}

ledge_status ledge_camera_set_zoom(ledge_camera* camera, double zoom) {
    if (!is_handle(camera, "camera") || !is_within(zoom, least_zoom, most_zoom, "zoom")) return ledge_bad_argument;
    camera->value.set_zoom(zoom);
    return ledge_ok;
}

ledge_status ledge_camera_center_on(ledge_camera* camera, ledge_vec2 point) {
    if (!is_handle(camera, "camera") || !is_point(point, "point")) return ledge_bad_argument;
    camera->value.center_on(from_c(point));
    return ledge_ok;
}

ledge_status ledge_camera_follow(ledge_camera* camera, ledge_vec2 target, ledge_vec2 velocity, double seconds,
                                 bool grounded) {
    if (!is_handle(camera, "camera") || !is_point(target, "target") || !is_point(velocity, "velocity") ||
        !is_frame_time(seconds))
        return ledge_bad_argument;
    camera->value.follow(from_c(target), from_c(velocity), seconds, grounded);
    return ledge_ok;
}

ledge_status ledge_framing_defaults(ledge_framing* framing) {
    if (!is_given(framing, "framing")) return ledge_bad_argument;
    constexpr Framing usual;
    *framing = {usual.padding, usual.min_zoom, usual.max_zoom};
    return ledge_ok;
}

ledge_status ledge_camera_frame(ledge_camera* camera, const ledge_vec2* targets, size_t target_count, double seconds,
                                const ledge_framing* framing) {
    const Framing own =
        framing != nullptr ? Framing{framing->padding, framing->min_zoom, framing->max_zoom} : Framing{};
    if (!is_handle(camera, "camera") || !are_points(targets, target_count, "targets") || !is_frame_time(seconds) ||
        !is_within(own.padding, 0, largest, "padding") || !is_within(own.min_zoom, least_zoom, most_zoom, "min_zoom") ||
        !is_within(own.max_zoom, own.min_zoom, most_zoom, "max_zoom"))
        return ledge_bad_argument;
    return guarded([&] { camera->value.frame(list_from_c(targets, target_count), seconds, own); });
}

ledge_status ledge_camera_shake(ledge_camera* camera, double amplitude) {
    if (!is_handle(camera, "camera") || !is_within(amplitude, 0, largest, "amplitude")) return ledge_bad_argument;
    camera->value.shake(amplitude);
    return ledge_ok;
}

ledge_status ledge_camera_view(const ledge_camera* camera, double alpha, ledge_view* view) {
    if (!is_handle(camera, "camera") || !is_alpha(alpha) || !is_given(view, "view")) return ledge_bad_argument;
    const Camera2D& own = camera->value;
    const Transform transform = own.transform(alpha);
    *view = {to_c(own.view(alpha)), to_c(own.center(alpha)), own.zoom(), transform.scale, to_c(transform.offset)};
    return ledge_ok;
}

ledge_status ledge_camera_parallax(const ledge_camera* camera, double factor, double alpha, ledge_vec2* scroll) {
    if (!is_handle(camera, "camera") || !is_within(factor, -largest, largest, "factor") || !is_alpha(alpha) ||
        !is_given(scroll, "scroll"))
        return ledge_bad_argument;
    *scroll = to_c(camera->value.parallax(factor, alpha));
    return ledge_ok;
}

ledge_status ledge_camera_sprite_position(const ledge_camera* camera, ledge_vec2 point, double alpha,
                                          ledge_vec2* pixel) {
    if (!is_handle(camera, "camera") || !is_point(point, "point") || !is_alpha(alpha) || !is_given(pixel, "pixel"))
        return ledge_bad_argument;
    *pixel = to_c(camera->value.sprite_position(from_c(point), alpha));
    return ledge_ok;
}

ledge_status ledge_camera_world_to_screen(const ledge_camera* camera, ledge_vec2 point, ledge_vec2* pixel) {
    if (!is_handle(camera, "camera") || !is_point(point, "point") || !is_given(pixel, "pixel"))
        return ledge_bad_argument;
    *pixel = to_c(camera->value.world_to_screen(from_c(point)));
    return ledge_ok;
}

ledge_status ledge_camera_screen_to_world(const ledge_camera* camera, ledge_vec2 pixel, ledge_vec2* point) {
    if (!is_handle(camera, "camera") || !is_point(pixel, "pixel") || !is_given(point, "point"))
        return ledge_bad_argument;
    *point = to_c(camera->value.screen_to_world(from_c(pixel)));
    return ledge_ok;
}

ledge_status ledge_camera_is_visible(const ledge_camera* camera, ledge_rect box, double margin, bool* is_visible) {
    if (!is_handle(camera, "camera") || !is_box(box, "box") || !is_within(margin, -largest, largest, "margin") ||
        !is_given(is_visible, "is_visible"))
        return ledge_bad_argument;
    *is_visible = camera->value.is_visible(from_c(box), margin);
    return ledge_ok;
}
