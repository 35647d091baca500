#include "game/view/hero.hpp"

#include "game/view/props.hpp"

namespace ledge {
namespace {

// Drawn for a body of 24 by 32 that faces right, with its feet at the origin.
constexpr Color fur = rgb(0xFFF8EC);
constexpr Color shaded_fur = rgb(0xF1DCC4);
constexpr Color blush = rgb(0xFFA9A3);
constexpr Rect torso{-12, -30, 24, 26};

} // namespace

void HeroFigure::place(const Character& hero) {
    *this = {};
    hero_ = hero;
    before_ = hero.position;
}

void HeroFigure::tick(const Character& hero, const Events& events) {
    before_ = hero_.position;
    hero_ = hero;
    squash_ *= 0.91;
    if (events.jumped) squash_ = -0.3;
    if (events.sprung) squash_ = -0.42;
    if (events.landed) squash_ = std::min(0.1 + events.impact_speed / 2000, 0.45);
    if (hero.mode == Mode::dash) squash_ = 0.3;
    crouch_ = mix(crouch_, hero.crouching ? 1 : 0, 0.4);
    wind_ = mix(wind_, hero.velocity, 0.14);
    lean_ = mix(lean_,
                hero.mode == Mode::ladder
                    ? 0
                    : std::clamp(hero.velocity.x / (hero.mode == Mode::swim ? 1600 : 14000), -0.11, 0.11),
                0.2);
    slope_ = mix(slope_, hero.grounded() ? std::min(std::abs(events.floor_slope), 1.0) : 0, 0.25);
    if (hero.grounded() || hero.mode == Mode::ladder || hero.mode == Mode::swim)
        stride_ += length(hero.velocity) * tick_seconds / 84;
}

void HeroFigure::cheer() {
    constexpr double hops_per_second = 1.6;
    Character hero = hero_;
    const double before = cheer_;
    cheer_ += hops_per_second * tick_seconds;
    hero.velocity = {0, -260 * wave(cheer_ / 2 + 0.25) * (wave(cheer_ / 2) < 0 ? -1 : 1)};
    hero.mode = Mode::air;
    tick(hero, {.landed = std::floor(before) != std::floor(cheer_), .impact_speed = 400});
}

Painter HeroFigure::frame(const Painter& painter, Vec2 feet, const Tuning& tuning) const {
    // On a slope the box rests on one corner, so the figure sinks until its middle touches.
    const Vec2 offset{0, slope_ * tuning.width * 0.45 - 26 * std::abs(wave(cheer_ / 2))};
    const Vec2 stretch{hero_.facing * tuning.width / 24 * (1 + squash_),
                       mix(tuning.height, std::min(tuning.crouch_height, tuning.height), crouch_) / 32 * (1 - squash_)};
    return painter.local(feet + offset, stretch, lean_);
}

Vec2 HeroFigure::foot(double side) const {
    const Vec2 swing = heading(stride_ + (side > 0 ? 0 : 0.5));
    if (hero_.mode == Mode::ladder || hero_.mode == Mode::swim) return {side * 6, -4 + 3 * swing.y};
    if (hero_.mode == Mode::wall_slide) return {8, -5 + side * 3};
    if (!hero_.grounded())
        return Vec2{side * 6 - 1, -2.5} + Vec2{side * 2, -side * 1.5} * (hero_.velocity.y < 0 ? 1 : -0.5);
    const double pace = std::min(std::abs(hero_.velocity.x) / 200, 1.0);
    return mix(Vec2{side * 5.5, -2.5}, Vec2{9 * swing.x, -2.5 + 5 * std::min(swing.y, 0.0)}, pace);
}

// Its length, not only its colour, tells whether the dash is ready.
void HeroFigure::paint_scarf(const Painter& body, double time) const {
    const double speed = std::min(std::abs(wind_.x) / 300, 1.6);
    const Vec2 link{-2.2 - 3.2 * speed, std::clamp(2.6 * (1 - speed) - wind_.y / 170, -4.0, 3.0)};
    for (const double edge : {3.2, 0.0}) {
        Vec2 from{-9, -11};
        for (int i = 1; i <= (hero_.dash_ready ? 3 : 1); ++i) {
            const Vec2 to = from + link + Vec2{0, 1.8 * speed * wave(time * 4 - i * 0.3)};
            body.stroke(from, to, 5 - i * 0.4 + edge, edge > 0 ? ink : hero_.dash_ready ? scarlet : rgb(0x7FB2F0));
            from = to;
        }
    }
}

void HeroFigure::paint_face(const Painter& body, double time) const {
    const double gaze = std::clamp(wind_.y / 400, -1.5, 1.5);
    const bool blinking = time - std::floor(time / 3.7) * 3.7 > 3.57;
    const bool squinting = blinking || cheer_ > 0 || hero_.mode == Mode::dash;
    for (const double x : {0.0, 7.5}) {
        body.ellipse({x, -21 + gaze}, {1.9, squinting ? 0.8 : 2.9}, ink);
        if (!squinting) body.circle({x + 0.5, -22.2 + gaze}, 0.8, white);
    }
    body.ellipse({-4.2, -16.8 + gaze}, {2.6, 1.7}, blush);
    const bool gasping = hero_.velocity.y > 480 || cheer_ > 0;
    body.ellipse({4, -16.4 + gaze}, {1.5, gasping ? 1.9 : 0.7}, ink);
}

void HeroFigure::paint(const Painter& painter, Vec2 feet, const Tuning& tuning, double time) const {
    const Painter legs = frame(painter, feet, tuning);
    const bool running = hero_.grounded() && hero_.velocity.x != 0;
    const Painter body = legs.local({0, running ? -1.6 * std::abs(wave(stride_)) : 0.4 * wave(time * 0.5)});
    const auto paint_foot = [&](double side) {
        legs.ellipse(foot(side), {5.8, 4.2}, ink);
        legs.ellipse(foot(side), {4, 2.4}, shaded_fur);
    };
    const double droop = -std::min(std::abs(wind_.x) / 3600, 0.14) - std::clamp(-wind_.y / 7000, -0.03, 0.08);
    const auto ear = [&](double x) { return body.local({x, -27}, {1, 1}, droop + x / 240); };

    paint_scarf(body, time);
    paint_foot(-1);
    for (const double x : {-5.0, 4.5}) ear(x).ellipse({0, -7}, {5.2, 10}, ink);
    body.round_rect(torso.grown(1.8), 12, ink);
    for (const double x : {-5.0, 4.5}) {
        ear(x).ellipse({0, -7}, {3.4, 8.2}, fur);
        ear(x).ellipse({0.3, -8}, {1.4, 4.8}, blush);
    }
    body.round_rect(torso, 10.2, {fur, shaded_fur});
    body.round_rect({-12.4, -13, 24.8, 4.6}, 2.3, hero_.dash_ready ? scarlet : rgb(0x7FB2F0));
    paint_foot(1);
    if (hero_.mode == Mode::ladder || hero_.mode == Mode::wall_slide)
        for (const double side : {-1.0, 1.0}) {
            const Vec2 paw{hero_.mode == Mode::ladder ? side * 12 : 12,
                           -19 + (hero_.mode == Mode::ladder ? 4 * wave(stride_) : 4) * side};
            body.circle(paw, 4.2, ink);
            body.circle(paw, 2.5, fur);
        }
    if (hero_.mode != Mode::ladder) paint_face(hero_.mode == Mode::wall_slide ? body.local({}, {-1, 1}) : body, time);
}

void HeroFigure::paint_shadow(const Painter& painter, Vec2 feet, const Tuning& tuning, Color color) const {
    const Painter body = frame(painter, feet, tuning);
    for (const double side : {-1.0, 1.0}) {
        body.ellipse({side * 5, -37}, {3.6, 7}, color);
        body.ellipse(foot(side), {4.5, 3}, color);
    }
    body.round_rect(torso.grown(1.4), 11, ink.faded(0.25));
    body.round_rect(torso, 10, color);
    for (const double x : {0.0, 7.5}) body.ellipse({x, -21}, {1.9, 2.9}, ink.faded(0.6));
}

} // namespace ledge
