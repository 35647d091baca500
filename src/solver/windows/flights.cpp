#include "src/solver/windows/flights.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {

PlayedLeg::PlayedLeg(Simulator& simulator, const Footholds& footholds, const Leg& leg) : states{leg.start} {
    using PressKind = JumpWindow::Press;
    simulator.load(leg.start);
    Footholds::Name held = leg.from;
    std::size_t held_at = 0;
    bool is_in_flight = false;
    bool was_thrown = false;
    const auto land = [&](std::size_t tick, Footholds::Name name) {
        if (std::exchange(is_in_flight, false))
            std::tie(flights.back().landing_tick, flights.back().landing, flights.back().to) =
                std::tuple{tick, states[tick + 1], name};
    };
    for (std::size_t tick = 0; tick < leg.inputs.size(); ++tick) {
        const RunEvents events = simulator.step(leg.inputs[tick]);
        const Events& did = events.hero;
        const bool was_held = has_foothold(states.back().hero, {});
        states.push_back(simulator.save());
        if ((did.jumped && !did.air_jumped) || (did.dashed && was_held)) {
            if (is_in_flight) land(tick - 1, did.wall_jumped ? Footholds::wall : Footholds::nothing);
            if (did.wall_jumped) held = Footholds::wall;
            if (did.wall_jumped && !flights.empty() && flights.back().to == held)
                flights.back().landing.hero.facing = static_cast<std::int8_t>(-sign(simulator.hero().velocity.x));
            const PressKind press = did.wall_jumped ? PressKind::wall_jump
                                    : did.jumped    ? PressKind::jump
                                                    : PressKind::dash;
            flights.push_back({press, tick, tick, {}, held, held, 1});
            is_in_flight = true;
        } else if (did.jumped || did.dashed) {
            if (!std::exchange(is_in_flight, true)) flights.push_back({std::nullopt, held_at, tick, {}, held, held, 0});
            ++flights.back().presses;
        }
        const Footholds::Name name = footholds.now(events).name;
        if (name == Footholds::nothing || name == Footholds::wall) continue;
        if (was_thrown) rebounds.push_back({simulator.hero(), held, name, is_in_flight});
        was_thrown = is_sent(events);
        land(tick, name);
        // A flight that ends in a fall is aimed at where it ended.
        if (events.respawned() && !flights.empty() && flights.back().landing_tick == tick)
            flights.back().landing = states[tick];
        held = name;
        held_at = tick;
    }
    land(leg.inputs.size() - 1, leg.to);
}

} // namespace ledge::solver
