#include "src/solver/windows/meter.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

using PressKind = JumpWindow::Press;

/// The hero on consecutive ticks, each a moment at which the press could be made.
struct Approach {
    std::vector<State> moments;
    int likeliest = 0;
    int direction = 0;
    bool needs_a_spot = false; ///< A hero who waits here must have stopped in time for it.
};

/// Consecutive moments that all work.
struct Moments {
    int first = 0;
    int last = -1;

    int ticks() const { return last - first + 1; }
};

class Meter {
public:
    Meter(Context& context, const Footholds& footholds, const Leg& leg, Ends ends, const Care& care)
        : context_(context), simulator_(context.simulator), tuning_(context.course.tuning()), footholds_(footholds),
          leg_(leg), care_(care), trial_(context, footholds, leg, std::move(ends)) {
        find_flights();
    }

    Measurement measure() {
        Measurement found = measure_flights();
        // What comes before the last jump from the leg's own ground, such as a dash for speed, may not be needed at
        // all.
        const auto is_from_the_rest = [&](const Flight& flight) {
            return flight.from == leg_.from && flight.press == PressKind::jump;
        };
        const auto last = std::find_if(flights_.rbegin(), flights_.rend(), is_from_the_rest);
        if (!found.window || found.window->ticks >= care_.enough || flights_.rend() - last < 2 ||
            !leg_.start.hero.grounded())
            return found;
        flights_.erase(flights_.begin(), last.base() - 1);
        skips_flights_ = true;
        const Measurement direct = measure_flights();
        return direct.window && direct.window->ticks > found.window->ticks ? direct : found;
    }

private:
    /// From the last flight to the first, so that it is known how many of the later presses are needed.
    Measurement measure_flights() {
        Measurement tightest{leg_.race};
        std::uint32_t later_presses = 0;
        for (auto flight = flights_.rbegin(); flight != flights_.rend(); ++flight) {
            enough_ = std::min(care_.enough, tightest.window ? tightest.window->ticks : widest_window);
            trial_.aim_at(*flight, later_presses);
            const std::optional<JumpWindow> window = window_of(*flight);
            if (!window) continue;
            later_presses += flight->presses;
            if (!tightest.window || window->ticks < tightest.window->ticks)
                tightest = {window, flight->from, flight->to};
        }
        return tightest;
    }

    void find_flights() {
        states_ = {leg_.start};
        simulator_.load(leg_.start);
        Footholds::Name held = leg_.from;
        std::size_t held_at = 0;
        bool is_in_flight = false;
        const auto land = [&](std::size_t tick, Footholds::Name name) {
            if (std::exchange(is_in_flight, false))
                std::tie(flights_.back().landing_tick, flights_.back().landing, flights_.back().to) =
                    std::tuple{tick, states_[tick + 1], name};
        };
        for (std::size_t tick = 0; tick < leg_.inputs.size(); ++tick) {
            const RunEvents events = simulator_.step(leg_.inputs[tick]);
            const Events& did = events.hero;
            const bool was_held = has_foothold(states_.back().hero, {});
            states_.push_back(simulator_.save());
            if ((did.jumped && !did.air_jumped) || (did.dashed && was_held)) {
                if (is_in_flight) land(tick - 1, did.wall_jumped ? Footholds::wall : Footholds::nothing);
                if (did.wall_jumped) held = Footholds::wall;
                if (did.wall_jumped && !flights_.empty() && flights_.back().to == held)
                    flights_.back().landing.hero.facing = static_cast<std::int8_t>(-sign(simulator_.hero().velocity.x));
                const PressKind press = did.wall_jumped ? PressKind::wall_jump
                                        : did.jumped    ? PressKind::jump
                                                        : PressKind::dash;
                flights_.push_back({press, tick, tick, {}, held, held, 1});
                is_in_flight = true;
            } else if (did.jumped || did.dashed) {
                if (!std::exchange(is_in_flight, true))
                    flights_.push_back({std::nullopt, held_at, tick, {}, held, held, 0});
                ++flights_.back().presses;
            }
            const Footholds::Name name = footholds_.now(events).name;
            if (name == Footholds::nothing || name == Footholds::wall) continue;
            land(tick, name);
            // A flight that ends in a fall is aimed at where it ended.
            if (events.respawned() && !flights_.empty() && flights_.back().landing_tick == tick)
                flights_.back().landing = states_[tick];
            held = name;
            held_at = tick;
        }
        land(leg_.inputs.size() - 1, leg_.to);
    }

