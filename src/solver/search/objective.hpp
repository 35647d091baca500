// What a search is looking for.
#pragma once

#include "src/solver/search/context.hpp"

namespace ledge::solver {

enum class Progress : std::uint8_t { going, reached, lost };

/// Its functions look at the simulator's run. `memory` is theirs, to note what they need of the way there. States with
/// different memories are never the same.
class Objective {
public:
    Objective() = default;
    Objective(const Objective&) = delete;
    Objective& operator=(const Objective&) = delete;
    virtual ~Objective() = default;

    /// Called after every tick, a fall's too.
    virtual Progress observe(const RunEvents& events, std::uint32_t& memory) = 0;
    /// A guess at the way left, in world units, with the hero moved sideways by `shift`.
    virtual double distance(std::uint32_t memory, double shift) = 0;
    /// Called before each move. It may change the move, or refuse it. The simulator's run may be left in any state.
    virtual bool allows(const State& /*from*/, Stance /*stance*/, Move& /*move*/, const Heading& /*heading*/) {
        return true;
    }
    /// Added to the guess for a foothold that is close to the target but a bad place to jump from.
    virtual double take_off_penalty(std::uint32_t /*memory*/) { return 0; }
};

class GoalObjective : public Objective {
public:
    GoalObjective(Context& context, Plan plan, bool allows_falls)
        : context_(context), plan_(plan), allows_falls_(allows_falls) {}

    Progress observe(const RunEvents& events, std::uint32_t& /*memory*/) override {
        if (events.fate == Fate::finished) return Progress::reached;
        return events.respawned() && !allows_falls_ ? Progress::lost : Progress::going;
    }
    double distance(std::uint32_t /*memory*/, double shift) override { return context_.guide.distance(plan_, shift); }

private:
    Context& context_;
    Plan plan_;
    bool allows_falls_;
};

} // namespace ledge::solver
