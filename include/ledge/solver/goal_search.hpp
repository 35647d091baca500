// The search for a way to the goal, in slices, for a caller that must keep drawing frames.
#pragma once

#include <ledge/level/replay.hpp>

#include <memory>

namespace ledge {

class GoalSearch {
public:
    /// `course` must outlive the search. One that `solve` would refuse, or that has no goal, has no route.
    explicit GoalSearch(const Course& course);
    GoalSearch(const GoalSearch&) = delete;
    GoalSearch& operator=(const GoalSearch&) = delete;
    ~GoalSearch();

    /// Does about a millisecond of work. Returns false when no more is to be done.
    bool work();
    /// Empty unless the goal was found.
    Inputs route() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace ledge
