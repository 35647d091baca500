// The controls lab: a level, instruments over it, a toolbar, and the panel.
#include "game/app/lab/instruments.hpp"
#include "game/app/lab/panel.hpp"
#include "game/app/screens/screens.hpp"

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

class LabScreen final : public Screen {
public:
    LabScreen(Context& its_context, Launch launch)
        : Screen(its_context),
          lab_(services, std::move(launch.level), launch.feel_is_chosen ? std::optional(launch.feel) : std::nullopt),
          panel_(context, lab_) {}

    Phase phase() const override { return speed() == 0 ? Phase::paused : Phase::playing; }
    Session& session() override { return lab_.session(); }
    Rect frame() const override { return layout().free; }
    double speed() const override { return lab_.is_paused() || context.is_suspended ? 0 : lab_.rate(); }
    bool hero_has_input() const override { return !panel_has_keys_; }
    void set_level(Level level) override { lab_.set_level(std::move(level)); }
    void set_feel(const Feel& feel) override { lab_.set_feel(feel); }

    void advance(double /*seconds*/) override {
        if (lab_.take_step()) tick(context.screens.top().hero_has_input() ? context.controls.sample() : Input{});
        if (std::exchange(was_held_, menu.is_held()) && !menu.is_held()) lab_.end_gradual_change();
        if (!menu.is_held()) lab_.save();
    }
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
        else return use_tool(key, repeat);
        return true;
    }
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
        for (const auto& [key, icon] : {std::pair{Key::p, lab_.is_paused() ? Icon::play : Icon::pause},
                                        {Key::period, Icon::step},
                                        {Key::comma, Icon::none},
                                        {Key::z, Icon::undo},
                                        {Key::y, Icon::redo}}) {
            declare_tool(key, icon, {left, 8, touch_target, touch_target});
            left += touch_target;
        }
        declare_tool(Key::h, Icon::sliders, corner_button(context.stage, 0));
    }

    void paint_over_level(const Canvas& canvas) const override {
        paint_instruments(canvas);
        if (context.screens.has_card()) return;
        const LabLayout areas = layout();
        paint_read_out(canvas.ui, areas.read_out, lab_.session().run().hero, services.language());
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

    /// Returns whether the key is a tool's.
    bool use_tool(Key key, bool repeat) {
        if (key == Key::period) lab_.request_step();
        else if (key == Key::z) lab_.undo();
        else if (key == Key::y) lab_.redo();
        else if (key != Key::p && key != Key::comma && key != Key::h) return false;
        if (repeat) return true;
        if (key == Key::p) lab_.toggle_pause();
        if (key == Key::comma) lab_.slow_down(1);
        if (key == Key::h) {
            wants_panel_ = !has_panel();
            panel_has_keys_ = false;
        }
        return true;
    }

    void declare_tool(Key key, Icon icon, const Rect& rect) {
        const auto code = static_cast<std::uint8_t>(key);
        const bool has_key = services.device != Device::touch && !services.settings.keys.control_of(code);
        const ShortText text = icon == Icon::none ? ShortText() << lab_.rate() << "x" : ShortText();
        if (menu.icon_button(icon, rect, has_key ? services.name_of_button(Source::keys, code) : ShortText(), text))
            use_tool(key, false);
        if ((key == Key::z && !lab_.history().can_undo()) || (key == Key::y && !lab_.history().can_redo())) menu.dim();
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
    bool was_held_ = false;
};

} // namespace

ScreenPtr lab_screen(Context& context, Launch launch) {
    return std::make_unique<LabScreen>(context, std::move(launch));
}

} // namespace ledge
