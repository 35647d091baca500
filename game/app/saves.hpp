// Settings, best runs, progress and the lab's work. Each save first reads what is there, so it never undoes another
// game's work.
#pragma once

#include "game/app/lab/history.hpp"
#include "game/app/progress/progress.hpp"
#include "game/app/settings.hpp"

namespace ledge {

std::string best_run_text(const Recording& recording);
Result<Recording> parse_best_run(std::string_view text);

/// The room for the best runs of all levels. It holds the ghosts of some 200 sprints, or of 50 classic levels.
inline constexpr std::size_t most_ghost_bytes = 600'000;

class Saves {
public:
    explicit Saves(Host& host) : files_(host), progress_(files_) {}

    SaveFiles& files() { return files_; }
    Progress& progress() { return progress_; }

    Settings load_settings();
    void save_settings(const Settings& settings);

    /// Assisted runs have a best run of their own.
    std::optional<Recording> best_run(const Course& course, bool is_assisted);
    std::optional<Recording> best_run(const Course& course) { return best_run(course, course.assists().any()); }
    /// Keeps a finished run if it beats the best one that is kept.
    void submit_run(const Course& course, const Recording& recording);
    /// Removes the best runs of the levels that were finished longest ago, until the rest fit their room. A run stays
    /// unless the record of its level holds its time.
    void drop_old_ghosts();
    /// Stores again each of this game's records that is missing or was replaced by a slower one. Storage without a
    /// lock needs this after another game has written.
    void mend_records();

    History load_history();
    /// First takes in what another lab has saved meanwhile.
    void save_history(History& history);

private:
    SaveFiles::Loaded<Recording> load_best(std::string_view name, const Course& course);
    void forget_own_run(std::string_view name);

    SaveFiles files_;
    Progress progress_;
    Settings saved_settings_;
    std::vector<std::pair<std::string, Recording>> own_records_; ///< One per name.
};

} // namespace ledge
