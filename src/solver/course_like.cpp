#include "src/solver/course_like.hpp"

namespace ledge::solver {

Course course_like(const Course& model, Level level, const Tuning& tuning) {
    Course course(std::move(level), tuning, model.assists());
    for (const AssistChange& change : model.assist_changes()) course.change_assists(change);
    model.world().solids().visit(model.level().bounds.grown(2 * headroom),
                                 [&](std::uint32_t, const Collider& solid) { course.world().solids().add(solid); });
    return course;
}

} // namespace ledge::solver
