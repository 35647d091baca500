#include "src/solver/flood.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/motion.hpp>

#include <numeric>

namespace ledge::solver {
namespace {

constexpr std::size_t most_flood_states = 1'500'000;
constexpr std::uint32_t phase_ticks = 12;
constexpr std::uint32_t longest_common_period = 70 * ticks_per_second;
constexpr std::uint32_t long_patrol = 12 * ticks_per_second;

} // namespace

Flood::Flood(Context& context, Task task, double resolution)
    : context_(context), simulator_(context.simulator), task_(std::move(task)),
      keys_(simulator_, context.movers, resolution), flight_(Reach(simulator_.fullest_tuning(), true).widest_gap()),
      is_met_(context.movers.all().size()) {}

// States were merged without regard to a mover that is met only now, so all begins again.
std::optional<Flood::Way> Flood::run(const State& start, bool can_wait, std::uint64_t last_step) {
    starts_.emplace_back(start, can_wait);
    for (std::size_t next = starts_.size() - 1; next < starts_.size() && doubt_ != Doubt::budget; ++next) {
        trail_ = {};
        inputs_.clear();
        waiting_.clear();
        found_.reset();
        add(starts_[next].first, Trail::root, 0, starts_[next].second, false);
        for (; !waiting_.empty() && !found_ && !has_met_more_ && doubt_ != Doubt::budget; waiting_.pop_front()) {
            if (simulator_.has_passed(last_step) || seen_.size() > most_flood_states) doubt_ = Doubt::budget;
            else expand(waiting_.front());
        }
        if (found_) return Way{next, trail_.script_to(*found_)};
        if (!std::exchange(has_met_more_, false)) continue;
        seen_ = {};
        next = SIZE_MAX;
    }
    return std::nullopt;
}

void Flood::list_choices(const State& state) {
    const Character& hero = state.hero;
    const Tuning& tuning = simulator_.tuning(state);
    const World& world = context_.course.world();
    const Rect body = hero.box(tuning);
    const bool swims = hero.mode == Mode::swim;
    const bool at_ladder = tuning.ladders && world.overlaps(body.grown(8), Surface::ladder);
    const bool is_timed = !simulator_.setting(state).changes.countdowns.empty() || keys_.near_mover(hero.position);
    const Rect beside = body.grown(tuning.wall_reach + 1, -1);
    const bool can_jump =
        hero.grounded() || hero.mode == Mode::ladder || hero.coyote_ticks > 0 ||
        hero.air_jumps_used < tuning.air_jumps ||
        (tuning.wall_jump && (world.overlaps(beside) || context_.movers.period_in(beside) > 0 || !tuning.one_ways));
    const bool can_dash = is_possible(Action::dash, tuning, hero) && hero.cooldown_ticks <= 1;

    choices_.clear();
    for (const int direction : {1, -1, 0}) {
        const Input plain = holding(direction);
        const auto offer = [&](bool applies, Input more, bool taps = false) {
            if (applies)
                choices_.push_back(
                    {{plain.left, plain.right, more.up, more.down, more.jump, more.dash, more.action}, taps});
        };
        offer(hero.mode != Mode::dash || direction == 0, {});
        offer(can_jump || swims, {.jump = true});
        offer(can_jump && !swims, {.jump = true}, true);
        offer(hero.grounded() && tuning.drop_through, {.down = true, .jump = true}, true);
        offer(at_ladder || swims, {.up = true, .jump = hero.mode == Mode::jump});
        offer(at_ladder || swims ||
                  (hero.grounded() ? tuning.crouch : tuning.fast_fall && is_timed && hero.velocity.y > 0),
              {.down = true});
        offer(can_dash && direction != 0, {.dash = true});
        offer(can_dash && tuning.dash_directions == 8, {.up = true, .dash = true});
        offer(can_dash && (tuning.dash_directions == 8 || (tuning.crouch && hero.grounded())),
              {.down = true, .dash = true});
        offer(simulator_.uses_action(), {.jump = hero.mode == Mode::jump, .action = true});
        if (hero.mode == Mode::jump)
            choices_.push_back({{.left = plain.left, .right = plain.right, .jump = true}, false, true});
    }
}

// A state that can wait stands for itself at every time, until something that moves comes near.
void Flood::expand(const Node& node) {
    list_choices(node.state);
    const Rect room = node.state.hero.box(context_.course.tuning())
                          .grown(keys_.stride() * tick_seconds *
                                     std::max(length(node.state.hero.velocity), context_.course.tuning().dash_speed) +
                                 8);
    if (meet_movers(room) && node.can_wait) add_each_phase(node, room);
    else
        for (std::size_t choice = 0; choice < choices_.size() && !found_; ++choice) play(node, choices_[choice]);
}

bool Flood::meet_movers(const Rect& room) {
    bool is_any = false;
    context_.movers.visit(room, [&](const Movers::Mover& mover) {
        is_any = true;
        has_met_more_ = has_met_more_ || !is_met_[context_.movers.index_of(mover)];
        is_met_[context_.movers.index_of(mover)] = true;
    });
    return is_any;
}

/// The time in which it moves by the resolution, within limits.
std::uint32_t Flood::phase_ticks_of(const Movers::Mover& mover) const {
    return static_cast<std::uint32_t>(
        std::clamp(keys_.resolution() / std::max(mover.speed, 0.01), 0.5 * phase_ticks, 2 * keys_.resolution()));
}

// Of a slow patrol that is far off, only the side matters, as the hero can stand and wait for it.
std::uint32_t Flood::phase_of(const Movers::Mover& mover, const Character& hero) const {
    const std::uint32_t phase = hero.tick % mover.period / phase_ticks_of(mover);
    if (mover.is_lift || mover.period < long_patrol || (hero.grounded() && hero.velocity.x == 0)) return phase + 2;
    const double apart = mover.thing->box_at(hero.tick).center().x - hero.position.x;
    return std::abs(apart) < flight_ / 2 + mover.speed * ticks_per_second ? phase + 2 : apart < 0 ? 0 : 1;
}

void Flood::add_each_phase(const Node& node, const Rect& room) {
    std::uint64_t period = 1;
    std::uint32_t stride = 2 * phase_ticks;
    context_.movers.visit(room.grown(flight_), [&](const Movers::Mover& mover) {
        if (!is_met_[context_.movers.index_of(mover)]) return;
        if (period <= longest_common_period) period = std::lcm(period, mover.period);
        stride = std::min(stride, phase_ticks_of(mover));
    });
    if (period > longest_common_period && doubt_ == Doubt::none) doubt_ = Doubt::rhythms;
    inputs_.clear();
    for (std::uint32_t delay = 0; delay < std::min<std::uint64_t>(period, longest_common_period); delay += stride) {
        State later = node.state;
        later.hero.tick += delay;
        add(later, node.link, delay, false, false);
    }
}

// A stride ends early wherever one tick can matter: at a landing, a wall, an edge, and the end of the coyote time.
void Flood::play(const Node& from, Choice choice) {
    State state = from.state;
    const Character& hero = state.hero;
    const bool presses =
        choice.held.jump && !choice.goes_on && !choice.held.up && !choice.held.action && hero.mode != Mode::swim;
    const int press_tick = (presses && hero.jump_held) || (choice.held.dash && hero.dash_held) ? 1 : 0;
    const std::uint64_t first_key = keys_.hero_key(state);
    inputs_.clear();
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        Input input = choice.held;
        input.jump = input.jump && (!presses || tick == press_tick || (tick > press_tick && !choice.taps));
        input.dash = input.dash && tick == press_tick;
        input.action = input.action && tick == 0;
        const Mode mode = hero.mode;
        const Vec2 place = hero.position;
        const RunEvents events = simulator_.step(state, input);
        inputs_.push_back(input);
        if (tick == press_tick &&
            ((presses && !events.hero.jumped && !events.hero.dropped) || (input.dash && !events.hero.dashed)))
            return;
        if (task_.coin &&
            std::ranges::find(simulator_.coins_touched(), *task_.coin) != simulator_.coins_touched().end()) {
            state.memory = 1;
            has_touched_coin_ = true;
        }

        const Hold hold = events.fate != Fate::alive ? Hold::placed : hold_of(hero, events, simulator_.tuning(state));
        const bool is_moment =
            hold == Hold::placed || hold == Hold::sent || hero.coyote_ticks == 1 ||
            (events.hero.wall != 0 && hero.position.x != place.x) ||
            (hero.mode != mode && tick > press_tick && mode != Mode::jump && hero.mode != Mode::wall_slide);
        const bool is_at_stride = (tick + 1) % keys_.stride() == 0;
        if (!is_moment && !is_at_stride) continue;
        // A slow hero may need several strides to leave their own cell.
        if (!is_moment && hero.position != place && keys_.hero_key(state) == first_key &&
            context_.movers.period_in(hero.box(context_.course.tuning()).grown(32)) == 0)
            continue;

        const Ruling ruling = hold == Hold::none ? Ruling::go_on : task_.judge(state, events.fate, hold);
        if (ruling == Ruling::found) found_ = trail_.add(from.link, 0, inputs_, false);
        if (ruling != Ruling::go_on || events.fate == Fate::finished || !task_.is_useful(state)) return;
        const bool can_wait =
            from.can_wait && events.fate == Fate::alive && simulator_.setting(state).changes.countdowns.empty();
        add(state, from.link, 0, can_wait, false);
        if (!can_wait && choice.held == Input{} && come_to_rest(context_, state, inputs_))
            add(state, from.link, 0, true, true);
        return;
    }
}

