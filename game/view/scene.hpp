// A run as a picture: the camera, and all that reacts to the run's events. It reads the run and never changes it.
#pragma once

#include "game/view/hero.hpp"
#include "game/view/particles.hpp"
#include "game/view/scaffolding.hpp"
#include "game/view/terrain.hpp"
#include "game/view/thing_scene.hpp"

#include <ledge/camera.hpp>

namespace ledge {

class Scene {
public:
    Scene(const Course& course, const CameraConfig& camera);

    /// The part of the stage that the camera frames, in pixels, of which a CSS pixel has `ratio`.
    void set_frame(const Rect& frame, double ratio = 1);
    void set_camera(const CameraConfig& camera);
    void set_options(const ViewOptions& options) { options_ = options; }
    /// Shows `run` as it is now, with no movement to get there. A flag whose tick is 0 has not been touched.
    void cut_to(const Course& course, const Run& run, std::span<const std::uint32_t> flag_ticks);
    void tick(const Course& course, const Run& run, const RunEvents& events);
    void paint(const Painter& stage, const Course& course, const Run& run, double alpha,
               const HeroFigure* ghost = nullptr) const;

    /// From world units to the stage's pixels.
    Transform transform(double alpha = 1) const { return Transform{1, frame_.position()} * camera_.transform(alpha); }
    /// All of the figure, ears too, in the stage's pixels.
    Rect hero_on_stage(const Tuning& tuning, double alpha) const {
        return transform(alpha).apply(
            Rect::standing_on(hero_.position(alpha), {tuning.width * 1.3, tuning.height * 1.45}));
    }
    /// The region that the hero is in, for the music too.
    Biome biome(const Level& level) const;
    const ThingScene& things() const { return things_; }
    const Camera2D& camera() const { return camera_; }
    const HeroFigure& hero() const { return hero_; }

private:
    void fit_camera();
    void look_over_edge(const Character& hero, const World& world);
    void follow_from(const Character& hero, const Level& level);
    /// The picture comes up to `most` regions closer to that of the camera's room.
    void follow_region(const Level& level, double most);
    void react(const Course& course, const Run& run, const RunEvents& events);
    void celebrate(const Run& run);
    void paint_distance(Look look, const Level& level) const;
    void paint_devices(const Look& look, const Course& course, const Run& run, double alpha) const;
    void paint_items(const Look& look, const Course& course, const Run& run) const;

    Rect bounds_;
    CameraConfig camera_config_;
    Rect frame_{0, 0, screen_size.x, screen_size.y};
    double ratio_ = 1;
    double least_zoom_ = 1;
    double least_css_pixels_per_unit_ = 0.75;
    ViewOptions options_;
    std::uint32_t seed_;
    Camera2D camera_;
    Terrain terrain_;
    Scaffolding scaffolding_;
    ThingScene things_;
    HeroFigure hero_;
    Particles particles_;
    std::vector<double> flags_raised_;
    std::uint32_t ticks_ = 0;
    std::uint32_t ticks_finished_ = 0;
    Timer spring_recoil_;
    Vec2 spring_place_{};
    Timer fade_in_;
    int region_ = 0;          ///< Of a sprint, counted from 0.
    double shown_region_ = 0; ///< It follows `region_`, and has a fraction while two are blended.
};

} // namespace ledge
