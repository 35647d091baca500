#include "src/solver/windows/trial.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

constexpr Move homing{.way = Move::homing};

/// With the dash and the air jumps that are left, each when it is needed.
Move aided(Move move, const Tuning& tuning, const Character& hero) {
    if (can_dash(tuning, hero)) move.dash_tick = Move::when_needed;
    if (can_air_jump(tuning, hero)) move.air_jump_tick = Move::when_needed;
    return move;
}

Move at_full_tilt(Move move) {
    move.way = 1;
    return move;
}

} // namespace

/// Its memory is the number of presses that are left, plus `wall_jump` for each that must be a wall jump.
class Trial::RestObjective : public Objective {
public:
    static constexpr std::uint32_t wall_jump = 1U << 16U;

    explicit RestObjective(Trial& trial) : trial_(trial) {}

    Progress observe(const RunEvents& events, std::uint32_t& presses) override {
        if (events.hero.wall_jumped && presses >= wall_jump) presses -= wall_jump;
        else if ((events.hero.jumped || events.hero.dashed) && presses-- % wall_jump == 0) return Progress::lost;
        const Footholds::Hold hold = trial_.footholds_.now(events);
        if (trial_.is_done(hold)) return Progress::reached;
        if (events.respawned()) return Progress::lost;
        // To stop anywhere else is to begin another leg.
        return hold.is_rest && !trial_.leg_.race && hold.name != origin ? Progress::lost : Progress::going;
    }
    double distance(std::uint32_t /*presses*/, double shift) override {
        return trial_.context_.guide.distance(*trial_.to_end_, shift);
    }

    Footholds::Name origin = Footholds::nothing;

private:
    Trial& trial_;
};

Trial::Trial(Context& context, const Footholds& footholds, const Leg& leg, const PlayedLeg& played, Ends ends)
    : context_(context), simulator_(context.simulator), footholds_(footholds), leg_(leg), played_(played),
      ends_(std::move(ends)) {}

void Trial::aim_at(const Flight& flight, std::uint32_t later_presses) {
    flight_ = &flight;
    later_presses_ = later_presses;
    last_.reset();
    is_thorough_ = false;
}

std::optional<State> Trial::take_off(const State& state, int direction) {
    State ready = state;
    ready.hero.jump_held = ready.hero.dash_held = false; // They were let go beforehand.
    ready.is_staged = true;
    simulator_.load(ready);
    Input input = holding(direction);
    input.dash = flight_->press == JumpWindow::Press::dash;
    input.jump = !input.dash;
    for (;;) {
        const RunEvents events = simulator_.step(input);
        const Events& did = events.hero;
        if (events.respawned() || did.air_jumped ||
            (did.jumped && did.wall_jumped != (flight_->press == JumpWindow::Press::wall_jump)))
            return std::nullopt;
        if (did.jumped || did.dashed) return simulator_.save();
        if (simulator_.hero().buffer_ticks == 0 || events.fate == Fate::finished) return std::nullopt;
    }
}

bool Trial::works(const State& airborne, const Move& move) {
    if (!fly(airborne, move)) return false;
    if (std::exchange(last_, move).value_or(move) != move) ++changes_of_plan_;
    return true;
}

bool Trial::makes_it(const State& airborne) {
    const std::optional<Move> before = last_;
    searches_left_ = 1;
    fell_short_ = false;
    if (before && fly(airborne, *before)) return true;
    // Dashes and air jumps have windows of their own, so they are used here only if the flight had one.
    const bool has_aids = flight_->presses > (flight_->press ? 1 : 0);
    const Move best =
        has_aids ? aided(homing, context_.course.tuning(simulator_.setting(airborne).changes), airborne.hero) : homing;
    Move hop = homing;
    hop.jump_ticks = context_.moves.apex / 3;
    for (const Move& move : {best, at_full_tilt(best), hop}) {
        // If the longest jump is too short, so are the others.
        if (fell_short_ && !has_aids && !is_thorough_) return false;
        if (move != before && works(airborne, move)) return true;
    }
    if (!fly_as_played(airborne)) return false;
    ++changes_of_plan_;
    return true;
}

