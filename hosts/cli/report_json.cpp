#include "hosts/cli/report.hpp"

#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using Json = nlohmann::ordered_json;

Json place_json(const Report& report, Vec2 world) {
    return {{"x", std::llround(world.x / report.loaded.scale)}, {"y", std::llround(world.y / report.loaded.scale)}};
}

Json traps_json(const Report& report, const std::vector<Trap>& traps) {
    Json list = Json::array();
    for (const Trap& trap : traps) {
        list.push_back({{"kind", name_in(trap_names, trap.kind)}, {"at", place_json(report, trap.place)}});
        if (trap.doubt != Doubt::none) list.back()["doubt"] = name_in(doubt_names, trap.doubt);
    }
    return list;
}

void add_findings(Json& out, const Report& report) {
    const Solution& solution = report.solution;
    if (!solution.windows.empty()) out["tightest_at"] = place_json(report, solution.windows.front().place);
    for (const JumpWindow& window : solution.windows)
        out["windows"].push_back({{"press", name_in(press_names, window.press)},
                                  {"ms", window.milliseconds()},
                                  {"at", place_json(report, window.place)}});
    for (std::size_t coin = 0; coin < solution.coins.size(); ++coin) {
        if (is_reached(solution.coins[coin])) continue;
        out["coins_missed"].push_back(place_json(report, report.loaded.level.coins[coin]));
        out["coins_missed"].back()["fate"] = name_in(coin_fate_names, solution.coins[coin]);
    }
    if (const auto& end = solution.dead_end) {
        out["stuck_at"] = place_json(report, end->place);
        out["stopped_by"] = name_in(obstacle_names, end->obstacle);
        out["nearest_miss"] = place_json(report, end->miss);
        out["short_by"] = std::ceil(end->short_by / report.loaded.scale * 10) / 10;
        out["progress"] = std::floor(end->share * 100) / 100;
        out["resolution"] = solution.resolution;
    }
    if (solution.doubt != Doubt::none) out["doubt"] = name_in(doubt_names, solution.doubt);
}

} // namespace

std::string json_of(const Report& report) {
    const Solution& solution = report.solution;
    const LoadedLevel& loaded = report.loaded;
    Json out{{"source", report.source},
             {"verdict", name_in(verdict_names, solution.verdict)},
             {"coins_total", solution.coins.size()},
             {"coins_reached", std::ranges::count_if(solution.coins, is_reached)},
             {"route_ticks", solution.verdict == Verdict::beatable ? Json(solution.route.claim.ticks) : Json()},
             {"tightest_window_ms", solution.windows.empty() ? Json() : Json(solution.windows.front().milliseconds())},
             {"solve_ms", std::round(report.solve_ms * 10) / 10},
             {"steps", solution.steps},
             {"passes", !find_shortfalls(solution, report.standards).any()},
             {"coins_in_route", solution.route.claim.coins},
             {"start", place_json(report, loaded.level.start)},
             {"goals", Json::array()},
             {"surveyed", solution.is_surveyed},
             {"traps", traps_json(report, solution.traps)},
             {"doubtful_traps", traps_json(report, solution.doubtful_traps)}};
    for (const Rect& goal : loaded.level.goals) out["goals"].push_back(place_json(report, goal.center()));
    add_findings(out, report);
    for (const RoleCount& count : loaded.roles)
        out["roles"].push_back(
            {{"role", count.name()}, {"rule", count.rule}, {"tiles", count.tiles}, {"objects", count.objects}});
    if (!loaded.notes.empty()) out["notes"] = loaded.notes;
    return out.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ledge
