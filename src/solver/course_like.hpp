// Some questions about a course are answered by solving a changed copy of it.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge::solver {

/// A course of this level and tuning, with the assists and the game's solids of `model`.
Course course_like(const Course& model, Level level, const Tuning& tuning);

} // namespace ledge::solver
