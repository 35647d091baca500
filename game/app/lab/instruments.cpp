#include "game/app/lab/instruments.hpp"

#include "game/app/lab/words.hpp"
#include "game/app/ui/style.hpp"

namespace ledge {
namespace {

constexpr Color box_color = rgb(0x00E5FF);
constexpr Color camera_color = rgb(0xE0189B);

void paint_arrow(const Painter& p, Vec2 from, Vec2 to, Color color) {
    if (length(to - from) < 8) return;
    const Vec2 back = (from - to) * (8 / length(to - from));
    const Vec2 side{back.y * 0.6, -back.x * 0.6};
    p.line(from, to + back, 2.5, color);
    p.polygon({to, to + back + side, to + back - side}, color);
}

/// Enough to show about one of Ledge's own units.
int decimals_at(double shown_scale) {
    int decimals = 0;
    double smallest_shown = 1;
    while (smallest_shown > 2 * shown_scale) {
        smallest_shown /= 10;
        ++decimals;
    }
    return decimals;
}

} // namespace

void paint_grid(const Painter& world) {
    const Rect view = world.stage();
    const auto shade = [](int line) { return ink.faded(line % 4 == 0 ? 0.24 : 0.09); };
    const double width = std::max(1.0, world.pixel());
    each_cell(view.left, view.right(), 32,
              [&](int line) { world.rect({line * 32.0 - width / 2, view.top, width, view.height}, shade(line)); });
    each_cell(view.top, view.bottom(), 32,
              [&](int line) { world.rect({view.left, line * 32.0 - width / 2, view.width, width}, shade(line)); });
}

ShortText station_label(std::size_t index, Language language) {
    const Station& station = lab_stations()[index];
    return ShortText() << static_cast<double>(index + 1) << "  "
                       << (language == Language::german ? station.german_name : station.name);
}

void paint_station_signs(const Painter& world, double ground, Language language) {
    for (std::size_t index = 0; index < lab_stations().size(); ++index)
        paint_pill(world, station_label(index, language),
                   {static_cast<double>(index) * station_width + 40, ground + 48}, 18, Align::left);
}

void paint_hit_boxes(const Painter& world, const Course& course, const Character& hero) {
    course.world().visit(
        world.stage(),
        [&](std::uint32_t index) {
            const Collider& c = course.world().colliders()[index];
            const std::array<Vec2, 4> corners{{{c.box.left, c.top_at(c.box.left)},
                                               {c.box.right(), c.top_at(c.box.right())},
                                               {c.box.right(), c.bottom_at(c.box.right())},
                                               {c.box.left, c.bottom_at(c.box.left)}}};
            for (std::size_t i = 0; i < corners.size(); ++i)
                world.line(corners[i], corners[(i + 1) % 4], 1.5, box_color);
        },
        [&](std::uint32_t lift) { world.outline(course.world().lifts()[lift].box_at(hero.tick), 1.5, box_color); });
    course.visit_items(
        world.stage(), [&](std::uint32_t coin) { world.outline(course.coin_box(coin), 1, box_color); },
        [](std::uint32_t) {},
        [&](std::uint32_t thing) { world.outline(course.things()[thing].box_at(hero.tick), 1, box_color); });
    world.outline(hero.box(course.tuning()), 1.5, scarlet);
}

void paint_normals(const Painter& world, const Character& hero, const Events& events, const Tuning& tuning) {
    const Rect box = hero.box(tuning);
    const auto paint = [&](Vec2 at, Vec2 normal) { paint_arrow(world, at, at + normal * (56 / length(normal)), ink); };
    if (hero.grounded()) paint(box.foot(), {events.floor_slope, -1});
    if (events.wall != 0) paint(box.center() + Vec2{events.wall * box.width / 2, 0}, {-1.0 * events.wall, 0});
    if (events.bumped_head) paint({box.center().x, box.top}, {0, 1});
}

void paint_dead_zone(const Painter& world, const Camera2D& camera) {
    world.rect(camera.dead_zone(), camera_color.faded(0.1));
    world.outline(camera.dead_zone(), 1.5, camera_color);
}

void paint_look_ahead(const Painter& world, const Camera2D& camera, Vec2 target) {
    world.circle(target, 3.5, camera_color);
    paint_arrow(world, target, target + camera.look_ahead(), camera_color);
}

void paint_jump_arc(const Painter& world, const Reach& reach, const Character& hero) {
    const Painter from_feet = world.local(hero.position, {1.0 * hero.facing, 1});
    for (std::size_t tick = 6; hero.grounded() && tick < reach.arc().size() && reach.arc()[tick].y < 1; tick += 6)
        from_feet.circle(reach.arc()[tick], 2.2, ink.faded(0.55));
}

void paint_read_out(const Painter& ui, const Rect& area, const Character& hero, double shown_scale, Language language) {
    if (area.height == 0) return;
    const auto pair = [](Vec2 v, int places) { return (ShortText().fixed(v.x, places) << ", ").fixed(v.y, places); };
    const auto timers = [&](double a, double b) { return pair(Vec2{a, b} * tick_seconds, 2); };
    const bool is_wide = area.width >= 580;
    const int decimals = std::max(decimals_at(shown_scale), is_wide ? 1 : 0);
    const std::array values{pair(hero.position * shown_scale, decimals),
                            pair(hero.velocity * shown_scale, decimals),
                            ShortText(LabWords::modes[static_cast<std::size_t>(hero.mode)].in(language))
                                << (hero.dash_ready || !is_wide ? "" : LabWords::no_dash.in(language)),
                            timers(hero.coyote_ticks, hero.buffer_ticks),
                            timers(hero.dash_ticks, hero.cooldown_ticks),
                            timers(hero.lock_ticks, hero.boost_ticks)};
    const double column = area.width / 3;
    ui.round_rect(area, 10, pill_color);
    for (std::size_t i = 0; i < (area.height > 40 ? 6U : 3U); ++i) {
        const Vec2 at = area.position() + Vec2{static_cast<double>(i % 3) * column + 8, i < 3 ? 13.0 : 31.0};
        const double taken = ui.text(LabWords::read_out[i].in(language), at, is_wide ? 13 : 11, muted_text) + 6;
        ui.text(values[i], at + Vec2{taken, 0}, 13, white, Align::left, column - taken - 6);
    }
}

void paint_jump_graph(const Painter& ui, const Rect& area, const Reach& reach, double shown_scale, Language language) {
    if (area.height < 40) return;
    const Rect plot{area.left + 10, area.top + 8, area.width - 120, area.height - 22};
    // One scale for all but the largest jumps, so that the arc is seen to grow and shrink.
    const double scale = std::min({plot.width / 340, plot.height / 140, plot.width / std::max(reach.distance(), 1.0),
                                   plot.height / reach.height()});
    const auto at = [&](Vec2 p) { return Vec2{plot.left, plot.bottom()} + p * scale; };
    ui.line(at({}), {plot.right(), plot.bottom()}, 1.5, muted_text);
    const auto& arc = reach.arc();
    for (std::size_t tick = 2; tick < arc.size() && arc[tick].y <= 1; tick += 2)
        ui.stroke(at(arc[tick - 2]), at(arc[tick]), 2.5, amber);

    const auto figure = [&](double y, std::string_view label, double value) {
        ui.text(label, {area.right() - 8, y}, 12, muted_text, Align::right);
        ui.text(ShortText().fixed(value * shown_scale, decimals_at(shown_scale)), {area.right() - 8, y + 16}, 17, white,
                Align::right);
    };
    figure(area.top + 10, LabWords::height.in(language), reach.height());
    if (area.height > 70) figure(area.top + 48, LabWords::widest_gap.in(language), reach.widest_gap());
}

void paint_physics(const Painter& ui, const Rect& area, const Tuning& tuning, double shown_scale, Language language) {
    double left = area.left + 10;
    for (const auto& [label, value] :
         {std::pair{&LabWords::gravity, tuning.gravity()}, {&LabWords::jump_speed, tuning.jump_speed()}}) {
        const double y = area.center().y - 2;
        left += ui.text(label->in(language), {left, y}, 12, muted_text) + 6;
        left += ui.text(ShortText().fixed(value * shown_scale, decimals_at(shown_scale)), {left, y}, 14, white) + 16;
    }
}

} // namespace ledge
