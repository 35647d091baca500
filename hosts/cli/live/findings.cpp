#include "hosts/cli/live/findings.hpp"

#include "game/app/ui/style.hpp"

namespace ledge {
namespace {

constexpr Color route_blue = rgb(0x1D6FE0);
constexpr Color alarm_red = rgb(0xFF3B5C);
constexpr Color question_purple = rgb(0xE879F9);

Painter painter_in(const Painter& stage, const Transform& to_stage) {
    Painter world = stage;
    world.set_transform(to_stage);
    return world;
}

void paint_boxes(const Painter& world, std::span<const Rect> boxes, Color color) {
    const Rect view = world.stage();
    for (const Rect& box : boxes)
        if (box.touches(view)) world.rect(box, color);
}

} // namespace

Findings::Findings(std::shared_ptr<const Report> report)
    : report_(std::move(report)), route_(report_->route_lines()), remarks_(remarks_on(*report_, Wording::plain)) {}

void Findings::paint(const Painter& stage, const Transform& to_stage, double unit) const {
    const Painter world = painter_in(stage, to_stage);
    const Solution& solution = report_->solution;
    const Rect view = world.stage().grown(32);
    paint_boxes(world, solution.reached, rgb(0x3DDC84).faded(0.2));
    for (const Trap& trap : solution.traps) paint_boxes(world, trap.area, alarm_red.faded(0.45));
    for (const Trap& trap : solution.doubtful_traps) paint_boxes(world, trap.area, amber.faded(0.4));
    for (const auto& line : route_)
        for (std::size_t last = 0, next = 1; next < line.size(); ++next) {
            if (length(line[next] - line[last]) < 4 * world.pixel()) continue;
            if (view.contains(line[next])) world.line(line[last], line[next], 2.5 * unit * world.pixel(), route_blue);
            last = next;
        }

    const Painter ui = painter_in(stage, {unit, {}});
    std::vector<Rect> captions;
    for (const Remark& remark : remarks_) {
        if (!remark.at || !view.contains(*remark.at)) continue;
        const Vec2 at = to_stage.apply(*remark.at) / unit;
        const bool is_grave = remark.fails || remark.kind == Remark::Kind::trap;
        ui.circle(at, 8, white);
        ui.circle(at, 6, remark.kind == Remark::Kind::question ? question_purple : is_grave ? alarm_red : amber);
        const Vec2 place{std::clamp(at.x, 110.0, std::max(ui.stage().width - 110, 110.0)), at.y - 26};
        if (std::ranges::none_of(captions, [&](const Rect& other) { return other.grown(70, 12).contains(place); }))
            captions.push_back(paint_pill(ui, remark.caption, place, 13, Align::center, 300));
    }
}

void paint_plan(const Painter& stage, const Transform& to_stage, const Course& course) {
    constexpr std::array colors{rgb(0x55657F), rgb(0xA9713C), rgb(0xE0B878), rgb(0x19A974), rgb(0xD62246)};
    const Painter world = painter_in(stage, to_stage);
    const Level& level = course.level();
    world.rect(level.bounds, rgb(0xF1F5FA));
    for (const Collider& c : level.colliders) {
        const Rect box = c.box.grown(world.pixel() / 2);
        world.polygon({{box.left, c.top_at(box.left)},
                       {box.right(), c.top_at(box.right())},
                       {box.right(), c.bottom_at(box.right()) + world.pixel()},
                       {box.left, c.bottom_at(box.left) + world.pixel()}},
                      colors.at(static_cast<std::size_t>(c.surface)));
    }
    for (const Lift& lift : level.lifts) world.rect(lift.path(), rgb(0x8B5CF6).faded(0.4));
    for (const Thing& thing : course.things()) {
        const Color color = thing.kind->influence == Influence::hurts
                                ? colors[static_cast<std::size_t>(Surface::hazard)]
                                : rgb(0x0E8FA3);
        world.outline(thing.area(), world.pixel(), color);
        world.rect(thing.box, color.faded(0.7));
    }
    for (const Vec2 coin : level.coins) world.circle(coin, std::max(coin_radius, 2 * world.pixel()), rgb(0xF5B301));
    for (const Rect& goal : level.goals) world.outline(goal, 2 * world.pixel(), rgb(0x19A974));
}

} // namespace ledge
