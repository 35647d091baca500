#include "tests/support/test_host.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using Kind = PointerEvent::Kind;

class Playing : public testing::Test {
protected:
    void SetUp() override { player.tap(Key::enter); }

    TestHost host;
    Player player{host};
    App& app = player.app;
};

TEST(FrameRates, AllGiveTheSameRun) {
    std::vector<Character> ends;
    for (const int rate : {30, 60, 144, 240}) {
        TestHost host;
        Player player(host);
        player.tap(Key::enter);
        player.app.key(Key::d, true);
        player.wait(0.5, rate);
        player.app.key(Key::w, true);
        player.wait(0.5, rate);
        ends.push_back(player.hero());
    }
    EXPECT_THAT(ends, testing::Each(ends[0]));
    EXPECT_LT(ends[0].position.y, ground - 90);
}

TEST(FrameRates, ATapWithinOneFrameIsExactlyOneHopInTheRecording) {
    for (const int rate : {30, 240}) {
        TestHost host;
        Player player(host);
        player.tap(Key::enter);
        player.tap(Key::space);
        player.wait(1, rate);
        EXPECT_EQ(std::ranges::count(player.app.session().inputs(), Input{.jump = true}), 1);
    }
}

TEST_F(Playing, AStallIsNotMadeUpForByALeap) {
    app.advance(10);
    EXPECT_EQ(player.run().ticks(), 8U);
}

TEST_F(Playing, LosingTheFocusLetsGoOfEverything) {
    app.key(Key::right, true);
    player.finger(Kind::down, 1, {900, 600});
    player.wait(0.2);
    app.set_focus(false);
    player.tap(Key::escape);
    player.wait(0.2);
    EXPECT_EQ(player.hero().velocity.x, 0);
}

TEST_F(Playing, TwoKeysForOneDirectionDoNotInterruptIt) {
    app.key(Key::right, true);
    player.wait(0.2);
    player.tap(Key::d);
    player.wait(0.2);
    EXPECT_THAT(app.session().inputs(), testing::Each(Input{.right = true}));
}

TEST_F(Playing, OnlyTheGamesOwnKeysAreClaimed) {
    EXPECT_TRUE(app.key(Key::space, true, true));
    EXPECT_FALSE(app.key(Key::tab, true));
    EXPECT_FALSE(app.key(Key::digit_1, true));
}

TEST_F(Playing, FingersWorkTogetherSlideAndEachReleasesItsOwn) {
    const auto input_now = [&] {
        player.wait(0.05);
        return app.session().inputs().back();
    };
    player.finger(Kind::down, 1, {700, 500});
    player.finger(Kind::down, 2, {300, 100});
    EXPECT_TRUE(input_now().right && input_now().jump);
    EXPECT_THAT(player.text(), testing::HasSubstr("JumpLeftRight"));
    player.finger(Kind::move, 1, {100, 500});
    player.finger(Kind::up, 2);
    EXPECT_EQ(input_now(), Input{.left = true});
    player.finger(Kind::down, 3, {912, 266});
    EXPECT_EQ(input_now(), (Input{.left = true, .dash = true}));
    player.finger(Kind::cancel, 1);
    player.finger(Kind::cancel, 3);
    EXPECT_EQ(input_now(), Input{});
}

TEST_F(Playing, TheRightMouseButtonJumpsWhileTheLeftOneRuns) {
    app.pointer({Kind::down, PointerEvent::Tool::mouse, 0, {700, 500}});
    app.pointer({Kind::down, PointerEvent::Tool::right_button, 0, {700, 500}});
    player.wait(0.1);
    EXPECT_EQ(app.session().inputs().back(), (Input{.right = true, .jump = true}));
}

TEST_F(Playing, UpClimbsAtALadderAndJumpsElsewhere) {
    Level level = flat_level();
    level.colliders.push_back({{46, ground - 60, 28, 60}, Surface::ladder});
    app.set_level(level);
    player.wait(0.1);
    app.key(Key::up, true);
    player.wait(1);
    EXPECT_TRUE(std::ranges::none_of(app.session().inputs(), [](Input input) { return input.jump; }));
    EXPECT_NEAR(player.hero().position.y, ground - 60, 1e-6);
    app.key(Key::up, false);
    app.key(Key::up, true);
    player.wait(0.2);
    EXPECT_EQ(player.hero().mode, Mode::jump);
}

TEST_F(Playing, TwoFingersDropThroughAPlank) {
    Level level = flat_level();
    level.colliders.push_back({{0, 500, 200, 8}, Surface::one_way});
    level.start.y = 500;
    app.set_level(level);
    player.finger(Kind::down, 1, {48, 266});
    player.finger(Kind::down, 2, {500, 100});
    player.wait(1);
    EXPECT_NEAR(player.hero().position.y, ground, 1e-6);
}

