#include "game/generator/sprint/grammar.hpp"

#include "game/generator/sprint/drafter.hpp"

namespace ledge::sprint {
namespace {

constexpr int fewest_flights = 3;
constexpr int most_flights = 9;
constexpr int draws_per_flight = 10;
/// In a row, of footholds on which the hero cannot stop.
constexpr int most_unsafe_footholds = 2;

constexpr double door_height = 4 * tile;
constexpr double hole_width = 3 * tile;
/// Of the floor that a hole in a roof leads up through.
constexpr double floor_thickness = 3 * tile;
/// With less ahead than this, there is no room for a further flight.
constexpr double shortest_flight = 6 * tile;
constexpr double usual_flight = 8 * tile; ///< With its foothold.

/// The windows that make a crux. They lie inside the band of their difficulty, since the solver's figure may differ by a
/// tick or two.
struct CruxWindow {
    double least, most;
};
constexpr CruxWindow normal_crux{0.14, 0.21};
constexpr CruxWindow hard_crux{0.075, 0.11};

class Grammar {
public:
    Grammar(const Brief& brief, const Idea& idea, Arcs& arcs, SeededRandom& random)
        : brief_(brief), idea_(idea), random_(random), drafter_(arcs, brief, phrase_) {}

    std::optional<Phrase> draw(const std::optional<Passage>& entrance) {
        enter(entrance);
        const int way_out = direction_of(brief_.way_out);
        must_turn_ = way_out == 0 ? room_ahead(direction_) < 3 * usual_flight || random_.chance(0.6) : way_out != direction_;
        while (!has_exit_) {
            const auto adds_flight = [&] {
                for (int draw = 0; draw < draws_per_flight; ++draw)
                    if (try_beat(draw_beat())) return true;
                return false;
            };
            if (flights() == most_flights || !adds_flight()) {
                DBG("ph %d%d stuck n%d dy%.0f ahead%.0f foot%d\n", (int)brief_.way_in, (int)brief_.way_out, flights(), (foothold().box.top - brief_.lowest_exit) / 32, room_ahead(direction_) / 96, (int)foothold().footing);
                return std::nullopt;
            }
        }
        phrase_.last_foothold = here();
        DBG("ph %d%d %s\n", (int)brief_.way_in, (int)brief_.way_out, shows_idea() ? "ok" : "noidea");
        DBG("id %d %d %d\n", (int)idea_.main, (int)idea_.second, shows_idea());
        if (!shows_idea()) return std::nullopt;
        return std::move(phrase_);
    }

private:
    std::size_t here() const { return phrase_.footholds.size() - 1; }
    const Foothold& foothold() const { return phrase_.footholds.back(); }
    int flights() const { return static_cast<int>(here()); }
    double room_from(double x, int direction) const { return direction * (edge_of(brief_.inside(), direction) - x); }
    double room_ahead(int direction) const { return room_from(edge_of(foothold().box, direction), direction); }
    int& uses_of(Element element) { return element == idea_.main ? uses_[0] : uses_[1]; }

    // The way in

    void enter(const std::optional<Passage>& entrance) {
        const Rect& room = brief_.box;
        const Passage passage = entrance.value_or(Passage{});
        Flight flight{.direction = direction_of(passage.heading), .aim_x = passage.box.center().x};
        Foothold first;
        if (flight.direction != 0) {
            const double y = entrance ? passage.box.bottom() : room.top + tile * random_.integer(14, 17);
            const double wall = edge_of(room, -flight.direction);
            const double length = half_tile * random_.integer(10, 13) + (entrance ? 0 : tile);
            first.box = box_between(wall, wall + flight.direction * length, y, tile);
            flight.style.launch = Move::run;
            flight.aim_x = first.box.center().x;
            direction_ = flight.direction;
        } else {
            const bool is_from_below = passage.heading == Heading::up;
            const double y = is_from_below ? passage.box.top : room.top + 6 * tile;
            // The way leads straight to the exit if that is far enough. The ground grows out of the side behind it.
            const int way_out = direction_of(brief_.way_out);
            const int to_the_middle = flight.aim_x < room.center().x ? 1 : -1;
            direction_ = way_out == 0 ? to_the_middle : room_from(flight.aim_x, way_out) >= 3 * usual_flight ? way_out : -way_out;
            const double brink = edge_of(passage.box, direction_) + direction_ * 2 * tile;
            first.box = box_between(edge_of(room, -direction_), brink, y, tile);
            flight.style.launch = is_from_below ? Move::spring : Move::drop;
            flight.presses.release_tick = 0;
        }
        phrase_.entrance = passage;
        phrase_.footholds.push_back(first);
        phrase_.flights.push_back(flight);
        const Lane over = lane_over(first, 0);
        phrase_.lanes.push_back(over);
        // The flag stands here, and is taller than the hero.
        phrase_.lanes.push_back({Rect::standing_on({flight.aim_x, first.box.top}, {hole_width, door_height}), 0, 0});
        if (passage.heading == Heading::down) phrase_.lanes.push_back({passage.box.united({passage.box.left, first.box.top, 0, 0}), 0, 0});
    }

