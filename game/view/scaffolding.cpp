#include "game/view/scaffolding.hpp"

#include "game/view/outline.hpp"
#include "game/view/props.hpp"

namespace ledge {
namespace {

void paint_support(const Look& look, const Support& support) {
    const auto [kind, from, to, braced] = support;
    const Painter& p = look.world;
    constexpr double brace_height = 52;
    // Paler than the plank, since it cannot be stood on.
    const Color color = mix(wood, look.palette.near_hills, 0.45);
    const Color shade = mix(color, ink, 0.4);
    if (kind == Support::Kind::rope) {
        p.line(from, to, 2, shade);
        divide(to.y, from.y, 14, look.view.top, look.view.bottom() + 14,
               [&](double y, double) { p.line({from.x - 1, y - 4}, {from.x + 1, y + 4}, 3.4, color); });
        return;
    }
    double side = 0;
    for (double y = from.y + 14; y + brace_height < from.y + braced.y; y += brace_height) {
        p.line({from.x + side, y}, {from.x + braced.x - side, y + brace_height}, 3, color);
        side = braced.x - side;
    }
    p.line(from, to, 7, shade);
    p.line(from, to, 3.5, color);
    p.rect(Rect::around(from + Vec2{0, 9}, {13, 6}), shade);
}

} // namespace

std::array<Support, 2> supports_of(const Collider& plank, const Course& course) {
    constexpr double short_post = 200;
    constexpr double longest_rope = 640;
    constexpr double widest_trestle = 128;
    // A map may be a tower of planks, which long posts would turn into a thicket. They get stubs.
    const bool is_map = !course.level().seed;
    const double longest_post = is_map ? 400 : 1920;
    const World& world = course.world();
    const Rect& box = plank.box;
    const double inset = std::min(box.width / 4, 12.0);

    const auto is_lasting = [&](const Rect& at) {
        bool gives_way = false;
        course.visit_things(at, [&](std::uint32_t thing) {
            gives_way = gives_way || course.things()[thing].kind->influence == Influence::gives_way;
        });
        return !gives_way && world.overlaps(at);
    };
    // A plank bears no rope, or two planks might hold each other up.
    const auto bears_a_post = [&](const Rect& at) { return is_lasting(at) || world.overlaps(at, Surface::one_way); };

    std::array<Support, 2> supports{};
    std::array<double, 2> below{};
    std::array<double, 2> above{};
    for (std::size_t end = 0; end < 2; ++end) {
        const double x = end == 0 ? box.left + inset : box.right() - inset;
        supports[end].from = {x, plank.top_at(x) + 5};
        below[end] = distance_to(bears_a_post, {x, plank.bottom_at(x) + 1}, 1, longest_post) + box.height;
        above[end] = distance_to(is_lasting, {x, plank.top_at(x) - 3}, -1, longest_rope) + 8;
    }
    const double post = std::max(below[0], below[1]);
    const bool hangs = post > short_post && std::max(above[0], above[1]) < std::min(post, longest_rope);
    for (std::size_t end = 0; end < 2; ++end) {
        const Vec2 at = supports[end].from;
        const double side = end == 0 ? -1 : 1;
        const double span = std::min(box.width * 0.4, 56.0);
        const Vec2 on_wall = at + Vec2{side * (inset + 3), span};
        if (world.overlaps(Rect::around(on_wall, {1, 1})) && world.overlaps(Rect::around({on_wall.x, at.y}, {1, 1})))
            supports[end] = {Support::Kind::bracket, {on_wall.x - side * span, at.y}, on_wall};
        else if (hangs) supports[end] = {Support::Kind::rope, at, at - Vec2{0, above[end]}};
        else supports[end].to = at + Vec2{0, is_map && below[end] > longest_post ? 18 : below[end]};
    }
    auto& [left, right] = supports;
    if (left.kind == Support::Kind::post && right.kind == Support::Kind::post && box.width <= widest_trestle)
        left.braced = {right.from.x - left.from.x, std::min(left.to.y, right.to.y) - left.from.y};
    return supports;
}

Scaffolding::Scaffolding(const Course& course) {
    constexpr double least_width = 40; // Narrower ones are a map's single tiles, which would make a fence of posts.
    std::vector<Rect> boxes;
    for (const Collider& plank : course.world().colliders()) {
        if (plank.surface != Surface::one_way || (plank.box.width < least_width && !course.level().seed)) continue;
        for (const Support& support : supports_of(plank, course)) {
            supports_.push_back(support);
            boxes.push_back(
                Rect::between(support.from, support.from + support.braced).united(Rect::around(support.to, {})));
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
