#include "src/solver/windows/windows.hpp"

#include "src/solver/windows/detour.hpp"
#include "src/solver/windows/meter.hpp"

#include <unordered_map>

namespace ledge::solver {
namespace {

using Name = Footholds::Name;
using Presses = DetourWish::Presses;

class EasiestWay {
public:
    EasiestWay(Context& context, const Places& places, const Route& route, int least_window_ms)
        : context_(context), footholds_(context, places, route),
          least_ticks_(std::min((least_window_ms * ticks_per_second + 999) / 1000, widest_window)) {
        context.simulator.load(context.simulator.start());
        way_ = legs_of(context, footholds_, context.simulator.start(), footholds_.now({}).name, route.inputs);
        number_the_rests();
    }

    /// Each leg is measured roughly, and only as far as is needed to know that it is not the tightest. The narrowest
    /// then get more care, one by one.
    std::vector<JumpWindow> find() {
        for (int bar = std::max(thresholds.first_window_bar, least_ticks_); !context_.budget.is_used_up();
             bar = std::min(2 * bar, widest_window)) {
            for (std::size_t at = 0; at < way_.size() && !context_.budget.is_used_up(); ++at)
                if (way_[at].is_at_least && way_[at].window.value_or(JumpWindow{}).ticks < bar)
                    measure_roughly(at, bar);
            ease_the_narrowest(bar);
            const auto is_tighter = [&](const Leg& leg) { return ticks_of(leg) < bar; };
            if (bar == widest_window || std::ranges::any_of(way_, is_tighter)) break;
        }
        std::vector<JumpWindow> windows;
        for (const Leg& leg : way_)
            if (leg.window || (leg.is_at_least && (leg.has_press || leg.race)))
                windows.push_back(leg.window.value_or(JumpWindow{leg.start.hero.position, 1}));
        std::ranges::sort(windows, {},
                          [](const JumpWindow& w) { return std::tuple{w.ticks, w.place.x, w.place.y, w.press}; });
        // Of legs that were only measured to be as wide as the tightest, that one goes first.
        const auto exact = std::ranges::find_if(way_, [&](const Leg& leg) {
            return !leg.is_at_least && leg.window && leg.window->ticks == windows.front().ticks;
        });
        if (exact != way_.end() && windows.front().ticks >= tight_window) return {exact->window.value_or(JumpWindow{})};
        while (windows.size() > 1 && windows.back().ticks >= tight_window) windows.pop_back();
        return windows;
    }

private:
    /// One search for a way round.
    struct Attempt {
        DetourWish wish;
        std::uint32_t seed;
        std::uint64_t patience;
    };

    static int ticks_of(const Leg& leg) { return leg.window ? leg.window->ticks : widest_window + 1; }

    void measure_roughly(std::size_t& at, int bar) {
        // A route is found in haste, and often takes to the walls where a plain jump would do. Those are slow to
        // measure.
        Bans bans;
        const bool is_clumsy = !way_[at].is_plain && !way_[at].window;
        if (is_clumsy && go_round_plainly(at, bar, bans)) return;
        const Budget::Share share(context_.budget, thresholds.steps_for_a_first_measure);
        measure(way_[at], ends_after(at), {bar, least_ticks_, false}, bans);
    }

    /// Every tight leg gets its turn. The others get one only while they are the narrowest, and share a few steps.
    void ease_the_narrowest(int bar) {
        const int tight = std::max(tight_window, least_ticks_);
        while (!context_.budget.is_used_up()) {
            int tightest = bar;
            std::size_t at = way_.size();
            for (std::size_t other = 0; other < way_.size(); ++other) {
                if (way_[other].was_eased) tightest = std::min(tightest, ticks_of(way_[other]));
                else if (at == way_.size() || ticks_of(way_[other]) < ticks_of(way_[at])) at = other;
            }
            const int enough = std::max(tightest, tight);
            if (at == way_.size() || ticks_of(way_[at]) >= enough) return;
            const bool is_wide = ticks_of(way_[at]) >= tight;
            if (is_wide && spent_on_wide_legs_ >= steps_for_care()) return;
            const std::uint64_t spent = context_.budget.spent();
            ease(at, enough);
            if (is_wide) spent_on_wide_legs_ += context_.budget.spent() - spent;
        }
    }

    /// Measures the leg with every care, and looks for a way round it.
    void ease(std::size_t at, int enough) {
        Bans bans;
        for (const int at_first = ticks_of(way_[at]);;) {
            {
                const Budget::Share share(context_.budget, std::max(4 * steps_round(way_[at]), steps_for_care()));
                measure(way_[at], ends_after(at), {enough, least_ticks_, true}, bans);
            }
            const int ticks = ticks_of(way_[at]);
            if (ticks < enough && go_round(at, enough, bans)) {
                if (ticks_of(way_[at]) < enough && (at_first >= tight_window || ticks_of(way_[at]) < tight_window))
                    continue;
                return;
            }
            way_[at].was_eased = ticks < enough;
            return;
        }
    }