    // Drawing a beat

    Beat draw_beat() {
        Beat beat{.from = here(), .direction = direction_, .style = {drafter_.launch_from(here())}, .window = brief_.window};
        const bool turns = must_turn_ && room_ahead(direction_) < shortest_flight;
        if (turns) beat.direction = -direction_;
        beat.style.belt = foothold().belt * beat.direction;

        // Of two things to land on, the later one wins.
        const bool second_is_due = uses_[0] > 0 && uses_[1] == 0;
        for (const Element element : second_is_due ? std::array{idea_.main, idea_.second} : std::array{idea_.second, idea_.main}) {
            const double share = uses_of(element) == 0 ? 0.85 : element == idea_.main ? 0.65 : 0.45;
            // A second long leap would leave a crossing too empty.
            const bool is_used_up = (element == Element::dash || element == Element::air_jump) && uses_of(element) > 0 && brief_.is_crossing();
            if (random_.chance(share) && !is_used_up && allows(element, beat)) apply(element, beat);
        }
        if (beat.wall_jumps == 0) draw_rise(beat, turns);
        beat.width = draw_width(beat.footing);
        if (beat.footing == Element::belt) beat.belt = random_.chance(0.6) ? beat.direction * belt_speed : -beat.direction * belt_speed;
        return beat;
    }

    int unsafe_footholds() const {
        int count = 0;
        for (std::size_t index = here(); !phrase_.footholds[index].is_firm(); --index) ++count;
        return count;
    }

    bool allows(Element element, const Beat& beat) const {
        const bool is_plain_jump = beat.style == Style{} && !beat.fixture && beat.wall_jumps == 0;
        const bool is_firm = foothold().is_firm();
        const bool lands_firmly = Foothold{beat.footing}.is_firm();
        switch (element) {
        case Element::pillar:
        case Element::plank: return beat.wall_jumps <= 1 && beat.fixture != Element::walker;
        case Element::hop: return is_plain_jump && beat.footing != Element::flier;
        case Element::saw: return is_plain_jump && is_firm && lands_firmly;
        case Element::walker: return is_plain_jump && foothold().footing == Element::ground && beat.footing == Element::ground;
        case Element::wall_jump: return is_plain_jump && foothold().footing == Element::ground;
        case Element::dash: return beat.style.belt == 0 && beat.style.launch != Move::hop && !beat.fixture && beat.wall_jumps == 0;
        case Element::air_jump: return beat.style.belt == 0 && beat.style.launch != Move::hop && beat.style.launch != Move::spring && !beat.fixture && beat.wall_jumps == 0;
        case Element::key: return false;
        default:
            return unsafe_footholds() < most_unsafe_footholds && !beat.fixture && beat.wall_jumps == 0 &&
                   !(element == Element::flier && beat.style.launch == Move::hop);
        }
    }

    void apply(Element element, Beat& beat) {
        if (is_footing(element)) beat.footing = element;
        if (element == Element::hop) beat.style.launch = Move::hop;
        if (element == Element::saw || element == Element::walker) beat.fixture = element;
        if (element == Element::dash) beat.style.has_dash = true;
        if (element == Element::air_jump) beat.style.has_air_jump = true;
        if (element != Element::wall_jump) return;
        // One wall jump turns the hero round at the room's side. An even number climbs a shaft, and goes on.
        const bool is_near_the_side = must_turn_ && room_ahead(beat.direction) < 2 * shortest_flight;
        const bool has_far_to_climb = foothold().box.top - brief_.highest_exit >= drafter_.height_of_climb(4);
        beat.wall_jumps = is_near_the_side ? 1 : has_far_to_climb && random_.chance(0.5) ? 4 : 2;
        beat.rise = drafter_.height_of_climb(beat.wall_jumps);
        beat.footing = beat.wall_jumps == 1 ? Element::plank : Element::ground;
    }

