#include "game/generator/sprint/grammar.hpp"

#include "game/generator/sprint/beats.hpp"
#include "game/generator/sprint/doorways.hpp"

namespace ledge::sprint {
namespace {

constexpr std::size_t fewest_flights = 3;
constexpr std::size_t most_flights = 9;
constexpr int draws_per_flight = 10;

/// The windows that make a crux, in seconds. They lie inside the band of their difficulty, since the solver's figure
/// may differ by a tick or two.
struct CruxWindow {
    double least, most;
};
constexpr CruxWindow normal_crux{0.14, 0.21};
constexpr CruxWindow hard_crux{0.075, 0.11};

bool uses(Element element, const Beat& beat, const Foothold& landing) {
    switch (element) {
    case Element::hop: return beat.style.launch == Move::hop;
    case Element::dash: return beat.style.has_dash;
    case Element::air_jump: return beat.style.has_air_jump;
    case Element::wall_jump: return beat.wall_jumps > 0;
    default: return landing.footing == element || beat.fixture == element;
    }
}

class Grammar {
public:
    Grammar(const Brief& brief, const Idea& idea, Arcs& arcs, SeededRandom& random)
        : brief_(brief), random_(random), draft_{brief, idea}, drafter_(arcs, brief, draft_.phrase) {}

    std::optional<Phrase> draw(const std::optional<Passage>& entrance) {
        enter(draft_, entrance, random_);
        draft_.has_turn = draft_.must_turn = plans_a_turn();
        while (!has_exit_)
            if (draft_.here() == most_flights || !add_flight()) return std::nullopt;
        if (!shows_idea()) return std::nullopt;
        return std::move(draft_.phrase);
    }

private:
    bool plans_a_turn() {
        if (const int way_out = direction_of(brief_.way_out); way_out != 0) return way_out != draft_.direction;
        return draft_.room_ahead(draft_.direction) < 3 * usual_flight || random_.chance(0.6);
    }

    bool add_flight() {
        for (int draw = 0; draw < draws_per_flight; ++draw) {
            const Beat beat = draw_beat(draft_, drafter_, random_);
            if (beat.wall_jumps == 0 ? place(beat) : place_climb(beat)) return true;
        }
        return false;
    }

    // Fitting a beat into the room

    /// A climb needs ground to run up on, and the turn needs the room's side within a jump.
    bool place_climb(const Beat& beat) {
        constexpr double shortest_run_up = 5 * tile;
        constexpr double longest_run_up = 9 * tile;
        const Rect ground = draft_.foothold().box;
        const double back = edge_of(ground, -beat.direction);
        const double length = beat.wall_jumps == 1 ? brief_.room_from(back, beat.direction) - shaft_width - tile
                                                   : std::max(ground.width, shortest_run_up);
        if (length < ground.width || length > longest_run_up) return false;
        const Phrase before = draft_.phrase;
        if (drafter_.lengthen(draft_.here(), back + beat.direction * length) && place(beat)) return true;
        draft_.phrase = before;
        return false;
    }

    bool place(const Beat& beat) {
        auto landing = drafter_.landing_of(beat);
        if (!landing) return false;
        const int direction = beat.wall_jumps == 1 ? -beat.direction : beat.direction;
        const bool may_leave = draft_.here() + 1 >= fewest_flights && beat.wall_jumps != 1;
        const auto exit = may_leave ? make_exit(brief_, *landing, direction) : std::nullopt;
        if (exit ? !is_open(*exit, *landing) : !fit_inside(*landing, direction, beat.rise)) return false;
        if (beat.wall_jumps == 0 && !keeps_gap(beat, *landing)) return false;
        if (!drafter_.add(beat, *landing)) return false;

        draft_.must_turn = draft_.must_turn && direction == draft_.direction;
        draft_.direction = direction;
        draft_.main_uses += uses(draft_.idea.main, beat, *landing) ? 1 : 0;
        draft_.second_uses += uses(draft_.idea.second, beat, *landing) ? 1 : 0;
        if (is_crux(beat, *landing)) mark_crux(beat, *landing);
        if (exit) leave(draft_, drafter_, *exit);
        has_exit_ = exit.has_value();
        return true;
    }

