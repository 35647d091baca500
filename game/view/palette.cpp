#include "game/view/palette.hpp"

#include "game/generator/generator.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/motion.hpp>

namespace ledge {
namespace {

constexpr std::array members{&Palette::sky,       &Palette::horizon,    &Palette::sun,    &Palette::cloud,
                             &Palette::far_hills, &Palette::near_hills, &Palette::soil,   &Palette::depths,
                             &Palette::turf,      &Palette::turf_light, &Palette::leaves, &Palette::bloom,
                             &Palette::cave};
using Swatches = std::array<std::uint32_t, members.size()>;

// clang-format off
constexpr std::array<Swatches, region_kinds> swatches{{
//   sky       horizon   sun       cloud     far       near      soil      depths    turf      light     leaves    bloom     cave
    {0x4FA8EE, 0xD9F3FB, 0xFFF6C9, 0xFFFFFF, 0x9CCBE4, 0x84C7AE, 0x94603E, 0x3D2A35, 0x4FB747, 0xA4E561, 0x4FAE6E, 0xFFE9F1, 0x2E2335},
    {0x4BA9A6, 0xEAF5C6, 0xFFFBDC, 0xF4FAE4, 0x93C7A9, 0x62A88C, 0x70503C, 0x1F2A2E, 0x3C9C4C, 0x8FD865, 0x2F8465, 0xFF8A70, 0x14242A},
    {0xE9787A, 0xFFE2A0, 0xFFF4D0, 0xFFD9BC, 0xEEA888, 0xDC8A6C, 0x9A4733, 0x3F1B2E, 0xEDB257, 0xFFE39A, 0x6E9E68, 0xFFF1B8, 0x2E1429},
    {0x17153C, 0x6B4796, 0xC9A8F5, 0x4B3A84, 0x3E2F78, 0x2A2060, 0x4C5688, 0x0C0921, 0x2FBFB0, 0x9CF7E2, 0x7A62D6, 0xF58BE0, 0x1C1542},
    {0x5F8FD8, 0xDDEBFC, 0xFFFFFF, 0xF7FAFF, 0xAFC4EC, 0x8BA6DA, 0x55638C, 0x1C2344, 0xD5E6FA, 0xFFFFFF, 0x4F7FA6, 0xBFF3FF, 0x181F40},
    {0x080D2E, 0x4C4A9E, 0xFFF3D1, 0x3A3D86, 0x30357C, 0x222764, 0x5A4274, 0x07061A, 0xD665A8, 0xFFB8D9, 0x4A4AA8, 0xFFE28A, 0x12102E},
}};
constexpr Swatches high_contrast
    {0x000000, 0x000000, 0x000000, 0x000000, 0x000000, 0x000000, 0x4A4A55, 0x000000, 0xFFFFFF, 0xFFFFFF, 0x000000, 0x000000, 0x000000};
// clang-format on

Palette blend(const Swatches& from, const Swatches& to, double share) {
    Palette palette;
    for (std::size_t i = 0; i < members.size(); ++i) palette.*members[i] = mix(rgb(from[i]), rgb(to[i]), share);
    return palette;
}

double starlight(Biome biome) { return biome == Biome::night ? 1 : biome == Biome::caverns ? 0.6 : 0; }

} // namespace

Biome biome_at(double x) {
    return static_cast<Biome>(static_cast<int>(std::max(x, 0.0) / region_width) % region_kinds);
}

Palette palette_at(double x) {
    // The end of the last region stays as it is: the goal is there.
    const double border = std::max(std::floor(x / region_width + 0.5), 1.0) * region_width;
    const Biome before = biome_at(border - 1);
    const Biome after = biome_at(border);
    const double share =
        smoothstep(after == Biome::meadow ? (x - border) / screen_size.x : (x - border) / (2 * screen_size.x) + 0.5);
    return palette_between(before, after, share);
}

Palette palette_between(Biome from, Biome to, double share) {
    Palette palette = blend(swatches[static_cast<std::size_t>(from)], swatches[static_cast<std::size_t>(to)], share);
    palette.starlight = mix(starlight(from), starlight(to), share);
    return palette;
}

Palette high_contrast_palette() { return blend(high_contrast, high_contrast, 0); }

double scatter(std::uint32_t seed, double cell, double other) {
    const std::uint64_t bits = Hash()
                                   .add(seed)
                                   .add_whole(static_cast<std::int64_t>(cell))
                                   .add_whole(static_cast<std::int64_t>(other))
                                   .add(0)
                                   .value();
    return static_cast<double>(bits >> 40U) / (1U << 24U);
}

} // namespace ledge
