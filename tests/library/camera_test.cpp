#include "tests/support/printers.hpp"

#include <ledge/ledge.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr Rect zone{-100, -80, 200, 160};

Camera2D camera_at(Vec2 center, const CameraConfig& config) {
    Camera2D camera(config);
    camera.center_on(center);
    return camera;
}

/// Moves a target for `seconds`, and returns where it ends.
Vec2 track(Camera2D& camera, Vec2 target, Vec2 velocity, double seconds, bool grounded = false) {
    for (std::uint32_t tick = 0; tick < to_ticks(seconds); ++tick)
        camera.follow(target += velocity * tick_seconds, velocity, tick_seconds, grounded);
    return target;
}

TEST(Camera, MovesJustEnoughToKeepTheTargetOnTheDeadZonesEdge) {
    Camera2D camera = camera_at({1000, 320}, {.bounds = Rect{0, 0, 57600, 640}, .dead_zone = zone});
    camera.follow({1050, 300}, {}, 1.0 / 60);
    EXPECT_EQ(camera.center(), (Vec2{1000, 320}));
    camera.follow({1130, 320}, {}, 1.0 / 60);
    EXPECT_EQ(camera.center(), (Vec2{1030, 320}));
}

TEST(Camera, SmoothingDoesNotDependOnHowTimeIsSliced) {
    Camera2D once = camera_at({}, {.dead_zone = zone, .smoothing = 0.85});
    Camera2D twice = once;
    once.follow({600, 0}, {}, 2.0 / 60);
    for (int i = 0; i < 2; ++i) twice.follow({600, 0}, {}, 1.0 / 60);
    EXPECT_NEAR(once.center().x, 500 * (1 - 0.85 * 0.85), 1e-9);
    EXPECT_NEAR(twice.center().x, once.center().x, 1e-9);
}

TEST(Camera, NeverOvershootsAfterALongFrame) {
    Camera2D camera = camera_at({}, {.smoothing = 0.85});
    camera.follow({500, 0}, {}, 0);
    EXPECT_EQ(camera.center().x, 0);
    for (const double seconds : {0.25, 2.0, 60.0}) {
        const double before = camera.center().x;
        camera.follow({500, 0}, {}, seconds);
        EXPECT_TRUE(camera.center().x >= before && camera.center().x <= 500);
    }
}

TEST(Camera, TheLookAheadSlidesInStaysAndIsClearedByACut) {
    Camera2D camera = camera_at({}, {.look_ahead = {150, 0}, .smoothing = 0.85});
    camera.follow({}, {300, 0}, 1.0 / 60);
    EXPECT_NEAR(camera.look_ahead().x, 150 * 0.15, 1e-9);
    const Vec2 stop = track(camera, {}, {300, 0}, 3);
    track(camera, stop, {}, 3);
    EXPECT_NEAR(camera.center().x, stop.x + 150, 1e-6);
    camera.center_on({9600, 0});
    EXPECT_EQ(camera.look_ahead(), Vec2{});
    EXPECT_EQ(camera.center(0), (Vec2{9600, 0}));
}

TEST(Camera, ConversionsRoundTripAndTheViewFollowsTheZoom) {
    Camera2D camera = camera_at({1000, 320}, {});
    camera.set_zoom(2);
    EXPECT_EQ(camera.view(), (Rect{760, 160, 480, 320}));
    EXPECT_EQ(camera.position(), (Vec2{760, 160}));
    EXPECT_EQ(camera.parallax(0.5), (Vec2{380, 80}));
    EXPECT_EQ(camera.world_to_screen({1010, 320}), (Vec2{500, 320}));
    EXPECT_EQ(camera.screen_to_world(camera.world_to_screen({123, 456})), (Vec2{123, 456}));
    EXPECT_FALSE(camera.is_visible({1245, 300, 10, 10}));
    EXPECT_TRUE(camera.is_visible({1245, 300, 10, 10}, 6));
}

