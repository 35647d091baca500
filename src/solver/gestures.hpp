// Manoeuvres: what is held and pressed when, decided beforehand.
#pragma once

#include <ledge/character.hpp>

namespace ledge::solver {

inline Input holding(int direction) { return {.left = direction < 0, .right = direction > 0}; }

enum class Action : std::uint8_t {
    steer,
    coast,      ///< Steered only for as long as a jump rises...
    late_steer, ///< ...only from then on...
    glide,      ///< ...or throughout, with an air jump and a dash when that has long passed.
    let_go,     ///< Of a held jump.
    climb,
    descend, ///< A ladder, a crawl, a dive, or a fast fall.
    swim,    ///< Upwards, and out at the surface.
    wait,
    act,
    dash,
    dash_up,
    dash_down,
    jump,
    short_jump,   ///< Full height, but steered only on the way up.
    late_jump,    ///< Steered only from its top on.
    hook_jump,    ///< Outwards and back again.
    dash_jump,    ///< With a dash at the apex.
    rising_jump,  ///< With a dash upwards at the apex.
    high_jump,    ///< With each air jump at the apex.
    long_jump,    ///< With each air jump late.
    longest_jump, ///< The same, and a dash after the first.
    hop,
    drop,
};

constexpr bool is_dash(Action action) {
    return action == Action::dash || action == Action::dash_up || action == Action::dash_down;
}

constexpr bool presses_jump(Action action) {
    using enum Action;
    return !(action == steer || action == coast || action == late_steer || action == glide || action == let_go ||
             action == climb || action == descend || action == swim || action == wait || action == act ||
             is_dash(action));
}

constexpr bool presses_or_dashes(Action action) { return presses_jump(action) || is_dash(action); }

/// Whether a hero with this tuning, and this much left of it, can do it at all.
constexpr bool is_possible(Action action, const Tuning& tuning, const Character& hero) {
    const bool dashes = tuning.dash && (hero.dash_ready || tuning.dash_unlimited);
    switch (action) {
    case Action::dash:
    case Action::dash_jump: return dashes;
    case Action::dash_up:
    case Action::dash_down:
    case Action::rising_jump: return dashes && tuning.dash_directions == 8;
    case Action::high_jump:
    case Action::long_jump: return hero.air_jumps_used < tuning.air_jumps;
    case Action::longest_jump: return dashes && hero.air_jumps_used < tuning.air_jumps;
    default: return true;
    }
}

/// An action made definite.
struct Gesture {
    Action action;
    bool was_held; ///< Jump is down at the start: steering keeps it down, and a new jump lets go for a tick.
    std::int8_t direction;

    /// Letting go while a jump is not rising changes nothing, and leaves the button ready for the next press.
    static constexpr Gesture of(Action action, int direction, const Character& hero) {
        return {action, hero.jump_held && (presses_jump(action) || hero.mode == Mode::jump),
                static_cast<std::int8_t>(direction)};
    }

    /// The tick on which the action's button goes down.
    constexpr int press_tick() const { return presses_jump(action) && was_held ? 1 : 0; }

    /// Whether the press did what it was for. If not, another gesture covers the same ground.
    constexpr bool took_effect(const Events& events) const {
        if (action == Action::drop) return events.dropped;
        return is_dash(action) ? events.dashed : !presses_jump(action) || events.jumped;
    }

    Input input(int tick, int apex_tick) const {
        using enum Action;
        const int time = tick - press_tick();
        const int late = apex_tick * 7 / 4;
        const bool is_idle = action == short_jump || action == coast
                                 ? time > apex_tick
                                 : (action == late_jump || action == late_steer) && time < apex_tick * 2 / 3;
        Input in = holding(is_idle ? 0 : action == hook_jump && time < apex_tick / 2 ? -direction : direction);
        switch (action) {
        case glide: in.jump = time < late ? was_held : time > late; break;
        case steer:
        case coast:
        case late_steer:
        case climb: in.jump = was_held; break;
        case swim: in.jump = true; break;
        case high_jump: in.jump = time >= 0 && (time + 1) % apex_tick != 0; break;
        case long_jump:
        case longest_jump: in.jump = time >= 0 && (time + 1) % late != 0; break;
        case hop: in.jump = time >= 0 && time < 4; break;
        case drop: in.jump = time == 0; break;
        default: in.jump = presses_jump(action) && time >= 0;
        }
        const int dash_tick = action == dash_jump || action == rising_jump ? apex_tick
                              : action == longest_jump || action == glide  ? late + apex_tick
                              : is_dash(action)                            ? 0
                                                                           : -9;
        in.dash = time == dash_tick;
        in.up = action == climb || (in.dash && (action == dash_up || action == rising_jump));
        in.down = action == descend || (time == 0 && (action == drop || action == dash_down));
        in.action = action == act && time == 1; // After a tick in which the hero turns.
        return in;
    }
};

} // namespace ledge::solver
