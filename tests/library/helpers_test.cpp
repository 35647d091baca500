#include "tests/support/printers.hpp"

#include <ledge/ledge.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(SeededRandom, IsMulberry32) {
    SeededRandom random(4711);
    for (const std::uint32_t expected : {1559156938U, 3114983318U, 267822112U}) EXPECT_EQ(random.next_u32(), expected);
}

TEST(SeededRandom, AForkCostsOneDrawHoweverMuchItIsUsed) {
    SeededRandom random(4711);
    SeededRandom child = random.fork();
    EXPECT_EQ(child.next_u32(), SeededRandom(1559156938).next_u32());
    EXPECT_EQ(random.next_u32(), 3114983318U);
}

TEST(SeededRandom, IntegersCoverBothEndsAndNothingElse) {
    SeededRandom random(1);
    std::array<int, 5> seen{};
    for (int i = 0; i < 300; ++i) ++seen.at(static_cast<std::size_t>(random.integer(1, 3)));
    EXPECT_TRUE(seen[0] == 0 && seen[1] > 70 && seen[2] > 70 && seen[3] > 70 && seen[4] == 0);
}

TEST(Timer, RunsOutOnceAndOnTime) {
    Timer timer(0.1);
    for (int tick = 1; tick <= 20; ++tick) EXPECT_EQ(timer.advance(tick_seconds), tick == 12);
    EXPECT_EQ(timer.progress(), 1);
}

TEST(Integrate, IsExactHoweverTimeIsSliced) {
    Vec2 position;
    Vec2 velocity{10, -800};
    for (int i = 0; i < 4; ++i) integrate(position, velocity, {0, 2400}, 0.25);
    EXPECT_EQ(position, (Vec2{10, 400}));
    EXPECT_EQ(velocity, (Vec2{10, 1600}));
}

TEST(FixedStep, GivesTheSameTicksAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 240}) {
        FixedStep clock;
        int ticks = 0;
        for (int frame = 0; frame < 100 * rate; ++frame) {
            ticks += clock.advance(1.0 / rate);
            ASSERT_TRUE(clock.alpha() >= 0 && clock.alpha() < 1);
        }
        EXPECT_EQ(ticks, 12'000) << rate;
    }
}

TEST(FixedStep, DropsWhatAStallWouldOwe) {
    FixedStep clock;
    EXPECT_EQ(clock.advance(10), 8);
    EXPECT_EQ(clock.advance(1.0 / 60), 2);
    EXPECT_EQ(clock.advance(std::nan("")), 0);
    EXPECT_EQ(clock.advance(-1), 0);
    int ticks = 2;
    for (int frame = 0; frame < 100; ++frame) ticks = clock.advance(ticks * 0.012);
    EXPECT_LE(ticks, 8);
}

TEST(Button, ATapBetweenTwoTicksLastsOneTick) {
    Button button;
    button.set(true);
    button.set(false);
    EXPECT_TRUE(button.sample() && button.pressed());
    EXPECT_FALSE(button.sample());
}

TEST(Button, AReleaseAndPressBetweenTwoTicksIsANewPress) {
    Button button;
    EXPECT_TRUE(button.set(true));
    EXPECT_FALSE(button.set(true));
    button.sample();
    button.set(false);
    button.set(true);
    EXPECT_FALSE(button.sample());
    EXPECT_TRUE(button.sample() && button.pressed());
    EXPECT_TRUE(button.sample() && !button.pressed());
}

TEST(Keyboard, ClearingLetsGoOfEverything) {
    Keyboard keyboard;
    keyboard[Key::d].set(true);
    keyboard.clear();
    EXPECT_FALSE(keyboard[Key::d].sample());
}

TEST(Pointers, EachFingerIsItsOwn) {
    Pointers pointers;
    EXPECT_TRUE(pointers.press(7, {1, 1}) && pointers.press(9, {2, 2}) && !pointers.press(9, {}));
    pointers.move(9, {5, 5});
    pointers.move(3, {5, 5});
    pointers.release(7);
    ASSERT_EQ(pointers.held().size(), 1U);
    EXPECT_EQ(pointers.held()[0].position - pointers.held()[0].origin, (Vec2{3, 3}));
}

TEST(StickAxis, IgnoresNoiseAndReachesExactlyOne) {
    EXPECT_EQ(stick_axis(3932), 0);
    EXPECT_EQ(stick_axis(-3932), 0);
    EXPECT_EQ(stick_axis(-32768), -1);
    EXPECT_EQ(stick_axis(32767), 1);
}

TEST(Letterbox, ShowsMoreInsteadOfBars) {
    const Letterbox tall{{960, 640}, {480, 640}};
    EXPECT_EQ(tall.visible(), (Rect{0, -320, 960, 1280}));
    EXPECT_EQ(tall.transform().apply(Vec2{480, 320}), (Vec2{240, 320}));
    EXPECT_TRUE(std::isfinite(Letterbox{{960, 640}, {0, 0}}.visible().width));
}

} // namespace
} // namespace ledge::test
