#include "src/solver/windows/approaches.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {

std::optional<Approach> Approaches::of_kind(Kind kind, const Flight& flight, bool is_wide_already) {
    const Character& hero = played_.take_off_of(flight);
    const int forwards = direction_of(flight);
    const int period = context_.movers.period_near(played_.area_of(flight, tuning_));
    const bool is_first = &flight == &played_.flights.front();
    const bool was_played = !is_first || !played_.skips_flights;
    const bool is_from_rest = is_from_the_rest(flight);
    // A jump to somewhere overhead can be run at from either side, or made from a standstill.
    const Vec2 way = flight.landing.hero.position - hero.position;
    const bool is_overhead = way.y < -tuning_.step_height && std::abs(way.x) < tuning_.top_speed * tuning_.time_to_apex;
    const bool needs_a_spot = hero.grounded() && !hero.rides_lift() && (!is_overhead || crosses_a_brink(flight));
    // Speed from before the rest is not there for a player who has stopped.
    const Character& at_rest = leg_.start.hero;
    const bool keeps_old_speed =
        is_from_rest && (std::abs(at_rest.velocity.x) > tuning_.top_speed || at_rest.friction < 1);

    std::optional<Approach> approach;
    switch (kind) {
    case Kind::run_up:
        if (is_from_rest) approach = run_up(flight, forwards, 0);
        return approach;
    case Kind::from_the_far_side:
        if (is_from_rest && (is_overhead || !is_wide_already)) approach = run_up(flight, -forwards, 0);
        return approach;
    case Kind::waiting:
        if (!was_played || !has_foothold(hero, {}) || !(period > 0 || is_overhead || hero.mode == Mode::ladder))
            return approach;
        approach = waiting(flight, forwards, is_from_rest && flight.first_tick == 0 ? period : 0);
        approach->needs_a_spot = needs_a_spot;
        return approach;
    case Kind::as_played:
        if (!was_played || keeps_old_speed || (is_from_rest && (period == 0 || is_wide_already))) return approach;
        approach = as_played(flight);
        approach->needs_a_spot = needs_a_spot && is_from_rest;
        return approach;
    default:
        const int variant = static_cast<int>(kind) - static_cast<int>(Kind::early);
        if (is_wide_already || (is_first && period == 0)) return approach;
        if (!is_first) return after_another_landing(flight, variant);
        const int delay = period * (variant + 1) / 4;
        return is_from_rest ? run_up(flight, forwards, delay) : after_a_wait(flight, delay);
    }
}

int Approaches::direction_of(const Flight& flight) const {
    return flight.landing.hero.position.x < played_.take_off_of(flight).position.x ? -1 : 1;
}

/// Whether the ground ends before the landing, and not at a wall. The hero must then find the spot to jump from.
bool Approaches::crosses_a_brink(const Flight& flight) const {
    const std::uint32_t ground = footholds_.places.under(played_.take_off_of(flight));
    if (ground == Places::none) return true;
    const Rect& feet = footholds_.places[ground].feet;
    const double x = flight.landing.hero.position.x;
    if (x >= feet.left && x <= feet.right()) return false;
    const Vec2 beyond =
        x < feet.left ? Vec2{feet.left - tuning_.unit, feet.top} : Vec2{feet.right() + tuning_.unit, feet.top};
    const Rect body = Rect::standing_on(beyond - Vec2{0, tuning_.step_height}, {tuning_.width, tuning_.height / 2});
    return !context_.course.world().overlaps(body);
}

/// The first press after a rest can be prepared in any way, if the hero gets to it on foot.
bool Approaches::is_from_the_rest(const Flight& flight) const {
    const auto is_on_foot = [](const State& state) { return state.hero.grounded() || state.hero.coyote_ticks > 0; };
    return &flight == &played_.flights.front() && leg_.start.hero.grounded() &&
           flight.press != JumpWindow::Press::wall_jump &&
           (played_.skips_flights ||
            std::ranges::all_of(std::span(played_.states).first(flight.first_tick + 1), is_on_foot));
}

