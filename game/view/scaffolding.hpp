// What stands behind the ground: planks and what holds them up, the tracks of lifts, and ladders.
#pragma once

#include "game/view/look.hpp"

#include <ledge/level/course.hpp>

namespace ledge {

/// What holds one end of a plank.
struct Support {
    enum class Kind : std::uint8_t { post, bracket, rope };

    Kind kind;
    Vec2 from; ///< On the plank.
    Vec2 to;   ///< On the ground, the wall or the ceiling. A post over a pit ends below the level.
};

/// For the left end if `side` is -1, and the right if it is 1.
Support support_of(const Collider& plank, double side, const Course& course);

class Scaffolding {
public:
    explicit Scaffolding(const Course& course);

    void paint(const Look& look, const World& world) const;

private:
    std::vector<Support> supports_;
    Grid grid_;
};

} // namespace ledge
