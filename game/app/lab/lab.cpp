#include "game/app/lab/lab.hpp"

#include "game/app/lab/instruments.hpp"
#include "game/sim/generator/generator.hpp"

namespace ledge {
namespace {

enum Overlay : std::uint8_t { grid, path, arc, boxes, normals, zone, lead };
constexpr std::array<std::string_view, 7> overlay_names{
    "Grid", "Trail", "Jump arc", "Hit boxes", "Contact normals", "Dead zone", "Look-ahead"};
constexpr std::array speeds{1.0, 0.5, 0.25, 0.1};
constexpr std::size_t own_pages = 2; ///< The bench and the overlays. A page per field group follows.
constexpr double panel_width = 270;

/// Steps a choice round `count` options. Returns whether it changed.
bool cycle(std::size_t& index, int step, std::size_t count) {
    index = (index + (step < 0 ? count - 1 : static_cast<std::size_t>(step))) % count;
    return step != 0;
}

bool same_values(const Feel& a, const Feel& b) {
    return std::ranges::all_of(fields(), [&](const Field& field) { return field.get(a) == field.get(b); });
}

} // namespace

Lab::Lab(std::optional<Level> level, const Feel& feel)
    : is_playground_(!level), feel_(feel),
      session_(Course(level ? std::move(*level) : playground(), feel.movement), feel.camera), reach_(feel.movement) {}

void Lab::set_feel(const Feel& feel) {
    feel_ = feel;
    // A slider takes along the value that it would otherwise rule out.
    while (const auto conflict = find_conflict(feel_.movement))
        std::ranges::find(fields(), conflict->key, &Field::key)->set(feel_, conflict->most);
    session_.retune(feel_.movement);
    session_.scene().set_camera(feel_.camera);
    reach_ = Reach(feel_.movement);
}

double Lab::speed() const { return paused_ ? 0 : speeds[slowness_]; }

void Lab::toggle_focus() {
    panel_has_focus_ = !panel_has_focus_;
    if (panel_has_focus_) panel_open_ = true;
}

void Lab::tick(Input input, Shell& shell) {
    const Character before = session_.run().hero;
    const RunEvents events = session_.tick(input);
    session_.voice(events, shell);
    last_events_ = events.hero;
    if (!events.respawned()) trail_.record(before, session_.run().hero, events.hero, feel_.movement);
    if (session_.run().finished) go_to(0);
}

void Lab::restart() {
    session_.restart();
    trail_.clear();
    go_to(station_);
}

void Lab::go_to(std::size_t station) {
    station_ = station;
    const Level& level = session_.course().level();
    session_.teleport(station == 0 ? level.start : level.flags[station - 1].foot());
}

void Lab::request_step() { paused_ = step_wanted_ = true; }

bool Lab::shortcut(Key key, bool repeat) {
    const auto digit = static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::digit_1);
    const bool is_station = is_playground_ && digit < playground_stations().size();
    if (key == Key::period) request_step();
    if (is_station && !repeat) go_to(digit);
    if (key == Key::p && !repeat) paused_ = !paused_;
    if (key == Key::comma && !repeat) cycle(slowness_, 1, speeds.size());
    return is_station || key == Key::period || key == Key::p || key == Key::comma;
}

void Lab::declare(Menu& menu, Vec2 stage, Shell& shell) {
    const bool is_open = panel_open_.value_or(stage.x >= 2.5 * panel_width);
    menu.begin(stage, {is_open ? MenuFrame::Style::panel : MenuFrame::Style::bare, panel_width, 2, 88, 0, 26});
    help_ = panel_has_focus_ ? "Esc gives the keys back to the hero" : "Esc moves the keys to this panel";
    if (is_open) {
        const std::string_view title = page_ == 0   ? "Bench"
                                       : page_ == 1 ? "Overlays"
                                                    : field_group_names[page_ - own_pages];
        cycle(page_, menu.choice("", title, true), own_pages + field_group_names.size());
        if (page_ == 0) declare_bench(menu, shell);
        else if (page_ >= own_pages) declare_fields(menu, static_cast<FieldGroup>(page_ - own_pages));
        for (std::size_t i = 0; page_ == 1 && i < overlays_.size(); ++i)
            if (menu.toggle(overlay_names[i], overlays_[i], true)) overlays_[i] = !overlays_[i];
    }
    if (menu.icon_button(Icon::sliders, corner_button(stage, 0))) {
        panel_open_ = !is_open;
        panel_has_focus_ = false;
    }
}

