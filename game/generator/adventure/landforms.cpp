#include "game/generator/adventure/landforms.hpp"

namespace ledge {
namespace {

constexpr double shaft_width = 480;
constexpr double doorway = 96;

double storey(const Builder& b) { return b.jump(0.68); }

void add_solid(Builder& b, const Rect& box, Slant bottom = {}) {
    b.level.colliders.push_back({.box = box, .bottom = bottom});
}

void add_coins(Builder& b, Vec2 middle, int count) {
    b.coin_row(middle - Vec2{20.0 * count, 0}, middle + Vec2{20.0 * count, 0}, count);
}

void add_room(Builder& b, double left, double top, double bottom) {
    b.level.rooms.push_back(Rect::between({left + (shaft_width - screen_size.x) / 2, top - 330},
                                          {left + (shaft_width + screen_size.x) / 2, bottom + 170}));
}

/// From the floor at `foot`, in the middle of a shaft. Returns how high the next floor must be.
double lay_ascent(Builder& b, int kind, Vec2 foot, double side) {
    const Vec2 at = foot + Vec2{side * 64, 0};
    const double height = kind == 0 ? 3 * storey(b) : kind == 1 ? snap(b.tuning.spring_height * 0.72) : 208;
    if (kind == 0) {
        for (const double tier : {1.0, 2.0})
            b.plank(foot + Vec2{side * (tier * 160 - 240) - 56, -tier * storey(b)}, 112);
        add_coins(b, foot + Vec2{side * 80, -2 * storey(b)}, 2);
        return height;
    }
    if (kind == 1) b.level.colliders.push_back({Rect::standing_on(at, {40, 14}), Surface::spring});
    if (kind == 2) b.level.colliders.push_back({Rect::standing_on(at, {28, height}), Surface::ladder});
    if (kind == 3) b.level.lifts.push_back({{at.x - 56, at.y - 24, 112, 14}, {0, 16 - height}, 1.4, 0.6});
    b.coin_row(at - Vec2{0, 48}, at - Vec2{0, height}, 2);
    return height;
}

} // namespace

void hang_wall(Builder& b, double left, double width, double bottom) { add_solid(b, {left, 0, width, bottom}); }

void lay_roof(Builder& b, double left, double highest_floor) {
    const double lowest = highest_floor - b.jump(1.7) - 48;
    for (double x = left, rise = 96; x < b.pen.x;) {
        const double width = b.pen.x - x < 224 ? b.pen.x - x : 16.0 * b.random.integer(5, 9);
        const double next = x + width == b.pen.x ? 96 : 8.0 * b.random.integer(0, 7);
        const double least = std::min(rise, next);
        add_solid(b, {x, 0, width, lowest - least}, {rise - least, next - least});
        x += width;
        rise = next;
    }
}

void lay_door(Builder& b, std::string_view lock) {
    hang_wall(b, b.pen.x + 16, 64, b.pen.y - doorway);
    b.thing("door", Rect::standing_on(b.pen + Vec2{48, 0}, {32, doorway}), lock);
    b.flat(160);
}

void lay_gate(Builder& b) {
    const double left = b.pen.x;
    b.thing("switch", b.pen + Vec2{72, 0}, "purple").number = 2;
    b.flat(112);
    lay_door(b, "purple");
    lay_roof(b, left, b.pen.y + 64);
}

void lay_air_jump_pickup(Builder& b) {
    const double left = b.pen.x;
    b.flat(96);
    hang_wall(b, b.pen.x, 96, b.pen.y - 56);
    b.thing("ability", b.pen + Vec2{48, -12}, "air_jump");
    b.flat(192);
    lay_roof(b, left, b.pen.y + 64);
}

// A bounce reaches the high road at once. The low road climbs to meet it, and from there it can be walked back.
void lay_high_fork(Builder& b, std::string_view lock) {
    const double step = b.jump(0.52);
    const double ground = b.pen.y;
    b.thing("enemy", b.pen + Vec2{96, -step - 8}).way = Way{{0, -16}, 1};
    b.flat(176);
    for (int span = 0; span < 3; ++span) {
        const double length = b.pad(150, 100);
        const Vec2 edge{b.pen.x, ground - 3 * step - (span == 1 ? 16 : 0)};
        b.plank(edge, length);
        if (span == 1 && !lock.empty()) b.thing("key", edge + Vec2{length / 2, -12}, lock);
        else add_coins(b, edge + Vec2{length / 2, 0}, 3);
        b.flat(length + (span < 2 ? snap(b.gap(16) * 0.75) : 0));
    }
    b.plank(b.pen - Vec2{0, 3 * step}, 176);
    for (int tread = 0; tread < 3; ++tread) {
        b.step(step);
        b.flat(88);
    }
}

// Over two holes, or down one and up the other.
void lay_low_fork(Builder& b, std::string_view lock) {
    const double hole = std::clamp(snap(b.gap() * 0.7), 72.0, 112.0);
    const double length = b.pad(480, 440);
    const double depth = 3 * storey(b);
    add_solid(b, {b.pen.x + hole, b.pen.y, length, 48});
    b.step(-depth + 24);
    b.flat(hole + 64);
    b.step(-24);
    b.thing("enemy", b.pen + Vec2{96, 0}).number = b.progress < 0.3 ? 1 : 0;
    const Vec2 middle = b.pen + Vec2{length / 2 - 64, 0};
    if (lock.empty()) add_coins(b, middle, 7);
    else b.thing("key", middle - Vec2{0, 16}, lock);
    b.flat(length - 128);
    b.step(24);
    b.flat(64);
    for (const double tier : {1.0, 2.0}) b.plank(b.pen + Vec2{0, 24 - tier * storey(b)}, hole);
    b.flat(hole);
    b.step(depth - 24);
    b.flat(64);
}

void lay_climb(Builder& b, double height, bool in_cave) {
    const Vec2 base = b.pen;
    if (in_cave) hang_wall(b, base.x, 128, base.y - doorway);
    b.flat(in_cave ? 128 : 32);
    const double left = b.pen.x;
    b.flat(shaft_width);
    int kind = b.random.integer(0, 3);
    for (double side = 1; base.y - b.pen.y < height; side = -side) {
        kind = (kind + b.random.integer(1, 3)) % 4;
        b.step(lay_ascent(b, kind, {left + shaft_width / 2, b.pen.y}, side));
        const bool is_top = base.y - b.pen.y >= height;
        b.plank({left + (is_top || side > 0 ? 96 : 0), b.pen.y}, shaft_width - 96);
    }
    b.flat(160);
    if (!in_cave) return;
    lay_roof(b, base.x, b.pen.y);
    add_room(b, left, b.pen.y, base.y);
}

// Each shelf is in sight from the one above.
void lay_descent(Builder& b, double depth) {
    constexpr double drop = 168;
    constexpr double shelf = shaft_width - 120;
    b.flat(128);
    const Vec2 top = b.pen;
    for (int index = 0; b.step(-drop), b.pen.y - top.y < depth || index % 2 == 0; ++index) {
        const Vec2 middle{top.x + (index % 2 == 0 ? shelf / 2 : shaft_width - shelf / 2), b.pen.y};
        add_solid(b, {middle.x - shelf / 2, middle.y, shelf, 32});
        const int danger = index == 0 ? 0 : b.random.integer(0, 2);
        if (danger == 1) b.thing("enemy", middle);
        if (danger == 2) b.spikes(middle.x - 16 + (index % 2 == 0 ? 48 : -48), 32);
        else add_coins(b, middle, 3 - danger);
    }
    hang_wall(b, top.x + shaft_width, 128, b.pen.y - doorway);
    b.flat(shaft_width + 128);
    lay_roof(b, top.x - 128, top.y);
    add_room(b, top.x, top.y, b.pen.y);
}

// A hollow in the foot of a cliff: one to climb, or one to drop from and look back at.
void lay_secret(Builder& b) {
    constexpr Vec2 hollow{184, 56};
    const double height = 2 * storey(b);
    const bool climbs = b.lean() > 0;
    if (climbs) b.plank(b.pen + Vec2{16, -storey(b)}, 96);
    else b.step(-height);
    b.flat(climbs ? 144 : 0);
    add_solid(b, {b.pen.x, b.pen.y - height, hollow.x, height - hollow.y});
    b.thing("secret", Rect{b.pen.x, b.pen.y - hollow.y, hollow.x, hollow.y});
    add_coins(b, b.pen + Vec2{hollow.x / 2 + (climbs ? 16 : -16), 0}, 3);
    b.flat(hollow.x);
    if (climbs) b.step(height);
    b.flat(96);
}

} // namespace ledge
