#include "src/solver/jump_trial.hpp"

#include "src/solver/search.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

class LandingObjective : public Objective {
public:
    LandingObjective(const Simulator& simulator, const Landing& landing) : simulator_(simulator), landing_(landing) {}

    Progress observe(State& state, const RunEvents& events) override {
        const Events& did = events.hero;
        if (did.jumped && !did.air_jumped) return Progress::lost;
        const Hold hold = hold_of(state.hero, events, simulator_.tuning(state));
        if (events.fate == Fate::finished || (hold != Hold::none && landing_.accepts(state, hold)))
            return Progress::reached;
        return hold == Hold::ground ? Progress::lost : Progress::going;
    }
    double distance(const State& state, double shift) override {
        return length(landing_.state.hero.position - state.hero.position - Vec2{shift, 0});
    }

private:
    const Simulator& simulator_;
    const Landing& landing_;
};

/// With the dash and the air jumps that are left, each when it is needed.
Flight aided_flight(const Tuning& tuning, const Character& hero) {
    return {.dash_tick = is_possible(Action::dash, tuning, hero) ? Flight::when_needed : Flight::never,
            .air_jump_tick = is_possible(Action::high_jump, tuning, hero) ? Flight::when_needed : Flight::never};
}

Flight at_full_tilt(Flight flight) {
    flight.steer_from = Flight::whole;
    flight.first_way = 1;
    return flight;
}

} // namespace

std::optional<State> JumpTrial::take_off(State state, int direction) {
    using Press = JumpWindow::Press;
    state.hero.jump_held = state.hero.dash_held = false; // They were let go beforehand, which ends a held rise.
    Input input = holding(direction);
    input.dash = opening_ == Press::dash;
    input.jump = !input.dash;
    for (;;) {
        const RunEvents events = context_.simulator.step(state, input);
        const Events& did = events.hero;
        if (events.respawned() || did.air_jumped || (did.wall_jumped && opening_ != Press::wall_jump))
            return std::nullopt;
        if (did.jumped || did.dashed) return state;
        if (state.hero.buffer_ticks == 0) return std::nullopt;
    }
}

bool JumpTrial::works(const State& airborne, const Flight& flight) {
    if (!fly(airborne, flight)) return false;
    last_ = flight;
    return true;
}

bool JumpTrial::makes_it(const State& airborne) {
    const std::optional<Flight> before = last_;
    if (before && fly(airborne, *before)) return true;
    const Flight aided = aided_flight(context_.simulator.tuning(airborne), airborne.hero);
    return std::ranges::any_of(std::array{aided, at_full_tilt(aided), Flight{16}, Flight{.is_as_played = true}},
                               [&](const Flight& flight) { return flight != before && works(airborne, flight); });
}

bool JumpTrial::makes_it_somehow(const State& airborne, std::uint64_t budget) {
    if (makes_it(airborne)) return true;
    const Tuning& tuning = context_.simulator.tuning(airborne);
    const Flight aided = aided_flight(tuning, airborne.hero);
    const int apex = context_.apex_tick;
    const auto either_works = [&](const Flight& flight) {
        return works(airborne, flight) || works(airborne, at_full_tilt(flight));
    };
    // Under a ceiling, the longest jump is the one that just misses it.
    for (int hold = 0; hold < apex; ++hold)
        if (hold % (apex / 9 + 1) == 0 ? either_works({hold}) : has_bumped_ && works(airborne, at_full_tilt({hold})))
            return true;
    for (const int hold : {Flight::whole, 0})
        for (const auto& [from, way] :
             {std::pair{0, 0}, {apex / 4, 0}, {apex * 2 / 3, 0}, {apex / 3, -1}, {Flight::whole, 1}})
            if (works(airborne, {hold, Flight::never, Flight::never, from, way})) return true;
    for (int tick = 0; tick < 3 * apex; tick += apex / 9 + 1) {
        for (int rise = 0; aided.dash_tick != Flight::never && rise <= (tuning.dash_directions == 8 ? 2 : 0); ++rise)
            if (either_works({.dash_tick = tick, .air_jump_tick = aided.air_jump_tick, .dash_rise = rise})) return true;
        if (aided.air_jump_tick != Flight::never && either_works({.dash_tick = aided.dash_tick, .air_jump_tick = tick}))
            return true;
    }
    LandingObjective objective(context_.simulator, landing_);
    return find_route(context_, objective, airborne, budget).has_value();
}

