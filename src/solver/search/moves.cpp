#include "src/solver/search/moves.hpp"

#include "src/solver/shapes.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {

using Press = Move::Press;
using Aim = Move::Aim;

Input Hands::next() {
    const Character& hero = simulator_.hero();
    // Nearly every tick is one of a plain run or flight.
    if (tick_ > 1 && is_plain_) {
        Input input = holding(direction_of(tick_ < move_.turn_tick ? move_.way : move_.later_way));
        input.jump = tick_++ < move_.jump_ticks && (move_.press == Press::jump || hero.mode == Mode::jump);
        return input;
    }
    const bool needs_jump = move_.press == Press::jump || move_.press == Press::drop;
    // A button that is down must come up before it can be pressed.
    const bool must_let_go =
        tick_ == 0 && ((needs_jump && hero.jump_held) || (move_.press == Press::dash && hero.dash_held));
    if (lead_ < move_.lead_ticks || must_let_go) {
        Input input = holding(direction_of(lead_ < move_.lead_ticks ? move_.lead_way : move_.way));
        input.jump = hero.mode == Mode::jump && (!needs_jump || lead_ + 1 < move_.lead_ticks);
        input.action = move_.holds_action;
        ++lead_;
        return input;
    }
    Input input = holding(direction_of(tick_ < move_.turn_tick ? move_.way : move_.later_way));
    input.jump = wants_jump();
    input.up = move_.vertical < 0;
    input.down = move_.vertical > 0 || (move_.press == Press::drop && tick_ == 0);
    // The hero turns in the first tick, and acts in the second.
    input.action = move_.holds_action || (move_.press == Press::action && tick_ == 1);
    add_dash(input);
    ++tick_;
    return input;
}

bool Hands::has_missed(const Events& events) const {
    if (tick_ != 1) return false;
    if (move_.press == Press::drop) return !events.dropped;
    return move_.press == Press::dash ? !events.dashed : move_.press == Press::jump && !events.jumped;
}

Vec2 Hands::to_target() const {
    const Character& hero = simulator_.hero();
    if (heading_.lift == no_lift) return heading_.target - hero.position;
    const Rect deck = simulator_.course.world().lifts()[static_cast<std::size_t>(heading_.lift)].box_at(hero.tick);
    return Vec2{deck.center().x + heading_.place_on_lift, deck.top} - hero.position;
}

int Hands::direction_of(int way) const {
    if (way == Move::landing) return is_over_ground() ? 0 : move_.way * heading_.forwards;
    if (way == Move::pouncing) return is_over_a_bounce() ? 0 : move_.way * heading_.forwards;
    if (way != Move::homing) return way * heading_.forwards;
    const Tuning& tuning = simulator_.tuning();
    const double speed = simulator_.hero().velocity.x;
    const double braking = std::max(tuning.braking * tuning.air_control, 1.0);
    const double beyond_stop = to_target().x - speed * std::abs(speed) / (2 * braking);
    return std::abs(beyond_stop) > tuning.top_speed * tick_seconds ? sign(beyond_stop) : 0;
}

Rect Hands::column_below() const {
    const Vec2 feet = simulator_.hero().position;
    return {feet.x, feet.y, 0, 2 * simulator_.tuning().jump_height};
}

bool Hands::is_over_a_bounce() const {
    const Course& course = simulator_.course;
    const Rect below = column_below();
    bool is_over = course.world().overlaps(below.grown(1, 0), Surface::spring);
    course.visit_things(below, [&](std::uint32_t index) {
        const PlacedThing& thing = course.things()[index];
        is_over = is_over || (can_be_bounced_on(thing) && !simulator_.run().changes.moment.has(thing.slot) &&
                              thing.box_at(simulator_.hero().tick).touches(below));
    });
    return is_over;
}

bool Hands::is_over_ground() const {
    const Rect below = column_below();
    std::pair highest{below.bottom(), false};
    const World& world = simulator_.course.world();
    const auto on_collider = [&](std::uint32_t index) {
        const Collider& c = world.colliders()[index];
        if (is_ground(c.surface) || c.surface == Surface::hazard)
            highest = std::min(highest, {c.box.top, is_ground(c.surface)});
    };
    const auto on_lift = [&](std::uint32_t index) {
        const Rect deck = world.lifts()[index].box_at(simulator_.hero().tick);
        if (deck.touches(below)) highest = std::min(highest, {deck.top, true});
    };
    world.visit(below, on_collider, on_lift);
    return highest.second;
}

