// The game's host in a web page. Each request becomes a call of the TypeScript side; see module.ts.
#pragma once

#include "game/app/host.hpp"

namespace ledge {

/// Text from the page arrives here.
std::string& inbox();

/// In the order of `Message` in module.ts.
enum class Message : std::uint8_t { announcement, copy, paste, download, pick_tuning, finish, start, pause };
void send(Message message, std::string_view subject, std::string_view body = {});

class PageHost final : public Host {
public:
    Stored load(std::string_view name) override;
    bool store(std::string_view name, std::string_view text) override;
    bool remove(std::string_view name) override;
    std::vector<std::string> names(std::string_view prefix) override;
    std::string place_of(std::string_view name) override { return join({"localStorage ledge/", name}); }
    std::optional<std::string> export_file(std::string_view name, std::string_view text) override;
    void ask_for_tuning() override { send(Message::pick_tuning, {}); }
    std::optional<bool> copy_text(std::string_view text) override {
        send(Message::copy, text);
        return std::nullopt;
    }
    std::string challenge_link() override;
    void ask_for_paste() override { send(Message::paste, {}); }
    bool can_full_screen() override;
    bool is_full_screen() override;
    void set_full_screen(bool full) override;
    void rumble(double strength, double seconds) override;
    std::uint32_t today() override;
    void announce(std::string_view text) override { send(Message::announcement, text); }
    void play_started() override { send(Message::start, {}); }
    void play_paused() override { send(Message::pause, {}); }
    void run_finished(const Course& course, const Recording& recording) override;
};

} // namespace ledge
