#include "picture.hpp"

#include "kinds.hpp"
#include "tiles.hpp"

#include <map>

namespace foundry {
namespace {

using ledge::Rect;

struct Brush {
    SDL_Renderer* renderer;
    ledge::Transform to_screen;

    void fill(const Rect& box, std::uint32_t rgb, Uint8 opacity = 255) const {
        const SDL_FRect area = to_sdl(
            to_screen.apply(Rect{std::round(box.left / 2) * 2, std::round(box.top / 2) * 2, box.width, box.height}));
        SDL_SetRenderDrawColor(renderer, static_cast<Uint8>(rgb >> 16U), static_cast<Uint8>(rgb >> 8U),
                               static_cast<Uint8>(rgb), opacity);
        SDL_RenderFillRectF(renderer, &area);
    }

    /// Upright bars, moved along by `shift`.
    void stripes(const Rect& box, double shift, std::uint32_t rgb) const {
        const double first = std::fmod(std::fmod(shift, 16) + 16, 16);
        for (int bar = 0; first + 16 * bar + 4 <= box.width; ++bar)
            fill({box.left + first + 16 * bar, box.top, 4, box.height}, rgb);
    }

    void rungs(const Rect& box, std::uint32_t rgb) const {
        for (int rung = 0; 8 * rung + 8 <= box.height; ++rung)
            fill({box.left + 4, box.top + 4 + 8 * rung, box.width - 8, 4}, rgb);
    }

    void plate(const Rect& box, std::uint32_t rgb) const {
        fill(box, 0x0D0B12);
        fill(box.grown(-2), rgb);
        fill({box.left + 2, box.top + 2, box.width - 4, 2}, 0xFFFFFF, 70);
    }

    void face(const Rect& head, int facing, std::uint32_t rgb) const {
        fill({head.center().x - 5 + 3 * facing, head.top + 6, 10, 4}, rgb);
    }
};

void draw_thing(const Brush& brush, const ledge::PlacedThing& thing, std::uint32_t tick) {
    static const std::map<std::string_view, std::uint32_t> colors{
        {"enemy", 0xC8453B}, {"saw", 0xFF7A29},       {"key", 0xF2C14E},       {"switch", 0x6EE07A},
        {"door", 0xA8802F},  {"crumbling", 0x8A6A55}, {"breakable", 0x9A5B78}, {"teleport", 0xB07CFF},
        {"ice", 0xBDE9F7},   {"conveyor", 0x44424F},  {"ability", 0x58E0E0},   {"grate", 0x3E8F7A},
        {"plate", 0xF2C14E}, {"repair_kit", 0xF4F1FA}};
    const Rect box = thing.box_at(tick);
    const auto color = colors.find(thing.kind->name);
    if (color == colors.end()) {
        brush.fill(box, 0x2F7FD0, 120);
        return;
    }
    brush.plate(box, color->second);
    if (thing.kind->name == "enemy") brush.face(box, thing.box_at(tick + 1).left < box.left ? -1 : 1, 0xFFF0C0);
    if (thing.kind->name == "door") brush.stripes(box.grown(-2), 4, 0x0D0B12);
    if (thing.kind == kinds().grate) brush.rungs(box.grown(-2), 0x0D0B12);
    if (thing.kind == kinds().plate) brush.fill(box, color->second);
    if (thing.kind == kinds().repair_kit)
        for (const ledge::Vec2 size : {ledge::Vec2{12, 4}, {4, 12}})
            brush.fill(Rect::around(box.center(), size), 0xE0344B);
    if (thing.kind->name == "saw") brush.stripes(box.grown(-2), tick, 0xFFE9A8);
    if (thing.kind->name == "conveyor")
        brush.stripes({box.left, box.top + 4, box.width, 6}, thing.number * tick * ledge::tick_seconds, 0xF2C14E);
}

void draw_hero(const Brush& brush, const Game& game) {
    constexpr std::uint32_t blink_ticks = 8;
    const ledge::Run& run = game.run();
    const Rect hero = run.hero.box(game.course().tuning());
    const bool blinks = game.is_recovering() && run.ticks() / blink_ticks % 2 == 0;
    brush.plate(hero, blinks ? 0xE0344B : 0xD9DEE8);
    brush.face(hero, run.hero.facing, 0x1C6FE0);
    for (int rivet = 0; rivet < game.gun().rivets; ++rivet)
        brush.fill({hero.left + 4 + 8 * rivet, hero.top - 8, 4, 4}, 0xF2C14E);
}

} // namespace

void draw(SDL_Renderer* renderer, const ledge::Camera2D& camera, const Game& game, const std::optional<Shot>& shot) {
    const Brush brush{renderer, camera.transform()};
    const ledge::Course& course = game.course();
    const ledge::Run& run = game.run();
    const ledge::Level& level = course.level();
    for (const ledge::Collider& c : level.colliders) {
        if (c.id == ledge::no_id) continue; // It was made of tiles, which are drawn already.
        const bool is_molten = c.surface == ledge::Surface::hazard;
        if (is_molten && game.damage_of(c.id) < Game::full_hit_points) {
            brush.fill(c.box, 0xDDE6F2, 70); // It is only steam.
            brush.rungs(c.box.moved({0, -std::fmod(run.ticks() / 4.0, 8)}).grown(2, 0), 0xDDE6F2);
            continue;
        }
        brush.fill(c.box, is_molten ? 0xFF5A1F : 0x4A4660);
        brush.fill({c.box.left, c.box.top, c.box.width, 4}, is_molten ? 0xFFD36B : 0x8782A6);
    }
    for (const ledge::Lift& lift : level.lifts) brush.plate(lift.box_at(run.ticks()), 0x8782A6);
    for (const Rect& flag : level.flags) brush.fill(flag, 0xFFF0C0, 24);
    for (const Rect& goal : level.goals) brush.plate(goal, run.finished ? 0x6EE07A : 0xFFF0C0);
    for (std::size_t coin = 0; coin < level.coins.size(); ++coin)
        if (!run.taken[coin]) brush.plate(Rect::around(level.coins[coin], {12, 12}), 0xFFE9A8);
    for (const ledge::PlacedThing& thing : course.things())
        if (is_there(thing, run) && thing.kind != kinds().crate) draw_thing(brush, thing, run.ticks());
    for (const ledge::Mover& crate : game.crates()) {
        brush.plate(crate.box, 0xB5793C);
        brush.fill(crate.box.grown(-8), 0x7D4F26);
    }
    if (shot) brush.fill(Rect::around(shot->from, {0, 2}).united(Rect::around(shot->to, {0, 2})), 0xFFFFFF);
    draw_hero(brush, game);

    const Brush on_screen{renderer, {camera.transform().scale}};
    for (int point = 0; point < Game::full_hit_points; ++point)
        on_screen.plate({8.0 + 18 * point, 8, 16, 16}, point < game.hit_points() ? 0xE0344B : 0x2A2738);
}

} // namespace foundry
