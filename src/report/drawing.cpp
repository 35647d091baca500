#include "src/report/outline.hpp"

#include <ledge/report/drawing.hpp>
#include <ledge/report/questions.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr std::array<InkStyle, static_cast<std::size_t>(Ink::coin) + 1> styles{{
    {"may reach", "#5fd38a", 0.24, 0.14, "#2c7a4b", 1.3},
    {"perhaps a trap", "#f5a524", 0.4, 0.4, "#8a4b08", 2, 2},
    {"trap", "#f2446a", 0.4, 0.45, "#a3102f", 2.5, 7},
    {"", "#d5dae4", 1, 1},
    {"solid", "#55657f", 1, 0.18},
    {"one-way", "#a9713c", 1, 0.4},
    {"ladder", "#e0b878", 1, 0.3},
    {"spring", "#19a974", 1, 0.4},
    {"hazard", "#d62246", 1, 0.45, "#3d0713", 1.5, 2},
    {"", "#8b5cf6", 0.16, 0.16},
    {"lift", "#8b5cf6", 1, 0.6},
    {"other thing", "#0e8fa3", 0.7, 0.3, "#0b6675", 1},
    {"", "#ffffff", 0.5, 0.25, "#25304a", 1.5},
    {"guess", "#e879f9", 0.35, 0.2, "#a21caf", 1, 4},
    {"", "", 0, 0, "#0e8fa3", 1, 4},
    {"", "", 0, 0, "#ffffff", 4},
    {"route", "", 0, 0, "#1d6fe0", 2},
    {"coin", "#f5b301", 1, 0.35, "#8a6400", 1},
}};

constexpr std::array<Ink, surface_names.size()> surface_inks{Ink::solid, Ink::one_way, Ink::ladder, Ink::spring,
                                                             Ink::hazard};

/// Collects shapes into one figure for each ink and each square of the level.
class Sheet {
public:
    void add_line(Ink ink, std::span<const Vec2> points) {
        if (!points.empty()) extend(figure_at(ink, points.front()), points, "");
    }
    void add_polygon(Ink ink, std::initializer_list<Vec2> points) {
        extend(figure_at(ink, *points.begin()), points, "Z");
    }
    void add_box(Ink ink, const Rect& box) {
        add_polygon(ink,
                    {box.position(), {box.right(), box.top}, {box.right(), box.bottom()}, {box.left, box.bottom()}});
    }
    void add_circle(Ink ink, Vec2 center, double radius) {
        InkedPath& figure = figure_at(ink, center);
        figure.box = figure.box.united(Rect::around(center, {2 * radius, 2 * radius}));
        figure.path += fmt::format("M{0:.1f} {1:.1f}a{2} {2} 0 1 1 {3} 0a{2} {2} 0 1 1 -{3} 0Z", center.x - radius,
                                   center.y, radius, 2 * radius);
    }
    /// An area stays one figure, or its holes would be filled.
    void add_area(Ink ink, std::span<const Rect> boxes) {
        for (const std::vector<Vec2>& loop : outline_of(boxes))
            extend(figure_at(ink, boxes.front().center()), loop, "Z");
    }

    std::vector<InkedPath> finish() {
        std::vector<InkedPath> all;
        all.reserve(figures_.size());
        for (auto& [key, figure] : figures_) all.push_back(std::move(figure));
        return all;
    }

private:
    static constexpr double square = 2048;

    InkedPath& figure_at(Ink ink, Vec2 place) {
        const std::tuple key{ink, std::floor(place.y / square), std::floor(place.x / square)};
        return figures_.try_emplace(key, InkedPath{ink, Rect::around(place, {})}).first->second;
    }

    static void extend(InkedPath& figure, std::span<const Vec2> points, std::string_view ending) {
        char separator = 'M';
        for (const Vec2 point : points) {
            figure.box = figure.box.united(Rect::around(point, {}));
            fmt::format_to(std::back_inserter(figure.path), "{}{:.1f} {:.1f}", separator, point.x, point.y);
            separator = ' ';
        }
        figure.path += ending;
    }

    std::map<std::tuple<Ink, double, double>, InkedPath> figures_;
};

bool lies_between_rooms(const Collider& c, const LoadedLevel& loaded) {
    const Vec2 middle = c.box.center();
    return !c.wall_jump && loaded.rooms.size() > 1 && !loaded.room_at(middle)->box.contains(middle / loaded.scale);
}

void add_collider(const Collider& c, Ink ink, Sheet& sheet) {
    const double left = c.box.left;
    const double right = c.box.right();
    // Of a one-way platform only the top counts, whether the map has it as a line or as a whole tile.
    constexpr double plank = 8;
    const auto bottom_at = [&](double x) {
        return c.surface == Surface::one_way ? c.top_at(x) + plank : c.bottom_at(x);
    };
    sheet.add_polygon(
        ink, {{left, c.top_at(left)}, {right, c.top_at(right)}, {right, bottom_at(right)}, {left, bottom_at(left)}});
}

