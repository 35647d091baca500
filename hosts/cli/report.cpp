#include "hosts/cli/report.hpp"

#include "hosts/cli/sources.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string amount_of(const RoleCount& count) {
    if (count.objects == 0) return counted(count.tiles, "tile");
    return counted(count.objects, "object") + (count.tiles > 0 ? " and " + counted(count.tiles, "tile") : "");
}

std::vector<std::string> things_with(Role role, const LoadedLevel& loaded) {
    std::vector<std::string> things;
    for (const RoleCount& count : loaded.roles)
        if (count.role == role) things.push_back(fmt::format("{} by {}", amount_of(count), count.rule));
    return things;
}

std::string_view reason_for(Doubt doubt) {
    switch (doubt) {
    case Doubt::too_close: return "a jump is so close to possible that a perfect one might make it";
    case Doubt::rhythms: return "moving things there come together in more ways than were tried";
    case Doubt::far_away: return "it hangs on an enemy beaten or a block broken elsewhere";
    case Doubt::unknowns: return "something that is not simulated might open a way";
    default: return "the search ran out of steps or memory; --budget gives it more steps";
    }
}

std::string distance_text(const Report& report, double units) {
    if (units < world_tile / 2)
        return counted(static_cast<std::size_t>(std::ceil(units / report.loaded.scale)), "pixel");
    return fmt::format("{:.1f} tiles", units / world_tile);
}

std::string door_text(const Report& report, const DeadEnd& end) {
    const std::string lock = quote(report.course.things()[end.door.value_or(0)].word);
    if (!end.opener) return fmt::format("a door: nothing opens its lock {}", lock);
    const Thing& opener = report.course.things()[*end.opener];
    const std::string_view trouble = end.opener_is_behind    ? "is behind this door"
                                     : end.opener_is_touched ? "does not get the hero through it"
                                                             : "is out of reach";
    return fmt::format("a door: it needs the {} {} at {}, which {}", opener.kind->name, lock,
                       report.loaded.place_text(opener.box.center()), trouble);
}

std::string dead_end_text(const Report& report, const DeadEnd& end) {
    const Solution& solution = report.solution;
    const std::string reason =
        solution.verdict != Verdict::no_route ? std::string(reason_for(solution.doubt))
        : solution.resolution == 0
            ? "no jump from anywhere that the hero gets to comes near a way on"
            : fmt::format("a search of every input, to within {} units, found no way on", solution.resolution);
    return fmt::format("got {:.0f}% of the way, to {}; stopped by {}; {}", std::floor(end.share * 100),
                       report.loaded.place_text(end.place), obstacle_text(report, end), reason);
}

std::string trap_text(const Report& report, const Trap& trap) {
    const std::string place = report.loaded.place_text(trap.place);
    const std::string_view name = name_in(trap_names, trap.kind);
    if (trap.doubt != Doubt::none)
        return fmt::format("perhaps a {} at {}: no way on was found, but {}", name, place, reason_for(trap.doubt));
    return fmt::format("{} at {}: {}", name, place,
                       trap.kind == Trap::Kind::soft_lock
                           ? "the hero can get here, and then neither to the goal nor to a fall that frees them"
                           : "a fall returns the hero here, into another that they cannot avoid");
}

std::string coins_text(const Report& report) {
    constexpr std::array<std::string_view, 5> fates{"", "reached, but not on the route",
                                                    "reached only at the cost of a fall or a trap", "out of reach",
                                                    "not reached, and not shown to be out of reach"};
    std::string out;
    for (std::size_t coin = 0; coin < report.solution.coins.size(); ++coin)
        if (const CoinFate fate = report.solution.coins[coin]; fate != CoinFate::in_route)
            out += fmt::format("  coin {}: {}\n", name_in(fates, fate),
                               report.loaded.place_text(report.loaded.level.coins[coin]));
    return out;
}

} // namespace

std::string obstacle_text(const Report& report, const DeadEnd& end) {
    if (end.obstacle == Obstacle::door) return door_text(report, end);
    if (end.obstacle == Obstacle::buried_goal) return "the ground, as the goal lies inside it";
    if (end.is_sealed) return "a wall with no opening";
    return fmt::format("{}: the nearest miss, at {}, is {} short", name_in(obstacle_names, end.obstacle),
                       report.loaded.place_text(end.miss), distance_text(report, end.short_by));
}

std::string headline_of(const Report& report) {
    const Solution& solution = report.solution;
    std::string line = fmt::format("{}: {}", one_line(report.source), name_in(verdict_names, solution.verdict));
    if (solution.dead_end) return line + ": " + dead_end_text(report, *solution.dead_end);
    const Outcome& route = solution.route.claim;
    line += fmt::format(", {}/{} coins in {:.1f} s", route.coins, solution.coins.size(), route.ticks * tick_seconds);
    if (route.falls > 0) line += " with " + counted(route.falls, "fall");
    if (solution.windows.empty()) {
        line += ", no jump needed";
    } else {
        const JumpWindow& tightest = solution.windows.front();
        line +=
            fmt::format(", tightest {} {} ms{} at {}", name_in(press_names, tightest.press), tightest.milliseconds(),
                        tightest.ticks >= widest_window ? " or more" : "", report.loaded.place_text(tightest.place));
    }
    if (!solution.traps.empty()) return line + "; " + counted(solution.traps.size(), "trap");
    return solution.is_surveyed && solution.doubtful_traps.empty() ? line + "; no trap found" : line;
}

std::string text_of(const Report& report) {
    const Solution& solution = report.solution;
    std::string out = headline_of(report) + "\n";
    for (const auto* traps : {&solution.traps, &solution.doubtful_traps})
        for (const Trap& trap : *traps) out += fmt::format("  {}\n", trap_text(report, trap));
    if (report.lacks_survey())
        out += fmt::format("  traps were not looked for everywhere: {}\n", reason_for(Doubt::budget));
    if (solution.verdict == Verdict::beatable) out += coins_text(report);

    const Shortfalls shortfalls = find_shortfalls(solution, report.standards);
    if (shortfalls.window)
        out += fmt::format("  fails: every window must be at least {} ms\n", report.standards.least_window_ms);
    if (shortfalls.coins)
        out += fmt::format("  fails: every coin must be reached{}\n",
                           report.standards.coins == Standards::Coins::in_one_run ? " in one run with no fall" : "");
    return out + roles_text(report.loaded);
}

std::string roles_text(const LoadedLevel& loaded) {
    std::string out;
    if (const auto things = things_with(Role::unsimulated, loaded); !things.empty())
        out += fmt::format("  not simulated, and might open or bar a way: {}\n", fmt::join(things, "; "));
    if (const auto enemies = things_with(Role::enemy, loaded); !enemies.empty())
        out += fmt::format("  enemies ignored: {}\n", fmt::join(enemies, "; "));
    for (const RoleCount& count : loaded.roles)
        if (count.role != Role::enemy && count.role != Role::unsimulated && count.role != Role::ignore)
            out += fmt::format("  {}: {} by {}\n", count.name(), amount_of(count), count.rule);
    for (const RoleCount& count : loaded.roles)
        if (count.role == Role::ignore) out += fmt::format("  ignored: {} ({})\n", amount_of(count), count.rule);
    for (const std::string& note : loaded.notes) out += fmt::format("  note: {}\n", note);
    return out;
}

} // namespace ledge