TEST(Camera, BoundsSmallerThanTheViewCentreItOnThatAxisAlone) {
    Camera2D small = camera_at({}, {.bounds = Rect{0, 0, 600, 400}});
    Camera2D low = camera_at({}, {.bounds = Rect{0, 0, 6000, 400}});
    small.follow({900, -50}, {}, 1);
    low.follow({900, -50}, {}, 1);
    EXPECT_EQ(small.center(), (Vec2{300, 200}));
    EXPECT_EQ(low.center(), (Vec2{900, 200}));
}

TEST(Camera, BoundsAndDeadZoneHeedTheZoom) {
    Camera2D camera = camera_at({}, {.bounds = Rect{0, 0, 2000, 1280}, .dead_zone = zone});
    const auto reach = [&](double x) {
        camera.follow({x, 0}, {}, 1);
        return camera.center().x;
    };
    camera.set_zoom(2);
    EXPECT_EQ(reach(0), 240);
    EXPECT_EQ(reach(1000), 950);
    EXPECT_EQ(reach(2000), 1760);
    camera.set_zoom(0.5);
    EXPECT_EQ(camera.center().x, 1040);
    EXPECT_EQ(reach(0), 960);
}

TEST(Camera, KnowsWhatAWideStageReallyShows) {
    Camera2D camera = camera_at({}, {.bounds = Rect{0, 0, 57600, 640}});
    camera.set_stage({3840, 1280});
    EXPECT_EQ(camera.view(), (Rect{0, 0, 1920, 640}));
    EXPECT_TRUE(camera.is_visible({1900, 0, 10, 10}));
    EXPECT_EQ(camera.world_to_screen({1920, 640}), (Vec2{3840, 1280}));
}

TEST(Camera, PlatformSnappingIgnoresAJumpAndRecentresOnLanding) {
    Camera2D camera = camera_at({}, {.dead_zone = {-30, -150, 60, 190}, .smoothing = 0.85, .platform_snap = true});
    const Vec2 apex = track(camera, {}, {0, -200}, 0.5);
    EXPECT_EQ(camera.center().y, 0);
    track(camera, apex, {}, 2, true);
    EXPECT_NEAR(camera.center().y, -100, 0.01);
}

TEST(Camera, EachAxisCanHaveItsOwnSmoothing) {
    Camera2D camera = camera_at({}, {.smoothing = 0, .smoothing_y = 0.75});
    camera.follow({100, 100}, {}, 1.0 / 60);
    EXPECT_EQ(camera.center(), (Vec2{100, 25}));
}

TEST(Camera, AHardMarginKeepsAFastFallOnScreen) {
    for (const double margin : {0.0, 40.0}) {
        Camera2D camera = camera_at({}, {.dead_zone = zone, .smoothing = 0.85, .hard_margin = margin});
        const Vec2 target = track(camera, {}, {0, 3000}, 5.0 / 3);
        EXPECT_EQ(camera.view().bottom() - target.y >= 40 - 1e-6, margin > 0);
    }
}

TEST(Camera, TheLookAheadIgnoresABriefReverseTap) {
    Camera2D camera = camera_at({}, {.look_ahead = {150, 0}, .smoothing = 0.85, .turn_delay = 0.25});
    track(camera, track(camera, {}, {300, 0}, 3), {-300, 0}, 0.2);
    EXPECT_NEAR(camera.look_ahead().x, 150, 1e-6);
    track(camera, {}, {-300, 0}, 3);
    EXPECT_NEAR(camera.look_ahead().x, -150, 1e-6);
}

TEST(Camera, LooksDownOnlyInALongFall) {
    Camera2D camera = camera_at({}, {.fall_look = 120, .fall_delay = 0.4});
    Vec2 target = track(camera, {}, {0, 600}, 0.3);
    EXPECT_NEAR(camera.center().y, target.y, 1e-6);
    target = track(camera, target, {0, 600}, 0.3);
    EXPECT_NEAR(camera.center().y, target.y + 120, 1e-6);
}

