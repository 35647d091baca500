// What the hero has changed in a level. Whatever moves by itself is a function of the tick, and needs nothing here.
// Each thing, lock and move has a numbered slot.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ledge {

/// A set of slots.
class Marks {
public:
    bool has(std::uint32_t slot) const { return std::ranges::binary_search(slots_, slot); }
    /// Returns whether it is new.
    bool add(std::uint32_t slot) {
        const auto place = std::ranges::lower_bound(slots_, slot);
        if (place != slots_.end() && *place == slot) return false;
        slots_.insert(place, slot);
        return true;
    }
    template <typename Condition> void remove_if(Condition condition) { std::erase_if(slots_, condition); }
    void clear() { slots_.clear(); }
    void reserve(std::size_t count) { slots_.reserve(count); }
    /// In rising order.
    const std::vector<std::uint32_t>& slots() const { return slots_; }

    friend bool operator==(const Marks&, const Marks&) = default;

private:
    std::vector<std::uint32_t> slots_;
};

struct Countdown {
    std::uint32_t slot;
    std::uint32_t until; ///< The tick at whose end it is over.

    friend bool operator==(Countdown, Countdown) = default;
};

struct Changes {
    Marks progress{};                    ///< Lasts, and only grows: keys, moves, broken blocks.
    Marks moment{};                      ///< Until the next fall: beaten enemies.
    std::vector<Countdown> countdowns{}; ///< Until then at most: switches, crumbling blocks.

    friend bool operator==(const Changes&, const Changes&) = default;

    /// 0 if none is running.
    std::uint32_t end_of_countdown(std::uint32_t slot) const {
        const auto found = std::ranges::find(countdowns, slot, &Countdown::slot);
        return found == countdowns.end() ? 0 : found->until;
    }
    /// Starts one, or makes it last at least so long.
    void count_down(std::uint32_t slot, std::uint32_t until) {
        const auto found = std::ranges::find(countdowns, slot, &Countdown::slot);
        if (found == countdowns.end()) countdowns.push_back({slot, until});
        else if (found->until < until) found->until = until;
    }
};

} // namespace ledge