    /// Nothing if the flight needs no press after all.
    std::optional<JumpWindow> window_of(const Flight& flight) {
        const State& start = states_[flight.first_tick + (flight.press ? 0 : 1)];
        if (trial_.needs_no_press(start)) return std::nullopt;
        // The leg itself shows that one moment works.
        const JumpWindow least{start.hero.position, 1, flight.press.value_or(PressKind::dash)};
        if (!flight.press) return aid_window(start).value_or(least);

        const auto [approach, moments] = widest_take_off(flight);
        if (approach == nullptr) return least;
        const auto moment = [&](int at) -> const State& { return approach->moments[static_cast<std::size_t>(at)]; };
        const JumpWindow window{moment((moments.first + moments.last) / 2).hero.position,
                                std::min(moments.ticks(), enough_), *flight.press};
        JumpWindow aid{};
        for (const int quarters : {2, 4, 0, 3, 1}) {
            if (!has_needed_aid_ || aid.ticks >= window.ticks) return window;
            const auto airborne = trial_.take_off(moment(moments.first + (moments.last - moments.first) * quarters / 4),
                                                  approach->direction);
            if (const auto other = airborne ? aid_window(*airborne) : std::nullopt; other && other->ticks > aid.ticks)
                aid = *other;
        }
        if (aid.ticks == 0) aid = {window.place, 1, tuning_.dash ? PressKind::dash : PressKind::air_jump};
        return aid.ticks < window.ticks ? aid : window;
    }

    // Finding the moments that work

    /// Two flights that are played alike, and begin less than the body's width apart, leave no room for an obstacle
    /// between them. So moments are tried that far apart, and the last stride by halves.
    template <typename Works> Moments widen(Moments moments, int stride, Works works) {
        std::array limits{INT32_MAX, INT32_MAX}; // How far past each end a moment is known to fail.
        for (const bool halves : {false, true})
            for (const int side : {1, -1}) {
                int& end = side < 0 ? moments.first : moments.last;
                int& limit = limits[side < 0 ? 0 : 1];
                while (moments.ticks() < enough_ && limit > 1 && (halves || limit > 2 * stride) &&
                       !context_.budget.is_used_up()) {
                    const int gain = moments.ticks() < care_.proven_ticks
                                         ? 1
                                         : std::min({stride, enough_ - moments.ticks(), limit / 2});
                    const int plans = trial_.changes_of_plan();
                    bool is_wider = works(end + side * gain);
                    if (is_wider && gain > 2 && trial_.changes_of_plan() != plans)
                        is_wider = works(end + side * (gain / 2));
                    if (is_wider) end += side * gain;
                    limit = is_wider ? limit - gain : gain;
                }
            }
        return moments;
    }

    template <typename Works> Moments longest_run(int count, int likeliest, int stride, Works works) {
        const auto round = [&](int at) { return works(at) ? widen({at, at}, stride, works) : Moments{}; };
        Moments best = round(likeliest);
        // A longer run elsewhere must hold one of these moments.
        for (int at = count - 1; at >= 0 && best.ticks() < enough_ && !context_.budget.is_used_up();
             at -= std::max(best.ticks(), stride / 2 + 1)) {
            if (at >= best.first - 1 && at <= best.last + 1) continue;
            if (const Moments moments = round(at); moments.ticks() > best.ticks()) best = moments;
        }
        return best;
    }

    int stride_for(const Flight& flight) const {
        double speed = tuning_.top_speed * tick_seconds;
        context_.movers.each_near(area_of(flight), [&](std::uint32_t, const Movers::Mover& mover) {
            speed = std::max(speed, tuning_.top_speed * tick_seconds + mover.speed);
        });
        return static_cast<int>(std::clamp(tuning_.width / speed, 1.0, 1.0 * tight_window));
    }

    Rect area_of(const Flight& flight) const {
        return states_[flight.first_tick].hero.box(tuning_).united(flight.landing.hero.box(tuning_));
    }

