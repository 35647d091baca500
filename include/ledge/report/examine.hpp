// The result of checking one level.
#pragma once

#include <ledge/report/landmarks.hpp>
#include <ledge/report/map_sources.hpp>
#include <ledge/solver.hpp>

namespace ledge {

struct Report {
    std::string source;
    LoadedLevel loaded;
    Course course;
    Standards standards;
    bool wanted_traps = true;
    Solution solution{};
    double solve_ms = 0;
    bool is_tuned = false; ///< Its hero has values from a tuning file.
    std::string file{};
    std::string level{};       ///< Its name in that file.
    std::string skip_answer{}; ///< For one of several maps, the line that says that it is no level.
    std::vector<Landmark> landmarks{};

    /// "tuning", "project" or "ledge".
    std::string_view hero_origin() const;
    bool passes() const { return !find_shortfalls(solution, standards).any(); }
    /// Traps were to be looked for, and not everywhere could be.
    bool lacks_survey() const { return wanted_traps && solution.verdict == Verdict::beatable && !solution.is_surveyed; }
    /// The places that the middle of the hero passes on the route. A fall or a teleport begins a new line.
    std::vector<std::vector<Vec2>> route_lines() const;
};

inline Standards standards_of(const Mapping& mapping) {
    return {.least_window_ms = mapping.min_window.value_or(0),
            .coins = mapping.all_coins ? Standards::Coins::each_reached : Standards::Coins::any};
}

/// A report with no findings yet, which is enough to draw the level.
Report unexamined(std::string source, LoadedLevel loaded);
/// A map that lacks a start or a goal is left undecided.
Report examine(std::string source, LoadedLevel loaded, const Standards& standards, SolveOptions options);
/// `loaded` is that level of `maps`.
Report examine(const MapSources& maps, std::size_t index, LoadedLevel loaded, const Standards& standards,
               const SolveOptions& options);

/// Rewords its answers, so that they work when they are pasted at the end of this `ledge.toml`.
void make_answers_pastable(Report& report, std::string_view project_text);
/// As `ledge check` does with no option: by the standards of the level's project.
Report examine(const MapSources& maps, std::size_t index, const SolveOptions& options = {});

/// A search that was cut short has not got as far as whatever stops the hero.
inline bool knows_obstacle(const Solution& solution) {
    return solution.doubt != Doubt::budget && solution.doubt != Doubt::memory;
}

inline constexpr std::array<std::string_view, 7> obstacle_phrases{
    "a gap that is too wide",        "a hazard", "a lift that crushes",      "a wall or ledge that is too high",
    "a way on that is out of reach", "a door",   "the ground round the goal"};

/// From one of the tables of names.
template <typename Names, typename Enum> std::string_view name_in(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace ledge
