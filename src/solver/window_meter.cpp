#include "src/solver/window_meter.hpp"

#include "src/solver/jump_trial.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

/// The hero on consecutive ticks, each a moment at which jump could be pressed.
struct Approach {
    std::vector<Character> moments;
    std::size_t likeliest = 0;
    int direction = 0;
};

/// Moments of an approach that all make the jump.
struct Span {
    int first = 0;
    int last = -1;

    int ticks() const { return last - first + 1; }
};

class WindowMeter {
public:
    WindowMeter(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough)
        : finder_(finder), trace_(trace), flight_(flight), enough_(enough) {}

    std::optional<JumpWindow> measure() {
        JumpTrial on_foot(finder_, trace_, flight_.landing, false);
        if (on_foot.makes_it_without_jumping(trace_.hero(flight_.take_off))) return std::nullopt;
        // The route itself shows that one take-off works.
        JumpWindow plain{trace_.hero(flight_.take_off).position, 1};
        if (flight_.ground_jump) plain.ticks = std::max(ground_window(on_foot, *flight_.ground_jump), 1);
        if (flight_.wall_jumps.empty() || plain.ticks >= enough_) return plain;

        JumpTrial on_walls(finder_, trace_, flight_.landing, true);
        on_walls.aim_for_wall(flight_.wall_jumps.front());
        JumpWindow chain{plain.place, flight_.ground_jump ? ground_window(on_walls, *flight_.ground_jump) : enough_};
        for (std::size_t i = 0; i < flight_.wall_jumps.size(); ++i) {
            const std::size_t frame = flight_.wall_jumps[i];
            const int side = -sign(trace_.hero(frame + 1).velocity.x);
            on_walls.aim_for_wall(i + 1 < flight_.wall_jumps.size() ? std::optional(flight_.wall_jumps[i + 1])
                                                                    : std::nullopt);
            const int ticks = widest_of(
                on_walls, {as_played(frame, i == 0 ? flight_.take_off : flight_.wall_jumps[i - 1] + 1, side)});
            if (ticks < chain.ticks) chain = {trace_.hero(frame).position, ticks};
        }
        return chain.ticks > plain.ticks ? chain : plain;
    }

private:
    int ground_window(JumpTrial& trial, std::size_t frame) {
        const Character& start = trace_.hero(flight_.take_off);
        const Character& end = trace_.hero(flight_.landing);
        const int way = end.position.x < start.position.x ? -1 : 1;
        const auto played = [&] { return as_played(frame, flight_.approach, trace_.input(frame).direction()); };
        if (start.lift != no_lift || end.lift != no_lift || !start.grounded())
            return widest_of(trial, {waiting(start, way), played()});
        const Approach forwards = run_up(start, way);
        const int ticks = longest_span(trial, forwards).ticks();
        if (ticks >= enough_) return enough_;
        // A jump to somewhere overhead can be run at from either side. One that no run-up makes needs the speed or
        // the moment that the route gave it.
        const bool is_overhead = end.position.y < start.position.y &&
                                 std::abs(end.position.x - start.position.x) < finder_.reach.distance() / 2;
        return ticks > 0 && !is_overhead ? widest_of(trial, {forwards})
                                         : widest_of(trial, {forwards, run_up(start, -way), played()});
    }

    /// Goes on holding `direction` for as long as a jump might still fire.
    void extend(Approach& approach, int direction, int ticks, int most_airborne = widest_window / 2) {
        Character hero = approach.moments.back();
        Events events;
        approach.moments.reserve(approach.moments.size() + static_cast<std::size_t>(ticks));
        for (int airborne = 0; ticks > 0; --ticks) {
            ++finder_.steps;
            const Input input{.left = direction == -1, .right = direction == 1, .jump = hero.mode == Mode::jump};
            if (finder_.course.move(hero, input, events) != Fate::alive) return;
            airborne = has_foothold(hero, events) || events.wall != 0 ? 0 : airborne + 1;
            if (airborne > most_airborne) return;
            approach.moments.push_back(hero);
        }
    }

    Approach as_played(std::size_t frame, std::size_t earliest, int direction) {
        const std::size_t first = std::max(earliest, frame - std::min(frame, static_cast<std::size_t>(enough_)));
        Approach approach{{&trace_.hero(first), &trace_.hero(frame) + 1}, frame - first, direction};
        extend(approach, direction, enough_);
        return approach;
    }

