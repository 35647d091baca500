#include "hosts/cli/report.hpp"

#include <chrono>

namespace ledge {

std::vector<std::vector<Vec2>> Report::route_lines() const {
    std::vector<std::vector<Vec2>> lines(solution.route.inputs.empty() ? 0 : 1);
    Run run = start_run(course);
    for (const Input input : solution.route.inputs) {
        if (const RunEvents events = step(run, input, course); events.teleported || events.respawned())
            lines.emplace_back();
        if (run.ticks() % 4 == 1 || run.finished) lines.back().push_back(run.hero.box(course.tuning()).center());
    }
    return lines;
}

Report examine(std::string source, LoadedLevel loaded, const std::optional<Tuning>& tuning, const Standards& standards,
               SolveOptions options) {
    options.least_window_ms = standards.least_window_ms;
    const auto began = std::chrono::steady_clock::now();
    if (tuning) loaded.hero.reset();
    Course course(loaded.level, tuning.value_or(loaded.hero.value_or(Tuning{})));
    Report report{std::move(source), std::move(loaded), std::move(course), standards, options.finds_traps};
    if (report.loaded.lack().empty()) report.solution = solve_guessed(report.course, report.loaded.guesswork, options);
    else report.solution.coins.assign(report.loaded.level.coins.size(), CoinFate::not_found);
    report.solve_ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    return report;
}

} // namespace ledge
