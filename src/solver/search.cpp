#include "src/solver/search.hpp"

#include <ledge/level/hash.hpp>

#include <limits>

namespace ledge::solver {
namespace {

// Together these keep one search under 200 MB.
constexpr std::size_t most_states = 3'000'000;
constexpr std::size_t most_open_nodes = 700'000;

constexpr int longest_move = 60 * ticks_per_second;
constexpr double plain_fall_depth = 200;
constexpr float bump_cost = 40;        ///< Running into a wall, when an earlier jump might clear it.
constexpr float first_wall_cost = 320; ///< Taking to the walls, when a better jump might do.
constexpr float retry_cost = 4;        ///< Each move already tried nearby.
constexpr float steering_cost = 24;    ///< Each change of mind in mid-air.

constexpr auto later = [](const auto& a, const auto& b) {
    return a.priority != b.priority ? a.priority > b.priority : a.node > b.node;
};

Stance foothold_stance(const Character& hero) {
    if (hero.grounded()) return Stance::ground;
    if (hero.mode == Mode::swim) return Stance::water;
    return hero.mode == Mode::ladder ? Stance::ladder : Stance::sprung;
}

} // namespace

Search::Search(Context& context, Objective& objective, const State& start)
    : context_(context), keys_(context.keys), objective_(objective) {
    const Node origin{.state = start,
                      .link = 0,
                      .effort = 0,
                      .distance = static_cast<float>(objective.distance(start, 0)),
                      .rank = 0,
                      .stance = Stance::air,
                      .next_move = 0,
                      .toward = 1,
                      .used_wall = false};
    const bool footed = has_foothold(start.hero, {}) || (start.hero.mode == Mode::air && start.hero.velocity.y < 0);
    add(origin, start, footed ? foothold_stance(start.hero) : Stance::air, {}, 0);
}

Search::Status Search::run(std::uint64_t steps) {
    const std::uint64_t limit = steps_ + steps;
    while (status_ == Status::searching && steps_ < limit) {
        if (queue_.empty() || visited_.size() > most_states || nodes_.size() > most_open_nodes ||
            context_.simulator.is_cancelled())
            return status_ = Status::failed;
        std::ranges::pop_heap(queue_, later);
        const Entry entry = queue_.back();
        queue_.pop_back();
        // Its patch may have been tried more since it was queued. The slack grows with the search, to bound the
        // shuffling.
        const float slack = 16 + static_cast<float>(steps_) / 256;
        if (priority_of(nodes_[entry.node]) > entry.priority + slack) enqueue(entry.node);
        else expand(entry.node);
    }
    return status_;
}

Inputs Search::route() const {
    Inputs inputs;
    for (std::size_t at = links_.size() - 1; at != 0; at = links_[at].previous)
        for (int tick = links_[at].ticks; tick-- > 0;)
            inputs.push_back(links_[at].gesture.input(tick, context_.apex_tick));
    std::ranges::reverse(inputs);
    return inputs;
}

// A node gives one move per turn, so costly moves are never tried where cheap ones lead on. States in mid-air are
// many, and give all their moves at once to free their memory.
void Search::expand(std::uint32_t index) {
    Node& node = nodes_[index];
    const auto moves = context_.moves.from(node.stance);
    if (node.toward == 0)
        node.toward = objective_.distance(node.state, -8) < objective_.distance(node.state, 8) ? -1 : 1;
    for (const std::uint8_t first = node.next_move; node.next_move < moves.size() && status_ == Status::searching;
         ++node.next_move) {
        if (node.next_move > first && node.stance != Stance::air) {
            enqueue(index);
            return;
        }
        const Move& move = moves[node.next_move];
        if (!is_worth_trying(node, move) || !is_first_try(node, move)) continue;
        try_move(node, move);
        if (std::uint16_t& tries = tries_near(node); move.cost > 4 && tries < UINT16_MAX) ++tries;
    }
    free_nodes_.push_back(index);
}

bool Search::is_worth_trying(const Node& node, const Move& move) const {
    const Character& hero = node.state.hero;
    const Tuning& tuning = context_.simulator.tuning(node.state);
    const auto ladder_near = [&] {
        return context_.course.world().overlaps(hero.box(tuning).grown(2), Surface::ladder);
    };
    switch (move.action) {
    case Action::wait: return keys_.near_mover(hero.position);
    case Action::let_go: return hero.mode == Mode::jump;
    case Action::climb: return ladder_near();
    case Action::descend:
        if (node.stance == Stance::air) return tuning.fast_fall && keys_.near_mover(hero.position);
        return move.way != 0 || node.stance == Stance::water || ladder_near();
    default: return is_possible(move.action, tuning, hero);
    }
}

// A quick jump is tried once per cell and rough speed. Its branching twin is tried from every state.
bool Search::is_first_try(const Node& node, const Move& move) {
    if (move.branches || !presses_jump(move.action) || node.stance != Stance::ground) return true;
    State rough = node.state;
    const double top_speed = context_.course.tuning().top_speed;
    rough.hero.velocity.x = std::trunc(rough.hero.velocity.x / (0.9 * top_speed)) * top_speed;
    return visited_.insert(Hash().add(keys_.key_of(rough)).add(node.next_move).value()).second;
}

void Search::try_move(const Node& from, const Move& move) {
    State state = from.state;
    const Character& hero = state.hero;
    Link link{from.link, 0, Gesture::of(move.action, move.way * from.toward, hero)};
    float effort =
        from.effort + (from.stance == Stance::air ? steering_cost : 0) + move.cost / (move.branches ? 1.0F : 4.0F);
    const int stride = move.action == Action::wait ? static_cast<int>(keys_.resolution()) : keys_.stride();
    bool flying = !has_foothold(hero, {});
    const auto& countdowns = context_.simulator.setting(state).changes.countdowns;
    const bool is_racing =
        std::ranges::any_of(countdowns, [&](Countdown c) { return !context_.simulator.is_own_slot(c.slot); });
    bool bumped = false;
    bool clung = false;

    for (int until_stride = stride; link.ticks < longest_move;) {
        const Vec2 place_before = hero.position;
        const Mode mode_before = hero.mode;
        const RunEvents all = context_.simulator.step(state, link.gesture.input(link.ticks, context_.apex_tick));
        const Events& events = all.hero;
        ++steps_;
        if (all.respawned() || (link.ticks++ == link.gesture.press_tick() && !link.gesture.took_effect(events))) return;
        const Progress progress = objective_.observe(state, all);
        if (progress == Progress::reached) {
            links_.push_back(link);
            status_ = Status::found;
        }
        if (progress != Progress::going) return;
        if (is_racing) effort += 1;
        if (events.wall != 0 && !std::exchange(bumped, true) && !from.used_wall) effort += bump_cost;

        const bool at_stride = --until_stride == 0;
        if (at_stride) until_stride = stride;
        if (has_foothold(hero, all)) {
            if (!flying && !at_stride && !is_sent(all) && hero.mode == mode_before) continue;
            if (add(from, state, foothold_stance(hero), link, effort) || flying) return;
            // A slow start may need several strides to leave its own cell.
            if (hero.position == place_before || keys_.key_of(state) != keys_.key_of(from.state)) return;
            continue;
        }
        flying = true;
        // Long falls and slides seldom lead anywhere. The branching twin of this move will follow them to the end.
        const bool is_long = hero.position.y > from.state.hero.position.y + plain_fall_depth ||
                             (hero.slide_ticks > 8 && presses_jump(move.action));
        if (is_long && !move.branches) return;
        if (hero.coyote_ticks == 1) add(from, state, Stance::coyote, link, effort);
        if (events.wall != 0 && hero.velocity.y >= 0 && context_.simulator.tuning(state).wall_jump &&
            !std::exchange(clung, true))
            add(from, state, Stance::wall, link, effort + (from.used_wall ? 0 : first_wall_cost));
        if (!move.branches || !at_stride || hero.mode == Mode::dash) continue;
        // A flight from a foothold runs to its end, so that the longest jump is never lost to a near twin.
        if (!add(from, state, Stance::air, link, effort) && from.stance == Stance::air &&
            keys_.key_of(state) != keys_.key_of(from.state))
            return;
    }
}

bool Search::add(const Node& from, const State& state, Stance stance, const Link& link, float effort) {
    if (!visited_.insert(keys_.key_of(state) + 2 * static_cast<std::uint64_t>(stance)).second) return false;
    const bool in_air = stance == Stance::air;
    auto distance = static_cast<float>(objective_.distance(state, 0));
    // Flying over a pit brings the target nearer without being progress.
    if (in_air) distance = (3 * from.distance + distance) / 4;
    const Node node{.state = state,
                    .link = static_cast<std::uint32_t>(links_.size()),
                    .effort = effort,
                    .distance = distance,
                    .rank = effort + distance + (in_air ? 0 : static_cast<float>(objective_.take_off_penalty(state))),
                    .stance = stance,
                    .next_move = stance == Stance::ground && !keys_.near_mover(state.hero.position) ? std::uint8_t{1}
                                                                                                    : std::uint8_t{0},
                    .toward = 0,
                    .used_wall = stance == Stance::wall || (in_air && from.used_wall)};
    links_.push_back(link);
    if (free_nodes_.empty()) {
        free_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.push_back(node);
    } else {
        nodes_[free_nodes_.back()] = node;
    }
    enqueue(free_nodes_.back());
    free_nodes_.pop_back();
    return true;
}

void Search::enqueue(std::uint32_t index) {
    const Node& node = nodes_[index];
    queue_.push_back({priority_of(node), index});
    std::ranges::push_heap(queue_, later);
}

float Search::priority_of(const Node& node) {
    const Move& move = context_.moves.from(node.stance)[node.next_move];
    // Levels with things wind more, so a plain move further off is likelier to help than a fine one here.
    if (!context_.course.things().empty())
        return node.rank + move.cost * (move.branches ? 5.0F : 1.0F) + retry_cost * tries_near(node);
    return node.rank + move.cost + (move.action == Action::wait ? 0 : retry_cost * tries_near(node));
}

// Counts the moves tried from each patch of the level. Fresh places come first, so a dead end is left before it is
// combed.
std::uint16_t& Search::tries_near(const Node& node) {
    const Vec2 at = node.state.hero.position;
    const Hash patch =
        Hash().add_whole(static_cast<std::int64_t>(at.x / 64)).add_whole(static_cast<std::int64_t>(at.y / 48));
    return tries_[(patch.value() + static_cast<std::uint64_t>(node.stance)) % tries_.size()];
}

} // namespace ledge::solver
