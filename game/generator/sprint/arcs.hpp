// The hero's moves, played with the real step in empty space. A room's ground is put where these come down.
#pragma once

#include "game/generator/sprint/grid.hpp"

#include <ledge/character.hpp>

#include <array>
#include <list>

namespace ledge::sprint {

enum class Move : std::uint8_t { run, hop, jump, drop, bounce, spring, wall_jump, dash, air_jump };

/// What a flight begins with, and what it uses on the way.
struct Style {
    Move launch = Move::jump;
    bool has_dash = false;
    bool has_air_jump = false;
    bool rises_straight = false; ///< It is not steered until its top.
    double belt = 0;             ///< The speed of the ground that it leaves, in its own direction.

    friend bool operator==(const Style&, const Style&) = default;

    /// Whether it begins with a press on the ground, which has a window.
    bool is_from_the_ground() const { return launch == Move::jump || launch == Move::hop; }
};

/// When the buttons of a flight are pressed, in ticks from its launch.
struct Presses {
    static constexpr int never = 100'000;

    int release_tick = never; ///< Of the jump button.
    int steer_tick = 0;
    int air_jump_tick = never;
    int dash_tick = never;

    Input input_at(int tick, int direction) const;
    /// Of the dash or the air jump, whichever comes last. -1 if there is neither.
    int last_aid_tick() const { return dash_tick != never ? dash_tick : air_jump_tick != never ? air_jump_tick : -1; }
};

class Arc {
public:
    static constexpr double lowest_rise = -12 * tile;
    static constexpr double highest_rise = 10 * tile;

    Arc(const Tuning& tuning, const Style& style, const Presses& its_presses);

    /// How far the feet travel until they come down to a floor `rise` above the launch. That is a whole number of
    /// tiles. 0 if the floor is too high or too low.
    double distance(double rise) const;

    Presses presses;
    std::vector<Vec2> feet; ///< On every tick, to the right from (0, 0).
    double height = 0;

private:
    std::array<double, static_cast<std::size_t>((highest_rise - lowest_rise) / tile) + 1> distances_{};
};

/// Plays each style once, when it is first asked for.
class Arcs {
public:
    explicit Arcs(const Tuning& its_tuning) : tuning(its_tuning) {}

    /// One for each timing of the dash and the air jump. The first presses them earliest, and so flies highest.
    const std::vector<Arc>& of(const Style& style);
    const Arc& longest(const Style& style, double rise);

    const Tuning tuning;

private:
    std::list<std::pair<Style, std::vector<Arc>>> played_;
};

} // namespace ledge::sprint
