#include "src/solver/windows/legs.hpp"

#include "src/solver/shapes.hpp"

#include <ledge/level/hash.hpp>

#include <unordered_map>

namespace ledge::solver {
namespace {

/// From the last touch of a switch until the hero is in a doorway that it opened. Ticks count from the first input.
struct Race {
    std::size_t first_tick;
    std::size_t last_tick;
    JumpWindow spare;
    bool allows_rests; ///< There is time to stop before each press, and take a run-up.
};

std::vector<Race> races_in(Simulator& simulator, const State& start, const Inputs& inputs) {
    const Course& course = simulator.course;
    std::vector<Race> races;
    const auto is_a_switch = [](const Thing& thing) {
        return thing.kind->influence == Influence::opens && thing.kind->is_timed();
    };
    if (std::ranges::none_of(course.things(), is_a_switch)) return races;

    std::unordered_map<std::uint32_t, std::size_t> started_at; // By slot.
    std::vector<std::uint32_t> doorways;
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
            doorways.push_back(index);
            // The door stays open for a hero who comes straight from the one before.
            if (!earlier_doorways.empty()) return;
            const int spare = static_cast<int>(std::min<std::uint32_t>(until - run.ticks() + 1, widest_window));
            const auto jumps =
                static_cast<std::uint32_t>(presses.end() - std::ranges::lower_bound(presses, started_at[door.slot]));
            races.push_back({started_at[door.slot],
                             tick,
                             {run.hero.position, spare, JumpWindow::Press::race},
                             until - run.ticks() >= jumps * thresholds.ticks_for_a_rest});
        });
    }
    return races;
}

std::vector<Leg> without_loops(const Simulator& simulator, std::vector<Leg> legs) {
    const auto marks_of = [&](const State& state) { return simulator.setting(state).changes.progress.slots().size(); };
    std::vector<Leg> kept;
    std::unordered_map<Footholds::Name, std::size_t> left_at;
    for (Leg& leg : legs) {
        left_at[leg.from] = kept.size();
        kept.push_back(std::move(leg));
        const auto earlier = left_at.find(kept.back().to);
        if (earlier == left_at.end() || earlier->second >= kept.size() || kept[earlier->second].from != kept.back().to)
            continue;
        // A loop that breaks a block may be what the way on needs.
        if (marks_of(kept[earlier->second].start) == marks_of(kept.back().end)) kept.resize(earlier->second);
    }
    return kept;
}

} // namespace

Footholds::Hold Footholds::now(const RunEvents& events) const {
    const Character& hero = context_.simulator.hero();
    if (events.fate == Fate::finished) return {goal, true, true};
    if (!has_foothold(hero, events)) {
        const bool clings = events.hero.wall != 0 && hero.velocity.y >= 0 && context_.simulator.tuning().wall_jump;
        return {clings ? wall : nothing};
    }
    enum Kind : std::uint8_t { sent, lift, ground, ladder, water };
    Hash name = Hash().add(context_.sameness.key_of_progress());
    const auto at = [&](Kind kind, double x, double y) { return name.add(kind).add_number(x).add_number(y).value(); };
    constexpr double cell = 128;
    if (is_sent(events)) return {at(sent, std::round(hero.position.x / cell), std::round(hero.position.y / cell))};
    if (hero.grounded() && hero.rides_lift()) return {at(lift, hero.lift, 0), true, true};
    if (hero.grounded()) {
        const std::uint32_t place = places.under(hero);
        const bool is_safe =
            place != Places::none &&
            (places[place].is_calm() || (places[place].ground.is_slow_belt && !places[place].ground.is_exposed));
        return {at(ground, place, 0), is_safe, is_safe && places.can_stop_on(place, hero)};
    }
    const Surface surface = hero.mode == Mode::ladder ? Surface::ladder : Surface::water;
    const Rect body = hero.box(context_.course.tuning());
    std::pair corner{coordinate_limit, coordinate_limit};
    each_collider(context_.course, body, [&](const Collider& c) {
        if (c.surface == surface) corner = std::min(corner, {c.box.left, c.box.top});
    });
    return {at(surface == Surface::ladder ? ladder : water, corner.first, corner.second), true, true};
}

std::vector<Leg> legs_of(Context& context, const Footholds& footholds, const State& start, Footholds::Name from,
                         const Inputs& inputs) {
    Simulator& simulator = context.simulator;
    const std::vector<Race> races = races_in(simulator, start, inputs);
    std::vector<Leg> legs;
    Leg leg{from, from, start, start, {}};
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
        for (const Race& race : races) {
            if (race.last_tick == tick && (!leg.race || race.spare.ticks < leg.race->ticks)) leg.race = race.spare;
            const bool is_racing = !race.allows_rests && race.first_tick < tick && tick <= race.last_tick;
            if (is_racing && hold.name != Footholds::goal) hold.is_rest = false;
        }
        // A fall that the route needs is not timed.
        if (events.respawned()) {
            hold = {Hash().add(leg.from).add(tick).value(), true, true};
            leg.has_press = false;
        }
        if (!hold.is_rest && tick + 1 < inputs.size()) continue;

        const State now = simulator.save();
        if (hold.name != leg.from || now.setting != leg.start.setting) {
            leg.to = hold.name;
            leg.end = now;
            if (leg.to != leg.from || leg.has_press) legs.push_back(leg);
        }
        leg.from = hold.name;
        leg.start = now;
        leg.inputs.clear();
        leg.has_press = false;
        leg.is_plain = true;
        leg.race.reset();
    }
    return without_loops(simulator, std::move(legs));
}

} // namespace ledge::solver
