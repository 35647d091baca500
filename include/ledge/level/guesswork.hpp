// What is known of a level that was read from someone's map, and what had to be guessed.
#pragma once

#include <ledge/level/data.hpp>

namespace ledge {

struct Assumption {
    /// What a wrong guess could mean, the gravest first.
    enum class Stake : std::uint8_t {
        whole_level, ///< It is about the start, the goal or the hero.
        anything,    ///< It may hurt, block, be absent, or open a way.
        sides,       ///< It can be stood on, and may be solid or one-way.
        threat,      ///< It hurts, and has properties that were not read, so it may fly or shoot.
        behaviour,   ///< It hurts, but how it moves and whether it can be stomped is not known.
        help,        ///< It is no worse than guessed, but may open a way.
    };

    enum class Subject : std::uint8_t { other, start, goal, hero, levels };

    Stake stake = Stake::anything;
    std::string label{};
    std::string question{};
    std::string answer{}; ///< The line of `ledge.toml` that confirms the guess.
    Vec2 at{};
    std::vector<Collider> area{};     ///< All that it covers.
    bool may_go_anywhere = false;     ///< It may move in a way that is not known, so it is never out of reach.
    Level guess{};                    ///< The colliders, lifts, things, flags and coins that it was taken for.
    Subject subject = Subject::other; ///< What its answer sets.
};

struct Guesswork {
    Level known{}; ///< The level without any guess. Empty if there are none.
    std::vector<Assumption> assumptions{};
    bool has_other_moves = false; ///< The game's hero has a move that Ledge does not model.
};

} // namespace ledge
