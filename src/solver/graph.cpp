#include "src/solver/graph.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

constexpr std::size_t most_edges = 1'600'000; ///< With their inputs, about 150 MB.
constexpr std::uint32_t fall_time = 1'000'000;
constexpr int longest_manoeuvre = 60 * ticks_per_second;
constexpr int longest_wait = 3 * ticks_per_second / 2; ///< Stepped through; idle time comes on top.
constexpr std::uint32_t ride_ticks = 32;               ///< Holds on a lift are this far apart in time.

bool can_jump(const Character& hero) { return hero.grounded() || hero.coyote_ticks > 0; }

/// On a lift, from the lift.
Vec2 own_place(const Character& hero, const World& world) {
    return !hero.rides_lift()
               ? hero.position
               : hero.position - world.lifts()[static_cast<std::size_t>(hero.lift)].box_at(hero.tick).position();
}

int pace_of(const Character& hero, const Tuning& tuning) {
    return std::clamp(static_cast<int>(bucket(hero.velocity.x, tuning.top_speed / 2.4)), -2, 2);
}

} // namespace

Graph::Graph(Context& context, const State& start, std::vector<bool> notable_flags)
    : context_(context), simulator_(context.simulator), notable_flags_(std::move(notable_flags)), states_{start},
      visited_(context.guide.map) {
    notable_flags_.resize(context.course.level().flags.size() + 1);
    nodes_.push_back({0, none, 0, Hold::placed, false});
    known_.insert(key_of(states_.front(), Hold::placed), 0);
}

std::uint64_t Graph::key_of(const State& state, Hold hold) const {
    const Character& hero = state.hero;
    const Vec2 place = own_place(hero, context_.course.world());
    const bool is_riding = hero.rides_lift();
    const double size = is_riding ? 32 : cell_size_of(hold);
    const bool is_footed = hold == Hold::ground || hold == Hold::ledge;
    Hash hash = Hash()
                    .add(static_cast<std::uint64_t>(hold))
                    .add(context_.keys.setting_key(state))
                    .add_whole(kept_flag(state.flag));
    // Two floors or two walls may lie closer together than a cell.
    hash.add_whole(bucket(place.x, hold == Hold::wall ? 4 : size)).add_whole(bucket(place.y, is_footed ? 8 : size));
    hash.add_whole(is_footed ? pace_of(hero, context_.course.tuning()) : hold == Hold::wall ? hero.facing : 0);
    if (hold == Hold::sent) hash.add_whole(sign(hero.velocity.x)).add_whole(bucket(hero.velocity.y, 100));
    if (is_riding)
        hash.add_whole(hero.lift).add(hero.tick % context_.movers.all()[static_cast<std::size_t>(hero.lift)].period /
                                      ride_ticks);
    return hash.value();
}

std::uint32_t Graph::find(const State& state, Hold hold) const {
    const std::uint32_t* node = known_.find(key_of(state, hold));
    return node != nullptr ? *node : none;
}

std::uint32_t Graph::find_like(const State& state, Hold hold) const {
    const double top_speed = context_.course.tuning().top_speed;
    for (const double shift : {0.0, -8.0, 8.0})
        for (const double speed : {state.hero.velocity.x, 0.0, top_speed, -top_speed}) {
            State like = state;
            like.hero.position.x += shift;
            like.hero.velocity.x = speed;
            if (const std::uint32_t node = find(like, hold); node != none || hold != Hold::ground) return node;
        }
    return none;
}

// The earliest first, so that a hold within reach of a switch keeps a state with much of its time left.
bool Graph::explore(Pass pass, std::uint64_t last_step, const std::optional<Rect>& area) {
    const auto is_wanted = [&](std::uint32_t node) {
        return nodes_[node].pass != pass && nodes_[node].pass != Pass::second &&
               (!area || area->contains(state_of(node).hero.position));
    };
    waiting_ = {};
    for (std::uint32_t node = 0; node < nodes_.size(); ++node)
        if (is_wanted(node)) waiting_.emplace(nodes_[node].time, node);
    while (!waiting_.empty()) {
        if (simulator_.has_passed(last_step) || edges_.size() > most_edges) return false;
        const std::uint32_t node = waiting_.top().second;
        waiting_.pop();
        if (is_wanted(node)) expand(node, pass);
    }
    return true;
}

