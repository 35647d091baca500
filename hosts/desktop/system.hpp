// What differs between systems, and SDL does not cover. `posix*.cpp` and `windows.cpp` each have all of it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge {

void prepare_process();
bool errors_go_to_terminal();
bool can_write(const std::filesystem::path& path);
/// Says it in a box, if the game was started by a click and has no terminal.
void show_if_unseen(const std::string& error);
/// Before a window is opened. Throws std::runtime_error if there is no display.
void prepare_display();
/// Such as "de_DE.UTF-8". Empty if it is not known.
std::string system_locale();

struct UserFolders {
    std::filesystem::path config;
    std::filesystem::path data;
};
UserFolders user_folders();
std::filesystem::path tiled_extensions_folder();
std::filesystem::path own_program();

/// Waits until no other game holds the folder. The system lets go if this one is killed.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    std::intptr_t handle_;
};

/// Writes beside the file, flushes, and renames: a kill or a full disk leaves the old file or the new one. A stream is
/// added to instead. Throws std::system_error.
void write_atomically(const std::filesystem::path& path, std::string_view text);
/// Whether it is a device, a pipe, or something that this process has open, as /dev/stdout is.
bool is_stream(const std::filesystem::path& path);

} // namespace ledge