bool Trial::makes_it_somehow(const State& airborne) {
    is_thorough_ = true;
    if (makes_it(airborne)) return true;
    searches_left_ = 3;
    const Tuning& tuning = context_.course.tuning(simulator_.setting(airborne).changes);
    const Move best = aided(homing, tuning, airborne.hero);
    const int apex = context_.moves.apex;
    const int stride = apex / 9 + 1;
    const auto either_works = [&](const Move& move) {
        return works(airborne, move) || works(airborne, at_full_tilt(move));
    };
    if (best != homing && either_works(best)) return true;
    // Under a ceiling, the longest jump is the one that just misses it.
    for (int ticks = 0; ticks < apex; ++ticks) {
        const Move cut{.way = Move::homing, .jump_ticks = ticks};
        if (ticks % stride == 0 ? either_works(cut) : has_bumped_ && works(airborne, at_full_tilt(cut))) return true;
    }
    // The hero holds back at first, as under an overhang or before a spike.
    for (const int ticks : {Move::always, 0})
        for (const auto& [turn, way] : {std::pair{apex / 4, 0}, {apex * 2 / 3, 0}, {apex / 3, -1}})
            if (works(airborne, {.way = way, .turn_tick = turn, .later_way = Move::homing, .jump_ticks = ticks}))
                return true;
    const int last_aim = tuning.dash_directions == 8 ? static_cast<int>(Move::Aim::straight_up) : 0;
    for (int tick = 1; tick < 3 * apex; tick += stride) {
        Move timed = best;
        timed.dash_tick = tick;
        for (int aim = 0; best.dash_tick != Move::never && aim <= last_aim; ++aim) {
            timed.aim = static_cast<Move::Aim>(aim);
            if (either_works(timed)) return true;
        }
        timed = best;
        timed.air_jump_tick = tick;
        if (best.air_jump_tick != Move::never && either_works(timed)) return true;
    }
    return false;
}

bool Trial::makes_it_by(const State& airborne, const Move& move) {
    searches_left_ = 1;
    return fly(airborne, move);
}

bool Trial::fly(const State& airborne, const Move& move) {
    const Character& landed = flight_->landing.hero;
    Heading heading{1, landed.position, landed.rides_lift() ? landed.lift : no_lift};
    // A wall is pressed against, and ground is safest a little way in from its ends.
    const std::uint32_t ground = footholds_.places.under(landed);
    const bool takes_nearest = ends_(flight_->to) != nullptr && flight_->to != flight_->from &&
                               move.way == Move::homing && move.jump_ticks == Move::always;
    if (ground != Places::none)
        heading.target = footholds_.places.spot_of(ground, (takes_nearest ? airborne.hero : landed).position.x);
    if (landed.rides_lift()) heading.place_on_lift = flight_->to == leg_.from ? place_on_lift(landed) : 0;
    if (flight_->to == Footholds::wall) heading.target.x += landed.facing * context_.course.tuning().width;
    heading.forwards = heading.target.x < airborne.hero.position.x ? -1 : 1;
    Move played = move;
    if (landed.mode == Mode::ladder) played.vertical = -1;
    played.holds_jump = landed.mode == Mode::jump && move.jump_ticks == Move::always && move.air_jump_tick < 0;

    simulator_.load(airborne);
    was_aided_ = false;
    Outcome outcome = Outcome::failed;
    int ticks_on_foot = 0;
    bool is_longest = move.jump_ticks == Move::always && move.way != 0;
    play(simulator_, played, heading, [&](Input input, const RunEvents& events, bool) {
        const Character& hero = simulator_.hero();
        const Tuning& tuning = simulator_.tuning();
        outcome = judge(events, ticks_on_foot);
        const bool can_rise = (move.air_jump_tick != Move::never && can_air_jump(tuning, hero)) ||
                              (move.aim != Move::Aim::level && hero.dash_ready);
        const double depth = flight_->to == Footholds::goal || flight_->to == Footholds::wall || landed.rides_lift()
                                 ? 4 * tuning.jump_height
                                 : tuning.height;
        if (outcome == Outcome::going && hero.velocity.y > 0 && hero.position.y > landed.position.y + depth &&
            !can_rise)
            outcome = Outcome::failed;
        is_longest =
            is_longest && input.direction() == heading.forwards && !events.hero.bumped_head && !events.hero.hurt;
        return outcome == Outcome::going;
    });
    fell_short_ = is_longest && outcome == Outcome::failed && simulator_.hero().position.y > landed.position.y;
    return finish(airborne, outcome);
}

bool Trial::fly_as_played(const State& airborne) {
    simulator_.load(airborne);
    was_aided_ = false;
    Outcome outcome = Outcome::going;
    int ticks_on_foot = 0;
    const std::size_t last_tick = flight_->landing_tick + static_cast<std::size_t>(context_.moves.apex);
    for (std::size_t tick = flight_->first_tick + 1; outcome == Outcome::going && tick <= last_tick; ++tick) {
        const RunEvents events = simulator_.step(leg_.inputs[std::min(tick, flight_->landing_tick)]);
        outcome = events.hero.jumped && !events.hero.air_jumped ? Outcome::failed : judge(events, ticks_on_foot);
    }
    return finish(airborne, outcome);
}

