#include <ledge/report/json.hpp>
#include <ledge/report/text.hpp>

#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> coin_fate_names{"in_route", "reached", "costs_a_fall", "out_of_reach",
                                                          "not_found"};
constexpr auto doubt_names =
    std::to_array<std::string_view>({"none", "budget", "cancelled", "too_close", "rhythms", "far_away", "unknowns",
                                     "bad_input", "memory", "own_rules", "way_in", "other_moves", "coin_order"});

std::string line_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

Json place_json(const Report& report, Vec2 world) {
    const Vec2 at = report.loaded.in_editor(world);
    Json place{{"x", std::llround(at.x)}, {"y", std::llround(at.y)}};
    if (report.loaded.rooms.size() > 1) place["room"] = report.loaded.room_at(world)->name;
    return place;
}

double pixels_json(const Report& report, double units) {
    return std::ceil(units / report.loaded.scale * 10 - 1e-6) / 10;
}

Json traps_json(const Report& report, const std::vector<Trap>& traps) {
    Json list = Json::array();
    for (const Trap& trap : traps) {
        list.push_back({{"kind", name_in(trap_names, trap.kind)}, {"at", place_json(report, trap.place)}});
        if (trap.doubt != Doubt::none) list.back()["doubt"] = name_in(doubt_names, trap.doubt);
        if (trap.coin) list.back()["coin"] = place_json(report, report.loaded.level.coins[*trap.coin]);
        if (!trap.miss) continue;
        list.back()["stopped_by"] = name_in(obstacle_phrases, trap.miss->obstacle);
        list.back()["nearest_miss"] = place_json(report, trap.miss->place);
        list.back()["short_by"] = pixels_json(report, trap.miss->short_by);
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
        if (end->coin) out["coin"] = place_json(report, report.loaded.level.coins[*end->coin]);
        out["stopped_by"] = knows_obstacle(solution) ? name_in(obstacle_phrases, end->obstacle) : "the solver's limits";
        out["nearest_miss"] = place_json(report, end->miss);
        out["short_by"] = pixels_json(report, end->short_by);
        out["progress"] = std::floor(end->share * 100) / 100;
        out["resolution"] = solution.resolution;
    }
    for (const auto& [name, steps] : solution.steps_by_pass) out["steps_by_pass"][std::string(name)] = steps;
    if (solution.doubt != Doubt::none) out["doubt"] = name_in(doubt_names, solution.doubt);
}

Json hero_json(const Report& report) {
    const Tuning& hero = report.course.tuning();
    const auto pixels = [&](double units) { return std::round(units / report.loaded.scale * 100) / 100; };
    return {{"from", report.hero_origin()},
            {"size", {pixels(hero.width), pixels(hero.height)}},
            {"run_speed", pixels(hero.top_speed)},
            {"gravity", pixels(hero.gravity())},
            {"jump_height", pixels(hero.jump_height)},
            {"air_jumps", hero.air_jumps},
            {"wall_jump", hero.wall_jump},
            {"dash", hero.dash},
            {"other_moves", report.loaded.guesswork.has_other_moves}};
}

void add_landmarks(Json& out, const Report& report) {
    const auto entry_of = [&](const Landmark& landmark) {
        return Json{{"kind", name_in(landmark_names, landmark.kind)},
                    {"name", landmark.name},
                    {"at", place_json(report, landmark.box.center())}};
    };
    for (const Landmark& landmark : report.landmarks) {
        if (landmark.kind == Landmark::Kind::room) out["rooms"].push_back(landmark.name);
        if (landmark.is_unreachable) out["unreachable"].push_back(entry_of(landmark));
    }
    for (const Landmark& gain : gains_in_order(report.landmarks)) out["gains"].push_back(entry_of(gain));
}

