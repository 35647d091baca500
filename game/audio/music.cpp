#include "game/audio/music.hpp"

#include "game/generator/generator.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t beats_per_bar = 8;

struct Mood {
    float beat_seconds;
    Timbre lead;
    double busyness;           ///< The chance of a note on a beat.
    std::array<int, 4> chords; ///< Degrees of the scale, one per bar.
};

// Every mood uses the notes of C major, as the effects do, and gets its colour from the chord that it starts on.
constexpr std::array<Mood, region_kinds> moods{{
    {0.27F, Timbre::bell, 0.62, {0, 4, 5, 3}},
    {0.30F, Timbre::pure, 0.55, {1, 4, 1, 0}},
    {0.26F, Timbre::reed, 0.5, {4, 3, 0, 4}},
    {0.36F, Timbre::bell, 0.36, {5, 2, 3, 2}},
    {0.31F, Timbre::bell, 0.5, {3, 4, 3, 0}},
    {0.24F, Timbre::pure, 0.72, {5, 3, 0, 4}},
}};

float pitch_of(int degree, int octave) {
    constexpr std::array scale{0, 2, 4, 5, 7, 9, 11};
    const int semitones = 12 * (octave + degree / 7) + scale[static_cast<std::size_t>(degree % 7)];
    return static_cast<float>(semitones);
}

} // namespace

void Music::set(std::uint32_t seed, int region) {
    seed_ = seed;
    next_region_ = static_cast<std::uint32_t>(region) % region_kinds;
}

std::span<const Note> Music::advance(double seconds) {
    until_beat_ -= seconds;
    if (until_beat_ > 0) return {};
    const std::uint32_t bar = beat_ / beats_per_bar;
    const std::uint32_t beat = beat_++ % beats_per_bar;
    if (beat == 0) region_ = next_region_;
    const Mood& mood = moods[region_];
    until_beat_ += mood.beat_seconds;

    const int chord = mood.chords[bar % 4];
    std::size_t count = 0;
    if (beat % 4 == 0)
        notes_[count++] = {Timbre::pure, pitch_of(chord + (beat == 0 ? 0 : 4), 3), 0, 4 * mood.beat_seconds, 0.2F};
    if (beat == 0)
        for (const int third : {2, 4})
            notes_[count++] = {Timbre::pad, pitch_of(chord + third, 4), 0, 9 * mood.beat_seconds, 0.06F};

    // Bars one and three share a figure, and the phrase is new every sixteen bars.
    const std::uint32_t figure = (bar % 2 == 0 ? 0 : bar % 8) + bar / 16 * 8;
    SeededRandom random = SeededRandom(seed_ + 7919 * (region_ + 6 * (beat + beats_per_bar * figure))).fork();
    constexpr std::array tones{0, 2, 4, 7, 9, 1, 5};
    if (random.chance(mood.busyness + (beat % 2 == 0 ? 0.15 : -0.15))) {
        const int tone = tones[static_cast<std::size_t>(random.integer(0, beat % 2 == 0 ? 3 : 6))];
        notes_[count++] = {mood.lead, pitch_of(chord + tone, 5), 0, 3 * mood.beat_seconds, 0.1F};
    }
    return {notes_.data(), count};
}

} // namespace ledge
