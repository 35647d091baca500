// The controls lab: a level, instruments over it, a toolbar, and the panel.
#include "game/app/lab/instruments.hpp"
#include "game/app/lab/panel.hpp"
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

/// How the stage is shared out, so that nothing lies over what the camera frames.
struct LabLayout {
    Rect panel{};
    Rect read_out{};
    Rect legend{};
    Rect free{};

    LabLayout(Vec2 stage, bool has_panel, bool has_legend) {
        constexpr double top_row = touch_target + 14;
        const double name_row = stage.y < 420 ? 22 : 36;
        free = {0, 0, stage.x, stage.y - name_row};
        if (has_panel && stage.x > stage.y) {
            const double width = std::min(stage.x * 0.58, 300.0);
            // On a low stage it moves up beside the corner buttons, if the toolbar leaves room.
            const bool is_raised = stage.y < 420 && stage.x >= 700;
            const Vec2 corner{stage.x - width - (is_raised ? 2 * touch_target + 12 : 8), is_raised ? 6 : top_row};
            panel = {corner.x, corner.y, width, stage.y - corner.y - (stage.x < 520 ? name_row : 6)};
            free.width = panel.left;
        } else if (has_panel) {
            panel = Rect::between({8, std::max(stage.y * 0.44, free.bottom() - 520)}, {stage.x - 8, free.bottom()});
            free.height = panel.top;
        }
        const auto take_strip = [&](double height) {
            free.height -= height + 4;
            return Rect{8, free.bottom(), std::min(free.width - 16, 760.0), height};
        };
        if (free.width >= 340 && free.height >= 230)
            read_out = take_strip(free.width >= 600 && free.height >= 420 ? 44 : 26);
        if (has_legend && free.width >= 600 && free.height >= 420) legend = take_strip(46);
    }
};

enum class Tool : std::uint8_t { pause, step, slow, undo, redo, panel };

class LabScreen final : public Screen {
public:
    LabScreen(Context& its_context, Launch launch)
        : Screen(its_context), lab_(services, std::move(launch)), panel_(context, lab_) {}

    Phase phase() const override { return speed() == 0 ? Phase::paused : Phase::playing; }
    Session& session() override { return lab_.session(); }
    Rect frame() const override { return layout().free; }
    double speed() const override { return lab_.is_paused() || context.is_suspended ? 0 : lab_.rate(); }
    bool hero_has_input() const override { return !panel_has_keys_; }
    void set_level(Level level) override { lab_.set_level(std::move(level)); }
    void set_feel(const Feel& feel) override { lab_.set_feel(feel); }
    void set_movement(const Tuning& movement) override { lab_.set_movement(movement); }

    // A drag or a held key gives many values, and is undone as one.
    void advance(double /*seconds*/) override {
        if (!menu.is_held()) lab_.keep_changes();
    }
    bool take_single_step() override { return lab_.take_step(); }
    void tick(Input input) override {
        context.may_sound = context.may_sound || input != Input{};
        lab_.tick(input);
    }

    bool take(Source source, std::uint8_t code, bool repeat) override {
        if (source != Source::keys || services.settings.keys.control_of(code)) return false;
        const auto key = static_cast<Key>(code);
        const auto station = static_cast<std::size_t>(code - static_cast<int>(Key::digit_1));
        if (lab_.is_playground() && station < std::min<std::size_t>(lab_stations().size(), 10)) lab_.go_to(station);
        else if (key == Key::backspace && panel_has_keys_) panel_.reset_focused();
        else return use_tool(tool_on(key), repeat);
        return true;
    }
    bool undo(bool is_redo) override { return use_tool(is_redo ? Tool::redo : Tool::undo, false); }
    bool back() override {
        panel_has_keys_ = !panel_has_keys_;
        if (panel_has_keys_) wants_panel_ = true;
        context.controls.forget_presses();
        return true;
    }
    bool command(Control control) override {
        if (control == Control::restart) lab_.restart();
        else back();
        return true;
    }

    void declare() override {
        if (has_panel()) panel_.declare(layout().panel, panel_has_keys_);
        double left = 8;
        for (const auto& [tool, icon] : {std::pair{Tool::pause, lab_.is_paused() ? Icon::play : Icon::pause},
                                         {Tool::step, Icon::step},
                                         {Tool::slow, Icon::none},
                                         {Tool::undo, Icon::undo},
                                         {Tool::redo, Icon::redo}}) {
            declare_tool(tool, icon, {left, 8, touch_target, touch_target});
            left += touch_target;
        }
        declare_tool(Tool::panel, Icon::sliders, corner_button(context.stage, 0));
    }

