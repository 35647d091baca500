// Settings, best times and replays in the user's folders.
#pragma once

#include "game/app/host.hpp"
#include "hosts/desktop/system.hpp"

#include <filesystem>
#include <future>

namespace ledge {

/// The part of a host that keeps files.
class FileHost : public Host {
public:
    explicit FileHost(const UserFolders& folders = user_folders()) : FileHost(folders.config, folders.data) {}
    FileHost(std::filesystem::path config, std::filesystem::path data)
        : config_(std::move(config)), data_(std::move(data)) {}

    Stored load(std::string_view name) override;
    bool store(std::string_view name, std::string_view text) override;
    bool store_in_passing(std::string_view name, std::string_view text) override;
    bool remove(std::string_view name) override;
    std::vector<std::string> names(std::string_view prefix) override;
    void lock_storage(std::string_view name) override;
    void unlock_storage() override { lock_.reset(); }
    std::string place_of(std::string_view name) override { return path_of(name).string(); }
    /// Replays go to the data folder, and anything else to the current one. It overwrites only a file that it
    /// wrote itself and that is still as it left it.
    std::optional<std::string> export_file(std::string_view name, std::string_view text) override;
    void run_finished(const Course& course, const Recording& recording) override;
    /// This file was read, and so is never replaced.
    void protect(std::filesystem::path path) { protected_ = std::move(path); }

protected:
    ~FileHost() = default;

private:
    /// Waits for the store that runs in the background, if there is one. Returns whether it worked.
    bool finish_passing_store() { return !passing_store_.valid() || passing_store_.get(); }
    std::filesystem::path path_of(std::string_view name) const {
        return (name.starts_with("settings") ? config_ : data_) / name;
    }

    std::filesystem::path config_;
    std::filesystem::path data_;
    std::optional<FolderLock> lock_;
    std::filesystem::path last_export_;
    std::string last_export_text_;
    std::filesystem::path protected_;
    std::future<bool> passing_store_;
};

} // namespace ledge
