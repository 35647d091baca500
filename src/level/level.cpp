#include <ledge/fixed_step.hpp>
#include <ledge/level/data.hpp>

namespace ledge {
namespace {

template <typename... Numbers> void round_all(Numbers&... numbers) { ((numbers = as_stored(numbers)), ...); }
void round_rect(Rect& r) { round_all(r.left, r.top, r.width, r.height); }

template <typename Journey> void round_way(Journey& way) {
    round_all(way.travel.x, way.travel.y, way.seconds, way.rest, way.phase);
    for (Vec2& corner : way.via) round_all(corner.x, corner.y);
}

bool is_control(char c) { return static_cast<unsigned char>(c) < ' '; }

/// A level that is made in code may go beyond the limits of a file, as with a floor that seems endless. Beyond these,
/// its ticks and cells could no longer be counted.
constexpr double farthest_playable = 1e12;
constexpr double longest_playable_seconds = 1e6;

Error excess(std::size_t most, std::string_view things) {
    return {join({"a level holds at most ", decimal(static_cast<double>(most)), things})};
}

Error too_far_out() {
    return {join({"everything must lie within ", decimal(coordinate_limit),
                  " units of the origin, and no size may be negative"})};
}

bool has_usable_times(const Way& way) {
    const auto is_usable = [](double seconds) { return std::abs(seconds) <= longest_playable_seconds; };
    return is_usable(way.seconds) && is_usable(way.rest) && is_usable(way.phase);
}

std::optional<Error> find_unplayable(const Thing& thing) {
    const bool is_usable = thing.kind != nullptr && std::isfinite(thing.number) &&
                           (!thing.way || has_usable_times(*thing.way)) &&
                           (thing.kind->slot != ThingKind::Slot::of_move || parse_move(thing.word));
    return is_usable ? std::nullopt : find_fault(thing);
}

bool lies_within(const Level& level, double limit) {
    const auto within_limit = [&](const Rect& r) {
        const auto near = [&](double value) { return std::abs(value) <= limit; };
        return near(r.left) && near(r.top) && near(r.right()) && near(r.bottom()) && r.width >= 0 && r.height >= 0 &&
               near(r.width) && near(r.height);
    };
    const auto holds = [&](Vec2 point) { return within_limit(Rect::around(point, {})); };
    const auto holds_way = [&](const auto& way) { return holds(way.travel) && std::ranges::all_of(way.via, holds); };
    bool near = within_limit(level.bounds) && holds(level.start) && std::ranges::all_of(level.coins, holds);
    for (const auto* rects : {&level.goals, &level.flags, &level.rooms})
        near = near && std::ranges::all_of(*rects, within_limit);
    for (const Collider& c : level.colliders)
        near =
            near && within_limit(c.box) && holds({c.top.left, c.top.right}) && holds({c.bottom.left, c.bottom.right});
    for (const Lift& lift : level.lifts)
        near = near && within_limit(lift.box) && holds_way(lift) && within_limit(lift.path());
    for (const Thing& thing : level.things)
        near = near && within_limit(thing.box) && (!thing.way || holds_way(*thing.way)) && within_limit(thing.area()) &&
               holds(thing.target);
    return near;
}

} // namespace

std::optional<Variant> parse_variant(std::string_view name) {
    for (std::size_t i = 0; i < variant_names.size(); ++i)
        if (same_word(name, variant_names[i])) return static_cast<Variant>(i);
    return std::nullopt;
}

std::optional<Difficulty> parse_difficulty(std::string_view name) {
    for (std::size_t i = 0; i < difficulty_names.size(); ++i)
        if (same_word(name, difficulty_names[i])) return static_cast<Difficulty>(i);
    return std::nullopt;
}

bool has_ids(const Level& level) {
    const auto has_id = [](const auto& part) { return part.id != no_id; };
    return std::ranges::any_of(level.colliders, has_id) || std::ranges::any_of(level.lifts, has_id) ||
           std::ranges::any_of(level.things, has_id);
}

void round_as_stored(Level& level) {
    level.name = storable_name(level.name);
    round_rect(level.bounds);
    round_all(level.start.x, level.start.y);
    for (auto* rects : {&level.goals, &level.flags, &level.rooms})
        for (Rect& rect : *rects) round_rect(rect);
    for (Collider& c : level.colliders) {
        round_rect(c.box);
        round_all(c.top.left, c.top.right, c.bottom.left, c.bottom.right);
    }
    for (Lift& lift : level.lifts) {
        round_rect(lift.box);
        round_way(lift);
    }
    for (Thing& thing : level.things) {
        round_rect(thing.box);
        round_all(thing.number, thing.target.x, thing.target.y);
        std::ranges::replace_if(thing.word, is_control, ' ');
        if (thing.way) round_way(*thing.way);
    }
    for (Vec2& coin : level.coins) round_all(coin.x, coin.y);
}

std::string storable_name(std::string_view name) {
    std::string text(name.substr(0, 80));
    while (text.size() < name.size() && !text.empty() && (name[text.size()] & 0xC0) == 0x80) text.pop_back();
    std::ranges::replace_if(text, is_control, ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, std::min(text.find_first_not_of(' '), text.size()));
}

std::optional<Error> find_excess(const Level& level) {
    if (level.coins.size() > Level::most_coins) return excess(Level::most_coins, " coins");
    if (level.things.size() > Level::most_things) return excess(Level::most_things, " things");
    if (level.colliders.size() + level.lifts.size() > Level::most_shapes) return excess(Level::most_shapes, " shapes");
    if (level.goals.size() + level.flags.size() + level.rooms.size() > Level::most_markers)
        return excess(Level::most_markers, " goals, flags and rooms");
    return std::nullopt;
}

std::optional<Error> find_fault(const Collider& c) {
    if (c.surface == Surface::water || c.friction != 1 || c.belt != 0)
        return Error{"in a level, water, ice and conveyors are things"};
    const double room = c.box.height + 1e-5;
    if (std::min({c.top.left, c.top.right, c.bottom.left, c.bottom.right}) >= 0 && c.top.left + c.bottom.left <= room &&
        c.top.right + c.bottom.right <= room && (c.box.width > 0 || (c.top == Slant{} && c.bottom == Slant{})))
        return std::nullopt;
    return Error{"a shape's slanted edges must stay inside its box and not cross"};
}

std::optional<Error> find_unplayable(const Level& level) {
    if (level.coins.size() > Level::most_coins) return excess(Level::most_coins, " coins");
    if (!lies_within(level, farthest_playable)) return too_far_out();
    for (const Lift& lift : level.lifts)
        if (const Way way = lift.way(); !has_usable_times(way)) return find_fault(way);
    for (const Thing& thing : level.things)
        if (auto fault = find_unplayable(thing)) return fault;
    return std::nullopt;
}

std::optional<Error> find_fault(const Level& level) {
    if (auto fault = find_excess(level)) return fault;
    if (!lies_within(level, coordinate_limit)) return too_far_out();
    for (const Collider& collider : level.colliders)
        if (auto fault = find_fault(collider)) return fault;
    for (const Lift& lift : level.lifts)
        if (auto fault = find_fault(lift.way())) return fault;
    for (const Thing& thing : level.things)
        if (auto fault = find_fault(thing)) return fault;
    if (std::min(level.bounds.width, level.bounds.height) < 32)
        return Error{"the level needs bounds of at least 32 by 32 units"};
    if (level.bounds.nearest(level.start) != level.start) return Error{"the start lies outside the level's bounds"};
    if (level.is_won_by_coins && level.coins.empty()) return Error{"a level that is won by its coins needs a coin"};
    if (!has_end(level)) return Error{"the level needs a goal"};
    return std::nullopt;
}

} // namespace ledge
