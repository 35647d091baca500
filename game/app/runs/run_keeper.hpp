// Keeps unfinished runs, the one in play too, so that a restart, a reload or a crash loses none. Each run has a file of
// its own and each game writes only its own run's, so two games cannot undo each other's work.
#pragma once

#include "game/app/runs/kept_run.hpp"
#include "game/app/session.hpp"

namespace ledge {

class RunKeeper {
public:
    static constexpr std::size_t most_runs = 16; ///< Besides the one in play, and the latest other one.

    explicit RunKeeper(Services& services) : host_(services.host), files_(services.saves.files()) { reload(); }

    /// Those that are not in play here, the latest first.
    const std::vector<KeptRun>& runs() const { return runs_; }
    /// One of them as it is stored now. Another game may have played on, or finished it.
    std::optional<KeptRun> read_again(std::uint32_t number);

    /// Call whenever play starts or goes on.
    void begin(const RunPlace& place);
    /// Call after each tick. It stores the run every few seconds, and allocates nothing.
    void follow(const Session& session);
    /// Stores the run now.
    void save(const Session& session);
    /// Whether the run in play would be there after the game is closed.
    bool has_stored(const Session& session) const;
    /// The run in play becomes one of `runs`. Returns its number, or 0 if there is none.
    std::uint32_t set_aside(const Session& session);
    /// One of `runs` becomes the run in play.
    void take_up(const KeptRun& run);
    /// The run in play has reached its goal. It is forgotten, and so are shorter ones on its level.
    void finish(const Session& session);
    /// For one of `runs` whose inputs do not lead to where it says.
    void reject(std::uint32_t number);

private:
    void reload();
    std::vector<std::uint32_t> stored_numbers();
    void write(const Session& session);
    void note_store(bool worked);
    void remove(std::uint32_t number);

    Host& host_;
    SaveFiles& files_;
    std::vector<KeptRun> runs_;
    std::vector<std::uint32_t> superseded_; ///< Stored runs that are no longer worth keeping.
    std::vector<std::uint32_t> unreadable_; ///< These have been reported, and are left as they are.

    std::optional<KeptRun> own_; ///< The run in play, as it was when play last stopped.
    std::string heading_;
    std::string text_;
    bool has_reported_failure_ = false;
};

} // namespace ledge
