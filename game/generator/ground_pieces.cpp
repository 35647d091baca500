#include "game/generator/set_pieces.hpp"

namespace ledge {
namespace {

void flat_with_coins(Builder& b, double length, int coins) {
    const double spread = std::min(length, coins * 44.0);
    const Vec2 from = b.pen + Vec2{(length - spread) / 2, 0};
    b.coin_row(from, from + Vec2{spread, 0}, coins);
    b.flat(length);
}

void ramp_with_coins(Builder& b, double length, double rise, int coins) {
    const double clearance = std::abs(rise) > length * b.tuning.max_slope ? b.jump(0.6) : 4;
    b.coin_row(b.pen - Vec2{0, clearance}, b.pen + Vec2{length, -rise - clearance}, coins);
    b.ramp(length, rise);
}

void spike_patch(Builder& b, double width, int coins) {
    b.spikes(b.pen.x, width);
    b.coin_arc(b.pen, width, 0, coins);
    b.flat(width);
}

} // namespace

void lay_rest(Builder& b) {
    b.flat(b.pad(190, 110) + 16 * b.random.integer(0, 4));
    if (!b.random.chance(0.35)) return;
    b.ramp(96, b.fit(24 * b.lean()));
    b.flat(b.pad(140, 100));
}

bool lay_stairs(Builder& b) {
    const int steps = b.random.integer(3, 5);
    const double rise = b.jump(b.by_challenge(0.42, 0.7));
    const double tread = b.pad(110, 64);
    const bool peak = b.random.chance(0.4);
    if (b.room_above() < steps * rise) return false;
    for (int i = 0; i < steps; ++i) {
        b.step(rise);
        flat_with_coins(b, i + 1 == steps ? tread * 2 : tread, i + 1 == steps ? 3 : 1);
    }
    for (int i = 0; peak && i < steps; ++i) {
        b.step(-rise);
        b.flat(tread);
    }
    return true;
}

// Gaps with a floor, where a missed jump costs nothing.
bool lay_dips(Builder& b) {
    const double depth = b.jump(0.45);
    for (int i = 0; i < 3; ++i) {
        const double width = snap(b.gap() * (0.8 + 0.1 * i));
        b.coin_arc(b.pen, width, 0, 3);
        b.step(-depth);
        b.flat(width);
        b.step(depth);
        b.flat(b.pad(190, 150));
    }
    return true;
}

bool lay_leaps(Builder& b) {
    const int count = b.repeats(2, 4);
    const double landing = b.pad(220, 110);
    const double rise = b.random.chance(0.5) ? 0 : b.jump(0.25) * b.lean();
    for (int i = 0; i < count; ++i) {
        b.leap(b.fit(rise), i + 1 == count ? 5 : 3);
        b.flat(landing);
    }
    return true;
}

bool lay_pillars(Builder& b) {
    const int count = b.repeats(3, 6);
    const double rise = b.jump(0.3) * b.lean();
    const bool zigzag = b.random.chance(0.5);
    for (int i = 0; i <= count; ++i) {
        const bool outward = zigzag ? i % 2 == 0 : 2 * i <= count;
        b.leap(b.fit(outward ? rise : -rise), 0);
        if (i < count) flat_with_coins(b, b.pad(110, 32), 1);
    }
    return true;
}

bool lay_broken_stairs(Builder& b) {
    const int count = b.repeats(3, 5);
    const double rise = b.jump(0.55) * b.lean();
    if (b.fit(rise * count) != rise * count) return false;
    for (int i = 0; i < count; ++i) {
        b.leap(rise, 1);
        b.flat(b.pad(140, 64));
    }
    return true;
}

bool lay_hills(Builder& b) {
    if (b.tuning.max_slope < 0.5) return false;
    const int count = b.random.integer(2, 3);
    for (int i = 0; i < count; ++i) {
        // Each hill is higher than the last, and is rounded off by a gentler stretch at either end of a flank.
        const double rise = snap(std::min(64.0 + 40 * i + 8 * b.random.integer(0, 3), b.room_above() - 32));
        if (rise < 32) return i > 0;
        const double run = rise * (i + 1 == count && b.tuning.max_slope >= 1 ? 1.25 : 2);
        b.ramp(56, 16);
        ramp_with_coins(b, run, rise, i + 1 == count ? 3 : 0);
        b.ramp(56, 16);
        flat_with_coins(b, 64, 1);
        const double fall = snap(std::min(rise + 40 * b.random.integer(-1, 1), b.room_below() - 32));
        b.ramp(56, -16);
        b.ramp(fall * 2, -fall);
        b.ramp(56, -16);
        b.flat(48);
    }
    return true;
}

bool lay_ramp_leap(Builder& b) {
    if (b.tuning.max_slope < 0.5 || b.room_above() < 96) return false;
    for (int i = b.repeats(1, 2); i > 0; --i) {
        b.ramp(192, b.fit(96));
        b.flat(b.pad(110, 64));
        b.leap(-48, 5);
        b.flat(b.pad(150, 90));
        b.ramp(192, b.fit(-96));
        b.flat(b.pad(80, 48));
    }
    return true;
}

bool lay_terraces(Builder& b) {
    const double drop = b.jump(0.75);
    const int count = std::min(b.random.integer(3, 5), static_cast<int>(b.room_below() / drop));
    for (int i = 0; i < count; ++i) {
        b.step(-drop);
        const double length = snap(b.reach.distance(-drop) * 0.55) + b.pad(48, 24);
        b.coin_row(b.pen + Vec2{length - 96, 0}, b.pen + Vec2{length - 16, 0}, 2);
        b.flat(length);
    }
    return count >= 3;
}

// Down one side and up the other. A dash clears it.
bool lay_ravine(Builder& b) {
    const double drop = b.jump(0.62);
    const double width = snap(Reach(b.tuning, true).widest_gap() - b.tuning.top_speed * 0.15);
    const double shelf = snap(width / 4);
    if (b.room_below() < drop || shelf < 2 * b.tuning.width || width > 640) return false;
    b.step(-drop);
    b.flat(shelf);
    b.step(-drop);
    flat_with_coins(b, width - 2 * shelf, 3);
    b.step(drop);
    b.flat(shelf);
    b.step(drop);
    return true;
}

bool lay_tunnel(Builder& b) {
    const double tall = snap(b.reach.height() + b.tuning.height) + 32;
    const double low = snap(b.tuning.height) + 40;
    if (b.room_above() < 64) b.ramp(192, -96);
    b.flat(64);
    const double roof = b.pen.y - tall - 136;
    // Each stretch of floor gets its own stretch of rock overhead.
    const auto cover = [&](double from, double clear_left, double clear_right, Slant top = {}) {
        const double lowest = std::min(clear_left, clear_right);
        b.level.colliders.push_back({Rect::between({from, roof}, {b.pen.x, b.pen.y - lowest}),
                                     Surface::solid,
                                     top,
                                     {clear_left - lowest, clear_right - lowest}});
    };
    const auto stretch = [&](double length, double clear_left, double clear_right, Slant top = {}) {
        b.flat(length);
        cover(b.pen.x - length, clear_left, clear_right, top);
    };
    stretch(112, tall + 24, tall, {88, 0});
    const int halls = b.repeats(2, 3);
    for (int hall = 0; hall < halls; ++hall) {
        const double from = b.pen.x;
        b.flat(b.pad(130, 90));
        if (b.tuning.hazards && hall > 0) spike_patch(b, b.spike_width(), 3);
        else b.leap(0);
        b.flat(b.pad(130, 90));
        cover(from, tall, tall);
        if (hall + 1 == halls) break;
        stretch(96, tall, low);
        b.coin_row(b.pen, b.pen + Vec2{128, 0}, 3);
        stretch(128, low, low);
        stretch(96, low, tall);
    }
    stretch(112, tall, tall + 24, {0, 88});
    return true;
}

// One small patch just after a flag, where a touch costs a second.
bool lay_first_spikes(Builder& b) {
    spike_patch(b, 32, 3);
    return b.tuning.hazards;
}

bool lay_spike_run(Builder& b) {
    const int count = b.repeats(3, 5);
    const double between = b.pad(200, 96);
    const double width = b.spike_width();
    for (int i = 0; i < count; ++i) {
        const bool is_long = i % 2 == 1 || i + 1 == count;
        spike_patch(b, is_long ? width : std::max(width - 32, 32.0), is_long ? 3 : 1);
        b.flat(between);
    }
    return b.tuning.hazards;
}

bool lay_islands(Builder& b) {
    const int count = b.repeats(3, 5);
    const double rise = b.jump(0.45);
    const int turn = b.lean() > 0 ? count - 1 : 1;
    for (int i = 0; i <= count; ++i) {
        b.leap(b.fit(i <= turn ? rise : -rise), i == turn + 1 ? 3 : 0);
        if (i == count) break;
        const double length = b.pad(150, 72) + (i == turn ? 48 : 0);
        b.coin_row(b.pen + Vec2{length / 2 - 36, 0}, b.pen + Vec2{length / 2 + 36, 0}, 2);
        b.island(length);
    }
    return true;
}

} // namespace ledge
