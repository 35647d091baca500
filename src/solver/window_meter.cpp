#include "src/solver/window_meter.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

using Press = JumpWindow::Press;

/// The hero on consecutive ticks, each a moment at which jump could be pressed.
struct Approach {
    std::vector<State> moments;
    int likeliest = 0;
    int direction = 0;
    bool needs_a_spot = false; ///< A hero who waits or dithers here must have stopped in time for it.
};

/// Consecutive moments that all work.
struct Span {
    int first = 0;
    int last = -1;

    int ticks() const { return last - first + 1; }
};

/// Moments are tried a stride apart, and the last stride by halves. Late ones go first, as they fail at little cost.
template <typename Works> Span widen(Span span, const Care& care, Works works) {
    for (const int side : {1, -1}) {
        int& end = side < 0 ? span.first : span.last;
        for (int limit = INT32_MAX; span.ticks() < care.enough && limit > 1;) {
            const int stride = std::min({care.stride, care.enough - span.ticks(), limit / 2});
            const bool is_wider = works(end + side * stride);
            if (is_wider) end += side * stride;
            limit = is_wider ? limit - stride : stride;
        }
    }
    return span;
}

template <typename Works> Span longest_span(int count, int likeliest, const Care& care, Works works) {
    const auto span_round = [&](int at) { return works(at) ? widen({at, at}, care, works) : Span{}; };
    Span best = span_round(likeliest);
    // A longer span elsewhere must hold one of these moments.
    for (int at = count - 1; at >= 0 && best.ticks() < care.enough; at -= std::max(best.ticks(), care.stride / 2 + 1)) {
        if (at >= best.first - 1 && at <= best.last + 1) continue;
        if (const Span span = span_round(at); span.ticks() > best.ticks()) best = span;
    }
    return best;
}

class WindowMeter {
public:
    WindowMeter(Context& context, const Graph& graph, const Graph::Edge& edge, const Landing& landing, const Care& care,
                Press opening)
        : context_(context), simulator_(context.simulator), graph_(graph), edge_(edge), landing_(landing), care_(care),
          enough_(care.enough), hold_(graph.nodes()[edge.from].hold), opening_(opening),
          start_(graph.play_of(edge).first), trial_(context, landing, opening) {}

    std::optional<JumpWindow> measure() {
        if (trial_.fly(start_, {0})) return std::nullopt;
        const JumpWindow least{start_.hero.position, 1, opening_}; // The edge itself shows that one moment works.
        if (hold_ == Hold::sent || hold_ == Hold::water || (hold_ == Hold::placed && !start_.hero.grounded()))
            return aid_window(hold_ == Hold::water ? out_of_water() : start_).value_or(least);

        const auto [approach, span] = widest_take_off();
        if (approach == nullptr) return least;
        const auto moment = [&](int at) -> const State& { return approach->moments[static_cast<std::size_t>(at)]; };
        const JumpWindow window{moment((span.first + span.last) / 2).hero.position, std::min(span.ticks(), enough_),
                                opening_};
        JumpWindow aid{};
        for (const int quarters : {4, 2, 0, 3, 1}) {
            if (trial_.has_made_it_unaided() || aid.ticks >= window.ticks) return window;
            const auto airborne =
                trial_.take_off(moment(span.first + (span.last - span.first) * quarters / 4), approach->direction);
            if (const auto other = airborne ? aid_window(*airborne) : std::nullopt; other && other->ticks > aid.ticks)
                aid = *other;
        }
        return aid.ticks > 0 && aid.ticks < window.ticks ? aid : window;
    }

private:
    /// Plain flights pick the best approach; all the others then push out the ends of its span.
    std::pair<const Approach*, Span> widest_take_off() {
        const auto works_on = [&](const Approach& approach, bool somehow) {
            return [this, &approach, somehow](int at) {
                if (at < 0 || at >= std::ssize(approach.moments)) return false;
                const auto airborne =
                    trial_.take_off(approach.moments[static_cast<std::size_t>(at)], approach.direction);
                return airborne &&
                       (somehow ? trial_.makes_it_somehow(*airborne, care_.search_steps) : trial_.makes_it(*airborne));
            };
        };
        const Approach* best = nullptr;
        Span widest;
        for (std::size_t index = 0; widest.ticks() < enough_ && prepare_approach(index, widest.ticks() >= tight_window);
             ++index) {
            Approach& approach = approaches_[index];
            Span span = longest_span(static_cast<int>(approach.moments.size()), approach.likeliest, care_,
                                     works_on(approach, false));
            if (approach.needs_a_spot && span.ticks() > widest.ticks()) limit_by_spot(approach, span);
            if (span.ticks() > widest.ticks()) std::tie(best, widest) = std::pair{&approach, span};
        }
        if (care_.search_steps == 0) return {best, widest};

        for (const Approach& approach : approaches_) {
            const auto works = works_on(approach, true);
            if (&approach != best && widest.ticks() >= tight_window) continue;
            Span span = &approach == best ? widest : Span{};
            for (const int at : {approach.likeliest, approach.likeliest - 6})
                if (span.ticks() == 0 && works(at)) span = {at, at};
            // The plain ends are nearly always the true ones, so one tick is tried first.
            for (const int side : {-1, 1}) {
                int& end = side < 0 ? span.first : span.last;
                for (int stride = 1; span.ticks() > 0 && span.ticks() < enough_ && stride > 0;) {
                    const bool is_wider = works(end + side * stride);
                    if (is_wider) end += side * stride;
                    stride = is_wider ? std::min(stride + 1, care_.stride) : stride / 2;
                }
            }
            if (span.ticks() > widest.ticks()) std::tie(best, widest) = std::pair{&approach, span};
        }
        return {best, widest};
    }

