// Keeps SDL's audio queue topped up from the synthesiser. With no audio device it does nothing.
#pragma once

#include "game/audio/synth.hpp"
#include "hosts/desktop/sdl.hpp"

namespace ledge {

class Speaker {
public:
    Speaker() { open(); }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { SDL_CloseAudioDevice(device_); }

    /// Moves to the default device whenever one comes or goes.
    void handle(const SDL_Event& event);
    /// Call once per frame, with that frame's length.
    void feed(Synth& synth, double frame_seconds);

private:
    void open();

    static constexpr int sample_rate = 48'000;

    Subsystem audio_{SDL_INIT_AUDIO};
    SDL_AudioDeviceID device_ = 0;
    double longest_frame_ = 0; ///< Of late.
    std::array<float, sample_rate / 4> samples_{};
};

} // namespace ledge