    /// The fewer legs a level has, the more care each gets.
    std::uint64_t steps_for_care() const {
        return thresholds.steps_for_care /
               static_cast<std::uint64_t>(std::ranges::count(way_, true, &Leg::has_press) + 4);
    }

    void number_the_rests() {
        first_visits_.clear();
        if (!way_.empty()) first_visits_.emplace(way_.front().from, 0);
        for (std::size_t at = 0; at < way_.size(); ++at) first_visits_.emplace(way_[at].to, at + 1);
    }

    /// The leg, from `at` on, that ends at this rest. To be back at a rest that lies behind counts only for `at`
    /// itself.
    std::optional<std::size_t> leg_to(Name name, std::size_t at) const {
        if (name == way_[at].to) return at;
        const auto visit = first_visits_.find(name);
        if (visit == first_visits_.end() || visit->second <= at) return std::nullopt;
        return visit->second - 1;
    }

    Ends ends_after(std::size_t at) const {
        return [this, at](Name name) {
            const auto leg = leg_to(name, at);
            return leg ? &way_[*leg] : nullptr;
        };
    }

    void measure(Leg& leg, Ends ends, const Care& care, Bans& bans) {
        const int enough = care.enough;
        const Measurement found = measure_leg(context_, footholds_, leg, std::move(ends), care);
        // Each figure was played, so the widest holds.
        if (!found.window || !leg.window || found.window->ticks > leg.window->ticks) leg.window = found.window;
        leg.is_at_least = leg.window && leg.window->ticks >= enough && enough < widest_window;
        if (ticks_of(leg) >= enough || found.window.value_or(JumpWindow{}).press == JumpWindow::Press::race) return;
        bans.add_leg(leg);
        const bool is_in_a_sequence = found.from != leg.from || found.to != leg.to;
        bans.add(found.from, found.to, is_in_a_sequence || has_timing(context_.course, leg.start.hero.position));
    }

    std::uint64_t steps_round(const Leg& leg) const {
        const int ticks = ticks_of(leg);
        const double seconds = std::clamp(static_cast<double>(leg.inputs.size()) * tick_seconds, 1.0, 4.0);
        const double tightness = ticks < tight_window ? 2.0 * tight_window / ticks : 1;
        const auto steps = static_cast<std::uint64_t>(static_cast<double>(thresholds.steps_round_a_press) * tightness *
                                                      tightness * seconds);
        return std::min(ticks < least_ticks_ ? thresholds.most_steps_round_a_press
                                             : std::min(steps, thresholds.most_steps_round_a_press),
                        context_.budget.left() / 4);
    }

    /// The most that is wanted goes first, and then less and less.
    static DetourWish wish_for(std::uint32_t attempt, int ticks, int enough) {
        const int wanted = std::max(std::min(enough, 2 * ticks + tight_window), ticks + 1);
        switch (attempt % 4) {
        case 0: return {wanted, Presses::one_jump};
        case 1: return {wanted, attempt % 8 == 1 ? Presses::any : Presses::jumps};
        case 2: return {(wanted + ticks + 1) / 2, attempt % 8 == 2 ? Presses::one_jump : Presses::any};
        default: return {attempt % 8 == 3 ? ticks + 1 : 1, attempt % 16 < 8 ? Presses::any : Presses::jumps};
        }
    }

    /// Where something moves, each attempt sets out at another moment.
    bool go_round_plainly(std::size_t& at, int enough, Bans& bans) {
        const bool is_timed = context_.movers.period_near(area_of(way_[at])) > 0;
        DistanceField to_end = field_to(way_[at].end, true);
        for (std::uint32_t seed = 0; seed < (is_timed ? thresholds.moments_to_set_out : 1); ++seed) {
            const Attempt attempt{
                {seed % 2 == 0 ? enough : tight_window, Presses::one_jump}, seed, thresholds.steps_round_a_press / 2};
            if (try_detour(at, attempt, tight_window - 1, enough, bans, to_end)) return true;
        }
        return false;
    }

    bool go_round(std::size_t& at, int enough, Bans& bans) {
        const int ticks = ticks_of(way_[at]);
        const std::uint64_t last_step = context_.budget.spent() + steps_round(way_[at]);
        DistanceField to_end = field_to(way_[at].end, false);
        // A tight leg is often a short cut up a wall, and the usual guide would lead straight back to it.
        DistanceField plainly_to_end = field_to(way_[at].end, true);
        for (std::uint32_t seed = 0; context_.budget.spent() < last_step && !context_.budget.is_used_up(); ++seed) {
            // Each round of wishes is more patient than the one before.
            const std::uint64_t patience = thresholds.steps_round_a_press / 2 << std::min(seed / 4 * 2, 8U);
            DetourWish wish = wish_for(seed, ticks, enough);
            wish.shuns_legs = seed >= 4 && seed % 3 != 0;
            // The way may also be joined further on, past a foothold that is tight to get to.
            DistanceField& own_guide = wish.is_plain() || wish.shuns_legs ? plainly_to_end : to_end;
            DistanceField& guide = seed % 4 == 3 && !wish.shuns_legs ? context_.to_goal : own_guide;
            if (try_detour(at, {wish, seed, patience}, ticks, enough, bans, guide)) return true;
        }
        return false;
    }

