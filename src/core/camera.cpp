#include <ledge/aabb.hpp>
#include <ledge/camera.hpp>
#include <ledge/motion.hpp>

#include <utility>

namespace ledge {
namespace {

double confine_axis(double center, double view, double low, double size) {
    return size <= view ? low + size / 2 : std::clamp(center, low + view / 2, low + size - view / 2);
}

Vec2 confine_to(Vec2 center, Vec2 view, const Rect& area) {
    return {confine_axis(center.x, view.x, area.left, area.width),
            confine_axis(center.y, view.y, area.top, area.height)};
}

Vec2 rounded(Vec2 p) { return {std::floor(p.x + 0.5), std::floor(p.y + 0.5)}; }

} // namespace

Camera2D::Camera2D(const CameraConfig& config) : config_(config) { center_on(config.viewport / 2); }

void Camera2D::configure(const CameraConfig& config) {
    config_ = config;
    settle();
}

void Camera2D::set_stage(Vec2 pixels) {
    if (std::exchange(stage_, pixels) != pixels) settle();
}

void Camera2D::set_rooms(std::vector<Rect> rooms) {
    rooms_ = std::move(rooms);
    state_.room.reset();
}

void Camera2D::set_zoom(double zoom) {
    if (!(zoom > 0) || zoom == state_.now.zoom) return;
    state_.now.zoom = zoom;
    settle();
}

void Camera2D::center_on(Vec2 point) {
    state_.is_framing = false;
    state_.room = room_of(point, std::nullopt);
    state_.hand_over.stop();
    state_.last_target = point;
    state_.followed = focus_of(point);
    state_.platform_y = state_.followed.y;
    state_.look = state_.now.shake = {};
    state_.heading = 0;
    state_.reversed_for = state_.falling_for = state_.fall_look = state_.shake_amplitude = 0;
    settle();
}

void Camera2D::follow(Vec2 target, Vec2 velocity, double seconds, bool grounded) {
    if (!(seconds > 0)) return;
    state_.before = state_.now;
    const bool was_framing = std::exchange(state_.is_framing, false);
    enter(room_of(target, was_framing ? std::nullopt : state_.room));
    steer_look(velocity, seconds);

    move_towards(wanted_center(focus_of(target), grounded), Rect::around(target, {}), config_.hard_margin, seconds);
}

// The dead zone and the look-ahead are for one target, and would push the others out of the view.
void Camera2D::frame(std::span<const Vec2> targets, double seconds, const Framing& framing) {
    if (targets.empty() || !(seconds > 0)) return;
    Rect all = Rect::around(targets.front(), {});
    std::optional<Rect> rooms = room_of(targets.front(), std::nullopt);
    for (const Vec2 target : targets) {
        all = all.united(Rect::around(target, {}));
        const auto room = room_of(target, std::nullopt);
        rooms = rooms && room ? std::optional(rooms->united(*room)) : std::nullopt;
    }
    state_.is_framing = true;
    // On a stage that is smaller than its art, pixel art shows less than the viewport.
    const Vec2 whole = letterbox().visible().size() * std::min(letterbox().scale() / scale(1), 1.0);
    const auto zoom_to_fit = [&](const Rect& area) {
        return std::max(std::min(whole.x / area.width, whole.y / area.height), framing.min_zoom);
    };
    state_.before = state_.now;
    state_.now.zoom =
        mix(state_.now.zoom, std::min(zoom_to_fit(all.grown(framing.padding)), framing.max_zoom), ease(seconds).x);
    state_.now.zoom = std::min(state_.now.zoom, zoom_to_fit(all.grown(framing.padding / 2)));
    state_.look = {};
    state_.heading = 0;
    state_.fall_look = 0;
    state_.platform_y = all.center().y;
    enter(rooms);
    const double margin = std::max(framing.padding / 4 * state_.now.zoom, 1e-3);
    move_towards(all.center(), all, margin, seconds);
    // A hand-over may lag behind one target, but it must not lose any of several.
    if (state_.hand_over.running())
        state_.now.center =
            allowed_centers(all, margin).united(Rect::around(state_.followed, {})).nearest(state_.now.center);
}

/// Those from which `kept` is seen with `margin` round it, which keeps its size on screen.
Rect Camera2D::allowed_centers(const Rect& kept, double margin) const {
    const Vec2 free = view_size(state_.now.zoom) - kept.size() - Vec2{2, 2} * (margin / state_.now.zoom);
    return Rect::around(kept.center(), {std::max(free.x, 0.0), std::max(free.y, 0.0)});
}

void Camera2D::move_towards(Vec2 wanted, const Rect& kept, double margin, double seconds) {
    const Vec2 share = ease(seconds);
    state_.followed = {mix(state_.followed.x, wanted.x, share.x), mix(state_.followed.y, wanted.y, share.y)};
    if (margin > 0) state_.followed = allowed_centers(kept, margin).nearest(state_.followed);
    state_.followed = confine(state_.followed);

    state_.hand_over.advance(seconds);
    const Vec2 carried = state_.now.center + kept.center() - state_.last_target;
    state_.last_target = kept.center();
    state_.now.center = state_.hand_over.running()
                            ? mix(state_.hand_over_from, state_.followed, smoothstep(state_.hand_over.progress()))
                            : state_.followed;
    // A target leaves a room at the view's very edge. From there it comes no closer, until the margin holds again.
    if (state_.hand_over.running() && margin > 0)
        state_.now.center = allowed_centers(kept, margin)
                                .united(Rect::around(carried, {}))
                                .united(Rect::around(state_.followed, {}))
                                .nearest(state_.now.center);
    step_shake(seconds);
}

void Camera2D::shake(double amplitude) { state_.shake_amplitude = std::max(state_.shake_amplitude, amplitude); }

Rect Camera2D::dead_zone() const { return Transform{1 / state_.now.zoom, state_.followed}.apply(config_.dead_zone); }

Rect Camera2D::view(double alpha) const {
    const Pose at = pose(alpha);
    return Rect::around(at.center, view_size(at.zoom));
}

Transform Camera2D::transform(double alpha) const {
    Transform result = exact_transform(alpha);
    if (config_.pixel_snap) result.offset = snapped(result.offset, pose(alpha).zoom);
    return result;
}

// Rounding the sprite and the view separately would make the sprite flicker by a pixel.
Vec2 Camera2D::sprite_position(Vec2 point, double alpha) const {
    const Vec2 exact = exact_transform(alpha).apply(point);
    return config_.pixel_snap ? snapped(exact + Vec2{1e-4, 1e-4}, pose(alpha).zoom) : exact;
}

bool Camera2D::is_visible(const Rect& rect, double margin) const {
    return aabb_overlaps(view().moved(state_.now.shake).grown(margin), rect);
}

Camera2D::Pose Camera2D::pose(double alpha) const {
    if (alpha >= 1) return state_.now;
    return {mix(state_.before.center, state_.now.center, alpha), mix(state_.before.shake, state_.now.shake, alpha),
            mix(state_.before.zoom, state_.now.zoom, alpha)};
}

Transform Camera2D::exact_transform(double alpha) const {
    const Pose at = pose(alpha);
    if (config_.art_pixel > 0)
        return {scale(at.zoom), (view_size(at.zoom) / 2 - at.center - at.shake) * scale(at.zoom)};
    return letterbox().transform() * Transform{at.zoom, config_.viewport / 2 - (at.center + at.shake) * at.zoom};
}

double Camera2D::scale(double zoom) const {
    const double art = config_.art_pixel;
    if (!(art > 0)) return letterbox().scale() * zoom;
    constexpr double rounding = 1e-9;
    const double pixels_per_art_pixel = letterbox().scale() * zoom * art;
    if (pixels_per_art_pixel + rounding >= 1) return std::floor(pixels_per_art_pixel + rounding) / art;
    // Art is drawn smaller than it is only to hold several targets, and then two or three of its pixels share one.
    const double shrunk = std::max(pixels_per_art_pixel, zoom);
    return state_.is_framing ? 1 / (std::ceil(1 / shrunk - rounding) * art) : 1 / art;
}

Vec2 Camera2D::view_size(double zoom) const {
    const Vec2 size = letterbox().visible().size();
    return config_.art_pixel > 0 ? size * letterbox().scale() / scale(zoom) : size / zoom;
}

Vec2 Camera2D::snapped(Vec2 pixels, double zoom) const {
    const double grid = std::max(std::floor(scale(zoom) * config_.art_pixel + 0.5), 1.0);
    return rounded(pixels / grid) * grid;
}

Vec2 Camera2D::ease(double seconds) const {
    const auto share = [&](double smoothing) { return 1 - std::pow(std::clamp(smoothing, 0.0, 1.0), 60 * seconds); };
    return {share(config_.smoothing), share(config_.smoothing_y.value_or(config_.smoothing))};
}

Vec2 Camera2D::confine(Vec2 center) const {
    const Vec2 size = view_size(state_.now.zoom);
    if (state_.room) center = confine_to(center, size, *state_.room);
    return config_.bounds ? confine_to(center, size, *config_.bounds) : center;
}

void Camera2D::settle() {
    state_.followed = confine(state_.followed);
    if (!state_.hand_over.running()) state_.now.center = state_.followed;
    else if (config_.bounds)
        state_.now.center = confine_to(state_.now.center, view_size(state_.now.zoom), *config_.bounds);
    state_.before = state_.now;
}

void Camera2D::steer_look(Vec2 velocity, double seconds) {
    const Vec2 share = ease(seconds);
    const int way = sign(velocity.x);
    state_.reversed_for = way != 0 && way == -state_.heading ? state_.reversed_for + seconds : 0;
    if (way != 0 && (state_.heading == 0 || state_.reversed_for >= config_.turn_delay)) state_.heading = way;
    if (way != 0 && way == state_.heading) state_.look.x = mix(state_.look.x, way * config_.look_ahead.x, share.x);
    if (velocity.y != 0) state_.look.y = mix(state_.look.y, sign(velocity.y) * config_.look_ahead.y, share.y);

    state_.falling_for = velocity.y > 0 ? state_.falling_for + seconds : 0;
    state_.fall_look = mix(state_.fall_look, state_.falling_for > config_.fall_delay ? config_.fall_look : 0, share.y);
}

Vec2 Camera2D::wanted_center(Vec2 target, bool grounded) {
    const Vec2 tracked = target + state_.look + Vec2{0, state_.fall_look};
    const Rect zone = dead_zone();
    Vec2 wanted = state_.followed + (tracked - zone.nearest(tracked));
    if (config_.platform_snap) {
        if (grounded) state_.platform_y = target.y;
        // The remembered height gives way to a target that leaves the dead zone in the air.
        const double above = zone.top - state_.followed.y;
        state_.platform_y = std::clamp(state_.platform_y, target.y - above - zone.height, target.y - above);
        wanted.y = state_.platform_y + state_.fall_look;
    }
    return wanted;
}

/// `last` is the room that the target was in.
std::optional<Rect> Camera2D::room_of(Vec2 target, const std::optional<Rect>& last) const {
    // Feet on the seam of two rooms stand in the upper one.
    const auto holds = [&](const Rect& room) { return room.contains(target - Vec2{0, 10 * contact_tolerance}); };
    if (last && holds(*last)) return last;
    auto holder = std::ranges::find_if(rooms_, holds);
    if (holder == rooms_.end() && !last)
        holder = std::ranges::find_if(rooms_, [&](const Rect& room) { return room.contains(target); });
    if (holder != rooms_.end()) return *holder;
    // With no other room to go to, a jump out of the top does not yet leave this one.
    return last && last->grown(0, config_.viewport.y / 5).contains(target) ? last : std::nullopt;
}

void Camera2D::enter(const std::optional<Rect>& room) {
    if (std::exchange(state_.room, room) == room) return;
    state_.hand_over_from = state_.now.center;
    state_.hand_over.start(config_.room_time);
}

void Camera2D::step_shake(double seconds) {
    if (state_.shake_amplitude == 0) return;
    state_.shake_time += seconds;
    state_.shake_amplitude *= std::pow(0.5, seconds / config_.shake_half_life);
    if (state_.shake_amplitude < 0.01) state_.shake_amplitude = 0;
    state_.now.shake =
        Vec2{std::sin(state_.shake_time * 71), std::sin(state_.shake_time * 53 + 1)} * state_.shake_amplitude;
}

} // namespace ledge
