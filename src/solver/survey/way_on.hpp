// What a search from one place of the survey is looking for.
#pragma once

#include "src/solver/survey/survey.hpp"

namespace ledge::solver {

/// A trap that is known fails the level already, so what leads into it need not be reported as well.
inline bool is_settled(Survey::Outlook outlook, bool falls_lead_on) {
    using Outlook = Survey::Outlook;
    return outlook == Outlook::leads_on || outlook == Outlook::trapped ||
           (outlook == Outlook::leads_to_spawn && falls_lead_on);
}

/// Get to the goal, or stop on ground that is settled, or fall if that is known to lead on.
class WayOnObjective : public Objective {
public:
    WayOnObjective(Context& context, const Places& places, const Survey& survey, Plan plan, bool falls_lead_on)
        : context_(context), places_(places), survey_(survey), plan_(plan), falls_lead_on_(falls_lead_on) {}

    Progress observe(const RunEvents& events, std::uint32_t& /*memory*/) override {
        if (events.fate == Fate::finished) return Progress::reached;
        if (events.respawned())
            return fall_leads_on() ? Progress::reached : allows_falls ? Progress::going : Progress::lost;
        const Character& hero = context_.simulator.hero();
        const std::uint32_t index = places_.under(hero);
        if (index == Places::none || !is_settled(survey_.outlooks[index], falls_lead_on_)) return Progress::going;
        // Among saws and enemies, a hero either gets to where the way on begins or falls.
        const Place& place = places_[index];
        const bool can_follow_on =
            place.is_calm() || (place.ground.is_firm && falls_lead_on_ && context_.course.tuning().hazards);
        return can_follow_on && places_.can_stop_on(index, hero) ? Progress::reached : Progress::going;
    }
    double distance(std::uint32_t /*memory*/, double shift) override { return context_.guide.distance(plan_, shift); }

    bool allows_falls = false; ///< For a spawn, whose flag is known.

private:
    /// A hero who was put somewhere has no flag. Once they have touched one, it is known where a fall returns them.
    bool fall_leads_on() const {
        const std::int32_t flag = context_.simulator.run().flag;
        return falls_lead_on_ || (flag != Run::no_flag && is_settled(survey_.outlooks[places_.spawn_of(flag)], false));
    }

    Context& context_;
    const Places& places_;
    const Survey& survey_;
    Plan plan_;
    bool falls_lead_on_;
};

} // namespace ledge::solver
