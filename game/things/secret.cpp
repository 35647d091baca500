// False ground, which cracks and a glint give away.
#include "game/things/looks.hpp"
#include "game/view/underground.hpp"

namespace ledge {
namespace {

constexpr std::array secret_sound{Note{Timbre::bell, 79, 0, 0.2F, 0.15F}, Note{Timbre::bell, 86, 0, 0.2F, 0.15F, 0.1F},
                                  Note{Timbre::bell, 95, 0, 0.9F, 0.15F, 0.2F}};

void paint_secret(const Look& look, const ThingView& secret) {
    const bool is_found = secret.run.changes.progress.has(secret.thing.slot);
    const Painter p = look.world.faded(is_found ? 1 - 0.85 * smoothstep(secret.age * 3) : 1);
    const Rect& box = secret.box;
    // Until it is found, it also hides the edges of the rock round it.
    const auto rock_beside = [&](double x) {
        return secret.course.world().overlaps({x, box.center().y, 1, 1}) ? crust_depth + 1 : 0;
    };
    const Rect cover = is_found ? box
                                : Rect::between({box.left - rock_beside(box.left - 2), box.top - crust_depth - 1},
                                                {box.right() + rock_beside(box.right() + 1), box.bottom() + 20});
    p.rect(cover, look.palette.soil);
    if (!is_found && !look.options.high_contrast) paint_soil_depth(look, {cover});
    const Color crack =
        look.options.high_contrast ? white : mix(look.palette.soil, look.palette.starlight > 0 ? white : ink, 0.4);
    for (const double x : {box.left + 18, box.right() - 18}) {
        p.line({x, box.top + 6}, {x + 7, box.top + 22}, 2, crack);
        p.line({x + 7, box.top + 22}, {x - 5, box.top + 40}, 2, crack);
    }
    if (!is_found) p.star(box.center(), 3 + 3 * bob(look, secret.thing), 4, amber);
}

void lay_secret_station(Builder& b) {
    b.level.colliders.push_back({{b.pen.x + 256, b.pen.y - 96, 192, 40}});
    b.thing("secret", Rect{b.pen.x + 256, b.pen.y - 56, 192, 56});
    b.coin_over(b.pen + Vec2{352, 0});
}

} // namespace

ThingLook secret_look() {
    return {.paint = paint_secret,
            .depth = ThingLook::Depth::before_hero,
            .sound = secret_sound,
            .burst_color = amber,
            .station = {"A secret", "Ein Versteck", lay_secret_station}};
}

} // namespace ledge
