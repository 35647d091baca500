// What each screen offers and shows.
#include "game/app/app.hpp"
#include "game/app/screens/result.hpp"
#include "game/app/ui/hud.hpp"

#include <ledge/motion.hpp>

namespace ledge {

using Style = MenuFrame::Style;

void App::declare() {
    const Vec2 stage = pixels_ / scale_;
    menu_.begin(stage, {});
    switch (screen_) {
    case Screen::intro:
    case Screen::playing: break;
    case Screen::start: declare_start(); break;
    case Screen::more: declare_more(); break;
    case Screen::paused: declare_pause(); break;
    case Screen::result: declare_result(); break;
    case Screen::lab: lab_->declare(menu_, stage, shell_); break;
    case Screen::watch: playback_->declare(menu_, stage, shell_); break;
    case Screen::settings:
        if (!settings_menu_.declare(menu_, stage, shell_)) show(under_settings_);
        break;
    case Screen::seed_entry:
        if (!seed_entry_.declare(menu_, stage, shell_)) break;
        if (const auto seed = seed_entry_.seed()) load_seed(*seed);
        show(Screen::start);
        break;
    }
    const bool can_pause = screen_ == Screen::playing;
    if (can_pause && menu_.icon_button(Icon::pause, corner_button(stage, 0))) show(Screen::paused);
    // On a small stage a card covers the corner.
    const bool is_covered = menu_.frame().style == Style::card && stage.y < 420;
    if (screen_ != Screen::intro && !is_covered &&
        menu_.icon_button(Icon::full_screen, corner_button(stage, can_pause || lab_ ? 1 : 0)))
        shell_.toggle_full_screen();
    menu_.end();
    apply_settings();
}

// The first pass carries out what the player did, and the second lays out whatever that led to.
void App::refresh() {
    declare();
    declare();
    update_sound();
}

void App::declare_start() {
    const Vec2 stage = pixels_ / scale_;
    const bool is_wide = stage.x >= 700;
    const bool is_cramped = !is_wide && stage.y < 420;
    menu_.begin(stage, {Style::title, is_wide ? 660.0 : 380.0, is_wide ? 4 : 2,
                        stage.x < 520 && !is_cramped ? 74.0 : 40.0, 34});
    if (menu_.button(shell_.say(Words::play), !is_cramped)) begin_run();
    if (!is_cramped) declare_choices();
    else if (menu_.button(shell_.say(Words::more))) show(Screen::more);
}

void App::declare_more() {
    menu_.begin(pixels_ / scale_, {Style::card, 380, 2});
    declare_choices();
    if (menu_.button(shell_.say(Words::back))) show(Screen::start);
}

void App::declare_choices() {
    if (menu_.button(shell_.say(Words::today))) {
        load_seed(shell_.host.today());
        show(Screen::start);
    }
    if (menu_.button(shell_.say(Words::enter_seed))) {
        seed_entry_ = {};
        show(Screen::seed_entry);
    }
    if (game_->level().seed &&
        menu_.button(shell_.say(Words::difficulty), false, difficulty_label(shell_, seed_.difficulty))) {
        seed_.difficulty =
            static_cast<Difficulty>((static_cast<std::size_t>(seed_.difficulty) + 1) % difficulty_names.size());
        load_seed(seed_.number);
    }
    if (menu_.button(shell_.say(Words::settings))) show(Screen::settings);
}

void App::declare_pause() {
    menu_.begin(pixels_ / scale_, {Style::card, 300, 1, 58, 26});
    if (menu_.button(shell_.say(Words::resume))) show(Screen::playing);
    if (menu_.button(shell_.say(Words::restart))) begin_run();
    if (game_->level().seed && menu_.button(shell_.say(Words::copy_seed))) shell_.copy(decimal(seed_.number));
    if (menu_.button(shell_.say(Words::settings))) show(Screen::settings);
    if (menu_.button(shell_.say(Words::start_screen))) {
        game_->restart();
        show(Screen::start);
    }
    if (shell_.host.can_quit() && menu_.button(shell_.say(Words::quit))) shell_.host.quit();
}

void App::declare_result() {
    if (screen_time_ < result_delay) return;
    const bool has_seed = game_->level().seed.has_value();
    menu_.begin(pixels_ / scale_, {Style::card, 380, 2, 210, 84, 0, true});
    if (menu_.button(shell_.say(Words::restart))) begin_run();
    if (has_seed && menu_.button(shell_.say(Words::new_level))) {
        load_seed(seed_.number + 1);
        begin_run();
    }
    if (game_->session().is_recorded() && menu_.button(shell_.say(Words::save_replay))) game_->export_replay();
    if (has_seed && menu_.button(shell_.say(Words::copy_seed))) shell_.copy(decimal(seed_.number));
    if (menu_.button(shell_.say(Words::start_screen))) {
        game_->restart();
        show(Screen::start);
    }
}

const DrawList& App::draw() {
    const Painter stage(list_, pixels_);
    Painter ui = stage;
    ui.set_transform({scale_, {}});

    Session& shown = shown_session();
    const double alpha = lab_ && speed() == 0 ? 1 : clock_.alpha();
    shown.scene().set_stage(pixels_);
    shown.scene().set_options(shell_.view_options());
    shown.paint(stage, alpha, game_ && (shell_.settings.ghost != 0 || game_->has_rival()));

    paint_over_level(stage, ui, alpha);
    paint_menu(ui, menu_, !playback_ && !hero_has_input());
    paint_over_menu(ui);
    paint_level_name(ui, shell_, session().course());
    if (shell_.notice_time.running())
        paint_notice(ui.faded(shell_.notice_time.remaining() / 0.25), shell_.notice, ui.stage().height > 420 ? 66 : 8);
    return list_;
}

void App::paint_over_level(const Painter& stage, const Painter& ui, double alpha) {
    if (lab_) lab_->paint_instruments(stage, ui, menu_, alpha);
    else if (phase() >= Phase::playing && (menu_.frame().style != Style::card || ui.stage().height >= 560))
        paint_hud(ui, shell_, session());

    if (hero_has_input() && (shell_.device == Device::touch || (touch_hint_ && touch_hint_->running())))
        paint_touch_controls(ui, shell_, controls_, touch_hint_ ? std::min(touch_hint_->remaining() * 2, 1.0) : 0);
    if (menu_.frame().style == Style::card)
        ui.rect(ui.stage().grown(2), ink.faded(screen_ == Screen::result ? 0.15 : 0.45));
}

void App::paint_over_menu(const Painter& ui) {
    const Rect& header = menu_.header();
    switch (screen_) {
    case Screen::intro: paint_intro(ui); break;
    case Screen::start:
        paint_logo(ui, logo_area(ui.stage(), header.top), 1);
        if (header.height >= 30)
            paint_control_hints(ui, shell_, {8, header.top, ui.stage().width - 16, header.height - 4});
        break;
    case Screen::seed_entry: seed_entry_.paint(ui, menu_, shell_); break;
    case Screen::settings: settings_menu_.paint(ui, menu_, shell_); break;
    case Screen::paused: paint_heading(ui, header, shell_.say(Words::paused)); break;
    case Screen::result:
        if (screen_time_ >= result_delay) paint_result(ui, header, shell_, *game_);
        break;
    case Screen::lab: lab_->paint_panel(ui, menu_); break;
    case Screen::more:
    case Screen::playing:
    case Screen::watch: break;
    }
}

// The letters drop onto their ledge, and then the night lifts from the level behind.
void App::paint_intro(const Painter& ui) const {
    const Rect stage = ui.stage();
    const double progress = screen_time_ / intro_seconds;
    const bool is_calm = shell_.view_options().reduced_motion;
    const double dawn = smoothstep((progress - 0.78) / 0.22);
    ui.faded(1 - dawn).rect(stage.grown(2), {rgb(0x17153C), rgb(0x4C3C8E)});
    const Rect area = logo_area(stage, stage.height);
    paint_logo(ui, area.moved({0, (stage.center().y - area.center().y) * (is_calm ? 1 : 1 - dawn)}),
               is_calm ? 1 : progress / 0.7);
}

} // namespace ledge