    /// A wait on the last pixel of an edge does not make a long jump easy. So it counts for no more than the time
    /// that a run takes to cross the ground from which it works.
    void limit_by_spot(Approach& waiting, Span& span) {
        const int middle = (span.first + span.last) / 2;
        const State standing = waiting.moments[static_cast<std::size_t>(middle)];
        const auto x_at = [&](int at) { return waiting.moments[static_cast<std::size_t>(at)].hero.position.x; };
        const double stride = context_.course.tuning().top_speed * tick_seconds;
        const bool is_a_run = std::abs(x_at(span.last) - x_at(span.first)) > stride * span.ticks() / 2;
        if (is_a_run || !standing.hero.grounded()) return;
        Approach behind{{standing}};
        Approach ahead{{standing}};
        extend(behind, -waiting.direction, span.ticks(), 0);
        extend(ahead, waiting.direction, span.ticks(), 0);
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
        const Span spots = widen({0, 0}, care_, works);
        const double width = std::abs(spot(spots.last).x - spot(spots.first).x);
        const int ticks = static_cast<int>(to_ticks(width / context_.course.tuning().top_speed)) + 1;
        if (ticks >= span.ticks()) return;
        const auto first = waiting.moments.begin() + std::max(span.first, middle - ticks / 2);
        waiting.moments = std::vector(first, first + ticks);
        waiting.likeliest = 0;
        span = {0, ticks - 1};
    }

    /// Makes sure that there is one of this index. Returns false if no more are worth trying.
    bool prepare_approach(std::size_t index, bool has_a_span) {
        if (index < approaches_.size()) return true;
        const Vec2 way = landing_.state.hero.position - start_.hero.position;
        const int forwards = way.x < 0 ? -1 : 1;
        const std::optional<State> footing = last_footing();
        const Rect flight =
            start_.hero.box(context_.course.tuning()).united(landing_.state.hero.box(context_.course.tuning()));
        const std::uint32_t period = context_.movers.period_in(flight);
        // A jump to somewhere overhead can be run at from either side, or made from a standstill.
        const bool is_overhead = landing_.state.hero.position.y < footing.value_or(start_).hero.position.y - 8 &&
                                 std::abs(way.x) < context_.reach.distance() / 2;
        const bool needs_a_spot = footing && !footing->hero.rides_lift() && !is_overhead;
        enum class Kind : std::uint8_t { run_up, wait, run_back, as_played };
        constexpr std::array kinds{Kind::run_up, Kind::wait, Kind::run_back, Kind::as_played};
        while (kinds_tried_ < kinds.size() && index == approaches_.size()) {
            const Kind kind = kinds[kinds_tried_++];
            if (kind == Kind::run_up && footing) approaches_.push_back(run_up(*footing, forwards));
            if (kind == Kind::wait && hold_ != Hold::wall && (period > 0 || is_overhead || hold_ == Hold::ladder)) {
                approaches_.push_back(waiting(footing.value_or(start_), forwards, period));
                approaches_.back().needs_a_spot = needs_a_spot;
            }
            if (kind == Kind::run_back && footing && (is_overhead || !has_a_span))
                approaches_.push_back(run_up(*footing, -forwards));
            if (kind == Kind::as_played && (!footing || !has_a_span || period > 0))
                approaches_.emplace_back(as_played()).needs_a_spot = needs_a_spot;
        }
        return index < approaches_.size();
    }

