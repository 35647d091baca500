#include "game/app/app.hpp"

#include "game/app/screens/screens.hpp"
#include "game/app/ui/hints.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

ScreenPtr first_screen(Context& context, Launch launch) {
    if (launch.purpose == Launch::Purpose::lab) return lab_screen(context, std::move(launch));
    if (launch.purpose == Launch::Purpose::watch && launch.level && launch.recording) {
        Course course = course_of(std::move(*launch.level), launch.feel.movement, *launch.recording);
        return playback_screen(context, std::move(course), launch.feel.camera, std::move(launch.recording->inputs));
    }
    const bool intro = launch.intro;
    context.levels = std::make_unique<LevelPicker>(context.services, std::move(launch));
    return intro ? intro_screen(context) : start_screen(context);
}

} // namespace

App::App(Host& host, Launch launch) : context_(host, launch.preferences), applied_settings_(services().settings) {
    context_.has_focus = launch.has_focus;
    context_.is_suspended = !launch.has_focus;
    context_.is_guest = launch.is_guest;
    context_.controls.set_bindings(applied_settings_);
    context_.screens.show(first_screen(context_, std::move(launch)));
    refresh();
}

void App::resize(Vec2 pixels, double ratio) {
    pixels_ = {std::max(pixels.x, 1.0), std::max(pixels.y, 1.0)};
    ratio_ = ratio;
    scale_ = std::max(Letterbox{screen_size, pixels_}.scale(), ratio);
    context_.stage = pixels_ / scale_;
    refresh();
}

void App::set_focus(bool has_focus) {
    context_.has_focus = has_focus;
    if (has_focus) return;
    context_.controls.release_all();
    context_.menu.let_go();
    context_.is_suspended = true;
    context_.screens.base().lose_focus();
    refresh();
}

void App::set_level(Level level) {
    context_.screens.base().set_level(std::move(level));
    refresh();
}

void App::set_feel(const Feel& feel) {
    context_.screens.base().set_feel(feel);
    refresh();
}

void App::set_movement(const Tuning& movement) {
    context_.screens.base().set_movement(movement);
    refresh();
}

bool App::place_hero(Vec2 feet) {
    Session& played = context_.levels->game().session();
    const Course& course = played.course();
    const Rect body = Rect::standing_on(feet, {course.tuning().width, course.tuning().height}).grown(-0.01);
    if (!course.level().bounds.contains(body.center()) || course.world().overlaps(body) ||
        course.world().overlaps(body, Surface::hazard))
        return false;
    played.teleport(feet);
    refresh();
    return true;
}

void App::watch(Course course, const CameraConfig& camera, Inputs inputs) {
    context_.screens.base().lose_focus();
    context_.screens.show(playback_screen(context_, std::move(course), camera, std::move(inputs)));
    refresh();
}

void App::go_on() {
    if (context_.levels->game().session().run().finished) context_.levels->restart();
    context_.screens.show(playing_screen(context_));
    refresh();
}

Transform App::world_to_stage() const {
    return context_.screens.base().shown_session().scene().transform(clock_.alpha());
}

void App::adopt_ghost(Launch launch) {
    if (context_.levels)
        context_.levels->adopt_ghost(std::move(launch), phase() == Phase::intro || phase() == Phase::start);
    refresh();
}

void App::open_challenge(std::string_view text) {
    if (!context_.levels) return;
    if (const auto refusal = context_.levels->accept_challenge(text)) {
        services().notify(refusal->message);
    } else {
        context_.screens.show(start_screen(context_));
        if (reported_phase_ == Phase::playing) services().host.play_paused();
        services().notice_time.stop();
        services().host.announce(
            join({services().say(Words::time_to_beat), clock_text(context_.levels->game().rival_ticks())}));
    }
    refresh();
}

void App::lock_to(const Level& level, const Tuning& tuning) {
    if (!context_.levels) return;
    const bool must_leave = !context_.levels->is_at(course_id(level, tuning));
    if (must_leave) obey(Order::pause);
    context_.levels->lock_to(level, tuning);
    // The start screen is made anew, which closes the cards on it that lead to other levels.
    if (must_leave || phase() == Phase::start) context_.screens.show(start_screen(context_));
    refresh();
}

void App::unlock() {
    if (!context_.levels) return;
    context_.levels->unlock();
    if (phase() == Phase::start) context_.screens.show(start_screen(context_));
    refresh();
}

void App::advance(double seconds) {
    constexpr double longest_frame = 0.25;
    seconds = std::min(std::max(0.0, seconds), longest_frame);
    services().advance(seconds);
    context_.menu.advance(seconds);
    context_.idle_seconds = menu().is_held() ? 0 : context_.idle_seconds + seconds;
    repeat_pad(seconds);
    if (touch_hint_ && hero_has_input()) touch_hint_->advance(seconds);
    advance_screen(seconds);
    if (context_.levels) context_.levels->game().think();

    // Fast playback runs several frames' worth, each under the cap that keeps a stall from becoming a leap.
    const double rate = context_.screens.base().speed();
    const int frames = std::max(static_cast<int>(rate), 1);
    for (int frame = 0; frame < frames; ++frame)
        for (int ticks = clock_.advance(seconds * rate / frames); ticks > 0; --ticks) tick();
    declare();
    update_sound();
    report_phase();
}

void App::tick() {
    context_.screens.base().tick(hero_has_input() ? context_.controls.sample() : Input{});
    brief_controls();
}