void Approaches::extend(Approach& approach, int direction, int ticks, int most_airborne) {
    State from = approach.moments.back();
    from.is_staged = true;
    from.hero.buffer_ticks = 0; // The leg may have pressed early.
    simulator_.load(from);
    ticks = std::min(ticks, thresholds.longest_move);
    for (int airborne = 0; ticks > 0 && !context_.budget.is_used_up(); --ticks) {
        Input input = holding(direction);
        input.jump = simulator_.hero().mode == Mode::jump;
        const RunEvents events = simulator_.step(input);
        airborne = has_foothold(simulator_.hero(), events) || events.hero.wall != 0 ? 0 : airborne + 1;
        if (events.fate != Fate::alive || is_sent(events) || airborne > most_airborne) return;
        approach.moments.push_back(simulator_.save());
    }
}

/// From the press before, and on past the moment that was played.
Approach Approaches::as_played(const Flight& flight) {
    const std::size_t after_last_press = &flight == &played_.flights.front() ? 0 : (&flight - 1)->first_tick + 2;
    const std::size_t first = std::min(
        std::max(after_last_press,
                 flight.first_tick - std::min<std::size_t>(flight.first_tick, static_cast<std::size_t>(enough_))),
        flight.first_tick);
    Approach approach{{played_.states.begin() + static_cast<std::ptrdiff_t>(first),
                       played_.states.begin() + static_cast<std::ptrdiff_t>(flight.first_tick) + 1}};
    approach.likeliest = static_cast<int>(approach.moments.size()) - 1;
    const int away = sign(played_.states[flight.first_tick + 1].hero.velocity.x);
    approach.direction =
        flight.press == JumpWindow::Press::wall_jump ? -away : leg_.inputs[flight.first_tick].direction();
    extend(approach, approach.direction, enough_, widest_window / 2);
    return approach;
}

/// The flight before is steered to the near end, the middle or the far end of its ground. The hero runs on from
/// there.
std::optional<Approach> Approaches::after_another_landing(const Flight& flight, int part) {
    const Flight& before = *(&flight - 1);
    const Places& places = footholds_.places;
    const std::uint32_t ground = places.under(before.landing.hero);
    if (ground == Places::none || before.to != flight.from || before.presses > 1 || !before.press) return std::nullopt;
    const int direction = direction_of(flight);
    const Rect& feet = places[ground].feet;
    State airborne = played_.states[before.first_tick + 1];
    airborne.is_staged = true;
    simulator_.load(airborne);
    Approach approach{{}, 0, direction};
    bool has_landed = false;
    const Heading heading{1, places.spot_of(ground, feet.center().x + direction * (part - 1) * feet.width / 2)};
    play(simulator_, {.way = Move::homing}, heading, [&](Input, const RunEvents& events, bool) {
        approach.moments.push_back(simulator_.save());
        has_landed = places.under(simulator_.hero()) == ground;
        return events.fate == Fate::alive && !has_foothold(simulator_.hero(), events);
    });
    if (!has_landed) return std::nullopt;
    const auto early =
        std::ptrdiff_t(std::min<std::size_t>(approach.moments.size(), to_ticks(tuning_.jump_buffer) + 1));
    approach.moments.erase(approach.moments.begin(), approach.moments.end() - early);
    const int ticks_across =
        static_cast<int>(std::min(ticks_per_second * feet.width / tuning_.top_speed, 1.0 * thresholds.ticks_to_settle));
    extend(approach, direction, ticks_across + enough_, static_cast<int>(to_ticks(tuning_.coyote_time)) + 1);
    aim_at_take_off(approach, flight);
    return approach;
}

void Approaches::aim_at_take_off(Approach& approach, const Flight& flight) const {
    const double x = played_.take_off_of(flight).position.x;
    const auto is_before = [&](const State& moment) { return (moment.hero.position.x - x) * approach.direction < 0; };
    const auto moment = std::min(std::ranges::find_if_not(approach.moments, is_before), approach.moments.end() - 1);
    approach.likeliest = static_cast<int>(moment - approach.moments.begin());
}

