#include "hosts/desktop/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace ledge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_suffix = ".ledge-draft";

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        const int cause = errno;
        if (is_open()) close(number_);
        errno = cause;
    }

    bool is_open() const { return number_ >= 0; }
    bool flush() const { return is_open() && fsync(number_) == 0; }
    bool write_all(std::string_view text) const {
        while (is_open() && !text.empty()) {
            const ssize_t written = write(number_, text.data(), text.size());
            if (written < 0 && errno != EINTR) return false;
            text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
        }
        return is_open();
    }
    bool name(const fs::path& path) const {
        const std::string self = "/proc/self/fd/" + std::to_string(number_);
        return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
    }

private:
    int number_;
};

/// Puts off Ctrl+C and its like while a draft has a name.
class Undisturbed {
public:
    Undisturbed() {
        sigset_t endings;
        sigemptyset(&endings);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&endings, signal);
        pthread_sigmask(SIG_BLOCK, &endings, &before_);
    }
    Undisturbed(const Undisturbed&) = delete;
    Undisturbed& operator=(const Undisturbed&) = delete;
    ~Undisturbed() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

[[noreturn]] void fail(const fs::path& path, int cause = errno) {
    throw std::system_error(cause, std::generic_category(), path.string() + ": cannot be written");
}

/// A draft is called ".THREAD.ledge-draft", by the id of its writer. Only a kill in the moment before it is renamed
/// leaves one.
void remove_dead_drafts(const fs::path& folder) {
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with('.') || !name.ends_with(draft_suffix)) continue;
        if (const pid_t owner = std::atoi(name.c_str() + 1); owner > 0 && kill(owner, 0) != 0 && errno == ESRCH)
            unlink(entry.path().c_str());
    }
}

// A file with no name vanishes with the process. Not every file system has them.
bool write_draft(const fs::path& draft, std::string_view text) {
    unlink(draft.c_str());
    if (const Descriptor unnamed(draft.parent_path(), O_TMPFILE | O_WRONLY); unnamed.is_open()) {
        if (!unnamed.write_all(text) || !unnamed.flush()) return false;
        if (unnamed.name(draft)) return true;
    }
    const Descriptor named(draft, O_CREAT | O_EXCL | O_WRONLY);
    return named.write_all(text) && named.flush();
}

bool is_standard_output(const fs::path& path) {
    struct stat file{};
    struct stat output{};
    return stat(path.c_str(), &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 && file.st_dev == output.st_dev &&
           file.st_ino == output.st_ino;
}

} // namespace

bool is_stream(const fs::path& path) {
    std::error_code error;
    if (fs::is_other(path, error)) return true;
    fs::path link = fs::absolute(path, error);
    for (int hops = 0; hops < 40 && fs::is_symlink(link, error); ++hops) {
        const fs::path folder = fs::weakly_canonical(link.parent_path(), error);
        if (folder.filename() == "fd" && folder.string().starts_with("/proc/")) return true;
        link = folder / fs::read_symlink(link, error);
    }
    return false;
}

void write_atomically(const fs::path& path, std::string_view text) {
    if (is_standard_output(path)) {
        if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() || std::fflush(stdout) != 0) fail(path);
        return;
    }
    if (is_stream(path)) {
        if (!Descriptor(path, O_WRONLY | O_APPEND).write_all(text)) fail(path);
        return;
    }
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::path draft = target.parent_path() / ("." + std::to_string(gettid()) + std::string(draft_suffix));
    remove_dead_drafts(target.parent_path());
    const Undisturbed undisturbed;
    struct stat old{};
    const bool is_written = write_draft(draft, text);
    if (is_written && stat(target.c_str(), &old) == 0) chmod(draft.c_str(), old.st_mode);
    if (!is_written || rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        fail(path, cause);
    }
    Descriptor(target.parent_path(), O_RDONLY).flush();
}

} // namespace ledge
