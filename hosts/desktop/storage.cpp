#include "hosts/desktop/storage.hpp"

#include "hosts/desktop/files.hpp"

#include <ledge/maps/file.hpp>

namespace ledge {
namespace {

namespace fs = std::filesystem;

Stored load_file(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error) && !error) return {};
    try {
        return {Stored::Status::found, read_file(path)};
    } catch (const InputError&) {
        return {Stored::Status::unreadable};
    }
}

bool store_file(const fs::path& path, std::string_view text) {
    try {
        fs::create_directories(path.parent_path());
        write_atomically(path, text);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

} // namespace

Stored FileHost::load(std::string_view name) { return load_file(path_of(name)); }

bool FileHost::store(std::string_view name, std::string_view text) { return store_file(path_of(name), text); }

bool FileHost::remove(std::string_view name) {
    std::error_code error;
    return fs::remove(path_of(name), error);
}

void FileHost::lock_storage(std::string_view name) {
    const fs::path folder = path_of(name).parent_path();
    std::error_code left_for_store;
    fs::create_directories(folder, left_for_store);
    lock_.emplace(folder);
}

std::optional<std::string> FileHost::export_file(std::string_view name, std::string_view text) {
    std::error_code error;
    const fs::path wanted = name.ends_with(".replay") ? data_ / "replays" / name : fs::absolute(name, error);
    fs::path path = wanted;
    for (int copy = 2;; ++copy) {
        const Stored there = load_file(path);
        if (there.status == Stored::Status::unreadable && !fs::exists(path, error)) return std::nullopt;
        if (there.status == Stored::Status::missing || there.text == text ||
            (path == last_export_ && there.text == last_export_text_))
            break;
        path.replace_filename(wanted.stem().string() + "-" + std::to_string(copy) + wanted.extension().string());
    }
    if (!store_file(path, text)) return std::nullopt;
    last_export_ = path;
    last_export_text_ = text;
    return path.string();
}

void FileHost::run_finished(const Course& course, const Recording& recording) {
    const fs::path last = data_ / "replays" / "last.replay";
    store_file(is_same_file(last, protected_) ? last.parent_path() / "last-2.replay" : last,
               replay_text(course, recording));
}

} // namespace ledge
