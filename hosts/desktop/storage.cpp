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

Stored FileHost::load(std::string_view name) {
    finish_passing_store();
    return load_file(path_of(name));
}

bool FileHost::store(std::string_view name, std::string_view text) {
    finish_passing_store();
    return store_file(path_of(name), text);
}

bool FileHost::store_in_passing(std::string_view name, std::string_view text) {
    const bool last_one_worked = finish_passing_store();
    passing_store_ = std::async(std::launch::async,
                                [path = path_of(name), copy = std::string(text)] { return store_file(path, copy); });
    return last_one_worked;
}

bool FileHost::remove(std::string_view name) {
    finish_passing_store();
    std::error_code error;
    return fs::remove(path_of(name), error);
}

std::vector<std::string> FileHost::names(std::string_view prefix) {
    finish_passing_store();
    std::vector<std::string> found;
    std::error_code no_folder_yet;
    for (const auto& file : fs::directory_iterator(path_of(prefix).parent_path(), no_folder_yet))
        if (std::string name = file.path().filename().string(); name.starts_with(prefix))
            found.push_back(std::move(name));
    return found;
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
