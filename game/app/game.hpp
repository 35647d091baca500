// One level being played: the player's run, the solver's run behind the start screen, the par and the record.
#pragma once

#include "game/app/session.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/solver/goal_search.hpp>

namespace ledge {

/// Whether the level is exactly what its seed gives. One that has a seed may have been edited since.
bool is_generated(const Level& level, const Tuning& tuning);

class Game {
public:
    /// With a `rival`, that run is the ghost instead of the player's best.
    Game(Services& services, Level level, const Feel& feel, std::optional<Recording> rival);

    const Level& level() const { return demo_.course().level(); }
    const Tuning& tuning() const { return feel_.movement; }
    /// The `course_id` of the level and the tuning.
    std::uint64_t id() const { return id_; }
    /// With no `home`.
    const RunPlace& place();
    /// What the way through the room that the run has come to needs. Empty unless the level is a seed's sprint.
    std::span<const GivenMove> moves_of_present_room() const;
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    Session& demo() { return demo_; }

    /// 0 while unknown.
    std::uint32_t par_ticks() const { return static_cast<std::uint32_t>(par_route_.size()); }
    /// The record as it stood before the current run; 0 for none.
    std::uint32_t best_ticks() const { return best_ticks_; }
    /// The time of the rival, if there is one that finishes; otherwise 0.
    std::uint32_t rival_ticks() const { return rival_ && rival_->claim.finished ? rival_->claim.ticks : 0; }
    /// The days in a row, if the run that has just finished counts for the streak; otherwise 0.
    std::uint32_t streak_days() const { return streak_days_; }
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
    /// Of the run that has reached the goal.
    void copy_challenge();

private:
    void start_session(std::span<const Input> inputs);
    void race(const std::optional<Recording>& best);
    std::optional<Recording> load_best_run(bool is_assisted);
    std::uint32_t recorded_ticks() const;
    void add_to_record(const Score& score, bool is_assisted);
    void award_medals();
    void add_to_streak();

    Services& services_;
    Feel feel_;
    Session demo_;
    std::uint64_t id_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<GoalSearch> search_;
    Inputs par_route_;
    std::optional<Recording> rival_;
    std::uint32_t best_ticks_ = 0;
    std::optional<RunPlace> place_; ///< It is made when first needed, since that takes generating the level again.
    std::vector<std::vector<GivenMove>> room_moves_; ///< They are found together with the place.
    std::uint32_t load_date_;
    bool was_resumed_ = false;
    std::uint32_t streak_days_ = 0;
};

} // namespace ledge
