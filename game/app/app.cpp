#include "game/app/app.hpp"

#include "game/app/screens/result.hpp"
#include "game/sim/generator/generator.hpp"

namespace ledge {

void Launch::use_replay(Replay replay) {
    level = std::move(replay.level);
    feel.movement = replay.tuning;
    recording = std::move(replay.recording);
}

std::optional<Error> Launch::race(Replay replay, bool has_own_tuning) {
    if (level && *level != replay.level)
        return Error{"the ghost ran on another level; give only the ghost to play that one"};
    if (has_own_tuning && feel.movement != replay.tuning) return Error{"the ghost ran with another tuning"};
    if (!verify(replay).matches) return Error{"the replay does not match the result that it claims"};
    use_replay(std::move(replay));
    return std::nullopt;
}

App::App(Host& host, Launch launch)
    : shell_(host, launch.preferences), applied_settings_(shell_.settings), seed_(launch.seed), feel_(launch.feel) {
    controls_.set_bindings(shell_.settings);
    if (launch.purpose == Launch::Purpose::lab) {
        lab_ = std::make_unique<Lab>(std::move(launch.level), feel_);
        screen_ = Screen::lab;
    } else if (launch.purpose == Launch::Purpose::watch && launch.level && launch.recording) {
        playback_ =
            std::make_unique<Playback>(Course(std::move(*launch.level), feel_.movement, launch.recording->assists),
                                       feel_.camera, std::move(launch.recording->inputs));
        screen_ = Screen::watch;
        has_played_ = true;
    } else {
        load(launch.level ? std::move(*launch.level) : generate_level(seed_, feel_.movement),
             std::move(launch.recording));
        screen_ = launch.intro ? Screen::intro : Screen::start;
    }
    refresh();
}

void App::resize(Vec2 pixels, double ratio) {
    pixels_ = {std::max(pixels.x, 1.0), std::max(pixels.y, 1.0)};
    scale_ = std::max(Letterbox{screen_size, pixels_}.scale(), ratio);
    controls_.set_size(pixels_ / scale_);
    refresh();
}

void App::lose_focus() {
    controls_.release_all();
    menu_.let_go();
    is_suspended_ = true;
    if (screen_ == Screen::playing) show(Screen::paused);
    refresh();
}

void App::advance(double seconds) {
    constexpr double longest_frame = 0.25;
    seconds = std::min(std::max(0.0, seconds), longest_frame);
    screen_time_ += seconds;
    shell_.advance(seconds);
    repeat_pad(seconds);
    if (touch_hint_ && hero_has_input()) touch_hint_->advance(seconds);
    if (screen_ == Screen::intro && screen_time_ >= intro_seconds) show(Screen::start);
    if (game_) game_->think();

    // Fast playback runs several frames' worth, each under the cap that keeps a stall from becoming a leap.
    const double rate = speed();
    const int frames = std::max(static_cast<int>(rate), 1);
    for (int frame = 0; frame < frames; ++frame)
        for (int ticks = clock_.advance(seconds * rate / frames); ticks > 0; --ticks) tick();
    if (lab_ && lab_->take_step()) tick();
    declare();
    update_sound();
}

void App::tick() {
    if (playback_) {
        playback_->tick(shell_);
        return;
    }
    const Input input = hero_has_input() ? controls_.sample() : Input{};
    if (lab_) {
        lab_->tick(input, shell_);
    } else if (screen_ == Screen::playing || screen_ == Screen::result) {
        Session& session = game_->session();
        const RunEvents events = session.tick(input);
        session.voice(events, shell_);
        if (events.fate == Fate::finished) {
            game_->finish();
            show(Screen::result);
            shell_.host.announce(result_sentence(shell_, *game_));
        }
    } else {
        game_->tick_demo();
    }
    const Course& course = session().course();
    controls_.set_at_ladder(at_ladder(session().run().hero, course.tuning(), course.world()));
}

double App::speed() const {
    if (playback_) return playback_->is_paused() ? 0 : playback_->speed();
    if (lab_) return is_suspended_ ? 0 : lab_->speed();
    if (phase() == Phase::playing) return session().course().assists().speed_percent / 100.0;
    if (phase() == Phase::finished) return screen_time_ < 8 ? 1 : 0;
    return phase() == Phase::start && !shell_.view_options().reduced_motion ? 1 : 0;
}

bool App::is_still() const {
    const bool is_busy = screen_ == Screen::intro || shell_.notice_time.running() || pad_repeat_.running() ||
                         (game_ && game_->is_thinking());
    return speed() == 0 && !is_busy && shell_.synth.is_silent();
}

void App::set_level(Level level) {
    if (lab_) {
        lab_ = std::make_unique<Lab>(std::move(level), lab_->feel());
    } else if (game_) {
        load(std::move(level));
        if (phase() == Phase::finished) begin_run();
    }
    refresh();
}

void App::set_feel(const Feel& feel) {
    const Tuning before = std::exchange(feel_, feel).movement;
    if (lab_) lab_->set_feel(feel);
    if (!game_) return;
    // A seed's level is sized from the tuning. One that was edited stays as it is.
    const bool is_generated = game_->level() == generate_level(seed_, before);
    set_level(is_generated ? generate_level(seed_, feel.movement) : game_->level());
}

Phase App::phase() const {
    switch (screen_ == Screen::settings ? under_settings_ : screen_) {
    case Screen::intro: return Phase::intro;
    case Screen::paused: return Phase::paused;
    case Screen::result: return Phase::finished;
    case Screen::playing: return Phase::playing;
    case Screen::lab:
    case Screen::watch: return speed() == 0 ? Phase::paused : Phase::playing;
    default: return Phase::start;
    }
}

const Session& App::session() const {
    return lab_ ? lab_->session() : playback_ ? playback_->session() : game_->session();
}

Session& App::shown_session() {
    if (!game_) return lab_ ? lab_->session() : playback_->session();
    return phase() <= Phase::start ? game_->demo() : game_->session();
}

bool App::hero_has_input() const {
    return screen_ == Screen::playing || (screen_ == Screen::lab && !lab_->panel_has_focus());
}

void App::show(Screen screen) {
    if (screen == Screen::settings) under_settings_ = screen_;
    screen_ = screen;
    screen_time_ = 0;
    repeatable_key_ = Key::none;
    menu_.reset();
    controls_.forget_presses();
}

void App::load(Level level, std::optional<Recording> rival) {
    seed_ = level.seed.value_or(seed_);
    game_ = std::make_unique<Game>(shell_, std::move(level), feel_, std::move(rival));
}

void App::load_seed(std::uint32_t number) { load(generate_level({number, seed_.difficulty}, feel_.movement)); }

void App::begin_run() {
    has_played_ = true;
    game_->restart();
    clock_ = FixedStep();
    controls_.set_at_ladder(false);
    show(Screen::playing);
}

// Not while a slider is dragged, which would write the file on every frame.
void App::apply_settings() {
    if (shell_.settings == applied_settings_ || menu_.is_held()) return;
    applied_settings_ = shell_.settings;
    shell_.saves.save_settings(shell_.settings);
    shell_.advance(0);
    controls_.set_bindings(shell_.settings);
}

void App::update_sound() {
    const Settings& settings = shell_.settings;
    // Opening the settings counts as starting: a volume cannot be set in silence.
    has_played_ = has_played_ || screen_ == Screen::settings;
    const double master = has_played_ && settings.muted == 0 ? 0.01 : 0;
    shell_.synth.set_volumes(settings.effects * master, settings.music * master);
    const int region = static_cast<int>(biome_at(session().run().hero.position.x));
    shell_.synth.set_music(!lab_ && (phase() == Phase::playing || (screen_ == Screen::settings && !is_suspended_)),
                           seed_.number, region);
}

} // namespace ledge