TEST(Camera, HandsOverSmoothlyBetweenRooms) {
    Camera2D camera;
    camera.set_rooms({{0, 0, 960, 640}, {960, 0, 960, 640}});
    camera.center_on({950, 100});
    EXPECT_EQ(camera.center(), (Vec2{480, 320}));
    for (int tick = 0; tick < 60; ++tick) {
        const double before = camera.center().x;
        camera.follow({970, 100}, {}, tick_seconds);
        ASSERT_TRUE(camera.center().x > before && camera.center().x < before + 25);
    }
    EXPECT_EQ(camera.center(), (Vec2{1440, 320}));
}

TEST(Camera, FollowsATargetThatLeavesEveryRoom) {
    Camera2D camera;
    camera.set_rooms({{0, 0, 960, 640}});
    camera.center_on({900, 300});
    for (int tick = 0; tick < 600; ++tick) camera.follow({2000, 300}, {}, tick_seconds);
    EXPECT_NEAR(camera.center().x, 2000, 200);
}

TEST(Camera, FramesSeveralTargetsByZooming) {
    Camera2D camera;
    camera.frame(std::array{Vec2{0, 0}, Vec2{1760, 100}}, 1);
    EXPECT_EQ(camera.zoom(), 0.5);
    EXPECT_EQ(camera.center(), (Vec2{880, 50}));
    camera.frame(std::array{Vec2{0, 0}, Vec2{10, 0}}, 1);
    EXPECT_EQ(camera.zoom(), 1);
}

TEST(Camera, AShakeDecaysAndNeverMovesTheFollowedPosition) {
    Camera2D camera = camera_at({}, {});
    camera.shake(10);
    track(camera, {}, {}, tick_seconds);
    EXPECT_EQ(camera.center(), Vec2{});
    EXPECT_GT(length(camera.world_to_screen({}) - Vec2{480, 320}), 1);
    track(camera, {}, {}, 2);
    EXPECT_EQ(camera.world_to_screen({}), (Vec2{480, 320}));
}

TEST(Camera, ASteadyRunDoesNotJudderAt144Hertz) {
    for (const bool snapped : {false, true}) {
        Camera2D camera =
            camera_at({}, {.dead_zone = zone, .look_ahead = {150, 0}, .smoothing = 0.85, .pixel_snap = snapped});
        camera.set_stage({1500, 1000});
        FixedStep clock;
        Vec2 hero;
        std::vector<double> shown;
        for (int frame = 0; frame < 5 * 144; ++frame) {
            for (int ticks = clock.advance(1.0 / 144); ticks > 0; --ticks)
                hero = track(camera, hero, {300, 0}, tick_seconds);
            if (frame > 3 * 144)
                shown.push_back(camera.sprite_position(mix(hero - Vec2{2.5, 0}, hero, clock.alpha()), clock.alpha()).x);
            const double offset = camera.transform(clock.alpha()).offset.x;
            ASSERT_TRUE(!snapped || offset == std::floor(offset));
        }
        EXPECT_LT(std::ranges::max(shown) - std::ranges::min(shown), 0.1);
    }
}

TEST(Camera, ARoomsPanSurvivesSettingTheStageAndZoomOnEveryTick) {
    Camera2D left_alone = camera_at({480, 320}, {});
    left_alone.set_rooms({{0, 0, 960, 640}, {960, 0, 960, 640}});
    Camera2D set_again = left_alone;
    for (int tick = 0; tick < 30; ++tick) {
        set_again.set_stage({960, 640});
        set_again.set_zoom(1);
        for (Camera2D* camera : {&left_alone, &set_again}) camera->follow({950.0 + tick, 320}, {}, tick_seconds);
        ASSERT_EQ(set_again.center(), left_alone.center());
    }
    EXPECT_TRUE(left_alone.center().x > 480 && left_alone.center().x < 1440);
}

TEST(Camera, FrameHoldsEveryTargetDespiteADeadZoneAndAnOldLookAhead) {
    Camera2D camera = camera_at({}, {.dead_zone = {-300, -200, 600, 400}, .look_ahead = {300, 0}, .smoothing = 0.9});
    track(camera, {}, {300, 0}, 2);
    for (int tick = 0; tick < 240; ++tick) {
        const std::array targets{Vec2{600.0 - 4 * tick, 0}, Vec2{700.0 + tick, 2.0 * tick}};
        camera.frame(targets, tick_seconds);
        for (const Vec2 target : targets) ASSERT_TRUE(camera.view().contains(target)) << tick;
    }
}

