// A move says what is held and pressed when. Every search, and every trial of a window, plays its moves with `play`.
#pragma once

#include "src/solver/search/movers.hpp"
#include "src/solver/search/simulator.hpp"
#include "src/solver/thresholds.hpp"

#include <ledge/random.hpp>

namespace ledge::solver {

inline Input holding(int direction) { return {.left = direction < 0, .right = direction > 0}; }

/// Its times are in ticks since its press. Its ways are 1 for forwards, -1 for backwards and 0 for neither.
struct Move {
    enum class Press : std::uint8_t { none, jump, drop, dash, action };
    enum class Aim : std::uint8_t { level, upwards, straight_up, downwards, straight_down };

    static constexpr int always = 1'000'000;
    static constexpr int never = -1;
    static constexpr int when_needed = -2; ///< When the hero is about to fall short of the target.
    static constexpr int homing = 2;       ///< As a way: towards the target, braking in time.
    static constexpr int landing = 3;      ///< As a later way: on, until there is ground below.
    static constexpr int pouncing = 4;     ///< The same, until there is a spring or an enemy to bounce on.

    Press press = Press::none;
    int way = 1;
    int turn_tick = always; ///< From then on the hero is steered by `later_way`.
    int later_way = 0;
    int jump_ticks = always;   ///< Jump is held this long after it was pressed. With no press, a rise stays held.
    int air_jump_tick = never; ///< Each air jump comes this long after the jump before.
    int dash_tick = never;
    Aim aim = Aim::level;    ///< Of the dash.
    int vertical = 0;        ///< -1 holds Up, and 1 Down.
    bool holds_jump = false; ///< Even with no rise under way: to swim, or to bounce high.
    bool holds_action = false;
    int lead_ticks = 0; ///< Before the press, the hero only steers, by `lead_way`. `when_needed`: until a lift is near.
    int lead_way = 0;

    friend bool operator==(const Move&, const Move&) = default;
};

/// Where a move leads.
struct Heading {
    int forwards = 1;            ///< 1 if that is to the right.
    Vec2 target{};               ///< For the feet. Only `homing` and `when_needed` go by it.
    std::int32_t lift = no_lift; ///< If given, the target is on this lift...
    double place_on_lift = 0;    ///< ...this far to the right of its middle.
};

/// Turns a move into inputs, tick by tick.
class Hands {
public:
    Hands(const Move& move, const Heading& heading, const Simulator& simulator)
        : move_(move), heading_(heading), simulator_(simulator),
          is_plain_(move.air_jump_tick == Move::never && move.dash_tick == Move::never && move.vertical == 0 &&
                    !move.holds_jump && !move.holds_action) {}

    Input next();
    /// Whether the last input held the move's press, and that did nothing. Another move then covers the same ground.
    bool has_missed(const Events& events) const;
    bool has_pressed() const { return tick_ > 0; }

private:
    int direction_of(int way) const;
    Vec2 to_target() const;
    Rect column_below() const;
    bool is_over_ground() const;
    bool is_over_a_bounce() const;
    bool is_falling_short() const;
    bool wants_jump();
    void add_dash(Input& input) const;

    const Move& move_;
    const Heading& heading_;
    const Simulator& simulator_;
    const bool is_plain_;
    int lead_ = 0;
    int tick_ = 0; ///< Since the press.
    int last_jump_tick_ = 0;
    bool holds_air_jump_ = false;
};

/// Plays a move on the simulator's run, and calls `on_tick(input, events, has_pressed)` after each step until that
/// returns false.
template <typename OnTick> void play(Simulator& simulator, const Move& move, const Heading& heading, OnTick on_tick) {
    Hands hands(move, heading, simulator);
    for (int tick = 0; tick < thresholds.longest_move + move.lead_ticks && !simulator.budget.is_used_up(); ++tick) {
        const Input input = hands.next();
        const RunEvents events = simulator.step(input);
        if ((events.fate == Fate::alive && hands.has_missed(events.hero)) ||
            !on_tick(input, events, hands.has_pressed()))
            return;
    }
}

/// What the hero is doing when a move begins.
enum class Stance : std::uint8_t { ground, ladder, water, sent, coyote, wall, air };

/// The plain moves, and a source of others.
class Moves {
public:
    struct Choice {
        Move move;
        float cost; ///< A search would sooner go back this far than try it.
    };

    explicit Moves(const Simulator& simulator);

    /// The cheapest first. They are those that mean something on this course.
    std::span<const Choice> plain(Stance stance) const { return by_stance_[static_cast<std::size_t>(stance)]; }
    /// A move with random times and ways. It may begin with a wait of up to `longest_wait` ticks.
    Move improvise(SeededRandom& random, Stance stance, const State& from, int longest_wait) const;

    /// How long this hero should wait for a lift to be nearest at the end of a jump. 0 if there is no such lift.
    int wait_for_a_lift(const Character& hero, const Movers& movers) const;

    /// The ticks from a jump to its apex.
    const int apex;

private:
    const Simulator& simulator_;
    std::array<std::vector<Choice>, 7> by_stance_;
};

inline bool can_dash(const Tuning& tuning, const Character& hero) {
    return tuning.dash && (hero.dash_ready || tuning.dash_unlimited);
}
inline bool can_air_jump(const Tuning& tuning, const Character& hero) { return hero.air_jumps_used < tuning.air_jumps; }

} // namespace ledge::solver
