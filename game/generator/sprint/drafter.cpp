#include "game/generator/sprint/drafter.hpp"

namespace ledge::sprint {
namespace {

/// The air that is kept free round the hero.
constexpr Vec2 lane_margin{8, 16};
/// So much of the feet must come down on a foothold.
constexpr double least_footing = 2;
/// A climb begins under its hanging wall, which leaves only this much ground to take off from.
constexpr double run_under_wall = 56;
constexpr double hanging_wall_width = 2 * tile;
constexpr double hanging_wall_clearance = 3 * tile;

} // namespace

Lane lane_over(const Foothold& foothold, std::size_t index) {
    constexpr double headroom = 2 * tile;
    return {{foothold.box.left, foothold.box.top - headroom, foothold.box.width, headroom}, index, index};
}

Move Drafter::launch_from(std::size_t foothold) const {
    const Element footing = phrase_.footholds[foothold].footing;
    return footing == Element::spring ? Move::spring : footing == Element::flier ? Move::bounce : Move::jump;
}

/// The most that the hero has within a window. A belt that holds them back does so only up to its edge.
double Drafter::take_off_speed(const Beat& beat) const {
    return arcs_.tuning.top_speed + std::max(beat.style.belt, 0.0);
}

/// The hero falls during the coyote time, and its end leaves too little height for the highest landings.
bool Drafter::is_too_high_for_a_late_jump(const Beat& beat) const {
    constexpr double clearance = tile / 2;
    return beat.wall_jumps == 0 && beat.rise + clearance > arcs_.longest(beat.style, beat.rise).height;
}

// A jump still works past the edge, for the coyote time.
double Drafter::last_take_off(const Beat& beat) const {
    const Tuning& tuning = arcs_.tuning;
    const Rect& ground = origin(beat).box;
    if (beat.style.launch == Move::spring || beat.style.launch == Move::bounce) return ground.center().x;
    const double share = !beat.style.is_from_the_ground() ? 0 : is_too_high_for_a_late_jump(beat) ? 0.5 : 1;
    const double coyote = share * tuning.top_speed * tuning.coyote_time;
    return edge_of(ground, beat.direction) + beat.direction * (tuning.width / 2 + coyote);
}

/// The near edge of the furthest foothold that the last take-off would get to.
double Drafter::furthest_edge(const Beat& beat) const {
    const double distance = arcs_.longest(beat.style, beat.rise).distance(beat.rise);
    return last_take_off(beat) + beat.direction * (distance + arcs_.tuning.width / 2 - least_footing);
}

// Each wall takes a little height, in the time that the hero slides down it.
double Drafter::height_of_climb(int wall_jumps) const {
    constexpr double clearance = 20;
    constexpr double slide = 12;
    const double each = arcs_.of({Move::wall_jump}).front().height - slide;
    return round_down(arcs_.of({}).front().height + wall_jumps * each - clearance, tile);
}

std::optional<Foothold> Drafter::landing_of(const Beat& beat) const {
    const Rect& ground = origin(beat).box;
    const bool is_thin = beat.footing == Element::plank || beat.footing == Element::crumbling;
    Foothold landing{beat.footing, {}, beat.belt};
    double depth = is_thin ? half_tile : tile;
    int direction = beat.direction;
    double edge = 0;
    if (beat.wall_jumps == 0) {
        if (arcs_.longest(beat.style, beat.rise).distance(beat.rise) == 0) return std::nullopt;
        edge = furthest_edge(beat) - direction * beat.window * take_off_speed(beat);
        // A run crosses half a tile in 53 ms, which would be too coarse for the tightest windows.
        edge = direction * round_down(direction * edge, beat.window < 0.1 ? quarter_tile : half_tile);
        if (direction * (edge - edge_of(ground, direction)) < tile) return std::nullopt;
    } else if (edge = edge_of(ground, direction) + direction * shaft_width; beat.wall_jumps == 1) {
        direction = -direction;
        edge += direction * 4 * tile;
    } else {
        landing.is_climbed = true;
        depth += beat.rise;
    }
    landing.box = box_between(edge, edge + direction * beat.width, ground.top - beat.rise, depth);
    return landing;
}

double Drafter::window_of(const Beat& beat, const Foothold& landing) const {
    return beat.direction * (furthest_edge(beat) - edge_of(landing.box, -beat.direction)) / take_off_speed(beat);
}

double Drafter::distance_lacking(const Beat& beat, const Foothold& landing) const {
    return (beat.window - window_of(beat, landing)) * take_off_speed(beat);
}

Flight Drafter::flight_of(const Beat& beat, const Foothold& landing, std::size_t to) const {
    constexpr double safe_inset = 24;
    const double last_x = last_take_off(beat);
    const double stretch = beat.wall_jumps > 0 ? run_under_wall : beat.window * take_off_speed(beat);
    Flight flight{beat.style, arcs_.longest(beat.style, beat.rise).presses, beat.from, to, beat.direction, last_x,
                  last_x};
    flight.wall_jumps = beat.wall_jumps;
    if (beat.style.is_from_the_ground()) {
        const double back = edge_of(origin(beat).box, -beat.direction);
        flight.first_x -= beat.direction * std::min(stretch, beat.direction * (last_x - back));
    }
    const int arrival = flight.last_direction();
    flight.aim_x = edge_of(landing.box, -arrival) + arrival * std::min(landing.box.width / 2, safe_inset);
    return flight;
}

/// They hold the arc from every take-off. A late one would overshoot, and is steered straight down from the aim on.
void Drafter::add_lanes_along(const Arc& arc, const Flight& flight, double landing_y, std::vector<Lane>& lanes) const {
    constexpr std::size_t ticks_per_lane = 10;
    const Tuning& tuning = arcs_.tuning;
    const Foothold& from = phrase_.footholds[flight.from];
    const int direction = flight.direction;
    const double spring_top = flight.style.launch == Move::spring ? half_tile : 0;
    const auto x_at = [&](double take_off, Vec2 feet) {
        return direction * std::min(direction * take_off + feet.x, direction * flight.aim_x);
    };
    // Whoever meets a spring or an enemy at speed, and on its far side, flies so much further.
    const double last_x = flight.last_x + (flight.style.is_from_the_ground() ? 0 : direction * 1.5 * tile);
    for (std::size_t tick = 0; tick + 1 < arc.feet.size(); tick += ticks_per_lane) {
        const Vec2 feet = arc.feet[tick];
        const Vec2 next = arc.feet[std::min(tick + ticks_per_lane, arc.feet.size() - 1)];
        const double top = from.box.top + std::min(feet.y, next.y) - tuning.height - lane_margin.y - spring_top;
        const bool has_landed = next.y > feet.y && from.box.top + next.y >= landing_y &&
                                static_cast<int>(tick) > flight.presses.last_aid_tick();
        const double bottom = has_landed ? landing_y : from.box.top + std::max(feet.y, next.y);
        const Rect box = box_between(x_at(flight.first_x, feet), x_at(last_x, next), top, bottom - top);
        lanes.push_back({box.grown(tuning.width / 2 + lane_margin.x, 0), flight.from, flight.to});
        if (has_landed) return;
    }
}

std::vector<Lane> Drafter::lanes_of(const Beat& beat, const Flight& flight, const Foothold& landing) const {
    std::vector<Lane> lanes;
    if (beat.wall_jumps > 0) {
        const Rect& ground = origin(beat).box;
        const double edge = edge_of(ground, beat.direction);
        const double top = landing.box.top - 3 * tile;
        const double back = edge - (beat.wall_jumps == 1 ? beat.direction * 2 * tile : 0);
        lanes.push_back(
            {box_between(back, edge + beat.direction * shaft_width, top, ground.top - top), flight.from, flight.to});
        return lanes;
    }
    const Arc& longest = arcs_.longest(beat.style, beat.rise);
    const Arc& highest = arcs_.of(beat.style).front();
    add_lanes_along(longest, flight, landing.box.top, lanes);
    if (&highest != &longest) add_lanes_along(highest, flight, landing.box.top, lanes);
    return lanes;
}

std::optional<Fixture> Drafter::fixture_of(const Beat& beat, const Foothold& landing) const {
    const Rect& ground = origin(beat).box;
    const int direction = beat.direction;
    const double edge = edge_of(ground, direction);
    const double lowest = std::max(ground.top, landing.box.top);
    const Rect gap = box_between(edge, edge_of(landing.box, -direction), lowest, 0);
    const auto hanging = [&](double x, double other_x, double bottom) {
        return box_between(x, other_x, brief_.box.top, bottom - brief_.box.top);
    };
    const double arc_top = ground.top - arcs_.of(beat.style).front().height - arcs_.tuning.height;
    const std::size_t to = phrase_.footholds.size();

    if (beat.wall_jumps == 1) {
        const double face = edge + direction * shaft_width;
        return Fixture{Element::wall_jump,
                       box_between(face, edge_of(brief_.box, direction), landing.box.top - tile, beat.rise + 2 * tile),
                       to};
    }
    if (beat.wall_jumps > 1)
        return Fixture{Element::wall_jump,
                       hanging(edge - direction * hanging_wall_width, edge, ground.top - hanging_wall_clearance), to};
    if (beat.style.launch == Move::hop)
        return Fixture{Element::hop, hanging(gap.left, gap.right(), round_down(arc_top - lane_margin.y, half_tile)),
                       to};
    if (beat.fixture == Element::saw) {
        const double top = round_down(arc_top, tile);
        return Fixture{Element::saw, {gap.center().x - tile / 2, top, tile, lowest + 2.5 * tile - top}, to};
    }
    if (beat.fixture == Element::walker)
        return Fixture{Element::walker, {gap.left, lowest + 2 * tile, gap.width, tile}, to};
    return std::nullopt;
}

bool Drafter::are_open(const std::vector<Lane>& lanes) const {
    const Rect air = brief_.box.grown(-half_tile, -tile / 2);
    return std::ranges::all_of(lanes, [&](const Lane& lane) {
        const Rect& box = lane.box;
        const bool is_inside = box.top >= air.top + half_tile &&
                               (lane.from == lane.to || (box.left >= air.left && box.right() <= air.right()));
        return is_inside && phrase_.is_open(lane);
    });
}

bool Drafter::add(const Beat& beat, const Foothold& landing) {
    const std::size_t to = phrase_.footholds.size();
    if (is_crossed(landing, to) || !phrase_.is_open({landing.box.grown(half_tile, 0), beat.from, to})) return false;

    const Flight flight = flight_of(beat, landing, to);
    std::vector<Lane> lanes = lanes_of(beat, flight, landing);
    lanes.push_back(lane_over(landing, to));
    const auto fixture = fixture_of(beat, landing);
    if (!are_open(lanes) ||
        (fixture && !phrase_.is_free(fixture->box.grown(fixture->element == Element::saw ? 4 : 0, 0))))
        return false;

    phrase_.footholds.push_back(landing);
    phrase_.flights.push_back(flight);
    phrase_.lanes.insert(phrase_.lanes.end(), lanes.begin(), lanes.end());
    if (fixture) phrase_.fixtures.push_back(*fixture);
    return true;
}

bool Drafter::add_return(const Beat& beat, std::size_t to) {
    const Foothold& landing = phrase_.footholds[to];
    if (arcs_.longest(beat.style, beat.rise).distance(beat.rise) == 0) return false;
    if (window_of(beat, landing) < beat.window) return false;
    const Flight flight = flight_of(beat, landing, to);
    const std::vector<Lane> lanes = lanes_of(beat, flight, landing);
    if (!are_open(lanes)) return false;
    phrase_.flights.push_back(flight);
    phrase_.lanes.insert(phrase_.lanes.end(), lanes.begin(), lanes.end());
    return true;
}

bool Drafter::add_overhead(std::size_t from, const Foothold& plank) {
    const std::size_t to = phrase_.footholds.size();
    const double x = plank.box.center().x;
    const Lane lane{lane_over(plank, to).box.united({x, phrase_.footholds[from].box.top, 0, 0}), from, to};
    if (is_crossed(plank, to) || !are_open({lane})) return false;
    phrase_.footholds.push_back(plank);
    phrase_.flights.push_back(
        {.style = {.rises_straight = true}, .from = from, .to = to, .first_x = x, .last_x = x, .aim_x = x});
    phrase_.lanes.push_back(lane);
    return true;
}

bool Drafter::is_crossed(const Foothold& foothold, std::size_t index) const {
    const Rect obstacle = obstacle_of(foothold);
    return std::ranges::any_of(
        phrase_.lanes, [&](const Lane& lane) { return !lane.serves(index) && aabb_overlaps(lane.box, obstacle); });
}

bool Drafter::lengthen(std::size_t foothold, double x) {
    Foothold longer = phrase_.footholds[foothold];
    longer.box = longer.box.united({x, longer.box.top, 0, 0});
    const Lane over = lane_over(longer, foothold);
    if (is_crossed(longer, foothold) || !phrase_.is_open(over) || !phrase_.is_open({longer.box, foothold, foothold}))
        return false;
    phrase_.footholds[foothold] = longer;
    phrase_.lanes.push_back(over);
    return true;
}

Vec2 Drafter::top_of_flight(std::size_t foothold) const {
    const Rect& box = phrase_.footholds[foothold].box;
    const double height = arcs_.of({.launch = launch_from(foothold), .rises_straight = true}).front().height;
    return {box.center().x, box.top - round_down(height, half_tile) - half_tile};
}

} // namespace ledge::sprint