    /// Replaces the leg at `at`, and perhaps some before and after it, by legs that are all wider than `ticks`. `at` is
    /// then the tightest of those.
    bool try_detour(std::size_t& at, const Attempt& attempt, int ticks, int enough, Bans& bans, DistanceField& guide) {
        const std::size_t first = at - std::min(at, thresholds.legs_to_go_back);
        const auto ends = [&, later = ends_after(at)](Name name) {
            return name == way_[at].from ? nullptr : later(name);
        };
        DetourObjective objective(context_, footholds_, bans, attempt.wish, ends, guide);
        Search search(context_, objective, attempt.seed);
        SeededRandom random(attempt.seed);
        for (std::size_t from = at + 1; from-- > first;)
            search.begin_at(rested(way_[from], random), Bans::shortened(way_[from].from));
        if (!search.run_while_gaining(attempt.patience)) return false;

        std::size_t from = at;
        while (way_[from].start.hero.position != search.origin().hero.position && from > first) --from;
        std::vector<Leg> detour = legs_of(context_, footholds_, search.origin(), way_[from].from, search.way());
        const auto last = detour.empty() ? std::nullopt : leg_to(detour.back().to, at);
        if (!last) return false;
        for (Leg& leg : detour) leg.haste.insert(leg.haste.end(), way_[*last].haste.begin(), way_[*last].haste.end());
        if (!is_wider(detour, at, ticks, enough, bans)) return false;
        const auto tightest = std::ranges::min_element(detour, {}, ticks_of) - detour.begin();
        const auto gap = way_.erase(way_.begin() + static_cast<std::ptrdiff_t>(from),
                                    way_.begin() + static_cast<std::ptrdiff_t>(*last + 1));
        way_.insert(gap, detour.begin(), detour.end());
        number_the_rests();
        at = from + static_cast<std::size_t>(tightest);
        return true;
    }

    Rect area_of(const Leg& leg) const {
        return leg.start.hero.box(context_.course.tuning()).united(leg.end.hero.box(context_.course.tuning()));
    }
    DistanceField field_to(const State& state, bool is_plain) {
        const Rect middle = Rect::around(state.hero.box(context_.course.tuning()).center(), {});
        return {context_.guide.map,
                std::span(&middle, 1),
                {.shuns_the_air = true, .shuns_doors = true, .shuns_walls = is_plain}};
    }

    bool is_wider(std::vector<Leg>& detour, std::size_t at, int ticks, int enough, Bans& bans) {
        return std::ranges::all_of(detour, [&](Leg& leg) {
            const auto ends = [&, later = ends_after(at)](Name name) -> const Leg* {
                const std::span rest(&leg, &detour.back() + 1);
                const auto own = std::ranges::find(rest, name, &Leg::to);
                return own != rest.end() ? &*own : later(name);
            };
            Bans of_this = bans;
            const Budget::Share share(context_.budget, thresholds.steps_for_a_first_measure);
            measure(leg, ends, {enough, least_ticks_, false}, of_this);
            if (ticks_of(leg) <= ticks) bans = std::move(of_this);
            return ticks_of(leg) > ticks;
        });
    }

    /// The hero at the leg's start, who has stopped there, and on calm ground has waited for any time.
    State rested(const Leg& leg, SeededRandom& random) const {
        State state = leg.start;
        state.is_staged = true;
        if (!state.hero.grounded()) return state;
        state.hero.velocity = {};
        const bool can_wait = !state.hero.rides_lift() && context_.simulator.setting(state).changes.countdowns.empty();
        const int period = context_.movers.period_near(Rect::around(state.hero.position, screen_size));
        if (can_wait) state.hero.tick += static_cast<std::uint32_t>(random.integer(0, period));
        return state;
    }

    Context& context_;
    Footholds footholds_;
    int least_ticks_;
    std::uint64_t spent_on_wide_legs_ = 0;
    std::vector<Leg> way_;
    std::unordered_map<Name, std::size_t> first_visits_; ///< For each rest, the number of legs before it.
};

} // namespace

std::vector<JumpWindow> find_windows(Context& context, const Places& places, const Route& route, int least_window_ms) {
    return EasiestWay(context, places, route, least_window_ms).find();
}

} // namespace ledge::solver
