#include "hosts/desktop/speaker.hpp"

#include <algorithm>
#include <utility>

namespace ledge {

void Speaker::handle(const SDL_Event& event) {
    const bool is_change = event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED;
    if (is_change && event.adevice.iscapture == 0) open();
}

void Speaker::open() {
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    if (audio_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

// The queue holds two of the longest recent frames: little delay on a quick machine, and no gaps on a slow one.
void Speaker::feed(Synth& synth, double frame_seconds) {
    if (device_ == 0) synth.drop_pending();
    if (device_ == 0 || synth.is_silent()) return;
    longest_frame_ = std::max(std::min(frame_seconds, 0.1), longest_frame_ * 0.995);
    const auto wanted = static_cast<std::size_t>((0.025 + 2 * longest_frame_) * sample_rate);
    const std::size_t queued = SDL_GetQueuedAudioSize(device_) / sizeof(float);
    const auto fresh = std::span(samples_).first(wanted - std::min(queued, wanted));
    synth.render(fresh, sample_rate);
    SDL_QueueAudio(device_, fresh.data(), static_cast<Uint32>(fresh.size_bytes()));
}

} // namespace ledge
