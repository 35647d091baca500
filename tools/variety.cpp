// Prints how varied the levels of each variant are. For classic and adventure, those are the medians over seeds 1 to
// 1000 of `normal`. For sprints, they are counts over the first 1,000 rooms of each difficulty.
#include "game/generator/generator.hpp"
#include "game/generator/sprint/sprint.hpp"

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

void print_variety_of_rooms(Difficulty difficulty) {
    constexpr int wanted = 1000;
    int rooms = 0;
    int repeats = 0;
    std::set<std::vector<sprint::Move>> sequences;
    std::set<std::pair<std::vector<sprint::Move>, std::vector<std::string_view>>> with_things;
    for (std::uint32_t seed = 1; rooms < wanted; ++seed) {
        const Sprint sprint = generate_sprint({seed, difficulty, Variant::sprint}, {});
        for (const SprintRoom& room : sprint.rooms) {
            if (rooms++ >= wanted) break;
            repeats += std::ranges::count(sprint.rooms, room) > 1 ? 1 : 0;
            sequences.insert(room.moves);
            with_things.emplace(room.moves, room.things);
        }
    }
    std::cout << "sprint, " << name_of(difficulty) << ": of " << wanted << " rooms, " << repeats
              << " share their moves and things with another of their level; " << sequences.size()
              << " sequences of moves, and " << with_things.size() << " with their things\n";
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
    for (const auto difficulty : {ledge::Difficulty::easy, ledge::Difficulty::normal, ledge::Difficulty::hard})
        ledge::print_variety_of_rooms(difficulty);
}
