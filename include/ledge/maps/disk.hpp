// The one way in which ledge::maps and ledge::report get at files. `src/maps/disk.cpp` has these functions for a real
// disk. In WebAssembly the host has them, for Node's files or for those that were dropped on a page.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace ledge::disk {

/// `other` is a pipe or a device.
enum class Kind : std::uint8_t { absent, file, folder, other };

/// A symbolic link has the kind and the size of what it leads to.
struct Status {
    Kind kind = Kind::absent;
    bool is_link = false;
    std::uint64_t size = 0;
};

Status status(const std::filesystem::path& path);
/// The first `most_bytes` of a file, or all of a shorter one. Throws std::system_error.
std::string read(const std::filesystem::path& path, std::size_t most_bytes);
/// In no particular order. A folder that cannot be read has none.
std::vector<std::string> names_in(const std::filesystem::path& folder);
/// Absolute, and with every link followed. The file need not exist. An empty path is the current folder.
std::filesystem::path true_path(const std::filesystem::path& path);

inline bool exists(const std::filesystem::path& path) { return disk::status(path).kind != Kind::absent; }
inline bool is_file(const std::filesystem::path& path) { return disk::status(path).kind == Kind::file; }
inline bool is_folder(const std::filesystem::path& path) { return disk::status(path).kind == Kind::folder; }

} // namespace ledge::disk
