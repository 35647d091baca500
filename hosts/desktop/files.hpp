// Writing a file so that a crash cannot damage it, and noticing when files change.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>

namespace ledge {

/// Writes beside the file, flushes, and renames: a kill or a full disk leaves the old file or the new one. A stream is
/// added to instead. Throws std::system_error.
void write_atomically(const std::filesystem::path& path, std::string_view text);
/// Whether it is a device, a pipe, or something that this process has open, as /dev/stdout is.
bool is_stream(const std::filesystem::path& path);
/// Whether both name one file, which need not exist yet.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

class FileWatch {
public:
    /// Call before reading the file, so that a save in between is not missed. It need not exist.
    void add(const std::filesystem::path& path) { stamps_[path] = stamp_of(path); }
    void clear() { stamps_.clear(); }
    /// Whether any file has been written, replaced or removed since it was added or last reported.
    bool changed();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& path);

    std::map<std::filesystem::path, Stamp> stamps_;
};

} // namespace ledge