    /// Plain flights pick the best approach. If that is tight, all the others then push out its ends.
    std::pair<const Approach*, Moments> widest_take_off(const Flight& flight) {
        const auto works_on = [&](const Approach& approach, bool somehow) {
            return [this, &approach, somehow](int at) {
                if (at < 0 || at >= std::ssize(approach.moments)) return false;
                const auto airborne =
                    trial_.take_off(approach.moments[static_cast<std::size_t>(at)], approach.direction);
                const bool makes_it =
                    airborne && (somehow ? trial_.makes_it_somehow(*airborne) : trial_.makes_it(*airborne));
                has_needed_aid_ = has_needed_aid_ || (makes_it && trial_.was_aided());
                return makes_it;
            };
        };
        approaches_.clear();
        has_needed_aid_ = false;
        const int stride = stride_for(flight);
        const Approach* best = nullptr;
        Moments widest;
        for (int kind = 0; kind < kinds_of_approach && widest.ticks() < enough_; ++kind) {
            auto next = approach_of_kind(kind, flight, widest.ticks() >= tight_window);
            if (!next) continue;
            Approach& approach = approaches_.emplace_back(std::move(*next));
            Moments moments = longest_run(static_cast<int>(approach.moments.size()), approach.likeliest, stride,
                                          works_on(approach, false));
            if (approach.needs_a_spot && moments.ticks() > widest.ticks()) limit_by_spot(approach, moments, stride);
            if (moments.ticks() > widest.ticks()) std::tie(best, widest) = std::pair{&approach, moments};
        }
        for (const Approach& approach : approaches_) {
            if (!care_.is_thorough || widest.ticks() >= enough_ ||
                (&approach != best && widest.ticks() >= tight_window))
                continue;
            const auto works = works_on(approach, true);
            Moments moments = &approach == best ? widest : Moments{};
            if (moments.ticks() == 0 && works(approach.likeliest)) moments = {approach.likeliest, approach.likeliest};
            // The plain ends are nearly always the true ones, so one tick is tried first.
            if (moments.ticks() > 0 && (works(moments.first - 1) || works(moments.last + 1)))
                moments = widen(moments, stride / 2 + 1, works);
            if (moments.ticks() > widest.ticks()) std::tie(best, widest) = std::pair{&approach, moments};
        }
        return {best, widest};
    }

    /// A wait on the last pixel of an edge does not make a long jump easy. So it counts for no more than the time that
    /// a run takes to cross the ground from which it works.
    void limit_by_spot(Approach& waiting, Moments& moments, int stride) {
        const int middle = (moments.first + moments.last) / 2;
        const State standing = waiting.moments[static_cast<std::size_t>(middle)];
        const auto x_at = [&](int at) { return waiting.moments[static_cast<std::size_t>(at)].hero.position.x; };
        const bool is_a_run =
            std::abs(x_at(moments.last) - x_at(moments.first)) > tuning_.top_speed * tick_seconds * moments.ticks() / 2;
        if (is_a_run || !standing.hero.grounded()) return;
        Approach behind{{standing}};
        Approach ahead{{standing}};
        extend(behind, -waiting.direction, moments.ticks(), 0);
        extend(ahead, waiting.direction, moments.ticks(), 0);
        const auto spot = [&](int at) {
            return (at < 0 ? behind : ahead).moments[static_cast<std::size_t>(std::abs(at))].hero.position;
        };
        const auto works = [&](int at) {
            if (-at >= std::ssize(behind.moments) || at >= std::ssize(ahead.moments)) return false;
            State state = standing;
            state.hero.position = spot(at);
            const auto airborne = trial_.take_off(state, waiting.direction);
            return airborne && trial_.makes_it(*airborne);
        };
        if (works(1 - static_cast<int>(behind.moments.size()))) return;
        const Moments spots = widen({0, 0}, stride, works);
        const int ticks =
            static_cast<int>(to_ticks(std::abs(spot(spots.last).x - spot(spots.first).x) / tuning_.top_speed)) + 1;
        if (ticks >= moments.ticks()) return;
        const auto first = waiting.moments.begin() + std::max(moments.first, middle - ticks / 2);
        waiting.moments = std::vector(first, first + ticks);
        waiting.likeliest = 0;
        moments = {0, ticks - 1};
    }

    /// Of the dash or the air jump that this flight needs, whichever way of playing it is the more forgiving.
    std::optional<JumpWindow> aid_window(const State& airborne) {
        if (trial_.makes_it_by(airborne, {.way = Move::homing}) || trial_.makes_it_by(airborne, {}))
            return JumpWindow{airborne.hero.position, enough_};
        const Tuning& tuning = context_.course.tuning(simulator_.setting(airborne).changes);
        const bool dashes = can_dash(tuning, airborne.hero);
        std::optional<JumpWindow> best;
        const auto consider = [&](PressKind press, int Move::* tick, Move move) {
            const auto works = [&](int at) {
                move.*tick = at;
                Move homing = move;
                homing.way = Move::homing;
                return at >= 0 && (trial_.makes_it_by(airborne, move) || trial_.makes_it_by(airborne, homing));
            };
            if (best && best->ticks >= enough_) return;
            const int stride = static_cast<int>(
                std::clamp(tuning.height / (tuning.fall_speed * tick_seconds), 1.0, 1.0 * tight_window));
            const int ticks = longest_run(4 * context_.moves.apex, context_.moves.apex, stride, works).ticks();
            if (ticks > (best ? best->ticks : 0))
                best = JumpWindow{airborne.hero.position, std::min(ticks, enough_), press};
        };
        if (can_air_jump(tuning, airborne.hero))
            consider(PressKind::air_jump, &Move::air_jump_tick,
                     {.dash_tick = dashes ? Move::when_needed : Move::never});
        for (const Move::Aim aim : {Move::Aim::level, Move::Aim::upwards, Move::Aim::straight_up})
            if (dashes && (aim == Move::Aim::level || tuning.dash_directions == 8))
                consider(PressKind::dash, &Move::dash_tick, {.aim = aim});
        return best;
    }