    /// A trial cannot swim, so it takes over where the edge last leaves the water.
    State out_of_water() {
        State state = start_;
        State surfaced = start_;
        for (const Input input : graph_.play_of(edge_).second) {
            const bool was_swimming = state.hero.mode == Mode::swim;
            simulator_.step(state, input);
            if (was_swimming && state.hero.mode != Mode::swim) surfaced = state;
        }
        return surfaced;
    }

    /// Where the hero last stood before the take-off.
    std::optional<State> last_footing() {
        std::optional<State> footing;
        if (start_.hero.grounded()) footing = start_;
        else if (hold_ == Hold::ledge)
            for (const State& moment : lead_in())
                if (moment.hero.grounded()) footing = moment;
        if (footing) footing->hero.buffer_ticks = 0; // The route may have pressed before it landed.
        return footing;
    }

    /// The states of the edge before, up to this one's start.
    std::vector<State> lead_in() {
        if (edge_.previous == Graph::none) return {start_};
        auto [state, inputs] = graph_.play_of(graph_.edges()[edge_.previous]);
        state.hero.tick += start_.hero.tick - graph_.state_at(edge_.origin).hero.tick;
        std::vector moments{state};
        for (const Input input : inputs) {
            simulator_.step(state, input);
            moments.push_back(state);
        }
        return moments;
    }

    /// Goes on holding `direction` for as long as a jump might still fire.
    void extend(Approach& approach, int direction, int ticks, int most_airborne = widest_window / 2) {
        State state = approach.moments.back();
        approach.moments.reserve(approach.moments.size() + static_cast<std::size_t>(ticks));
        for (int airborne = 0; ticks > 0; --ticks) {
            Input input = holding(direction);
            input.jump = state.hero.mode == Mode::jump;
            const RunEvents events = simulator_.step(state, input);
            airborne = has_foothold(state.hero, events) || events.hero.wall != 0 ? 0 : airborne + 1;
            if (events.fate != Fate::alive || is_sent(events) || airborne > most_airborne) return;
            approach.moments.push_back(state);
        }
    }

    Approach as_played() {
        const auto inputs = graph_.play_of(edge_).second;
        Approach approach{lead_in(), 0, hold_ == Hold::wall ? wall_side() : inputs.front().direction()};
        approach.moments.erase(approach.moments.begin(),
                               approach.moments.end() -
                                   std::min<std::ptrdiff_t>(std::ssize(approach.moments), enough_));
        approach.likeliest = static_cast<int>(approach.moments.size()) - 1;
        extend(approach, approach.direction, enough_);
        return approach;
    }

    int wall_side() {
        const auto jumped = trial_.take_off(start_, 0);
        return jumped ? -sign(jumped->hero.velocity.x) : start_.hero.facing;
    }

