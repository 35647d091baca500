// A level and what the solver found in it, as an SVG picture in strips.
#pragma once

#include <ledge/solver.hpp>

namespace ledge {

/// `to_editor` turns world units into the coordinates that the labels show.
std::string solution_svg(const Course& course, const Solution& solution, std::string_view title,
                         const Transform& to_editor);

} // namespace ledge
