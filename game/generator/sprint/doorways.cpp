#include "game/generator/sprint/doorways.hpp"

namespace ledge::sprint {
namespace {

constexpr double door_height = 4 * tile;
constexpr double hole_width = 3 * tile;
/// Of the floor that a hole in a roof leads up through.
constexpr double floor_thickness = 3 * tile;

void begin_on(Draft& draft, const Rect& ground, const Flight& flight) {
    Phrase& phrase = draft.phrase;
    phrase.footholds.push_back({Element::ground, ground});
    phrase.flights.push_back(flight);
    phrase.lanes.push_back(lane_over(draft.foothold(), 0));
    // The flag stands here, and is taller than the hero.
    phrase.lanes.push_back({Rect::standing_on({flight.aim_x, ground.top}, {hole_width, door_height}), 0, 0});
}

void enter_by_the_side(Draft& draft, SeededRandom& random) {
    const Brief& brief = draft.brief;
    const int direction = draft.direction = direction_of(brief.way_in);
    const double y =
        brief.is_first ? brief.box.top + tile * random.integer(14, 17) : draft.phrase.entrance.box.bottom();
    const double wall = edge_of(brief.box, -direction);
    const double length = half_tile * random.integer(10, 13) + (brief.is_first ? tile : 0);
    const Rect ground = box_between(wall, wall + direction * length, y, tile);
    begin_on(draft, ground, {.style = {Move::run}, .direction = direction, .aim_x = ground.center().x});
}

/// The way leads straight to the exit if that is far enough, and otherwise away from it first.
int direction_from_hole(const Brief& brief, double x) {
    const int way_out = direction_of(brief.way_out);
    if (way_out == 0) return x < brief.box.center().x ? 1 : -1;
    return brief.room_from(x, way_out) >= 3 * usual_flight ? way_out : -way_out;
}

/// The ground grows out of the side that lies behind the hero.
void enter_by_a_hole(Draft& draft) {
    const Brief& brief = draft.brief;
    const Rect hole = draft.phrase.entrance.box;
    const bool is_from_below = brief.way_in == Heading::up;
    const int direction = draft.direction = direction_from_hole(brief, hole.center().x);
    const double y = is_from_below ? hole.top : brief.box.top + 6 * tile;
    const double brink = edge_of(hole, direction) + direction * 2 * tile;
    begin_on(draft, box_between(edge_of(brief.box, -direction), brink, y, tile),
             {.style = {is_from_below ? Move::spring : Move::drop},
              .presses = {.release_tick = 0},
              .direction = 0,
              .aim_x = hole.center().x});
    if (!is_from_below) draft.phrase.lanes.push_back({hole.united({hole.left, y, 0, 0}), 0, 0});
}

/// A spring throws the hero up through the roof.
std::optional<Passage> exit_upwards(const Brief& brief, Foothold& landing, int direction) {
    constexpr double width = 1.5 * tile;
    const double y = landing.box.top;
    const double edge = edge_of(landing.box, -direction);
    const double middle = edge + direction * width / 2;
    if (landing.is_climbed || !brief.inside().grown(-4 * tile, 0).contains({middle, y})) return std::nullopt;
    landing = {Element::spring, box_between(edge, edge + direction * width, y, std::max(landing.box.height, tile))};
    const double left = round_down(middle - hole_width / 2, half_tile);
    return Passage{Heading::up, {left, brief.box.top - floor_thickness, hole_width, floor_thickness + tile}};
}

/// The last foothold has a hole in it.
std::optional<Passage> exit_downwards(const Brief& brief, Foothold& landing, int direction) {
    constexpr double brink = 2.5 * tile;
    constexpr double length = brink + hole_width + 1.5 * tile;
    const double y = landing.box.top;
    const double edge = edge_of(landing.box, -direction);
    const double room = brief.room_from(edge, direction);
    if (room < length) return std::nullopt;
    make_ledge(brief, landing, direction, 0, edge + direction * (room < length + 3 * tile ? room : length));
    const double hole = edge + direction * brink;
    return Passage{Heading::down, box_between(hole, hole + direction * hole_width, y, brief.box.bottom() + tile - y)};
}

std::optional<Passage> exit_sideways(const Brief& brief, Foothold& landing, int direction) {
    const double least = brief.is_last ? 6 * tile : 2.5 * tile;
    const double room = brief.room_from(edge_of(landing.box, -direction), direction);
    if (direction != direction_of(brief.way_out) || room > least + 5 * tile) return std::nullopt;
    const double wall = edge_of(brief.box, direction);
    make_ledge(brief, landing, direction, least, wall);
    return Passage{brief.way_out, {wall - tile, landing.box.top - door_height, 2 * tile, door_height}};
}

Rect air_of_exit(const Brief& brief, const Passage& exit, const Rect& ground) {
    constexpr double goal_height = 5 * tile;
    if (exit.heading == Heading::up) return exit.box.united(Rect::around(ground.position(), {}));
    if (brief.is_last) return Rect::standing_on({ground.center().x, ground.top}, {ground.width, goal_height});
    return exit.heading == Heading::down ? exit.box : exit.box.grown(2 * tile, 0);
}

} // namespace

void enter(Draft& draft, const std::optional<Passage>& entrance, SeededRandom& random) {
    draft.phrase.entrance = entrance.value_or(Passage{});
    if (direction_of(draft.brief.way_in) != 0) enter_by_the_side(draft, random);
    else enter_by_a_hole(draft);
}

std::optional<Passage> make_exit(const Brief& brief, Foothold& landing, int direction) {
    if (landing.box.top < brief.highest_exit || landing.box.top > brief.lowest_exit) return std::nullopt;
    if (brief.way_out == Heading::up) return exit_upwards(brief, landing, direction);
    if (brief.way_out == Heading::down) return exit_downwards(brief, landing, direction);
    return exit_sideways(brief, landing, direction);
}

void leave(Draft& draft, Drafter& drafter, const Passage& exit) {
    const std::size_t last = draft.phrase.last_foothold = draft.here();
    draft.phrase.exit = exit;
    // Beyond a hole, the floor goes on to the room's side if it can.
    if (exit.heading == Heading::down) drafter.lengthen(last, edge_of(draft.brief.box, draft.direction));
    draft.phrase.lanes.push_back({air_of_exit(draft.brief, exit, draft.foothold().box), last, last});
}

void make_ledge(const Brief& brief, Foothold& landing, int direction, double least, double far_x) {
    const double edge = edge_of(landing.box, -direction);
    const double near_x = edge - direction * std::max(least - brief.room_from(edge, direction), 0.0);
    landing.box = box_between(near_x, far_x, landing.box.top, std::max(landing.box.height, tile));
    landing.footing = Element::ground;
    landing.belt = 0;
}

} // namespace ledge::sprint
