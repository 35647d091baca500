#include "src/solver/bound/sweep.hpp"

#include <numbers>

namespace ledge::solver {
namespace {

/// The speed above the run speed is rounded up to one of few values, each this many times the one before. It has little
/// effect on a hero who is only passing, and is rounded more for those.
constexpr double coarse_speed_ratio = std::numbers::sqrt2;
constexpr double fine_speed_ratio = 1.0905077326652577; // The eighth root of 2.
constexpr double passing_speed_ratio = 2;
/// As a share of the run speed.
constexpr double least_extra_speed = 0.1;

} // namespace

Sweep::Sweep(Terrain& terrain, const Limits& limits, Precision precision, Budget& budget)
    : terrain_(terrain), limits_(limits), tuning_(limits.tuning), row_height_(terrain.row_height()),
      flies_(precision == Precision::flying),
      speed_ratio_(precision == Precision::fine ? fine_speed_ratio : coarse_speed_ratio), budget_(budget),
      ledger_(terrain.rows()), feet_(static_cast<std::size_t>(terrain.rows())) {}

void Sweep::add_hero(const Rect& feet, double speed, double rise) {
    Powers powers = refilled(speed);
    powers.cruise = powers.speed;
    powers.hangs = rise > 0;
    for (int row = terrain_.row_at(feet.top); row <= terrain_.row_at(feet.bottom()); ++row) {
        const Span span = Span{feet.left, feet.right()}.pressed_into(terrain_.columns());
        wait(row, flies_ ? Phase{Kind::flying} : Phase{Kind::at_apex, powers}, span);
        if (!flies_ && rise > 0) wait(row, {Kind::any_rise, powers, rows_in(rise)}, span);
    }
}

void Sweep::add_standing_hero(const Rect& feet, double speed) {
    add_hero(feet, speed, 0);
    for (int row = terrain_.row_at(feet.top); !flies_ && row <= terrain_.row_at(feet.bottom()); ++row)
        wait(row, {Kind::standing, refilled(speed)}, Span{feet.left, feet.right()}.pressed_into(terrain_.columns()));
}

bool Sweep::go_on() {
    if (waiting_.empty() && take_offs_.empty()) return false;
    while (!waiting_.empty() && !budget_.is_used_up()) {
        Ledger::Entry& entry = *waiting_.front();
        waiting_.pop_front();
        const Spans spans = ledger_.take_waiting(entry);
        const Phase& phase = entry.phase;
        budget_.spend(1);
        if (phase.kind == Kind::flying) {
            fly(entry.row, spans);
        } else if (phase.kind == Kind::standing || phase.kind == Kind::swimming) {
            stand(entry.row, spans, phase);
        } else if (phase.kind == Kind::dashing) {
            Powers after = with_speed(phase.powers, std::max(phase.powers.speed, tuning_.dash_exit_speed));
            after.has_dash = tuning_.dash_unlimited;
            const double length = std::max(tuning_.dash_speed, phase.powers.speed) * limits_.dash_time;
            for (const Piece& piece : pieces_of(entry.row, spans, 0))
                dash(entry.row, piece.room, piece.span.grown(length), after);
            for (const Way way : {Way::up, Way::down})
                for (const bool is_diagonal : {false, true})
                    if (tuning_.dash_directions == 8) aim_dash(entry.row, spans, way, is_diagonal, after);
        } else {
            fall(entry.row, spans, phase);
        }
    }
    take_off();
    return true;
}

void Sweep::reopen(const Rect& area) {
    // No phase reaches further than the longest rise or the longest fall to top speed, together with a dash.
    const double dash = tuning_.dash ? limits_.step.x * limits_.dash_time * ticks_per_second : 0;
    const double depth = limits_.terminal_depth + plunge_rows * row_height_;
    const double seconds =
        std::max(limits_.slowest_rise(limits_.highest_rise, true), limits_.slowest_fall(depth, true));
    const Vec2 reach =
        flies_ ? Vec2{}
               : Vec2{limits_.step.x * seconds * ticks_per_second + dash, std::max(depth, limits_.highest_rise) + dash};
    const Rect near = area.grown(reach.x + limits_.body.x + 2 * tuning_.corner_correction,
                                 reach.y + limits_.body.y + limits_.step.y + 2 * row_height_);
    for (int row = terrain_.row_at(near.top); row <= terrain_.row_at(near.bottom()); ++row)
        for (Ledger::Entry* entry : ledger_.entries_in(row)) {
            if (entry->phase.kind == Kind::passing || !entry->known.overlaps({near.left, near.right()})) continue;
            if (entry->waiting.empty())
                entry->phase.is_take_off() ? take_offs_.push_back(entry) : waiting_.push_back(entry);
            entry->known.each_at({near.left, near.right()},
                                 [&](Span span) { entry->waiting.add(span.within({near.left, near.right()})); });
        }
}

Powers Sweep::refilled(double speed) const {
    return with_speed({.air_jumps = tuning_.air_jumps, .has_dash = tuning_.dash}, speed);
}

/// As after any take-off, which ends a loan and a hang.
Powers Sweep::with_speed(Powers powers, double speed) const {
    powers.speed = rounded_up(speed, speed_ratio_);
    powers.cruise = limits_.run;
    powers.hangs = false;
    return powers;
}

double Sweep::rounded_up(double speed, double ratio) const {
    const double wanted = (speed - limits_.run) * (1 - 1e-9);
    if (wanted <= 1e-9) return limits_.run;
    // The speed that a dash leaves is the commonest, and so is one of the values.
    const double least = least_extra_speed * limits_.run;
    double extra = std::max(tuning_.dash_exit_speed - limits_.run, least);
    while (extra < wanted) extra *= ratio;
    while (extra / ratio >= std::max(wanted, least)) extra /= ratio;
    return limits_.run + extra;
}

int Sweep::rows_in(double height) const {
    return static_cast<int>(std::min(std::ceil(height / row_height_ - 1e-9), INT32_MAX / 4.0));
}

double Sweep::lead_of(double speed) const { return std::min(speed * tick_seconds, limits_.step.x); }

void Sweep::wait(int row, const Phase& phase, Span span) {
    if (span.is_empty() || row >= terrain_.rows()) return;
    ledger_.note(row, phase, span, [&](Ledger::Entry& entry, Span part) {
        if (entry.waiting.empty()) phase.is_take_off() ? take_offs_.push_back(&entry) : waiting_.push_back(&entry);
        entry.waiting.add(part);
    });
}

// Being somewhere

void Sweep::pass(int row, Span span, Span room, const Powers& left, double speed) {
    const Powers powers{rounded_up(speed, passing_speed_ratio), limits_.run, left.air_jumps, left.has_dash};
    ledger_.note(row, {Kind::passing, powers}, span,
                 [&](const Ledger::Entry&, Span part) { meet(row, part.pressed_into(room), room, powers); });
}

/// Begins all that a hero can do from here.
void Sweep::meet(int row, Span span, Span room, const Powers& powers) {
    const Row& here = terrain_.row(row);
    const Span feet = span.grown(lead_of(powers.speed)).within(room);
    const auto in_zone = [&](Zone zone, const Phase& phase) {
        here[zone].each_at(feet, [&](Span part) { wait(row, phase, part.within(feet)); });
    };
    feet_[static_cast<std::size_t>(row)].add(feet);
    // A hero who crouches falls out of the level sooner.
    const bool is_at_the_bottom = terrain_.top_of(row + 1) >= terrain_.top_of(terrain_.rows()) -
                                                                  (limits_.body.y - limits_.least_body.y) - row_height_;
    may_fall_ = may_fall_ || here[Zone::danger].overlaps(feet) || is_at_the_bottom;
    if (flies_) return;

    find_footing(row, feet, room, powers.speed);
    if (!here[Zone::spring].empty()) {
        // A spring that ends a dash leaves all its speed.
        const double speed = std::max(powers.speed, tuning_.dash ? tuning_.dash_speed : 0);
        in_zone(Zone::spring, {Kind::plain_rise, refilled(speed), rows_in(tuning_.spring_height)});
    }
    if (!here[Zone::enemy].empty()) in_zone(Zone::enemy, {Kind::held_jump, refilled(0), rows_in(limits_.jump_height)});
    if (tuning_.wall_slide) in_zone(Zone::wall, {Kind::at_apex, with_speed(powers, 0)});
    if (tuning_.wall_jump && here[Zone::near_wall].overlaps(feet)) {
        // The speed does not fade while steering is locked. A faster start that fades at once stays ahead of that.
        const double push = tuning_.wall_jump_speed;
        const double speed = push > limits_.run ? push + limits_.fading * (tuning_.wall_jump_lock + tick_seconds) : 0;
        const double rising = tuning_.jump_speed() * std::sqrt(tuning_.wall_jump_height / tuning_.jump_height);
        in_zone(Zone::near_wall, {Kind::held_jump, with_speed(powers, speed), rows_in(limits_.held_rise(rising))});
    }
    here[Zone::solid_lift].each_at(feet, [&](Span pushed) {
        Powers unfading = powers;
        unfading.cruise = powers.speed;
        wait(row, {Kind::at_apex, unfading}, pushed.within(room));
    });
    Powers fresh = with_speed(powers, powers.speed);
    if (powers.has_dash) wait(row, {Kind::dashing, fresh}, span);
    if (--fresh.air_jumps >= 0) wait(row, {Kind::held_jump, fresh, rows_in(tuning_.air_jump_height)}, span);
}

void Sweep::find_footing(int row, Span feet, Span room, double speed) {
    const Row& here = terrain_.row(row);
    // A dash that ends on the ground is refilled, and leaves its speed. Any other is taken for the most that it can be.
    const double usual = std::max(limits_.run, tuning_.dash ? tuning_.dash_exit_speed : 0);
    const double kept = speed <= rounded_up(usual, speed_ratio_) ? usual : limits_.fastest_take_off;
    const auto take = [&](Zone zone, Kind kind, double own_speed) {
        here[zone].each_at(
            feet, [&](Span whole) { wait(row, {kind, refilled(std::max(kept, own_speed))}, whole.within(room)); });
    };
    take(Zone::ground, Kind::standing, 0);
    take(Zone::lift, Kind::standing, 0);
    take(Zone::ladder, Kind::standing, tuning_.climb_speed);
    take(Zone::water, Kind::swimming, tuning_.swim_speed);
}

// Moving from row to row

Sweep::Pieces Sweep::pieces_of(int row, const Spans& spans, double speed) {
    Pieces pieces;
    for (const Span span : spans)
        terrain_.row(row).free.each_at(span,
                                       [&](Span room) { pieces.push_back({span.within(room), room, speed, speed}); });
    return pieces;
}

/// A ceiling's corner moves a rising hero sideways, and a steep slope a falling one, on top of their own move.
Span Sweep::after_slips(const Row& row, Way way, Span span, double stride, double lead) {
    const Span feet = span.grown(lead);
    row[way == Way::up ? Zone::corner_left : Zone::steep_left].each_at(
        feet, [&](Span slip) { span.low = std::min(span.low, std::max(span.low - slip.length(), slip.low - stride)); });
    row[way == Way::up ? Zone::corner_right : Zone::steep_right].each_at(feet, [&](Span slip) {
        span.high = std::max(span.high, std::min(span.high + slip.length(), slip.high + stride));
    });
    return span;
}

/// Joins pieces that overlap and move alike.
void Sweep::tidy(Pieces& pieces) {
    if (pieces.size() < 2) return;
    std::ranges::sort(pieces, {}, [](const Piece& p) { return std::tuple{p.speed, p.hangs, p.span.low, p.span.high}; });
    auto last = pieces.begin();
    for (auto piece = last + 1; piece != pieces.end(); ++piece) {
        if (piece->speed != last->speed || piece->hangs != last->hangs || !piece->span.overlaps(last->span)) {
            *++last = *piece;
            continue;
        }
        last->span = last->span.joined(piece->span);
        last->earlier_speed = std::max(last->earlier_speed, piece->earlier_speed);
        last->spare_rows = std::max(last->spare_rows, piece->spare_rows);
    }
    pieces.erase(last + 1, pieces.end());
}

/// By the shortest time that the last row can have taken.
void Sweep::fade(Pieces& pieces, double cruise, double seconds) const {
    for (Piece& piece : pieces)
        piece.earlier_speed = std::exchange(piece.speed, std::max(piece.speed - limits_.fading * seconds, cruise));
}

} // namespace ledge::solver
