// The whole game for any host: elapsed time and device events go in; a draw list and samples come out.
#pragma once

#include "game/app/controls.hpp"
#include "game/app/game.hpp"
#include "game/app/lab/lab.hpp"
#include "game/app/screens/playback.hpp"
#include "game/app/screens/seed_entry.hpp"
#include "game/app/screens/settings_menu.hpp"

namespace ledge {

struct Launch {
    enum class Purpose : std::uint8_t { play, lab, watch };

    Purpose purpose = Purpose::play;
    Seed seed{};
    std::optional<Level> level{}; ///< Instead of the seed's; in the lab, instead of the playground.
    Feel feel{};
    std::optional<Recording> recording{}; ///< The ghost to race, or the run to watch.
    bool intro = true;
    Preferences preferences{};

    /// Takes the level, the tuning and the run from a replay.
    void use_replay(Replay replay);
    /// Makes the replay the ghost, or says why it cannot be. A level or tuning that was asked for must be its own.
    std::optional<Error> race(Replay replay, bool has_own_tuning);
};

enum class Phase : std::uint8_t { intro, start, playing, paused, finished };
inline constexpr std::array<std::string_view, 5> phase_names{"intro", "start", "playing", "paused", "finished"};

struct PointerEvent {
    enum class Kind : std::uint8_t { down, move, up, cancel };
    enum class Tool : std::uint8_t { finger, mouse, right_button };

    Kind kind;
    Tool tool;
    std::int64_t finger; ///< Not negative.
    Vec2 position;       ///< In pixels of the stage.
};

class App {
public:
    App(Host& host, Launch launch);

    /// `ratio` is pixels per CSS pixel, or the desktop's equivalent.
    void resize(Vec2 pixels, double ratio);
    /// Returns whether the key is one of the game's. `repeat` is a held key's auto-repeat.
    bool key(Key key, bool down, bool repeat = false);
    void pointer(const PointerEvent& event);
    /// All pads together. Pass a default one when the last is unplugged.
    void pad(const PadState& state);
    /// Pauses, and lets go of everything that is held.
    void lose_focus();

    void advance(double seconds);
    const DrawList& draw();
    /// Whether the picture stays as it is until the next event, so that a host can sleep.
    bool is_still() const;

    /// For a level or tuning file that changed on disk.
    void set_level(Level level);
    void set_feel(const Feel& feel);

    Phase phase() const;
    const Session& session() const;
    const Menu& menu() const { return menu_; }
    /// Pixels per unit of the interface, which is what the menu's rectangles are in.
    double interface_scale() const { return scale_; }
    Shell& shell() { return shell_; }

private:
    enum class Screen : std::uint8_t { intro, start, more, seed_entry, settings, playing, paused, result, lab, watch };

    // app.cpp: state and time
    void show(Screen screen);
    void load(Level level, std::optional<Recording> rival = {});
    void load_seed(std::uint32_t number);
    void begin_run();
    void tick();
    double speed() const;
    Session& shown_session();
    bool hero_has_input() const;
    void apply_settings();
    void update_sound();

    // app_input.cpp
    bool press(Source source, std::uint8_t code, std::optional<Nav> nav, bool repeat);
    void wake();
    void command(Control control);
    void navigate(Nav nav);
    void repeat_pad(double seconds);

    // app_screens.cpp
    void declare();
    void refresh();
    void declare_start();
    void declare_more();
    void declare_choices();
    void declare_pause();
    void declare_result();
    void paint_intro(const Painter& ui) const;
    void paint_over_level(const Painter& stage, const Painter& ui, double alpha);
    void paint_over_menu(const Painter& ui);

    Shell shell_;
    Settings applied_settings_;
    Seed seed_;
    Feel feel_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<Lab> lab_;
    std::unique_ptr<Playback> playback_;

    Screen screen_ = Screen::intro;
    Screen under_settings_ = Screen::start;
    double screen_time_ = 0;
    bool has_played_ = false;   ///< Until then there is no sound.
    bool is_suspended_ = false; ///< The focus went elsewhere, and no input has come since.
    Menu menu_;
    SettingsMenu settings_menu_;
    SeedEntry seed_entry_;

    Controls controls_;
    Key repeatable_key_ = Key::none;
    std::uint32_t pad_buttons_ = 0;
    Timer pad_repeat_;
    std::optional<Timer> touch_hint_;
    FixedStep clock_;

    Vec2 pixels_ = screen_size;
    double scale_ = 1;
    DrawList list_;
};

inline constexpr double intro_seconds = 2;
/// The result neither shows nor listens for this long, so that a jump pressed at the flag cannot dismiss it.
inline constexpr double result_delay = 0.6;

} // namespace ledge