void add_questions(Json& out, const Report& report) {
    if (const auto verdict = report.solution.would_be) out["would_be"] = name_in(verdict_names, *verdict);
    if (report.solution.verdict == Verdict::undecided) out["assumptions"] = Json::array();
    for (const std::size_t index : report.solution.hangs_on) {
        const Assumption& one = report.loaded.guesswork.assumptions[index];
        out["assumptions"].push_back({{"label", one.label},
                                      {"question", one.question},
                                      {"at", place_json(report, one.at)},
                                      {"answer", one.answer}});
    }
    for (const Candidate& one : report.loaded.candidates)
        out["candidates"].push_back({{"role", Meaning(one.role).name()},
                                     {"label", one.label},
                                     {"at", place_json(report, one.at)},
                                     {"answer", one.answer}});
}

/// What an editor needs to show it.
void add_remarks(Json& out, const Report& report) {
    out["summary"] = verdict_text(report);
    out["remarks"] = Json::array();
    for (const Remark& remark : remarks_on(report)) {
        Json& entry = out["remarks"].emplace_back(Json{{"kind", name_in(remark_names, remark.kind)},
                                                       {"text", remark.text},
                                                       {"caption", remark.caption},
                                                       {"fails", remark.fails}});
        if (remark.at) entry["at"] = place_json(report, *remark.at);
        if (!remark.answer.empty()) entry["answer"] = remark.answer;
    }
    if (!report.loaded.is_map) return;
    out["route"] = Json::array();
    for (const auto& line : report.route_lines()) {
        Json& points = out["route"].emplace_back(Json::array());
        for (const Vec2 point : line)
            points.push_back(
                {std::llround(point.x / report.loaded.scale), std::llround(point.y / report.loaded.scale)});
    }
}

} // namespace

std::string as_xml_text(const std::string& text) {
    std::string valid = Json::parse(line_of(text));
    for (const std::string_view forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"})
        for (std::size_t at = valid.find(forbidden); at != std::string::npos; at = valid.find(forbidden, at))
            valid.replace(at, forbidden.size(), "\uFFFD");
    return valid;
}

std::string json_of_unreadable(const std::string& source, const std::string& level, const std::string& error) {
    Json out{{"source", source}, {"verdict", "unreadable"}, {"error", error}, {"passes", false}};
    if (!level.empty()) out["level"] = level;
    return line_of(out);
}

std::string json_of(const Report& report) {
    const Solution& solution = report.solution;
    const LoadedLevel& loaded = report.loaded;
    Json out{{"source", report.file.empty() ? report.source : report.file},
             {"verdict", name_in(verdict_names, solution.verdict)},
             {"coins_total", solution.coins.size()},
             {"coins_reached", std::ranges::count_if(solution.coins, is_reached)},
             {"route_ticks", solution.verdict == Verdict::beatable ? Json(solution.route.claim.ticks) : Json()},
             {"tightest_window_ms", solution.windows.empty() ? Json() : Json(solution.windows.front().milliseconds())},
             {"solve_ms", std::round(report.solve_ms * 10) / 10},
             {"steps", solution.steps},
             {"passes", report.passes()},
             {"coins_in_route", solution.route.claim.coins},
             {"falls_in_route", solution.route.claim.falls},
             {"start", loaded.lacks_start() ? Json() : place_json(report, loaded.level.start)},
             {"goals", Json::array()},
             {"surveyed", solution.is_surveyed},
             {"traps", traps_json(report, solution.traps)},
             {"doubtful_traps", traps_json(report, solution.doubtful_traps)}};
    if (!report.level.empty()) out["level"] = report.level;
    if (loaded.level.is_won_by_coins) out["won_by_coins"] = true;
    for (const Rect& goal : loaded.level.goals) out["goals"].push_back(place_json(report, goal.center()));
    out["hero"] = hero_json(report);
    add_findings(out, report);
    add_landmarks(out, report);
    add_questions(out, report);
    for (const RoleCount& count : loaded.roles)
        out["roles"].push_back({{"role", count.name()},
                                {"rule", count.rule},
                                {"tiles", count.tiles},
                                {"objects", count.objects},
                                {"guess", count.is_guess}});
    if (!loaded.notes.empty()) out["notes"] = loaded.notes;
    add_remarks(out, report);
    return line_of(out);
}

} // namespace ledge
