// A following camera. Step it on the tick, and draw it with the same `alpha` as everything else.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/letterbox.hpp>
#include <ledge/timer.hpp>

#include <optional>
#include <span>
#include <vector>

namespace ledge {

/// Every feature is off until its field is set.
struct CameraConfig {
    Vec2 viewport{960, 640};      ///< World units at zoom 1.
    std::optional<Rect> bounds{}; ///< The view stays inside. On an axis where it cannot, it is centred.
    Rect dead_zone{};             ///< About the view's centre; it keeps its size on screen under zoom.
    Vec2 look_ahead{};            ///< How far the tracked point leads in the direction of travel.
    double smoothing = 0;         ///< Share of the distance kept per 1/60 s. 0 is rigid; 1 never moves.

    std::optional<double> smoothing_y{}; ///< The same for the vertical axis alone.
    bool platform_snap = false;          ///< Centre on the height last stood at, so that a jump does not bob the view.
    double hard_margin = 0;              ///< The target never comes closer than this to the view's edge.
    double turn_delay = 0;               ///< Seconds of travel the other way before the look-ahead turns.
    double fall_look = 0;                ///< How far to look down in a long fall...
    double fall_delay = 0.4;             ///< ...which begins after this many seconds.
    double room_time = 0.5;              ///< Seconds for the hand-over between rooms. 0 cuts.
    double shake_half_life = 0.08;
    bool pixel_snap = false; ///< Shift the picture by whole pixels only.
    /// For pixel art: the world units in one of its pixels. Each is then drawn at a whole number of the stage's pixels,
    /// and `pixel_snap` keeps to the art's grid. 0: off.
    double art_pixel = 0;
    /// From the target to the point that is followed: {0, -100} shows more above a hero than below. It keeps its size
    /// on screen under zoom. Rooms and the hard margin go by the target itself.
    Vec2 offset{};
};

/// How `Camera2D::frame` fits several targets.
struct Framing {
    double padding = 80; ///< World units kept round the targets.
    double min_zoom = 0.25;
    double max_zoom = 1;
};

class Camera2D {
public:
    explicit Camera2D(const CameraConfig& config = {});

    const CameraConfig& config() const { return config_; }
    /// Changes the settings without losing the place.
    void configure(const CameraConfig& config);
    /// The window's size in pixels. The viewport is fitted into it, and what else it shows counts as visible.
    void set_stage(Vec2 pixels);
    /// The view stays inside whichever room holds the target, and follows freely outside them all.
    void set_rooms(std::vector<Rect> rooms);
    /// Takes effect at once. Values that are not above zero are ignored.
    void set_zoom(double zoom);

    /// Cuts to a target at `point`, and forgets the look-ahead, the shake and the last position.
    void center_on(Vec2 point);
    /// `grounded` matters only to `platform_snap`.
    void follow(Vec2 target, Vec2 velocity, double seconds, bool grounded = false);
    /// Follows the middle of `targets`, and zooms to hold them all, down to `min_zoom`. For that it may show several
    /// rooms at once, and draw pixel art at a half or a third of its size.
    void frame(std::span<const Vec2> targets, double seconds, const Framing& framing = {});
    /// Shakes the picture by up to `amplitude` world units. Only `transform` and what uses it see this.
    void shake(double amplitude);

    double zoom() const { return state_.now.zoom; }
    /// The point that is followed for a target, before the look-ahead.
    Vec2 focus_of(Vec2 target) const { return target + config_.offset / state_.now.zoom; }
    Vec2 look_ahead() const { return state_.look; }
    /// The dead zone, in the world.
    Rect dead_zone() const;

    // `alpha` picks a moment between the last two steps, as given by `FixedStep::alpha`.
    Vec2 center(double alpha = 1) const { return pose(alpha).center; }
    /// All of the world that the stage shows.
    Rect view(double alpha = 1) const;
    /// The view's top-left corner.
    Vec2 position(double alpha = 1) const { return view(alpha).position(); }
    /// How far a layer has scrolled: 0 is fixed to the screen, 1 to the world.
    Vec2 parallax(double factor, double alpha = 1) const { return position(alpha) * factor; }
    /// From world units to pixels: the camera composed onto the letterbox.
    Transform transform(double alpha = 1) const;
    /// Where to draw the followed sprite. Under `pixel_snap` this is a whole pixel that holds still in a steady run.
    Vec2 sprite_position(Vec2 point, double alpha = 1) const;

    Vec2 world_to_screen(Vec2 point) const { return transform().apply(point); }
    Vec2 screen_to_world(Vec2 point) const { return transform().inverse().apply(point); }
    bool is_visible(const Rect& rect, double margin = 0) const;

    struct Pose {
        Vec2 center{};
        Vec2 shake{};
        double zoom = 1;
    };
    /// All that following changes, for a `Snapshot`. The settings, the stage and the rooms are no part of it.
    struct State {
        Pose now{};
        Pose before{};
        std::optional<Rect> room{}; ///< For several targets, the box round all their rooms.
        bool is_framing = false;    ///< Whether the last step was for several targets.
        Timer hand_over{};
        Vec2 hand_over_from{};
        Vec2 last_target{};
        Vec2 followed{};
        Vec2 look{};
        int heading = 0;
        double reversed_for = 0;
        double falling_for = 0;
        double fall_look = 0;
        double platform_y = 0;
        double shake_amplitude = 0;
        double shake_time = 0;
    };
    const State& state() const { return state_; }
    void restore(const State& state) { state_ = state; }

private:
    Pose pose(double alpha) const;
    Letterbox letterbox() const { return {config_.viewport, stage_.value_or(config_.viewport)}; }
    /// Pixels per world unit.
    double scale(double zoom) const;
    Vec2 view_size(double zoom) const;
    Vec2 snapped(Vec2 pixels, double zoom) const;
    Rect allowed_centers(const Rect& kept, double margin) const;
    void move_towards(Vec2 wanted, const Rect& kept, double margin, double seconds);
    Transform exact_transform(double alpha) const;
    Vec2 ease(double seconds) const;
    Vec2 confine(Vec2 center) const;
    void settle();
    void steer_look(Vec2 velocity, double seconds);
    Vec2 wanted_center(Vec2 target, bool grounded);
    std::optional<Rect> room_of(Vec2 target, const std::optional<Rect>& last) const;
    void enter(const std::optional<Rect>& room);
    void step_shake(double seconds);

    CameraConfig config_;
    std::optional<Vec2> stage_;
    std::vector<Rect> rooms_;
    State state_;
};

} // namespace ledge
