#include "game/view/scene.hpp"

#include "game/generator/generator.hpp"
#include "game/view/backdrop.hpp"
#include "game/view/landmarks.hpp"
#include "game/view/props.hpp"
#include "game/view/sprint_regions.hpp"
#include "game/view/way_out.hpp"

#include <ledge/queries.hpp>

namespace ledge {
namespace {

using Kind = Particles::Kind;

/// As long as the camera usually takes from one room to the next.
constexpr double region_change_seconds = 0.5;

/// How far below the feet the deepest ground within a long jump ahead of the hero lies, looking no further down than
/// `most`.
double drop_ahead(const Character& hero, const World& world, double most) {
    constexpr double below_planks = 24;
    static const Query ground{.surfaces = {Surface::solid, Surface::one_way}};
    double deepest = 0;
    for (const double ahead : {0, 64, 128, 192, 256, 320}) {
        const Rect probe = Rect::standing_on(hero.position + Vec2{ahead * hero.facing, below_planks}, {8, 1});
        if (const auto hit = cast_box(world, probe, {0, most}, ground))
            deepest = std::max(deepest, below_planks + hit->share * most);
    }
    return deepest;
}

} // namespace

Scene::Scene(const Course& course, const CameraConfig& camera)
    : bounds_(course.level().bounds), camera_config_(camera),
      seed_(SeededRandom(course.level().seed.value_or(Seed{}).number).fork().next_u32()), terrain_(course),
      scaffolding_(course), things_(course), flags_raised_(course.level().flags.size()) {
    camera_.set_rooms(course.level().rooms);
    // A sprint shows each room whole, on a phone that is held sideways too, and so its camera stands still.
    if (is_sprint(course.level()) && !course.level().rooms.empty()) {
        least_zoom_ = std::clamp(screen_size.y / course.level().rooms.front().height, 0.5, 1.0);
        least_css_pixels_per_unit_ = 0.5;
    }
    fit_camera();
}

// The camera does not move while the game is paused, so it must find the hero in the new frame at once.
void Scene::set_frame(const Rect& frame, double ratio) {
    if (frame == frame_ && ratio == ratio_) return;
    frame_ = frame;
    ratio_ = ratio;
    fit_camera();
    camera_.center_on(hero_.position(1));
}

void Scene::set_camera(const CameraConfig& camera) {
    camera_config_ = camera;
    fit_camera();
}

// A small stage shows less of the world, so that the hero stays large enough to play. A tall one gets more sky and more
// depth, so the hero stays where a plain one would show them. A low level sits at the bottom of the view.
void Scene::fit_camera() {
    constexpr double most_zoom = 1.6; // A dash's landing must still be in sight from its take-off.
    const Letterbox letterbox{screen_size, frame_.size()};
    const double zoom = std::clamp(least_css_pixels_per_unit_ * ratio_ / letterbox.scale(), least_zoom_, most_zoom);
    const double spare = std::max(letterbox.visible().height / zoom - screen_size.y, 0.0) / 2;
    const double height = std::max(bounds_.height, screen_size.y);
    CameraConfig config = camera_config_;
    config.bounds = Rect{bounds_.left, bounds_.bottom() - height, bounds_.width, height}.grown(0, spare);
    camera_.configure(config);
    camera_.set_stage(frame_.size());
    camera_.set_zoom(zoom);
}

// A small stage shows less below the hero than a whole screen does. So before a drop, the view moves down until the
// ground there is in sight, but never further than a whole screen would show.
void Scene::look_over_edge(const Character& hero, const World& world) {
    constexpr double shown_of_ground = 48;
    const double whole_screen_depth = screen_size.y / 2 + camera_config_.offset.y;
    const double half_view = camera_.view().height / 2;
    if (half_view + camera_config_.offset.y / camera_.zoom() >= whole_screen_depth) return;
    const double depth = std::min(drop_ahead(hero, world, whole_screen_depth) + shown_of_ground, whole_screen_depth);
    CameraConfig config = camera_.config();
    config.offset.y = std::max(camera_config_.offset.y, (depth - half_view) * camera_.zoom());
    camera_.configure(config);
}

void Scene::cut_to(const Course& course, const Run& run, std::span<const std::uint32_t> flag_ticks) {
    follow_from(run.hero, course.level());
    particles_.clear();
    things_.cut_to(course, run);
    ticks_finished_ = 0;
    fade_in_.stop();
    for (std::size_t flag = 0; flag < flags_raised_.size(); ++flag) flags_raised_[flag] = flag_ticks[flag] != 0 ? 1 : 0;
}

void Scene::follow_from(const Character& hero, const Level& level) {
    hero_.place(hero);
    camera_.center_on(hero.position);
    follow_region(level, region_kinds);
}

// Between rooms, as in a jump above one, the region stays as it was.
void Scene::follow_region(const Level& level, double most) {
    if (!is_sprint(level)) return;
    region_ = region_of(level, camera_.state().room.value_or(Rect{})).value_or(region_);
    shown_region_ += std::clamp(region_ - shown_region_, -most, most);
}

Biome Scene::biome(const Level& level) const {
    return is_sprint(level) ? biome_of_region(level, region_) : biome_at(hero_.position(1).x);
}

void Scene::tick(const Course& course, const Run& run, const RunEvents& events) {
    ++ticks_;
    particles_.tick();
    spring_recoil_.advance(tick_seconds);
    fade_in_.advance(tick_seconds);
    if (events.flag) flags_raised_[static_cast<std::size_t>(run.flag)] += 1e-3;
    for (double& raised : flags_raised_)
        if (raised > 0) raised = std::min(raised + tick_seconds / 0.6, 1.0);

    things_.tick(course, run, events, options_.reduced_motion ? nullptr : &particles_);
    if (events.respawned() || events.teleported) {
        follow_from(run.hero, course.level());
        fade_in_.start(0.35);
    } else if (ticks_finished_ > 0) {
        celebrate(run);
    } else {
        hero_.tick(run.hero, events.hero);
        const bool on_foot = run.hero.grounded() || run.hero.mode == Mode::ladder || run.hero.mode == Mode::swim;
        if (on_foot) look_over_edge(run.hero, course.world());
        camera_.follow(run.hero.position, run.hero.velocity, tick_seconds, on_foot);
        follow_region(course.level(), tick_seconds / region_change_seconds);
        if (run.finished) ticks_finished_ = 1;
    }
    if (!options_.reduced_motion) react(course, run, events);
}

void Scene::celebrate(const Run& run) {
    constexpr std::array colors{scarlet, amber, rgb(0x4FD1FF), rgb(0x7DF09A), white};
    if (!options_.reduced_motion) hero_.cheer();
    else hero_.tick(run.hero, {});
    camera_.follow(run.hero.position, {}, tick_seconds);
    const std::uint32_t since = ticks_finished_++ - 1;
    if (options_.reduced_motion || since % 45 != 0 || since > 4 * ticks_per_second) return;
    const double side = since == 0 ? 0 : since % 90 == 0 ? -1 : 1;
    for (const Color color : colors)
        particles_.emit(Kind::confetti, 6, run.hero.position + Vec2{side * 330, 0}, {-side * 120, -820}, {380, 340},
                        color);
}

void Scene::react(const Course& course, const Run& run, const RunEvents& events) {
    const Character& hero = run.hero;
    const Events& happened = events.hero;
    const Vec2 feet = hero.position;
    const Vec2 middle = hero.box(course.tuning()).center();
    const Vec2 ahead{hero.facing * course.tuning().width / 2, 0};
    const auto shake = [&](double amplitude) {
        if (options_.shake) camera_.shake(amplitude);
    };

    if (events.respawned()) {
        particles_.emit(Kind::spark, 10, middle, {}, {260, 260});
        return;
    }
    if (happened.jumped)
        particles_.emit(Kind::dust, 4, happened.wall_jumped ? middle - ahead : feet, {0, -20}, {90, 30});
    if (happened.landed && happened.impact_speed > 200)
        particles_.emit(Kind::dust, 6, feet, {0, -25}, {happened.impact_speed / 3, 25});
    if (happened.landed && happened.impact_speed > 700) shake(4);
    if (happened.dashed) shake(2.5);
    if (happened.sprung) {
        spring_recoil_.start(0.5);
        spring_place_ = feet;
        particles_.emit(Kind::spark, 5, feet, {0, -160}, {150, 90});
    }
    if (hero.mode == Mode::dash && ticks_ % 2 == 0)
        particles_.emit(Kind::streak, 1, middle - ahead + Vec2{0, 11 * wave(ticks_ * 0.19)}, {}, {20, 20});
    if (hero.mode == Mode::wall_slide && ticks_ % 9 == 0) particles_.emit(Kind::dust, 1, middle + ahead, {}, {20, 20});
    if (hero.grounded() && !run.finished && std::abs(hero.velocity.x) > 200 && ticks_ % 17 == 0)
        particles_.emit(Kind::dust, 1, feet - ahead, {0, -30}, {20, 10});
    if (happened.air_jumped) particles_.emit(Kind::spark, 6, feet, {0, 60}, {170, 20}, rgb(0x9DFFD8));
    for (const std::uint32_t coin : events.first_coins)
        particles_.emit(Kind::spark, 5, course.level().coins[coin], {0, -40}, {170, 170}, rgb(0xFFE680));
    if (events.flag)
        particles_.emit(Kind::spark, 12, course.level().flags[static_cast<std::size_t>(run.flag)].foot() - Vec2{0, 100},
                        {}, {260, 260}, amber);
}

void Scene::paint(const Painter& stage, const Course& course, const Run& run, double alpha,
                  const HeroFigure* ghost) const {
    Painter world = stage;
    world.set_transform(transform(alpha));
    const Rect view = world.stage();
    const double time = options_.reduced_motion ? 0 : (ticks_ + alpha) * tick_seconds;
    Look look{world, view, palette_at(view.center().x), options_, seed_, time};
    const Level& level = course.level();
    if (is_sprint(level)) {
        const auto region = static_cast<int>(shown_region_);
        look.palette =
            palette_between(biome_of_region(level, region), biome_of_region(level, region + 1), shown_region_ - region);
    }
    if (options_.high_contrast) look.palette = high_contrast_palette();

    if (!terrain_.hides_backdrop(look)) paint_distance(look, level);
    terrain_.paint_behind(look, course);
    things_.paint(look, course, run, alpha, ThingLook::Depth::behind_ground);
    scaffolding_.paint(look, course.world());
    terrain_.paint_ground(look, course);
    const Vec2 feet = camera_.transform(alpha).inverse().apply(camera_.sprite_position(hero_.position(alpha), alpha));
    if (is_sprint(level)) paint_ways_out(look, level);
    // It may hide ground, but nothing that hurts or helps. All of a sprint's ground matters.
    if (!is_sprint(level)) paint_foreground(look, feet.y);
    things_.paint(look, course, run, alpha, ThingLook::Depth::with_hero);
    paint_devices(look, course, run, alpha);
    paint_items(look, course, run);
    if (ghost != nullptr)
        ghost->paint_shadow(world, ghost->position(alpha), course.tuning(), rgb(0xDDF4FF).faded(0.55));
    particles_.paint(world, alpha);
    hero_.paint(world, feet, course.tuning(), time);
    things_.paint(look, course, run, alpha, ThingLook::Depth::before_hero);
    terrain_.paint_edges(look, course);
    if (fade_in_.running()) world.rect(view.grown(2), look.palette.depths.faded(0.45 * (1 - fade_in_.progress())));
}

void Scene::paint_distance(Look look, const Level& level) const {
    const double middle = look.view.center().y;
    if (!is_sprint(level)) {
        // An adventure goes up and down by more than the hills could follow.
        const double ground = level.start.y - 140;
        paint_backdrop(look, is_adventure(level) ? mix(middle, ground, 0.15) + 120 : ground);
        return;
    }
    // The hills lie low behind every room, and a little lower behind the high ones.
    const double ground = middle + 330 + 300 * (bounds_.center().y - middle) / bounds_.height;
    // While the region changes, the next backdrop fades in over the one before.
    for (int region = static_cast<int>(shown_region_); region < shown_region_ + 1; ++region) {
        look.biome = biome_of_region(level, region);
        if (region > shown_region_) look.world = look.world.faded(1 - (region - shown_region_));
        paint_backdrop(look, ground);
    }
}

void Scene::paint_devices(const Look& look, const Course& course, const Run& run, double alpha) const {
    const World& world = course.world();
    const std::uint32_t tick_before = run.ticks() - (run.ticks() == 0 || run.finished ? 0 : 1);
    world.visit(
        look.view.grown(48),
        [&](std::uint32_t index) {
            const Collider& c = world.colliders()[index];
            if (c.surface == Surface::hazard) paint_spikes(look, c, world);
            if (c.surface == Surface::spring)
                paint_spring(look, c.box, c.box.grown(40).contains(spring_place_) ? 1 - spring_recoil_.progress() : 0);
        },
        [&](std::uint32_t index) {
            const Lift& lift = world.lifts()[index];
            const Rect now = lift.box_at(run.ticks());
            paint_lift(look, now.moved((lift.box_at(tick_before).position() - now.position()) * (1 - alpha)),
                       lift.one_way);
        });
}

void Scene::paint_items(const Look& look, const Course& course, const Run& run) const {
    const Level& level = course.level();
    const Rect nearby = look.view.grown(100, 170);
    for (const Rect& goal : level.goals)
        if (nearby.contains(goal.foot())) paint_goal(look, goal.foot(), ticks_finished_ * tick_seconds / 0.7);
    course.visit_items(
        nearby,
        [&](std::uint32_t coin) {
            const Vec2 at = level.coins[coin];
            if (!run.taken[coin])
                paint_coin(look.world.local(at, Vec2{1, 1} * course.unit()), {},
                           look.options.reduced_motion ? 0 : look.time * 0.45 - at.x / 900);
        },
        [&](std::uint32_t flag) { paint_flag(look, level.flags[flag].foot(), flags_raised_[flag]); },
        [](std::uint32_t) {});
}

} // namespace ledge
