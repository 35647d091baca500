// What differs between systems, and SDL does not cover. `posix*.cpp` and `windows.cpp` each have all of it.
#pragma once

#include "hosts/output.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge {

void prepare_process();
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

} // namespace ledge
