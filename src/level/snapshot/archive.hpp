// Writes values as bytes, or reads them back. One function for each type serves both ways, so they cannot disagree.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

class Archive {
public:
    /// One that appends to `out`.
    explicit Archive(std::string& out) : out_(&out) {}
    /// One that reads.
    explicit Archive(std::string_view in) : in_(in) {}

    bool is_reading() const { return out_ == nullptr; }
    std::size_t bytes_left() const { return in_.size(); }
    /// Whether all that was read was there, and met every requirement.
    bool is_sound() const { return is_sound_; }
    void require(bool condition) { is_sound_ = is_sound_ && condition; }

    /// A whole number or an enum, with its lowest byte first.
    template <typename Whole> void whole(Whole& value) { bytes(&value, sizeof value); }

    void flag(bool& value) {
        auto byte = static_cast<std::uint8_t>(value);
        whole(byte);
        require(byte <= 1);
        value = byte != 0;
    }

    /// A number of the simulation. One that is absurdly large could overflow in the next step.
    template <typename Number> void number(Number& value) {
        constexpr double largest = 1e15;
        value += 0; // This turns -0 into 0, so that equal states have equal bytes.
        bytes(&value, sizeof value);
        require(std::abs(value) <= largest);
    }

    /// The size of a list, whose elements the caller then transfers. Each of them takes at least `least_bytes`, so
    /// a few bytes cannot ask for a huge one.
    template <typename List> void size_of(List& list, std::size_t least_bytes) {
        auto size = static_cast<std::uint32_t>(list.size());
        whole(size);
        if (!is_reading()) return;
        require(size <= in_.size() / least_bytes);
        list.resize(size <= in_.size() / least_bytes ? size : 0);
    }

    void bytes(void* value, std::size_t size) {
        static_assert(std::endian::native == std::endian::little);
        if (!is_reading()) {
            out_->append(static_cast<const char*>(value), size);
        } else if (size <= in_.size()) {
            std::memcpy(value, in_.data(), size);
            in_.remove_prefix(size);
        } else {
            is_sound_ = false;
        }
    }

private:
    std::string* out_ = nullptr;
    std::string_view in_;
    bool is_sound_ = true;
};

} // namespace ledge
