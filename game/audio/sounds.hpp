// The sound effects, as notes.
#pragma once

#include <cstdint>
#include <span>

namespace ledge {

enum class Timbre : std::uint8_t { pure, bell, reed, pad, noise };

struct Note {
    Timbre timbre = Timbre::pure;
    float pitch = 0; ///< A MIDI note number: 69 is 440 Hz. For noise, the filter's.
    float glide = 0; ///< Semitones over its length.
    float seconds = 0;
    float volume = 0;
    float delay = 0;
};

enum class Sound : std::uint8_t { jump, land, dash, spring, coin, flag, fall, goal, menu_move, menu_choose };

std::span<const Note> notes_of(Sound sound);

} // namespace ledge
