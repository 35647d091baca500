// The result of checking one level, in words and as JSON.
#pragma once

#include <ledge/maps/import.hpp>
#include <ledge/solver.hpp>

namespace ledge {

struct Report {
    std::string source;
    const LoadedLevel& loaded;
    const Course& course;
    const Solution& solution;
    Standards standards;
    bool wanted_traps;
    double solve_ms;

    /// Traps were to be looked for, and not everywhere could be.
    bool lacks_survey() const { return wanted_traps && solution.verdict == Verdict::beatable && !solution.is_surveyed; }
};

std::string headline_of(const Report& report);
std::string text_of(const Report& report);
std::string json_of(const Report& report);

/// What stops the hero, and by how much.
std::string obstacle_text(const Report& report, const DeadEnd& end);
/// What was recognised in a map, by which rule, and what was left out: one indented line each.
std::string roles_text(const LoadedLevel& loaded);

inline constexpr std::array<std::string_view, 7> obstacle_names{
    "a gap that is too wide",        "a hazard", "a lift that crushes",      "a wall or ledge that is too high",
    "a way on that is out of reach", "a door",   "the ground round the goal"};
inline constexpr std::array<std::string_view, 5> coin_fate_names{"in_route", "reached", "costs_a_fall", "out_of_reach",
                                                                 "not_found"};
inline constexpr std::array<std::string_view, 7> doubt_names{"none",    "budget",   "cancelled", "too_close",
                                                             "rhythms", "far_away", "unknowns"};

/// From one of the tables of names.
template <typename Names, typename Enum> std::string_view name_in(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace ledge