    bool is_open(const Passage& exit, const Foothold& landing) const {
        const std::size_t next = draft_.here() + 1;
        return draft_.phrase.is_open({exit.box.united(lane_over(landing, next).box).moved({0, -1}), next, next});
    }

    /// A landing near the room's side becomes a ledge on it, where the hero turns round.
    bool fit_inside(Foothold& landing, int direction, double rise) const {
        const double y = landing.box.top - brief_.box.top;
        const double headroom = landing.footing == Element::spring ? 12 * tile : 6 * tile;
        if (y < headroom || y > room_size.y - 3 * tile) return false;
        const double room = brief_.room_from(edge_of(landing.box, direction), direction);
        if (room >= shortest_flight) return true;

        constexpr double ledge_width = 3 * tile;
        const bool clears_the_way_there = brief_.climbs() ? rise >= 2 * tile : rise <= -7 * tile;
        if (!draft_.must_turn || direction != draft_.direction || !clears_the_way_there) return false;
        if (!landing.is_firm() && room >= ledge_width) return false;
        make_ledge(brief_, landing, direction, ledge_width, edge_of(brief_.box, direction));
        return true;
    }

    /// A landing that was moved back must still leave a gap that is worth the move.
    bool keeps_gap(const Beat& beat, const Foothold& landing) const {
        constexpr double most_spare_seconds = 0.25;
        const Rect& ground = draft_.foothold().box;
        const double least = beat.fixture ? 3.5 * tile : beat.style.launch == Move::hop ? 2 * tile : tile;
        if (gap_between(ground, landing.box, beat.direction) < least) return false;
        const bool has_room_for_floor = std::max(landing.box.top, ground.top) + 3 * tile < brief_.box.bottom();
        if (beat.fixture == Element::walker && !has_room_for_floor) return false;
        if (beat.fixture == Element::saw && !landing.is_firm()) return false;
        return beat.style.launch == Move::drop || drafter_.window_of(beat, landing) <= beat.window + most_spare_seconds;
    }

    // What the room has shown

    /// With the dash, a crux is a leap that is nearly as long as a jump and a dash can be. Without it, it is a jump
    /// from one narrow pillar to the next, since no move makes the ground to take off from any longer.
    bool is_crux(const Beat& beat, const Foothold& landing) const {
        const Foothold& from = draft_.phrase.footholds[beat.from];
        if (!brief_.has_crux || !from.is_firm() || !landing.is_firm()) return false;
        if (draft_.idea.main == Element::pillar)
            return from.footing == Element::pillar && landing.footing == Element::pillar;
        const auto [least, most] = brief_.difficulty == Difficulty::hard ? hard_crux : normal_crux;
        const double window = drafter_.window_of(beat, landing);
        return beat.style.has_dash && window >= least && window <= most;
    }

    void mark_crux(const Beat& beat, const Foothold& landing) {
        const double edge = edge_of(draft_.phrase.footholds[beat.from].box, beat.direction);
        draft_.phrase.crux = box_between(edge - beat.direction * usual_flight, edge_of(landing.box, -beat.direction),
                                         brief_.box.top, room_size.y);
    }

    /// A room that turns has more flights, and one use of a footing would be lost among them.
    bool shows_idea() const {
        const auto [main, second] = draft_.idea;
        const bool needs_repeat = is_footing(main) && main != Element::ice && !brief_.is_crossing();
        return (main == Element::key || draft_.main_uses >= (needs_repeat ? 2 : 1)) &&
               (second == Element::key || draft_.second_uses > 0) && (draft_.phrase.crux || !brief_.has_crux);
    }

    const Brief& brief_;
    SeededRandom& random_;
    Draft draft_;
    Drafter drafter_;
    bool has_exit_ = false;
};

} // namespace

std::optional<Phrase> draw_phrase(const Brief& brief, const Idea& idea, const std::optional<Passage>& entrance,
                                  Arcs& arcs, SeededRandom& random) {
    return Grammar(brief, idea, arcs, random).draw(entrance);
}

} // namespace ledge::sprint
