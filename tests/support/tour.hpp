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
    among_the_choices(Words::my_levels, [] {});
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

/// A sprint against a challenge, and then a page full of levels with a streak.
inline void tour_sprint(Vec2 size, Language language, const Onlooker& look) {
    TestHost host;
    SaveFiles files(host);
    Progress progress(files);
    for (std::uint32_t days_ago = 0; days_ago < 12; ++days_ago) {
        const Seed seed{host.date - days_ago, Difficulty::normal, days_ago < 10 ? Variant::sprint : Variant::adventure};
        const Finds secrets{6 - days_ago % 2, days_ago < 10 ? 0U : 6U};
        const Score best{7000 + 3000 * days_ago, days_ago % 2, {12 - days_ago % 3, 12}, secrets, Medal(days_ago % 4)};
        progress.improve({{days_ago, 0, seed}, days_ago == 10, "", days_ago, best});
        progress.add_to_streak(day_of(seed.number));
    }
    Level level = with(flat_sprint(12), Collider{{500, ground - 90, 96, 12}, Surface::one_way});
    level.rooms.assign(level.rooms.size(), level.bounds);
    const Launch launch{.level = level, .intro = false, .preferences = {language}};
    TestHost senders_host;
    Player sender(senders_host, launch);
    sender.finish(0.5);
    sender.choose(Words::challenge.in(language));

    Player player(host, launch);
    player.app.resize(size, 1);
    player.app.paste(senders_host.clipboard);
    look(player);
    player.tap(Key::enter);
    player.play(Inputs(to_ticks(1.2), {.right = true}));
    player.wait(0.2);
    look(player);
    player.app.services().device = Device::touch;
    look(player);
    player.finish();
    look(player);
    for (const Phrase* label : {&Words::rooms, &Words::back, &Words::start_screen, &Words::more, &Words::my_levels}) {
        if (player.item(label->in(language)) == nullptr) continue;
        player.choose(label->in(language));
        if (label == &Words::rooms || label == &Words::my_levels) look(player);
    }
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
    tour_sprint(size, language, look);
    tour_lab(size, language, look);
}

} // namespace ledge::test
