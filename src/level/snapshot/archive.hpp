// Writes values as bytes, or reads them back. One function for each type serves both ways, so they cannot disagree.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace ledge {

class Archive {
public:
    /// One that appends to `out`, which has its right size again once the archive is gone.
    explicit Archive(std::string& out) : out_(&out), written_(out.size()) {}
    /// One that reads.
    explicit Archive(std::string_view in) : in_(in) {}
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() {
        if (out_ != nullptr) out_->resize(written_);
    }

    bool is_reading() const { return out_ == nullptr; }
    std::size_t bytes_left() const { return in_.size(); }
    /// Whether all that was read was there, and met every requirement.
    bool is_sound() const { return is_sound_; }
    void require(bool condition) { is_sound_ = is_sound_ && condition; }

    /// A whole number or an enum, with its lowest byte first.
    template <typename Whole> void whole(Whole& value) { plain(value); }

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
        plain(value);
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

    void bytes(char* start, std::size_t size) {
        if (!is_reading()) std::memcpy(make_room(size), start, size);
        else if (const char* from = take(size)) std::memcpy(start, from, size);
    }

private:
    // A copy of a size that the compiler knows is one instruction, where `bytes` would call the library.
    template <typename Value> void plain(Value& value) {
        static_assert(std::endian::native == std::endian::little);
        if (!is_reading()) std::memcpy(make_room(sizeof value), &value, sizeof value);
        else if (const char* from = take(sizeof value)) std::memcpy(&value, from, sizeof value);
    }

    char* make_room(std::size_t size) {
        constexpr std::size_t spare = 256;
        if (written_ + size > out_->size()) out_->resize(written_ + size + spare);
        return &(*out_)[std::exchange(written_, written_ + size)];
    }

    /// Null if there are not so many bytes left.
    const char* take(std::size_t size) {
        require(size <= in_.size());
        if (size > in_.size()) return nullptr;
        const char* start = in_.data();
        in_.remove_prefix(size);
        return start;
    }

    std::string* out_ = nullptr;
    std::size_t written_ = 0;
    std::string_view in_;
    bool is_sound_ = true;
};

} // namespace ledge