void Graph::expand(std::uint32_t node, Pass pass) {
    const Node before = nodes_[node];
    nodes_[node].pass = pass;
    const Character& hero = state_of(node).hero;
    const bool is_footed = before.hold == Hold::ground || before.hold == Hold::ledge;
    const int heading = is_footed                   ? sign(pace_of(hero, context_.course.tuning()))
                        : before.hold == Hold::wall ? hero.facing
                                                    : 0;
    for (const Manoeuvre& manoeuvre : manoeuvres_from(before.hold)) {
        if (!is_due(before, manoeuvre, pass) || (before.pass == Pass::first && is_due(before, manoeuvre, Pass::first)))
            continue;
        for (const int direction : {-1, 0, 1}) {
            const bool is_meant = heading != 0 || manoeuvre.way == 0 ? direction == manoeuvre.way * heading
                                                                     : manoeuvre.way == 1 && direction != 0;
            if (!is_meant) continue;
            const Gesture gesture = Gesture::of(manoeuvre.action, direction, hero);
            const std::uint32_t period = play(node, gesture, 0);
            const std::uint32_t phases = period == 0 || !before.can_wait ? 1
                                         : pass == Pass::first           ? 3
                                                                         : std::clamp(period / 64, 3U, 12U);
            // Neighbouring holds were reached at other times, and so try other phases.
            for (std::uint32_t phase = 1; phase < phases; ++phase) play(node, gesture, period * phase / phases);
        }
    }
}

bool Graph::is_due(const Node& node, const Manoeuvre& manoeuvre, Pass pass) const {
    const State& state = states_[node.state];
    const Character& hero = state.hero;
    const Tuning& tuning = simulator_.tuning(state);
    const bool is_on_ground = node.hold == Hold::ground;
    if (pass == Pass::first && !is_its_turn(node, manoeuvre)) return false;
    const auto is_at_ladder = [&] {
        return context_.course.world().overlaps(hero.box(tuning).grown(2), Surface::ladder);
    };
    switch (manoeuvre.action) {
    case Action::act: return simulator_.uses_action();
    case Action::wait: return !node.can_wait || hero.belt != 0;
    case Action::climb: return !is_on_ground || is_at_ladder();
    case Action::descend: return !is_on_ground || (manoeuvre.way != 0 ? tuning.crouch : is_at_ladder());
    default: return is_possible(manoeuvre.action, tuning, hero);
    }
}

// A hold that differs from another only by a running switch or a beaten enemy mostly repeats it, and so gets fewer
// turns.
bool Graph::is_its_turn(const Node& node, const Manoeuvre& manoeuvre) const {
    const State& state = states_[node.state];
    const Character& hero = state.hero;
    const World& world = context_.course.world();
    if (manoeuvre.every == 0) return false;
    const bool gets_past_walls =
        manoeuvre.action == Action::jump || manoeuvre.action == Action::high_jump || manoeuvre.action == Action::dash;
    if (gets_past_walls && node.hold == Hold::ground && hero.velocity.x == 0 &&
        world.overlaps(hero.box(context_.course.tuning()).grown(1, -8)))
        return true;
    const bool is_variant = context_.keys.setting_key(state) != simulator_.setting(state).layer;
    if (is_variant && node.hold != Hold::sent && node.hold != Hold::water && presses_or_dashes(manoeuvre.action) &&
        manoeuvre.action != Action::jump && manoeuvre.action != Action::high_jump)
        return false;
    if (node.hold == Hold::wall) return bucket(hero.position.y, cell_size_of(node.hold)) % manoeuvre.every == 0;
    // Off an edge, only a run needs every manoeuvre.
    if (node.hold == Hold::ledge && std::abs(pace_of(hero, context_.course.tuning())) < 2)
        return !presses_or_dashes(manoeuvre.action) || manoeuvre.action == Action::jump;
    if (node.hold != Hold::ground) return true;
    const std::int64_t turn = !hero.rides_lift() ? bucket(hero.position.x, cell_size_of(node.hold))
                                                 : bucket(own_place(hero, world).x, 32) * 3 + hero.tick / ride_ticks;
    const int every = manoeuvre.action == Action::wait && !hero.rides_lift() && hero.belt == 0 ? 4
                      : is_variant && manoeuvre.every > 1                                      ? 2 * manoeuvre.every - 1
                                                                                               : manoeuvre.every;
    return turn % every == 0;
}