bool Hands::is_falling_short() const {
    const Character& hero = simulator_.hero();
    if (hero.velocity.y <= 0 || hero.grounded()) return false;
    constexpr double warning_ticks = 4;
    const Vec2 left = to_target();
    const Vec2 soon =
        Vec2{simulator_.tuning().top_speed, simulator_.tuning().fall_speed} * (warning_ticks * tick_seconds);
    return left.y < soon.y && (left.y < 0 || std::abs(left.x) > soon.x);
}

bool Hands::wants_jump() {
    const Character& hero = simulator_.hero();
    if (tick_ == 0 && (move_.press == Press::jump || move_.press == Press::drop)) return true;
    if (move_.air_jump_tick != Move::never && tick_ > 0 && can_air_jump(simulator_.tuning(), hero) &&
        !hero.grounded()) {
        const bool is_due = move_.air_jump_tick == Move::when_needed
                                ? is_falling_short()
                                : tick_ - last_jump_tick_ + (hero.jump_held ? 1 : 0) >= move_.air_jump_tick;
        if (is_due && hero.jump_held) return false;
        if (is_due) {
            last_jump_tick_ = tick_;
            return holds_air_jump_ = true;
        }
    }
    if (holds_air_jump_ || move_.holds_jump) return true;
    return tick_ < move_.jump_ticks && (move_.press == Press::jump || hero.mode == Mode::jump);
}

void Hands::add_dash(Input& input) const {
    const Character& hero = simulator_.hero();
    const bool is_needed = move_.dash_tick == Move::when_needed && is_falling_short() && to_target().y >= 0 &&
                           !hero.dash_held &&
                           !(move_.air_jump_tick != Move::never && can_air_jump(simulator_.tuning(), hero));
    input.dash = is_needed || tick_ == move_.dash_tick || (move_.press == Press::dash && tick_ == 0);
    if (!input.dash || move_.aim == Aim::level) return;
    input.up = move_.aim == Aim::upwards || move_.aim == Aim::straight_up;
    input.down = !input.up;
    if (move_.aim == Aim::straight_up || move_.aim == Aim::straight_down) input.left = input.right = false;
}