void add_thing(const Thing& thing, Sheet& sheet) {
    if (thing.way) sheet.add_box(Ink::way, thing.area());
    sheet.add_box(thing.kind->influence == Influence::hurts ? Ink::hazard : Ink::thing, thing.box_at(0));
    if (thing.kind->has_target) sheet.add_line(Ink::link, std::array{thing.box.center(), thing.target});
}

void mark_findings(const Report& report, std::vector<Mark>& marks) {
    const Solution& solution = report.solution;
    for (const Trap& trap : solution.traps)
        marks.push_back({Mark::Kind::alarm, trap.place, std::string(word_for(trap.kind))});
    if (const auto& end = solution.dead_end) {
        marks.push_back(
            {Mark::Kind::alarm, end->place, solution.verdict == Verdict::no_route ? "stuck" : "perhaps stuck"});
        if (length(end->miss - end->place) > 2 * world_tile)
            marks.push_back({Mark::Kind::alarm, end->miss, "nearest miss"});
    }
    for (const Trap& trap : solution.doubtful_traps)
        marks.push_back({Mark::Kind::warning, trap.place, "perhaps a trap"});
    for (const JumpWindow& window : solution.windows)
        if (window.ticks < widest_window)
            marks.push_back({window.ticks < tight_window ? Mark::Kind::warning : Mark::Kind::place, window.place,
                             fmt::format("{} {} ms", name_in(press_names, window.press), window.milliseconds())});
    for (const Landmark& landmark : report.landmarks)
        if (landmark.is_unreachable && landmark.kind != Landmark::Kind::room)
            marks.push_back({Mark::Kind::alarm, landmark.box.foot(), "cannot be reached"});
    for (std::size_t coin = 0; coin < solution.coins.size() && solution.verdict == Verdict::beatable; ++coin)
        if (!is_reached(solution.coins[coin]))
            marks.push_back({Mark::Kind::warning, report.course.level().coins[coin], "missed coin"});
}

void mark_questions(const Report& report, std::vector<Mark>& marks) {
    for (const Candidate& candidate : report.loaded.candidates)
        if (candidate.label != all_coins_goal)
            marks.push_back({Mark::Kind::question, candidate.at,
                             fmt::format("{}? {}", Meaning(candidate.role).name(), candidate_caption(candidate))});
    for (const std::size_t index : report.solution.hangs_on)
        if (const Assumption& one = report.loaded.guesswork.assumptions[index]; one.at != report.loaded.level.start) {
            // A question about a setting is labelled with its key, and any other with a word of the map's.
            const bool is_a_setting = !one.answer.starts_with("roles.") && one.subject == Assumption::Subject::other;
            marks.push_back({Mark::Kind::question, one.at, (is_a_setting ? role_caption(one.label) : one.label) + "?"});
        }
}

} // namespace

std::span<const InkStyle> ink_styles() { return styles; }

std::vector<InkedPath> figures_of_level(const Report& report) {
    const Level& level = report.course.level();
    Sheet sheet;
    for (const Collider& c : level.colliders) {
        const Ink ink = surface_inks.at(static_cast<std::size_t>(c.surface));
        add_collider(c, lies_between_rooms(c, report.loaded) ? Ink::between_rooms : ink, sheet);
    }
    for (const Lift& lift : level.lifts) {
        sheet.add_box(Ink::way, lift.path());
        sheet.add_box(Ink::lift, lift.box_at(0));
    }
    for (const Thing& thing : report.course.things()) add_thing(thing, sheet);
    for (const Rect& goal : level.goals) sheet.add_box(Ink::goal, goal);
    for (const Vec2 coin : level.coins) sheet.add_circle(Ink::coin, coin, coin_radius);
    return sheet.finish();
}

std::vector<InkedPath> figures_of_findings(const Report& report) {
    const Solution& solution = report.solution;
    Sheet sheet;
    sheet.add_area(Ink::reached, solution.reached);
    for (const Trap& trap : solution.doubtful_traps) sheet.add_area(Ink::doubtful_trap, trap.area);
    for (const Trap& trap : solution.traps) sheet.add_area(Ink::trap, trap.area);
    for (const std::size_t index : solution.hangs_on)
        for (const Collider& shape : report.loaded.guesswork.assumptions[index].area)
            sheet.add_box(Ink::guess, shape.box);
    for (const std::vector<Vec2>& line : report.route_lines()) {
        sheet.add_line(Ink::route_edge, line);
        sheet.add_line(Ink::route, line);
    }
    return sheet.finish();
}

std::vector<Mark> marks_of(const Report& report) {
    const Level& level = report.course.level();
    std::vector<Mark> marks;
    if (!report.loaded.lacks_start()) marks.push_back({Mark::Kind::place, level.start, "start"});
    for (const Rect& goal : level.goals)
        marks.push_back({Mark::Kind::place, report.loaded.is_map ? goal.center() : goal.foot(), "goal"});
    mark_findings(report, marks);
    mark_questions(report, marks);
    for (const Rect& flag : level.flags) marks.push_back({Mark::Kind::place, flag.foot(), "flag"});
    return marks;
}

} // namespace ledge
