#include "game/view/terrain.hpp"

#include "game/view/growth.hpp"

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

void paint_stones(const Look& look, const Collider& solid) {
    constexpr Vec2 cell{72, 56};
    const Color light = mix(look.palette.soil, look.palette.turf_light, 0.13);
    const Color dark = mix(look.palette.soil, look.palette.depths, 0.28);
    const Rect& box = solid.box;
    each_cell(std::max(box.left, look.view.left - 16), std::min(box.right(), look.view.right() + 16), cell.x,
              [&](int column) {
                  each_cell(std::max(box.top, look.view.top - 16), std::min(box.bottom(), look.view.bottom() + 16),
                            cell.y, [&](int row) {
                                const double pick = scatter(look.seed + 3, column, row);
                                if (pick < 0.5) return;
                                const Vec2 at{(column + scatter(look.seed + 4, column, row)) * cell.x,
                                              (row + 0.8 * scatter(look.seed + 5, column, row)) * cell.y};
                                const Vec2 size = Vec2{44, 22} * (pick - 0.3);
                                if (at.x - size.x / 2 < box.left + 6 || at.x + size.x / 2 > box.right() - 6 ||
                                    at.y < solid.top_at(at.x) + 22 || at.y > solid.bottom_at(at.x) - 18)
                                    return;
                                look.world.round_rect(Rect::around(at, size), size.y / 2,
                                                      (column + row) % 3 == 0 ? light : dark);
                            });
              });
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

/// A wall at the back, from a ceiling to a floor close under it, makes a tunnel of the two.
void paint_back_wall(const Look& look, const OpenEdge& ceiling, const World& world) {
    constexpr double deepest = 260;
    const double middle = (ceiling.from.x + ceiling.to.x) / 2;
    const double top = std::min(ceiling.from.y, ceiling.to.y);
    if (ceiling.to.x - ceiling.from.x < 90 ||
        !world.overlaps(
            Rect::between({ceiling.from.x + 1, ceiling.y_at(middle) + 60}, {ceiling.to.x - 1, top + deepest})))
        return;
    double floor = top + deepest;
    world.visit(
        Rect::between({ceiling.from.x + 1, top}, {ceiling.to.x - 1, floor}),
        [&](std::uint32_t index) {
            const Collider& c = world.colliders()[index];
            if (c.surface == Surface::solid && c.box.top > ceiling.y_at(middle)) floor = std::min(floor, c.box.top);
        },
        [](std::uint32_t) {});
    const Color color = mix(look.palette.near_hills, look.palette.soil, 0.45);
    look.world.rect(Rect::between({ceiling.from.x, top - 2}, {ceiling.to.x, floor + 2}).grown(look.world.pixel(), 0),
                    color);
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
    for (const Collider& c : course.level().colliders) lowest_floor_ = std::max(lowest_floor_, c.box.top);
    for (const Lift& lift : course.level().lifts) lowest_floor_ = std::max(lowest_floor_, lift.path().bottom());
}

void Terrain::paint_behind(const Look& look, const Course& course) const {
    if (look.options.high_contrast) return;
    each_edge(look, 260, [&](const OpenEdge& edge) {
        if (edge.side == Side::bottom) paint_back_wall(look, edge, course.world());
    });
    each_edge(look, 220, [&](const OpenEdge& edge) {
        if (is_floor(edge, course.tuning())) paint_tall_growth(look, edge, course.world());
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
    if (!look.options.high_contrast) each_solid([&](const Collider& solid) { paint_stones(look, solid); });
    each_edge(look, 32, [&](const OpenEdge& edge) {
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
