// A 64-bit hash that is the same on every platform, which std::hash is not. It shows change, not authorship.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace ledge {

class Hash {
public:
    constexpr Hash& add(std::uint64_t word) {
        value_ = (value_ ^ word) * 0x9E3779B97F4A7C15U;
        value_ ^= value_ >> 29U;
        return *this;
    }
    constexpr Hash& add_whole(std::int64_t number) { return add(static_cast<std::uint64_t>(number)); }
    // Adding zero turns -0 into 0.
    constexpr Hash& add_number(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    constexpr Hash& add_text(std::string_view text) {
        for (const char c : text) add(static_cast<unsigned char>(c));
        return add(text.size());
    }
    constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

} // namespace ledge
