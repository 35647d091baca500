#include "game/view/terrain.hpp"

#include "game/view/growth.hpp"
#include "game/view/underground.hpp"

namespace ledge {
namespace {

using Side = OpenEdge::Side;

bool has_turf(const OpenEdge& edge, const Tuning& tuning) {
    return edge.side == Side::top && !edge.is_bare &&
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
                       solid.wall_jump ? look.palette.soil
                                       : mix(masonry_color(look.palette), look.palette.depths, 0.5));
}

/// A crust of lighter rock, with a ragged inner edge and a dark seam on each side. Light against dark and dark against
/// light, it marks what is solid before any backdrop.
void paint_crust(const Look& look, const OpenEdge& edge) {
    constexpr double stone_size = 16;
    const Palette& palette = look.palette;
    const bool is_lit = edge.side == Side::right || edge.side == Side::top;
    const bool is_upright = edge.side == Side::left || edge.side == Side::right;
    const double inwards = edge.side == Side::left || edge.side == Side::top ? 1 : -1;
    const auto along = [&](Vec2 p) { return is_upright ? Vec2{p.y, p.x} : p; };
    const Vec2 from = along(edge.from);
    const Vec2 to = along(edge.to);
    const Rect view = look.view.grown(stone_size);
    const double size = look.options.high_contrast || edge.is_smooth ? 0 : std::min(edge.depth / 32, 1.0);
    const auto paint = [&](double start, double depth, Color color) {
        const auto inset = [&](double least, double ragged) {
            return [&, least, ragged](double x) {
                const double stone = scatter(look.seed, x / stone_size, from.y);
                return mix(from.y, to.y, (x - from.x) / (to.x - from.x)) + inwards * (least + ragged * size * stone);
            };
        };
        (is_upright ? look.world.transposed() : look.world)
            .band(std::max(from.x - 0.5, along(view.position()).x),
                  std::min(to.x + 0.5, along(view.position() + view.size()).x), stone_size, inset(start, -2),
                  inset(depth, 6), color);
    };
    if (look.options.high_contrast) {
        paint(-0.5, 4, white);
        return;
    }
    const Color rock = edge.is_smooth ? masonry_color(palette) : palette.soil;
    paint(-0.7, 2 + (crust_depth - 8) * size, mix(rock, palette.depths, 0.4));
    // A share above 1 brightens the rock and keeps its hue.
    paint(1.2, 3.5, mix(mix(Color{}, rock, is_lit ? 1.36 : 1.22), palette.horizon, 0.08));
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
    if (edge.depth >= 20) look.world.band(left, right, 6, top, fringe(14), mix(palette.soil, palette.depths, 0.35));
    look.world.band(left, right, 6, top, fringe(9), palette.turf);
    if (edge.starts_at_drop) look.world.round_rect({edge.from.x - 3, edge.from.y - bleed, 10, 16}, 5, palette.turf);
    if (edge.ends_at_drop) look.world.round_rect({edge.to.x - 7, edge.to.y - bleed, 10, 16}, 5, palette.turf);
    look.world.stroke({left + 1, top(left + 1) + 2}, {right - 1, top(right - 1) + 2}, 4.4, palette.turf_light);
}

/// It begins at the height `dusk`, and is complete from `dark` down.
void paint_darkness(const Look& look, double dusk, double dark) {
    const Rect stage = look.view.grown(2);
    look.world.rect(Rect::between({stage.left, dusk}, {stage.right(), dark}),
                    {look.palette.depths.faded(0), look.palette.depths});
    look.world.rect(Rect::between({stage.left, dark - 2}, {stage.right(), stage.bottom()}), look.palette.depths);
}

/// Under each room that has no other below it. It is painted behind the ground, so it dims nothing that is played on.
void paint_chasms(const Look& look, std::span<const Rect> rooms) {
    constexpr double reach = 144;
    const Color gloom = mix(look.palette.cave, look.palette.near_hills, 0.25);
    for (const Rect& room : rooms) {
        if (std::ranges::any_of(rooms, [&](const Rect& other) { return other.contains(room.foot()); })) continue;
        look.world.rect(Rect{room.left, room.bottom(), room.width, 0}.grown(0, reach), {gloom.faded(0), gloom});
    }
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
    caves_ = find_caves(edges_, course);
    boxes.clear();
    for (const Cave& cave : caves_) boxes.push_back(cave.area);
    cave_grid_ = Grid(boxes);
    for (const Collider& c : course.level().colliders) {
        lowest_floor_ = std::max(lowest_floor_, c.box.top);
        has_masonry_ = has_masonry_ || !c.wall_jump;
    }
    for (const Lift& lift : course.level().lifts) lowest_floor_ = std::max(lowest_floor_, lift.path().bottom());
}

bool Terrain::hides_backdrop(const Look& look) const {
    bool is_hidden = false;
    cave_grid_.visit(look.view, [&](std::uint32_t cave) { is_hidden |= caves_[cave].fills(look.view); });
    return is_hidden && !look.options.high_contrast;
}

void Terrain::paint_behind(const Look& look, const Course& course) const {
    if (look.options.high_contrast) return;
    cave_grid_.visit(look.view.grown(Cave::mouth_reach, 0),
                     [&](std::uint32_t cave) { paint_cave(look, caves_[cave]); });
    if (is_sprint(course.level())) paint_chasms(look, course.level().rooms);
    each_edge(look, 220, [&](const OpenEdge& edge) {
        if (has_turf(edge, course.tuning())) paint_tall_growth(look, edge, course, cave_grid_);
    });
}

void Terrain::paint_ground(const Look& look, const Course& course) const {
    const World& world = course.world();
    // Solids may overlap. All rock is filled before any has its strata, and masonry stands in front of both.
    enum class Pass : std::uint8_t { rock, strata, mortar, blocks };
    for (const Pass pass : {Pass::rock, Pass::strata, Pass::mortar, Pass::blocks}) {
        const bool is_masonry = pass >= Pass::mortar;
        if (is_masonry && !has_masonry_) break;
        const auto on_collider = [&](std::uint32_t index) {
            const Collider& solid = world.colliders()[index];
            if (!is_land(solid) || solid.wall_jump == is_masonry) return;
            if (pass == Pass::blocks) paint_masonry(look, solid);
            else if (pass != Pass::strata) paint_soil(look, solid, course.level().bounds.bottom());
            else if (!look.options.high_contrast) paint_soil_depth(look, solid);
        };
        world.visit(look.view.grown(32), on_collider, [](std::uint32_t) {});
    }
    each_edge(look, 32, [&](const OpenEdge& edge) {
        if (!look.options.high_contrast && !edge.is_bare && (edge.side == Side::bottom || edge.side == Side::top))
            paint_roots(look, edge);
        if (!has_turf(edge, course.tuning())) paint_crust(look, edge);
        else if (!look.options.high_contrast) paint_low_growth(look, edge, course);
    });
    each_edge(look, 32, [&](const OpenEdge& edge) {
        if (has_turf(edge, course.tuning())) paint_turf(look, edge);
    });
}

void Terrain::paint_edges(const Look& look, const Course& course) const {
    const Rect& bounds = course.level().bounds;
    const Rect stage = look.world.stage().grown(2);
    const Color rock = mix(look.palette.soil, look.palette.depths, 0.5);
    look.world.rect(Rect::between(stage.position(), {bounds.left, stage.bottom()}), rock);
    look.world.rect(Rect::between({bounds.right(), stage.top}, {stage.right(), stage.bottom()}), rock);

    const double dusk =
        is_sprint(course.level()) ? bounds.bottom() : std::max(bounds.bottom() - 320, lowest_floor_ - 60);
    paint_darkness(look, dusk, std::max(bounds.bottom(), dusk + 260));
}

} // namespace ledge
