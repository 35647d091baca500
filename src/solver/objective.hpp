// What a search is looking for.
#pragma once

#include "src/solver/distance_field.hpp"

namespace ledge {

/// A hero, and what the objective remembers of the way that led to them.
struct SearchState {
    Character hero{};
    std::uint32_t memory = 0;
};

enum class Progress : std::uint8_t { going, reached, lost };

class Objective {
public:
    Objective() = default;
    Objective(const Objective&) = delete;
    Objective& operator=(const Objective&) = delete;
    virtual ~Objective() = default;

    /// Called after every tick that the hero survives.
    virtual Progress observe(SearchState& state, const Events& events, bool at_goal) = 0;
    /// A guess at the way left, in world units, for a hero whose middle is at `point`.
    virtual double distance(Vec2 point, std::uint32_t memory) = 0;
    /// Added to the guess for a foothold that is close to the target but a bad place to jump from.
    virtual double take_off_penalty(const SearchState& /*state*/) { return 0; }
};

class GoalObjective : public Objective {
public:
    explicit GoalObjective(DistanceField& to_goal) : to_goal_(to_goal) {}

    Progress observe(SearchState& /*state*/, const Events& /*events*/, bool at_goal) override {
        return at_goal ? Progress::reached : Progress::going;
    }
    double distance(Vec2 point, std::uint32_t /*memory*/) override { return to_goal_.distance(point); }

private:
    DistanceField& to_goal_;
};

/// On the ground, on a ladder or just off a spring: a place from which the way on can be planned afresh.
inline bool has_foothold(const Character& hero, const Events& events) {
    return hero.grounded() || hero.mode == Mode::ladder || events.sprung;
}

} // namespace ledge
