// Loads and checks a level file on a thread of its own, so that the game never waits for it.
#pragma once

#include "hosts/cli/sources.hpp"
#include "hosts/desktop/files.hpp"

#include <ledge/report/examine.hpp>

#include <memory>
#include <mutex>
#include <thread>

namespace ledge {

class Surveyor {
public:
    /// What has been done since it was last taken.
    struct News {
        std::optional<FileWatch> files{}; ///< All that were read, or tried.
        std::optional<LoadedLevel> loaded{};
        std::string error{};
        std::shared_ptr<const Report> report{};
    };

    /// Cancels the survey that is under way, whose news is dropped.
    void start(const SourceOptions& sources);
    News take_news();

private:
    void survey(const std::stop_token& stop, const SourceOptions& sources);
    template <typename Change> void post(const std::stop_token& stop, Change change);

    std::mutex mutex_;
    News news_;
    std::jthread thread_; ///< Last, so that it ends first.
};

} // namespace ledge