    /// From a standstill as far back as the ground allows, running through the place of the take-off at about its time.
    Approach run_up(State state, int direction) {
        const Tuning& tuning = context_.course.tuning();
        const State footing = state;
        state.hero.velocity = {-direction * tuning.top_speed, 0}; // From a standstill, a belt would tip it off an edge.
        Approach back{{state}};
        extend(back, -direction,
               enough_ + 2 * static_cast<int>(to_ticks(tuning.top_speed /
                                                       (tuning.acceleration * std::min(state.hero.friction, 1.0F)))),
               0);
        const auto is_elsewhere = [&](const State& other) {
            return !other.hero.grounded() || other.hero.lift != footing.hero.lift;
        };
        const auto ticks =
            static_cast<std::uint32_t>(std::ranges::find_if(back.moments, is_elsewhere) - back.moments.begin());
        state.hero = back.moments[ticks - 1].hero;
        state.hero.velocity = {};
        if (!footing.hero.rides_lift()) state.hero.tick = footing.hero.tick - std::min(ticks, footing.hero.tick);

        Approach approach{{state}, 0, direction};
        // Without a buffered landing to wait for, nothing fires after the coyote time.
        const int most_airborne =
            care_.search_steps > 0 ? widest_window / 2 : static_cast<int>(to_ticks(tuning.coyote_time)) + 1;
        extend(approach, direction, static_cast<int>(ticks) + enough_, most_airborne);
        const auto is_before = [&](const State& moment) {
            return (moment.hero.position.x - start_.hero.position.x) * direction < 0;
        };
        approach.likeliest = static_cast<int>(
            std::min(std::ranges::find_if_not(approach.moments, is_before), approach.moments.end() - 1) -
            approach.moments.begin());
        return approach;
    }

    /// Standing still while what moves goes round once.
    Approach waiting(State state, int direction, std::uint32_t period) {
        state.hero.velocity = {};
        Approach approach{{state}, 0, direction};
        extend(approach, 0, static_cast<int>(std::min(period, to_ticks(60))) + enough_, 0);
        approach.likeliest = static_cast<int>(std::min<std::size_t>(period, approach.moments.size() - 1));
        return approach;
    }

    /// Of the dash or the air jump that this flight needs, whichever way of playing it is the more forgiving.
    std::optional<JumpWindow> aid_window(const State& airborne) {
        if (trial_.fly(airborne, {}) || trial_.fly(airborne, {.steer_from = Flight::whole, .first_way = 1}))
            return JumpWindow{airborne.hero.position, enough_};
        const Tuning& tuning = simulator_.tuning(airborne);
        const bool dashes = is_possible(Action::dash, tuning, airborne.hero);
        const bool jumps = is_possible(Action::high_jump, tuning, airborne.hero);
        std::optional<JumpWindow> best;
        const auto consider = [&](Press press, int Flight::* tick, Flight flight) {
            const auto works = [&](int at) {
                flight.*tick = at;
                Flight at_full_tilt = flight;
                at_full_tilt.steer_from = Flight::whole;
                at_full_tilt.first_way = 1;
                return at >= 0 && (trial_.fly(airborne, at_full_tilt) || trial_.fly(airborne, flight));
            };
            const int ticks = best && best->ticks >= enough_
                                  ? 0
                                  : longest_span(4 * context_.apex_tick, context_.apex_tick, care_, works).ticks();
            if (ticks > (best ? best->ticks : 0))
                best = JumpWindow{airborne.hero.position, std::min(ticks, enough_), press};
        };
        if (jumps)
            consider(Press::air_jump, &Flight::air_jump_tick,
                     {.dash_tick = dashes ? Flight::when_needed : Flight::never});
        for (int rise = 0; dashes && rise <= (tuning.dash_directions == 8 ? 2 : 0); ++rise)
            consider(Press::dash, &Flight::dash_tick, {.dash_rise = rise});
        return best;
    }

    Context& context_;
    Simulator& simulator_;
    const Graph& graph_;
    const Graph::Edge& edge_;
    const Landing& landing_;
    Care care_;
    int enough_;
    Hold hold_;
    Press opening_;
    State start_;
    JumpTrial trial_;
    std::deque<Approach> approaches_;
    std::size_t kinds_tried_ = 0;
};

} // namespace

std::optional<JumpWindow> measure_window(Context& context, const Graph& graph, const Graph::Edge& edge, Landing landing,
                                         const Care& care) {
    const auto inputs = graph.play_of(edge).second;
    const auto press = std::ranges::find_if(inputs, [](Input input) { return input.jump || input.dash; });
    landing.inputs = {press == inputs.end() ? press : press + 1, inputs.end()};
    const bool is_from_wall = graph.nodes()[edge.from].hold == Hold::wall;
    const Press opening = edge.dashes_first ? Press::dash : is_from_wall ? Press::wall_jump : Press::jump;
    return WindowMeter(context, graph, edge, landing, care, opening).measure();
}

} // namespace ledge::solver