Moves::Moves(const Simulator& simulator)
    : apex(std::max(static_cast<int>(to_ticks(simulator.course.tuning().time_to_apex)), 2)), simulator_(simulator) {
    using enum Stance;
    constexpr auto jump = Press::jump;
    const int late = apex * 7 / 4;
    Changes all_moves;
    bool has_use_for_a_dash = false;
    for (const PlacedThing& thing : simulator.course.things()) {
        const Influence influence = thing.kind->influence;
        if (influence == Influence::gives_move) all_moves.progress.add(thing.slot);
        has_use_for_a_dash = has_use_for_a_dash || influence == Influence::gives_way || influence == Influence::opens;
    }
    const Tuning& tuning = simulator.course.tuning(all_moves);
    const bool has_enemies = std::ranges::any_of(simulator.course.things(), can_be_bounced_on);
    const bool has_rules = simulator.rules() != nullptr;
    const bool acts = has_rules && simulator.rules()->uses_action();
    const auto add = [&](Stance stance, float cost, const Move& move, bool is_useful = true) {
        const bool dashes = move.press == Press::dash || move.dash_tick != Move::never;
        if (!is_useful || (dashes && !tuning.dash) || (move.aim != Aim::level && tuning.dash_directions != 8) ||
            (move.air_jump_tick != Move::never && tuning.air_jumps == 0))
            return;
        auto& choices = by_stance_[static_cast<std::size_t>(stance)];
        const auto insert = [&](const Choice& choice) {
            return choices.insert(std::ranges::upper_bound(choices, choice.cost, {}, &Choice::cost), choice);
        };
        insert({move, cost});
        // A game may give the action button a meaning for as long as it is held, such as running or climbing.
        constexpr float action_cost = 30;
        if (acts && move.press != Press::action) insert({move, cost + action_cost})->move.holds_action = true;
    };

    add(ground, 0, {});
    add(ground, 3, {.way = 0});
    add(ground, 4, {.way = 0, .vertical = -1});
    add(ground, 8, {jump});
    add(ground, 9, {.way = 0, .lead_ticks = Move::when_needed}, !simulator.course.world().lifts().empty());
    add(ground, 10, {Press::action}, acts);
    add(ground, 12, {.vertical = 1}, tuning.crouch || has_rules);
    add(ground, 16, {jump, 1, apex, Move::landing});
    add(ground, 20, {.way = -1});
    add(ground, 20, {.way = 0, .vertical = 1});
    add(ground, 24, {jump, 1, apex});
    add(ground, 28, {jump, 1, apex / 2, Move::pouncing}, has_enemies);
    add(ground, 30, {Press::drop, 0});
    add(ground, 32, {.press = jump, .air_jump_tick = apex});
    add(ground, 36, {jump, 0});
    add(ground, 40, {.press = jump, .air_jump_tick = late});
    add(ground, 44, {jump, -1, apex});
    add(ground, 56, {jump, -1});
    add(ground, 60, {.press = jump, .way = 0, .air_jump_tick = apex});
    add(ground, 60, {Press::action, -1}, acts);
    add(ground, 70, {.press = jump, .jump_ticks = apex / 10 + 1});
    add(ground, 74, {jump, 1, apex * 2 / 3, Move::landing, apex / 3});
    add(ground, 160, {.press = jump, .dash_tick = apex});
    add(ground, 180, {.press = jump, .dash_tick = apex, .aim = Aim::upwards});
    add(ground, 180, {.press = jump, .way = 0, .dash_tick = apex, .aim = Aim::straight_up});
    add(ground, 200, {.press = jump, .air_jump_tick = late, .dash_tick = late + apex});
    add(ground, 110, {.way = -1, .vertical = 1}, tuning.crouch);
    add(ground, 400, {Press::dash}, has_use_for_a_dash);
    add(ground, 140, {jump, 0, apex * 2 / 3, 1});

    add(ladder, 0, {.way = 0, .vertical = -1});
    add(ladder, 4, {.way = 0, .vertical = 1});
    add(ladder, 24, {jump, 1, apex});
    add(ladder, 30, {jump});
    add(ladder, 40, {});
    add(ladder, 60, {.way = -1});
    add(ladder, 70, {jump, -1});

    for (const int way : {1, 0, -1}) {
        const float cost = way == 1 ? 0 : way == 0 ? 10 : 24;
        add(water, cost, {.way = way, .holds_jump = true});
        add(water, cost + 2, {.way = way, .vertical = 1});
        add(water, cost, {.way = way}, way != 0);
        add(sent, cost, {.way = way});
        add(sent, cost + 12, {.way = way, .turn_tick = apex / 2, .later_way = Move::pouncing, .holds_jump = true},
            way != 0);
        add(sent, cost + 16, {.way = way, .turn_tick = apex, .later_way = Move::landing}, way != 0);
        add(sent, cost + 40, {.way = way, .turn_tick = apex / 2}, way != 0);
        add(sent, cost + 50, {.way = 0, .turn_tick = apex, .later_way = way}, way != 0);
        add(sent, cost + 60, {.way = way, .air_jump_tick = late});
        add(sent, cost + 80, {.way = way, .dash_tick = late}, way != 0);
        add(air, cost, {.way = way});
        add(air, cost + 20, {jump, way});
        add(air, cost + 40, {Press::dash, way}, way != 0);
    }
    add(water, 30, {.way = 0, .vertical = -1});

    add(coyote, 50, {jump});
    add(coyote, 54, {jump, 1, apex, Move::landing});
    add(coyote, 56, {jump, 1, apex / 2, Move::pouncing});
    add(coyote, 58, {.turn_tick = 1, .later_way = Move::pouncing, .holds_jump = true}, has_enemies);
    add(coyote, 60, {.way = -1});
    add(coyote, 60, {.way = 0});
    add(coyote, 70, {.press = jump, .air_jump_tick = late});
    add(coyote, 74, {.press = jump, .jump_ticks = apex / 3});
    add(coyote, 190, {.press = jump, .dash_tick = apex});
    add(coyote, 196, {.press = jump, .dash_tick = apex * 3 / 2});
    add(coyote, 200, {.press = jump, .turn_tick = late, .later_way = Move::landing, .dash_tick = apex * 3 / 2});
    add(coyote, 210, {.press = jump, .air_jump_tick = late, .dash_tick = late + apex});

    add(wall, 4, {jump});
    add(wall, 6, {jump, -1});
}

