#include "hosts/cli/report.hpp"

#include "hosts/cli/sources.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> obstacle_names{"a gap that is too wide", "a hazard", "a lift that crushes",
                                                         "a wall or ledge that is too high",
                                                         "a way on that is out of reach"};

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

std::string_view name_of(Verdict verdict) { return verdict_names[static_cast<std::size_t>(verdict)]; }

std::string dead_end_text(const Report& report, const DeadEnd& end) {
    const std::string reason =
        report.solution.verdict == Verdict::no_route
            ? fmt::format("every state was tried, to within {} units", report.solution.resolution)
            : fmt::format("the search gave up after {} steps", report.solution.steps);
    return fmt::format("got {:.0f}% of the way, to {}; stopped by {}; {}", std::floor(end.share * 100),
                       report.loaded.place_text(end.place), obstacle_names[static_cast<std::size_t>(end.obstacle)],
                       reason);
}

} // namespace

Verdict Report::verdict() const {
    return solution.verdict == Verdict::no_route && !things_with(Role::unsimulated, loaded).empty() ? Verdict::undecided
                                                                                                    : solution.verdict;
}

std::string Report::headline() const {
    std::string line = fmt::format("{}: {}", one_line(source), name_of(verdict()));
    if (solution.dead_end) return line + ": " + dead_end_text(*this, *solution.dead_end);
    const Outcome& outcome = solution.route.claim;
    line += fmt::format(", {}/{} coins in {:.1f} s", outcome.coins, loaded.level.coins.size(),
                        outcome.ticks * tick_seconds);
    if (solution.windows.empty()) return line + ", no jump needed";
    const JumpWindow& tightest = solution.windows.front();
    return line + fmt::format(", tightest jump {} ms{} at {}", tightest.milliseconds(),
                              tightest.ticks >= widest_window ? " or more" : "", loaded.place_text(tightest.place));
}

std::string Report::text() const {
    std::string out = headline() + "\n";
    if (verdict() == Verdict::beatable)
        for (const Vec2 coin : solution.missed_coins)
            out += fmt::format("  coin not reached: {}\n", loaded.place_text(coin));
    return out + roles_text(loaded);
}

std::string Report::json() const {
    const auto place = [&](Vec2 world) {
        return Json{{"x", std::llround(world.x / loaded.scale)}, {"y", std::llround(world.y / loaded.scale)}};
    };
    const bool is_beatable = verdict() == Verdict::beatable;
    Json out{{"source", source},
             {"verdict", name_of(verdict())},
             {"coins_total", loaded.level.coins.size()},
             {"coins_reached", solution.route.claim.coins},
             {"route_ticks", is_beatable ? Json(solution.route.claim.ticks) : Json()},
             {"tightest_window_ms", solution.windows.empty() ? Json() : Json(solution.windows.front().milliseconds())},
             {"solve_ms", std::round(solve_ms * 10) / 10}};
    if (!solution.windows.empty()) out["tightest_at"] = place(solution.windows.front().place);
    if (const auto& end = solution.dead_end) {
        out["stuck_at"] = place(end->place);
        out["stopped_by"] = obstacle_names[static_cast<std::size_t>(end->obstacle)];
        out["progress"] = std::floor(end->share * 100) / 100;
        out["resolution"] = solution.resolution;
    }
    for (const Vec2 coin : solution.missed_coins) out["coins_missed"].push_back(place(coin));
    for (const RoleCount& count : loaded.roles)
        out["roles"].push_back({{"role", role_names[static_cast<std::size_t>(count.role)]},
                                {"rule", count.rule},
                                {"tiles", count.tiles},
                                {"objects", count.objects}});
    if (!loaded.notes.empty()) out["notes"] = loaded.notes;
    return out.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string roles_text(const LoadedLevel& loaded) {
    std::string out;
    if (const auto things = things_with(Role::unsimulated, loaded); !things.empty())
        out += fmt::format("  not simulated, and might open or bar a way: {}\n", fmt::join(things, "; "));
    if (const auto enemies = things_with(Role::enemy, loaded); !enemies.empty())
        out += fmt::format("  enemies ignored: {}\n", fmt::join(enemies, "; "));
    for (const RoleCount& count : loaded.roles)
        if (count.role < Role::enemy)
            out += fmt::format("  {}: {} by {}\n", role_names[static_cast<std::size_t>(count.role)], amount_of(count),
                               count.rule);
    for (const RoleCount& count : loaded.roles)
        if (count.role == Role::ignore) out += fmt::format("  ignored: {} ({})\n", amount_of(count), count.rule);
    for (const std::string& note : loaded.notes) out += fmt::format("  note: {}\n", note);
    return out;
}

} // namespace ledge
