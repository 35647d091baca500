// foundry_check MAP: surveys a level with the gun's rule. Status 1 unless it can be finished and traps nobody.
#include "rules.hpp"

#include <ledge/solver.hpp>

#include <iostream>

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry_check MAP");
    const ledge::Course course = foundry::load_course(arguments[1]);
    const auto rule = [&](foundry::Gun& gun, ledge::Run& run, ledge::Input input, const ledge::RunEvents& events) {
        use_gun(gun, run, input, events, course);
    };
    // The gun only beats enemies and strikes switches. Saying so lets Ledge rule things out, and look for traps.
    ledge::RuleLimits limits{.is_reset_by_a_fall = true};
    for (const ledge::PlacedThing& thing : course.things())
        if (thing.kind->name == "enemy" || thing.kind->name == "switch") limits.slots.push_back(thing.slot);
    const std::vector<foundry::Gun> guns{{0}, {1}, {2}};
    const ledge::Solution solution =
        solve(course, {.rules = ledge::OwnRules(foundry::Gun{}, rule, true).limited_to(limits, guns)});

    std::cout << ledge::verdict_names[static_cast<std::size_t>(solution.verdict)] << ", "
              << std::ranges::count_if(solution.coins, ledge::is_reached) << " of " << solution.coins.size()
              << " coins\n";
    for (const auto* traps : {&solution.traps, &solution.doubtful_traps})
        for (const ledge::Trap& trap : *traps)
            std::cout << "a trap at " << trap.place.x << ", " << trap.place.y << '\n';
    return find_shortfalls(solution).any() ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