    bool climbs() const { return brief_.way_in == Heading::up || brief_.way_out == Heading::up; }

    /// The way back must clear the way there. So a climb goes up steeply on both sides of its turn, and a descent stays
    /// high until it plunges to the turn. Otherwise a flight leans towards the exit's height, the more so the fewer
    /// flights are left.
    double wanted_rise(const Beat& beat, bool turns, bool leads_to_turn) {
        if (climbs() && (turns || leads_to_turn)) return 3 * tile;
        if (leads_to_turn) return -tile * random_.integer(7, 8);
        if (turns || (must_turn_ && !climbs())) return tile * random_.integer(-2, 1);

        const double left_to_rise = foothold().box.top - (brief_.highest_exit + brief_.lowest_exit) / 2;
        const double ahead = room_ahead(beat.direction) - (direction_of(brief_.way_out) == 0 ? 4 * tile : 0);
        const double flights_left = std::max(ahead / usual_flight + (must_turn_ ? 4 : 0), 1.0);
        const int spread = brief_.is_crossing() ? 3 : 1;
        const double dip = beat.footing == Element::spring ? 2 * tile : 0;
        return left_to_rise / flights_left + tile * random_.integer(-spread, spread) - dip;
    }

    void draw_rise(Beat& beat, bool turns) {
        const bool leads_to_a_turn = must_turn_ && !turns && room_ahead(beat.direction) < usual_flight + 7 * tile && random_.chance(0.6);
        // A plunge is no place for the room's things.
        if (leads_to_a_turn && !climbs() && beat.style.is_from_the_ground()) beat = {.from = beat.from, .direction = beat.direction, .style = {.belt = beat.style.belt}, .window = beat.window};
        double rise = wanted_rise(beat, turns, leads_to_a_turn);

        Style& style = beat.style;
        double lowest = leads_to_a_turn ? -8 * tile : -5 * tile;
        double highest = style.has_air_jump ? 4 * tile : style.has_dash ? tile : 3 * tile;
        if (style.has_air_jump) rise += tile;
        if (style.launch == Move::spring) rise += 3 * tile, lowest = tile, highest = 7 * tile;
        // A late take-off would hit these from the side or from below.
        if (beat.footing == Element::flier || beat.footing == Element::crumbling) highest -= tile;
        if (style.launch == Move::hop) lowest = -tile, highest = 0;
        if (beat.fixture == Element::walker) lowest = -tile, highest = tile;
        beat.rise = std::clamp(round_to(rise, tile), lowest, highest);

        const bool may_drop = style == Style{} && !beat.fixture && beat.footing != Element::flier;
        if (may_drop && beat.rise <= -3 * tile && random_.chance(leads_to_a_turn ? 0.7 : 0.4)) style.launch = Move::drop;
    }

    double draw_width(Element footing) {
        const auto between = [&](double roomy, double tight) {
            return round_to(mix(roomy, tight, brief_.challenge), half_tile) + half_tile * random_.integer(0, 1);
        };
        switch (footing) {
        case Element::pillar: return brief_.has_crux || brief_.challenge > 0.6 ? tile : 1.5 * tile;
        case Element::plank: return between(3.5 * tile, 1.5 * tile);
        case Element::crumbling: return between(3 * tile, 1.5 * tile);
        case Element::ice: return between(6 * tile, 5 * tile);
        case Element::belt: return between(5 * tile, 3.5 * tile);
        case Element::spring: return 1.5 * tile;
        case Element::flier: return tile;
        default: return between(4 * tile, 2 * tile);
        }
    }

    // Fitting it into the room

    bool try_beat(const Beat& beat) {
        if (beat.wall_jumps == 0) return place(beat);
        // A climb needs ground to run up on, and the turn needs the room's side within a jump.
        const Phrase before = phrase_;
        const double back = edge_of(foothold().box, -beat.direction);
        const double length = beat.wall_jumps == 1 ? room_from(back, beat.direction) - shaft_width - tile
                                                   : std::max(foothold().box.width, 5 * tile);
        if (length >= foothold().box.width && length <= 9 * tile && drafter_.lengthen(here(), back + beat.direction * length) && place(beat)) return true;
        phrase_ = before;
        return false;
    }

