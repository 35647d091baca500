// The states of the level in which one place must have a way on.
#pragma once

#include "src/solver/places.hpp"

namespace ledge::solver {

/// A slot is marked once its key or move is taken, its block broken or its enemy beaten. A case stands for all the
/// states that have the slots in `marked`, lack those in `unmarked`, and have any others or not. It is played without
/// the others.
struct Case {
    Marks marked{};
    Marks unmarked{};
    std::string own{}; ///< The state of a game's own rules.
};

/// A hero at rest on `feet` at the place, in that case, once every countdown has run out.
State stage(Simulator& simulator, const Place& place, Vec2 feet, const Case& it);

/// The things that a way stands on, runs into, bounces off or is hurt by, in that order. It works in the same way
/// whether any other thing is there or not.
std::vector<std::uint32_t> things_relied_on(Simulator& simulator, const State& from, std::span<const Input> way);

/// Whether the thing can be gone for longer than a countdown lasts.
bool can_be_marked(const Simulator& simulator, const PlacedThing& thing);

inline bool is_marked(const Changes& changes, std::uint32_t slot) {
    return changes.progress.has(slot) || changes.moment.has(slot);
}

} // namespace ledge::solver
