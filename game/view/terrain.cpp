#include "game/view/terrain.hpp"

#include "game/view/growth.hpp"
#include "game/view/underground.hpp"

namespace ledge {
namespace {

using Side = OpenEdge::Side;

bool is_floor(const OpenEdge& edge, const Tuning& tuning) {
    return edge.side == Side::top &&
           std::abs(edge.to.y - edge.from.y) <= (edge.to.x - edge.from.x) * (tuning.max_slope + 0.01);
}

/// Cut to the view, and a little larger than it is, so that no hairline shows between neighbours.
void paint_soil(const Look& look, const Collider& solid, double level_bottom) {
    const Rect view = look.view.grown(40);
    const double bleed = 0.6 * look.world.pixel();
    const double left = std::max(solid.box.left - bleed, view.left);
    const double right = std::min(solid.box.right() + bleed, view.right());
    const double extra = solid.box.bottom() >= level_bottom ? view.height : bleed;
    look.world.polygon({{left, solid.top_at(left) - bleed},
                        {right, solid.top_at(right) - bleed},
                        {right, solid.bottom_at(right) + extra},
                        {left, solid.bottom_at(left) + extra}},
                       look.palette.soil);
}

void paint_rim(const Look& look, const OpenEdge& edge) {
    const Palette& palette = look.palette;
    const bool lit = edge.side == Side::right || edge.side == Side::top;
    Color color = lit ? mix(palette.soil, palette.turf_light, 0.24) : mix(palette.soil, palette.depths, 0.4);
    // Dark rock needs a light rim on every side to stand out against a dark sky.
    color = mix(color, mix(palette.soil, palette.turf, lit ? 0.5 : 0.34),
                look.options.high_contrast ? 1 : std::min(palette.starlight * 2, 1.0));
    const double width = std::clamp(edge.depth / 2, 1.0, 5.0);
    const std::array<Vec2, 4> inwards{{{width, 0}, {-width, 0}, {0, -width}, {0, width}}};
    const Vec2 in = inwards[static_cast<std::size_t>(edge.side)];
    const Vec2 out = in * (-0.7 * look.world.pixel() / width);
    look.world.polygon({edge.from + out, edge.to + out, edge.to + in, edge.from + in}, color);
}

void paint_turf(const Look& look, const OpenEdge& edge) {
    const Palette& palette = look.palette;
    const double bleed = 0.6 * look.world.pixel();
    const double left = std::max(edge.from.x - bleed, look.view.left - 24);
    const double right = std::min(edge.to.x + bleed, look.view.right() + 24);
    if (left >= right) return;
    const auto top = [&](double x) { return edge.y_at(x) - bleed; };
    const auto fringe = [&](double depth) {
        return [&edge, depth](double x) {
            return edge.y_at(x) + depth + 3.4 * std::abs(wave(x / 48)) + 1.2 * wave(x / 170);
        };
    };
    if (edge.depth >= 20) look.world.band(left, right, 4, top, fringe(14), mix(palette.soil, palette.depths, 0.35));
    look.world.band(left, right, 4, top, fringe(9), palette.turf);
    if (edge.starts_at_drop) look.world.round_rect({edge.from.x - 3, edge.from.y - bleed, 10, 16}, 5, palette.turf);
    if (edge.ends_at_drop) look.world.round_rect({edge.to.x - 7, edge.to.y - bleed, 10, 16}, 5, palette.turf);
    look.world.stroke({left + 1, top(left + 1) + 2}, {right - 1, top(right - 1) + 2}, 4.4, palette.turf_light);
}

/// The back of a cave: all that is under the level's roof, and in a generated level a tunnel too.
std::optional<Rect> cave_under(const OpenEdge& ceiling, const Course& course) {
    constexpr double deepest_tunnel = 260;
    const Rect& bounds = course.level().bounds;
    const double top = std::min(ceiling.from.y, ceiling.to.y);
    const Rect below = Rect::between({ceiling.from.x, top - 2}, {ceiling.to.x, bounds.bottom()});
    if (top - ceiling.depth <= bounds.top) return below;
    const bool is_tunnel = course.level().seed && below.width >= 90 &&
                           course.world().overlaps({below.left + 1, top + 40, below.width - 2, deepest_tunnel - 40});
    return is_tunnel ? std::optional(below) : std::nullopt;
}

} // namespace

Terrain::Terrain(const Course& course)
    : edges_(find_open_edges(course.world())), lowest_floor_(course.level().start.y) {
    const Rect& bounds = course.level().bounds;
    std::erase_if(edges_, [&](const OpenEdge& edge) {
        return edge.to.x <= bounds.left || edge.from.x >= bounds.right() ||
               (edge.side == Side::bottom && edge.from.y >= bounds.bottom());
    });
    std::vector<Rect> boxes;
    boxes.reserve(edges_.size());
    for (const OpenEdge& edge : edges_) {
        boxes.push_back(Rect::around(edge.from, {}).united(Rect::around(edge.to, {})));
        if (edge.side == Side::top) lowest_floor_ = std::max(lowest_floor_, boxes.back().bottom());
    }
    grid_ = Grid(boxes);
    for (const OpenEdge& edge : edges_)
        if (const auto cave = edge.side == Side::bottom ? cave_under(edge, course) : std::nullopt)
            caves_.push_back(*cave);
    cave_grid_ = Grid(caves_);
    for (const Collider& c : course.level().colliders) lowest_floor_ = std::max(lowest_floor_, c.box.top);
    for (const Lift& lift : course.level().lifts) lowest_floor_ = std::max(lowest_floor_, lift.path().bottom());
}

void Terrain::paint_behind(const Look& look, const Course& course) const {
    if (look.options.high_contrast) return;
    for (const auto paint : {paint_cave_wall, paint_cave_lights})
        cave_grid_.visit(look.view.grown(64), [&](std::uint32_t cave) { paint(look, caves_[cave]); });
    each_edge(look, 220, [&](const OpenEdge& edge) {
        if (is_floor(edge, course.tuning())) paint_tall_growth(look, edge, course.world(), cave_grid_);
    });
}

void Terrain::paint_ground(const Look& look, const Course& course) const {
    const World& world = course.world();
    const auto each_solid = [&](auto visit) {
        const auto on_collider = [&](std::uint32_t index) {
            if (is_land(world.colliders()[index])) visit(world.colliders()[index]);
        };
        world.visit(look.view.grown(32), on_collider, [](std::uint32_t) {});
    };
    each_solid([&](const Collider& solid) { paint_soil(look, solid, course.level().bounds.bottom()); });
    if (!look.options.high_contrast) each_solid([&](const Collider& solid) { paint_soil_depth(look, solid); });
    each_edge(look, 32, [&](const OpenEdge& edge) {
        if (!look.options.high_contrast && (edge.side == Side::bottom || edge.side == Side::top))
            paint_roots(look, edge);
        if (!is_floor(edge, course.tuning())) paint_rim(look, edge);
        else if (!look.options.high_contrast) paint_low_growth(look, edge);
    });
    each_edge(look, 32, [&](const OpenEdge& edge) {
        if (is_floor(edge, course.tuning())) paint_turf(look, edge);
    });
}

void Terrain::paint_edges(const Look& look, const Course& course) const {
    const Rect& bounds = course.level().bounds;
    const Rect stage = look.world.stage().grown(2);
    const Color rock = mix(look.palette.soil, look.palette.depths, 0.5);
    look.world.rect(Rect::between(stage.position(), {bounds.left, stage.bottom()}), rock);
    look.world.rect(Rect::between({bounds.right(), stage.top}, {stage.right(), stage.bottom()}), rock);

    const double dusk = std::max(bounds.bottom() - 320, lowest_floor_ - 60);
    const double dark = std::max(bounds.bottom(), dusk + 260);
    look.world.rect(Rect::between({stage.left, dusk}, {stage.right(), dark}),
                    {look.palette.depths.faded(0), look.palette.depths});
    look.world.rect(Rect::between({stage.left, dark - 2}, {stage.right(), stage.bottom()}), look.palette.depths);
}

} // namespace ledge
