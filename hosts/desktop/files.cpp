#include "hosts/desktop/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <utility>

namespace ledge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path) {
    throw std::system_error(errno, std::generic_category(), path.string() + ": cannot be written");
}

bool write_plainly(const fs::path& path, std::string_view text) {
    std::ofstream file(path, std::ios::binary);
    file << text;
    file.close();
    return file.good();
}

bool flush_to_disk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
    if (descriptor >= 0) close(descriptor);
    return flushed;
}

} // namespace

void write_atomically(const fs::path& path, std::string_view text) {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if (fs::exists(path) && !fs::is_regular_file(path)) {
        if (!write_plainly(path, text)) fail(path);
        return;
    }
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::path draft = target.parent_path() / ("." + target.filename().string() + "." + std::to_string(getpid()));
    if (!write_plainly(draft, text) || !flush_to_disk(draft) || rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        errno = cause;
        fail(path);
    }
    flush_to_disk(target.parent_path());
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
