// One level being played: the player's run, the solver's run behind the start screen, the par and the record.
#pragma once

#include "game/app/session.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/solver/goal_search.hpp>

namespace ledge {

enum class Medal : std::uint8_t { none, bronze, silver, gold };
Medal medal_for(std::uint32_t ticks, std::uint32_t par_ticks);

class Game {
public:
    /// With a `rival`, that run is the ghost instead of the player's best.
    Game(Services& services, Level level, const Feel& feel, std::optional<Recording> rival);

    const Level& level() const { return demo_.course().level(); }
    const Tuning& tuning() const { return feel_.movement; }
    /// The `course_id` of the level and the tuning.
    std::uint64_t id() const { return id_; }
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    Session& demo() { return demo_; }

    /// 0 while unknown.
    std::uint32_t par_ticks() const { return static_cast<std::uint32_t>(par_route_.size()); }
    /// The record as it stood before the current run; 0 for none.
    std::uint32_t best_ticks() const { return best_ticks_; }
    bool is_thinking() const { return search_ != nullptr; }

    /// A slice of the search for the par, short enough for every frame.
    void think();
    void tick_demo();
    /// A new run, with the assists and the record as they are now.
    void restart();
    /// Goes on from the end of an unfinished run. Returns false, and changes nothing, if it does not end as it claims.
    bool resume(const Recording& recording);
    /// Lets the assists of the settings apply from the next tick on.
    void follow_assists();
    /// Races this at once, or else the player's best. A run that is over keeps the ghost that it raced.
    void set_rival(std::optional<Recording> rival);
    /// Stores and reports the run that has just reached the goal.
    void finish();
    void export_replay();
    void copy_seed();

private:
    void start_session(std::span<const Input> inputs);
    void race(const std::optional<Recording>& best);

    Services& services_;
    Feel feel_;
    Session demo_;
    std::uint64_t id_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<GoalSearch> search_;
    Inputs par_route_;
    std::optional<Recording> rival_;
    std::uint32_t best_ticks_ = 0;
};

} // namespace ledge
