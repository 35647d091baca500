// The host's storage, with the rules that hold for every save: a file that cannot be read is reported and never written
// over, and so is a save that fails.
#pragma once

#include "game/app/host.hpp"

namespace ledge {

class SaveFiles {
public:
    struct Trouble {
        enum class Kind : std::uint8_t { cannot_save, damaged, newer };

        Kind kind = Kind::cannot_save;
        std::string place{}; ///< Of the file that is kept, with the line at fault.
    };

    template <typename Value> struct Loaded {
        std::optional<Value> value;
        bool writable;
    };

    /// Keeps other running games out between a load and the store that depends on it.
    class Lock {
    public:
        Lock(SaveFiles& files, std::string_view name) : host_(files.host_) { host_.lock_storage(name); }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { host_.unlock_storage(); }

    private:
        Host& host_;
    };

    explicit SaveFiles(Host& host) : host_(host) {}

    template <typename Value, typename Parse> Loaded<Value> load(std::string_view name, Parse parse) {
        const Stored stored = host_.load(name);
        if (stored.status == Stored::Status::unreadable) report_failure();
        if (stored.status != Stored::Status::found) return {std::nullopt, stored.status == Stored::Status::missing};
        Result<Value> parsed = parse(stored.text);
        if (parsed) return {std::move(*parsed), true};
        report_unreadable(name, parsed.error());
        return {std::nullopt, false};
    }
    bool store(std::string_view name, std::string_view text);
    /// During play. A failure goes unreported, because the run's own saves report it once.
    void store_in_passing(std::string_view name, std::string_view text) { host_.store_in_passing(name, text); }
    bool remove(std::string_view name) { return host_.remove(name); }
    /// 0 for a missing file.
    std::size_t size_of(std::string_view name) { return host_.load(name).text.size(); }
    /// Those that begin with `prefix`, without the files that were set aside.
    std::vector<std::string> names(std::string_view prefix);

    void report_failure() { trouble_ = Trouble{}; }
    void report_unreadable(std::string_view name, const Error& error);
    /// What went wrong since the last call.
    std::optional<Trouble> take_trouble() { return std::exchange(trouble_, std::nullopt); }

    bool has_damaged_files() const { return !damaged_.empty(); }
    /// Gives each damaged file a new name, so that saving can go on. Returns whether all were moved.
    bool set_damaged_files_aside();

private:
    Host& host_;
    std::vector<std::string> damaged_;
    std::optional<Trouble> trouble_;
};

} // namespace ledge
