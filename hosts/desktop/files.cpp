#include "hosts/desktop/files.hpp"

#include <utility>

namespace ledge {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code error;
    const auto resolved = [&](const fs::path& path) { return fs::weakly_canonical(fs::absolute(path, error), error); };
    return fs::equivalent(a, b, error) || (!resolved(a).empty() && resolved(a) == resolved(b));
}

bool is_marked_read_only(const fs::path& path) {
    std::error_code absent;
    return (fs::status(path, absent).permissions() & fs::perms::owner_write) == fs::perms::none;
}

void make_folder(const fs::path& folder) {
    std::error_code shows_later;
    fs::create_directories(folder, shows_later);
}

FileWatch::Stamp FileWatch::stamp_of(const fs::path& path) {
    std::error_code missing;
    return {fs::last_write_time(path, missing), fs::file_size(path, missing)};
}

bool FileWatch::changed() {
    bool any = false;
    for (auto& [path, stamp] : stamps_) {
        const Stamp now = stamp_of(path);
        any = std::exchange(stamp, now) != now || any;
    }
    return any;
}

} // namespace ledge