Vec2 JumpTrial::target_at(std::uint32_t tick) const {
    const Character& landed = landing_.state.hero;
    if (!landed.rides_lift()) return landed.position;
    const Rect deck = context_.course.world().lifts()[static_cast<std::size_t>(landed.lift)].box_at(tick);
    return {deck.center().x, deck.top};
}

Input JumpTrial::input_for(const State& state, const Flight& flight, int tick, int towards) const {
    if (flight.is_as_played && tick < std::ssize(landing_.inputs))
        return landing_.inputs[static_cast<std::size_t>(tick)];
    const Character& hero = state.hero;
    const Tuning& tuning = context_.simulator.tuning(state);
    const Vec2 to_target = target_at(hero.tick) - hero.position;
    const int wall = landing_.hold == Hold::wall ? landing_.state.hero.facing : 0;
    const double braking = std::max(tuning.braking * tuning.air_control, 1.0);
    const double beyond_stop = to_target.x - hero.velocity.x * std::abs(hero.velocity.x) / (2 * braking);
    const bool is_by_wall = wall != 0 && to_target.x * wall > -tuning.width;
    Input input = holding(tick < flight.steer_from    ? flight.first_way * towards
                          : is_by_wall                ? wall
                          : std::abs(beyond_stop) > 2 ? sign(beyond_stop)
                                                      : 0);
    input.jump = hero.mode == Mode::jump && (tick < flight.hold_ticks || hero.air_jumps_used > 0);
    input.up = landing_.hold == Hold::ladder;

    const bool falling = hero.velocity.y > 0 && !hero.grounded();
    const bool is_short =
        falling && to_target.y < 24 && (to_target.y < 0 || to_target.x * towards > tuning.top_speed * 4 * tick_seconds);
    const bool has_air_jump = flight.air_jump_tick != Flight::never && hero.air_jumps_used < tuning.air_jumps;
    if (has_air_jump &&
        (flight.air_jump_tick == Flight::when_needed ? is_short
                                                     : (tick + 1) % (flight.air_jump_tick + 2) >= flight.air_jump_tick))
        input.jump = !hero.jump_held;
    input.dash = flight.dash_tick == tick || (flight.dash_tick == Flight::when_needed && is_short && to_target.y >= 0 &&
                                              !has_air_jump && !hero.dash_held);
    if (input.dash && flight.dash_rise > 0)
        input = {input.left && flight.dash_rise == 1, input.right && flight.dash_rise == 1, true, false, false, true};
    return input;
}

bool JumpTrial::fly(State state, const Flight& flight) {
    const Character& hero = state.hero;
    const Tuning& tuning = context_.simulator.tuning(state);
    const Character& landed = landing_.state.hero;
    const int towards = sign(target_at(hero.tick).x - hero.position.x);
    int ticks_on_foot = 0;
    bool is_aided = false;
    for (int tick = 0; tick < 8 * ticks_per_second && ticks_on_foot < ticks_per_second / 2; ++tick) {
        const RunEvents events = context_.simulator.step(state, input_for(state, flight, tick, towards));
        const Events& did = events.hero;
        has_bumped_ = has_bumped_ || did.bumped_head;
        is_aided = is_aided || did.dashed || did.air_jumped;
        if (events.respawned() || (did.jumped && !did.air_jumped && !flight.is_as_played)) return false;
        const Hold hold = hold_of(hero, events, tuning);
        if (events.fate == Fate::finished || (hold != Hold::none && landing_.accepts(state, hold))) {
            has_made_it_unaided_ = has_made_it_unaided_ || !is_aided;
            return true;
        }
        // It may end with a few steps, but what follows a drop is another flight.
        const bool is_on_foot = hold == Hold::ground || hold == Hold::water;
        if (is_on_foot ? did.wall != 0 : ticks_on_foot > 0 && !flight.is_as_played) return false;
        ticks_on_foot += is_on_foot ? 1 : 0;
        const bool can_rise = flight.is_as_played
                                  ? tick < std::ssize(landing_.inputs)
                                  : (flight.air_jump_tick != Flight::never && hero.air_jumps_used < tuning.air_jumps) ||
                                        (flight.dash_rise > 0 && hero.dash_ready);
        const double depth =
            landing_.hold == Hold::none || landed.rides_lift() ? 4 * tuning.jump_height : tuning.height;
        if (hero.velocity.y > 0 && hero.position.y > landed.position.y + depth && !can_rise) return false;
    }
    return false;
}

} // namespace ledge::solver
