#include "hosts/desktop/events.hpp"
#include "hosts/desktop/gamepads.hpp"
#include "hosts/desktop/speaker.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_host.hpp"

#include <ledge/maps/file.hpp>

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

TEST(Speaker, FindsADeviceThatComesLater) {
    const Scratch scratch;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", (scratch / "later/sound").c_str(), 1);
    Speaker speaker;
    const auto is_heard = [&] {
        Synth synth;
        synth.set_volumes(1, 1);
        synth.play(Sound::goal);
        speaker.feed(synth, 0.01);
        return !synth.is_silent();
    };
    EXPECT_FALSE(is_heard());
    std::filesystem::create_directory(scratch / "later");
    SDL_Event event{};
    event.type = SDL_AUDIODEVICEADDED;
    speaker.handle(event);
    EXPECT_TRUE(is_heard());
}

TEST(Fingers, OfADeviceThatIsNoTouchScreenAreNotTouches) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Subsystem video(SDL_INIT_VIDEO);
    TestHost host;
    Player player(host);
    SDL_Event event{};
    event.tfinger.x = event.tfinger.y = 0.3F;
    for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
        event.type = type;
        pass_on(event, {screen_size}, player.app);
    }
    EXPECT_EQ(player.app.phase(), Phase::start);
}

TEST(VirtualGamepad, IsNamedByItsMake) {
    EXPECT_EQ(make_of(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO), PadMake::nintendo);
    TestHost host;
    Player player(host);
    player.app.pad({bit_of(PadButton::down), 0, 0, PadMake::nintendo});
    EXPECT_NE(player.text().find("BJumpYDash+Pause"), std::string::npos);
}

} // namespace
} // namespace ledge::test
