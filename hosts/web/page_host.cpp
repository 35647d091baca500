#include "hosts/web/page_host.hpp"

#include "game/generator/identity.hpp"

#include <ranges>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) page_##name

extern "C" {
void FROM_PAGE(send)(int message, const char* text, std::size_t size, const char* more, std::size_t more_size);
int FROM_PAGE(load)(const char* name, std::size_t size);
bool FROM_PAGE(store)(const char* name, std::size_t size, const char* text, std::size_t text_size);
bool FROM_PAGE(remove)(const char* name, std::size_t size);
void FROM_PAGE(names)();
void FROM_PAGE(challengeLink)();
bool FROM_PAGE(canFullScreen)();
bool FROM_PAGE(isFullScreen)();
void FROM_PAGE(setFullScreen)(bool full);
void FROM_PAGE(rumble)(double strength, double seconds);
std::uint32_t FROM_PAGE(today)();
}

namespace ledge {

std::string& inbox() {
    static std::string text;
    return text;
}

void send(Message message, std::string_view subject, std::string_view body) {
    page_send(static_cast<int>(message), subject.data(), subject.size(), body.data(), body.size());
}

Stored PageHost::load(std::string_view name) {
    const auto status = static_cast<Stored::Status>(page_load(name.data(), name.size()));
    return {status, std::move(inbox())};
}

bool PageHost::store(std::string_view name, std::string_view text) {
    return page_store(name.data(), name.size(), text.data(), text.size());
}

// The page leaves them in the inbox, with spaces between them.
std::vector<std::string> PageHost::names(std::string_view prefix) {
    page_names();
    std::vector<std::string> found;
    for (const auto word : std::views::split(inbox(), ' '))
        if (const std::string_view name(word.begin(), word.end()); name.starts_with(prefix)) found.emplace_back(name);
    return found;
}

std::optional<std::string> PageHost::export_file(std::string_view name, std::string_view text) {
    send(Message::download, name, text);
    return std::string(name);
}

std::string PageHost::challenge_link() {
    page_challengeLink();
    return std::move(inbox());
}

bool PageHost::remove(std::string_view name) { return page_remove(name.data(), name.size()); }
bool PageHost::can_full_screen() { return page_canFullScreen(); }
bool PageHost::is_full_screen() { return page_isFullScreen(); }
void PageHost::set_full_screen(bool full) { page_setFullScreen(full); }
void PageHost::rumble(double strength, double seconds) { page_rumble(strength, seconds); }
std::uint32_t PageHost::today() { return page_today(); }

void PageHost::run_finished(const Course& course, const Recording& recording) {
    const Verification result{recording.claim, true, recording.assists.any(),
                              course_id(course.level(), course.base_tuning())};
    send(Message::finish, verification_json(result, course.level(), course.base_tuning()),
         replay_text(course, recording));
}

} // namespace ledge
