// What stands behind the ground: planks and what holds them up, the tracks of lifts, and ladders.
#pragma once

#include "game/view/look.hpp"

#include <ledge/level/course.hpp>

namespace ledge {

/// What holds one end of a plank.
struct Support {
    enum class Kind : std::uint8_t { post, bracket, rope };

    Kind kind;
    Vec2 from;     ///< On the plank.
    Vec2 to;       ///< On the ground, the wall or the ceiling. A post over a pit ends below the level.
    Vec2 braced{}; ///< For the left of two posts: the width and height of the braces between them.
};

/// For its left and right ends. One at a wall has a bracket. Otherwise it stands or hangs, whichever is shorter.
std::array<Support, 2> supports_of(const Collider& plank, const Course& course);

class Scaffolding {
public:
    explicit Scaffolding(const Course& course);

    void paint(const Look& look, const World& world) const;

private:
    std::vector<Support> supports_;
    Grid grid_;
};

} // namespace ledge
