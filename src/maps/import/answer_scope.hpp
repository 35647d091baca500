// Whether an answer about one level's start or goal may be given for the whole project. That saves a line for each
// level, but must not move the goal of a level that has one.
#pragma once

#include "src/maps/world/spaces.hpp"

namespace ledge {

class AnswerScope {
public:
    AnswerScope() = default;
    /// Unless `spaces` are the `whole_game`, other levels may have anything.
    AnswerScope(std::span<const Space* const> spaces, bool whole_game);

    /// `label` may also be an edge, or `all_coins_goal`.
    bool suits_all(Role role, const std::string& label) const;
    /// Whether one `levels` line is about no other family than the one that asks.
    bool has_one_doubtful_family() const { return doubtful_families_ <= 1; }

private:
    /// All the labels, in small letters, of the levels that have a sure start, and of those that have a sure goal.
    std::map<Role, std::set<std::string>> settled_;
    bool whole_game_ = true;
    std::size_t doubtful_families_ = 0;
};

/// An edge or all the coins, rather than something in the map.
bool is_a_goal_without_a_place(std::string_view name);

} // namespace ledge
