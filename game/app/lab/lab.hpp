// The controls lab: a level, instruments over it, and a panel that changes the tuning while the hero runs.
#pragma once

#include "game/app/lab/trail.hpp"
#include "game/app/session.hpp"
#include "game/app/ui/menu.hpp"
#include "game/sim/feel.hpp"

#include <ledge/reach.hpp>

namespace ledge {

class Lab {
public:
    /// With no level, the playground.
    Lab(std::optional<Level> level, const Feel& feel);

    Session& session() { return session_; }
    const Feel& feel() const { return feel_; }
    const Trail& trail() const { return trail_; }
    void set_feel(const Feel& feel);
    /// 0 while paused.
    double speed() const;
    /// Whether keys and pad work the panel instead of the hero.
    bool panel_has_focus() const { return panel_has_focus_; }
    void toggle_focus();
    /// Whether a single step was asked for since the last call.
    bool take_step() { return std::exchange(step_wanted_, false); }

    void tick(Input input, Shell& shell);
    void restart();
    /// Returns whether the key is one of the lab's own.
    bool shortcut(Key key, bool repeat);
    void declare(Menu& menu, Vec2 stage, Shell& shell);
    void paint_instruments(const Painter& stage, const Painter& ui, const Menu& menu, double alpha) const;
    void paint_panel(const Painter& ui, const Menu& menu) const;

private:
    void declare_bench(Menu& menu, Shell& shell);
    void declare_fields(Menu& menu, FieldGroup group);
    void go_to(std::size_t station);
    void request_step();

    bool is_playground_;
    Feel feel_;
    Session session_;
    Reach reach_;
    Trail trail_;
    Events last_events_{};
    std::optional<bool> panel_open_; ///< Until it is chosen, the panel is open where there is room.
    bool panel_has_focus_ = false;
    bool paused_ = false;
    bool step_wanted_ = false;
    std::size_t page_ = 0;
    std::size_t preset_ = 0;
    std::size_t station_ = 0;
    std::size_t slowness_ = 0;
    std::string_view help_;
    std::array<bool, 7> overlays_{true, true, true};
};

} // namespace ledge
