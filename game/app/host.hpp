// What the game asks of the window, page or test that it runs in.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

struct Stored {
    enum class Status : std::uint8_t { missing, found, unreadable };

    Status status = Status::missing;
    std::string text{};
};

class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    virtual Stored load(std::string_view name) = 0;
    /// Whatever happens meanwhile, the old text or the new one is stored afterwards.
    virtual bool store(std::string_view name, std::string_view text) = 0;
    /// The same during play, where waiting for a disk would drop frames. A host that does not wait returns how the
    /// store before this one went, and finishes this one before it touches the storage again.
    virtual bool store_in_passing(std::string_view name, std::string_view text) { return store(name, text); }
    virtual bool remove(std::string_view name) = 0;
    /// The stored names that begin with `prefix`, in any order.
    virtual std::vector<std::string> names(std::string_view prefix) = 0;
    /// Keeps other running games out between a load and the store that depends on it.
    virtual void lock_storage(std::string_view /*name*/) {}
    virtual void unlock_storage() {}
    /// Where the player can find what is stored under `name`.
    virtual std::string place_of(std::string_view name) = 0;
    /// Hands a file to the player. Returns where it went, or nothing if it could not be written.
    virtual std::optional<std::string> export_file(std::string_view name, std::string_view text) = 0;

    /// Lets the player choose a tuning file, and passes it to `App::set_feel`.
    virtual void ask_for_tuning() {}

    /// Returns whether it worked; or nothing, if the answer will come through `Services::report_copy`.
    virtual std::optional<bool> copy_text(std::string_view text) = 0;
    /// What makes a link of a challenge's code when it is put before it. Empty where no link would open the game.
    virtual std::string challenge_link() { return {}; }
    /// Passes the clipboard's text to `App::paste`, later.
    virtual void ask_for_paste() {}
    virtual bool can_full_screen() { return true; }
    virtual bool is_full_screen() = 0;
    virtual void set_full_screen(bool full) = 0;
    virtual void rumble(double strength, double seconds) = 0;
    /// The UTC date as the number yyyymmdd.
    virtual std::uint32_t today() = 0;

    /// For a screen reader.
    virtual void announce(std::string_view /*text*/) {}
    /// A run, the lab or a replay has started, gone on after a pause, or started again.
    virtual void play_started() {}
    /// It has been paused, or the replay has reached its end.
    virtual void play_paused() {}
    virtual void run_finished(const Course& /*course*/, const Recording& /*recording*/) {}
    virtual bool can_quit() { return false; }
    virtual void quit() {}

protected:
    ~Host() = default;
};

} // namespace ledge
