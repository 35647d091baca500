// Prints how varied the levels of each variant are: the medians over seeds 1 to 1000 of `normal`.
#include "game/generator/generator.hpp"

#include <ledge/level/course.hpp>

#include <iostream>
#include <map>
#include <set>

namespace ledge {
namespace {

/// The longest row of jumps from pad to pad that are all as wide and as high as the one before, within a hero's width.
/// Half a screen of ground ends a row.
double most_like_jumps(const Course& course) {
    std::vector<Rect> pads;
    for (const Collider& c : course.world().colliders())
        if (is_ground(c.surface) && c.box.top > 0 &&
            !course.world().overlaps({c.box.center().x, c.box.top - 2, 1, 1}, Surface::hazard))
            pads.push_back(c.box);
    std::ranges::sort(pads, {}, [](const Rect& pad) { return std::pair{pad.left, pad.top}; });
    const double width = course.tuning().width;
    double most = 0;
    double row = 0;
    Vec2 last;
    for (std::size_t next = 1; next < pads.size(); ++next) {
        const Vec2 jump = pads[next].position() - Vec2{pads[next - 1].right(), pads[next - 1].top};
        if (pads[next - 1].width > screen_size.x / 2) row = 0;
        row = jump.x < width ? 0 : length(jump - std::exchange(last, jump)) < width ? row + 1 : 1;
        most = std::max(most, row);
    }
    return most;
}

std::map<std::string_view, double> figures_of(Seed seed) {
    const Course course(generate_level(seed, {}), {});
    const auto pieces = set_pieces_of(seed, {});
    const auto [highest, lowest] = std::ranges::minmax(course.level().coins, {}, &Vec2::y);
    std::set<const ThingKind*> kinds;
    for (const Thing& thing : course.level().things) kinds.insert(thing.kind);
    const auto forks = std::ranges::count_if(pieces, [](std::string_view name) { return name.ends_with("fork"); });
    return {{"forks", static_cast<double>(forks)},
            {"height in screens", (lowest.y - highest.y) / screen_size.y},
            {"pieces", static_cast<double>(pieces.size())},
            {"kinds of piece", static_cast<double>(std::set(pieces.begin(), pieces.end()).size())},
            {"kinds of thing", static_cast<double>(kinds.size())},
            {"like jumps in a row", most_like_jumps(course)}};
}

} // namespace
} // namespace ledge

int main() {
    for (const ledge::Variant variant : {ledge::Variant::classic, ledge::Variant::adventure}) {
        std::map<std::string_view, std::vector<double>> all;
        for (std::uint32_t seed = 1; seed <= 1000; ++seed)
            for (const auto& [name, value] : ledge::figures_of({seed, ledge::Difficulty::normal, variant}))
                all[name].push_back(value);
        for (auto& [name, values] : all) {
            std::ranges::sort(values);
            std::cout << name_of(variant) << ", " << name << ": " << values[values.size() / 2] << ", at most "
                      << values.back() << '\n';
        }
    }
}
