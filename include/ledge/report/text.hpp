// A report in words.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

enum class Wording : std::uint8_t {
    terminal, ///< It has the names that scripts see, such as `no_route`, and advises options of the command line.
    plain,    ///< For a picture, a window or a page.
};

/// One thing that a designer should look at.
struct Remark {
    enum class Kind : std::uint8_t { dead_end, trap, question, doubt, window, coin, unreachable, note };

    Kind kind;
    std::string text;
    std::optional<Vec2> at{};
    std::string caption{};        ///< A few words for a mark at that place.
    bool fails = false;           ///< It is why the level does not pass.
    std::string answer{};         ///< A line for `ledge.toml`.
    const Trap* trap = nullptr;   ///< The one in the report that it is about, if it is about one.
    bool is_out_of_reach = false; ///< No run was found that gets to its place.
};
inline constexpr std::array<std::string_view, 8> remark_names{"dead_end", "trap", "question",    "doubt",
                                                              "window",   "coin", "unreachable", "note"};

/// Control characters become spaces, so that a file's content cannot break a line or steer a terminal.
std::string one_line(std::string text);
std::string_view word_for(Verdict verdict, Wording wording);
/// Such as "soft lock".
std::string_view word_for(Trap::Kind kind);

std::string plain_question(const Assumption& assumption);
/// With its place, if it has one.
std::string question_text(const Assumption& assumption, const LoadedLevel& loaded, Wording wording = Wording::terminal);
/// The gravest first.
std::vector<Remark> remarks_on(const Report& report, Wording wording = Wording::terminal);
/// The verdict and its reason, or its figures.
std::string verdict_text(const Report& report, Wording wording = Wording::terminal);
/// The same in a few words, for a table.
std::string brief_text(const Report& report, Wording wording = Wording::terminal);
std::string hero_text(const Report& report);
std::string text_of(const Report& report);
/// What was recognised in a map, by which rule, and what was left out: one indented line each.
std::string roles_text(const LoadedLevel& loaded, Wording wording = Wording::terminal);

} // namespace ledge
