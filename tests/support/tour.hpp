// A walk through every screen of the game.
#pragma once

#include "tests/support/test_host.hpp"

#include <functional>

namespace ledge::test {

/// Calls `look` on every screen, in one language and at one size.
inline void tour(Vec2 size, Language language, const std::function<void(Player&)>& look) {
    TestHost host;
    Launch launch = seeded_flat_level(UINT32_MAX);
    launch.preferences.language = language;
    Player player(host, launch);
    player.app.resize(size, 1);
    const auto open = [&](const Phrase& label) {
        player.choose(label.in(language));
        look(player);
    };
    look(player);
    if (size.y < 420 && size.x < 700) open(Words::more);
    open(Words::enter_seed);
    player.tap(Key::escape);
    player.tap(Key::escape);
    player.tap(Key::enter);
    player.finger(PointerEvent::Kind::down, 1, size * 0.8);
    player.wait(0.5);
    look(player);
    player.finger(PointerEvent::Kind::up, 1);
    player.tap(Key::r);
    player.tap(Key::escape);
    look(player);
    open(Words::quit);
    player.tap(Key::escape);
    open(Words::settings);
    for (const Phrase* page : {&Words::sound, &Words::picture, &Words::keyboard, &Words::gamepad, &Words::assists}) {
        open(*page);
        player.tap(Key::escape);
    }
    player.tap(Key::escape);
    player.finish();
    look(player);

    Player lab(host, {.purpose = Launch::Purpose::lab, .level = flat_level(), .preferences = {language}});
    lab.app.resize(size, 1);
    lab.tap(Key::escape);
    for (int page = 0; page < 10; ++page) {
        lab.tap(Key::right);
        look(lab);
    }
    for (int page = 0; page < 3; ++page) lab.tap(Key::right);
    lab.choose("jump_height", 0.2);
    look(lab);
}

} // namespace ledge::test
