#include "src/solver/bound/sweep.hpp"

#include <numbers>

namespace ledge::solver {
namespace {

using Kind = Phase::Kind;

/// Falls at top speed are all alike, and are joined at every so many rows.
constexpr int plunge_rows = 16;
/// The speed above the run speed is rounded up to one of few values, each this many times the one before. It has little
/// effect on a hero who is only passing, and is rounded more for those.
constexpr double coarse_speed_ratio = 1.4142135623730951;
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

/// Moves the pieces into the next row, each sideways by up to `stride(piece)`. On the way it calls `in_row(piece,
/// span)` with all that the piece covers in the row that it leaves. Rows above the first stand for the time that a hero
/// spends held down at the top of the level.
template <typename Stride, typename InRow>
void Sweep::advance(Pieces& pieces, int row, Way way, Stride stride, InRow in_row) {
    const int next_row = std::max(row + static_cast<int>(way), 0);
    const Row& here = terrain_.row(std::max(row, 0));
    next_.clear();
    budget_.spend(pieces.size());
    for (const Piece& piece : pieces) {
        const double distance = stride(piece);
        const double lead = lead_of(piece.earlier_speed);
        const Span reach = after_slips(here, way, piece.span.grown(distance), distance, lead);
        in_row(piece, reach.pressed_into(piece.room));
        if (row <= 0 && way == Way::up) {
            next_.emplace_back(piece).span = reach.pressed_into(piece.room);
            continue;
        }
        if (next_row == terrain_.rows()) continue;
        const Row& next = terrain_.row(next_row);
        const Span feet = reach.grown(lead).within(piece.room);
        (way == Way::up ? here.way_up : here.way_down).each_at(feet, [&](Span opening) {
            next.free.each_at(opening.within(feet), [&](Span room) {
                const Span through = reach.pressed_into(opening.within(piece.room).grown(distance));
                Piece& moved = next_.emplace_back(piece);
                moved.span = after_slips(next, way, through, distance, lead).pressed_into(room);
                moved.room = room;
            });
        });
    }
    pieces.swap(next_);
    tidy(pieces);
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

// The phases

void Sweep::fly(int row, const Spans& spans) {
    for (const Piece& piece : pieces_of(row, spans, 0)) {
        pass(row, piece.room, piece.room, {}, 0);
        for (const Way way : {Way::up, Way::down}) {
            const int next = row + static_cast<int>(way);
            if (next < 0 || next == terrain_.rows()) continue;
            const Row& here = terrain_.row(row);
            (way == Way::up ? here.way_up : here.way_down).each_at(piece.room, [&](Span opening) {
                terrain_.row(next).free.each_at(opening.within(piece.room),
                                                [&](Span room) { wait(next, {Kind::flying}, room); });
            });
        }
    }
}

void Sweep::stand(int row, const Spans& spans, const Phase& phase) {
    const Powers& powers = phase.powers;
    const Pieces pieces = pieces_of(row, spans, powers.speed);
    for (const Piece& piece : pieces) {
        pass(row, piece.span, piece.room, powers, powers.speed);
        // A hero who leaves water or a lift may be falling already, so that less time passes than the rows tell.
        Powers leaving = powers;
        if (phase.kind == Kind::swimming || terrain_.row(row)[Zone::lift].overlaps(piece.span))
            leaving.cruise = powers.speed;
        wait(row, {Kind::at_apex, leaving}, piece.span);
        terrain_.row(row)[Zone::thin_floor].each_at(piece.span, [&](Span floor) {
            constexpr double drop_depth = 4;
            for (int down = 1; down <= std::min(rows_in(drop_depth * tuning_.unit), terrain_.rows()); ++down)
                wait(row + down, {Kind::at_apex, leaving}, floor.within(piece.span));
        });
        if (phase.kind == Kind::standing) continue;
        const double leap = std::max(limits_.jump_height, limits_.plain_rise(tuning_.swim_speed));
        wait(row, {Kind::any_rise, powers, rows_in(leap + limits_.step.y)}, piece.span);
    }
    for (const Way way : {Way::up, Way::down}) step_to_footing(row, pieces, way, tuning_.step_height, limits_.step.x);
    if (phase.kind == Kind::swimming) return;
    jump_in_coyote_time(row, pieces, powers, 0);
    if (!tuning_.dash) return;
    Powers after_dash = with_speed(powers, tuning_.dash_exit_speed);
    after_dash.has_dash = tuning_.dash_unlimited;
    jump_in_coyote_time(row, pieces, after_dash, std::max(tuning_.dash_speed, powers.speed));
}

/// Onto whatever is at most `height` higher or lower, or follows on along a slope.
void Sweep::step_to_footing(int row, const Pieces& from, Way way, double height, double stride) {
    Pieces pieces = from;
    const int rows = std::max(rows_in(height + limits_.slope_step), 1);
    for (int gone = 0; gone <= rows && !pieces.empty() && row >= 0; ++gone, row += static_cast<int>(way))
        advance(
            pieces, row, way, [&](const Piece&) { return gone == 0 && way == Way::down ? limits_.step.x : 0; },
            [&](const Piece& piece, Span span) {
                find_footing(row, span.grown(stride).within(piece.room), piece.room, piece.speed);
            });
}

void Sweep::jump(int row, Span span, const Powers& powers) {
    wait(row, {Kind::held_jump, powers, rows_in(limits_.jump_height)}, span);
    const double y = terrain_.top_of(row);
    for (const Carrier& carrier : limits_.carriers) {
        if (y + row_height_ < carrier.area.top || y > carrier.area.bottom()) continue;
        Powers lent = with_speed(powers, powers.speed + carrier.sideways);
        lent.cruise = with_speed(powers, limits_.run + carrier.sideways).speed;
        const double height = limits_.held_rise(tuning_.jump_speed() + carrier.upwards);
        wait(row, {Kind::any_rise, lent, rows_in(height)}, span.within({carrier.area.left, carrier.area.right()}));
    }
}

/// Jumps from the ground itself, and from everywhere that the hero gets to after leaving it. With a `dash_speed`, the
/// hero dashes meanwhile.
void Sweep::jump_in_coyote_time(int row, Pieces pieces, const Powers& powers, double dash_speed) {
    const double coyote = limits_.coyote_time;
    const double dash_depth = dash_speed > 0 ? tuning_.corner_correction : 0;
    // A wall beyond the edge can slow the fall, so that the hero has the whole time in the first row.
    bool is_slowed = false;
    for (int below = row; tuning_.wall_slide && below < terrain_.rows() &&
                          limits_.fastest_fall(std::max(below - row - 1, 0) * row_height_) <= coyote;
         ++below)
        for (const Piece& piece : pieces)
            terrain_.row(below)[Zone::wall].each_at(piece.span.grown(powers.speed * coyote), [&](Span wall) {
                is_slowed = is_slowed || !wall.overlaps(piece.span.grown(limits_.step.x));
            });

    double covered = 0;
    for (int down = 0; !pieces.empty(); ++down) {
        const double soonest = limits_.fastest_fall(std::max((down - 1) * row_height_ - dash_depth, 0.0));
        if (soonest > coyote) return;
        const double latest =
            is_slowed ? coyote : limits_.slowest_fall((down + 1) * row_height_, false) + 2 * tick_seconds;
        const double distance = dash_speed > 0 ? dash_speed * coyote
                                               : limits_.distance(powers.speed, limits_.run, std::min(latest, coyote));
        const Powers left = dash_speed > 0 ? powers : with_speed(powers, powers.speed - limits_.fading * soonest);
        const double stride = distance - std::exchange(covered, distance);
        advance(
            pieces, row + down, Way::down, [&](const Piece&) { return stride; },
            [&](const Piece&, Span span) { jump(row + down, span, left); });
    }
}

void Sweep::dash(int row, Span room, Span reach, const Powers& after) {
    const Span span = reach.within(room);
    pass(row, span, room, after, after.speed);
    wait(row, {Kind::at_apex, after}, span);
    // What it steps onto lies within its reach, and just past the wall that it meets.
    step_to_footing(row, {{span, room, after.speed}}, Way::up, tuning_.corner_correction, row_height_ / 4);
    // Where it is stopped, it may slip under a corner and go on.
    for (const Span rest : {Span{reach.low, room.low}, Span{room.high, reach.high}}) {
        if (rest.length() <= 0) continue;
        const double stop = rest.low == room.high ? room.high : room.low;
        const auto leads_on = [&](const Piece& piece) { return piece.room.within(rest).length() > contact_tolerance; };
        Pieces pieces{{{stop, stop}, room}};
        for (int down = 0; down < rows_in(tuning_.corner_correction) && !pieces.empty(); ++down) {
            advance(pieces, row + down, Way::down, [](const Piece&) { return 0.0; }, [](const Piece&, Span) {});
            if (const auto under = std::ranges::find_if(pieces, leads_on); under != pieces.end()) {
                dash(row + down + 1, under->room, rest, after);
                break;
            }
        }
    }
}

void Sweep::aim_dash(int row, const Spans& spans, Way way, bool is_diagonal, const Powers& after) {
    const double share = is_diagonal ? std::numbers::sqrt2 / 2 : 1;
    const int rows = rows_in(share * tuning_.dash_speed * limits_.dash_time);
    const double exit_speed = share * Tuning::dash_exit_upwards * std::min(tuning_.dash_exit_speed, tuning_.dash_speed);
    Powers powers = after;
    if (way == Way::down) powers.cruise = powers.speed;
    Pieces pieces = pieces_of(row, spans, powers.speed);
    for (int gone = 0; gone <= rows && !pieces.empty() && !budget_.is_used_up(); ++gone, row += static_cast<int>(way)) {
        const double stride = is_diagonal ? row_height_ + (gone == 0 ? limits_.step.x : 0) : 0;
        advance(
            pieces, row, way, [&](const Piece&) { return stride; },
            [&](const Piece&, Span span) {
                wait(std::max(row, 0), {Kind::at_apex, powers}, span);
                if (way == Way::up)
                    wait(std::max(row, 0), {Kind::plain_rise, powers, rows_in(limits_.plain_rise(exit_speed))}, span);
            });
    }
}

void Sweep::fall(int row, const Spans& spans, const Phase& phase) {
    const Powers& powers = phase.powers;
    const auto powers_at = [&](double speed) {
        Powers left = with_speed(powers, speed);
        left.cruise = powers.cruise;
        return left;
    };
    constexpr double very_deep = 1e6;
    double depth = phase.kind == Kind::plunging ? std::max(limits_.terminal_depth, very_deep) : 0;
    // The tick that holds the apex can be spent without falling at all.
    double latest = depth > 0 ? limits_.slowest_fall(depth, false) : -tick_seconds;
    double soonest = limits_.fastest_fall(depth);
    for (Pieces pieces = pieces_of(row, spans, powers.speed); !pieces.empty();) {
        depth += row_height_;
        const double before = std::exchange(latest, limits_.slowest_fall(depth, powers.hangs));
        advance(
            pieces, row, Way::down,
            [&](const Piece& piece) { return limits_.distance(piece.speed, powers.cruise, latest - before); },
            [&](const Piece& piece, Span span) { pass(row, span, piece.room, powers, piece.earlier_speed); });
        const double earlier = std::exchange(soonest, limits_.fastest_fall(depth));
        fade(pieces, powers.cruise, soonest - earlier);
        if (++row % plunge_rows != 0 || depth < limits_.terminal_depth) continue;
        for (const Piece& piece : pieces) wait(row, {Kind::plunging, powers_at(piece.earlier_speed)}, piece.span);
        return;
    }
}

/// Take-offs of one phase from many rows share their flights, as from along a wall. The strongest phase goes first, as
/// it leaves least for the others to add.
void Sweep::take_off() {
    if (take_offs_.empty()) return;
    const auto strength = [](const Ledger::Entry* entry) {
        const auto& [kind, powers, rows] = entry->phase;
        return std::tuple{powers.air_jumps + (powers.has_dash ? 1 : 0), rows, powers.speed};
    };
    const Phase phase = (*std::ranges::max_element(take_offs_, {}, strength))->phase;
    std::vector<std::pair<int, Pieces>> take_offs;
    std::erase_if(take_offs_, [&](Ledger::Entry* entry) {
        if (entry->phase != phase) return false;
        Pieces pieces = pieces_of(entry->row, ledger_.take_waiting(*entry), phase.powers.speed);
        if (!pieces.empty()) take_offs.emplace_back(entry->row, std::move(pieces));
        return true;
    });
    if (take_offs.empty()) return;
    std::ranges::sort(take_offs, {}, &std::pair<int, Pieces>::first);
    auto first = take_offs.begin();
    auto last = first;
    for (int apex = first->first - phase.rows; first != take_offs.end() && !budget_.is_used_up(); ++apex) {
        apex = std::max(apex, first->first - phase.rows);
        while (last != take_offs.end() && last->first <= apex + phase.rows) ++last;
        rise(apex, {first, last}, phase);
        if (first->first == apex) ++first;
    }
}

/// Follows every flight from these take-offs that has its apex in this row.
void Sweep::rise(int apex, std::span<const std::pair<int, Pieces>> take_offs, const Phase& phase) {
    const Powers& powers = phase.powers;
    const int hang_rows = rows_in(limits_.hang_height) + 1;
    const auto rise_time = [&](int from_rows, bool hangs) {
        return limits_.slowest_rise((from_rows + 1) * row_height_, hangs) -
               limits_.slowest_rise(from_rows * row_height_, hangs);
    };
    Pieces pieces;
    for (int row = take_offs.back().first;
         row >= apex && !(pieces.empty() && take_offs.empty()) && !budget_.is_used_up(); --row) {
        const int rows_left = row - apex;
        if (!take_offs.empty() && take_offs.back().first == row) {
            for (Piece piece : take_offs.back().second) {
                piece.spare_rows = phase.rows - rows_left;
                piece.hangs =
                    phase.kind == Kind::any_rise || (phase.kind == Kind::held_jump && piece.spare_rows <= hang_rows);
                const double stride = limits_.distance(piece.speed, powers.cruise, rise_time(rows_left, piece.hangs));
                piece.span =
                    after_slips(terrain_.row(row), Way::up, piece.span.grown(stride), stride, lead_of(piece.speed))
                        .pressed_into(piece.room);
                pieces.push_back(piece);
            }
            take_offs = take_offs.first(take_offs.size() - 1);
        }
        if (row == apex) break;
        const std::array seconds{rise_time(rows_left - 1, false), rise_time(rows_left - 1, true)};
        advance(
            pieces, row, Way::up,
            [&](const Piece& piece) {
                return limits_.distance(piece.speed, powers.cruise, seconds[piece.hangs ? 1 : 0]);
            },
            [&](const Piece& piece, Span span) {
                pass(std::max(row, 0), span, piece.room, powers, piece.earlier_speed);
                if (row > 0)
                    keep_rising(row, {span, piece.room, piece.earlier_speed}, rows_left + piece.spare_rows, powers);
            });
        for (Piece& piece : pieces) {
            const double soonest = piece.speed > powers.cruise ? rise_time(rows_left + piece.spare_rows, false) : 0;
            piece.earlier_speed =
                std::exchange(piece.speed, std::max(piece.speed - limits_.fading * soonest, powers.cruise));
        }
    }
    for (const Piece& piece : pieces) {
        Powers left = with_speed(powers, piece.earlier_speed);
        left.cruise = powers.cruise;
        left.hangs = piece.hangs;
        wait(std::max(apex, 0), {Kind::at_apex, left}, piece.span);
    }
}

/// A slope can raise a rising hero, and water can slow them less than gravity would. Either way they keep the rest of
/// their rise. That matters only where it is more than a jump from there would give.
void Sweep::keep_rising(int row, const Piece& piece, int rows_left, const Powers& powers) {
    if (rows_left <= rows_in(limits_.jump_height)) return;
    const Span feet = piece.span.grown(limits_.step.x).within(piece.room);
    Powers left = with_speed(powers, piece.speed);
    left.cruise = powers.cruise;
    for (const Zone zone : {Zone::slope, Zone::water}) {
        if (!terrain_.row(row)[zone].overlaps(feet)) continue;
        for (int above = std::max(row - std::max(rows_in(limits_.slope_step), 1), 0); above < row; ++above)
            terrain_.row(above)[zone].each_at(
                feet, [&](Span part) { wait(above, {Kind::any_rise, left, rows_left}, part.within(feet)); });
    }
}

} // namespace ledge::solver
