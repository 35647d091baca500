// sprint_check FIRST LAST [DIFFICULTY]: surveys the sprints of those seeds as `ledge check` does, and holds them to the
// rest of a sprint's promise too: the band of windows, and the length of the solver's run. Status 1 if one falls short.
#include "game/generator/promise.hpp"
#include "game/generator/sprint/sprint.hpp"

#include <ledge/solver.hpp>

#include <iostream>

namespace ledge::test {
namespace {

struct Figures {
    std::vector<int> windows_ms;
    std::vector<int> seconds;
    int broken = 0;
};

/// The sprint's own run takes every coin with neither of the other moves, and nothing traps a hero who lacks them.
bool is_beaten_by_running_and_jumping(const Sprint& sprint) {
    const Course course(sprint.level, {.wall_jump = false, .dash = false});
    Run run = start_run(course);
    for (const Input input : sprint.run) step(run, input, course);
    return run.finished && run.falls == 0 && run.coins == sprint.level.coins.size() &&
           !find_shortfalls(solve(course)).any();
}

void check(Seed seed, Figures& figures) {
    const Sprint sprint = generate_sprint(seed, {});
    const Course course(sprint.level, {});
    const Standards promise{.least_window_ms = promised_window_ms(seed.difficulty),
                            .coins = Standards::Coins::in_one_run};
    const Solution solution = solve(course, {.least_window_ms = promise.least_window_ms});
    const Shortfalls lacks = find_shortfalls(solution, promise);
    const int window_ms = solution.windows.empty() ? 1000 : solution.windows.front().milliseconds();
    const double seconds = solution.route.claim.ticks * tick_seconds;
    figures.windows_ms.push_back(window_ms);
    figures.seconds.push_back(static_cast<int>(std::lround(seconds)));

    std::string faults;
    if (lacks.verdict) faults += " route";
    if (lacks.traps || lacks.doubts) faults += " traps";
    if (lacks.coins) faults += " coins";
    if (lacks.window || window_ms > widest_sprint_window_ms(seed.difficulty)) faults += " window";
    if (seconds < shortest_sprint_seconds || seconds > longest_sprint_seconds) faults += " length";
    if (seed.difficulty == Difficulty::easy && !is_beaten_by_running_and_jumping(sprint)) faults += " moves";
    if (faults.empty()) return;
    ++figures.broken;
    std::cout << "seed " << seed.number << ' ' << name_of(seed.difficulty) << " falls short in:" << faults << " ("
              << window_ms << " ms, " << seconds << " s)\n"
              << std::flush;
}

std::string spread_of(std::vector<int> values, std::string_view unit) {
    std::ranges::sort(values);
    return std::to_string(values.front()) + " to " + std::to_string(values.back()) + ' ' + std::string(unit) +
           ", median " + std::to_string(values[values.size() / 2]);
}

} // namespace
} // namespace ledge::test

int main(int count, char** arguments) try {
    using namespace ledge;
    if (count != 3 && count != 4) throw std::invalid_argument("usage: sprint_check FIRST LAST [DIFFICULTY]");
    const auto first = static_cast<std::uint32_t>(std::stoul(arguments[1]));
    const auto last = static_cast<std::uint32_t>(std::stoul(arguments[2]));
    int broken = 0;
    bool has_checked = false;
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        if (first > last || (count == 4 && name_of(difficulty) != arguments[3])) continue;
        test::Figures figures;
        for (std::uint32_t number = first; number <= last; ++number)
            test::check({number, difficulty, Variant::sprint}, figures);
        std::cout << name_of(difficulty) << ": " << figures.broken << " broken; tightest window "
                  << test::spread_of(figures.windows_ms, "ms") << "; run " << test::spread_of(figures.seconds, "s")
                  << '\n'
                  << std::flush;
        broken += figures.broken;
        has_checked = true;
    }
    if (!has_checked) throw std::invalid_argument("there is no such seed or difficulty");
    return broken > 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
