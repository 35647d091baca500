#include "game/audio/synth.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace ledge::test {
namespace {

constexpr int rate = 48'000;

std::vector<float> listen(Synth& synth, double seconds) {
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    synth.render(samples, rate);
    return samples;
}

float peak(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float s) { return std::abs(s); }));
}

/// A click is a kink in the wave, which makes its second difference large.
float sharpest_kink(const std::vector<float>& samples) {
    float sharpest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i)
        sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    return sharpest;
}

Synth at_full_volume() {
    Synth synth;
    synth.set_volumes(1, 1);
    listen(synth, 0.1);
    return synth;
}

TEST(Synth, EverySoundIsAudibleAndStartsAndEndsAtZero) {
    for (int sound = 0; sound <= static_cast<int>(Sound::menu_choose); ++sound) {
        Synth synth = at_full_volume();
        synth.play(static_cast<Sound>(sound));
        const auto samples = listen(synth, 2.5);
        const auto last = std::ranges::find_if(samples.rbegin(), samples.rend(), [](float s) { return s != 0; });
        EXPECT_GT(peak(samples), 0.05) << sound;
        EXPECT_LT(std::abs(samples[0]) + std::abs(*last), 1e-4) << sound;
        EXPECT_TRUE(synth.is_silent());
    }
}

TEST(Synth, NeverClipsHoweverMuchIsPlayed) {
    Synth synth = at_full_volume();
    for (int i = 0; i < 100; ++i) synth.play(Sound::land);
    EXPECT_LT(peak(listen(synth, 0.3)), 0.96);
}

TEST(Synth, MusicIsQuietAndNothingClicksWhenItChangesOrIsMuted) {
    Synth synth = at_full_volume();
    std::vector<float> all;
    for (int part = 0; part < 8; ++part) {
        synth.set_music(part != 6, 4711, part);
        synth.set_volumes(1, part == 3 ? 0 : 1);
        const auto samples = listen(synth, 1.7);
        all.insert(all.end(), samples.begin(), samples.end());
    }
    EXPECT_TRUE(peak(all) > 0.1 && peak(all) < 0.6) << peak(all);
    EXPECT_LT(sharpest_kink(all), 0.01);
}

TEST(Synth, MusicFollowsTheSeedAndTheRegion) {
    const auto tune = [](std::uint32_t seed, int region) {
        Synth synth = at_full_volume();
        synth.set_music(true, seed, region);
        return listen(synth, 2);
    };
    EXPECT_TRUE(tune(1, 0) == tune(1, 0) && tune(1, 0) != tune(2, 0) && tune(1, 0) != tune(1, 1));
}

TEST(Synth, TheTwoVolumesAreSeparate) {
    Synth synth;
    synth.set_volumes(0, 1);
    synth.play(Sound::coin);
    EXPECT_TRUE(synth.is_silent());
    synth.set_volumes(1, 0);
    synth.set_music(true, 1, 0);
    EXPECT_EQ(peak(listen(synth, 1)), 0);
}

} // namespace
} // namespace ledge::test
