#include "tests/view/stage.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr Rect doorway{800, 416, 32, 96};

Level level_with_door(std::vector<Thing> openers) {
    openers.push_back(make_thing("door", doorway, "blue"));
    return {.bounds = {0, 0, 1600, 640},
            .start = {64, 512},
            .goals = {{1560, 0, 16, 512}},
            .colliders = {{{0, 512, 1600, 128}}},
            .things = std::move(openers)};
}

Thing key_at(double x) { return make_thing("key", {x, 484, 24, 24}, "blue"); }

Thing switch_for(double seconds) {
    Thing button = make_thing("switch", {600, 496, 32, 16}, "blue");
    button.number = seconds;
    return button;
}

/// Whether the gate's dark frame is painted at that height.
bool looks_shut(Stage& stage, double y = 500) {
    const Vec2 pixel = stage.scene.transform().apply(Vec2{doorway.center().x, y});
    const DrawList& list = stage.paint();
    return std::ranges::any_of(list.figures, [&](const Figure& figure) {
        return figure.top == ink && covers(list, figure, pixel) && covers(list, figure, pixel + Vec2{15.5, 0}) &&
               covers(list, figure, pixel - Vec2{15.5, 0}) &&
               covers(list, figure, stage.scene.transform().apply(Vec2{816, 420}));
    });
}

/// Returns how often a lock was heard on the way.
int run_to(Stage& stage, double x) {
    int sounds = 0;
    for (int tick = 0; tick < 1000 && stage.run.hero.position.x < x; ++tick) {
        stage.tick({.right = true});
        sounds += stage.scene.things().sound().empty() ? 0 : 1;
    }
    return sounds;
}

TEST(Door, WaitsForTheHeroAndOpensWithOneSoundBeforeTheyArrive) {
    for (const bool reduced_motion : {false, true}) {
        Stage stage(level_with_door({key_at(100)}));
        stage.scene.set_options({.reduced_motion = reduced_motion});
        EXPECT_EQ(run_to(stage, 540), 0);
        EXPECT_FALSE(is_there(stage.course.things().back(), stage.run));
        EXPECT_TRUE(looks_shut(stage));
        EXPECT_EQ(run_to(stage, 760), 1);
        EXPECT_FALSE(looks_shut(stage, 440));
        EXPECT_EQ(run_to(stage, 1100), 0);
        EXPECT_FALSE(looks_shut(stage, 440));
    }
}

TEST(Door, IsOpenRoundAHeroWhoFoundTheKeyOnItsThreshold) {
    Stage stage(level_with_door({key_at(780)}));
    run_to(stage, 790);
    EXPECT_FALSE(looks_shut(stage, 440));
}

TEST(Door, AfterACutItWaitsOnlyIfItIsStillAhead) {
    Stage stage(level_with_door({key_at(100)}));
    run_to(stage, 200);
    for (const double x : {700, 816, 1150}) {
        stage.cut_to({x, 512});
        EXPECT_FALSE(looks_shut(stage, 440)) << x;
        EXPECT_EQ(run_to(stage, x + 150), 0);
    }
    stage.cut_to({450, 512});
    EXPECT_TRUE(looks_shut(stage));
    EXPECT_EQ(run_to(stage, 760), 1);
}

TEST(Door, AfterACutInASprintItWaitsInTheHerosRoomWhicheverWayThatLeads) {
    Level level = level_with_door({key_at(100)});
    level.seed = Seed{1, Difficulty::normal, Variant::sprint};
    level.rooms = {{0, 0, 800, 640}, {800, 0, 800, 640}};
    Stage stage(level);
    run_to(stage, 200);
    stage.cut_to({1150, 512});
    EXPECT_TRUE(looks_shut(stage));
    stage.cut_to({450, 512});
    EXPECT_FALSE(looks_shut(stage, 440));
}

TEST(Door, ASwitchOpensItAtOnceAndItStaysOpenRoundALateHero) {
    Stage stage(level_with_door({switch_for(1)}));
    EXPECT_EQ(run_to(stage, 700), 0);
    EXPECT_FALSE(looks_shut(stage, 440));
    run_to(stage, 800);
    for (int tick = 0; tick < 240; ++tick) stage.tick({});
    ASSERT_FALSE(is_there(stage.course.things().back(), stage.run));
    EXPECT_FALSE(looks_shut(stage, 440));
    run_to(stage, 900);
    EXPECT_TRUE(looks_shut(stage));
}

TEST(Door, OneThatASwitchHoldsOpenDoesNotShutWhenItsKeyIsTaken) {
    Stage stage(level_with_door({switch_for(9), key_at(700)}));
    EXPECT_EQ(run_to(stage, 720), 0);
    EXPECT_FALSE(looks_shut(stage, 440));
}

} // namespace
} // namespace ledge::test
