// Given a take-off, does the hero get to the next rest? Plays the rest of the leg as forgivingly as it can be played.
#pragma once

#include "src/solver/search/search.hpp"
#include "src/solver/windows/flights.hpp"

namespace ledge::solver {

class Trial {
public:
    Trial(Context& context, const Footholds& footholds, const Leg& leg, const PlayedLeg& played, Ends ends);

    /// The later flights may be played in any way that takes no more than `later_presses`.
    void aim_at(const Flight& flight, std::uint32_t later_presses);
    /// Presses now, and holds `direction` until it fires.
    std::optional<State> take_off(const State& state, int direction);
    /// Whether one of a few plain ways of playing on from a take-off makes it. The one that worked last is tried first.
    bool makes_it(const State& airborne);
    /// The same for many ways.
    bool makes_it_somehow(const State& airborne);
    bool makes_it_by(const State& airborne, const Move& move);
    /// Whether the leg can be finished from here without this flight's press.
    bool needs_no_press(const State& state);

    /// Counts the times that a flight made it in another way than the one before.
    int changes_of_plan() const { return changes_of_plan_; }
    /// Whether the last flight that made it used a dash or an air jump.
    bool was_aided() const { return was_aided_; }

private:
    enum class Outcome : std::uint8_t { going, made_it, failed, handed_over };
    class RestObjective;

    bool works(const State& airborne, const Move& move);
    bool fly(const State& airborne, const Move& move);
    bool fly_as_played(const State& airborne);
    Outcome judge(const RunEvents& events, int& ticks_on_foot);
    bool is_done(Footholds::Hold hold) const;
    bool is_as_far_along() const;
    double place_on_lift(const Character& hero) const;
    bool finish(const State& from, Outcome outcome);
    bool steer_through_rebounds(Footholds::Name from, State& landing);
    Footholds::Hold steer_like(const Rebound& rebound, std::uint32_t& presses);
    bool walks_to_the_end();
    bool goes_on_as_played(std::size_t first_tick);
    bool goes_on_from_the_next_take_off(const State& landing);
    bool search_on(const State& state, std::uint32_t presses, std::uint64_t patience);

    Context& context_;
    Simulator& simulator_;
    const Footholds& footholds_;
    const Leg& leg_;
    const PlayedLeg& played_;
    Ends ends_;
    std::unique_ptr<DistanceField> to_end_;
    const Flight* flight_ = nullptr;
    std::uint32_t later_presses_ = 0;
    std::optional<Move> last_;
    Footholds::Name held_ = Footholds::nothing; ///< At the tick that was last judged.
    int changes_of_plan_ = 0;
    int searches_left_ = 0;   ///< For the later flights, that may still fail before this take-off is given up.
    bool fell_short_ = false; ///< The last flight did, though it was held and steered forwards throughout.
    bool is_thorough_ = false;
    bool was_aided_ = false;
    bool has_bumped_ = false;
};

} // namespace ledge::solver
