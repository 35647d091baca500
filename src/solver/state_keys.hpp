// Which states a search takes for one.
#pragma once

#include "src/solver/movers.hpp"
#include "src/solver/simulator.hpp"

namespace ledge::solver {

class StateKeys {
public:
    /// `resolution` is the side, in world units, of the cells that positions fall into.
    StateKeys(const Simulator& simulator, const Movers& movers, double resolution);

    double resolution() const { return resolution_; }
    /// The ticks that the hero needs to cross one cell.
    int stride() const { return stride_; }
    /// Whether something that moves is close enough for the time to matter.
    bool near_mover(Vec2 position) const;
    /// Of the hero alone.
    std::uint64_t hero_key(const State& state) const;
    /// Of the layer, the running switches, and the nearest change that fades.
    std::uint64_t setting_key(const State& state) const;
    /// Of both, and of where the nearby movers are.
    std::uint64_t key_of(const State& state) const;

    /// How far from its thing a fading change is kept apart.
    static constexpr double fading_distance = 160;

private:
    const Simulator& simulator_;
    const Movers& movers_;
    double resolution_;
    int stride_;
    Grid zones_;
};

} // namespace ledge::solver