    bool place(Beat beat) {
        auto landing = drafter_.landing_of(beat);
        if (!landing) return false;
        const int direction = beat.wall_jumps == 1 ? -beat.direction : beat.direction;
        const bool is_crux = is_crux_beat(beat, *landing);
        std::optional<Passage> exit;
        if (flights() + 1 >= fewest_flights && beat.wall_jumps != 1) exit = make_exit(*landing, direction);
        if (!exit && !fits_inside(*landing, direction, beat.rise)) return false;
        if (beat.wall_jumps == 0 && !keeps_gap(beat, *landing)) return false;
        if (exit && !phrase_.is_open({exit->box.united(lane_over(*landing, 0).box).moved({0, -1}), here() + 1, here() + 1})) return false;
        if (!drafter_.add(beat, *landing)) return false;

        must_turn_ = must_turn_ && direction == direction_;
        direction_ = direction;
        count_uses(beat, *landing);
        if (is_crux && is_crux_beat(beat, *landing)) mark_crux(beat);
        if (exit) leave_by(*exit);
        return true;
    }

    /// Moves the near edge back if less than `least` is left between it and the room's side. The far edge goes to
    /// `far_x`.
    void make_ledge(Foothold& landing, int direction, double least, double far_x) const {
        const double edge = edge_of(landing.box, -direction);
        const double near_x = edge - direction * std::max(least - room_from(edge, direction), 0.0);
        landing.box = box_between(near_x, far_x, landing.box.top, std::max(landing.box.height, tile));
        landing.footing = Element::ground;
        landing.belt = 0;
    }

    /// Makes the landing the room's last foothold, if it is near enough to the way out.
    std::optional<Passage> make_exit(Foothold& landing, int direction) const {
        const double y = landing.box.top;
        const double edge = edge_of(landing.box, -direction);
        const double room = room_from(edge, direction);
        const Heading heading = brief_.way_out;
        if (heading == Heading::up) {
            const double middle = edge + direction * 0.75 * tile;
            if (landing.is_climbed || y < brief_.highest_exit || y > brief_.lowest_exit || !brief_.inside().grown(-4 * tile, 0).contains({middle, y})) return std::nullopt;
            landing.footing = Element::spring;
            landing.belt = 0;
            landing.box = box_between(edge, edge + direction * 1.5 * tile, y, std::max(landing.box.height, tile));
            return Passage{heading, {round_down(middle - hole_width / 2, half_tile), brief_.box.top - floor_thickness, hole_width, floor_thickness + tile}};
        }
        if (heading == Heading::down) {
            constexpr double brink = 2.5 * tile;
            constexpr double length = brink + hole_width + 1.5 * tile;
            if (y < brief_.highest_exit || y > brief_.lowest_exit || room < length) return std::nullopt;
            make_ledge(landing, direction, 0, room < length + 3 * tile ? edge + direction * room : edge + direction * length);
            return Passage{heading, box_between(edge + direction * brink, edge + direction * (brink + hole_width), y, brief_.box.bottom() + tile - y)};
        }
        const double least = brief_.is_last ? 6 * tile : 2.5 * tile;
        if (direction != direction_of(heading) || y < brief_.highest_exit || y > brief_.lowest_exit || room > least + 5 * tile) return std::nullopt;
        const double wall = edge_of(brief_.box, direction);
        make_ledge(landing, direction, least, wall);
        return Passage{heading, {wall - tile, y - door_height, 2 * tile, door_height}};
    }

    /// A landing near the room's side becomes a ledge on it, where the hero turns round.
    bool fits_inside(Foothold& landing, int direction, double rise) const {
        const double y = landing.box.top - brief_.box.top;
        if (y < (landing.footing == Element::spring ? 12 : 6) * tile || y > 21 * tile) return false;
        const double room = room_from(edge_of(landing.box, direction), direction);
        if (room >= shortest_flight) return true;
        if (!must_turn_ || direction != direction_ || (climbs() ? rise < 2 * tile : rise > -7 * tile)) return false;
        if (!landing.is_firm() && room >= 3 * tile) return false;
        make_ledge(landing, direction, 3 * tile, edge_of(brief_.box, direction));
        return true;
    }

