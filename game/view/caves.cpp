#include "game/view/caves.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

constexpr double crag_height = 28;

/// Under a ceiling that is part of the level's roof, it reaches to the level's top.
std::optional<Rect> cave_under(const OpenEdge& ceiling, const Course& course) {
    constexpr double deepest_tunnel = 260;
    const Rect& bounds = course.level().bounds;
    const double top = std::min(ceiling.from.y, ceiling.to.y);
    const bool is_roof = top - ceiling.depth <= bounds.top;
    const Rect below = Rect::between({ceiling.from.x, is_roof ? bounds.top : top - 2}, {ceiling.to.x, bounds.bottom()});
    const bool is_tunnel = course.level().seed && below.width >= 90 &&
                           course.world().overlaps({below.left + 1, top + 40, below.width - 2, deepest_tunnel - 40});
    return is_roof || is_tunnel ? std::optional(below) : std::nullopt;
}

/// `corner` is an end of a ceiling, and `outwards` is -1 at the left one and 1 at the right.
Cave::Mouth mouth_at(Vec2 corner, double outwards, const World& world) {
    constexpr double tallest = 480;
    const auto is_ground = [&](const Rect& at) { return world.overlaps(at) || world.overlaps(at, Surface::one_way); };
    return {corner.y, corner.y + distance_to(is_ground, corner + Vec2{2 * outwards, 2}, 1, tallest)};
}

/// How far one of the ribs of rock that line a mouth stands out of the cave at the height `y`. It juts out as a brow,
/// curves back under the lip, and spreads at the floor. Each rib lies further in than the one before.
double rib_reach(const Cave::Mouth& mouth, int rib, double y) {
    const double height = mouth.floor - mouth.lip;
    if (height < crag_height) return 0;
    const double down = std::min((y - mouth.lip) / height, 1.2);
    const double crags = 16 * scatter(static_cast<std::uint32_t>(rib), y / crag_height);
    const double brow = 44 + 20 * wave(y / 330 + rib * 0.2) - 26 * rib;
    const double arch = down > 0 ? std::sqrt(std::max(down * (1.05 - down), 0.0)) : 0;
    return brow + crags - arch * std::min(height, 160.0) * (0.9 + 0.3 * rib);
}

/// Far pillars, which pass more slowly than the ground. They fade towards the ends of `wall`.
void paint_pillars(const Look& look, const Rect& wall, double factor, Color color) {
    constexpr double spacing = 300;
    const Vec2 shift = look.view.center() * (1 - factor);
    const auto seed = static_cast<std::uint32_t>(look.seed + 100 * factor);
    const double top = std::max(wall.top, look.view.top - 2) - shift.y;
    each_cell(look.view.left - shift.x - 120, look.view.right() - shift.x + 120, spacing, [&](int cell) {
        const double pick = scatter(seed, cell);
        const double x = (cell + 0.6 * pick) * spacing + shift.x;
        const auto side = [&](double way) {
            return [&, way](double y) {
                const double crags = 12 * scatter(seed, cell + way, y / (2 * crag_height));
                return way * (34 + 20 * pick + 34 * wave(y / 760 + 3 * pick) + crags - 16);
            };
        };
        const double inside = std::min(x - wall.left, wall.right() - x) - Cave::mouth_reach;
        look.world.local({x, shift.y})
            .transposed()
            .band(top, look.view.bottom() + 2 - shift.y, 2 * crag_height, side(-1), side(1),
                  mix(look.palette.cave, color, smoothstep(inside / 200)).faded(inside / 20));
    });
}

void paint_cave_lights(const Look& look, const Rect& wall) {
    const Color glow = look.palette.starlight > 0.3 ? look.palette.bloom : rgb(0xFFC46B);
    scatter_over(look, wall, {190, 170}, [&](Vec2 at, double pick) {
        if (pick > 0.36) return;
        at.y += 5 * wave(look.time * 0.2 + 9 * pick);
        for (const double radius : {30.0, 13.0})
            look.world.circle(at, radius + 2 * wave(look.time * 0.5 + 40 * pick), glow.faded(0.07));
        look.world.circle(at, 2.2, glow.faded(0.8));
    });
}

} // namespace

std::vector<Cave> find_caves(std::span<const OpenEdge> edges, const Course& course) {
    constexpr std::size_t most_caves = 1000; // Each is compared with every other.
    const double roof = course.level().bounds.top;
    std::vector<Cave> caves;
    for (const OpenEdge& edge : edges) {
        if (edge.side != OpenEdge::Side::bottom || is_sprint(course.level())) continue;
        const auto area = cave_under(edge, course);
        if (!area || caves.size() == most_caves) continue;
        Cave cave{*area, {mouth_at(edge.from, -1, course.world()), mouth_at(edge.to, 1, course.world())}};
        // Walls that meet are one cave with the outermost mouths, but a tunnel stays apart from a cave beside it.
        std::erase_if(caves, [&](const Cave& other) {
            const bool is_alike = (other.area.top == roof) == (cave.area.top == roof);
            if (!other.area.grown(is_alike ? 1 : -1).touches(cave.area)) return false;
            if (other.area.left < cave.area.left) cave.mouths[0] = other.mouths[0];
            if (other.area.right() > cave.area.right()) cave.mouths[1] = other.mouths[1];
            cave.area = cave.area.united(other.area);
            return true;
        });
        caves.push_back(cave);
    }
    return caves;
}

void paint_cave(const Look& look, const Cave& cave) {
    constexpr int ribs = 3;
    const Palette& palette = look.palette;
    const Rect view = look.view.grown(2);
    const Rect& area = cave.area;
    // The two mouths of a short cave must leave a pillar between them.
    const double size = std::min(area.width / (2 * Cave::mouth_reach), 1.0);
    const Color daylit = mix(mix(palette.soil, palette.cave, 0.5), palette.far_hills, 0.13);
    for (int rib = cave.fills(view) ? ribs - 1 : 0; rib < ribs; ++rib) {
        const auto end = [&](double x, double outwards, const Cave::Mouth& mouth) {
            return [&, x, outwards](double y) {
                // A tunnel has no cliff above it, so its wall begins under its ceiling.
                const double reach = std::min(size * rib_reach(mouth, rib, y), (y - area.top) / 3);
                return std::clamp(x + outwards * reach, view.left, view.right());
            };
        };
        look.world.transposed().band(std::max(area.top, view.top), view.bottom(), crag_height,
                                     end(area.left, -1, cave.mouths[0]), end(area.right(), 1, cave.mouths[1]),
                                     mix(daylit, palette.cave, rib / (ribs - 1.0)));
    }
    paint_pillars(look, area, 0.55, mix(palette.cave, palette.far_hills, 0.06 + 0.35 * palette.starlight));
    paint_pillars(look, area, 0.75, mix(palette.cave, Color{}, 0.2));
    paint_cave_lights(look, area.grown(-Cave::mouth_reach / 2, 0));
}

} // namespace ledge
