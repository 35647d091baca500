// Settings and best runs in the host's storage. Each save first reads what is there, so it never undoes another
// game's work, and never writes over a file that it cannot read.
#pragma once

#include "game/app/host.hpp"
#include "game/app/settings.hpp"

namespace ledge {

std::string best_run_text(const Recording& recording);
Result<Recording> parse_best_run(std::string_view text);

class Saves {
public:
    struct Trouble {
        std::string kept_file; ///< Where a damaged or newer file is, and why. Empty if saving failed.
    };

    explicit Saves(Host& host) : host_(host) {}

    Settings load_settings();
    void save_settings(const Settings& settings);

    /// Assisted runs have a record of their own.
    std::optional<Recording> best_run(const Course& course);
    /// Keeps a finished run if it beats the record. Returns the record before it.
    std::optional<Recording> submit_run(const Course& course, const Recording& recording);

    /// What went wrong since the last call.
    std::optional<Trouble> take_trouble() { return std::exchange(trouble_, std::nullopt); }

private:
    template <typename Value> struct Loaded {
        std::optional<Value> value;
        bool writable;
    };

    template <typename Value, typename Parse> Loaded<Value> load(std::string_view name, Parse parse);
    Loaded<Recording> load_best(std::string_view name, const Course& course);
    bool store(std::string_view name, std::string_view text);

    Host& host_;
    Settings saved_settings_;
    std::vector<std::pair<std::string, Recording>> unsaved_runs_; ///< Records that could not be stored.
    std::optional<Trouble> trouble_;
};

} // namespace ledge
