#include "game/generator/sprint/side_trip.hpp"

#include "game/generator/sprint/drafter.hpp"

namespace ledge::sprint {
namespace {

constexpr int draws_per_trip = 24;
constexpr double perch_width = 1.5 * tile;

/// A trip leaves the way at a firm foothold, its anchor. It may first go straight up to a plank, to get above the
/// flights of the way. It then jumps out to a perch, takes the prize there, and comes back as it went.
class SideTrip {
public:
    SideTrip(Phrase& phrase, const Brief& brief, Prize prize, Arcs& arcs, SeededRandom& random)
        : phrase_(phrase), brief_(brief), prize_(prize), random_(random), drafter_(arcs, brief, phrase),
          footholds_before_(phrase.footholds.size()), flights_before_(phrase.flights.size()),
          lanes_before_(phrase.lanes.size()) {}

    std::optional<Vec2> draw() {
        for (int draw = 0; draw < draws_per_trip; ++draw) {
            const auto anchor = static_cast<std::size_t>(random_.integer(0, static_cast<int>(phrase_.last_foothold)));
            // Trips with no plank fit less often, so they get the first draws.
            if (const auto prize = try_from(anchor, draw >= draws_per_trip / 3)) {
                put_flights_after(anchor);
                return prize;
            }
            phrase_.footholds.resize(footholds_before_);
            phrase_.flights.resize(flights_before_);
            phrase_.lanes.resize(lanes_before_);
        }
        return std::nullopt;
    }

private:
    std::optional<Vec2> try_from(std::size_t anchor, bool has_plank) {
        const bool has_hole = anchor == phrase_.last_foothold && brief_.way_out == Heading::down;
        if (!phrase_.footholds[anchor].is_firm() || has_hole || (has_plank && !add_plank_over(anchor)))
            return std::nullopt;
        const std::size_t start = has_plank ? phrase_.footholds.size() - 1 : anchor;
        const Beat out = draw_beat(start, has_plank);
        auto perch = drafter_.landing_of(out);
        if (!perch) return std::nullopt;

        // The perch comes as much nearer as the way back needs.
        const bool throws = out.footing == Element::spring || out.footing == Element::flier;
        const std::size_t index = phrase_.footholds.size();
        Beat back{.from = index, .direction = -out.direction, .rise = -out.rise, .window = out.window};
        phrase_.footholds.push_back(*perch);
        back.style = {
            .launch = drafter_.launch_from(index), .has_dash = out.style.has_dash && !throws, .rises_straight = throws};
        if (throws) back.window = 0;
        const double lack = drafter_.distance_lacking(back, phrase_.footholds[start]);
        phrase_.footholds.pop_back();
        perch->box.left += out.direction * round_down(-std::max(lack, 0.0), half_tile);

        const double gap = gap_between(phrase_.footholds[start].box, perch->box, out.direction);
        if (gap < 2 * tile || makes_a_slot(*perch) || is_by_a_flier(*perch) || !is_allowed(perch->box) ||
            !drafter_.add(out, *perch) || !drafter_.add_return(back, start))
            return std::nullopt;
        if (has_plank) add_drop(start, anchor);

        const Vec2 prize =
            throws ? drafter_.top_of_flight(index) : Vec2{perch->box.center().x, perch->box.top - 0.75 * tile};
        return is_off_the_way(prize) ? std::optional(prize) : std::nullopt;
    }

    Beat draw_beat(std::size_t from, bool is_from_a_plank) {
        Beat beat{.from = from,
                  .direction = random_.chance(0.5) ? 1 : -1,
                  .window = brief_.trip_window,
                  .width = perch_width};
        const bool goes_down = !is_from_a_plank && random_.chance(0.5);
        beat.rise = goes_down ? -tile * random_.integer(2, 3) : tile * random_.integer(is_from_a_plank ? 1 : 2, 3);
        const double pick = random_.next();
        if (goes_down) beat.footing = pick < 0.7 ? Element::pillar : Element::spring;
        else beat.footing = pick < 0.4 ? Element::crumbling : pick < 0.7 ? Element::flier : Element::plank;
        // Whoever beat the enemy and missed the key would be shut in.
        if (beat.footing == Element::flier && prize_ == Prize::key) beat.footing = Element::plank;
        if (beat.footing == Element::flier) beat.width = tile;
        if (!Foothold{beat.footing}.is_firm()) beat.rise = std::min(beat.rise, 2 * tile);
        return beat;
    }

