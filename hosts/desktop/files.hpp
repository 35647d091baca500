// Noticing when files change.
#pragma once

#include "hosts/desktop/system.hpp"

#include <ledge/maps/file.hpp>

#include <filesystem>
#include <map>

namespace ledge {

class FileWatch {
public:
    /// Call before reading the file, so that a save in between is not missed. It need not exist.
    void add(const std::filesystem::path& path) { stamps_[path] = stamp_of(path); }
    /// Reads like `read_file`, and adds each file.
    FileReader reader() {
        return [this](const std::filesystem::path& path) {
            add(path);
            return read_file(path);
        };
    }
    void clear() { stamps_.clear(); }
    /// Whether any file has been written, replaced or removed since it was added or last reported.
    bool changed();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& path);

    std::map<std::filesystem::path, Stamp> stamps_;
};

} // namespace ledge