int Moves::wait_for_a_lift(const Character& hero, const Movers& movers) const {
    constexpr std::uint32_t moments = 32;
    std::pair<double, std::uint32_t> nearest{coordinate_limit, 0};
    movers.each_near(Rect::around(hero.position, {}), [&](std::uint32_t index, const Movers::Mover& mover) {
        if (!mover.is_lift || static_cast<std::int32_t>(index) == hero.lift) return;
        const auto& lifts = simulator_.course.world().lifts();
        for (std::uint32_t moment = 0; moment < moments; ++moment) {
            const std::uint32_t wait = mover.period * moment / moments;
            const std::uint32_t tick = hero.tick + wait + static_cast<std::uint32_t>(2 * apex);
            Vec2 feet = hero.position;
            if (hero.rides_lift()) feet = lifts[static_cast<std::size_t>(hero.lift)].box_at(hero.tick + wait).center();
            nearest = std::min(nearest, {std::round(length(lifts[index].box_at(tick).nearest(feet) - feet)), wait});
        }
    });
    return static_cast<int>(nearest.second);
}

// The longest jumps are held and steered throughout, so those choices are the likeliest. Short times are likelier than
// long ones, as a tight place needs small corrections.
Move Moves::improvise(SeededRandom& random, Stance stance, const State& from, int longest_wait) const {
    const Tuning& tuning = simulator_.course.tuning(simulator_.setting(from).changes);
    const auto any_way = [&] { return random.chance(0.55) ? 1 : random.chance(0.6) ? -1 : 0; };
    const auto short_time = [&](int longest) {
        return static_cast<int>(random.next() * random.next() * (longest + 1));
    };
    const bool is_aloft = stance == Stance::air || stance == Stance::sent;
    const bool can_jump =
        !is_aloft || from.hero.coyote_ticks > 0 || can_air_jump(tuning, from.hero) || tuning.wall_jump;

    Move move{.way = any_way()};
    if (can_jump && random.chance(is_aloft ? 0.15 : 0.7)) move.press = random.chance(0.95) ? Press::jump : Press::drop;
    else if (can_dash(tuning, from.hero) && random.chance(0.25)) move.press = Press::dash;
    if (stance != Stance::coyote && random.chance(0.75)) {
        const bool waits = longest_wait > 0 && random.chance(0.5);
        move.lead_ticks = waits ? random.integer(1, longest_wait) : short_time(apex);
        move.lead_way = waits ? 0 : random.chance(0.7) ? move.way : any_way();
    }
    if (random.chance(0.6)) {
        move.turn_tick = 1 + short_time(3 * apex);
        move.later_way = any_way();
    }
    if (random.chance(0.45)) move.jump_ticks = short_time(apex + apex / 2);
    if (tuning.air_jumps > 0 && random.chance(0.6)) move.air_jump_tick = random.integer(2, 2 * apex + apex / 4);
    if (tuning.dash && random.chance(0.4)) move.dash_tick = random.integer(1, 3 * apex);
    if (tuning.dash_directions == 8 && random.chance(0.6)) move.aim = static_cast<Aim>(1 + short_time(4) % 4);
    if (random.chance(stance == Stance::ladder || stance == Stance::water ? 0.6 : 0.2))
        move.vertical = random.chance(0.6) ? -1 : 1;
    move.holds_jump = move.press != Press::jump && random.chance(stance == Stance::water ? 0.5 : 0.1);
    if (simulator_.rules() != nullptr && simulator_.rules()->uses_action()) {
        move.holds_action = random.chance(0.4);
        if (move.press == Press::none && random.chance(0.3)) move.press = Press::action;
    }
    return move;
}

} // namespace ledge::solver
