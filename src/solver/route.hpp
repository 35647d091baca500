// A played run to the goal, with the states along it that other searches can begin from.
#pragma once

#include "src/solver/places.hpp"
#include "src/solver/search/search.hpp"

namespace ledge::solver {

struct Route {
    struct Stop {
        State state; ///< Its tick is the number of inputs that led there.
        std::uint32_t place;
    };

    static constexpr std::uint32_t ticks_between_looks = 8;

    Route(Context& context, const Places& places, Inputs its_inputs) : inputs(std::move(its_inputs)) {
        Simulator& simulator = context.simulator;
        simulator.load(simulator.start());
        stops.push_back({simulator.start(), places.under(simulator.hero())});
        trace.push_back(simulator.hero().position);
        bool was_grounded = simulator.hero().grounded();
        for (const Input input : inputs) {
            const RunEvents events = simulator.step(input);
            if (events.fate == Fate::finished) break;
            has_fall = has_fall || events.respawned();
            if (events.bounced)
                for (const std::uint32_t slot : simulator.run().changes.moment.slots()) beaten.add(slot);
            const Character& hero = simulator.hero();
            const bool has_landed = !std::exchange(was_grounded, hero.grounded()) && hero.grounded();
            if (hero.tick % ticks_between_looks == 0) trace.push_back(hero.position);
            else if (!has_landed) continue;
            const std::uint32_t place = places.under(hero);
            const bool is_far = hero.tick >= stops.back().state.hero.tick + ticks_per_second;
            if (place != Places::none && (place != stops.back().place || is_far))
                stops.push_back({simulator.save(), place});
        }
    }

    /// Lets a search begin at each stop that `is_usable(state)`, with the memory that `memory_of(state)` gives.
    template <typename Usable, typename Memory>
    void offer_stops(Search& search, Usable is_usable, Memory memory_of) const {
        for (const Stop& stop : stops)
            if (is_usable(stop.state))
                search.begin_at(stop.state, memory_of(stop.state), std::span(inputs).first(stop.state.hero.tick));
    }

    Inputs inputs;
    bool has_fall = false;
    Marks beaten;            ///< The slots of the enemies that it bounces on.
    std::vector<Vec2> trace; ///< Of the feet, at every look.
    std::vector<Stop> stops; ///< The start, and then one on each stretch of ground.
};

} // namespace ledge::solver