TEST(Camera, AFastTargetStaysInViewBetweenRooms) {
    Camera2D camera = camera_at({480, 320}, {.hard_margin = 100, .room_time = 1});
    camera.set_rooms({{0, 0, 960, 640}, {0, 640, 960, 4000}});
    for (Vec2 target{480, 320}; target.y < 3000; target.y += 10) {
        camera.follow(target, {0, 1200}, tick_seconds);
        ASSERT_TRUE(camera.view().grown(1e-6).contains(target)) << target;
    }
}

TEST(Camera, FeetOnTheSeamOfTwoRoomsAreInTheUpperOne) {
    Camera2D camera;
    camera.set_rooms({{0, 640, 960, 640}, {0, 0, 960, 640}});
    camera.center_on({480, 640});
    EXPECT_EQ(camera.center().y, 320);
}

TEST(Camera, PixelArtGetsAWholeScaleAndItsOwnGrid) {
    Camera2D camera({.viewport = {320, 180}, .pixel_snap = true, .art_pixel = 1});
    camera.set_stage({1366, 768});
    camera.center_on({100.3, 50.6});
    const Transform to_pixels = camera.transform();
    EXPECT_EQ(to_pixels.scale, 4);
    EXPECT_EQ(std::fmod(to_pixels.offset.x, 4), 0);
    EXPECT_EQ(camera.view().width, 1366.0 / 4);
}

TEST(Camera, FrameHoldsEveryTargetWithPixelArtAndAcrossRooms) {
    SeededRandom random(1);
    for (int round = 0; round < 100; ++round) {
        Camera2D camera({.viewport = {320, 180},
                         .smoothing = random.range(0, 0.95),
                         .pixel_snap = true,
                         .art_pixel = 1.0 * random.integer(0, 2)});
        camera.set_stage(Vec2{320, 180} * (0.25 * random.integer(2, 16)));
        if (random.chance(0.5)) camera.set_rooms({{0, 0, 320, 192}, {320, 0, 320, 192}, {0, 192, 640, 192}});
        std::array targets{Vec2{100, 90}, Vec2{200, 90}};
        std::array goals = targets;
        for (int tick = 0; tick < 600; ++tick) {
            for (std::size_t i = 0; i < targets.size(); ++i) {
                if (tick % 100 == 0) goals[i] = {random.range(1, 639), random.range(1, 383)};
                targets[i] = mix(targets[i], goals[i], 0.05);
            }
            camera.frame(targets, tick_seconds, {.padding = 24, .min_zoom = 0.05});
            for (const Vec2 target : targets) ASSERT_TRUE(camera.view().contains(target)) << round << " " << tick;
            ASSERT_TRUE(std::isfinite(length(camera.world_to_screen({}))));
        }
    }
}

TEST(Camera, AfterFramingItKeepsToOneRoomAndToWholePixelsAgain) {
    Camera2D camera({.viewport = {320, 180}, .room_time = 0, .art_pixel = 1});
    camera.set_rooms({{0, 0, 320, 180}, {320, 0, 320, 180}});
    camera.frame(std::array{Vec2{40, 90}, Vec2{600, 90}}, 1, {.padding = 24});
    EXPECT_EQ(camera.transform().scale, 0.5);
    camera.follow({300, 90}, {}, 1);
    EXPECT_EQ(camera.view(), (Rect{0, 0, 320, 180}));
}

TEST(Camera, TheOffsetMovesTheFollowedPointButTheMarginGuardsTheTarget) {
    Camera2D camera({.smoothing = 0.99, .hard_margin = 140, .offset = {0, -112}});
    camera.center_on({0, 500});
    EXPECT_EQ(camera.center(), (Vec2{0, 388}));
    camera.follow({0, 900}, {}, tick_seconds);
    EXPECT_EQ(camera.view().bottom() - 900, 140);
}

} // namespace
} // namespace ledge::test
