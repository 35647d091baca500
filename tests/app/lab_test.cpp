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
    TestHost host;
    Player player{host, {.purpose = Launch::Purpose::lab}};
};

TEST_F(InTheLab, ASliderChangesTheJumpAndTheFiguresAtOnce) {
    EXPECT_THAT(player.text(), HasSubstr("height108widestgap277"));
    for (const char* page : {"Bench", "Overlays", "Running"}) player.choose(page, 0.9);
    player.choose("jump_height", 0.02);
    const Tuning& tuning = player.app.session().course().tuning();
    EXPECT_EQ(tuning.jump_height, 16);
    EXPECT_EQ(tuning.hop_height, 16);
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

} // namespace
} // namespace ledge::test