Trial::Outcome Trial::judge(const RunEvents& events, int& ticks_on_foot) {
    has_bumped_ = has_bumped_ || events.hero.bumped_head;
    was_aided_ = was_aided_ || events.hero.dashed || events.hero.air_jumped;
    const Footholds::Hold hold = footholds_.now(events);
    const Character& hero = simulator_.hero();
    held_ = hold.name;
    if (is_done(hold)) return Outcome::made_it;
    if (events.respawned()) return Outcome::failed;
    if (flight_->to == Footholds::nothing && (hero.mode == Mode::dash || hero.coyote_ticks > 0))
        return Outcome::handed_over;
    if (flight_->to == Footholds::wall) {
        const Vec2 apart = hero.position - flight_->landing.hero.position;
        const bool is_there = std::abs(apart.x) <= context_.course.tuning().wall_reach &&
                              (apart.y <= 0 || (hero.velocity.y >= 0 && events.hero.wall != 0));
        if (is_there && hero.lock_ticks == 0) return Outcome::handed_over;
    }
    if (hold.name == Footholds::nothing || hold.name == Footholds::wall)
        return ticks_on_foot > 0 ? Outcome::failed : Outcome::going;
    if (hold.name == flight_->to && (later_presses_ > 0 || ends_(hold.name) == nullptr || leg_.race))
        return Outcome::handed_over;
    // A hero who is back on the same ground could spend a later press on a second try.
    if (!hold.is_safe && (hold.name != flight_->from || later_presses_ == 0)) return Outcome::handed_over;
    // It may end with a few steps, but what follows a drop is another flight.
    const bool is_under_way =
        hold.name == leg_.from && hold.name == leg_.to && footholds_.places.under(hero) == Places::none;
    const int most_ticks = ticks_per_second / 2 + (is_under_way ? 3 * static_cast<int>(leg_.inputs.size()) : 0);
    return events.hero.wall != 0 || ++ticks_on_foot > most_ticks ? Outcome::failed : Outcome::going;
}

bool Trial::is_done(Footholds::Hold hold) const {
    const Leg* ending = hold.is_rest ? ends_(hold.name) : nullptr;
    return ending != nullptr && (hold.name != leg_.from || is_as_far_along()) && footholds_.can_go_on_from(*ending);
}

/// For a leg that ends on the rest where it began, such as a hop over a spike that a lift passes.
bool Trial::is_as_far_along() const {
    const Character& hero = simulator_.hero();
    const Character& end = leg_.end.hero;
    const double slack = context_.course.tuning().width / 2;
    if (end.rides_lift()) return hero.tick >= end.tick && std::abs(place_on_lift(hero) - place_on_lift(end)) <= slack;
    if (end.grounded())
        return std::ranges::includes(simulator_.run().changes.moment.slots(),
                                     simulator_.setting(leg_.end).changes.moment.slots());
    const Vec2 way = end.position - leg_.start.hero.position;
    const Vec2 left = end.position - hero.position;
    return left.x * way.x + left.y * way.y <= slack * length(way);
}

double Trial::place_on_lift(const Character& hero) const {
    const Lift& lift = context_.course.world().lifts()[static_cast<std::size_t>(hero.lift)];
    return hero.position.x - lift.box_at(hero.tick).center().x;
}

bool Trial::finish(const State& from, Outcome outcome) {
    if (outcome != Outcome::handed_over) return outcome == Outcome::made_it;
    State landing = simulator_.save();
    if (steer_through_rebounds(held_, landing)) return true;
    if (later_presses_ == 0 ? walks_to_the_end() : goes_on_as_played(flight_->landing_tick + 1)) return true;
    if (later_presses_ > 0 && goes_on_from_the_next_take_off(landing)) return true;
    if (searches_left_ == 0) return false;
    // A hero who gets to the same wall a little lower makes up for it with more wall jumps. That does not hold for one
    // who is back where they took off, and would only be trying again.
    const Vec2 gone = landing.hero.position - from.hero.position;
    const double far = context_.course.tuning().width;
    const bool has_got_on = flight_->to == Footholds::wall && (std::abs(gone.x) > far || -gone.y > far);
    constexpr std::uint32_t more_wall_jumps = 3;
    const std::uint32_t presses = later_presses_ + (has_got_on ? more_wall_jumps * RestObjective::wall_jump : 0);
    const bool is_found =
        search_on(landing, presses, thresholds.steps_per_later_press * (is_thorough_ ? 4 : 1) / (presses == 0 ? 4 : 1));
    searches_left_ -= is_found ? 0 : 1;
    return is_found;
}

/// Goes on from the simulator's run, which is at `landing` on the foothold `from`, to each place that the leg was
/// thrown to from there. If that does not end the leg, the run and `landing` are left as far on as it got with no
/// press.
bool Trial::steer_through_rebounds(Footholds::Name from, State& landing) {
    std::uint32_t presses = 0;
    for (const Rebound& rebound : played_.rebounds) {
        if (rebound.from != from) continue;
        const Footholds::Hold hold = steer_like(rebound, presses);
        if (presses > later_presses_) break;
        if (is_done(hold)) return true;
        if (hold.is_rest) break;
        from = hold.name;
        if (presses == 0) landing = simulator_.save();
    }
    simulator_.load(landing);
    return false;
}

