// A report's open questions, each with the answers that one click can give.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

struct Choice {
    std::string text;
    std::string answer;       ///< A line for `ledge.toml`.
    std::optional<Vec2> at{}; ///< Of a likely start or goal.
};

struct Inquiry {
    /// The hero can also be given by figures, and a start or a goal by a place. A role can be any role.
    enum class Topic : std::uint8_t { hero, start, goal, other, role };

    Topic topic = Topic::other;
    std::string text{};
    std::vector<Choice> choices{}; ///< The first is Ledge's guess.
    std::optional<Vec2> at{};
    std::vector<Rect> area{};     ///< The tiles and objects that it is about.
    bool guesses_figures = false; ///< The guess has numbers, such as a spring's height, which no click can correct.
};
inline constexpr std::array<std::string_view, 5> topic_names{"hero", "start", "goal", "other", "role"};

/// Those that the verdict or a trap hangs on, in the order in which they are best answered. `mapping` is the level's.
/// The answers are for `edited`, so call this before `make_answers_pastable`.
std::vector<Inquiry> inquiries_of(const Report& report, const Mapping& mapping);
/// Its label, or for a goal that is no object such words as "The right edge".
std::string candidate_caption(const Candidate& candidate);
/// A role's name as a button has it, such as "Scenery" for `ignore`.
std::string role_caption(std::string_view name);

} // namespace ledge
