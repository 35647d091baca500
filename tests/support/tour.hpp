// A walk through every screen of the game.
#pragma once

#include "tests/support/test_host.hpp"

#include <functional>

namespace ledge::test {

using Onlooker = std::function<void(Player&)>;

/// A short level whose name, badges and result are as wide as an adventure's.
inline Launch crowded_launch(Language language) {
    Level level = with(flat_level(), thing_at("key", {150, ground}, "red"), thing_at("key", {180, ground}, "blue"),
                       thing_at("ability", {210, ground}, "air_jump"), thing_at("secret", {600, ground}));
    level.seed = {UINT32_MAX, Difficulty::normal, Variant::adventure};
    level.coins.assign(320, {900, ground - 20});
    return {.level = level, .intro = false, .preferences = {language}};
}

inline void tour_game(Vec2 size, Language language, const Onlooker& look) {
    TestHost host;
    Player player(host, crowded_launch(language));
    player.app.resize(size, 1);
    const auto open = [&](const Phrase& label) {
        player.choose(label.in(language));
        look(player);
    };
    const auto go_back = [&] { player.choose(Words::back.in(language)); };
    const auto among_the_choices = [&](const Phrase& label, const std::function<void()>& use) {
        const bool is_cramped = player.item(Words::more.in(language)) != nullptr;
        if (is_cramped) open(Words::more);
        open(label);
        use();
        go_back();
        if (is_cramped) go_back();
    };
    look(player);
    among_the_choices(Words::enter_seed, [&] {
        player.type("4711-hard-adventure");
        look(player);
    });

    player.choose(Words::play.in(language));
    player.finger(PointerEvent::Kind::down, 1, size * 0.8);
    player.wait(0.7);
    look(player);
    player.finger(PointerEvent::Kind::up, 1);
    player.wait(12, 15);
    player.tap(Key::r);
    look(player);
    player.wait(11, 15);
    player.tap(Key::escape);
    open(Words::start_screen);
    among_the_choices(Words::unfinished_runs, [] {});
    open(Words::continue_run);

    open(Words::settings);
    for (const Phrase* page : {&Words::sound, &Words::picture, &Words::keyboard, &Words::gamepad, &Words::assists}) {
        open(*page);
        go_back();
    }
    go_back();
    host.writable = false;
    player.tap(Key::escape);
    player.wait(10, 15);
    player.tap(Key::escape);
    open(Words::quit);
    go_back();
    host.writable = true;
    player.tap(Key::escape);
    player.finish();
    look(player);
}

inline void tour_lab(Vec2 size, Language language, const Onlooker& look) {
    TestHost host;
    Player lab(host, {.purpose = Launch::Purpose::lab, .level = flat_level(), .preferences = {language}});
    lab.app.resize(size, 1);
    lab.tap(Key::escape);
    for (int page = 0; page < 10; ++page) {
        lab.tap(Key::right);
        look(lab);
    }
    for (int page = 0; page < 3; ++page) lab.tap(Key::right);
    lab.choose("air_jump_height", 0.2);
    look(lab);
    lab.tap(Key::escape);
    lab.tap(Key::escape);
    look(lab);
}

/// Calls `look` on every screen, in one language and at one size.
inline void tour(Vec2 size, Language language, const Onlooker& look) {
    tour_game(size, language, look);
    tour_lab(size, language, look);
}

} // namespace ledge::test
