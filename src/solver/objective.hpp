// What a search for a route is looking for.
#pragma once

#include "src/solver/guide.hpp"

namespace ledge::solver {

enum class Progress : std::uint8_t { going, reached, lost };

class Objective {
public:
    Objective() = default;
    Objective(const Objective&) = delete;
    Objective& operator=(const Objective&) = delete;
    virtual ~Objective() = default;

    /// Called after every tick that the hero survives.
    virtual Progress observe(State& state, const RunEvents& events) = 0;
    /// A guess at the way left, in world units, with the hero moved sideways by `shift`.
    virtual double distance(const State& state, double shift) = 0;
    /// Added to the guess for a foothold that is close to the target but a bad place to jump from.
    virtual double take_off_penalty(const State& /*state*/) { return 0; }
};

class GoalObjective : public Objective {
public:
    GoalObjective(Guide& guide, DistanceField& to_goal) : guide_(guide), to_goal_(to_goal) {}

    Progress observe(State& /*state*/, const RunEvents& events) override {
        return events.fate == Fate::finished ? Progress::reached : Progress::going;
    }
    double distance(const State& state, double shift) override { return guide_.distance(to_goal_, state, shift); }

private:
    Guide& guide_;
    DistanceField& to_goal_;
};

/// Just thrown by a spring or an enemy, or just through a teleport.
inline bool is_sent(const RunEvents& events) { return events.hero.sprung || events.bounced || events.teleported; }

/// A place from which the way on can be planned afresh.
inline bool has_foothold(const Character& hero, const RunEvents& events) {
    return hero.grounded() || hero.mode == Mode::ladder || hero.mode == Mode::swim || is_sent(events);
}

} // namespace ledge::solver
