#include "hosts/desktop/system.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>

namespace ledge {
namespace {

namespace fs = std::filesystem;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    if (environment(variable).starts_with('/')) return environment(variable);
    // With no home, a path that cannot be made: the game then says that it cannot save.
    return fs::path(environment("HOME").empty() ? "/dev/null" : environment("HOME")) / under_home;
}

} // namespace

// A file-size limit is then a failed write, which is reported, and not the end of the game.
void prepare_process() { std::signal(SIGXFSZ, SIG_IGN); }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }
bool can_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

// A desktop keeps what its programs print in its log.
void show_if_unseen(const std::string& /*error*/) {}

// Left to itself, SDL would fall back to a driver that shows nothing.
void prepare_display() {
    if (!environment("SDL_VIDEODRIVER").empty()) return;
    const bool has_x11 = !environment("DISPLAY").empty();
    const bool has_wayland = !environment("WAYLAND_DISPLAY").empty();
    if (!has_x11 && !has_wayland)
        throw std::runtime_error(
            "no display: DISPLAY and WAYLAND_DISPLAY are not set (check, replay and export need none)");
    SDL_SetHint("SDL_VIDEODRIVER", !has_wayland ? "x11" : has_x11 ? "wayland,x11" : "wayland");
}

// As gettext chooses: LANGUAGE leads, except in the C locale.
std::string system_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string_view locale = environment(name);
        if (locale.empty()) continue;
        const std::string_view wishes = locale == "C" || locale == "POSIX" ? "" : environment("LANGUAGE");
        return std::string(wishes.empty() ? locale : wishes.substr(0, wishes.find(':')));
    }
    return "";
}

UserFolders user_folders() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config") / "ledge", xdg_folder("XDG_DATA_HOME", ".local/share") / "ledge"};
}
fs::path tiled_extensions_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config") / "tiled" / "extensions"; }
fs::path own_program() { return fs::read_symlink("/proc/self/exe"); }

FolderLock::FolderLock(const fs::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (handle_ >= 0) flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

} // namespace ledge