/// Returns the foothold that it comes down on. After a fall that is a spawn.
Footholds::Hold Trial::steer_like(const Rebound& rebound, std::uint32_t& presses) {
    const Character& hero = simulator_.hero();
    const std::uint32_t ground = footholds_.places.under(rebound.landed);
    const Vec2 target =
        ground != Places::none ? footholds_.places.spot_of(ground, hero.position.x) : rebound.landed.position;
    Move move = rebound.was_aided ? aided(homing, simulator_.tuning(), hero) : homing;
    move.holds_jump = true;
    if (rebound.to == Footholds::goal) move = at_full_tilt(move);
    Footholds::Hold hold{Footholds::nothing};
    play(simulator_, move, {target.x < hero.position.x ? -1 : 1, target}, [&](Input, const RunEvents& events, bool) {
        presses += events.hero.jumped || events.hero.dashed ? 1 : 0;
        hold = footholds_.now(events);
        return hold.name == Footholds::nothing || hold.name == Footholds::wall;
    });
    return hold;
}

/// Goes on from the simulator's run. It can stop on ground that is too narrow for a search's strides.
bool Trial::walks_to_the_end() {
    const Character& hero = simulator_.hero();
    const std::uint32_t ground = footholds_.places.under(leg_.end.hero);
    if (!hero.grounded() || ground == Places::none) return false;
    bool has_arrived = false;
    const Heading heading{.target = footholds_.places.spot_of(ground, hero.position.x)};
    play(simulator_, homing, heading, [&](Input, const RunEvents& events, bool) {
        has_arrived = is_done(footholds_.now(events));
        return !has_arrived && events.fate == Fate::alive && (hero.velocity != Vec2{}) && events.hero.wall == 0;
    });
    return has_arrived;
}

/// Goes on from the simulator's run, with the inputs that the leg has from this one on.
bool Trial::goes_on_as_played(std::size_t first_tick) {
    std::uint32_t presses = 0;
    for (std::size_t tick = first_tick; tick < leg_.inputs.size() + ticks_per_second / 4; ++tick) {
        const RunEvents events = simulator_.step(leg_.inputs[std::min(tick, leg_.inputs.size() - 1)]);
        if ((events.hero.jumped || events.hero.dashed) && ++presses > later_presses_) return false;
        const Footholds::Hold hold = footholds_.now(events);
        if (hold.is_rest) return is_done(hold);
    }
    return false;
}

/// Whoever lands sooner or later than the leg did can still run to where it jumped next, and go on as it did.
bool Trial::goes_on_from_the_next_take_off(const State& landing) {
    const Flight* next = flight_ + 1;
    if (flight_ == &played_.flights.back() || next->press != JumpWindow::Press::jump || !landing.hero.grounded())
        return false;
    const Character& take_off = played_.take_off_of(*next);
    const Character& hero = simulator_.hero();
    const int direction = sign(take_off.velocity.x);
    const auto is_there = [&] {
        return direction * (hero.position.x - take_off.position.x) >= 0 || (!hero.grounded() && hero.coyote_ticks <= 1);
    };
    simulator_.load(landing);
    for (int tick = 0; tick == 0 || !is_there(); ++tick) {
        const RunEvents events = simulator_.step(holding(direction));
        if (tick > widest_window || events.fate != Fate::alive || events.hero.jumped || footholds_.now(events).is_rest)
            return false;
    }
    return goes_on_as_played(next->first_tick);
}

bool Trial::needs_no_press(const State& state) {
    State staged = state;
    staged.is_staged = true;
    staged.hero.buffer_ticks = 0;
    const bool is_last = later_presses_ == 0 && flight_->to == leg_.to && !leg_.race;
    if (is_last && makes_it_by(staged, {.way = Move::homing, .jump_ticks = 0})) return true;
    // Swimming takes more than steering.
    if (is_last && state.hero.mode != Mode::swim) return false;
    return search_on(staged, later_presses_, thresholds.steps_per_later_press / 4);
}

bool Trial::search_on(const State& state, std::uint32_t presses, std::uint64_t patience) {
    if (!to_end_)
        to_end_ =
            std::make_unique<DistanceField>(context_.guide.map, leg_.end.hero.box(context_.course.tuning()).center());
    RestObjective objective(*this);
    simulator_.load(state);
    if (presses == 0 || state.hero.tick <= leg_.start.hero.tick + flight_->first_tick)
        objective.origin = footholds_.now({}).name;
    return find_way(context_, objective, state, patience, presses).has_value();
}

} // namespace ledge::solver
