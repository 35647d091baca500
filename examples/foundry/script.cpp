// foundry_script MAP < SCRIPT: plays with no window. A script has pairs of a number of ticks and the buttons held, as
// letters of "lrudjxa" or "-". Status 1 unless the goal is reached.
#include "rules.hpp"

#include <iostream>
#include <set>

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry_script MAP < SCRIPT");
    const ledge::Course course = foundry::load_course(arguments[1]);
    ledge::Run run = start_run(course);
    foundry::Gun gun;
    std::set<std::string_view> met;

    int ticks = 0;
    for (std::string held; std::cin >> ticks >> held;) {
        const auto has = [&](char letter) { return held.find(letter) != std::string::npos; };
        const ledge::Input input{has('l'), has('r'), has('u'), has('d'), has('j'), has('x'), has('a')};
        for (; ticks > 0; --ticks) {
            const ledge::RunEvents events = step(run, input, course);
            use_gun(gun, run, input, events, course);
            for (const std::uint32_t thing : events.things) met.insert(course.things()[thing].kind->name);
        }
    }
    std::cout << (run.finished ? "finished" : "stopped") << " with " << run.coins << " coins and " << run.falls
              << " falls, having met:";
    for (const std::string_view kind : met) std::cout << ' ' << kind;
    std::cout << '\n';
    return run.finished ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