// Once the hero is at rest, nothing can happen before a countdown ends or a block gives way.
void Graph::skip_idle_time(Leg& leg, const RunEvents& events) {
    const Character& hero = leg.state.hero;
    const auto& countdowns = simulator_.setting(leg.state).changes.countdowns;
    const bool is_idle = hero.grounded() && hero.velocity == Vec2{} && hero.cooldown_ticks == 0 &&
                         hero.boost_ticks == 0 && !hero.rides_lift() && events.hero.stood_on.id == no_id;
    if (!is_idle || countdowns.empty() || context_.movers.period_in(hero.box(context_.course.tuning())) > 0) return;
    bool is_at_a_thing = simulator_.has_own_rules();
    context_.course.visit_things(hero.box(context_.course.tuning()), [&](std::uint32_t) { is_at_a_thing = true; });
    const std::uint32_t ticks = std::ranges::min(countdowns, {}, &Countdown::until).until - hero.tick - 1;
    if (is_at_a_thing) return;
    leg.state.hero.tick += ticks;
    leg_inputs_.resize(leg_inputs_.size() + ticks);
}

Graph::Leg Graph::begin_leg(std::uint32_t from, std::uint32_t origin, std::uint32_t previous, std::uint32_t delay) {
    Leg leg{from, origin, previous, delay, states_[origin], Rect::around(states_[origin].hero.position, {})};
    leg.state.hero.tick += delay;
    leg_inputs_.clear();
    leg_coins_.clear();
    return leg;
}

RunEvents Graph::advance(Leg& leg, Input input) {
    const RunEvents events = simulator_.step(leg.state, input);
    leg_inputs_.push_back(input);
    if (!leg.presses) leg.dashes_first = events.hero.dashed;
    leg.presses = leg.presses || events.hero.jumped || events.hero.dashed;
    // Another hero at this hold may have had another flag until now.
    if (const std::int32_t flag = leg.state.flag;
        flag != Run::no_flag && !events.respawned() &&
        (events.flag || leg.state.hero.box(context_.course.tuning())
                            .touches(context_.course.level().flags[static_cast<std::size_t>(flag)])))
        leg.flag = flag;
    for (const std::uint32_t coin : simulator_.coins_touched())
        if (std::ranges::find(leg_coins_, coin) == leg_coins_.end()) leg_coins_.push_back(coin);
    if (leg_inputs_.size() % 4 == 1) {
        leg.room = leg.room.united(Rect::around(events.place, {}));
        visited_[context_.guide.map.cell_at(events.place - Vec2{0, context_.course.tuning().height / 2})] = true;
    }
    return events;
}

// The room is noted on every fourth tick, which the margin makes up for.
std::uint32_t Graph::period_near(const Leg& leg) const {
    const Tuning& tuning = context_.course.tuning();
    const double margin =
        3 * tick_seconds *
        std::max({tuning.dash ? tuning.dash_speed : 0, tuning.fall_speed, tuning.top_speed, tuning.jump_speed()});
    return context_.movers.period_in(
        leg.room.moved({0, -tuning.height / 2}).grown(tuning.width / 2 + margin, tuning.height / 2 + margin));
}

