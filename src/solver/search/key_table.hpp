// A table by 64-bit hashes, with open addressing. Two keys with one hash count as one.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ledge::solver {

template <typename Value> class KeyTable {
public:
    /// Its value, and whether it is new and was given `fresh`. The pointer lasts until the next insertion.
    std::pair<Value*, bool> insert(std::uint64_t key, const Value& fresh = {}) {
        if ((size_ + 1) * 4 > keys_.size() * 3) grow();
        const std::size_t index = index_of(key);
        const bool is_new = keys_[index] == 0;
        if (is_new) {
            keys_[index] = stored(key);
            values_[index] = fresh;
            ++size_;
        }
        return {&values_[index], is_new};
    }
    const Value* find(std::uint64_t key) const {
        const std::size_t index = index_of(key);
        return keys_[index] == 0 ? nullptr : &values_[index];
    }
    std::size_t size() const { return size_; }

private:
    static std::uint64_t stored(std::uint64_t key) { return key | 1U; } // Zero marks an empty place.

    std::size_t index_of(std::uint64_t key) const {
        const std::size_t mask = keys_.size() - 1;
        auto index = static_cast<std::size_t>(key >> 32U) & mask;
        while (keys_[index] != 0 && keys_[index] != stored(key)) index = (index + 1) & mask;
        return index;
    }

    void grow() {
        const auto keys = std::exchange(keys_, std::vector<std::uint64_t>(keys_.size() * 2));
        const auto values = std::exchange(values_, std::vector<Value>(keys_.size()));
        for (std::size_t old = 0; old < keys.size(); ++old) {
            if (keys[old] == 0) continue;
            const std::size_t index = index_of(keys[old]);
            keys_[index] = keys[old];
            values_[index] = values[old];
        }
    }

    std::vector<std::uint64_t> keys_ = std::vector<std::uint64_t>(256);
    std::vector<Value> values_ = std::vector<Value>(256);
    std::size_t size_ = 0;
};

/// The number of the interval of `size` whose middle `value` is nearest to.
inline std::int64_t bucket(double value, double size) {
    constexpr std::int64_t offset = 1'000'000'000; // Makes truncation round the same way for negative values.
    return static_cast<std::int64_t>(value / size + (offset + 0.5)) - offset;
}

} // namespace ledge::solver
