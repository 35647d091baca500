#include "src/solver/windows/detour.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

constexpr int strikes_for_a_ban = 3;

} // namespace

void Bans::add(Footholds::Name from, Footholds::Name to, bool more_chances) {
    // All walls have one name, so one tight wall jump says nothing of the others.
    if (from != Footholds::wall && to != Footholds::wall)
        strikes_[{shortened(from), to}] += more_chances ? 1 : strikes_for_a_ban;
}

bool Bans::has(std::uint32_t short_from, Footholds::Name to) const {
    const auto found = strikes_.find({short_from, to});
    return found != strikes_.end() && found->second >= strikes_for_a_ban;
}

Progress DetourObjective::observe(const RunEvents& events, std::uint32_t& memory) {
    constexpr std::uint32_t in_this_flight = 1;
    constexpr std::uint32_t in_this_leg = 2;
    constexpr std::uint32_t presses = in_this_flight | in_this_leg;
    const bool has_pressed = events.hero.jumped || events.hero.dashed;
    const bool is_a_second_press = has_pressed && (memory & in_this_leg) != 0;
    if (wish_.is_plain() && !is_plain(events)) return Progress::lost;
    if (wish_.presses == DetourWish::Presses::one_jump && is_a_second_press) return Progress::lost;
    if (events.hero.wall_jumped && !wish_.shuns_legs) memory = Bans::shortened(Footholds::wall);
    if (has_pressed) memory |= presses;

    const Footholds::Hold hold = footholds_.now(events);
    if (hold.name == Footholds::nothing || hold.name == Footholds::wall) return Progress::going;
    const std::uint32_t last = memory & ~presses;
    const bool is_banned = wish_.shuns_legs ? (memory & in_this_leg) != 0 && bans_.has_leg(last, hold.name)
                                            : (memory & in_this_flight) != 0 && bans_.has(last, hold.name);
    if (is_banned) return Progress::lost;
    if (hold.is_safe) memory = Bans::shortened(hold.name);
    else if (wish_.shuns_legs) memory &= ~in_this_flight;
    else
        memory =
            Bans::shortened(hold.name) | (wish_.presses == DetourWish::Presses::one_jump ? memory & in_this_leg : 0);
    const Leg* ending = hold.is_rest ? ends_(hold.name) : nullptr;
    if (ending != nullptr && footholds_.can_go_on_from(*ending)) return Progress::reached;
    return events.respawned() ? Progress::lost : Progress::going;
}

/// A jump is tried at once and after the wished time. If both get to the same foothold, it is made half-way between.
/// That is only a guess that it is wide, and the legs are measured afterwards.
bool DetourObjective::allows(const State& from, Stance stance, Move& move, const Heading& heading) {
    if (wish_.is_plain() &&
        (move.press == Move::Press::dash || move.dash_tick != Move::never || move.air_jump_tick != Move::never))
        return false;
    if (wish_.ticks <= 1 || (move.press != Move::Press::jump && move.press != Move::Press::dash)) return true;
    if (stance == Stance::coyote) return false;
    if (move.lead_ticks == 0)
        move.lead_way = heading.forwards * (stance == Stance::wall ? from.hero.facing : sign(from.hero.velocity.x));
    Move late = move;
    late.lead_ticks += wish_.ticks - 1;
    const Footholds::Name landing = landing_of(from, late, heading);
    if (landing == Footholds::nothing) return false;
    if (const Footholds::Name early = landing_of(from, move, heading);
        early != landing && !(ends_(early) != nullptr && ends_(landing) != nullptr))
        return false;
    move.lead_ticks += wish_.ticks / 2;
    return true;
}

Footholds::Name DetourObjective::landing_of(const State& from, const Move& move, const Heading& heading) {
    Simulator& simulator = context_.simulator;
    simulator.load(from);
    Footholds::Name landing = Footholds::nothing;
    const double deepest = from.hero.position.y + simulator.tuning().jump_height * 3;
    play(simulator, move, heading, [&](Input, const RunEvents& events, bool has_pressed) {
        if (events.respawned() || simulator.hero().position.y > deepest) return false;
        if (has_pressed) landing = footholds_.now(events).name;
        if (landing == Footholds::wall && wish_.is_plain()) landing = Footholds::nothing;
        return landing == Footholds::nothing;
    });
    return landing;
}

} // namespace ledge::solver
