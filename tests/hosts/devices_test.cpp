#include "formats/file.hpp"
#include "hosts/desktop/gamepads.hpp"
#include "hosts/desktop/speaker.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_host.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(VirtualGamepad, PlaysGoesNeutralWhenUnpluggedAndWorksAfterEachReplug) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Gamepads pads;
    TestHost host;
    Player player(host);
    const auto pump = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            if (pads.handle(event)) player.app.pad(pads.state());
        player.wait(0.05);
    };
    for (int plug = 0; plug < 10; ++plug) {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        ASSERT_GE(index, 0) << SDL_GetError();
        SDL_Joystick* stick = SDL_JoystickOpen(index);
        pump();
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 3900);
        pump();
        ASSERT_EQ(player.app.phase(), Phase::playing);
        EXPECT_EQ(player.app.session().inputs().back(), Input{.jump = plug > 0});
        if (plug % 2 == 0) SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 32767);
        else SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
        pump();
        EXPECT_TRUE(player.app.session().inputs().back().right);
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        pump();
        EXPECT_EQ(player.app.session().inputs().back(), Input{});
    }
}

TEST(Speaker, DeliversTheSynthesisersSamplesUnchanged) {
    const Scratch scratch;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", (scratch / "sound").c_str(), 1);
    Synth synth;
    synth.set_volumes(1, 1);
    synth.play(Sound::jump);
    std::vector<float> expected(2000);
    Synth(synth).render(expected, 48'000);
    const std::string_view bytes(reinterpret_cast<const char*>(expected.data()), expected.size() * sizeof(float));

    Speaker speaker;
    speaker.feed(synth, 0.1);
    const auto has_arrived = [&] { return read_file(scratch / "sound").find(bytes) != std::string::npos; };
    for (int waits = 0; waits < 500 && !has_arrived(); ++waits) SDL_Delay(20);
    EXPECT_TRUE(has_arrived());
}

TEST(Speaker, WithNoDeviceNothingPilesUp) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    Synth synth;
    synth.set_volumes(1, 1);
    synth.play(Sound::jump);
    Speaker().feed(synth, 0.01);
    EXPECT_TRUE(synth.is_silent());
}

} // namespace
} // namespace ledge::test