void Lab::declare_bench(Menu& menu, Shell& shell) {
    const std::string_view preset_name = same_values(feel_, preset(preset_)) ? preset_names[preset_] : "your own";
    if (cycle(preset_, menu.choice("Preset", preset_name, true), preset_names.size())) set_feel(preset(preset_));
    const auto stations = playground_stations();
    if (is_playground_ &&
        cycle(
            station_,
            menu.choice("", ShortText() << static_cast<double>(station_ + 1) << "  " << stations[station_].name, true),
            stations.size()))
        go_to(station_);
    cycle(slowness_, -menu.choice("Speed", ShortText() << speeds[slowness_] * 100 << " %", true), speeds.size());
    if (menu.button(paused_ ? "Resume" : "Pause")) paused_ = !paused_;
    if (menu.button("Step")) request_step();
    if (menu.button("Save TOML")) shell.export_file("ledge-tuning.toml", tuning_toml(feel_));
    if (menu.button("Copy C++")) shell.copy(tuning_initializer(feel_));
}

void Lab::declare_fields(Menu& menu, FieldGroup group) {
    for (const Field& field : fields()) {
        if (field.group != group) continue;
        if (menu.focus() == menu.items().size()) help_ = field.help;
        const double value = field.get(feel_);
        std::optional<double> wanted;
        if (!field.is_switch())
            wanted = menu.slider(field.key, field.text(feel_), value, field.low, field.high, field.step, true);
        else if (menu.toggle(field.key, value != 0, true)) wanted = 1 - value;
        if (!wanted || *wanted == value) continue;
        Feel changed = feel_;
        field.set(changed, *wanted);
        set_feel(changed);
    }
}

void Lab::paint_instruments(const Painter& stage, const Painter& ui, const Menu& menu, double alpha) const {
    const Camera2D& camera = session_.scene().camera();
    Character hero = session_.run().hero;
    hero.position = session_.scene().hero().position(alpha);
    Painter world = stage;
    world.set_transform(camera.transform(alpha));
    // The dead zone is fixed to the view, so it takes the camera of the same tick.
    Painter fixed = stage;
    fixed.set_transform(camera.transform());

    if (overlays_[grid]) paint_grid(world);
    if (is_playground_) paint_station_signs(world, session_.course().level().start.y);
    if (overlays_[path]) trail_.paint(world);
    if (overlays_[arc]) paint_jump_arc(world, reach_, hero);
    if (overlays_[boxes]) paint_hit_boxes(world, session_.course(), hero);
    if (overlays_[normals]) paint_normals(world, hero, last_events_, feel_.movement);
    if (overlays_[zone]) paint_dead_zone(fixed, camera);
    if (overlays_[lead]) paint_look_ahead(world, camera, session_.scene().focus_of(hero));

    const Rect area = ui.stage();
    const double free = menu.frame().style == MenuFrame::Style::panel ? menu.body().left : area.width;
    if (free < 260) return;
    paint_read_out(ui, {10, 10}, session_.run().hero);
    if (overlays_[path] && area.height > 280) Trail::paint_legend(ui, {10, area.bottom() - 40}, free - 20);
}

void Lab::paint_panel(const Painter& ui, const Menu& menu) const {
    if (menu.frame().style != MenuFrame::Style::panel) return;
    paint_jump_graph(ui, menu.header(), reach_);
    if (const Rect& footer = menu.footer(); footer.height > 0)
        ui.text(help_, footer.center() + Vec2{0, 3}, 13, muted_text, Align::center, footer.width);
}

} // namespace ledge
