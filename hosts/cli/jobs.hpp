// Work on several levels at a time.
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace ledge {

/// Calls `work(index)` for each index below `total`, until one returns false. `jobs` of 0 means one per core.
template <typename Work> void share_out(std::uint64_t total, unsigned jobs, Work work) {
    std::atomic<std::uint64_t> next = 0;
    const auto go_on = [&] {
        for (std::uint64_t index = next++; index < total && work(index);) index = next++;
    };
    std::vector<std::jthread> helpers;
    const std::uint64_t threads = std::min<std::uint64_t>(jobs > 0 ? jobs : std::thread::hardware_concurrency(), total);
    while (helpers.size() + 1 < threads) helpers.emplace_back(go_on);
    go_on();
}

} // namespace ledge
