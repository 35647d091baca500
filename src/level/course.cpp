#include <ledge/feel.hpp>
#include <ledge/level/course.hpp>

namespace ledge {
namespace {

/// How far from a thing its rule is asked: what the fastest hero moves in a tick.
constexpr double thing_reach = 26;

Tuning with_assists(Tuning tuning, const Assists& assists) {
    if (assists.long_coyote) tuning.coyote_time = std::max(tuning.coyote_time, 0.3);
    tuning.dash_unlimited = tuning.dash_unlimited || assists.unlimited_dashes;
    return tuning;
}

std::vector<Tuning> with_each_set_of_moves(const Tuning& tuning) {
    std::vector<Tuning> tunings(std::size_t{1} << move_names.size(), tuning);
    for (std::size_t moves = 0; moves < tunings.size(); ++moves) {
        const auto has = [&](GivenMove move) { return (moves >> static_cast<unsigned>(move) & 1U) != 0; };
        if (has(GivenMove::dash)) tunings[moves].dash = true;
        if (has(GivenMove::wall_jump)) tunings[moves].wall_jump = tunings[moves].wall_slide = true;
        if (has(GivenMove::air_jump)) tunings[moves].air_jumps = std::max(tuning.air_jumps, 1);
    }
    return tunings;
}

std::vector<Collider> colliders_of(const Level& level) {
    std::vector<Collider> colliders = level.colliders;
    for (std::uint32_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        if (thing.kind->collider == nullptr) continue;
        colliders.push_back(thing.kind->collider(thing));
        colliders.back().id = first_thing_id + index;
    }
    // A wall that reaches the level's top goes on above it, so that nobody climbs out and round.
    constexpr double rise = 4000;
    for (Collider& c : colliders) {
        if (c.surface != Surface::solid || c.box.top > level.bounds.top || c.top != Slant{}) continue;
        c.box.top -= rise;
        c.box.height += rise;
    }
    return colliders;
}

// So that a replay, which holds them as text, plays as its run did.
Level stored(Level level) {
    round_as_stored(level);
    return level;
}

Tuning stored(const Tuning& tuning) {
    Feel feel{tuning};
    for (const Field& field : fields()) field.set(feel, field.get(feel));
    feel.movement.unit = as_stored(tuning.unit);
    return feel.movement;
}

} // namespace

Course::Course(Level level, const Tuning& tuning, const Assists& assists)
    : level_(stored(std::move(level))), base_tuning_(stored(tuning)),
      tunings_(with_each_set_of_moves(with_assists(base_tuning_, assists))), assists_(assists),
      world_(colliders_of(level_), level_.lifts, 1), first_flag_(static_cast<std::uint32_t>(level_.coins.size())),
      first_thing_(first_flag_ + static_cast<std::uint32_t>(level_.flags.size())),
      goal_area_(level_.goals.empty() ? Rect{} : level_.goals.front()) {
    place_things();
    std::vector<Rect> items;
    items.reserve(first_thing_ + things_.size());
    for (std::size_t coin = 0; coin < level_.coins.size(); ++coin) items.push_back(coin_box(coin));
    for (const Rect& flag : level_.flags) items.push_back(flag);
    for (const Thing& thing : things_) items.push_back(thing.area().grown(thing_reach));
    items_ = Grid(items);
    for (const Rect& goal : level_.goals) goal_area_ = goal_area_.united(goal);
}

void Course::place_things() {
    using Slot = ThingKind::Slot;
    for (const Thing& thing : level_.things)
        if (thing.kind->slot == Slot::of_lock && !slot_of_lock(thing.word)) locks_.push_back(thing.word);
    slot_count_ = first_lock_slot + static_cast<std::uint32_t>(locks_.size());
    things_.reserve(level_.things.size());
    for (const Thing& thing : level_.things) {
        PlacedThing& placed = things_.emplace_back(PlacedThing{thing});
        if (thing.kind->settle != nullptr) thing.kind->settle(placed, world_);
        if (thing.kind->slot == Slot::own) placed.slot = slot_count_++;
        if (thing.kind->slot == Slot::of_lock) placed.slot = slot_of_lock(thing.word).value_or(0);
        while (thing.kind->slot == Slot::of_move && placed.slot + 1 < first_lock_slot &&
               !same_word(move_names[placed.slot], thing.word))
            ++placed.slot;
    }
}

std::optional<std::uint32_t> Course::slot_of_lock(std::string_view lock) const {
    for (std::uint32_t index = 0; index < locks_.size(); ++index)
        if (same_word(locks_[index], lock)) return first_lock_slot + index;
    return std::nullopt;
}

bool Course::is_at_goal(const Rect& box) const {
    return aabb_overlaps(box, goal_area_) &&
           std::ranges::any_of(level_.goals, [&](const Rect& goal) { return aabb_overlaps(box, goal); });
}

} // namespace ledge