std::uint64_t Flood::key_of(const State& state, bool can_wait) const {
    const Setting& setting = simulator_.setting(state);
    Hash hash = Hash().add(keys_.hero_key(state)).add(setting.layer).add_whole(state.flag).add(can_wait ? 1 : 0);
    for (const Marks* marks : {&setting.changes.progress, &setting.changes.moment})
        for (const std::uint32_t slot : marks->slots())
            if (simulator_.fades(slot)) hash.add(slot);
    // More time on a switch is never worse, and is left to `Best`.
    for (const auto [slot, until] : setting.changes.countdowns)
        hash.add(slot).add(simulator_.is_own_slot(slot) ? (until - state.hero.tick) / (2 * phase_ticks) : 0);
    if (!can_wait && !is_calm(context_, state))
        context_.movers.visit(Rect::around(state.hero.position, {}).grown(flight_), [&](const Movers::Mover& mover) {
            if (is_met_[context_.movers.index_of(mover)]) hash.add(phase_of(mover, state.hero));
        });
    return hash.value();
}

void Flood::add(const State& state, std::uint32_t parent, std::uint32_t delay, bool can_wait, bool rests) {
    const Character& hero = state.hero;
    const double rise =
        hero.velocity.y < 0 ? hero.velocity.y * hero.velocity.y / (2 * context_.course.tuning().gravity()) : 0;
    const auto within_cell = [&](double at) {
        return at - static_cast<double>(bucket(at, keys_.resolution())) * keys_.resolution();
    };
    Best now{static_cast<float>(within_cell(hero.position.x) * sign(hero.velocity.x)),
             static_cast<float>(rise - within_cell(hero.position.y)), 0};
    for (const auto [slot, until] : simulator_.setting(state).changes.countdowns)
        if (!simulator_.is_own_slot(slot)) now.time_left += until - hero.tick;
    const auto least_gain = static_cast<float>(keys_.resolution() / (can_wait ? 12 : 4));
    const auto [best, is_new] = seen_.insert(key_of(state, can_wait), now);
    if (!is_new && now.ahead < best->ahead + least_gain && now.height < best->height + least_gain &&
        now.time_left < best->time_left + 3)
        return;
    *best = {std::max(best->ahead, now.ahead), std::max(best->height, now.height),
             std::max(best->time_left, now.time_left)};
    waiting_.push_back({state, trail_.add(parent, delay, inputs_, rests), can_wait});
}

} // namespace ledge::solver
