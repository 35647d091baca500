#include "game/view/scaffolding.hpp"

#include "game/view/outline.hpp"
#include "game/view/props.hpp"

namespace ledge {
namespace {

void paint_support(const Look& look, const Support& support) {
    const auto [kind, from, to] = support;
    const Painter& p = look.world;
    // Paler than the plank, since it cannot be stood on.
    const Color color = mix(wood, look.palette.near_hills, 0.45);
    const Color shade = mix(color, ink, 0.4);
    if (kind == Support::Kind::rope) {
        p.line(from, to, 2, shade);
        divide(to.y, from.y, 14, look.view.top, look.view.bottom() + 14,
               [&](double y, double) { p.line({from.x - 1, y - 4}, {from.x + 1, y + 4}, 3.4, color); });
        return;
    }
    p.line(from, to, 7, shade);
    p.line(from, to, 3.5, color);
    p.rect(Rect::around(from + Vec2{0, 9}, {13, 6}), shade);
}

} // namespace

Support support_of(const Collider& plank, double side, const Course& course) {
    constexpr double longest_bracket = 56;
    constexpr double short_post = 200;
    constexpr double longest_rope = 480;
    const World& world = course.world();
    const double end = plank.box.center().x + side * plank.box.width / 2;
    const double x = end - side * std::min(plank.box.width / 4, 12.0);
    const Vec2 at{x, plank.top_at(x) + 5};

    const double span = std::min(plank.box.width * 0.6, longest_bracket);
    const Vec2 on_wall{end + 3 * side, at.y + span};
    if (world.overlaps(Rect::around(on_wall, {1, 1})) && world.overlaps(Rect::around({on_wall.x, at.y}, {1, 1})))
        return {Support::Kind::bracket, {end - side * span, at.y}, on_wall};

    // A map may be a tower of planks, which long posts would turn into a thicket.
    const double longest_post = course.level().seed ? 1920 : 400;
    const double below = distance_to_ground(world, at + Vec2{0, 8}, 1, longest_post) + 8;
    const double above = distance_to_ground(world, at - Vec2{0, 8}, -1, longest_rope) + 8;
    if (below > short_post && above < std::min(below, longest_rope))
        return {Support::Kind::rope, at, at - Vec2{0, above}};
    const bool is_stub = below > longest_post && !course.level().seed;
    return {Support::Kind::post, at, at + Vec2{0, is_stub ? 18 : below}};
}

Scaffolding::Scaffolding(const Course& course) {
    constexpr double least_width = 40; // Narrower ones are a map's single tiles, which would make a fence of posts.
    std::vector<Rect> boxes;
    for (const Collider& plank : course.world().colliders()) {
        if (plank.surface != Surface::one_way || (plank.box.width < least_width && !course.level().seed)) continue;
        for (const double side : {-1.0, 1.0}) {
            const Support support = support_of(plank, side, course);
            supports_.push_back(support);
            boxes.push_back(Rect::around(support.from, {}).united(Rect::around(support.to, {})));
        }
    }
    grid_ = Grid(boxes);
}

void Scaffolding::paint(const Look& look, const World& world) const {
    const Rect nearby = look.view.grown(32);
    if (!look.options.high_contrast)
        grid_.visit(nearby, [&](std::uint32_t index) { paint_support(look, supports_[index]); });
    // Ladders come last, since they lean on planks.
    for (const Surface surface : {Surface::one_way, Surface::ladder})
        world.visit(
            nearby,
            [&](std::uint32_t index) {
                const Collider& collider = world.colliders()[index];
                if (collider.surface != surface) return;
                if (surface == Surface::ladder) paint_ladder(look, collider.box);
                else paint_plank(look, collider);
            },
            [&](std::uint32_t index) {
                const Lift& lift = world.lifts()[index];
                if (surface == Surface::one_way) paint_track(look, lift.box.center(), lift);
            });
}

} // namespace ledge
