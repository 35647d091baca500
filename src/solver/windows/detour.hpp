// What a search for a way round a tight press is looking for.
#pragma once

#include "src/solver/windows/trial.hpp"

#include <map>
#include <set>

namespace ledge::solver {

/// Flights and whole legs that are known to be tight, by the footholds before and after them.
class Bans {
public:
    /// Where the same flight may be wider at another moment or after another landing, it gets a few `more_chances`.
    void add(Footholds::Name from, Footholds::Name to, bool more_chances);
    bool has(std::uint32_t short_from, Footholds::Name to) const;
    void add_leg(const Leg& leg) { legs_.emplace(shortened(leg.from), leg.to); }
    bool has_leg(std::uint32_t short_from, Footholds::Name to) const { return legs_.contains({short_from, to}); }
    /// As much of a name as a search's memory holds. The two lowest bits are left free.
    static std::uint32_t shortened(Footholds::Name name) {
        return static_cast<std::uint32_t>(name ^ name >> 32U) << 2U;
    }

private:
    std::map<std::pair<std::uint32_t, Footholds::Name>, int> strikes_;
    std::set<std::pair<std::uint32_t, Footholds::Name>> legs_;
};

struct DetourWish {
    /// What it may have between two rests. Only the last allows a dash, an air jump or a wall jump.
    enum class Presses : std::uint8_t { one_jump, jumps, any };

    int ticks; ///< Each jump must get to the same foothold when it is made this much later.
    Presses presses;
    /// It shuns the tight legs in place of the tight flights. A flight may be tight only because its leg goes on past a
    /// place where the hero could have stopped.
    bool shuns_legs = false;

    bool is_plain() const { return presses != Presses::any; }
};

/// Get to a rest further along the way. The memory is the last foothold, or the last rest if whole legs are
/// shunned, and two bits for presses.
class DetourObjective : public Objective {
public:
    DetourObjective(Context& context, const Footholds& footholds, const Bans& bans, DetourWish wish, Ends ends,
                    DistanceField& field)
        : context_(context), footholds_(footholds), bans_(bans), wish_(wish), ends_(std::move(ends)), field_(field) {}

    Progress observe(const RunEvents& events, std::uint32_t& memory) override;
    double distance(std::uint32_t /*memory*/, double shift) override { return context_.guide.distance(field_, shift); }
    bool allows(const State& from, Stance stance, Move& move, const Heading& heading) override;

private:
    Footholds::Name landing_of(const State& from, const Move& move, const Heading& heading);

    Context& context_;
    const Footholds& footholds_;
    const Bans& bans_;
    DetourWish wish_;
    Ends ends_;
    DistanceField& field_;
};

} // namespace ledge::solver
