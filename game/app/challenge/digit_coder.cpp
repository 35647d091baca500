#include "game/app/challenge/digit_coder.hpp"

namespace ledge {
namespace {

/// Counts are halved here, so that they fit a byte and follow a change of habit.
constexpr std::uint8_t most_bit_count = 120;

/// Adds one to the number that `digits` spell.
void carry_into(std::string& digits) {
    for (std::size_t place = digits.size(); place-- > 0;) {
        digits[place] = code_digits[(code_digits.find(digits[place]) + 1) % code_radix];
        if (digits[place] != code_digits.front()) return;
    }
}

} // namespace

DigitCoder::DigitCoder(std::string_view digits) : is_reading_(true), digits_(digits) {
    for (int digit = 0; digit < window_digits; ++digit) shift();
}

void DigitCoder::shift() {
    if (is_reading_) {
        value_ = value_ * code_radix + (read_ < digits_.size() ? code_digits.find(digits_[read_]) : 0);
        ++read_;
        return;
    }
    if (value_ >= full_range) carry_into(digits_);
    digits_ += code_digits[value_ % full_range / least_range];
    value_ = value_ % least_range * code_radix;
}

bool DigitCoder::bit(BitOdds& odds, bool value) {
    // Each side counts a third more than it was seen, so that neither is ever impossible.
    const std::uint64_t range_of_zero = range_ * (3U * odds[0] + 1) / (3U * (odds[0] + odds[1]) + 2);
    if (is_reading_) value = value_ >= range_of_zero;
    if (value) value_ = is_reading_ ? value_ - range_of_zero : value_ + range_of_zero;
    range_ = value ? range_ - range_of_zero : range_of_zero;
    for (; range_ < least_range; range_ *= code_radix) shift();

    if (++odds[value ? 1 : 0] == most_bit_count)
        for (std::uint8_t& count : odds) count /= 2;
    return value;
}

std::uint32_t DigitCoder::bits(int count, std::uint32_t value) {
    std::uint32_t coded = 0;
    while (count-- > 0) {
        BitOdds even{};
        coded = 2 * coded + (bit(even, (value >> count & 1U) != 0) ? 1 : 0);
    }
    return coded;
}

// The number's length comes first, and then its bits below the highest. The lowest has odds of its own, because a game
// that shows 60 frames a second holds every button for an even number of ticks.
std::uint32_t DigitCoder::number(NumberOdds& odds, std::uint32_t value) {
    std::size_t highest = 0;
    while (highest + 1 < odds.is_longer.size() && bit(odds.is_longer[highest], value >> highest > 1)) ++highest;
    std::uint32_t coded = 1;
    for (std::size_t place = highest; place-- > 0;) {
        BitOdds even{};
        BitOdds& upper = coded == 1 ? odds.second_bit[highest] : even;
        coded = 2 * coded + (bit(place == 0 ? lowest_bit_ : upper, (value >> place & 1U) != 0) ? 1 : 0);
    }
    return coded;
}

std::string DigitCoder::finish() {
    for (int digit = 0; digit < window_digits; ++digit) shift();
    return digits_;
}

} // namespace ledge
