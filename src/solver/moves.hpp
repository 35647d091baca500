// The manoeuvres that a search tries from a state, plainest first. A manoeuvre is held until the hero has a
// foothold again. Its cost is in units of distance: the search would sooner go back that far than use it.
#pragma once

#include <ledge/character.hpp>

#include <array>
#include <span>

namespace ledge {

enum class Action : std::uint8_t {
    steer,
    let_go, ///< Of a held jump.
    climb,
    descend, ///< A ladder, or a fast fall.
    wait,
    dash,
    jump,       ///< This and all below press jump.
    short_jump, ///< Full height, but steered only on the way up.
    dash_jump,  ///< With a dash at the apex.
    hop,
    drop,
};

struct Move {
    Action action;
    std::int8_t way; ///< 1 towards the target, -1 away from it, 0 neither.
    std::int16_t cost;
    bool branches; ///< Leaves states in mid-air to go on from. Without this, only the landing counts.
};

/// The first three are footholds.
enum class Stance : std::uint8_t { ground, ladder, sprung, coyote, wall, air };

inline std::span<const Move> moves_from(Stance stance) {
    using enum Action;
    static constexpr auto ground = std::to_array<Move>({
        {wait, 0, 3, false},       {steer, 1, 0, false},        {climb, 0, 4, false},       {jump, 1, 8, false},
        {steer, -1, 20, false},    {descend, 0, 20, false},     {short_jump, 1, 24, false}, {drop, 0, 30, false},
        {jump, 0, 36, false},      {short_jump, -1, 44, false}, {jump, -1, 56, false},      {hop, 1, 70, false},
        {dash_jump, 1, 80, false}, {steer, 1, 200, true},       {jump, 1, 220, true},       {jump, 0, 300, true},
        {steer, -1, 320, true},    {jump, -1, 340, true},       {drop, 0, 360, true},       {hop, 1, 400, true},
        {dash, 1, 440, true},      {hop, -1, 460, true},        {dash, -1, 540, true},
    });
    static constexpr auto coyote = std::to_array<Move>({
        {jump, 1, 50, false},
        {dash_jump, 1, 110, false},
        {jump, 1, 220, true},
        {jump, -1, 220, true},
        {jump, 0, 320, true},
        {hop, 1, 400, true},
    });
    static constexpr auto ladder = std::to_array<Move>({
        {climb, 0, 0, false},
        {descend, 0, 4, false},
        {short_jump, 1, 24, false},
        {jump, 1, 30, false},
        {steer, 1, 40, false},
        {steer, 1, 200, true},
        {steer, -1, 220, true},
        {jump, 1, 240, true},
        {jump, -1, 260, true},
        {jump, 0, 300, true},
        {dash, 1, 440, true},
        {dash, -1, 540, true},
    });
    static constexpr auto sprung = std::to_array<Move>({
        {steer, 1, 0, false},
        {steer, 0, 10, false},
        {steer, -1, 30, false},
        {steer, 1, 40, true},
        {steer, 0, 120, true},
        {steer, -1, 200, true},
    });
    static constexpr auto wall = std::to_array<Move>({
        {jump, 1, 4, false},
        {jump, -1, 6, false},
        {jump, 1, 160, true},
        {jump, -1, 170, true},
    });
    static constexpr auto air = std::to_array<Move>({
        {steer, 1, 0, true},
        {steer, 0, 10, true},
        {steer, -1, 20, true},
        {let_go, 1, 10, true},
        {let_go, 0, 20, true},
        {let_go, -1, 30, true},
        {climb, 0, 10, true},
        {jump, 1, 120, true},
        {jump, -1, 120, true},
        {dash, 1, 120, true},
        {dash, -1, 140, true},
        {descend, 0, 160, true},
    });
    constexpr std::array<std::span<const Move>, 6> by_stance{ground, ladder, sprung, coyote, wall, air};
    return by_stance[static_cast<std::size_t>(stance)];
}

constexpr bool presses_jump(Action action) { return action >= Action::jump; }

/// A move made definite. With a number of ticks, it is a stretch of a route.
struct Gesture {
    Action action : 7;
    bool was_held : 1; ///< Jump is down at the start: steering keeps it down, and a new jump lets go for a tick.
    std::int8_t direction;

    /// The tick on which the action's button goes down.
    constexpr int press_tick() const { return presses_jump(action) && was_held ? 1 : 0; }

    constexpr Input input(int tick, int apex_tick) const {
        const int since_press = tick - press_tick();
        const int steering = action == Action::short_jump && since_press > apex_tick ? 0 : direction;
        Input in{.left = steering == -1, .right = steering == 1};
        switch (action) {
        case Action::steer: in.jump = was_held; break;
        case Action::jump:
        case Action::short_jump:
        case Action::dash_jump:
            in.jump = since_press >= 0;
            in.dash = action == Action::dash_jump && since_press == apex_tick;
            break;
        case Action::hop: in.jump = since_press >= 0 && since_press < 4; break;
        case Action::drop: in.jump = in.down = since_press == 0; break;
        case Action::dash: in.dash = tick == 0; break;
        case Action::descend: in.down = true; break;
        case Action::climb:
            in.up = true;
            in.jump = was_held;
            break;
        case Action::let_go:
        case Action::wait: break;
        }
        return in;
    }
};

} // namespace ledge
