#include "game/app/lab/trail.hpp"
#include "game/app/lab/words.hpp"
#include "tests/support/lab_fixture.hpp"
#include "tests/support/rig.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using Doing = Trail::Doing;

TEST(LabTrail, IsColouredByWhatHappensGrowsOnlyInMotionAndIsBounded) {
    Rig rig;
    Trail trail;
    const auto after = [&](Input input, int ticks) {
        for (; ticks > 0; --ticks) {
            const Character before = rig.me;
            const Events events = rig.tick(input);
            trail.record(before, rig.me, events, rig.tuning);
        }
        return trail[0];
    };
    after({}, 50);
    EXPECT_EQ(trail.size(), 0U);
    EXPECT_EQ(after(run_right, 3).doing, Doing::accelerating);
    EXPECT_EQ(after(run_right, 20).doing, Doing::top_speed);
    EXPECT_EQ(after({}, 2).doing, Doing::braking);
    EXPECT_EQ(after(jump, 10).doing, Doing::held_rise);
    EXPECT_EQ(after({.dash = true}, 18).doing, Doing::dash);
    EXPECT_EQ(after({}, 22).doing, Doing::fall);
    rig.until_grounded(jump);
    EXPECT_EQ(after(jump, 1).rescue, Trail::Rescue::buffer);
    after(run_right, 5000);
    EXPECT_EQ(trail.size(), Trail::capacity);
}

TEST_F(InTheLab, ASliderChangesTheJumpAndTheFiguresAtOnce) {
    EXPECT_THAT(player.text(), HasSubstr("height108widestgap277"));
    turn_to("Jumping");
    drag("jump_height", {0.02});
    EXPECT_EQ(tuning().jump_height, 16);
    EXPECT_EQ(tuning().hop_height, 16);
    EXPECT_THAT(player.text(), HasSubstr("height16widestgap"));
}

TEST_F(InTheLab, APresetIsSavedAsTomlAndCopiedAsCpp) {
    player.choose("Preset", 0.9);
    player.choose("Save TOML");
    player.choose("Copy C++");
    EXPECT_EQ(host.exported, tuning_toml(preset(1)));
    EXPECT_THAT(host.clipboard, HasSubstr("    .jump_height = 136,\n"));
}

TEST_F(InTheLab, AGamesOwnUnitsAreShownTypedCopiedAndKept) {
    enter("Tile size in your game", "16");
    turn_to("Jumping");
    EXPECT_EQ(player.item("jump_height")->value.view(), "54");
    EXPECT_EQ(player.item("time_to_apex")->value.view(), "0.38");
    enter("jump_height", "60");
    EXPECT_EQ(tuning().jump_height, 120);
    enter("jump_height", "201");
    EXPECT_EQ(tuning().jump_height, 120);
    player.tap(Key::escape);

    turn_to("Bench");
    player.choose("Copy TypeScript");
    EXPECT_THAT(host.clipboard, HasSubstr("const tuning = {\n  width: 12,\n"));
    EXPECT_THAT(host.clipboard, HasSubstr("  jump_height: 60,\n"));
    EXPECT_THAT(host.clipboard, HasSubstr("  unit: 0.5,\n};\n"));
    EXPECT_THAT(host.clipboard, HasSubstr("  offset: {x: 0, y: -56},\n};\n"));
    player.choose("Copy C++");
    EXPECT_THAT(host.clipboard, HasSubstr("    .unit = 0.5,\n};\n"));
    player.choose("Save TOML");
    EXPECT_EQ(parse_tuning(host.exported, "saved").in_own_units().movement.jump_height, 60);

    player.choose("Defaults");
    Player later(host, {.purpose = Launch::Purpose::lab});
    EXPECT_EQ(later.item("Tile size in your game")->value.view(), "16");
}

TEST_F(InTheLab, TimeCanBeSlowedPausedAndStepped) {
    player.tap(Key::comma);
    player.wait(1);
    EXPECT_EQ(player.run().ticks(), 60U);
    player.tap(Key::p);
    player.wait(1);
    player.tap(Key::period);
    player.wait(1);
    EXPECT_EQ(player.run().ticks(), 61U);
}

TEST_F(InTheLab, EscapeHandsTheKeysToThePanelAndBack) {
    const double start = player.hero().position.x;
    player.tap(Key::escape);
    player.tap(Key::right);
    player.wait(0.2);
    EXPECT_EQ(player.hero().position.x, start);
    player.tap(Key::escape);
    player.tap(Key::right);
    player.wait(0.2);
    EXPECT_GT(player.hero().position.x, start);
}

TEST_F(InTheLab, AValueThatAnotherLoweredComesBackWithIt) {
    turn_to("Jumping");
    drag("jump_height", {0.02});
    drag("jump_height", {0.3});
    turn_to("Dash");
    drag("dash_speed", {0.02, 0.7});
    EXPECT_EQ(tuning().hop_height, 24);
    EXPECT_EQ(tuning().dash_exit_speed, 480);
}

TEST_F(InTheLab, ASlidersNameAsksForItsValueAndItsButtonResetsIt) {
    turn_to("Jumping");
    enter("jump_height", "");
    EXPECT_EQ(tuning(), Tuning{});
    enter("time_to_apex", "0.415");
    EXPECT_EQ(tuning().time_to_apex, 0.415);
    enter("hop_height", "109");
    EXPECT_THAT(player.text(), HasSubstr("!From2to108;default24"));
    player.tap(Key::escape);
    player.choose("time_to_apex", 0.95);
    EXPECT_EQ(tuning(), Tuning{});
}

TEST_F(InTheLab, TheStationFollowsTheHero) {
    player.tap(static_cast<Key>(static_cast<int>(Key::digit_1) + 2));
    EXPECT_NE(player.item("3  Slopes"), nullptr);
    player.app.key(Key::left, true);
    player.wait(0.3);
    EXPECT_NE(player.item("2  Gaps and corners"), nullptr);
}

