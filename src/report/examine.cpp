#include <ledge/report/examine.hpp>

#include <chrono>

namespace ledge {

std::string_view Report::hero_origin() const {
    if (!loaded.hero) return "ledge";
    return is_tuned ? "tuning" : "project";
}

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

Report unexamined(std::string source, LoadedLevel loaded) {
    auto& assumptions = loaded.guesswork.assumptions;
    if (loaded.hero_question) assumptions.insert(assumptions.begin(), *loaded.hero_question);
    Course course(loaded.level, loaded.hero.value_or(Tuning{}));
    return {std::move(source), std::move(loaded), std::move(course), {}};
}

Report examine(std::string source, LoadedLevel loaded, const Standards& standards, SolveOptions options) {
    const auto began = std::chrono::steady_clock::now();
    Report report = unexamined(std::move(source), std::move(loaded));
    report.standards = standards;
    report.wanted_traps = options.finds_traps;
    Solution& solution = report.solution;
    if (report.loaded.lack().empty()) {
        report.landmarks = landmarks_of(report.loaded, report.course);
        options.least_window_ms = standards.least_window_ms;
        for (const Landmark& landmark : report.landmarks) options.landmarks.push_back(landmark.box);
        solution = solve_guessed(report.course, report.loaded.guesswork, options);
        settle_landmarks(report.course, solution, report.landmarks);
    } else {
        solution.coins.assign(report.loaded.level.coins.size(), CoinFate::not_found);
        const std::vector<Assumption>& all = report.loaded.guesswork.assumptions;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (all[index].stake == Assumption::Stake::whole_level) solution.hangs_on.push_back(index);
    }
    report.solve_ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    return report;
}

Report examine(const MapSources& maps, std::size_t index, LoadedLevel loaded, const Standards& standards,
               const SolveOptions& options) {
    const LevelSet::Entry& entry = maps.entries()[index];
    Report report = examine(maps.name(index), std::move(loaded), standards, options);
    report.is_tuned = maps.is_tuned();
    report.file = entry.file.string();
    report.level = entry.level;
    if (!report.loaded.lack().empty() && maps.size() > 1 && !entry.mapping.own_key.empty())
        report.skip_answer = entry.mapping.own_key + "skip = true";
    return report;
}

void make_answers_pastable(Report& report, std::string_view project) {
    // Each takes a parse of the project, and a report has no room for more.
    constexpr std::size_t most_reworded = 200;
    std::vector<std::string*> answers;
    answers.reserve(report.loaded.candidates.size() + report.solution.hangs_on.size());
    for (Candidate& candidate : report.loaded.candidates) answers.push_back(&candidate.answer);
    for (const std::size_t open : report.solution.hangs_on)
        answers.push_back(&report.loaded.guesswork.assumptions[open].answer);
    for (std::string* answer : std::span(answers).first(project.empty() ? 0 : std::min(answers.size(), most_reworded)))
        *answer = pastable_answer(project, *answer);
}

Report examine(const MapSources& maps, std::size_t index, const SolveOptions& options) {
    Report report = examine(maps, index, maps.load(index), standards_of(maps.entries()[index].mapping), options);
    make_answers_pastable(report, maps.project_text(index));
    return report;
}

} // namespace ledge
