// Settings, best runs and the lab's work in the host's storage. Each save first reads what is there, so it never undoes
// another game's work, and never writes over a file that it cannot read.
#pragma once

#include "game/app/host.hpp"
#include "game/app/lab/history.hpp"
#include "game/app/settings.hpp"

namespace ledge {

std::string best_run_text(const Recording& recording);
Result<Recording> parse_best_run(std::string_view text);

class Saves {
public:
    struct Trouble {
        enum class Kind : std::uint8_t { cannot_save, damaged, newer };

        Kind kind = Kind::cannot_save;
        std::string place{}; ///< Of the file that is kept, with the line at fault.
    };

    explicit Saves(Host& host) : host_(host) {}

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

    bool has_damaged_files() const { return !damaged_.empty(); }
    /// Gives each damaged file a new name, so that saving can go on. Returns whether all were moved.
    bool set_damaged_files_aside();

    /// What went wrong since the last call.
    std::optional<Trouble> take_trouble() { return std::exchange(trouble_, std::nullopt); }

private:
    template <typename Value> struct Loaded {
        std::optional<Value> value;
        bool writable;
    };

    template <typename Value, typename Parse> Loaded<Value> load(std::string_view name, Parse parse);
    void report_unreadable(std::string_view name, const Error& error);
    Loaded<Recording> load_best(std::string_view name, const Course& course);
    bool store(std::string_view name, std::string_view text);

    Host& host_;
    Settings saved_settings_;
    Feel saved_lab_feel_;
    std::vector<std::pair<std::string, Recording>> own_records_; ///< One per name.
    std::vector<std::string> damaged_;
    std::optional<Trouble> trouble_;
};

} // namespace ledge