    // Approaches

    static constexpr int kinds_of_approach = 7;

    /// The first press after a rest can be prepared in any way. Nothing if this kind is not worth trying.
    std::optional<Approach> approach_of_kind(int kind, const Flight& flight, bool is_wide_already) {
        const Character& hero = states_[flight.first_tick].hero;
        const Vec2 way = flight.landing.hero.position - hero.position;
        const int forwards = way.x < 0 ? -1 : 1;
        const int period = context_.movers.period_near(area_of(flight));
        const auto is_footed = [](const State& state) { return state.hero.grounded() || state.hero.coyote_ticks > 0; };
        const bool is_first = &flight == &flights_.front();
        const bool is_from_rest =
            is_first && leg_.start.hero.grounded() && flight.press != PressKind::wall_jump &&
            (skips_flights_ ||
             std::all_of(states_.begin(), states_.begin() + static_cast<std::ptrdiff_t>(flight.first_tick) + 1,
                         is_footed));
        if (is_first && skips_flights_ && (kind == 1 || kind == 3)) return std::nullopt;
        // A jump to somewhere overhead can be run at from either side, or made from a standstill.
        const bool is_overhead =
            way.y < -tuning_.step_height && std::abs(way.x) < tuning_.top_speed * tuning_.time_to_apex;
        const bool needs_a_spot = hero.grounded() && !hero.rides_lift() && !is_overhead;
        std::optional<Approach> approach;
        if (kind == 0 && is_from_rest) approach = run_up(flight, forwards, 0);
        if (kind == 1 && has_foothold(hero, {}) && (period > 0 || is_overhead || hero.mode == Mode::ladder)) {
            approach = waiting(flight, forwards, is_from_rest && flight.first_tick == 0 ? period : 0);
            approach->needs_a_spot = needs_a_spot;
        }
        if (kind == 2 && is_from_rest && (is_overhead || !is_wide_already)) approach = run_up(flight, -forwards, 0);
        // Speed from before the rest is not there for a player who has stopped.
        const bool keeps_old_speed =
            is_from_rest && (std::abs(leg_.start.hero.velocity.x) > tuning_.top_speed || leg_.start.hero.friction < 1);
        if (kind == 3 && !keeps_old_speed && (!is_from_rest || (period > 0 && !is_wide_already))) {
            approach = as_played(flight);
            approach->needs_a_spot = needs_a_spot && is_from_rest;
        }
        if (kind > 3 && !is_first && !is_wide_already) approach = after_another_landing(flight, kind - 4);
        if (kind > 3 && is_first && period > 0 && !is_wide_already) {
            const int delay = period * (kind - 3) / (kinds_of_approach - 3);
            approach = is_from_rest ? run_up(flight, forwards, delay) : after_a_wait(flight, delay);
        }
        return approach;
    }