    void paint_over_level(const Canvas& canvas) const override {
        paint_instruments(canvas);
        if (context.screens.has_card()) return;
        const LabLayout areas = layout();
        paint_badges(canvas.ui, lab_.session(), context.controls.touch());
        paint_read_out(canvas.ui, areas.read_out, lab_.session().run().hero, lab_.scale(), services.language());
        if (areas.legend.height > 0) Trail::paint_legend(canvas.ui, areas.legend, services.language());
        if (!context.has_focus && services.device != Device::touch)
            paint_pill_clear_of(canvas.hero, canvas.ui, say(Words::click_to_play), {areas.free.center().x, 84}, 16);
    }
    void paint_over_menu(const Canvas& canvas) const override {
        if (has_panel()) panel_.paint(canvas.ui);
    }

private:
    /// Until it is chosen, the panel is open where there is room.
    bool has_panel() const { return wants_panel_.value_or(context.stage.x >= 680 || context.stage.y >= 520); }
    LabLayout layout() const { return {context.stage, has_panel(), panel_.shows(Overlay::trail)}; }

    /// Undo and redo are known by their letters, and those change places on a German keyboard.
    Key key_of(Tool tool) const {
        const bool is_swapped =
            services.names.typed_by(Key::y).view() == "Z" || services.names.typed_by(Key::z).view() == "Y";
        const std::array keys{
            Key::p, Key::period, Key::comma, is_swapped ? Key::y : Key::z, is_swapped ? Key::z : Key::y, Key::h};
        return keys[static_cast<std::size_t>(tool)];
    }
    std::optional<Tool> tool_on(Key key) const {
        for (const Tool tool : {Tool::pause, Tool::step, Tool::slow, Tool::undo, Tool::redo, Tool::panel})
            if (key_of(tool) == key) return tool;
        return std::nullopt;
    }

    /// Returns whether there is a tool. A held key repeats only those that go on by steps.
    bool use_tool(std::optional<Tool> tool, bool repeat) {
        if (tool == Tool::step) lab_.request_step();
        if (tool == Tool::undo) lab_.undo();
        if (tool == Tool::redo) lab_.redo();
        if (repeat) return tool.has_value();
        if (tool == Tool::pause) lab_.toggle_pause();
        if (tool == Tool::slow) lab_.slow_down(1);
        if (tool == Tool::panel) {
            wants_panel_ = !has_panel();
            panel_has_keys_ = false;
        }
        return tool.has_value();
    }

    void declare_tool(Tool tool, Icon icon, const Rect& rect) {
        const auto code = static_cast<std::uint8_t>(key_of(tool));
        const bool has_key = services.device != Device::touch && !services.settings.keys.control_of(code);
        const ShortText text = icon == Icon::none ? ShortText() << lab_.rate() << "x" : ShortText();
        if (menu.icon_button(icon, rect, has_key ? services.name_of_button(Source::keys, code) : ShortText(), text))
            use_tool(tool, false);
        const History& history = lab_.history();
        if ((tool == Tool::undo && !history.can_undo()) || (tool == Tool::redo && !history.can_redo())) menu.dim();
    }

    void paint_instruments(const Canvas& canvas) const {
        const Scene& scene = lab_.session().scene();
        const Course& course = lab_.session().course();
        Character hero = lab_.session().run().hero;
        hero.position = scene.hero().position(canvas.alpha);
        Painter world = canvas.stage;
        world.set_transform(scene.transform(canvas.alpha));
        // The dead zone is fixed to the view, so it takes the camera of the same tick.
        Painter fixed = canvas.stage;
        fixed.set_transform(scene.transform());

        if (panel_.shows(Overlay::grid)) paint_grid(world);
        if (lab_.is_playground()) paint_station_signs(world, course.level().start.y, services.language());
        if (panel_.shows(Overlay::trail)) lab_.trail().paint(world);
        if (panel_.shows(Overlay::arc)) paint_jump_arc(world, lab_.reach(), hero);
        if (panel_.shows(Overlay::boxes)) paint_hit_boxes(world, course, hero);
        if (panel_.shows(Overlay::normals)) paint_normals(world, hero, lab_.last_events(), course.tuning());
        if (panel_.shows(Overlay::dead_zone)) paint_dead_zone(fixed, scene.camera());
        if (panel_.shows(Overlay::look_ahead))
            paint_look_ahead(world, scene.camera(), scene.camera().focus_of(hero.position));
    }

    Lab lab_;
    Panel panel_;
    std::optional<bool> wants_panel_;
    bool panel_has_keys_ = false;
};

} // namespace

ScreenPtr lab_screen(Context& context, Launch launch) {
    return std::make_unique<LabScreen>(context, std::move(launch));
}

} // namespace ledge
