// What keys, switches, doors, blocks and teleports add to a bound, once the hero may have got to them.
#include "src/solver/bound/bound.hpp"
#include "src/solver/shapes.hpp"

namespace ledge::solver {

Bound::News Bound::use_things() {
    News news = News::none;
    budget_.spend(unused_.size());
    std::erase_if(unused_, [&](std::uint32_t index) {
        const News of_this = news == News::start_again ? News::none : use(index);
        news = std::max(news, of_this);
        return of_this != News::none;
    });
    return news;
}

/// Lets a thing do what it can, if the hero may have got to it.
Bound::News Bound::use(std::uint32_t index) {
    const PlacedThing& thing = course_.things()[index];
    const Rect& box = thing.box;
    const Vec2 body = limits_->body;
    const bool is_timed = thing.kind->is_timed();
    if (thing.kind->influence == Influence::bars) return close_above_the_level(index);
    if (thing.slot == premise_.shuns && !is_timed) return News::none;
    switch (thing.kind->influence) {
    case Influence::gives_move:
        return has_taken(box) && gained_.progress.add(thing.slot) ? News::start_again : News::none;
    case Influence::sends:
        if (!has_taken(box)) return News::none;
        add_arrival(thing.target, false);
        return News::some;
    case Influence::opens:
        if (!has_taken(box)) return News::none;
        if (is_timed) open_in_time(thing);
        for (std::uint32_t door = 0; !is_timed && door < presence_.size(); ++door)
            if (course_.things()[door].slot == thing.slot) open(door);
        return News::some;
    case Influence::gives_way: {
        const Rect feet = feet_meeting(box, body).grown(-inset, 0);
        const Rect on_top{feet.left, box.top, feet.width, 0};
        const Rect underneath =
            Rect::between({feet.left, box.bottom() + limits_->least_body.y}, {feet.right(), feet.bottom() + 1});
        const bool gives_way =
            is_timed ? has_reached(on_top)
                     : has_reached(underneath) ||
                           (limits_->tuning.dash && has_touched(box.grown(limits_->step.x + 1, limits_->step.y + 1)));
        if (!gives_way) return News::none;
        open(index);
        return News::some;
    }
    default: return News::none;
    }
}

void Bound::open(std::uint32_t index) {
    const PlacedThing& thing = course_.things()[index];
    if (thing.kind->collider == nullptr || presence_[index] != Presence::there) return;
    presence_[index] = Presence::maybe;
    // A solid that reaches the level's top goes on above it.
    const double top = thing.box.top <= course_.level().bounds.top ? thing.box.top - 2 * headroom : thing.box.top;
    const Rect area = Rect::between({thing.box.left, top}, thing.box.position() + thing.box.size());
    terrain_->forget(area);
    sweep_->reopen(area);
}

/// A door that the hero cannot get near before it closes might as well stay closed. A hero in one doorway holds all the
/// doors of its lock open, and so gets to the next if that is no further than their own width.
void Bound::open_in_time(const PlacedThing& trigger) {
    const auto& things = course_.things();
    const bool has_teleport = std::ranges::any_of(things, [](const Thing& thing) { return thing.kind->has_target; });
    const double ticks = to_ticks(trigger.number) + 1.0;
    const auto gap = [&](const Rect& a, const Rect& b) {
        return std::max(a.left - b.right(), b.left - a.right()) - limits_->body.x;
    };
    std::vector<std::pair<Rect, double>> sources{{trigger.box, ticks}};
    for (std::size_t next = 0; next < sources.size(); ++next)
        for (std::uint32_t door = 0; door < things.size(); ++door) {
            if (things[door].slot != trigger.slot || things[door].kind->influence != Influence::bars ||
                presence_[door] != Presence::there)
                continue;
            const auto [from, time] = sources[next];
            const Rect between = from.united(things[door].box);
            const double reach = limits_->furthest_in(time) +
                                 (limits_->tuning.wall_jump ? limits_->tuning.wall_reach : 0) +
                                 sideways_slips(between, time);
            if (!has_teleport && gap(from, things[door].box) > reach) continue;
            open(door);
            sources.emplace_back(things[door].box, 2);
        }
}

/// A door that reaches the level's top goes on above it. A hero up there does not hold it open, and is thrown out by
/// the shortest way when it closes.
Bound::News Bound::close_above_the_level(std::uint32_t index) {
    const PlacedThing& door = course_.things()[index];
    const double top = course_.level().bounds.top;
    const Vec2 body = limits_->body;
    if (presence_[index] != Presence::maybe || door.box.top > top || door.box.top < top - headroom) return News::none;
    const Rect feet =
        Rect::between({door.box.left - body.x / 2, top - headroom}, {door.box.right() + body.x / 2, door.box.top});
    if (!can_close_again(course_, door) || !has_reached(feet.grown(-inset, 0))) return News::none;

    // That way may also lead through a wall, past the level's side, or down through the floor.
    is_lost_ = is_lost_ || !terrain_->columns().contains(columns_of(feet)) || feet.width / 2 > door.box.height;
    for (const double x : {feet.left, feet.right()}) {
        const Rect beside{x, feet.top, 0, feet.height};
        is_lost_ = is_lost_ ||
                   course_.world().overlaps(Rect::around(beside.center() - Vec2{0, body.y / 2}, body + beside.size()));
        sweep_->add_hero(beside, limits_->step.x * ticks_per_second, limits_->highest_rise);
    }
    return News::some;
}

/// How far corners and steep slopes between these columns can move the hero sideways, on top of their own speed.
double Bound::sideways_slips(const Rect& between, double ticks) const {
    const Rect columns = between.grown(limits_->body.x, ticks * limits_->step.y);
    const Tuning& tuning = limits_->tuning;
    double slips = 0;
    each_collider(course_, columns, [&](const Collider& c) {
        const bool is_slanted = !is_walkable(tuning, c) || c.bottom.left != c.bottom.right;
        const bool can_be_passed_under = c.box.bottom() < course_.level().bounds.bottom();
        if (is_slanted) slips += c.box.width + limits_->body.x;
        else if (surface_for(tuning, c) == Surface::solid && can_be_passed_under) slips += tuning.corner_correction;
    });
    return slips;
}

} // namespace ledge::solver
