#include "src/solver/coins/waypoints.hpp"

#include <ranges>

namespace ledge::solver {

class Waypoints::Arrival : public Objective {
public:
    Arrival(const Waypoints& waypoints, std::size_t next)
        : waypoints_(waypoints), next_(next), waypoint_(waypoints.waypoints_[next]), guide_(waypoints.context_.guide),
          field_(guide_.map, waypoint_.feet - Vec2{0, waypoints.context_.course.tuning().height / 2}) {}

    Progress observe(const RunEvents& events, std::uint32_t& /*memory*/) override {
        if (events.fate != Fate::alive) return Progress::lost;
        return waypoints_.under_hero() >= next_ ? Progress::reached : Progress::going;
    }
    double distance(std::uint32_t /*memory*/, double shift) override {
        return guide_.distance({&field_, waypoints_.pickup_lacking(waypoint_)}, shift);
    }

private:
    const Waypoints& waypoints_;
    std::size_t next_;
    const Waypoint& waypoint_;
    Guide& guide_;
    DistanceField field_;
};

Waypoints::Waypoints(Context& context, const Places& places, const Route& route) : context_(context), places_(places) {
    std::vector<std::uint32_t> lasting;
    for (const PlacedThing& thing : context.course.things()) {
        const Influence influence = thing.kind->influence;
        if (influence == Influence::gives_move || (influence == Influence::opens && !thing.kind->is_timed()))
            lasting.push_back(thing.slot);
    }
    for (const Route::Stop& stop : route.stops) {
        if (stop.place == Places::none || !places[stop.place].is_calm() || places[stop.place].ground.is_fleeting)
            continue;
        Waypoint waypoint{stop.state.hero.position, stop.state.hero.tick, lasting};
        const Marks& progress = context.simulator.setting(stop.state).changes.progress;
        std::erase_if(waypoint.pickups, [&](std::uint32_t slot) { return !progress.has(slot); });
        by_place_[stop.place].push_back(waypoints_.size());
        waypoints_.push_back(std::move(waypoint));
    }
}

std::size_t Waypoints::last_before(std::uint32_t tick) const {
    const auto passed = std::ranges::upper_bound(waypoints_, tick, {}, &Waypoint::tick) - waypoints_.begin();
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(passed - 1, 0));
}

std::optional<std::size_t> Waypoints::under_hero() const {
    const Character& hero = context_.simulator.hero();
    const auto found = by_place_.find(places_.under(hero));
    if (found == by_place_.end() || !places_.can_stop_on(found->first, hero)) return std::nullopt;
    for (const std::size_t index : std::views::reverse(found->second))
        if (!pickup_lacking(waypoints_[index])) return index;
    return std::nullopt;
}

std::optional<Inputs> Waypoints::way_to(std::size_t next, const State& from, std::uint64_t patience) {
    Arrival arrival(*this, next);
    return find_way(context_, arrival, from, patience);
}

std::optional<std::uint32_t> Waypoints::pickup_lacking(const Waypoint& waypoint) const {
    for (const std::uint32_t slot : waypoint.pickups)
        if (!context_.simulator.run().changes.progress.has(slot)) return slot;
    return std::nullopt;
}

} // namespace ledge::solver
