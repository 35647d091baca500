// All of the game's sound, made from a few oscillators. A host asks for samples and plays them.
#pragma once

#include "game/audio/music.hpp"

#include <span>

namespace ledge {

class Synth {
public:
    /// `pitch` shifts it by so many semitones.
    void play(Sound sound, int pitch = 0) { play(notes_of(sound), pitch); }
    void play(std::span<const Note> notes, int pitch = 0);
    /// The music goes on from where it is, and changes its mood with the region.
    void set_music(bool playing, std::uint32_t seed, int region);
    /// Each from 0 to 1. A change is eased in, so it does not click.
    void set_volumes(double effects, double music);

    /// Fills `samples` with mono sound, strictly between -1 and 1.
    void render(std::span<float> samples, double sample_rate);
    /// Whether `render` would give only zeros until something is played, so that a host can rest.
    bool is_silent() const;
    /// Forgets what was played while no host was listening, so that it does not all come at once.
    void drop_pending() { voices_ = {}; }

private:
    struct Voice {
        Note note{};
        bool is_music = false;
        double age = 0;
        double phase = 0;
        double frequency = 0;
        double hiss = 0;

        bool is_active() const { return age < note.seconds; }
    };

    void start(const Note& note, bool is_music);
    double advance(Voice& voice, double seconds);

    std::array<Voice, 32> voices_{};
    Music music_;
    bool music_playing_ = false;
    std::array<double, 2> wanted_gain_{};
    std::array<double, 2> gain_{};
    SeededRandom noise_{7};
};

} // namespace ledge