TEST_F(InTheLab, AValueThatASwitchDisablesSaysSo) {
    turn_to("Camera");
    player.place_of("look_ahead.y");
    EXPECT_THAT(player.text(), HasSubstr("Noeffect:platform_snap=true"));
}

TEST_F(InTheLab, NothingLiesOverTheHeroAtAnySizeAndAKeyClosesThePanel) {
    for (const Vec2 size : {Vec2{390, 560}, Vec2{390, 844}, Vec2{844, 390}, Vec2{960, 640}})
        for (std::size_t station = 0; station < 8; ++station) {
            player.app.resize(size, 1);
            player.tap(static_cast<Key>(static_cast<std::size_t>(Key::digit_1) + station));
            player.app.draw();
            const Rect hero = player.app.session().scene().hero_on_stage(tuning(), 1);
            ASSERT_EQ(player.app.menu().frame().style, MenuFrame::Style::panel);
            EXPECT_FALSE(aabb_overlaps(hero, player.app.menu().body()));
            for (const MenuItem& item : player.app.menu().items()) EXPECT_FALSE(aabb_overlaps(hero, item.rect));
        }
    player.tap(Key::h);
    EXPECT_EQ(player.item("Bench"), nullptr);
}

TEST(LabWords, EveryValueIsExplainedInGermanToo) {
    for (const Field& field : fields()) EXPECT_NE(help_for(field, Language::german), field.help) << field.key;
}

TEST_F(InTheLab, ASingleStepReadsUpAsRunningPlayDoes) {
    const Level level = with(flat_level(), Collider{{44, 300, 32, 300}, Surface::ladder});
    for (const bool at_a_ladder : {true, false}) {
        const Launch launch{.purpose = Launch::Purpose::lab, .level = at_a_ladder ? level : flat_level()};
        TestHost other_host;
        Player running(other_host, launch);
        Player stepped(other_host, launch);
        stepped.tap(Key::p);
        for (Player* lab : {&running, &stepped}) {
            lab->app.set_feel({{.dash_directions = at_a_ladder ? 2 : 8}});
            lab->app.key(Key::up, true);
        }
        for (int tick = 0; tick < 20; ++tick) {
            running.app.advance(tick_seconds);
            stepped.tap(Key::period);
        }
        EXPECT_EQ(stepped.hero(), running.hero());
        EXPECT_EQ(stepped.hero().mode, at_a_ladder ? Mode::ladder : Mode::ground);
    }
}

TEST_F(InTheLab, APickupLastsOnlyAtItsOwnStation) {
    const auto has_air_jump = [&] { return player.app.session().course().tuning(player.run().changes).air_jumps > 0; };
    const auto& things = player.app.session().course().things();
    const Rect pickup = std::ranges::find(things, find_kind("ability"), &Thing::kind)->box;
    const auto station = static_cast<int>(pickup.left / station_width);
    for (const bool walks_away : {true, false}) {
        player.tap(Key::digit_1);
        for (int turns = 0; turns < station; ++turns)
            player.choose(std::string(player.app.menu().items()[2].value), 0.9);
        for (int tick = 0; tick < 600 && !has_air_jump(); ++tick) {
            player.hold({.right = true, .jump = tick % 60 < 20});
            player.app.advance(tick_seconds);
        }
        ASSERT_TRUE(has_air_jump());
        player.hold({.left = walks_away});
        if (walks_away) player.wait(4);
        else player.tap(Key::digit_1);
        EXPECT_FALSE(has_air_jump()) << walks_away;
        player.hold({});
    }
}

TEST_F(InTheLab, ACameraMadeFromItsValuesShowsWhatTheLabShows) {
    player.choose("Copy C++");
    EXPECT_THAT(host.clipboard, HasSubstr("    .offset = {.x = 0, .y = -112},\n};\n"));
    player.tap(Key::h);
    player.app.draw();
    Camera2D copy = player.app.session().scene().camera();
    copy.center_on(player.hero().position);
    for (int tick = 0; tick < 200; ++tick) {
        player.hold({.right = true, .jump = tick % 70 < 50});
        player.app.advance(tick_seconds);
        copy.follow(player.hero().position, player.hero().velocity, tick_seconds, player.hero().grounded());
        ASSERT_EQ(copy.center(), player.app.session().scene().camera().center()) << tick;
    }
}

TEST_F(InTheLab, TypingAValueKeepsThePageAndTheFocusAndEveryPageHasItsTitle) {
    turn_to("Camera");
    enter("room_time", "0.3");
    EXPECT_EQ(camera().room_time, 0.3);
    EXPECT_EQ(player.focused(), "room_time");
    EXPECT_TRUE(player.app.menu().is_shown(*player.item("room_time")));
    EXPECT_FALSE(player.app.menu().is_shown(*player.item("Camera")));
    EXPECT_THAT(player.text(), testing::ContainsRegex("Camera[23]/3"));
}

TEST_F(InTheLab, AnotherHeroOrPresetLeavesTheTunedCamera) {
    turn_to("Camera");
    enter("smoothing", "0.5");
    player.app.set_movement(plain);
    EXPECT_TRUE(tuning() == plain && camera().smoothing == 0.5);
    turn_to("Bench");
    player.choose("Preset", 0.9);
    EXPECT_EQ(camera().smoothing, 0.5);
    const Player with_hero(host, {.purpose = Launch::Purpose::lab, .feel = {plain}, .feel_is_chosen = true});
    EXPECT_EQ(with_hero.app.session().scene().camera().config().smoothing, 0.5);
}

} // namespace
} // namespace ledge::test
