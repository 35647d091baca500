// Quiet music that a seed composes: a bass, slow chords, and a short tune that repeats and varies.
#pragma once

#include "game/audio/sounds.hpp"

#include <ledge/random.hpp>

#include <array>

namespace ledge {

class Music {
public:
    void set(std::uint32_t seed, int region);
    /// Moves on in time, and returns the notes that begin now. They are valid until the next call.
    std::span<const Note> advance(double seconds);

private:
    std::uint32_t seed_ = 0;
    std::uint32_t region_ = 0;
    std::uint32_t next_region_ = 0;
    std::uint32_t beat_ = 0;
    double until_beat_ = 0;
    std::array<Note, 4> notes_{};
};

} // namespace ledge
