// The whole game for any host: elapsed time and device events go in; a draw list and samples come out.
#pragma once

#include "game/app/screen.hpp"

namespace ledge {

struct PointerEvent {
    enum class Kind : std::uint8_t { down, move, up, cancel };
    enum class Tool : std::uint8_t { finger, mouse, right_button };

    Kind kind;
    Tool tool;
    std::int64_t finger; ///< Not negative.
    Vec2 position;       ///< In pixels of the stage.
};

/// What a host can ask for in the player's place. In the order of `Order` in hosts/web/module.ts.
enum class Order : std::uint8_t { start, pause, restart };

class App {
public:
    App(Host& host, Launch launch);

    /// `ratio` is pixels per CSS pixel, or the desktop's equivalent.
    void resize(Vec2 pixels, double ratio);
    /// Returns whether the game has a use for the key now. `repeat` is a held key's auto-repeat.
    bool key(Key key, bool down, bool repeat = false);
    /// A key that went down with Ctrl or the Command key. Returns whether the game has a use for that now.
    bool shortcut(Key key, bool with_shift);
    void pointer(const PointerEvent& event);
    /// All pads together. Pass a default one when the last is unplugged.
    void pad(const PadState& state);
    /// Returns whether the game takes text now.
    bool paste(std::string_view text);
    /// Shows the start screen of the challenge in `text`, or else says why not. A run that is under way is kept. The
    /// lab and a replay take no challenge.
    void open_challenge(std::string_view text);
    /// Losing it pauses, lets go of everything that is held, and stores the run. Hosts take it away before they close.
    void set_focus(bool has_focus);
    /// Does what the player's own control does. To start is also to skip the intro, or to go on after a pause.
    void obey(Order order);

    void advance(double seconds);
    const DrawList& draw();
    /// Whether the picture stays as it is until the next event, so that a host can sleep.
    bool is_still() const;

    /// For a level or tuning file that was loaded, or changed on disk.
    void set_level(Level level);
    void set_feel(const Feel& feel);
    /// For a map's hero. The camera stays as it is.
    void set_movement(const Tuning& movement);
    /// For a designer, in play but not in the lab. The run is then no longer recorded. Returns whether there is room
    /// there.
    bool place_hero(Vec2 feet);
    /// Shows that run in place of the player's, until `go_on`.
    void watch(Course course, const CameraConfig& camera, Inputs inputs);
    void go_on();
    /// From world units to pixels, as last drawn.
    Transform world_to_stage() const;
    /// For a ghost that comes or goes after the start: the same launch, with that ghost or with none. No run ends.
    void adopt_ghost(Launch launch);
    /// Keeps the player on this level. A run on another one is set aside. The lab and a replay have no way out anyway.
    void lock_to(const Level& level, const Tuning& tuning);
    void unlock();

    Phase phase() const { return context_.screens.base().phase(); }
    /// Whether a run that counts is being played, as opposed to the lab or a replay.
    bool is_in_run() const { return context_.levels && hero_has_input(); }
    bool hero_has_input() const { return context_.screens.top().hero_has_input(); }
    const Session& session() const { return context_.screens.base().session(); }
    const Menu& menu() const { return context_.menu; }
    const TouchLayout& touch_layout() const { return context_.controls.touch(); }
    /// Pixels per unit of the interface, which is what the menu's rectangles are in.
    double interface_scale() const { return scale_; }
    Services& services() { return context_.services; }

private:
    // app.cpp: time and the picture
    void tick();
    void advance_screen(double seconds);
    void brief_controls();
    void settle_screens();
    void declare();
    void refresh();
    void apply_settings();
    void update_sound();
    void report_phase();
    void paint_overlays(const Canvas& canvas);

    // app_input.cpp
    bool press(Source source, std::uint8_t code, std::optional<Nav> nav, bool repeat);
    void restart();
    void toggle_mute();
    void repeat_pad(double seconds);

    Context context_;
    Settings applied_settings_;
    Key repeatable_key_ = Key::none;
    std::uint32_t pad_buttons_ = 0;
    Timer pad_repeat_;
    std::optional<Timer> touch_hint_;
    FixedStep clock_;
    Phase reported_phase_ = Phase::intro;
    bool has_restarted_ = false; ///< Since the last report. A restart during play does not change the phase.

    Vec2 pixels_ = screen_size;
    double ratio_ = 1;
    double scale_ = 1;
    DrawList list_;
};

} // namespace ledge
