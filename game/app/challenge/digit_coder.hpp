// An adaptive range coder whose output is letters and digits, which no chat program or URL changes. The same calls
// write and read, so a format is described only once: each takes the value to write, and returns the value coded.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace ledge {

inline constexpr std::string_view code_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
inline constexpr std::uint64_t code_radix = code_digits.size();

/// How often a bit has been 0 and 1 so far. The likelier one takes less room.
using BitOdds = std::array<std::uint8_t, 2>;
/// The same for a number, by how many bits it has.
struct NumberOdds {
    std::array<BitOdds, 32> is_longer{};
    std::array<BitOdds, 32> second_bit{};
};

class DigitCoder {
public:
    /// For writing.
    DigitCoder() = default;
    /// For reading `digits`, which must all be among `code_digits`.
    explicit DigitCoder(std::string_view digits);

    bool bit(BitOdds& odds, bool value);
    /// For a value of `count` bits, all of whose values are equally likely.
    std::uint32_t bits(int count, std::uint32_t value);
    /// For a value of at least 1.
    std::uint32_t number(NumberOdds& odds, std::uint32_t value);

    bool is_reading() const { return is_reading_; }
    /// Whether more was read than had been written.
    bool has_run_out() const { return read_ > digits_.size(); }
    /// Ends the writing.
    std::string finish();

private:
    /// The coder works on this many digits at a time.
    static constexpr int window_digits = 5;
    static constexpr std::uint64_t least_range = code_radix * code_radix * code_radix * code_radix;
    static constexpr std::uint64_t full_range = least_range * code_radix;

    void shift();

    bool is_reading_ = false;
    std::string digits_;
    std::size_t read_ = 0;
    /// In writing, the low end of the range. In reading, how far the code lies above that.
    std::uint64_t value_ = 0;
    std::uint64_t range_ = full_range;
    BitOdds lowest_bit_{};
};

} // namespace ledge