    bool add_plank_over(std::size_t anchor) {
        const Rect ground = phrase_.footholds[anchor].box;
        constexpr double width = 2 * tile;
        const double left = round_to(ground.center().x - width / 2 + half_tile * random_.integer(-1, 1), half_tile);
        const Foothold plank{Element::plank, {left, ground.top - 3 * tile, width, half_tile}};
        return ground.grown(-half_tile / 2, 1).contains({plank.box.center().x, ground.top}) && is_allowed(plank.box) &&
               drafter_.add_overhead(anchor, plank);
    }

    void add_drop(std::size_t plank, std::size_t anchor) {
        const double x = phrase_.footholds[plank].box.center().x;
        phrase_.flights.push_back({.style = {.launch = Move::drop, .rises_straight = true},
                                   .presses = {.release_tick = 1},
                                   .from = plank,
                                   .to = anchor,
                                   .first_x = x,
                                   .last_x = x,
                                   .aim_x = x});
    }

    bool is_allowed(const Rect& box) const {
        const Rect inside = brief_.inside().grown(-1.5 * tile, -3 * tile);
        return box.left >= inside.left && box.right() <= inside.right() && box.top >= inside.top &&
               box.top <= inside.bottom() && !(phrase_.crux && aabb_overlaps(*phrase_.crux, box));
    }

    /// Whether its rock would stand so close to other rock that only a crack is left between them.
    bool makes_a_slot(const Foothold& perch) const {
        const Rect near = perch.box.grown(1.25 * tile, 6 * tile);
        return perch.has_rock() && std::ranges::any_of(phrase_.footholds, [&](const Foothold& other) {
                   return other.has_rock() && aabb_overlaps(other.box, near);
               });
    }

    /// The way to it would lead over an enemy that the way through needs afterwards.
    bool is_by_a_flier(const Foothold& perch) const {
        const Rect near = perch.box.grown(3 * tile, 7 * tile);
        return std::ranges::any_of(phrase_.footholds, [&](const Foothold& other) {
            return other.footing == Element::flier && aabb_overlaps(other.box, near);
        });
    }

    /// Nobody may take the prize in passing, nor with a plain jump from a foothold of the way.
    bool is_off_the_way(Vec2 prize) const {
        const Rect box = Rect::around(prize, {tile, tile});
        const auto holds_it = [&](const Lane& lane) { return aabb_overlaps(lane.box, box); };
        const auto is_under_it = [&](const Foothold& foothold) {
            return aabb_overlaps({foothold.box.left - 2 * tile, foothold.box.top - 4.5 * tile,
                                  foothold.box.width + 4 * tile, 4.5 * tile},
                                 box);
        };
        return std::ranges::none_of(std::span(phrase_.lanes).first(lanes_before_), holds_it) &&
               std::ranges::none_of(std::span(phrase_.footholds).first(footholds_before_), is_under_it);
    }

    void put_flights_after(std::size_t anchor) {
        std::vector<Flight>& flights = phrase_.flights;
        const auto arrival = std::ranges::find(flights, anchor, &Flight::to);
        std::rotate(arrival + 1, flights.begin() + static_cast<std::ptrdiff_t>(flights_before_), flights.end());
    }

    Phrase& phrase_;
    const Brief& brief_;
    Prize prize_;
    SeededRandom& random_;
    Drafter drafter_;
    std::size_t footholds_before_, flights_before_, lanes_before_;
};

} // namespace

std::optional<Vec2> add_side_trip(Phrase& phrase, const Brief& brief, Prize prize, Arcs& arcs, SeededRandom& random) {
    return SideTrip(phrase, brief, prize, arcs, random).draw();
}

} // namespace ledge::sprint