    /// Goes on holding `direction` for as long as a press might still fire.
    void extend(Approach& approach, int direction, int ticks, int most_airborne) {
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
    Approach as_played(const Flight& flight) {
        const std::size_t after_last_press = &flight == &flights_.front() ? 0 : (&flight - 1)->first_tick + 2;
        const std::size_t first = std::min(
            std::max(after_last_press,
                     flight.first_tick - std::min<std::size_t>(flight.first_tick, static_cast<std::size_t>(enough_))),
            flight.first_tick);
        Approach approach{{states_.begin() + static_cast<std::ptrdiff_t>(first),
                           states_.begin() + static_cast<std::ptrdiff_t>(flight.first_tick) + 1}};
        approach.likeliest = static_cast<int>(approach.moments.size()) - 1;
        const int away = sign(states_[flight.first_tick + 1].hero.velocity.x);
        approach.direction = flight.press == PressKind::wall_jump ? -away : leg_.inputs[flight.first_tick].direction();
        extend(approach, approach.direction, enough_, widest_window / 2);
        return approach;
    }

    /// The flight before is steered to the near end, the middle or the far end of its ground. The hero runs on from
    /// there.
    std::optional<Approach> after_another_landing(const Flight& flight, int part) {
        const Flight& before = *(&flight - 1);
        const Places& places = footholds_.places;
        const std::uint32_t ground = places.under(before.landing.hero);
        if (ground == Places::none || before.to != flight.from || before.presses > 1 || !before.press)
            return std::nullopt;
        const int direction = flight.landing.hero.position.x < states_[flight.first_tick].hero.position.x ? -1 : 1;
        const Rect& feet = places[ground].feet;
        State airborne = states_[before.first_tick + 1];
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
        const auto early = std::min<std::ptrdiff_t>(std::ssize(approach.moments), to_ticks(tuning_.jump_buffer) + 1);
        approach.moments.erase(approach.moments.begin(), approach.moments.end() - early);
        const int ticks_across = static_cast<int>(
            std::min(ticks_per_second * feet.width / tuning_.top_speed, 1.0 * thresholds.ticks_to_settle));
        extend(approach, direction, ticks_across + enough_, static_cast<int>(to_ticks(tuning_.coyote_time)) + 1);
        aim_at_take_off(approach, flight);
        return approach;
    }

    void aim_at_take_off(Approach& approach, const Flight& flight) const {
        const double x = states_[flight.first_tick].hero.position.x;
        const auto is_before = [&](const State& moment) {
            return (moment.hero.position.x - x) * approach.direction < 0;
        };
        const auto moment = std::min(std::ranges::find_if_not(approach.moments, is_before), approach.moments.end() - 1);
        approach.likeliest = static_cast<int>(moment - approach.moments.begin());
    }

    /// From a standstill as far back as there is a rest, running through the take-off at about its time, or `delay`
    /// later.
    Approach run_up(const Flight& flight, int direction, int delay) {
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
    std::optional<Approach> after_a_wait(const Flight& flight, int delay) {
        const auto is_airborne = [](const State& state) { return !state.hero.grounded(); };
        auto tick = static_cast<std::size_t>(std::ranges::find_if(states_, is_airborne) - states_.begin());
        if (tick == 0 || tick > flight.first_tick) return std::nullopt;
        State state = leg_.start;
        state.hero.velocity = {};
        const int edge = sign(states_[tick].hero.position.x - states_[tick - 1].hero.position.x);
        const std::uint32_t falls = simulator_.run().falls;
        Approach walk{{waited(state, delay)}};
        extend(walk, edge, static_cast<int>(tick) + ticks_per_second, 0);
        if (simulator_.hero().grounded() || simulator_.run().falls != falls) return std::nullopt;
        for (const std::size_t last = flight.first_tick + ticks_per_second; !simulator_.hero().grounded(); ++tick) {
            const Input input = holding(leg_.inputs[std::min(tick, flight.first_tick)].direction());
            if (tick > last || simulator_.step(input).fate != Fate::alive) return std::nullopt;
        }
        const int direction = flight.landing.hero.position.x < states_[flight.first_tick].hero.position.x ? -1 : 1;
        Approach approach{{simulator_.save()}, 0, direction};
        extend(approach, direction, 2 * ticks_per_second, 0);
        return approach;
    }

    State waited(const State& state, int ticks) {
        Approach wait{{state}};
        extend(wait, 0, ticks, 0);
        return wait.moments.back();
    }

    /// At rest, on the furthest safe ground behind.
    State walked_back(const State& from, int direction, int ticks) {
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
    Approach waiting(const Flight& flight, int direction, int period) {
        State state = states_[flight.first_tick];
        if (&flight == &flights_.front() && flight.first_tick == 0) state.hero.velocity = {};
        state.hero.buffer_ticks = 0;
        Approach approach{{state}, 0, direction};
        extend(approach, 0, std::min(period, thresholds.longest_move) + enough_, 0);
        approach.likeliest = std::min(period, static_cast<int>(approach.moments.size()) - 1);
        return approach;
    }

    Context& context_;
    Simulator& simulator_;
    const Tuning& tuning_;
    const Footholds& footholds_;
    const Leg& leg_;
    Care care_;
    Trial trial_;
    std::vector<State> states_; ///< Before each of the leg's inputs, and after the last.
    std::vector<Flight> flights_;
    bool skips_flights_ = false; ///< The leg has others before the first of `flights_`.
    int enough_ = 0;
    std::deque<Approach> approaches_;
    bool has_needed_aid_ = false;
};

} // namespace

Measurement measure_leg(Context& context, const Footholds& footholds, const Leg& leg, Ends ends, const Care& care) {
    if (!leg.has_press) return {leg.race};
    return Meter(context, footholds, leg, std::move(ends), care).measure();
}

} // namespace ledge::solver
