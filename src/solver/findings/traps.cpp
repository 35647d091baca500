#include "src/solver/findings/traps.hpp"

#include "src/solver/findings/misses.hpp"
#include "src/solver/shapes.hpp"

namespace ledge::solver {
namespace {

/// A spawn is deadly if its bound holds no ground to stay on, and a hero who does nothing there falls again.
bool is_deadly(Context& context, const Places& places, const Survey::Pocket& pocket) {
    if (places[pocket.place].kind != Place::Kind::spawn) return false;
    const auto is_a_rest = [&](const Place& place) { return place.is_calm() && pocket.bound->holds(place.feet); };
    if (pocket.bound && std::ranges::any_of(places.all(), is_a_rest)) return false;
    Simulator& simulator = context.simulator;
    const Case as_found{.own = simulator.setting(simulator.start()).own};
    simulator.load(pocket.walk ? pocket.walk->end
                               : stage(simulator, places[pocket.place], places.spot_of(pocket.place), as_found));
    for (int tick = 0; tick < thresholds.ticks_to_settle; ++tick)
        if (simulator.step({}).respawned()) return true;
    return false;
}

std::optional<Miss> nearest_way_out(Context& context, const Places& places, Bounds& bounds, const Survey& survey,
                                    const Survey::Pocket& pocket) {
    if (!pocket.walk || pocket.doubt != Doubt::none) return std::nullopt;
    const Vec2 feet = pocket.walk->end.hero.position;
    std::vector<Rect> landings;
    places.each_in(Rect::around(feet, screen_size * 3), [&](std::uint32_t index) {
        const Survey::Outlook outlook = survey.outlooks[index];
        if ((outlook == Survey::Outlook::leads_on || outlook == Survey::Outlook::leads_to_spawn) &&
            places[index].kind == Place::Kind::ground)
            landings.push_back(places[index].feet);
    });
    std::ranges::sort(landings, {}, [](const Rect& r) { return std::array{r.left, r.top, r.width}; });
    Premise premise = bounds.premise_of(pocket.walk->end);
    premise.ends_at_a_fall = true;
    const auto fine = bounds.make(premise, {Precision::fine}, thresholds.steps_to_measure_a_miss);
    return nearest_miss(context.course, fine ? *fine : *pocket.bound, landings);
}

} // namespace

std::vector<Trap> describe_traps(Context& context, const Places& places, Bounds& bounds, const Survey& survey) {
    const Vec2 body{context.course.tuning().width, context.course.tuning().height};
    std::vector<Trap> traps;
    for (const Survey::Pocket& pocket : survey.pockets) {
        Trap& trap = traps.emplace_back();
        trap.kind = is_deadly(context, places, pocket) ? Trap::Kind::deadly_checkpoint : Trap::Kind::soft_lock;
        trap.place = pocket.walk ? pocket.walk->end.hero.position : places.spot_of(pocket.place);
        trap.doubt = pocket.doubt;
        if (pocket.walk) trap.walk.inputs = pocket.walk->inputs;
        if (pocket.bound) trap.area = pocket.bound->strips(thresholds.strip_height);
        trap.area.push_back(Rect::standing_on(trap.place, body));
        if (trap.kind == Trap::Kind::soft_lock) trap.miss = nearest_way_out(context, places, bounds, survey, pocket);
    }
    std::ranges::sort(traps, {}, [](const Trap& trap) {
        return std::tuple{trap.place.x, trap.place.y, trap.doubt, trap.kind, trap.walk.inputs.size()};
    });
    // Several moments of one lift can lead to the same doubt.
    const auto is_same = [](const Trap& a, const Trap& b) { return a.place == b.place && a.doubt == b.doubt; };
    traps.erase(std::ranges::unique(traps, is_same).begin(), traps.end());
    return traps;
}

} // namespace ledge::solver
