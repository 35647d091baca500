#include "game/audio/synth.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

/// sin(2 pi x) for x from 0 to 1, to within 1e-5.
double sine(double turns) {
    const double t = turns - std::floor(turns + 0.5);
    const double x = std::abs(t) > 0.25 ? std::copysign(0.5, t) - t : t;
    const double x2 = x * x;
    return x * (6.283164 + x2 * (-41.33714 + x2 * (81.34077 - x2 * 70.99343)));
}

double frequency_of(double pitch) { return 440 * std::pow(2.0, (pitch - 69) / 12); }

/// Every note starts and ends at zero, so none clicks.
double envelope(const Note& note, double age) {
    const double left = 1 - age / note.seconds;
    if (note.timbre == Timbre::pad) return 4 * left * (1 - left);
    return smoothstep(age / 0.006) * left * left;
}

} // namespace

void Synth::play(std::span<const Note> notes, int pitch) {
    for (Note note : notes) {
        note.pitch += static_cast<float>(pitch);
        start(note, false);
    }
}

// With every voice busy the new note is dropped, because cutting an old one short would click.
void Synth::start(const Note& note, bool is_music) {
    if (wanted_gain_[is_music ? 1 : 0] == 0) return;
    const auto free = std::ranges::find_if_not(voices_, &Voice::is_active);
    if (free != voices_.end()) *free = {note, is_music, -note.delay, 0, frequency_of(note.pitch)};
}

void Synth::set_music(bool playing, std::uint32_t seed, int region) {
    music_playing_ = playing;
    music_.set(seed, region);
}

// Squared, so that the middle of a slider sounds like the middle.
void Synth::set_volumes(double effects, double music) { wanted_gain_ = {effects * effects, music * music}; }

bool Synth::is_silent() const {
    return !(music_playing_ && wanted_gain_[1] > 0) && std::ranges::none_of(voices_, &Voice::is_active);
}

double Synth::advance(Voice& voice, double seconds) {
    constexpr double per_semitone = 0.05776; // ln 2 / 12
    const Note& note = voice.note;
    voice.age += seconds;
    if (voice.age < 0 || !voice.is_active()) return 0;
    voice.frequency *= 1 + note.glide * per_semitone * seconds / note.seconds;
    voice.phase += voice.frequency * seconds;
    const double level = note.volume * envelope(note, voice.age);
    const double phase = voice.phase;
    switch (note.timbre) {
    case Timbre::pure: return level * sine(phase);
    case Timbre::pad: return level * (sine(phase) + 0.5 * sine(phase * 2.004));
    case Timbre::bell: return level * sine(phase + level * sine(phase * 2));
    case Timbre::reed: return level * sine(phase + 0.16 * sine(phase));
    case Timbre::noise: break;
    }
    voice.hiss += (noise_.range(-2, 2) - voice.hiss) * std::min(4 * voice.frequency * seconds, 1.0);
    return level * voice.hiss;
}

void Synth::render(std::span<float> samples, double sample_rate) {
    const double seconds = 1 / sample_rate;
    for (float& sample : samples) {
        if (music_playing_)
            for (const Note& note : music_.advance(seconds)) start(note, true);
        for (std::size_t bus = 0; bus < gain_.size(); ++bus)
            gain_[bus] = approach(gain_[bus], wanted_gain_[bus], seconds / 0.03);
        double sum = 0;
        for (Voice& voice : voices_)
            if (voice.is_active()) sum += advance(voice, seconds) * gain_[voice.is_music ? 1 : 0];
        // A soft limit: nearly straight for one sound, and never reaching 1 for many.
        sample = static_cast<float>(0.95 * sum / std::sqrt(1 + sum * sum));
    }
}

} // namespace ledge
