// foundry_script MAP < SCRIPT: plays with no window. Status 1 unless the goal is reached.
//
// A script has pairs of words. "35 rj" holds buttons for that many ticks, with the letters of a replay or "-" for none.
// The others are "rewind TICKS", "save FILE" and "load FILE".
#include "memory.hpp"

#include <iostream>
#include <set>

namespace {

ledge::Input input_of(std::string_view letters) {
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    return {has('l'), has('r'), has('u'), has('d'), has('j'), has('x'), has('a'), has('b'), has('c')};
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry_script MAP < SCRIPT");
    const ledge::LoadedMap map = foundry::load_map(arguments[1]);
    foundry::Game game(map);
    foundry::Rewinder rewinder;
    std::set<std::string_view> met;
    int fewest_hit_points = game.hit_points();

    const auto play = [&](ledge::Input input) {
        rewinder.remember(game);
        const foundry::Tick tick = game.tick(input);
        for (const std::uint32_t thing : tick.events.things) met.insert(game.course().things()[thing].kind->name);
        fewest_hit_points = std::min(fewest_hit_points, game.hit_points());
    };
    for (std::string first, second; std::cin >> first >> second;) {
        if (first == "save") save_game(game, second);
        else if (first == "load") load_game(game, second);
        else if (first == "rewind")
            for (int ticks = std::stoi(second); ticks > 0; --ticks) rewinder.rewind(game);
        else
            for (int ticks = std::stoi(first); ticks > 0; --ticks) play(input_of(second));
    }

    const ledge::Run& run = game.run();
    std::cout << (run.finished ? "finished" : "stopped") << " at (" << run.hero.position.x << ", "
              << run.hero.position.y << ") after " << run.ticks() << " ticks with " << run.coins << " coins, "
              << run.falls << " falls and " << game.hit_points() << " hit points (at worst " << fewest_hit_points
              << "), having met:";
    for (const std::string_view kind : met) std::cout << ' ' << kind;
    std::cout << '\n';
    return run.finished ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
