// The levels that a map stands for if its guesses are as bad, or as helpful, as they could be.
#pragma once

#include <ledge/level/course.hpp>
#include <ledge/level/guesswork.hpp>

namespace ledge::solver {

/// Whatever is unexplained hurts, so a route through this touches none of it.
Course worst_case(const Guesswork& guesswork, const Course& guessed);
/// Whatever might open a way is a goal, so a hero who is stuck here cannot get to any of it.
Course best_case(const Guesswork& guesswork, const Course& guessed);

} // namespace ledge::solver