TEST_F(Playing, ARestingStickMovesNothingAndATiltedOneRunsAndRumbles) {
    app.pad({0, 3900, -3900});
    app.key(Key::right, true);
    player.wait(0.1);
    EXPECT_EQ(app.session().inputs().back(), Input{.right = true});
    app.key(Key::right, false);
    app.pad({bit_of(PadButton::x), -32768, 0});
    player.wait(0.05);
    EXPECT_EQ(app.session().inputs().back(), (Input{.left = true, .dash = true}));
    EXPECT_EQ(host.rumbles, 1);
}

TEST_F(Playing, AKeyCanBeReboundAndNoControlIsLeftWithoutOne) {
    player.tap(Key::escape);
    for (const char* label : {"Settings", "Keyboard", "Dash"}) player.choose(label);
    player.tap(Key::space);
    for (int i = 0; i < 3; ++i) player.tap(Key::escape);
    app.key(Key::space, true);
    app.key(Key::left_shift, true);
    player.wait(0.05);
    EXPECT_EQ(app.session().inputs().back(), (Input{.jump = true, .dash = true}));
    EXPECT_THAT(host.files["settings"], testing::HasSubstr("key jump ShiftLeft\nkey dash Space\n"));
}

TEST_F(Playing, ASlantedStickMovesThroughAMenuWithoutChangingValues) {
    player.tap(Key::escape);
    player.choose("Settings");
    for (int push = 0; push < 3; ++push) {
        const std::size_t focus = app.menu().focus();
        app.pad({0, -18000, 27000});
        app.pad({});
        EXPECT_NE(app.menu().focus(), focus);
    }
    EXPECT_EQ(app.services().settings, Settings{});
}

TEST(Bindings, AControlWithoutAButtonCannotTakeAnothersOnlyOne) {
    Bindings bindings{{{{1}, {}}}};
    const Bindings before = bindings;
    EXPECT_EQ(bindings.bind(Control::right, 1), Control::left);
    EXPECT_EQ(bindings, before);
}

TEST(KeyNames, AreTheWebsAndRoundTrip) {
    for (const auto& [name, key] : {std::pair{"KeyA", Key::a},
                                    {"ArrowUp", Key::up},
                                    {"Digit0", Key::digit_0},
                                    {"ShiftRight", Key::right_shift},
                                    {"NumpadEnter", Key::keypad_enter},
                                    {"Period", Key::period},
                                    {"Numpad1", Key::keypad_1},
                                    {"F5", Key::none}})
        EXPECT_EQ(static_cast<Key>(code_named(Source::keys, name)), key) << name;
}

TEST_F(Playing, BindingJumpToRLeavesRestartWithoutAKeyAndSaysSo) {
    player.tap(Key::escape);
    for (const char* label : {"Settings", "Keyboard", "Jump"}) player.choose(label);
    player.tap(Key::r);
    EXPECT_EQ(host.announced, "Restart is no longer bound.");
    EXPECT_FALSE(app.services().settings.keys.control_of(static_cast<std::uint8_t>(Key::space)));
    EXPECT_EQ(*parse_settings(host.files["settings"]), app.services().settings);
    player.choose("Dash");
    player.choose("Defaults");
    EXPECT_THAT(player.text(), testing::Not(testing::HasSubstr("Pressakey")));
}

TEST_F(Playing, AFingerThatJustMissesTheCornerButtonsDoesNotJump) {
    for (const Vec2 size : {Vec2{390, 260}, Vec2{844, 390}, Vec2{390, 844}})
        for (const int index : {0, 1}) {
            const Rect near = corner_button(size, index).grown(7);
            for (const Vec2 corner : {near.position(), near.position() + near.size(), Vec2{near.left, near.bottom()}})
                EXPECT_NE(TouchLayout{size}.zone_at(corner), TouchZone::jump);
        }
}

TEST(KeyNames, FollowTheLayoutTheLanguageAndThePadsMake) {
    ButtonNames names;
    const auto key = [&](const char* code, Language language = Language::english) {
        return std::string(names.of(Source::keys, code_named(Source::keys, code), language));
    };
    EXPECT_EQ(key("Semicolon"), ";");
    names.learn(static_cast<Key>(code_named(Source::keys, "Semicolon")), "ö");
    names.learn(Key::z, "y");
    for (const char* unusable : {"ф", "Dead", ""}) names.learn(Key::a, unusable);
    EXPECT_EQ(key("Semicolon") + key("KeyZ") + key("KeyA"), "ÖYA");
    EXPECT_EQ(key("ControlLeft", Language::german) + "," + key("PageUp", Language::german), "Strg,Bild auf");
    for (std::uint8_t code = 1; code != 0; ++code)
        EXPECT_EQ(names.of(Source::keys, code, Language::german).view().empty(),
                  code_name(Source::keys, code).view().empty())
            << +code;
    names.set_pad(PadMake::nintendo);
    EXPECT_EQ(names.of(Source::pad, static_cast<std::uint8_t>(PadButton::a), Language::english).view(), "B");
    EXPECT_EQ(names.of(Source::pad, static_cast<std::uint8_t>(PadButton::rt), Language::english).view(), "ZR");
}

} // namespace
} // namespace ledge::test
