// What the relaxed hero does in each phase: stand, dash, fall and rise.
#include "src/solver/bound/sweep.hpp"

#include <numbers>

namespace ledge::solver {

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
                is_slowed = is_slowed || (terrain_.row(below).free.overlaps(wall) &&
                                          !wall.overlaps(piece.span.grown(limits_.step.x)));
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
    const double exit_speed = share * std::min(tuning_.dash_exit_speed, tuning_.dash_speed);
    const int exit_rows = rows_in(limits_.plain_rise(Tuning::dash_exit_upwards * exit_speed));
    // Only an air jump out of it gives the whole speed of a level dash.
    Powers powers = with_speed(after, !is_diagonal ? 0 : after.air_jumps > 0 ? tuning_.dash_exit_speed : exit_speed);
    if (way == Way::down) powers.cruise = powers.speed;
    Pieces pieces = pieces_of(row, spans, after.speed);
    for (int gone = 0; gone <= rows && !pieces.empty() && !budget_.is_used_up(); ++gone, row += static_cast<int>(way)) {
        const double stride = is_diagonal ? row_height_ + (gone == 0 ? limits_.step.x : 0) : 0;
        advance(
            pieces, row, way, [&](const Piece&) { return stride; },
            [&](const Piece& piece, Span span) {
                const Span feet = span.grown(lead_of(after.speed) - lead_of(powers.speed)).within(piece.room);
                wait(std::max(row, 0), {Kind::at_apex, powers}, feet);
                if (way == Way::up) wait(std::max(row, 0), {Kind::plain_rise, powers, exit_rows}, feet);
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
