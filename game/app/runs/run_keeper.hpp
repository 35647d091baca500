// Keeps unfinished runs, the one in play too, so that a restart, a reload or a crash loses none. Each run has a
// numbered file, and a file is only ever replaced by a run that contains the one in it. So two games cannot undo each
// other's work.
#pragma once

#include "game/app/runs/kept_run.hpp"
#include "game/app/session.hpp"

namespace ledge {

class RunKeeper {
public:
    explicit RunKeeper(Services& services) : host_(services.host), files_(services.saves.files()) { reload(); }

    /// Those that are not in play here, the latest first.
    const std::vector<KeptRun>& runs() const { return runs_; }
    /// One of them as it is stored now. Another game may have played on, or finished it.
    std::optional<KeptRun> read_again(std::uint32_t number);

    /// Call whenever play starts or goes on.
    void begin(const RunPlace& place);
    /// Call after each tick. It stores the run every few seconds, and allocates nothing.
    void follow(const Session& session);
    /// Stores the run now, and any that could not be stored before.
    void save(const Session& session);
    /// Whether every run would be there after the game is closed, the one in play too.
    bool has_stored_all(const Session& session) const;
    /// The run in play becomes one of `runs`, if it is worth keeping. Returns whether it is.
    bool set_aside(const Session& session);
    /// One of `runs` becomes the run in play.
    void take_up(const KeptRun& run);
    /// The run in play has reached its goal. It is forgotten, and so are shorter ones on its level.
    void finish(const Session& session);
    /// Forgets those of `runs` on this course that have at most so many ticks.
    void forget(std::uint64_t course, std::uint32_t most_ticks = UINT32_MAX);
    /// For one of `runs` whose inputs do not lead to where it says.
    void reject(std::uint32_t number);

private:
    void reload();
    void remove_superseded();
    std::vector<std::uint32_t> stored_numbers();
    bool may_write(const KeptRun& run);
    void give_number(KeptRun& run);
    void store(KeptRun& run);
    void note_store(KeptRun& run, bool worked);

    Host& host_;
    SaveFiles& files_;
    std::vector<KeptRun> runs_;
    std::vector<std::uint32_t> superseded_; ///< Stored runs that are no longer worth keeping.
    std::vector<std::uint32_t> unreadable_; ///< These have been reported, and are left as they are.

    std::optional<KeptRun> own_; ///< The run in play, as it was when play last stopped.
    std::string heading_;        ///< Of its file.
    std::string text_;
    bool has_reported_failure_ = false;
};

} // namespace ledge