std::uint32_t Graph::play(std::uint32_t node, Gesture gesture, std::uint32_t delay) {
    const Hold first_hold = nodes_[node].hold;
    Leg leg = begin_leg(node, nodes_[node].state, nodes_[node].edge, delay);
    const Character& hero = leg.state.hero;
    const World& world = context_.course.world();
    const Vec2 start = own_place(hero, world);
    const std::int32_t first_lift = hero.lift;
    // Waiting for a countdown is one long manoeuvre, so that what it leaves behind is seen.
    const bool waits_it_out = gesture.action == Action::wait && first_lift == no_lift &&
                              !simulator_.setting(leg.state).changes.countdowns.empty();
    bool has_left = first_hold == Hold::ledge || first_hold == Hold::sent || first_hold == Hold::placed;

    for (int tick = 0; tick < longest_manoeuvre; ++tick) {
        const Vec2 place_before = hero.position;
        const bool is_at_edge = tick > 0 && !leg.presses && can_jump(hero) && hero.coyote_ticks <= 1;
        const std::optional<State> at_edge = is_at_edge ? std::optional(leg.state) : std::nullopt;
        const RunEvents events = advance(leg, gesture.input(tick, context_.apex_tick));
        if (events.fate != Fate::alive) {
            end_leg(leg, events.respawned() ? Edge::End::fall : Edge::End::goal, Hold::placed, false, false);
            break;
        }
        if (tick == gesture.press_tick() && !gesture.took_effect(events.hero)) return 0;
        const Hold hold = hold_of(hero, events, simulator_.tuning(leg.state));
        if (hold == Hold::none && at_edge && !can_jump(hero) && !leg.presses && events.coins == 0 && !events.flag) {
            leg.state = *at_edge;
            leg_inputs_.pop_back();
            end_at_hold(leg, Hold::ledge);
            break;
        }
        has_left = has_left || hold != first_hold || (hold == Hold::ground && hero.lift != first_lift);
        if (hold == Hold::none || tick < gesture.press_tick() + (gesture.action == Action::act ? 1 : 0)) continue;
        Vec2 gone = own_place(hero, world) - start;
        // A hold in water may keep a state that is still sinking, which must not end a stroke upwards.
        if (gesture.action == Action::swim) gone = {gone.x / 4, std::min(gone.y, 0.0)};
        if (waits_it_out) skip_idle_time(leg, events);
        const bool is_done = waits_it_out
                                 ? simulator_.setting(leg.state).changes.countdowns.empty() || tick > longest_wait
                             : first_lift != no_lift || gesture.action == Action::wait
                                 ? tick + 1 >= static_cast<int>(ride_ticks) || std::abs(gone.x) >= 32
                                 : (tick > 0 && hero.position == place_before) ||
                                       std::max(std::abs(gone.x), std::abs(gone.y)) >= cell_size_of(hold);
        if (!has_left && !is_done) continue;
        end_at_hold(leg, hold);
        break;
    }
    return period_near(leg);
}

// On calm ground the hero stops, if that is what it takes to be able to wait again.
std::uint32_t Graph::end_at_hold(Leg& leg, Hold hold) {
    const bool could_wait =
        nodes_[leg.from].can_wait && simulator_.setting(leg.state).changes.countdowns.empty() && period_near(leg) == 0;
    const bool rests = !could_wait && hold == Hold::ground && come_to_rest(context_, leg.state, leg_inputs_);
    return end_leg(leg, Edge::End::hold, hold, could_wait || rests, rests);
}

std::uint32_t Graph::end_leg(Leg& leg, Edge::End end, Hold hold, bool can_wait, bool rests) {
    const auto edge = static_cast<std::uint32_t>(edges_.size());
    const std::uint32_t time = nodes_[leg.from].time + static_cast<std::uint32_t>(leg_inputs_.size()) +
                               (end == Edge::End::fall ? fall_time : 0);
    std::uint32_t to = none;
    if (end == Edge::End::hold || (end == Edge::End::fall && is_notable(leg.state.flag))) {
        const auto [known, is_new] = known_.insert(key_of(leg.state, hold), static_cast<std::uint32_t>(nodes_.size()));
        to = *known;
        if (is_new) nodes_.emplace_back();
        if (is_new || (nodes_[to].pass == Pass::unplayed && time < nodes_[to].time)) {
            nodes_[to] = {static_cast<std::uint32_t>(states_.size()), edge, time, hold, can_wait};
            states_.push_back(leg.state);
            waiting_.emplace(time, to);
        }
    }
    const std::uint32_t link =
        trail_.add(leg.previous == none ? Trail::root : edges_[leg.previous].link, leg.delay, leg_inputs_, rests);
    edges_.push_back({leg.from, to, link, leg.origin, leg.previous, leg.state.setting, leg.flag, end, leg.presses,
                      leg.dashes_first});
    for (const std::uint32_t coin : leg_coins_) coin_edges_.emplace_back(coin, edge);
    return to;
}

