// A screen, and what it works with. The screen at the bottom of the stack shows a run and sets the clock; cards such as
// the settings lie on top of it, and the topmost gets the input.
#pragma once

#include "game/app/controls.hpp"
#include "game/app/level_picker.hpp"
#include "game/app/progress/coach.hpp"
#include "game/app/ui/menu.hpp"

namespace ledge {

enum class Phase : std::uint8_t { intro, start, playing, paused, finished };
inline constexpr std::array<std::string_view, 5> phase_names{"intro", "start", "playing", "paused", "finished"};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

class ScreenStack {
public:
    /// In place of all the others.
    void show(ScreenPtr screen);
    void open(ScreenPtr card);
    void close();
    void close_cards();

    Screen& base() const { return *screens_.front(); }
    Screen& top() const { return *screens_.back(); }
    bool has_card() const { return screens_.size() > 1; }
    /// Whether the stack has changed since the last call. Screens that left it live until then, so that one can close
    /// itself.
    bool settle();

private:
    std::vector<ScreenPtr> screens_;
    std::vector<ScreenPtr> closed_;
    bool has_changed_ = false;
};

struct Context {
    Context(Host& host, const Preferences& preferences) : services(host, preferences) {}

    Services services;
    Controls controls;
    Menu menu;
    Coach coach;
    std::unique_ptr<LevelPicker> levels; ///< Null in the lab and for a replay.
    ScreenStack screens;
    Vec2 stage = screen_size;  ///< In units of the interface.
    double idle_seconds = 0;   ///< Since the last input of any kind.
    bool has_focus = true;     ///< Whether keys reach the game.
    bool is_suspended = false; ///< The focus went elsewhere, and no input has come since.
    bool may_sound = false;    ///< Not until the player has started something.
    bool is_guest = false;     ///< See `Launch::is_guest`.
};

/// One frame's painters.
struct Canvas {
    Painter stage; ///< In pixels.
    Painter ui;
    double alpha; ///< The moment between the last two ticks.
    Rect hero;    ///< Where the hero is, in units of the interface. Nothing may hide that.
};

class Screen {
public:
    explicit Screen(Context& its_context) : context(its_context), services(context.services), menu(context.menu) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // For the topmost screen.

    /// Lists its items, and acts on what the player did to them.
    virtual void declare() {}
    virtual void paint_over_menu(const Canvas& /*canvas*/) const {}
    /// A menu that has faded out takes no presses.
    virtual double menu_opacity() const { return 1; }
    virtual bool hero_has_input() const { return false; }
    virtual bool plays_music() const { return false; }
    /// Sees each key and pad button before the menu and the bindings do. Returns whether it took it.
    virtual bool take(Source /*source*/, std::uint8_t /*code*/, bool /*repeat*/) { return false; }
    /// Escape, or the pad's back button. Returns whether that means anything here.
    virtual bool back();
    /// Restart or pause. Returns whether that means anything here.
    virtual bool command(Control /*control*/) { return false; }
    virtual void navigate(Nav nav);
    /// A short press beside the menu.
    virtual void tap(bool /*is_finger*/) {}
    /// For Ctrl+Z and Ctrl+Y. Returns whether that means anything here.
    virtual bool undo(bool /*is_redo*/) { return false; }
    /// Returns whether it takes text.
    virtual bool paste(std::string_view /*text*/) { return false; }

    // For the screen at the bottom.

    virtual Phase phase() const { return Phase::start; }
    /// The player's run.
    virtual Session& session() { return context.levels->game().session(); }
    /// The run in the picture.
    virtual Session& shown_session() { return session(); }
    /// The part of the stage that the camera frames.
    virtual Rect frame() const { return {0, 0, context.stage.x, context.stage.y}; }
    /// Of the clock; 0 stops it.
    virtual double speed() const { return 0; }
    /// Whether the picture changes even while the clock stands.
    virtual bool is_busy() const { return false; }
    /// Once per frame, and with no time after each input.
    virtual void advance(double /*seconds*/) {}
    /// Whether it wants one tick now, although its clock stands.
    virtual bool take_single_step() { return false; }
    virtual void tick(Input /*input*/) {}
    virtual void paint_over_level(const Canvas& /*canvas*/) const {}
    virtual void lose_focus() {}
    /// What the host's own play and pause buttons do. By default they press the screen's, if it shows them.
    virtual void play() { menu.choose(Icon::play); }
    virtual void pause() { menu.choose(Icon::pause); }
    virtual void set_level(Level level) { context.levels->replace_own(std::move(level)); }
    virtual void set_feel(const Feel& feel) { context.levels->set_feel(feel); }
    virtual void set_movement(const Tuning& movement) { set_feel({movement, context.levels->feel().camera}); }

    /// The item of its menu that has the focus, and has it again when a card on top is closed.
    std::size_t focus = 0;

protected:
    Game& game() const { return context.levels->game(); }
    std::string_view say(const Phrase& phrase) const { return services.say(phrase); }

    Context& context;
    Services& services;
    Menu& menu;
};

} // namespace ledge
