#include <ledge/feel.hpp>
#include <ledge/level/course.hpp>

namespace ledge {
namespace {

/// How far from a thing its rule is asked: what the fastest hero moves in a tick.
constexpr double thing_reach = 26;
constexpr double long_coyote_time = 0.3;

// The bits of an index into a course's tunings. Those of the moves come first.
constexpr std::size_t long_coyote_bit = std::size_t{1} << move_names.size();
constexpr std::size_t unlimited_dashes_bit = 2 * long_coyote_bit;

std::vector<Tuning> with_each_set_of_moves_and_assists(const Tuning& base) {
    std::vector<Tuning> tunings(2 * unlimited_dashes_bit, base);
    for (std::size_t bits = 0; bits < tunings.size(); ++bits) {
        Tuning& tuning = tunings[bits];
        const auto has = [&](GivenMove move) { return (bits >> static_cast<unsigned>(move) & 1U) != 0; };
        if (has(GivenMove::dash)) tuning.dash = true;
        if (has(GivenMove::wall_jump)) tuning.wall_jump = tuning.wall_slide = true;
        if (has(GivenMove::air_jump)) tuning.air_jumps = std::max(base.air_jumps, 1);
        if ((bits & long_coyote_bit) != 0) tuning.coyote_time = std::max(base.coyote_time, long_coyote_time);
        if ((bits & unlimited_dashes_bit) != 0) tuning.dash_unlimited = true;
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
        colliders.back().wall_jump = thing.wall_jump;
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
    : fault_(find_unplayable(level)), level_(fault_ ? Level{} : stored(std::move(level))), base_tuning_(stored(tuning)),
      unit_(tuning.revision >= 3 && base_tuning_.unit > 0 ? base_tuning_.unit : 1),
      tunings_(with_each_set_of_moves_and_assists(base_tuning_)), first_tuning_(first_tuning_for(assists)),
      assists_(assists), world_(colliders_of(level_), level_.lifts, 1),
      first_flag_(static_cast<std::uint32_t>(level_.coins.size())),
      first_thing_(first_flag_ + static_cast<std::uint32_t>(level_.flags.size())),
      goal_area_(level_.goals.empty() ? Rect{} : level_.goals.front()) {
    place_things();
    std::vector<Rect> items;
    items.reserve(first_thing_ + things_.size());
    for (std::size_t coin = 0; coin < level_.coins.size(); ++coin) items.push_back(coin_box(coin));
    for (const Rect& flag : level_.flags) items.push_back(flag);
    for (const Thing& thing : things_) items.push_back(thing.area().grown(thing_reach * std::max(unit_, 1.0)));
    items_ = Grid(items);
    for (const Rect& goal : level_.goals) goal_area_ = goal_area_.united(goal);
}

std::size_t Course::first_tuning_for(const Assists& assists) {
    return (assists.long_coyote ? long_coyote_bit : 0) | (assists.unlimited_dashes ? unlimited_dashes_bit : 0);
}

const Assists& Course::assists_at(std::uint32_t tick) const {
    if (assist_changes_.empty()) return assists_;
    return std::prev(std::ranges::upper_bound(assist_changes_, tick, {}, &AssistChange::tick))->assists;
}

void Course::change_assists(const AssistChange& change) {
    auto& changes = assist_changes_;
    if (changes.empty()) changes.push_back({0, assists_});
    const bool replaces_any = changes.back().tick >= change.tick;
    while (!changes.empty() && changes.back().tick >= change.tick) changes.pop_back();
    if (changes.empty() || changes.back().assists != change.assists) changes.push_back(change);
    // A replay may have very many changes, so all of them are read again only where one was taken back.
    assists_ = replaces_any ? all_assists_in(changes) : all_assists_in(std::array{AssistChange{0, assists_}, change});
    first_tuning_ = first_tuning_for(changes.front().assists);
    if (changes.size() == 1) changes.clear();
}

std::optional<Course> Course::at_rest() const {
    if (!world_.solids().any_in_motion()) return std::nullopt;
    std::optional<Course> copy = *this;
    copy->world_.advance();
    return copy;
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
        if (thing.kind->slot == Slot::of_move)
            placed.slot = static_cast<std::uint32_t>(parse_move(thing.word).value_or(GivenMove{}));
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
