#include "game/generator/playground.hpp"

namespace ledge {
namespace {

// Sizes are fixed, in steps of the measuring grid, so that a change of tuning shows against them.

void lay_heights(Builder& b) {
    b.flat(320);
    for (const double height : {32.0, 64.0, 96.0}) {
        b.step(height);
        b.flat(64);
        b.step(-height);
        b.flat(96);
    }
}

void lay_gaps(Builder& b) {
    for (const double width : {128.0, 224.0}) {
        b.flat(160);
        b.step(-64);
        b.flat(width);
        b.step(64);
    }
    b.level.colliders.push_back({{b.pen.x + 96, b.pen.y - 160, 64, 64}});
}

void lay_slopes(Builder& b) {
    b.flat(64);
    b.ramp(192, 96);
    b.flat(64);
    b.ramp(96, -96);
    b.flat(128);
    b.level.colliders.push_back(slope(b.pen, b.pen + Vec2{32, -64}, b.pen.y));
    b.level.colliders.push_back(slope(b.pen + Vec2{32, -64}, b.pen + Vec2{160, 0}, b.pen.y));
}

void lay_planks(Builder& b) {
    for (const double height : {64.0, 128.0, 192.0}) b.plank(b.pen + Vec2{128, -height}, 160);
    b.coin_over(b.pen + Vec2{208, -192});
    b.level.colliders.push_back({{b.pen.x + 512, b.pen.y - 256, 32, 256}, Surface::ladder});
    b.plank(b.pen + Vec2{544, -256}, 160);
    b.coin_over(b.pen + Vec2{624, -256});
}

void lay_walls(Builder& b) {
    for (const double x : {256.0, 448.0}) b.level.colliders.push_back({{b.pen.x + x, b.pen.y - 384, 64, 320}});
    b.coin_over(b.pen + Vec2{480, -384});
}

void lay_dash(Builder& b) {
    b.flat(224);
    b.coin_row(b.pen + Vec2{96, -96}, b.pen + Vec2{256, -96}, 3);
    b.step(-64);
    b.flat(352);
    b.step(64);
}

void lay_lifts(Builder& b) {
    const Vec2 at = b.pen;
    b.level.lifts.push_back({{at.x + 64, at.y - 64, 96, 14}, {192, 0}, 1.5, 0.5});
    b.level.lifts.push_back({{at.x + 416, at.y - 32, 96, 14}, {0, -224}, 1.2, 0.5});
    b.level.lifts.push_back({{at.x + 672, at.y - 224, 96, 64}, {0, 160}, 1, 0.8, 0, false});
}

void lay_springs(Builder& b) {
    b.spring(b.pen.x + 192);
    b.coin_over(b.pen + Vec2{192, -240});
    b.spikes(b.pen.x + 480, 96);
}

// Each needs a move that is off by default. The ground below is the way round.
void lay_roof(Builder& b) {
    b.level.colliders.push_back({{b.pen.x + 256, b.pen.y - 88, 256, 64}});
    b.coin_row(b.pen + Vec2{288, 10}, b.pen + Vec2{480, 10}, 3);
}

void lay_heights_beyond_a_jump(Builder& b) {
    for (const double x : {192.0, 512.0}) {
        const double height = x < 300 ? 160 : 256;
        b.plank(b.pen + Vec2{x, -height}, 128);
        b.coin_over(b.pen + Vec2{x + 64, -height});
    }
}

constexpr auto stations_of_movement = std::to_array<Station>({
    {"Jump height", "Sprunghöhe", lay_heights},
    {"Gaps and corners", "Lücken und Ecken", lay_gaps},
    {"Slopes", "Hänge", lay_slopes},
    {"Planks and ladder", "Planken und Leiter", lay_planks},
    {"Walls", "Wände", lay_walls},
    {"Dash", "Sprint", lay_dash},
    {"Lifts", "Lifte", lay_lifts},
    {"Spring and spikes", "Feder und Stacheln", lay_springs},
    {"Air jump, aimed dash", "Luftsprung, Zielsprint", lay_heights_beyond_a_jump},
    {"Crouching", "Ducken", lay_roof},
});

} // namespace

Level playground(std::span<const Station> stations) {
    Builder b({}, {});
    b.level.seed.reset();
    b.level.name = "Playground";
    b.pen.y = 1024;
    b.level.start = b.pen + Vec2{160, 0};
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (i > 0) b.level.flags.push_back(Rect::standing_on(b.pen + Vec2{16, 0}, {16, b.pen.y}));
        stations[i].lay(b);
        b.flat(static_cast<double>(i + 1) * station_width - b.pen.x);
    }
    b.level.goals.push_back(Rect::standing_on(b.pen, {16, b.pen.y}));
    b.flat(448);
    return b.finish();
}

std::span<const Station> movement_stations() { return stations_of_movement; }

} // namespace ledge
