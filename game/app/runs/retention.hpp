// Which unfinished runs are worth keeping. A run is given up only where several longer ones remain.
#pragma once

#include "game/app/runs/kept_run.hpp"

namespace ledge {

/// Of each level, the longest so many are kept, and the latest besides.
inline constexpr std::size_t most_runs_per_level = 3;
/// The same over all levels.
inline constexpr std::size_t most_runs = 16;
/// A shorter run is taken for the moment between two slips of a finger. It is kept only if its level has no longer one.
inline constexpr std::uint32_t least_deliberate_ticks = to_ticks(10);

/// One answer for each of `runs`, which has the latest first.
std::vector<bool> worth_keeping(std::span<const KeptRun> runs);

} // namespace ledge
