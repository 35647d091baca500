// A report in words.
#pragma once

#include "hosts/cli/report.hpp"

namespace ledge {

/// One thing that a designer should look at.
struct Remark {
    enum class Kind : std::uint8_t { dead_end, trap, question, doubt, window, coin, unreachable, note };

    Kind kind;
    std::string text;
    std::optional<Vec2> at{};
    std::string caption{}; ///< A few words for a mark at that place.
    bool fails = false;    ///< It is why the level does not pass.
    std::string answer{};  ///< A line for `ledge.toml`.
};
inline constexpr std::array<std::string_view, 8> remark_names{"dead_end", "trap", "question",    "doubt",
                                                              "window",   "coin", "unreachable", "note"};

/// With its place, if it has one.
std::string question_text(const Assumption& assumption, const LoadedLevel& loaded);
/// The gravest first.
std::vector<Remark> remarks_on(const Report& report);
/// The verdict and its reason, or its figures.
std::string verdict_text(const Report& report);
/// The same in a few words, for a table.
std::string brief_text(const Report& report);
std::string hero_text(const Report& report);
std::string text_of(const Report& report);
/// What was recognised in a map, by which rule, and what was left out: one indented line each.
std::string roles_text(const LoadedLevel& loaded);

} // namespace ledge
