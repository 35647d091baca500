// Given a take-off, does a flight make it? Plays the rest of it as forgivingly as it can be played.
#pragma once

#include "src/solver/holds.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// Where a flight should end.
struct Landing {
    State state; ///< As one flight that made it did end.
    Hold hold;   ///< `Hold::none` at the goal.
    /// Whether a hold is that one, or as good.
    std::function<bool(const State&, Hold)> accepts;
    std::span<const Input> inputs{}; ///< Of that flight, after its take-off.
};

/// How to play a flight. Steering is towards the landing.
struct Flight {
    static constexpr int whole = 1'000'000;
    static constexpr int never = -1;
    static constexpr int when_needed = -2;

    int hold_ticks = whole;
    int dash_tick = never;
    int air_jump_tick = never;
    int steer_from = 0;        ///< Until then the hero is steered by `first_way`.
    int first_way = 0;         ///< 0 is not at all, and -1 away.
    int dash_rise = 0;         ///< 1 aims the dash upwards, and 2 straight up.
    bool is_as_played = false; ///< It begins with the landing's own inputs.

    friend bool operator==(const Flight&, const Flight&) = default;
};

class JumpTrial {
public:
    /// `opening` is the press that takes off: a jump, one from a wall, or a dash.
    JumpTrial(Context& context, const Landing& landing, JumpWindow::Press opening)
        : context_(context), landing_(landing), opening_(opening) {}

    /// Presses now, holding `direction` until it fires.
    std::optional<State> take_off(State state, int direction);
    /// Whether one of a few plain ways of playing on from a take-off makes it. The one that worked last is tried first.
    bool makes_it(const State& airborne);
    /// The same for many ways, and then a search of `budget` steps.
    bool makes_it_somehow(const State& airborne, std::uint64_t budget);
    bool fly(State state, const Flight& flight);
    /// Whether any flight has made it with no dash or air jump on the way.
    bool has_made_it_unaided() const { return has_made_it_unaided_; }

private:
    bool works(const State& airborne, const Flight& flight);
    Input input_for(const State& state, const Flight& flight, int tick, int towards) const;
    Vec2 target_at(std::uint32_t tick) const;

    Context& context_;
    const Landing& landing_;
    JumpWindow::Press opening_;
    std::optional<Flight> last_;
    bool has_made_it_unaided_ = false;
    bool has_bumped_ = false;
};

} // namespace ledge::solver