    /// A landing that was moved back must still leave a gap that is worth the move.
    bool keeps_gap(const Beat& beat, const Foothold& landing) const {
        constexpr double most_spare_seconds = 0.25;
        const double gap = beat.direction * (edge_of(landing.box, -beat.direction) - edge_of(foothold().box, beat.direction));
        const double least = beat.fixture ? 3.5 * tile : beat.style.launch == Move::hop ? 2 * tile : tile;
        const bool is_a_plunge = beat.style.launch == Move::drop;
        if (beat.fixture == Element::walker && std::max(landing.box.top, foothold().box.top) + 2 * tile >= brief_.box.bottom() - tile) return false;
        return gap >= least && (is_a_plunge || drafter_.window_of(beat, landing) <= beat.window + most_spare_seconds) &&
               (beat.fixture != Element::saw || landing.is_firm());
    }

    void leave_by(const Passage& exit) {
        has_exit_ = true;
        phrase_.exit = exit;
        // Beyond a hole, the floor goes on to the room's side if it can.
        if (exit.heading == Heading::down) drafter_.lengthen(here(), edge_of(brief_.box, direction_));
        const Rect& ground = foothold().box;
        // The goal's flag is taller than a door.
        const Rect air = exit.heading == Heading::up ? exit.box.united(Rect::around(ground.position(), {}))
                         : brief_.is_last            ? Rect::standing_on({ground.center().x, ground.top}, {ground.width, 5 * tile})
                                                     : exit.box.grown(direction_of(exit.heading) != 0 ? 2 * tile : 0, 0);
        phrase_.lanes.push_back({air, here(), here()});
    }

    // What the room has shown

    void count_uses(const Beat& beat, const Foothold& landing) {
        for (const Element element : {idea_.main, idea_.second}) {
            const bool is_used = landing.footing == element || beat.fixture == element ||
                                 (element == Element::hop && beat.style.launch == Move::hop) ||
                                 (element == Element::dash && beat.style.has_dash) ||
                                 (element == Element::air_jump && beat.style.has_air_jump) ||
                                 (element == Element::wall_jump && beat.wall_jumps > 0);
            uses_of(element) += is_used ? 1 : 0;
        }
    }

    /// With the dash, a crux is a leap that is nearly as long as a jump and a dash can be. Without it, it is a jump
    /// from one narrow pillar to the next, since no move makes the ground to take off from any longer.
    bool is_crux_beat(const Beat& beat, const Foothold& landing) const {
        if (!brief_.has_crux || !foothold().is_firm() || !landing.is_firm()) return false;
        if (idea_.main == Element::pillar) return foothold().footing == Element::pillar && landing.footing == Element::pillar;
        const auto [least, most] = brief_.difficulty == Difficulty::hard ? hard_crux : normal_crux;
        const double window = drafter_.window_of(beat, landing);
        return beat.style.has_dash && window >= least && window <= most;
    }

    void mark_crux(const Beat& beat) {
        const double edge = edge_of(phrase_.footholds[beat.from].box, beat.direction);
        phrase_.crux = box_between(edge - beat.direction * 8 * tile, edge_of(foothold().box, -beat.direction), brief_.box.top, room_size.y);
    }

    bool shows_idea() const {
        const auto is_shown = [&](Element element, int uses) { return uses > 0 || element == Element::key; };
        const bool needs_repeat = is_footing(idea_.main) && idea_.main != Element::ice && !brief_.is_crossing();
        return is_shown(idea_.main, uses_[0] - (needs_repeat ? 1 : 0)) && is_shown(idea_.second, uses_[1]) &&
               (phrase_.crux || !brief_.has_crux);
    }

    static constexpr double belt_speed = 120;

    const Brief& brief_;
    Idea idea_;
    SeededRandom& random_;
    Phrase phrase_;
    Drafter drafter_;
    int direction_ = 1;
    std::array<int, 2> uses_{};
    bool must_turn_ = false; ///< At the side of the room that lies ahead.
    bool has_exit_ = false;
};

} // namespace

std::optional<Phrase> draw_phrase(const Brief& brief, const Idea& idea, const std::optional<Passage>& entrance,
                                  Arcs& arcs, SeededRandom& random) {
    return Grammar(brief, idea, arcs, random).draw(entrance);
}

} // namespace ledge::sprint
