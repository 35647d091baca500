#include "src/solver/windows/legs.hpp"

#include <unordered_map>

namespace ledge::solver {
namespace {

/// From the last touch of a switch until the hero is in a doorway that it opened. Ticks count from the first input.
struct Race {
    std::size_t first_tick;
    std::size_t last_tick;
    JumpWindow spare;
    Haste haste;
};

std::vector<Race> races_in(Simulator& simulator, const State& start, const Inputs& inputs) {
    const Course& course = simulator.course;
    std::vector<Race> races;
    const auto is_a_switch = [](const Thing& thing) {
        return thing.kind->influence == Influence::opens && thing.kind->is_timed();
    };
    if (std::ranges::none_of(course.things(), is_a_switch)) return races;

    std::unordered_map<std::uint32_t, std::size_t> started_at; // By slot.
    std::vector<std::uint32_t> doorways;                       // The slots of those that the hero is in.
    std::vector<std::size_t> presses;
    simulator.load(start);
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const Changes before = simulator.run().changes;
        if (simulator.step(inputs[tick]).hero.jumped) presses.push_back(tick);
        const Run& run = simulator.run();
        const Rect body = run.hero.box(simulator.tuning());
        const auto earlier_doorways = std::exchange(doorways, {});
        for (const auto [slot, until] : run.changes.countdowns)
            if (until > std::max(before.end_of_countdown(slot), run.ticks() + 1)) started_at[slot] = tick;
        course.visit_things(body, [&](std::uint32_t index) {
            const PlacedThing& door = course.things()[index];
            const std::uint32_t until = before.end_of_countdown(door.slot);
            if (door.kind->influence != Influence::bars || before.progress.has(door.slot) || until == 0 ||
                !aabb_overlaps(body, door.box))
                return;
            doorways.push_back(door.slot);
            // A hero in a doorway holds all the doors of its lock open.
            if (std::ranges::count(earlier_doorways, door.slot) > 0) return;
            const int spare = static_cast<int>(std::min<std::uint32_t>(until - run.ticks() + 1, widest_window));
            const auto jumps =
                static_cast<std::uint32_t>(presses.end() - std::ranges::lower_bound(presses, started_at[door.slot]));
            races.push_back({started_at[door.slot],
                             tick,
                             {run.hero.position, spare, JumpWindow::Press::race},
                             {door.slot, (until - run.ticks()) / std::max(jumps, 1U)}});
        });
    }
    return races;
}

/// A hero on calm ground can wait, and walk to any part of it. On a lift, on a ladder or in water, it may take a jump
/// to get further along.
bool is_needless_loop(const Simulator& simulator, const Footholds& footholds, const Leg& first, const Leg& last) {
    const Changes& before = simulator.setting(first.start).changes;
    const Changes& after = simulator.setting(last.end).changes;
    const auto has_begun = [&](Haste haste) {
        return after.end_of_countdown(haste.lock) != before.end_of_countdown(haste.lock);
    };
    return first.from == last.to && footholds.places.under(last.end.hero) != Places::none &&
           before.moment == after.moment && footholds.is_as_intact(before, after) &&
           std::ranges::none_of(last.haste, has_begun);
}

std::vector<Leg> without_loops(const Simulator& simulator, const Footholds& footholds, std::vector<Leg> legs) {
    std::vector<Leg> kept;
    std::unordered_map<Footholds::Name, std::size_t> left_at;
    for (Leg& leg : legs) {
        left_at[leg.from] = kept.size();
        kept.push_back(std::move(leg));
        const auto earlier = left_at.find(kept.back().to);
        if (earlier != left_at.end() && earlier->second < kept.size() &&
            is_needless_loop(simulator, footholds, kept[earlier->second], kept.back()))
            kept.resize(earlier->second);
    }
    return kept;
}

} // namespace

std::vector<Leg> legs_of(Context& context, const Footholds& footholds, const State& start, Footholds::Name from,
                         const Inputs& inputs) {
    Simulator& simulator = context.simulator;
    const std::vector<Race> races = races_in(simulator, start, inputs);
    std::vector<Leg> legs;
    Leg leg{from, from, start, start, {}};
    State arrival = start; // At the last rest.
    const auto ticks_until = [&](const State& state) {
        return static_cast<std::ptrdiff_t>(state.hero.tick - start.hero.tick);
    };
    simulator.load(start);
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const RunEvents events = simulator.step(inputs[tick]);
        leg.inputs.push_back(inputs[tick]);
        // A second jump may be needed, but more often it comes of haste.
        if (leg.has_press && events.hero.jumped) leg.is_plain = false;
        leg.has_press = leg.has_press || events.hero.jumped || events.hero.dashed;
        Footholds::Hold hold = footholds.now(events);
        leg.is_plain = leg.is_plain && is_plain(events);
        // A run that is too fast to stop on safe ground could have landed or braked sooner. The leg's measurement will
        // show whether that is so.
        hold.is_rest = hold.is_rest || (hold.is_safe && simulator.hero().friction >= 1);
        leg.haste.clear();
        for (const Race& race : races) {
            if (race.last_tick == tick && (!leg.race || race.spare.ticks < leg.race->ticks)) leg.race = race.spare;
            if (tick < race.first_tick || tick >= race.last_tick || events.fate != Fate::alive) continue;
            leg.haste.push_back(race.haste);
            if (race.haste.ticks_to_lose < thresholds.ticks_for_a_rest) hold.is_rest = false;
        }
        if (!hold.is_rest && tick + 1 < inputs.size()) continue;

        const State now = simulator.save();
        if (hold.name != leg.from || leg.has_press || leg.race) {
            leg.to = hold.name;
            leg.end = now;
            // A lift does not wait, so the moments before a hop on it are those of the ride that was played.
            if (leg.to == leg.from && now.hero.rides_lift()) {
                leg.start = arrival;
                leg.inputs.assign(inputs.begin() + ticks_until(arrival), inputs.begin() + ticks_until(now));
            }
            legs.push_back(leg);
            arrival = now;
        }
        leg.from = hold.name;
        leg.start = now;
        leg.inputs.clear();
        leg.has_press = false;
        leg.is_plain = true;
        leg.race.reset();
    }
    return without_loops(simulator, footholds, std::move(legs));
}

} // namespace ledge::solver
