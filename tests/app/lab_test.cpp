#include "game/app/lab/trail.hpp"
#include "game/app/lab/words.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/test_host.hpp"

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

class InTheLab : public testing::Test {
protected:
    void turn_to(const char* page) {
        for (int turns = 0; turns < 20 && player.item(page) == nullptr; ++turns)
            player.choose(std::string(player.app.menu().items()[0].value), 0.9);
    }
    /// Along the track, through each of these shares of the item's width.
    void drag(const char* key, std::initializer_list<double> shares) {
        const Vec2 start = player.place_of(key, {0.5, 0.8});
        player.finger(PointerEvent::Kind::down, 1, start);
        for (const double share : shares)
            player.finger(PointerEvent::Kind::move, 1, player.place_of(key, {share, 0.8}));
        player.finger(PointerEvent::Kind::up, 1);
    }
    void enter(const char* key, const char* value) {
        player.choose(key, 0.2);
        player.type(value);
        player.tap(Key::enter);
    }
    const Tuning& tuning() const { return player.app.session().course().tuning(); }
    Tuning after_reload(Launch launch = {}) {
        launch.purpose = Launch::Purpose::lab;
        return Player(host, launch).app.session().course().tuning();
    }

    TestHost host;
    Player player{host, {.purpose = Launch::Purpose::lab}};
};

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

TEST_F(InTheLab, EveryChangeOutlivesTheLabAndCanBeUndoneAfterwards) {
    turn_to("Running");
    drag("top_speed", {0.6, 0.7, 0.99});
    turn_to("Bench");
    player.choose("Preset", 0.9);
    EXPECT_EQ(after_reload({.level = flat_level()}), preset(1).movement);

    Player later(host, {.purpose = Launch::Purpose::lab, .feel = preset(2), .feel_is_chosen = true});
    const auto after = [&](Key key) {
        later.tap(key);
        return later.app.session().course().tuning();
    };
    EXPECT_EQ(after(Key::z), preset(1).movement);
    EXPECT_EQ(after(Key::z), Tuning{.top_speed = 900});
    EXPECT_EQ(after(Key::z), Tuning{});
    EXPECT_EQ(after(Key::y), Tuning{.top_speed = 900});
}

TEST_F(InTheLab, TwoLabsKeepEachOthersTuning) {
    Player other(host, {.purpose = Launch::Purpose::lab});
    other.app.set_feel(preset(3));
    player.app.set_feel(preset(1));
    player.tap(Key::z);
    EXPECT_EQ(tuning(), preset(3).movement);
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

} // namespace
} // namespace ledge::test
