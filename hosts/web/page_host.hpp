// The game's host in a web page. Each request becomes a call of the TypeScript side; see module.ts.
#pragma once

#include "game/app/host.hpp"

namespace ledge {

/// Text from the page arrives here.
std::string& inbox();

enum class Message : std::uint8_t { announcement, clipboard, download, finish };
/// Returns whether the page could act on it.
bool send(Message message, std::string_view subject, std::string_view body = {});

class PageHost final : public Host {
public:
    Stored load(std::string_view name) override;
    bool store(std::string_view name, std::string_view text) override;
    std::string place_of(std::string_view name) override { return join({"localStorage ledge/", name}); }
    std::optional<std::string> export_file(std::string_view name, std::string_view text) override;
    bool copy_text(std::string_view text) override { return send(Message::clipboard, text); }
    bool is_full_screen() override;
    void set_full_screen(bool full) override;
    void rumble(double strength, double seconds) override;
    std::uint32_t today() override;
    void announce(std::string_view text) override { send(Message::announcement, text); }
    void run_finished(const Course& course, const Recording& recording) override;
};

} // namespace ledge
