#include "src/solver/arguments.hpp"

namespace ledge::solver {
namespace {

/// A course that is made in code may leave the ranges of a file by this factor. Further out, the solver's tables of
/// jumps, distances and times would have no sensible size.
constexpr double leeway = 16;

std::optional<Error> find_absurd_value(const Tuning& tuning) {
    if (!(tuning.unit > 0 && std::isfinite(tuning.unit))) return Error{"the tuning's unit must be above 0"};
    for (const Field& field : fields()) {
        if (field.group == FieldGroup::camera) continue;
        const double value = field.get({tuning});
        // A hero in other units who was made without `scaled` has small lengths, and a move may have no strength.
        const bool may_be_zero = field.key != "width" && field.key != "height" && field.key != "top_speed" &&
                                 field.key != "jump_height" && field.key != "time_to_apex" && field.key != "fall_speed";
        const double most = field.high * field.scale_in(tuning) * leeway;
        if (!(value > 0 || (value == 0 && may_be_zero)) || value > most)
            return Error{join({"the tuning's ", field.key, " must be ", may_be_zero ? "at least" : "above",
                               " 0, and at most ", decimal(most)})};
    }
    return std::nullopt;
}

std::optional<Error> find_absurd_time(const Level& level) {
    constexpr double longest = Level::most_seconds * leeway;
    const auto lasts_too_long = [](const Way& way) { return std::abs(way.seconds) + std::abs(way.rest) > longest; };
    bool is_too_long = std::ranges::any_of(level.lifts, lasts_too_long, &Lift::way);
    for (const Thing& thing : level.things)
        is_too_long = is_too_long || (thing.way && lasts_too_long(*thing.way)) ||
                      (thing.kind->is_timed() && std::abs(thing.number) > longest);
    if (!is_too_long) return std::nullopt;
    return Error{join({"no lift, way or thing may last longer than ", decimal(longest), " seconds"})};
}

} // namespace

std::optional<Error> find_unsolvable(const Course& course) {
    const Level& level = course.level();
    if (course.fault()) return course.fault();
    if (!has_end(level)) return Error{"the level needs a goal"};
    if (level.bounds.width == 0 || level.bounds.height == 0) return Error{"the level needs bounds"};
    if (std::max(level.bounds.width, level.bounds.height) > 2 * coordinate_limit)
        return Error{join({"the level's bounds may be at most ", decimal(2 * coordinate_limit), " units across"})};
    if (auto error = find_absurd_time(level)) return error;
    return find_absurd_value(course.base_tuning());
}

Solution refusal(Error error) { return {.doubt = Doubt::bad_input, .error = std::move(error)}; }

} // namespace ledge::solver
