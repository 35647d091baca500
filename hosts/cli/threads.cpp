#include "hosts/cli/jobs.hpp"

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

namespace ledge {
namespace {

std::atomic<bool> has_had_interrupt = false;

void note_interrupt(int signal) {
    has_had_interrupt = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

void catch_interrupt() { std::signal(SIGINT, note_interrupt); }
bool is_interrupted() { return has_had_interrupt; }
bool is_helper() { return false; }

void share_out(std::uint64_t total, unsigned jobs, const std::function<bool(std::uint64_t)>& work) {
    std::atomic<std::uint64_t> next = 0;
    const auto go_on = [&] {
        for (std::uint64_t index = next++; index < total && work(index);) index = next++;
    };
    std::vector<std::jthread> helpers;
    const std::uint64_t threads = std::min<std::uint64_t>(jobs > 0 ? jobs : std::thread::hardware_concurrency(), total);
    while (helpers.size() + 1 < threads) helpers.emplace_back(go_on);
    go_on();
}

void check_all(std::uint64_t total, unsigned jobs, const CheckOne& check, Tally& tally) {
    std::mutex tally_mutex;
    const auto show_progress = [&](std::uint64_t steps) {
        const std::scoped_lock lock(tally_mutex);
        tally.show_progress(steps);
    };
    share_out(total, jobs, [&](std::uint64_t index) {
        Checked checked = check(index, show_progress);
        const std::scoped_lock lock(tally_mutex);
        if (!is_interrupted()) tally.add(index, std::move(checked));
        return !is_interrupted();
    });
}

} // namespace ledge
