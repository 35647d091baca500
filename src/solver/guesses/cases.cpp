#include "src/solver/guesses/cases.hpp"

#include "src/solver/course_like.hpp"

namespace ledge::solver {
namespace {

using Stake = Assumption::Stake;

void add_guess(Level& level, const Level& guess) {
    level.colliders.insert(level.colliders.end(), guess.colliders.begin(), guess.colliders.end());
    level.lifts.insert(level.lifts.end(), guess.lifts.begin(), guess.lifts.end());
    level.things.insert(level.things.end(), guess.things.begin(), guess.things.end());
}

void add_as(Surface surface, Level& level, std::span<const Collider> shapes) {
    for (const Collider& shape : shapes) level.colliders.emplace_back(shape).surface = surface;
}

/// Only their tops can be touched, which is all that a solid and a one-way platform have in common.
void add_tops(Level& level, std::span<const Collider> platforms) {
    constexpr double crust = 2;
    add_as(Surface::one_way, level, platforms);
    for (const Collider& platform : platforms) {
        const Rect& box = platform.box;
        level.colliders.push_back({{box.left, box.top + crust, box.width, std::max(box.height - crust, 1.0)},
                                   Surface::hazard,
                                   platform.top,
                                   platform.bottom});
    }
}

/// What reaches the level's top may be a wall, which goes on above it.
void close_off_above(Level& level, std::span<const Collider> shapes) {
    for (const Collider& shape : shapes)
        if (const Rect& box = shape.box; box.top <= level.bounds.top)
            level.colliders.push_back({{box.left, box.top - 2 * headroom, box.width, 2 * headroom}, Surface::hazard});
}

/// Every step looks at each goal, so neighbours are joined where there are many.
std::vector<Rect> thinned(std::vector<Rect> boxes) {
    constexpr std::size_t most = 256;
    std::ranges::sort(boxes, {}, [](const Rect& box) { return std::array{box.left, box.top, box.width, box.height}; });
    const std::size_t in_one = boxes.size() / most + 1;
    std::vector<Rect> joined;
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (index % in_one == 0) joined.push_back(boxes[index]);
        else joined.back() = joined.back().united(boxes[index]);
    return joined;
}

} // namespace

Course worst_case(const Guesswork& guesswork, const Course& guessed) {
    Tuning tuning = guessed.base_tuning();
    Level level = guesswork.known;
    if (!std::exchange(tuning.hazards, true))
        std::erase_if(level.colliders, [](const Collider& c) { return c.surface == Surface::hazard; });
    for (const Assumption& assumption : guesswork.assumptions) {
        const std::size_t first_thing = level.things.size();
        if (assumption.stake == Stake::anything) add_as(Surface::hazard, level, assumption.area);
        else if (assumption.stake == Stake::sides) add_tops(level, assumption.guess.colliders);
        else add_guess(level, assumption.guess);
        if (assumption.stake == Stake::anything || assumption.stake == Stake::sides)
            close_off_above(level, assumption.area);
        for (Thing& thing : std::span(level.things).subspan(first_thing))
            if (thing.kind->influence == Influence::hurts) thing.number = 0;
    }
    return course_like(guessed, std::move(level), tuning);
}

Course best_case(const Guesswork& guesswork, const Course& guessed) {
    Level level = guesswork.known;
    // The guess has them solid. With two kinds of platform, one of each might be what it takes.
    const bool has_one_platform = std::ranges::count(guesswork.assumptions, Stake::sides, &Assumption::stake) == 1;
    std::vector<Rect> goals;
    for (const Assumption& assumption : guesswork.assumptions) {
        if (assumption.may_go_anywhere) level.goals.push_back(level.bounds);
        else if (assumption.stake == Stake::sides && has_one_platform)
            add_as(Surface::one_way, level, assumption.guess.colliders);
        else if (assumption.stake != Stake::behaviour)
            for (const Collider& shape : assumption.area) goals.push_back(shape.box.grown(1));
    }
    for (const Rect& goal : thinned(std::move(goals))) level.goals.push_back(goal);
    return course_like(guessed, std::move(level), guessed.base_tuning());
}

} // namespace ledge::solver
