#include <ledge/solids.hpp>

#include <utility>

namespace ledge {
namespace {

constexpr double most_cells_per_solid = 256;

} // namespace

SolidHandle Solids::add(const Collider& collider) {
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t index = free_slots_.back();
    free_slots_.pop_back();
    slots_[index] = {
        .collider = collider, .added_at = round_, .generation = slots_[index].generation + 1, .is_on = true};
    file(index);
    return {index, slots_[index].generation};
}

bool Solids::remove(SolidHandle handle) {
    if (!set_enabled(handle, false)) return false;
    ++slots_[handle.slot].generation;
    free_slots_.push_back(handle.slot);
    return true;
}

bool Solids::set_enabled(SolidHandle handle, bool enabled) {
    Slot* slot = slot_of(handle);
    if (slot == nullptr || std::exchange(slot->is_on, enabled) == enabled) return slot != nullptr;
    if (enabled) file(handle.slot);
    else unfile(handle.slot);
    return true;
}

bool Solids::move_to(SolidHandle handle, Vec2 position) {
    Slot* slot = slot_of(handle);
    if (slot == nullptr) return false;
    Rect& box = slot->collider.box;
    const Rect moved{position.x, position.y, box.width, box.height};
    last_move_ = round_;
    if (std::exchange(slot->moved_at, round_) != round_) slot->motion = {};
    // One that is new or off is only being placed, and must not take along the rider of its slot's last solid.
    if (slot->is_on && slot->added_at != round_) slot->motion += position - box.position();
    const bool changes_cells = slot->is_on && cells_of(moved) != cells_of(box);
    if (changes_cells) unfile(handle.slot);
    box = moved;
    if (changes_cells) file(handle.slot);
    return true;
}

const Collider* Solids::find(SolidHandle handle) const {
    const bool is_valid = handle.slot < slots_.size() && slots_[handle.slot].generation == handle.generation &&
                          handle.generation % 2 == 1;
    return is_valid ? &slots_[handle.slot].collider : nullptr;
}

Solids::Slot* Solids::slot_of(SolidHandle handle) { return find(handle) != nullptr ? &slots_[handle.slot] : nullptr; }

Vec2 Solids::motion(std::uint32_t slot) const {
    return round_ > 0 && slot < slots_.size() && slots_[slot].is_on && slots_[slot].moved_at == round_
               ? slots_[slot].motion
               : Vec2{};
}

void Solids::visit(const Rect& area, const std::function<void(std::uint32_t, const Collider&)>& visitor) const {
    const auto offer = [&](std::uint32_t slot) {
        if (slots_[slot].collider.box.touches(area)) visitor(slot, slots_[slot].collider);
    };
    const Cells cells = cells_of(area);
    if (cells.count() > static_cast<double>(slots_.size())) {
        for (std::uint32_t slot = 0; slot < slots_.size(); ++slot)
            if (slots_[slot].is_on) offer(slot);
        return;
    }
    for (const std::uint32_t slot : large_) offer(slot);
    for (std::int32_t x = cells.left; x <= cells.right && entries_ > 0; ++x)
        for (std::int32_t y = cells.top; y <= cells.bottom; ++y)
            for (const Entry& entry : buckets_[bucket_of(x, y)]) {
                if (entry.x != x || entry.y != y) continue;
                const Cells own = cells_of(slots_[entry.slot].collider.box);
                if (x == std::max(own.left, cells.left) && y == std::max(own.top, cells.top)) offer(entry.slot);
            }
}

Solids::State Solids::state() const {
    State state{std::vector<SlotState>(slots_.size()), free_slots_};
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        if (slot.generation % 2 == 0) state.slots[index].generation = slot.generation;
        else
            state.slots[index] = {slot.collider, slot.moved_at == round_ ? slot.motion : Vec2{}, slot.generation,
                                  slot.is_on, slot.added_at == round_};
    }
    return state;
}

void Solids::restore(const State& state) {
    const std::uint32_t earlier = round_++;
    slots_.resize(std::max(slots_.size(), state.slots.size()));
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        const SlotState saved = index < state.slots.size() ? state.slots[index] : SlotState{};
        Slot& slot = slots_[index];
        const bool stays_filed =
            slot.is_on && saved.is_on && cells_of(slot.collider.box) == cells_of(saved.collider.box);
        if (slot.is_on && !stays_filed) unfile(index);
        slot = {saved.collider, saved.motion, round_, saved.is_new ? round_ : earlier, saved.generation, saved.is_on};
        if (slot.is_on && !stays_filed) file(index);
        if (slot.motion != Vec2{}) last_move_ = round_;
    }
    slots_.resize(state.slots.size());
    free_slots_ = state.free_slots;
}

Solids::Cells Solids::cells_of(const Rect& box) const {
    const auto cell = [&](double at) {
        return static_cast<std::int32_t>(std::floor(std::max(-1e9, std::min(1e9, at / cell_size_))));
    };
    return {cell(box.left), cell(box.top), cell(box.right()), cell(box.bottom())};
}

std::size_t Solids::bucket_of(std::int32_t x, std::int32_t y) const {
    const std::uint32_t mixed =
        static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA6BU;
    return (mixed ^ mixed >> 15U) & (buckets_.size() - 1);
}

void Solids::file(std::uint32_t slot) {
    const Cells cells = cells_of(slots_[slot].collider.box);
    if (cells.count() > most_cells_per_solid) {
        large_.insert(std::ranges::upper_bound(large_, slot), slot);
        return;
    }
    for (std::int32_t x = cells.left; x <= cells.right; ++x)
        for (std::int32_t y = cells.top; y <= cells.bottom; ++y) {
            if (++entries_ > buckets_.size()) grow_buckets();
            std::vector<Entry>& bucket = buckets_[bucket_of(x, y)];
            bucket.insert(std::ranges::upper_bound(bucket, slot, {}, &Entry::slot), {x, y, slot});
        }
}

void Solids::unfile(std::uint32_t slot) {
    const Cells cells = cells_of(slots_[slot].collider.box);
    if (cells.count() > most_cells_per_solid) {
        std::erase(large_, slot);
        return;
    }
    for (std::int32_t x = cells.left; x <= cells.right; ++x)
        for (std::int32_t y = cells.top; y <= cells.bottom; ++y)
            entries_ -=
                std::erase_if(buckets_[bucket_of(x, y)], [&](const Entry& entry) { return entry.slot == slot; });
}

void Solids::grow_buckets() {
    const auto old =
        std::exchange(buckets_, std::vector<std::vector<Entry>>(std::max<std::size_t>(2 * buckets_.size(), 64)));
    for (const auto& bucket : old)
        for (const Entry& entry : bucket) buckets_[bucket_of(entry.x, entry.y)].push_back(entry);
}

} // namespace ledge