// It is cut at each landing, and before each jump from a hold. Its holds cannot wait, as they are not known to be calm.
void Graph::add_run(std::uint32_t from, const Script& script) {
    Leg leg = begin_leg(from, nodes_[from].state, nodes_[from].edge, script.delay);
    const auto cut = [&](Edge::End end, Hold hold) {
        const std::uint32_t to = end_leg(leg, end, hold, false, false);
        if (to == none) return false;
        states_.push_back(leg.state);
        leg = begin_leg(to, static_cast<std::uint32_t>(states_.size() - 1),
                        static_cast<std::uint32_t>(edges_.size() - 1), 0);
        return true;
    };
    Hold held = nodes_[from].hold;
    for (const Input input : script.inputs) {
        if (const Character& hero = leg.state.hero;
            !leg_inputs_.empty() && ((input.jump && !hero.jump_held) || hero.buffer_ticks > 0 || input.dash)) {
            State probe = leg.state;
            const Events coming = simulator_.step(probe, input).hero;
            const bool leaves = (coming.jumped && !coming.air_jumped && hero.mode != Mode::dash) ||
                                (coming.dashed && held != Hold::none);
            if (leaves) cut(Edge::End::hold, coming.wall_jumped ? Hold::wall : held == Hold::none ? Hold::ledge : held);
        }
        const std::int32_t lift = leg.state.hero.lift;
        const RunEvents events = advance(leg, input);
        if (events.fate != Fate::alive) {
            if (!cut(events.respawned() ? Edge::End::fall : Edge::End::goal, Hold::placed)) return;
            held = Hold::none;
            continue;
        }
        const Hold hold = has_foothold(leg.state.hero, events)
                              ? hold_of(leg.state.hero, events, context_.course.tuning())
                              : Hold::none;
        if (std::exchange(held, hold) != hold || hold == Hold::sent || leg.state.hero.lift != lift)
            if (hold != Hold::none) cut(Edge::End::hold, hold);
    }
    if (!leg_inputs_.empty()) cut(Edge::End::hold, held != Hold::none ? held : Hold::wall);
}

std::optional<Inputs> Graph::route_from(Context& context, const State& start, std::uint64_t budget) {
    const std::uint64_t last_step = context.simulator.steps() + budget;
    Graph graph(context, start);
    for (const Pass pass : {Pass::first, Pass::second}) {
        graph.explore(pass, last_step);
        for (std::uint32_t edge = 0; edge < graph.edges_.size(); ++edge)
            if (graph.edges_[edge].end == Edge::End::goal) return graph.inputs_to(edge);
    }
    return std::nullopt;
}

std::optional<Inputs> Graph::way_to_coin(Context& context, const State& start, std::uint32_t coin,
                                         std::uint64_t budget) {
    const std::uint64_t last_step = context.simulator.steps() + budget;
    const Rect between = context.course.coin_box(coin).united(Rect::around(start.hero.position, {}));
    Graph graph(context, start);
    for (const double margin : {screen_size.x / 4, screen_size.x}) {
        graph.explore(Pass::first, last_step, between.grown(margin));
        for (const auto& [touched, index] : graph.coin_edges_)
            if (const Edge& edge = graph.edges_[index];
                touched == coin && edge.end == Edge::End::hold && graph.nodes_[edge.to].hold == Hold::ground)
                return graph.inputs_to(index);
    }
    return std::nullopt;
}

bool Graph::add_return(std::uint32_t fall) {
    const auto [start, inputs] = play_of(edges_[fall]);
    const State state = simulator_.play(start, inputs);
    if (!known_.insert(key_of(state, Hold::placed), static_cast<std::uint32_t>(nodes_.size())).second) return false;
    nodes_.push_back({static_cast<std::uint32_t>(states_.size()), fall, nodes_[edges_[fall].from].time + fall_time,
                      Hold::placed, false});
    states_.push_back(state);
    return true;
}

Inputs Graph::inputs_to(std::uint32_t edge) const {
    return edge == none ? Inputs{} : trail_.script_to(edges_[edge].link).inputs;
}

std::pair<State, std::span<const Input>> Graph::play_of(const Edge& edge) const {
    State start = states_[edge.origin];
    start.hero.tick += trail_.delay_of(edge.link);
    return {start, trail_.inputs_of(edge.link)};
}

} // namespace ledge::solver
