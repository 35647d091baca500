#include "src/solver/search/search.hpp"

#include <ledge/level/hash.hpp>

#include <ranges>

namespace ledge::solver {
namespace {

Stance stance_of(const Character& hero, bool was_sent) {
    if (hero.grounded()) return Stance::ground;
    if (hero.mode == Mode::swim) return Stance::water;
    if (hero.mode == Mode::ladder) return Stance::ladder;
    return was_sent ? Stance::sent : Stance::air;
}

} // namespace

void Search::Queue::push(float priority, std::uint32_t node) {
    entries_.emplace_back(priority, node);
    std::ranges::push_heap(entries_, std::greater{});
}

std::pair<float, std::uint32_t> Search::Queue::pop() {
    std::ranges::pop_heap(entries_, std::greater{});
    const auto best = entries_.back();
    entries_.pop_back();
    return best;
}

Search::Search(Context& context, Objective& objective, std::uint32_t seed)
    : context_(context), simulator_(context.simulator), objective_(objective), random_(seed),
      stride_(std::clamp(static_cast<int>(thresholds.grain * ticks_per_second / context.course.tuning().top_speed) + 1,
                         2, 12)) {}

void Search::begin_at(const State& state, std::uint32_t memory, std::span<const Input> lead_in) {
    simulator_.load(state);
    const Character& hero = state.hero;
    const Stance stance =
        stance_of(hero, hero.mode == Mode::air && hero.velocity.y < -context_.course.tuning().jump_speed() / 2);
    Attempt attempt{none, memory, 0};
    attempt_inputs_.clear();
    if (!keep(attempt, stance)) return;
    nodes_.back().first_input = static_cast<std::uint32_t>(lead_ins_.size());
    lead_ins_.push_back(lead_in);
    // A hero who is in the air already has no better jump to fall back on.
    nodes_.back().used_wall = stance == Stance::air;
    if (stance == Stance::air) plain_.push(nodes_.back().rank, static_cast<std::uint32_t>(nodes_.size() - 1));
}

bool Search::run(std::uint64_t steps) {
    for (const std::uint64_t limit = steps_ + steps; !is_over() && steps_ < limit;) take_turn();
    return is_found_;
}

bool Search::run_while_gaining(std::uint64_t patience) {
    while (!is_over() && plain_steps_ + improvised_steps_ < patience) take_turn();
    return is_found_;
}

bool Search::is_over() const {
    return is_found_ || nodes_.empty() || context_.budget.is_used_up() || simulator_.is_out_of_memory();
}

Inputs Search::way() const {
    std::vector<std::span<const Input>> parts;
    const Node* node = &nodes_.back();
    for (; node->parent != none; node = &nodes_[node->parent])
        parts.emplace_back(inputs_.data() + node->first_input, node->ticks);
    parts.push_back(lead_ins_[node->first_input]);
    Inputs way;
    for (const auto part : std::views::reverse(parts)) way.insert(way.end(), part.begin(), part.end());
    return way;
}

const State& Search::origin() const {
    const Node* node = &nodes_.back();
    while (node->parent != none) node = &nodes_[node->parent];
    return node->state;
}

// Plain and made-up moves take turns, so that neither a wide dead end nor a hard jump can use up all the steps.
void Search::take_turn() {
    const std::uint64_t spent = context_.budget.spent();
    const bool is_plain = !plain_.empty() && plain_steps_ <= improvised_steps_ + thresholds.steps_before_improvising;
    context_.budget.spend(1);
    if (is_plain) try_plain_move();
    else improvise();
    const std::uint64_t steps = context_.budget.spent() - spent;
    steps_ += steps;
    (is_plain ? plain_steps_ : improvised_steps_) += steps;
    if (std::exchange(has_gained_, false)) plain_steps_ = improvised_steps_ = 0;

    grain_ = thresholds.grain;
    for (std::uint64_t limit = thresholds.steps_before_finer_grain;
         improvised_steps_ > limit && grain_ > thresholds.finest_grain; limit *= thresholds.growth_of_those_steps)
        grain_ /= 2;
}

// A node gives one move per turn, so costly moves are never tried where cheap ones lead on.
void Search::try_plain_move() {
    const auto [priority, index] = plain_.pop();
    Node& node = nodes_[index];
    const auto moves = context_.moves.plain(node.stance);
    // Its patch may have been tried more since it was queued. The slack grows with the search, to bound the shuffling.
    const float slack =
        static_cast<float>(thresholds.grain) + static_cast<float>(plain_steps_) * thresholds.plain_slack;
    if (plain_priority(node) <= priority + slack) {
        const std::size_t choice = node.next_move++;
        auto [move, cost] = moves[choice];
        if (is_worth_trying(node, move)) {
            if (move.lead_ticks == Move::when_needed)
                move.lead_ticks = context_.moves.wait_for_a_lift(node.state.hero, context_.movers);
            // Only a quarter of a move's cost stays with the way, as it has then been shown to be of use.
            try_move(index, move, cost / 4, false);
            if (move.press != Move::Press::none || move.way == 0) ++patches_[node.patch].plain_tries[choice];
        }
    }
    if (node.next_move < moves.size()) plain_.push(plain_priority(node), index);
}

void Search::improvise() {
    for (; nodes_offered_ < nodes_.size(); ++nodes_offered_)
        improvised_.push(improvised_priority(nodes_[nodes_offered_]), nodes_offered_);
    std::uint32_t index = random_.next_u32() % nodes_offered_;
    const bool is_wild = random_.next_u32() % thresholds.turns_per_wild_guess == 0;
    if (!is_wild) {
        const auto [priority, best] = improvised_.pop();
        index = best;
        const float slack =
            static_cast<float>(thresholds.grain) + static_cast<float>(improvised_steps_) * thresholds.improvised_slack;
        if (improvised_priority(nodes_[index]) > priority + slack) {
            improvised_.push(improvised_priority(nodes_[index]), index);
            return;
        }
    }
    Node& node = nodes_[index];
    const bool can_wait = node.stance <= Stance::water;
    const int longest_wait =
        can_wait
            ? std::min(context_.movers.period_near(Rect::around(node.state.hero.position, {})), 4 * ticks_per_second)
            : 0;
    try_move(index, context_.moves.improvise(random_, node.stance, node.state, longest_wait),
             thresholds.improvised_cost, true);
    ++patches_[node.patch].improvised_tries;
    if (!is_wild) improvised_.push(improvised_priority(node), index);
}

bool Search::is_worth_trying(const Node& node, const Move& move) {
    const Character& hero = node.state.hero;
    const Changes& changes = simulator_.setting(node.state).changes;
    const Tuning& tuning = context_.course.tuning(changes);
    if ((move.press == Move::Press::dash || move.dash_tick != Move::never) && !can_dash(tuning, hero)) return false;
    if (move.air_jump_tick != Move::never && !can_air_jump(tuning, hero)) return false;
    if (node.stance != Stance::ground) return true;
    if (move.lead_ticks == Move::when_needed) {
        // A long wait is made once in each patch.
        const bool is_near_a_lift = context_.moves.wait_for_a_lift(hero, context_.movers) > 0;
        return is_near_a_lift && visited_.insert(Hash().add(node.patch).add(node.memory).value()).second;
    }
    if (move.press == Move::Press::none && move.way == 0) {
        if (simulator_.rules() != nullptr) return true;
        if (move.vertical != 0) return context_.course.world().overlaps(hero.box(tuning).grown(2), Surface::ladder);
        return !changes.countdowns.empty() || hero.belt != 0 ||
               context_.movers.period_near(Rect::around(hero.position, {})) > 0;
    }
    if (move.press != Move::Press::jump) return true;
    // A jump is tried once from a standstill and once at a run, and not at every speed in between.
    State rough = node.state;
    constexpr double nearly = 0.9;
    rough.hero.velocity.x = std::trunc(hero.velocity.x / (nearly * tuning.top_speed)) * tuning.top_speed;
    simulator_.load(rough);
    return visited_.insert(Hash().add(key_of(Stance::ground, node.memory)).add(node.next_move).value()).second;
}

/// Plays a move until the hero has a foothold again, and keeps what is new on the way.
void Search::try_move(std::uint32_t from, Move move, float cost, bool keeps_flight) {
    Node& node = nodes_[from];
    const Heading heading{forwards_of(node)};
    if (!objective_.allows(node.state, node.stance, move, heading)) return;
    simulator_.load(node.state);
    attempt_inputs_.clear();
    Attempt attempt{from, node.memory, node.effort + cost};
    const Character& hero = simulator_.hero();
    const bool is_waiting = move.press == Move::Press::none && move.way == 0 && move.vertical == 0;
    const int stride = keeps_flight ? std::max(static_cast<int>(stride_ * grain_ / thresholds.grain), 1)
                       : is_waiting ? 2 * stride_ + 2
                                    : stride_;
    const std::uint64_t first_key = node.stance <= Stance::water ? key_of(node.stance, node.memory) : 0;
    bool is_aloft = node.stance > Stance::water;
    bool has_bumped = false;
    bool has_clung = false;
    Character before = hero;

    play(simulator_, move, heading, [&](Input input, const RunEvents& events, bool has_pressed) {
        const Vec2 place_before = std::exchange(before.position, hero.position);
        const Mode mode_before = std::exchange(before.mode, hero.mode);
        attempt_inputs_.push_back(input);
        const Progress progress = objective_.observe(events, attempt.memory);
        if (progress == Progress::reached) {
            add_node(attempt, Stance::air, 0);
            is_found_ = true;
        }
        if (progress != Progress::going || events.fate == Fate::finished) return false;
        if (events.respawned()) {
            // A hero who returns into an enemy or a saw falls again on every tick, until it has moved on.
            if (hero.position == place_before &&
                std::ssize(attempt_inputs_) < context_.movers.period_near(Rect::around(hero.position, {}))) {
                attempt.effort = std::max(attempt.effort, thresholds.fall_cost);
                return true;
            }
            keep(attempt, stance_of(hero, true), thresholds.fall_cost);
            return false;
        }
        const auto& countdowns = simulator_.run().changes.countdowns;
        // Time costs only while it runs out.
        if (!countdowns.empty()) attempt.effort += 1;
        if (events.hero.wall != 0 && !std::exchange(has_bumped, true) && !node.used_wall)
            attempt.effort += thresholds.bump_cost;

        const bool is_at_stride = attempt_inputs_.size() % static_cast<std::size_t>(stride) == 0;
        if (has_foothold(hero, events)) {
            const bool has_landed = std::exchange(is_aloft, false) || is_sent(events) || hero.mode != mode_before;
            if (!has_landed && (!is_at_stride || !has_pressed)) return true;
            const Stance stance = stance_of(hero, true);
            const bool is_new = keep(attempt, stance);
            if (!has_pressed) return keeps_flight;
            if (is_new || has_landed) return false;
            // A slow start may need several strides to leave its own cell, and a countdown may be waited out.
            const bool is_changing = hero.position != place_before || (is_waiting && !countdowns.empty());
            return is_changing && key_of(stance, attempt.memory) == first_key;
        }
        const bool has_just_left = !std::exchange(is_aloft, true);
        if (!has_pressed && !keeps_flight) return true;
        // The last moment gives the longest jump, and the first the highest that is nearly as long.
        if (hero.coyote_ticks == 1 || (hero.coyote_ticks > 0 && has_just_left)) keep(attempt, Stance::coyote);
        if (events.hero.wall != 0 && hero.velocity.y >= 0 && simulator_.tuning().wall_jump &&
            !std::exchange(has_clung, true))
            keep(attempt, Stance::wall, node.used_wall ? 0 : thresholds.first_wall_cost);
        if (keeps_flight && is_at_stride && hero.mode != Mode::dash) keep(attempt, Stance::air);
        if (keeps_flight || node.stance == Stance::air || !is_going_astray(node, attempt, is_at_stride)) return true;
        if (keep(attempt, Stance::air, thresholds.deep_fall_cost))
            plain_.push(plain_priority(nodes_.back()), static_cast<std::uint32_t>(nodes_.size() - 1));
        return false;
    });
}

/// A long slide down a wall, or a deep fall that leads no nearer, seldom ends well. The rest of it waits for its turn.
bool Search::is_going_astray(const Node& from, Attempt& attempt, bool is_at_stride) {
    const Character& hero = simulator_.hero();
    if (hero.slide_ticks > thresholds.longest_slide) return true;
    const double depth = hero.position.y - from.state.hero.position.y;
    if (!is_at_stride || hero.velocity.y <= 0 || depth < simulator_.tuning().jump_height * thresholds.deep_fall)
        return false;
    const double distance = objective_.distance(attempt.memory, 0);
    return distance >= std::exchange(attempt.distance_in_fall, distance);
}

std::uint64_t Search::key_of(Stance stance, std::uint32_t memory) const {
    // Finer cells must not be taken for the coarse ones of the same number.
    const double grain =
        stance == Stance::air || stance == Stance::coyote ? grain_ : std::min(2 * grain_, thresholds.grain);
    return Hash()
        .add(context_.sameness.key(grain))
        .add_number(grain)
        .add(std::uint64_t{memory} << 8U | static_cast<std::uint64_t>(stance))
        .value();
}

/// Keeps the simulator's run as a node, unless the same state is known. Returns whether it is new.
bool Search::keep(Attempt& attempt, Stance stance, float extra_cost) {
    // When memory runs short, the rest of it is left to the footholds.
    const std::size_t most = stance == Stance::air ? thresholds.most_nodes / 4 * 3 : thresholds.most_nodes;
    if (nodes_.size() >= most || inputs_.size() >= thresholds.most_inputs) return false;
    if (!visited_.insert(key_of(stance, attempt.memory)).second) return false;
    add_node(attempt, stance, extra_cost);
    if (stance != Stance::air)
        plain_.push(plain_priority(nodes_.back()), static_cast<std::uint32_t>(nodes_.size() - 1));
    return true;
}

void Search::add_node(Attempt& attempt, Stance stance, float extra_cost) {
    const Node* parent = attempt.from == none ? nullptr : &nodes_[attempt.from];
    const bool is_in_flight = stance == Stance::air && parent != nullptr;
    const auto first_input = static_cast<std::uint32_t>(inputs_.size() - attempt.kept_inputs);
    inputs_.insert(inputs_.end(), attempt_inputs_.begin() + static_cast<std::ptrdiff_t>(attempt.kept_inputs),
                   attempt_inputs_.end());
    attempt.kept_inputs = attempt_inputs_.size();

    const Vec2 feet = simulator_.hero().position;
    const Hash patch = Hash()
                           .add_whole(bucket(feet.x, thresholds.patch_width))
                           .add_whole(bucket(feet.y, thresholds.patch_height))
                           .add(static_cast<std::uint64_t>(stance))
                           .add(context_.sameness.key_of_progress());
    const auto [patch_index, is_new_patch] =
        patch_names_.insert(patch.value(), static_cast<std::uint32_t>(patches_.size()));
    if (is_new_patch) patches_.push_back({std::vector<std::uint32_t>(context_.moves.plain(stance).size())});

    const auto distance = static_cast<float>(objective_.distance(attempt.memory, 0));
    float effort = attempt.effort + extra_cost;
    // A wall can be nearer than any ground for long, so each has a record of its own.
    float& nearest = stance == Stance::wall ? nearest_wall_ : nearest_;
    if ((stance <= Stance::sent || stance == Stance::wall) && distance + thresholds.grain / 2 < nearest) {
        nearest = distance;
        has_gained_ = true;
        // Effort that has led somewhere new is forgiven. Otherwise it would add up, and all that lies behind would
        // compete again.
        if (stance != Stance::wall && effort < thresholds.fall_cost && simulator_.run().changes.countdowns.empty())
            effort = 0;
    }
    // A fall into a pit, or a wall beyond it, can bring the target nearer without being progress.
    const bool is_astray = is_in_flight || (stance == Stance::wall && !parent->used_wall);
    const auto penalty = static_cast<float>(is_astray ? 0 : objective_.take_off_penalty(attempt.memory));
    nodes_.push_back({.state = simulator_.save(),
                      .memory = attempt.memory,
                      .parent = attempt.from,
                      .first_input = first_input,
                      .ticks = static_cast<std::uint32_t>(attempt.kept_inputs),
                      .effort = effort,
                      .distance = distance,
                      .rank = effort + penalty + (is_astray ? std::max(distance, parent->distance) : distance),
                      .patch = *patch_index,
                      .stance = stance,
                      .next_move = 0,
                      .forwards = 0,
                      .used_wall = stance == Stance::wall || (is_in_flight && parent->used_wall)});
}

float Search::plain_priority(const Node& node) const {
    const auto& [move, cost] = context_.moves.plain(node.stance)[node.next_move];
    // Riding on is no try: it leads to other places to try from.
    const bool rides_on = move == Move{.way = 0} && node.state.hero.rides_lift();
    const auto tries = static_cast<float>(patches_[node.patch].plain_tries[node.next_move]);
    const float retry_cost = move.press == Move::Press::none ? thresholds.cost_of_staying : thresholds.retry_cost;
    return node.rank + cost + (rides_on ? 0 : retry_cost * tries);
}

/// States in mid-air are many, so each gets fewer tries. A hard place is worth many, however it was got to, so the
/// effort of the way there counts only for a fall.
float Search::improvised_priority(const Node& node) const {
    const float fall = node.effort >= thresholds.fall_cost ? thresholds.door_cost / 2 : 0;
    const auto tries = static_cast<float>(patches_[node.patch].improvised_tries);
    return node.distance + fall + thresholds.improvised_retry_cost * tries * (node.stance == Stance::air ? 2.0F : 1.0F);
}

int Search::forwards_of(Node& node) {
    // Once the search is stuck, the target's direction is a poor guide, and a hero who is running jumps on as they are.
    const Character& hero = node.state.hero;
    const bool is_running =
        node.stance == Stance::ground && std::abs(hero.velocity.x) > context_.course.tuning().top_speed / 2;
    if (is_running && plain_steps_ > thresholds.steps_before_running_on) return hero.velocity.x < 0 ? -1 : 1;
    if (node.stance == Stance::coyote) return hero.facing;
    if (node.forwards == 0) {
        simulator_.load(node.state);
        const double shift = thresholds.grain / 2;
        node.forwards = objective_.distance(node.memory, -shift) < objective_.distance(node.memory, shift) ? -1 : 1;
    }
    return node.forwards;
}

std::optional<Inputs> find_way(Context& context, Objective& objective, const State& from, std::uint64_t patience,
                               std::uint32_t memory) {
    Search search(context, objective);
    search.begin_at(from, memory);
    return search.run_while_gaining(patience) ? std::optional(search.way()) : std::nullopt;
}

} // namespace ledge::solver
