// Brute forces to check the solver against. They share nothing with it but the run's step.
#pragma once

#include <ledge/level.hpp>
#include <ledge/random.hpp>

#include <unordered_set>

namespace ledge::test {

/// Tries every combination of buttons from every state that it has not met, holding each for a random few ticks.
class BruteForce {
public:
    struct Wish {
        std::optional<std::size_t> coin{}; ///< To be taken first.
        bool needs_goal = true;
        bool may_fall = true;
    };
    enum class Answer : std::uint8_t { found, exhausted, gave_up };

    BruteForce(const Course& course, Wish wish) : course_(course), wish_(wish) {
        for (const Lift& lift : course.world().lifts())
            movers_.emplace_back(lift.path().grown(96), lift.period_ticks());
        for (const Thing& thing : course.things())
            if (thing.way) movers_.emplace_back(thing.area().grown(96), thing.way->period_ticks());
    }

    Answer search(Run run, std::uint64_t steps) {
        std::vector<Place> open{{run.hero, run.changes, run.flag, false}};
        while (!open.empty() && steps_ < steps) {
            std::swap(open.back(), open[random_.next_u32() % open.size()]);
            const Place from = std::move(open.back());
            open.pop_back();
            for (unsigned bits = 0; bits < 36; ++bits) {
                const Input input{bits % 3 == 1,     bits % 3 == 2,     bits / 3 % 3 == 1,
                                  bits / 3 % 3 == 2, bits / 9 % 2 == 1, bits / 18 == 1};
                if (input.dash && !(course_.tuning(from.changes).dash && from.hero.dash_ready)) continue;
                if (play(run, from, input, open)) return Answer::found;
            }
        }
        return open.empty() ? Answer::exhausted : Answer::gave_up;
    }

private:
    struct Place {
        Character hero;
        Changes changes;
        std::int32_t flag;
        bool has_coin;
    };

    bool play(Run& run, const Place& from, Input input, std::vector<Place>& open) {
        std::tie(run.hero, run.changes, run.flag, run.finished) =
            std::tuple{from.hero, std::cref(from.changes), from.flag, false};
        if (wish_.coin) run.taken[*wish_.coin] = from.has_coin;
        const auto has_coin = [&] { return !wish_.coin || run.taken[*wish_.coin]; };
        for (int ticks = random_.integer(2, 9); ticks > 0; --ticks, ++steps_) {
            const RunEvents events = step(run, input, course_);
            if (has_coin() && (run.finished || !wish_.needs_goal)) return true;
            if (run.finished || (events.respawned() && !wish_.may_fall && has_coin())) return false;
        }
        if (seen_.insert(Hash().add(name_of(run)).add(has_coin() ? 1 : 0).value()).second)
            open.push_back({run.hero, run.changes, run.flag, has_coin()});
        return false;
    }

    std::uint64_t name_of(const Run& run) const {
        const Character& hero = run.hero;
        Hash hash;
        for (const double value :
             {hero.position.x / 10, hero.position.y / 10, hero.velocity.x / 140 + 0.5, hero.velocity.y / 130 + 0.5})
            hash.add_number(std::floor(value));
        for (const int value : {static_cast<int>(hero.mode), int{hero.dash_ready}, int{hero.air_jumps_used},
                                int{hero.coyote_ticks > 0}, int{hero.jump_held}, run.flag})
            hash.add_whole(value);
        for (const std::uint32_t slot : run.changes.progress.slots()) hash.add(slot);
        for (const std::uint32_t slot : run.changes.moment.slots()) hash.add(~slot);
        for (const Countdown countdown : run.changes.countdowns)
            hash.add(countdown.slot).add((countdown.until - hero.tick) / 60);
        for (const auto& [area, period] : movers_)
            if (area.contains(hero.position) || hero.grounded())
                hash.add(hero.tick % period / (hero.grounded() ? 4 : 40));
        return hash.value();
    }

    const Course& course_;
    Wish wish_;
    std::vector<std::pair<Rect, std::uint32_t>> movers_;
    std::unordered_set<std::uint64_t> seen_;
    SeededRandom random_{1};
    std::uint64_t steps_ = 0;
};

/// The tightest press of one leap to the right, over a run-up from the start, that ends on `landing`; 0 if there is
/// none. Every take-off tick is tried with every tick for the dash or the air jump, and a range of presses and
/// steering.
inline int brute_force_window(const Course& course, const Rect& landing) {
    constexpr int never = -9;
    const Tuning& tuning = course.tuning();
    Run run = start_run(course);
    const auto lands = [&](const Character& hero, int held, int delayed, int steered, int aid_at) {
        run.hero = hero;
        run.finished = false;
        for (int tick = 0; tick < 400; ++tick) {
            const bool jump = tuning.dash || aid_at == never ? tick < held : tick != aid_at - 1;
            const RunEvents events =
                step(run, {.right = tick >= delayed && tick < steered, .jump = jump, .dash = tick == aid_at}, course);
            if (events.respawned() || (tick == 0 && (!events.hero.jumped || events.hero.air_jumped))) return false;
            if (run.hero.grounded()) return aabb_overlaps(run.hero.box(tuning).moved({0, 1}), landing);
        }
        return false;
    };
    const auto lands_unaided = [&](const Character& hero) {
        for (int steered = 140; steered > 20; steered -= 12)
            for (int held = 400; held > 0; held = std::min(held - 2, 45))
                if (lands(hero, held, 0, steered, never) || (held > 45 && lands(hero, held, 7, steered, never)))
                    return true;
        return false;
    };
    const auto aid_window = [&](const Character& hero) {
        int longest = 0;
        for (int aid_at = 2, span = 0; aid_at < 140 && (tuning.dash || tuning.air_jumps > 0); ++aid_at) {
            span = lands(hero, 400, 0, 400, aid_at) ? span + 1 : 0;
            longest = std::max(longest, span);
        }
        return longest;
    };

    std::vector<Character> moments;
    for (Run runner = start_run(course); runner.falls == 0 && runner.ticks() < 400;
         step(runner, {.right = true}, course))
        moments.push_back(runner.hero);
    // A narrow gap before lower ground may be crossed by running alone, if the last stride ends right at the edge.
    constexpr int strides = 10;
    for (int stride = 0; stride < strides; ++stride) {
        run = start_run(course);
        run.hero.position.x += tuning.top_speed * tick_seconds * stride / strides;
        while (run.falls == 0 && !run.finished && run.ticks() < 1000) step(run, {.right = true}, course);
        if (run.finished) return INT32_MAX;
    }
    int best = 0;
    int span = 0;
    int widest_aid = 0;
    for (const Character& hero : moments) {
        const int aid = landing.left - hero.position.x > 600 ? 0 : lands_unaided(hero) ? INT32_MAX : aid_window(hero);
        span = aid > 0 ? span + 1 : 0;
        widest_aid = aid > 0 ? std::max(widest_aid, aid) : 0;
        best = std::max(best, std::min(span, widest_aid));
    }
    return best;
}

} // namespace ledge::test
