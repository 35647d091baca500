#include "game/view/props.hpp"

#include <ledge/level/run.hpp>
#include <ledge/motion.hpp>

namespace ledge {
namespace {

constexpr Color light_wood = rgb(0xF7D08A);
constexpr Color dark_wood = rgb(0x6B4029);

void paint_pole(const Painter& p, double height) {
    p.stroke({0, 0}, {0, -height}, 7, ink);
    p.stroke({0, 0}, {0, -height}, 3.6, steel);
    p.circle({0, -height - 3}, 6.6, ink);
    p.circle({0, -height - 3}, 4.8, amber);
    p.round_rect({-10, -7, 20, 10}, 4, ink);
}

} // namespace

void paint_plank(const Look& look, const Collider& plank) {
    const Rect& box = plank.box;
    const Painter& p = look.world;
    const auto on_top = [&](double x, double down) { return Vec2{x, plank.top_at(x) + down}; };
    const double left = std::max(box.left + 5, look.view.left - 40);
    const double right = std::min(box.right() - 5, look.view.right() + 40);
    p.stroke(on_top(left, 6), on_top(right, 6), 13, dark_wood);
    p.stroke(on_top(left, 5), on_top(right, 5), 9, wood);
    p.stroke(on_top(left - 1, 2), on_top(right + 1, 2), 4, look.options.high_contrast ? white : light_wood);
    divide(box.left, box.right(), 30, left, right, [&](double x, double each) {
        if (x + each < box.right())
            p.line(on_top(x + each / 2, 3), on_top(x + each / 2, 11), 1.5, dark_wood.faded(0.6));
    });
}

void paint_ladder(const Look& look, const Rect& box) {
    const double half = std::max(box.width / 2 - 4, 4.0);
    const double middle = box.center().x;
    const auto paint = [&](double width, Color color) {
        divide(box.top - 6, box.bottom() - 6, 16, look.view.top, look.view.bottom() + 16,
               [&](double y, double) { look.world.line({middle - half, y}, {middle + half, y}, width, color); });
        for (const double x : {middle - half, middle + half})
            look.world.stroke({x, box.top - 4}, {x, box.bottom() - 2}, width, color);
    };
    paint(6.5, dark_wood);
    paint(3.2, light_wood);
}

void paint_spikes(const Look& look, const Collider& hazard, const World& world) {
    const Rect& box = hazard.box;
    const auto spike = [&](Vec2 base, double width, double height, double turn) {
        const Painter p = look.world.local(base, {1, 1}, turn);
        p.polygon({{-width / 2 - 1.5, 0}, {0, -height - 3}, {width / 2 + 1.5, 0}}, ink);
        p.polygon({{-width / 2 + 1, 0}, {0, -height + 1}, {width / 2 - 1, 0}},
                  turn == 0.5 ? Fill(scarlet, white) : Fill(white, scarlet));
    };
    const auto row = [&](double y, double height, double turn) {
        divide(box.left, box.right(), 16, look.view.left - 16, look.view.right() + 16,
               [&](double x, double each) { spike({x, y}, each, height, turn); });
    };
    const auto column = [&](const Rect& along, double x, double height, double turn) {
        divide(along.top, along.bottom(), 16, look.view.top - 16, look.view.bottom() + 16,
               [&](double y, double each) { spike({x, y}, each, height, turn); });
    };
    constexpr double longest = 40;
    constexpr double overshoot = 7; // The tips are drawn longer than they hurt.
    const auto is_held = [&](Vec2 way) {
        const Rect beside = box.grown(-1).moved(way * 4);
        return world.overlaps(beside) || (way.y > 0 && world.overlaps(beside, Surface::one_way));
    };
    const bool on_floor = is_held({0, 1});
    const bool on_left = is_held({-1, 0});
    const bool lies = box.height <= longest && (on_floor || is_held({0, -1}));
    const bool stands = box.width <= longest && (on_left || is_held({1, 0}));
    // In a corner, they sit on their longer side.
    if (stands && (!lies || box.height > box.width)) {
        column(box, on_left ? box.left : box.right(), box.width + overshoot, on_left ? 0.25 : -0.25);
        return;
    }
    if (lies) {
        row(on_floor ? box.bottom() : box.top, box.height + overshoot, on_floor ? 0 : 0.5);
        return;
    }
    // Anything else is a block that bristles on every side.
    const Rect core = Rect::around(box.center(), {std::max(box.width - 16, 4.0), std::max(box.height - 16, 4.0)});
    row(core.top, 11, 0);
    row(core.bottom(), 11, 0.5);
    column(core, core.left, 11, -0.25);
    column(core, core.right(), 11, 0.25);
    look.world.rect(core.grown(7, 0).grown(-6, 1), mix(scarlet, ink, 0.45));
}

void paint_spring(const Look& look, const Rect& box, double recoil) {
    const Painter p = look.world.local(box.foot());
    const double half = box.width / 2;
    const double top = -std::min(box.height, 20.0) - 7 - 20 * recoil * wave((1 - recoil) * 1.6 + 0.1);
    for (int turn = 0; turn < 3; ++turn) {
        const double side = (turn % 2 == 0 ? 0.5 : -0.5) * half;
        p.stroke({-side, top * turn / 3 - 2}, {side, top * (turn + 1) / 3}, 6, ink);
        p.stroke({-side, top * turn / 3 - 2}, {side, top * (turn + 1) / 3}, 2.8, steel);
    }
    p.round_rect({-half + 3, -4, box.width - 6, 6}, 2, ink);
    p.round_rect({-half - 1, top - 5, box.width + 2, 11}, 5, ink);
    p.round_rect({-half + 1, top - 3, box.width - 2, 7}, 3.5, {rgb(0x9DFFC8), rgb(0x19C37D)});
}

void paint_lift(const Look& look, const Rect& box, bool one_way) {
    const Painter& p = look.world;
    const Rect deck = one_way ? Rect{box.left, box.top, box.width, 14} : box;
    if (one_way) p.circle({box.center().x, deck.bottom()}, 9, ink);
    p.round_rect(deck.grown(1.5, 0.5), 6, ink);
    p.round_rect(deck.grown(-0.5, -1.5), 4.5, {rgb(0x9FB0D9), dark_steel});
    p.round_rect({deck.left + 1, deck.top + 0.5, deck.width - 2, 4.5}, 2.2, look.options.high_contrast ? white : amber);
    for (const double x : {deck.left + 9, deck.center().x, deck.right() - 9})
        p.circle({x, deck.bottom() - 5.5}, 1.8, steel);
}

void paint_coin(const Painter& painter, Vec2 center, double spin) {
    const double facing = std::max(std::abs(wave(spin + 0.25)), 0.16);
    const Painter p = painter.local(center);
    const double r = coin_radius - 1;
    p.ellipse({}, {r * facing + 2, r + 1.5}, rgb(0x8A4B12));
    p.ellipse({}, {r * facing + 0.5, r}, {rgb(0xFFEC8B), rgb(0xFFB21E)});
    p.ellipse({}, Vec2{r * facing, r} * 0.62, {rgb(0xF29B18), amber});
    p.rect(Rect::around({}, {2.6 * facing, 8}), rgb(0xFFF6C4));
}

void paint_flag(const Look& look, Vec2 foot, double raised) {
    const Painter p = look.world.local(foot);
    const double up = smoothstep(raised);
    const double y = mix(-30, -84, up);
    const auto middle = [&](double x) {
        return y + (1 + 2 * up) * wave(x / 46 - look.time * 1.2) * x / 40 + (1 - up) * x * 0.3;
    };
    for (const double edge : {2.0, 0.0}) {
        const double length = 44 + 2.5 * edge;
        const auto half = [&](double x) { return (14 + edge) * (1 - x / length); };
        p.band(
            0, length, 4, [&](double x) { return middle(x) - half(x); }, [&](double x) { return middle(x) + half(x); },
            edge > 0 ? ink : mix(rgb(0xB9BFD3), scarlet, up));
    }
    paint_pole(p, 100);
}

void paint_goal(const Look& look, Vec2 foot, double raised) {
    constexpr double square = 14;
    const Painter p = look.world.local(foot);
    const double top = mix(-104, -148, smoothstep(raised));
    const auto at = [&](double column, double row) {
        return Vec2{column * square + 2, top + row * square + column * 0.9 * wave(column / 5 - look.time * 1.1)};
    };
    p.band(
        0, 5 * square + 4, square / 2, [&](double x) { return at((x - 2) / square, 0).y - 2; },
        [&](double x) { return at((x - 2) / square, 3).y + 2; }, ink);
    for (int column = 0; column < 5; ++column)
        for (int row = column % 2; row < 3; row += 2)
            p.polygon({at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)}, white);
    paint_pole(p, 152);
}

} // namespace ledge
