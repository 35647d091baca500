#include "game/app/runs/retention.hpp"

namespace ledge {
namespace {

/// Of two runs of the same length, the later one, which is listed first, counts as the longer.
bool is_longer(std::span<const KeptRun> runs, std::size_t run, std::size_t than) {
    return runs[run].ticks() != runs[than].ticks() ? runs[run].ticks() > runs[than].ticks() : run < than;
}

bool is_worth_keeping_for_its_level(std::span<const KeptRun> runs, std::size_t index) {
    std::size_t longer = 0;
    bool is_latest = true;
    for (std::size_t other = 0; other < runs.size(); ++other) {
        if (runs[other].place.course != runs[index].place.course) continue;
        longer += is_longer(runs, other, index) ? 1U : 0U;
        is_latest = is_latest && !(other < index && runs[other].ticks() >= least_deliberate_ticks);
    }
    if (runs[index].ticks() < least_deliberate_ticks) return longer == 0;
    return is_latest || longer < most_runs_per_level;
}

} // namespace

std::vector<bool> worth_keeping(std::span<const KeptRun> runs) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < runs.size(); ++index)
        if (is_worth_keeping_for_its_level(runs, index)) candidates.push_back(index);

    std::vector<bool> is_kept(runs.size());
    for (const std::size_t index : candidates) {
        const auto longer =
            std::ranges::count_if(candidates, [&](std::size_t other) { return is_longer(runs, other, index); });
        is_kept[index] = index == candidates.front() || static_cast<std::size_t>(longer) < most_runs;
    }
    return is_kept;
}

} // namespace ledge
