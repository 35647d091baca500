#include "src/solver/survey/walk.hpp"

#include "src/solver/shapes.hpp"

#include <bit>

namespace ledge::solver {
namespace {

/// Its memory is the number of errands that are done: things to take, break or beat, and a flag to touch.
class WalkObjective : public Objective {
public:
    WalkObjective(Context& context, const Places& places, const WalkWish& wish)
        : context_(context), simulator_(context.simulator), places_(places), wish_(wish) {
        const Place& first = places[wish.places.front()];
        const Vec2 body{context.course.tuning().width, context.course.tuning().height};
        for (const std::uint32_t slot : wish.marked.slots()) {
            std::vector<Rect> boxes;
            for (const PlacedThing& thing : context.course.things())
                if (thing.slot == slot && thing.kind->influence != Influence::bars) boxes.push_back(thing.area());
            if (!boxes.empty()) errands_.emplace_back(slot, DistanceField(context.guide.map, boxes));
        }
        std::vector<Rect> targets;
        for (const std::uint32_t index : wish.places) {
            const Rect& feet = places[index].feet;
            targets.push_back({feet.left, feet.top - body.y / 2, feet.width, feet.height});
        }
        to_place_ = std::make_unique<DistanceField>(context.guide.map, targets);
        if (first.kind == Place::Kind::spawn) flag_ = first.index;
    }

    bool is_allowed(const Changes& changes) const {
        return std::ranges::none_of(wish_.shunned.slots(),
                                    [&](std::uint32_t slot) { return is_marked(changes, slot); });
    }
    std::uint32_t errands_done(const Changes& changes, std::int32_t flag) const {
        const auto marked =
            std::ranges::count_if(wish_.marked.slots(), [&](std::uint32_t slot) { return is_marked(changes, slot); });
        return 2 * static_cast<std::uint32_t>(marked) + (flag == flag_ ? 1 : 0);
    }
    const Inputs& rest() const { return rest_; }
    std::uint32_t place() const { return place_; }

    Progress observe(const RunEvents& events, std::uint32_t& memory) override {
        const Run& run = simulator_.run();
        if (!is_allowed(run.changes) || events.fate == Fate::finished) return Progress::lost;
        memory = errands_done(run.changes, run.flag);
        const bool is_ready = memory / 2 == wish_.marked.slots().size();
        if (flag_) {
            // What is taken after the fall can be taken before another.
            place_ = wish_.places.front();
            return is_ready && events.respawned() && run.flag == flag_ ? Progress::reached : Progress::going;
        }
        return is_ready && has_arrived(events) ? Progress::reached : Progress::going;
    }

    double distance(std::uint32_t memory, double shift) override {
        const std::size_t errands_left = wish_.marked.slots().size() - memory / 2;
        for (auto& [slot, field] : errands_)
            if (!is_marked(simulator_.run().changes, slot))
                return static_cast<double>(errands_left) * thresholds.door_cost + context_.guide.distance(field, shift);
        // Once the flag is touched, any fall will do.
        if (flag_ && memory % 2 == 1) return 0;
        return thresholds.grain + context_.guide.distance(*to_place_, shift);
    }

private:
    bool is_wanted(std::uint32_t place) const { return std::ranges::binary_search(wish_.places, place); }

    bool has_arrived(const RunEvents& events) {
        const Character& hero = simulator_.hero();
        if (!has_foothold(hero, events)) return false;
        const std::uint32_t ground = places_.under(hero);
        const Rect body = hero.box(simulator_.tuning());
        const auto is_here = [&](std::uint32_t index) {
            const Place& place = places_[index];
            const bool is_near = body.grown(body.width, body.height).touches(place.feet);
            switch (place.kind) {
            case Place::Kind::ground:
                return hero.mode == Mode::swim ? body.grown(0, 1).touches(place.feet) : index == ground;
            case Place::Kind::lift: return hero.lift == place.index && is_near;
            case Place::Kind::spring: return events.hero.sprung && is_near;
            default: return events.teleported && is_near;
            }
        };
        place_ = Places::none;
        places_.each_in(body.grown(body.width, body.height), [&](std::uint32_t index) {
            if (is_wanted(index) && is_here(index)) place_ = std::min(place_, index);
        });
        if (place_ == Places::none) return false;
        rest_.clear();
        return places_[place_].kind != Place::Kind::ground || comes_to_rest();
    }

    /// Waits for the hero to stop and for every countdown to end. The run is left as it was.
    bool comes_to_rest() {
        const State arrival = simulator_.save();
        const Character& hero = simulator_.hero();
        bool is_at_rest = false;
        for (int idle = 0; idle < thresholds.ticks_to_settle && !is_at_rest && !context_.budget.is_used_up(); ++idle) {
            const Vec2 before = hero.position;
            const auto& countdowns = simulator_.run().changes.countdowns;
            const bool is_running =
                std::ranges::any_of(countdowns, [&](Countdown c) { return c.until > hero.tick + 1; });
            const bool is_held_on = !places_[place_].ground.doorways.empty() || idle > ticks_per_second;
            const auto earlier = countdowns;
            rest_.emplace_back();
            if (simulator_.step({}).fate != Fate::alive || (hero.grounded() && !is_wanted(places_.under(hero)))) break;
            // A hero who stands on a switch keeps it running for ever.
            const bool is_renewed = is_held_on && countdowns != earlier && countdowns.size() == earlier.size();
            if (is_running && !is_renewed && countdowns == earlier) idle = std::min(idle, ticks_per_second + 1);
            is_at_rest = hero.position == before && hero.velocity == Vec2{} && (!is_running || is_renewed);
        }
        const bool is_as_wished =
            errands_done(simulator_.run().changes, Run::no_flag) / 2 == wish_.marked.slots().size() &&
            is_allowed(simulator_.run().changes);
        // A swimmer may have touched the place, and then have sunk beside it.
        const bool is_there = hero.grounded() || columns_of(places_[place_].feet).contains(hero.position.x);
        simulator_.load(arrival);
        return is_at_rest && is_as_wished && is_there;
    }

    Context& context_;
    Simulator& simulator_;
    const Places& places_;
    const WalkWish& wish_;
    std::deque<std::pair<std::uint32_t, DistanceField>> errands_;
    std::unique_ptr<DistanceField> to_place_;
    std::optional<std::int32_t> flag_; ///< If the place is a spawn.
    std::uint32_t place_ = Places::none;
    Inputs rest_;
};

} // namespace

std::optional<Walk> find_walk(Context& context, const Places& places, const Route& route, const WalkWish& wish,
                              std::uint64_t steps) {
    Simulator& simulator = context.simulator;
    WalkObjective objective(context, places, wish);
    Search search(context, objective, static_cast<std::uint32_t>(steps));
    route.offer_stops(
        search, [&](const State& state) { return objective.is_allowed(simulator.setting(state).changes); },
        [&](const State& state) { return objective.errands_done(simulator.setting(state).changes, state.flag); });
    if (!search.run(steps)) return std::nullopt;
    Inputs inputs = search.way();
    inputs.insert(inputs.end(), objective.rest().begin(), objective.rest().end());
    simulator.load(search.end());
    simulator.play(objective.rest());
    return Walk{std::move(inputs), simulator.save(), objective.place()};
}

} // namespace ledge::solver