void App::advance_screen(double seconds) {
    context_.screens.base().advance(seconds);
    if (context_.screens.base().take_single_step()) tick();
}

// What Up and a finger mean depends on the hero's place, the tuning and the layout, which can all change between ticks.
void App::brief_controls() {
    const Course& course = session().course();
    context_.controls.set_size(context_.screens.base().frame().size());
    context_.controls.set_at_ladder(at_ladder(session().run().hero, course.tuning(), course.world()));
    context_.controls.set_up_aims(course.tuning().dash_directions == 8);
}

bool App::is_still() const {
    const Screen& base = context_.screens.base();
    const bool is_waiting = context_.services.notice_time.running() || pad_repeat_.running() || menu().is_guarded();
    const bool is_thinking = context_.levels && context_.levels->game().is_thinking();
    return base.speed() == 0 && !base.is_busy() && !is_waiting && !is_thinking && context_.services.synth.is_silent();
}

void App::settle_screens() {
    if (!context_.screens.settle()) return;
    repeatable_key_ = Key::none;
    context_.menu.reset(context_.screens.top().focus);
    context_.controls.forget_presses();
    if (session().run().ticks() == 0 && hero_has_input()) clock_ = FixedStep();
}

void App::declare() {
    settle_screens();
    Menu& menu = context_.menu;
    menu.begin(context_.stage, {});
    Screen& screen = context_.screens.top();
    screen.declare();

    // On a small stage a card covers the corner. A finger that is playing has enough to miss there.
    const bool is_covered = menu.frame().style == MenuFrame::Style::card && context_.stage.y < 420;
    const bool is_touch_run = is_in_run() && services().device == Device::touch;
    if (phase() != Phase::intro && !is_covered && !is_touch_run && services().host.can_full_screen()) {
        const bool is_taken = std::ranges::any_of(
            menu.items(), [&](const MenuItem& item) { return item.rect == corner_button(context_.stage, 0); });
        if (menu.icon_button(Icon::full_screen, corner_button(context_.stage, is_taken ? 1 : 0)))
            services().toggle_full_screen();
    }
    menu.end();
    screen.focus = menu.focus();
    apply_settings();
    if (context_.levels) context_.levels->game().follow_assists();
    brief_controls();
}

// The first pass carries out what the player did, and the second lays out whatever that led to.
void App::refresh() {
    declare();
    advance_screen(0);
    declare();
    update_sound();
    report_phase();
}

void App::report_phase() {
    const bool was_playing = std::exchange(reported_phase_, phase()) == Phase::playing;
    const bool has_restarted = std::exchange(has_restarted_, false);
    const bool has_replay_ended = phase() == Phase::finished && !context_.levels;
    if (phase() == Phase::playing && (!was_playing || has_restarted)) services().host.play_started();
    else if (was_playing && (phase() == Phase::paused || has_replay_ended)) services().host.play_paused();
}

// Not while a slider is dragged or its key is held, which would write the file on every frame.
void App::apply_settings() {
    if (services().settings == applied_settings_ || menu().is_held()) return;
    applied_settings_ = services().settings;
    services().saves.save_settings(applied_settings_);
    services().advance(0);
    context_.controls.set_bindings(applied_settings_);
}

void App::update_sound() {
    const Settings& settings = services().settings;
    const double master = context_.may_sound && settings.muted == 0 ? 0.01 : 0;
    services().synth.set_volumes(settings.effects * master, settings.music * master);
    services().synth.set_music(context_.screens.top().plays_music(),
                               session().course().level().seed.value_or(Seed{}).number,
                               static_cast<int>(session().scene().biome(session().course().level())));
}

const DrawList& App::draw() {
    Screen& base = context_.screens.base();
    Session& shown = base.shown_session();
    const Painter stage(list_, pixels_);
    Painter ui = stage;
    ui.set_transform({scale_, {}});
    const double alpha = !context_.levels && base.speed() == 0 ? 1 : clock_.alpha();

    shown.scene().set_frame(Transform{scale_}.apply(base.frame()), ratio_);
    shown.scene().set_options(services().view_options());
    shown.paint(stage, alpha, shown.shows_ghost(services().settings));
    paint_overlays(
        {stage, ui, alpha, Transform{1 / scale_}.apply(shown.scene().hero_on_stage(shown.course().tuning(), alpha))});
    return list_;
}

void App::paint_overlays(const Canvas& canvas) {
    const Painter& ui = canvas.ui;
    context_.screens.base().paint_over_level(canvas);
    if (hero_has_input() && (services().device == Device::touch || (touch_hint_ && touch_hint_->running())))
        paint_touch_controls(ui, services(), context_.controls,
                             touch_hint_ ? std::min(touch_hint_->remaining() * 2, 1.0) : 0, canvas.hero);
    if (menu().frame().style == MenuFrame::Style::card)
        ui.rect(ui.stage().grown(2), ink.faded(phase() == Phase::finished ? 0.15 : 0.45));
    paint_menu(ui.faded(context_.screens.top().menu_opacity()), menu());
    context_.screens.top().paint_over_menu(canvas);

    const bool shows_best = context_.levels && phase() == Phase::start;
    paint_level_name(ui, services(), session().course(), shows_best ? context_.levels->game().best_ticks() : 0,
                     hero_has_input() ? canvas.hero : Rect{});
    if (const Timer& time = services().notice_time; time.running())
        paint_notice(ui.faded(time.remaining() / 0.25), services().notice,
                     menu().frame().style == MenuFrame::Style::card ? Rect{} : canvas.hero);
}

} // namespace ledge
