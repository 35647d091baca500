#include "src/solver/windows/meter.hpp"

#include "src/solver/windows/approaches.hpp"

#include <ranges>

namespace ledge::solver {
namespace {

using PressKind = JumpWindow::Press;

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
          leg_(leg), care_(care), played_(context.simulator, footholds, leg),
          trial_(context, footholds, leg, played_, std::move(ends)) {}

    Measurement measure() {
        Measurement found = measure_flights();
        // What comes before the last jump from the leg's own ground, such as a dash for speed, may not be needed at
        // all.
        const auto is_from_the_rest = [&](const Flight& flight) {
            return flight.from == leg_.from && flight.press == PressKind::jump;
        };
        auto& flights = played_.flights;
        const auto last = std::ranges::find_if(flights.rbegin(), flights.rend(), is_from_the_rest);
        if (!found.window || found.window->ticks >= care_.enough || flights.rend() - last < 2 ||
            !leg_.start.hero.grounded())
            return found;
        flights.erase(flights.begin(), last.base() - 1);
        played_.skips_flights = true;
        const Measurement direct = measure_flights();
        return direct.window && direct.window->ticks > found.window->ticks ? direct : found;
    }

private:
    /// From the last flight to the first, so that it is known how many of the later presses are needed.
    Measurement measure_flights() {
        Measurement tightest{leg_.race};
        std::uint32_t later_presses = 0;
        for (const Flight& flight : std::views::reverse(played_.flights)) {
            enough_ = std::min(care_.enough, tightest.window ? tightest.window->ticks : widest_window);
            trial_.aim_at(flight, later_presses);
            const std::optional<JumpWindow> window = window_of(flight);
            if (!window) continue;
            later_presses += flight.presses;
            if (!tightest.window || window->ticks < tightest.window->ticks) tightest = {window, flight.from, flight.to};
        }
        return tightest;
    }

    /// Nothing if the flight needs no press after all.
    std::optional<JumpWindow> window_of(const Flight& flight) {
        const State& start = played_.states[flight.first_tick + (flight.press ? 0 : 1)];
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

    Approaches approaches() const { return {context_, footholds_, leg_, played_, enough_}; }

    int stride_for(const Flight& flight) const {
        double speed = tuning_.top_speed * tick_seconds;
        context_.movers.each_near(played_.area_of(flight, tuning_), [&](std::uint32_t, const Movers::Mover& mover) {
            speed = std::max(speed, tuning_.top_speed * tick_seconds + mover.speed);
        });
        return static_cast<int>(std::clamp(tuning_.width / speed, 1.0, 1.0 * tight_window));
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
        tried_.clear();
        has_needed_aid_ = false;
        const int stride = stride_for(flight);
        const Approach* best = nullptr;
        Moments widest;
        for (const Approaches::Kind kind : Approaches::kinds) {
            if (widest.ticks() >= enough_) break;
            auto next = approaches().of_kind(kind, flight, widest.ticks() >= tight_window);
            if (!next) continue;
            Approach& approach = tried_.emplace_back(std::move(*next));
            Moments moments = longest_run(static_cast<int>(approach.moments.size()), approach.likeliest, stride,
                                          works_on(approach, false));
            if (approach.needs_a_spot && moments.ticks() > widest.ticks()) limit_by_spot(approach, moments, stride);
            if (moments.ticks() > widest.ticks()) std::tie(best, widest) = std::pair{&approach, moments};
        }
        for (const Approach& approach : tried_) {
            if (!care_.is_thorough || widest.ticks() >= enough_ ||
                (&approach != best && widest.ticks() >= tight_window))
                continue;
            const auto works = works_on(approach, true);
            Moments moments = &approach == best ? widest : Moments{};
            // The leg's own take-off may lie just past the last moment of another approach.
            for (const int at : {approach.likeliest, approach.likeliest - stride / 4 - 1})
                if (moments.ticks() == 0 && works(at)) moments = {at, at};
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
        approaches().extend(behind, -waiting.direction, moments.ticks(), 0);
        approaches().extend(ahead, waiting.direction, moments.ticks(), 0);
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
        const auto works = [&](Move move) {
            const bool makes_it = trial_.makes_it_by(airborne, move);
            move.way = Move::homing;
            return makes_it || trial_.makes_it_by(airborne, move);
        };
        const auto moments_of = [&](int Move::* press, Move move) {
            const int stride = static_cast<int>(
                std::clamp(tuning.height / (tuning.fall_speed * tick_seconds), 1.0, 1.0 * tight_window));
            const int last = (4 + 2 * tuning.air_jumps) * context_.moves.apex;
            return longest_run(last, context_.moves.apex, stride, [&](int tick) {
                move.*press = tick;
                return tick >= 0 && works(move);
            });
        };
        const auto dash_window = [&](Move move) {
            int ticks = 0;
            for (const Move::Aim aim : {Move::Aim::level, Move::Aim::upwards, Move::Aim::straight_up}) {
                move.aim = aim;
                if (dashes && ticks < enough_ && (aim == Move::Aim::level || tuning.dash_directions == 8))
                    ticks = std::max(ticks, moments_of(&Move::dash_tick, move).ticks());
            }
            return JumpWindow{airborne.hero.position, ticks, PressKind::dash};
        };

        JumpWindow best{airborne.hero.position, 0, PressKind::air_jump};
        const auto consider = [&](const JumpWindow& other) { best = other.ticks > best.ticks ? other : best; };
        if (can_air_jump(tuning, airborne.hero)) best.ticks = moments_of(&Move::air_jump_tick, {}).ticks();
        if (best.ticks < enough_) consider(dash_window({}));
        if (best.ticks < enough_ && dashes && can_air_jump(tuning, airborne.hero)) {
            // With both, the tighter of the two counts.
            const Moments jumps = moments_of(&Move::air_jump_tick, {.dash_tick = Move::when_needed});
            const JumpWindow jump{airborne.hero.position, jumps.ticks(), PressKind::air_jump};
            if (jump.ticks > best.ticks)
                consider(std::ranges::min(jump, dash_window({.air_jump_tick = (jumps.first + jumps.last) / 2}), {},
                                          &JumpWindow::ticks));
        }
        best.ticks = std::min(best.ticks, enough_);
        return best.ticks > 0 ? std::optional(best) : std::nullopt;
    }

    Context& context_;
    Simulator& simulator_;
    const Tuning& tuning_;
    const Footholds& footholds_;
    const Leg& leg_;
    Care care_;
    PlayedLeg played_;
    Trial trial_;
    int enough_ = 0;
    std::deque<Approach> tried_;
    bool has_needed_aid_ = false;
};

} // namespace

Measurement measure_leg(Context& context, const Footholds& footholds, const Leg& leg, Ends ends, const Care& care) {
    if (!leg.has_press) return {leg.race};
    return Meter(context, footholds, leg, std::move(ends), care).measure();
}

} // namespace ledge::solver
