// Settings, best runs and the lab's work. Each save first reads what is there, so it never undoes another game's work.
#pragma once

#include "game/app/lab/history.hpp"
#include "game/app/save_files.hpp"
#include "game/app/settings.hpp"

namespace ledge {

std::string best_run_text(const Recording& recording);
Result<Recording> parse_best_run(std::string_view text);

class Saves {
public:
    explicit Saves(Host& host) : files_(host) {}

    SaveFiles& files() { return files_; }

    Settings load_settings();
    void save_settings(const Settings& settings);

    /// Assisted runs have a record of their own.
    std::optional<Recording> best_run(const Course& course);
    /// Keeps a finished run if it beats the record. Returns the record before it.
    std::optional<Recording> submit_run(const Course& course, const Recording& recording);
    /// Stores again each of this game's records that is missing or was replaced by a slower one. Storage without a
    /// lock needs this after another game has written.
    void mend_records();

    History load_history();
    /// First takes in what another lab has saved meanwhile.
    void save_history(History& history);

private:
    SaveFiles::Loaded<Recording> load_best(std::string_view name, const Course& course);

    SaveFiles files_;
    Settings saved_settings_;
    std::vector<std::pair<std::string, Recording>> own_records_; ///< One per name.
};

} // namespace ledge