    /// From a standstill as far back as the ground allows, running through the place of the take-off.
    Approach run_up(Character hero, int direction) {
        const Tuning& tuning = finder_.course.tuning();
        const double x = hero.position.x;
        hero.velocity = {};
        Approach back{{hero}};
        extend(back, -direction, enough_ + 2 * static_cast<int>(to_ticks(tuning.top_speed / tuning.acceleration)), 0);
        const auto off_ground =
            std::ranges::find_if(back.moments, [](const Character& c) { return !c.grounded() || c.lift != no_lift; });
        Approach approach{{*(off_ground - 1)}, 0, direction};
        approach.moments[0].velocity = {};
        extend(approach, direction, static_cast<int>(off_ground - back.moments.begin()) + enough_);
        const auto& moments = approach.moments;
        while (approach.likeliest + 1 < moments.size() && (moments[approach.likeliest].position.x - x) * direction < 0)
            ++approach.likeliest;
        return approach;
    }

    /// Standing still while the lifts go round once.
    Approach waiting(Character hero, int direction) {
        std::uint32_t period = 0;
        for (const std::int32_t lift : {hero.lift, trace_.hero(flight_.landing).lift})
            if (lift != no_lift)
                period =
                    std::max(period, finder_.course.world().lifts()[static_cast<std::size_t>(lift)].period_ticks());
        hero.velocity = {};
        Approach approach{{hero}, 0, direction};
        extend(approach, 0, static_cast<int>(std::min(period, to_ticks(60))) + enough_);
        approach.likeliest = std::min<std::size_t>(period, approach.moments.size() - 1);
        return approach;
    }

    /// Simple plans pick the best approach; a search then pushes out the ends of its span.
    int widest_of(JumpTrial& trial, std::initializer_list<Approach> approaches) const {
        const Approach* best = approaches.end() - 1;
        Span widest;
        for (const Approach& approach : approaches) {
            const Span span = longest_span(trial, approach);
            if (span.ticks() <= widest.ticks()) continue;
            if (span.ticks() >= enough_) return enough_;
            best = &approach;
            widest = span;
        }
        if (widest.ticks() == 0) widest = {static_cast<int>(best->likeliest), static_cast<int>(best->likeliest)};
        return std::min(widen(trial, *best, widest, true).ticks(), enough_);
    }

    Span longest_span(JumpTrial& trial, const Approach& approach) const {
        const auto span_round = [&](int at) {
            return works(trial, approach, at, false) ? widen(trial, approach, {at, at}, false) : Span{};
        };
        Span best = span_round(static_cast<int>(approach.likeliest));
        // A longer span elsewhere must hold one of these moments.
        for (auto at = static_cast<int>(approach.moments.size()) - 1; at >= 0 && best.ticks() < enough_;
             at -= std::max(best.ticks(), 3)) {
            if (at >= best.first && at <= best.last) continue;
            if (const Span span = span_round(at); span.ticks() > best.ticks()) best = span;
        }
        return best;
    }

    // Take-offs are tried a stride apart, and the last stride tick by tick.
    Span widen(JumpTrial& trial, const Approach& approach, Span span, bool thorough) const {
        for (const int stride : {thorough ? 1 : 8, 1}) {
            while (span.ticks() < enough_ && works(trial, approach, span.first - stride, thorough))
                span.first -= stride;
            while (span.ticks() < enough_ && works(trial, approach, span.last + stride, thorough)) span.last += stride;
            if (stride == 1) break;
        }
        return span;
    }

    static bool works(JumpTrial& trial, const Approach& approach, int at, bool thorough) {
        return at >= 0 && static_cast<std::size_t>(at) < approach.moments.size() &&
               trial.makes_it(approach.moments[static_cast<std::size_t>(at)], approach.direction, thorough);
    }

    Pathfinder& finder_;
    const Trace& trace_;
    const Flight& flight_;
    int enough_;
};

} // namespace

std::optional<JumpWindow> measure_flight(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough) {
    return WindowMeter(finder, trace, flight, enough).measure();
}

} // namespace ledge
