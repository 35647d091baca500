// The ways in which a player can come up to a press.
#pragma once

#include "src/solver/windows/flights.hpp"

namespace ledge::solver {

/// The hero on consecutive ticks, each a moment at which the press could be made.
struct Approach {
    std::vector<State> moments;
    int likeliest = 0;
    int direction = 0;
    bool needs_a_spot = false; ///< A hero who waits here must have stopped in time for it.
};

class Approaches {
public:
    /// In the order in which they are tried. The last three vary the moment of setting out, or the landing before.
    enum class Kind : std::uint8_t { run_up, waiting, from_the_far_side, as_played, early, midway, late };
    static constexpr std::array kinds{
        Kind::run_up, Kind::waiting, Kind::from_the_far_side, Kind::as_played, Kind::early, Kind::midway, Kind::late};

    /// Each approach is long enough to show a window of `enough` ticks.
    Approaches(Context& context, const Footholds& footholds, const Leg& leg, const PlayedLeg& played, int enough)
        : context_(context), simulator_(context.simulator), tuning_(context.course.tuning()), footholds_(footholds),
          leg_(leg), played_(played), enough_(enough) {}

    /// Nothing if this kind is not worth trying.
    std::optional<Approach> of_kind(Kind kind, const Flight& flight, bool is_wide_already);
    /// Goes on holding `direction` for as long as a press might still fire.
    void extend(Approach& approach, int direction, int ticks, int most_airborne);

private:
    int direction_of(const Flight& flight) const;
    bool crosses_a_brink(const Flight& flight) const;
    bool is_from_the_rest(const Flight& flight) const;
    Approach as_played(const Flight& flight);
    Approach run_up(const Flight& flight, int direction, int delay);
    Approach waiting(const Flight& flight, int direction, int period);
    std::optional<Approach> after_another_landing(const Flight& flight, int part);
    std::optional<Approach> after_a_wait(const Flight& flight, int delay);
    void aim_at_take_off(Approach& approach, const Flight& flight) const;
    State waited(const State& state, int ticks);
    State walked_back(const State& from, int direction, int ticks);

    Context& context_;
    Simulator& simulator_;
    const Tuning& tuning_;
    const Footholds& footholds_;
    const Leg& leg_;
    const PlayedLeg& played_;
    int enough_;
};

} // namespace ledge::solver
