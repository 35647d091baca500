// foundry_check MAP: shows that a level can be finished, and writes that run to standard output as a replay.
//
// The solver knows the gun, but not the crates, the climb or the hit points. So it only proposes a route, which the
// real game then has to play. For the same reason, nothing is said about traps, and no route found does not mean that
// none exists.
#include "game.hpp"

#include <ledge/solver.hpp>

#include <iostream>

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry_check MAP");
    const ledge::LoadedMap map = foundry::load_map(arguments[1]);
    foundry::Game game(map);
    const ledge::Course course = game.course();
    const auto rule = [&](foundry::Gun& gun, ledge::Run& run, ledge::Input input, const ledge::RunEvents& events) {
        use_gun(gun, run, input, events, course);
    };
    const ledge::Solution solution =
        solve(course, {.finds_traps = false, .rules = ledge::OwnRules(foundry::Gun{}, rule, true)});

    const ledge::Recording played = record(course, solution.route.inputs, [&](ledge::Run& run, ledge::Input input) {
        game.tick(input);
        run = game.run();
    });
    if (!played.claim.finished) {
        std::cerr << "cannot tell: no route was found that the game itself plays to the goal\n";
        return 1;
    }
    std::cerr << "beatable, in a run with " << played.claim.coins << " of " << map.level.coins.size() << " coins\n";
    std::cout << replay_text(course, played);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
