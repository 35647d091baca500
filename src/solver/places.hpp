// Names the places between which windows are measured. All the ground that can be walked without a jump is one place,
// and so is a lift, a ladder, a pool, or a spring.
#pragma once

#include "src/solver/holds.hpp"

namespace ledge::solver {

class Places {
public:
    static constexpr std::uint64_t unknown = 0;

    explicit Places(const Context& context);

    std::uint64_t name_of(const State& state, Hold hold);
    /// The same, but `unknown` for ground that has not been named yet.
    std::uint64_t known_name_of(const State& state, Hold hold) const;

private:
    std::uint32_t stretch_at(Vec2 feet) const;
    void walk_out(Vec2 feet);
    std::uint64_t device_at(const Character& hero, Hold hold) const;

    const Context& context_;
    Tuning walker_;
    KeyTable<std::uint32_t> stretches_; ///< By cell.
    std::uint32_t stretch_count_ = 0;
};

} // namespace ledge::solver
