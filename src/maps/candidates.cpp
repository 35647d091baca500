#include "src/maps/candidates.hpp"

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
    const bool is_unexplained = sighting.finding.stake && is_left_out(sighting.finding.role) && !sighting.title.empty();
    if (!is_named && !is_way_through && !(is_single && is_unexplained)) return 0;
    return (is_named ? 3 : 0) + (is_way_through ? 2 : 0) + (is_single ? 2 : 0);
}

/// `fallback` is likelier than one of many flags or doors, or something that nothing is known of.
void add_sightings(Role role, std::span<const Sighting> sightings, const std::optional<Candidate>& fallback,
                   const LoadedLevel& loaded, const Mapping& mapping, std::vector<Candidate>& candidates) {
    std::map<std::string, std::vector<const Sighting*>> by_label;
    for (const Sighting& sighting : sightings)
        if (sighting.finding.role != Role::start || loaded.lacks_start())
            by_label[sighting.title.empty() ? sighting.finding.label : sighting.title].push_back(&sighting);
    // Starts are mostly on the left, and goals far from them.
    const Vec2 from = loaded.lacks_start() ? loaded.level.bounds.position() : loaded.level.start;
    const auto fitness = [&](const Sighting* one) {
        return role == Role::start ? -one->box.left : length(one->box.foot() - from);
    };
    std::multimap<std::pair<int, double>, Candidate, std::greater<>> ranked;
    if (fallback) ranked.emplace(fallback_rank, *fallback);
    for (const auto& [label, all] : by_label) {
        const Sighting* best = std::ranges::max(all, {}, fitness);
        const bool is_single = all.size() == 1;
        const Vec2 at = role == Role::start ? best->box.foot() : marker_area(best->box).center();
        if (const int score = likelihood(role, *best, is_single); score > 0)
            ranked.emplace(
                std::pair(score, fitness(best)),
                Candidate{role, label, at, marker_line(role, is_single ? best->title : "", at, loaded, mapping)});
    }
    const std::size_t most = candidates.size() + most_of_each;
    for (const auto& [rank, candidate] : ranked)
        if (candidates.size() < most || rank == fallback_rank) candidates.push_back(candidate);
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

std::vector<Candidate> find_candidates(std::span<const Sighting> sightings, const LoadedLevel& loaded,
                                       const Mapping& mapping) {
    std::vector<Candidate> candidates;
    if (loaded.lacks_start()) {
        std::optional<Candidate> ground;
        if (const auto foot = first_ground(loaded.level))
            ground = {Role::start, "the first ground", *foot, marker_line(Role::start, "", *foot, loaded, mapping)};
        add_sightings(Role::start, sightings, ground, loaded, mapping, candidates);
    }
    if (!loaded.level.goals.empty()) return candidates;
    const Rect& bounds = loaded.level.bounds;
    const bool is_tall = bounds.height > 1.5 * bounds.width;
    const std::string edge(is_tall ? "top-edge" : "right-edge");
    const Vec2 at = is_tall ? Vec2{bounds.center().x, bounds.top} : Vec2{bounds.right(), bounds.center().y};
    add_sightings(Role::goal, sightings,
                  Candidate{Role::goal, edge, at, marker_line(Role::goal, edge, at, loaded, mapping)}, loaded, mapping,
                  candidates);
    return candidates;
}

} // namespace ledge
