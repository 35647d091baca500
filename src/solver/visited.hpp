// Which states a search has seen. States that are alike at its resolution count as one.
#pragma once

#include "src/solver/objective.hpp"

namespace ledge {

class StateKeys {
public:
    /// `resolution` is the side, in world units, of the cells that positions fall into.
    StateKeys(const Course& course, double resolution);

    double resolution() const { return resolution_; }
    /// The ticks that the hero needs to cross one cell.
    int stride() const { return stride_; }
    /// Whether a lift is close enough for the time to matter.
    bool near_lift(Vec2 position) const;
    std::uint64_t key_of(const SearchState& state) const;

private:
    const Course& course_;
    double resolution_;
    int stride_;
    Grid lift_zones_;
};

/// A set of keys, by open addressing.
class Visited {
public:
    /// Returns whether the key is new.
    bool insert(std::uint64_t key);
    std::size_t size() const { return size_; }

private:
    std::uint64_t& slot_for(std::uint64_t key);

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
    std::size_t size_ = 0;
};

} // namespace ledge