/// From a standstill as far back as there is a rest, running through the take-off at about its time, or `delay`
/// later.
Approach Approaches::run_up(const Flight& flight, int direction, int delay) {
    const Character& footing = leg_.start.hero;
    const double stride = tuning_.top_speed * tick_seconds;
    const int ticks_to_speed = static_cast<int>(
        std::min(ticks_per_second * tuning_.top_speed / (tuning_.acceleration * std::min(footing.friction, 1.0F)),
                 1.0 * thresholds.ticks_to_settle));
    State state = leg_.start;
    state.is_staged = true;
    state.hero.buffer_ticks = 0;
    state.hero.tick += footing.rides_lift() ? 0 : static_cast<std::uint32_t>(delay);
    state.hero.velocity = {};
    if (footing.rides_lift()) state = waited(state, delay);

    const int ticks_back = enough_ + ticks_to_speed;
    const std::uint32_t ground = footholds_.places.under(footing);
    const double far_x = footing.position.x - direction * stride * ticks_back;
    if (ground != Places::none && footholds_.places.spot_of(ground, far_x).x == far_x)
        state.hero.position = footholds_.places.spot_of(ground, far_x);
    else state = walked_back(state, direction, ticks_back);
    const int ticks =
        static_cast<int>(std::abs(state.hero.position.x - footing.position.x) / stride) + ticks_to_speed / 2;
    const std::uint32_t in_time = footing.tick + static_cast<std::uint32_t>(delay);
    if (!footing.rides_lift()) state.hero.tick = in_time - std::min(static_cast<std::uint32_t>(ticks), in_time);

    Approach approach{{state}, 0, direction};
    extend(approach, direction, ticks + static_cast<int>(flight.first_tick) + enough_,
           static_cast<int>(to_ticks(tuning_.coyote_time)) + 1);
    aim_at_take_off(approach, flight);
    return approach;
}

/// For a first press that follows a drop. The hero waits at the rest, walks off, and is steered as was played.
std::optional<Approach> Approaches::after_a_wait(const Flight& flight, int delay) {
    const auto is_airborne = [](const State& state) { return !state.hero.grounded(); };
    auto tick = static_cast<std::size_t>(std::ranges::find_if(played_.states, is_airborne) - played_.states.begin());
    if (tick == 0 || tick > flight.first_tick) return std::nullopt;
    State state = leg_.start;
    state.hero.velocity = {};
    const int edge = sign(played_.states[tick].hero.position.x - played_.states[tick - 1].hero.position.x);
    const std::uint32_t falls = simulator_.run().falls;
    Approach walk{{waited(state, delay)}};
    extend(walk, edge, static_cast<int>(tick) + ticks_per_second, 0);
    if (simulator_.hero().grounded() || simulator_.run().falls != falls) return std::nullopt;
    for (const std::size_t last = flight.first_tick + ticks_per_second; !simulator_.hero().grounded(); ++tick) {
        const Input input = holding(leg_.inputs[std::min(tick, flight.first_tick)].direction());
        if (tick > last || simulator_.step(input).fate != Fate::alive) return std::nullopt;
    }
    const int direction = direction_of(flight);
    Approach approach{{simulator_.save()}, 0, direction};
    extend(approach, direction, 2 * ticks_per_second, 0);
    return approach;
}

State Approaches::waited(const State& state, int ticks) {
    Approach wait{{state}};
    extend(wait, 0, ticks, 0);
    return wait.moments.back();
}

/// At rest, on the furthest safe ground behind.
State Approaches::walked_back(const State& from, int direction, int ticks) {
    State furthest = from;
    simulator_.load(from);
    for (; ticks > 0; --ticks) {
        const RunEvents events = simulator_.step(holding(-direction));
        const Character& hero = simulator_.hero();
        if (events.fate != Fate::alive || !hero.grounded() || hero.lift != from.hero.lift || events.hero.wall != 0)
            break;
        if (footholds_.now(events).is_safe) furthest.hero = hero;
    }
    furthest.hero.velocity = {};
    // From the very edge, a belt would tip the hero off.
    const std::uint32_t ground = footholds_.places.under(furthest.hero);
    if (ground != Places::none && furthest.hero.belt != 0)
        furthest.hero.position = footholds_.places.spot_of(ground, furthest.hero.position.x);
    return furthest;
}

/// Standing still at the take-off. At a rest, that is for as long as what moves takes to go round once.
Approach Approaches::waiting(const Flight& flight, int direction, int period) {
    State state = played_.states[flight.first_tick];
    if (&flight == &played_.flights.front() && flight.first_tick == 0) state.hero.velocity = {};
    state.hero.buffer_ticks = 0;
    Approach approach{{state}, 0, direction};
    extend(approach, 0, std::min(period, thresholds.longest_move) + enough_, 0);
    approach.likeliest = std::min(period, static_cast<int>(approach.moments.size()) - 1);
    return approach;
}

} // namespace ledge::solver
