// The lab's experiment: a run whose tuning changes while it goes on, and whose clock can be slowed and stepped.
#pragma once

#include "game/app/lab/trail.hpp"
#include "game/app/launch.hpp"
#include "game/app/session.hpp"

#include <ledge/reach.hpp>

namespace ledge {

class Lab {
public:
    /// On the launch's level, or else on the playground. What the launch does not choose is as it was stored.
    Lab(Services& services, Launch launch);

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    const Reach& reach() const { return reach_; }
    const Trail& trail() const { return trail_; }
    const Events& last_events() const { return last_events_; }
    void set_level(std::optional<Level> level);

    /// As it is played: a value that another rules out is lowered, for only as long as that lasts.
    const Feel& feel() const { return feel_; }
    /// Changes are played at once, and become a step of the history when they are kept.
    void set_feel(const Feel& feel);
    void set_movement(const Tuning& movement) { set_feel({movement, wanted_.camera, wanted_.tile_size}); }
    /// The lab then shows lengths and speeds in the units of a game with such tiles. It plays as before.
    void set_tile_size(double size) { set_feel({wanted_.movement, wanted_.camera, as_stored(size)}); }
    /// What a length is multiplied by to be shown.
    double scale() const { return feel_.tile_size / usual_tile_size; }
    void set(const Field& field, double value);
    /// Makes one step of all changes since the last call, and stores the history.
    void keep_changes();
    const History& history() const { return history_; }
    void undo();
    void redo();

    bool is_paused() const { return paused_; }
    void toggle_pause() { paused_ = !paused_; }
    /// Of the clock, while it runs.
    double rate() const;
    void slow_down(int steps);
    /// Pauses, and asks for one tick.
    void request_step() { paused_ = wants_step_ = true; }
    bool take_step() { return std::exchange(wants_step_, false); }
    void tick(Input input);

    bool is_playground() const { return is_playground_; }
    /// The one that the hero is at.
    std::size_t station() const;
    void go_to(std::size_t station);
    void restart();

private:
    void apply();

    Services& services_;
    History history_;
    Feel wanted_; ///< With the changes that are not kept yet.
    bool is_saved_ = true;
    Feel feel_;
    bool is_playground_ = true;
    std::unique_ptr<Session> session_;
    Reach reach_;
    Trail trail_;
    Events last_events_{};
    bool paused_ = false;
    bool wants_step_ = false;
    std::size_t slowness_ = 0;
};

/// `index`, moved by `step` round `count` places.
inline std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : static_cast<std::size_t>(step))) % count;
}

} // namespace ledge
