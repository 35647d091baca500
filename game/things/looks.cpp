#include "game/things/looks.hpp"

namespace ledge {
namespace {

struct NamedColor {
    std::string_view name;
    Color color;
};

constexpr auto lock_colors = std::to_array<NamedColor>({
    {"yellow", amber},
    {"blue", rgb(0x58B7FF)},
    {"red", rgb(0xFF6B6B)},
    {"green", rgb(0x6FE07A)},
    {"purple", rgb(0xC990FF)},
    {"orange", rgb(0xFF9F45)},
});

} // namespace

const ThingLook& look_of(const ThingKind& kind) {
#define LEDGE_KIND(name) name##_look(),
    static const std::array looks{
#include <ledge/level/kinds.inc>
    };
#undef LEDGE_KIND
    return looks[static_cast<std::size_t>(&kind - thing_kinds().data())];
}

std::span<const Station> lab_stations() {
    static const auto stations = [] {
        std::vector<Station> all(movement_stations().begin(), movement_stations().end());
        for (const ThingKind& kind : thing_kinds())
            if (look_of(kind).station.lay != nullptr) all.push_back(look_of(kind).station);
        return all;
    }();
    return stations;
}

Color lock_color(const PlacedThing& thing) {
    for (const auto& [name, color] : lock_colors)
        if (same_word(name, thing.word)) return color;
    return lock_colors[(thing.slot - Course::first_lock_slot) % lock_colors.size()].color;
}

void paint_emblem(const Painter& painter, const PlacedThing& thing, Vec2 center, double radius, Color color) {
    const Painter p = painter.local(center, {radius, radius});
    switch (const std::uint32_t lock = thing.slot - Course::first_lock_slot) {
    case 0: p.circle({}, 0.85, color); break;
    case 1: p.polygon({{0, -1.05}, {1, 0.75}, {-1, 0.75}}, color); break;
    case 2: p.rect({-0.75, -0.75, 1.5, 1.5}, color); break;
    case 3: p.star({}, 1.2, 5, color); break;
    case 4: p.polygon({{0, -1.1}, {0.8, 0}, {0, 1.1}, {-0.8, 0}}, color); break;
    default: painter.text(decimal(lock + 1), center, 2.4 * radius, color, Align::center, 2.4 * radius);
    }
}

void paint_glow(const Look& look, Vec2 center, double radius, Color color) {
    if (look.options.high_contrast) return;
    for (const double share : {1.0, 0.72})
        look.world.circle(center, radius * share + 1.5 * wave(look.time * 0.8), color.faded(0.16));
}

} // namespace ledge
