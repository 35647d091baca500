#include "src/maps/import/candidates.hpp"

#include <ranges>

namespace ledge {
namespace {

constexpr std::size_t most_of_each = 5;
constexpr std::pair fallback_rank{4, -1e12};

/// 0 for something that is not worth offering. There is mostly one start and one goal.
int likelihood(Role role, const Sighting& sighting, bool is_single) {
    const std::string words = sighting.title + " " + sighting.finding.label;
    const bool is_way_through = mentions(words, "door gate portal entrance entry");
    const bool is_named =
        role == Role::start
            ? sighting.finding.role == Role::start || mentions(words, "main begin default")
            : is_among(sighting.finding.role, {Role::goal, Role::flag}) || mentions(words, "exit end next");
    const bool is_unexplained =
        sighting.finding.question && is_left_out(sighting.finding.role) && !sighting.title.empty();
    if (!is_named && !is_way_through && !(is_single && is_unexplained)) return 0;
    return (is_named ? 3 : 0) + (is_way_through ? 2 : 0) + (is_single ? 2 : 0);
}

/// The `fallbacks` are likelier than one of many flags or doors, or something that nothing is known of.
void add_sightings(Role role, const Markers& markers, std::span<const Candidate> fallbacks, const LoadedLevel& loaded,
                   std::vector<Candidate>& candidates) {
    std::map<std::string, std::vector<const Sighting*>> by_label;
    for (const Sighting& sighting : markers.sightings())
        if (sighting.finding.role != Role::start || loaded.lacks_start())
            by_label[sighting.title.empty() ? sighting.finding.label : sighting.title].push_back(&sighting);
    // Starts are mostly on the left, and goals far from them.
    const Vec2 from = loaded.lacks_start() ? loaded.level.bounds.position() : loaded.level.start;
    const auto fitness = [&](const Sighting* one) {
        return role == Role::start ? -one->box.left : length(one->box.foot() - from);
    };
    // An answer takes a look at every object, so only those that are offered get one.
    std::multimap<std::pair<int, double>, std::pair<Candidate, const Sighting*>, std::greater<>> ranked;
    for (const Candidate& fallback : fallbacks) ranked.emplace(fallback_rank, std::pair(fallback, nullptr));
    for (const auto& [label, all] : by_label) {
        const Sighting* best = std::ranges::max(all, {}, fitness);
        const Vec2 at = role == Role::start ? best->box.foot() : marker_area(best->box).center();
        if (const int score = likelihood(role, *best, all.size() == 1); score > 0)
            ranked.emplace(std::pair(score, fitness(best)), std::pair(Candidate{role, label, at}, best));
    }
    const std::size_t most = candidates.size() + most_of_each;
    for (const auto& [candidate, sighting] : ranked | std::views::values) {
        if (sighting != nullptr && candidates.size() >= most) continue;
        candidates.push_back(candidate);
        if (sighting != nullptr) candidates.back().answer = markers.line_for(role, *sighting, true);
    }
}

/// The lowest place to stand in the leftmost column that has one.
std::optional<Vec2> first_ground(const Level& level) {
    const World world(level.colliders);
    std::optional<Vec2> best;
    for (const Collider& c : level.colliders) {
        const double x = c.box.left + std::min(c.box.width / 2, 1.5 * world_tile);
        const Vec2 foot{x, c.top_at(x)};
        const Rect body = Rect::standing_on(foot - Vec2{0, 1}, {24, 32});
        if (!is_ground(c.surface) || body.top < level.bounds.top || world.overlaps(body) ||
            world.overlaps(body, Surface::hazard))
            continue;
        if (!best || std::pair(foot.x, -foot.y) < std::pair(best->x, -best->y)) best = foot;
    }
    return best;
}

} // namespace

std::vector<Candidate> find_candidates(const Markers& markers, const LoadedLevel& loaded, const Mapping& mapping) {
    std::vector<Candidate> candidates;
    if (loaded.lacks_start()) {
        std::vector<Candidate> ground;
        if (const auto foot = first_ground(loaded.level))
            ground.push_back({Role::start, "the first ground", *foot, markers.line_for(Role::start, "", *foot)});
        add_sightings(Role::start, markers, ground, loaded, candidates);
    }
    if (has_end(loaded.level)) return candidates;

    const auto named = [&](std::string_view name, Vec2 at) {
        return Candidate{Role::goal, std::string(name), at, markers.line_for(Role::goal, std::string(name), at)};
    };
    const Rect& bounds = loaded.level.bounds;
    const bool is_tall = bounds.height > 1.5 * bounds.width;
    const bool is_long = bounds.width > 3 * bounds.height;
    std::vector fallbacks{is_tall ? named("top-edge", {bounds.center().x, bounds.top})
                                  : named("right-edge", {bounds.right(), bounds.center().y})};
    // A level of one screen is seldom left by its edge.
    if (const auto& coins = loaded.level.coins; !coins.empty())
        fallbacks.insert((is_tall || is_long) && !mapping.all_coins ? fallbacks.end() : fallbacks.begin(),
                         named(all_coins_goal, coins.back()));
    add_sightings(Role::goal, markers, fallbacks, loaded, candidates);
    return candidates;
}

} // namespace ledge
