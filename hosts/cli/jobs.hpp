// Work on several levels at a time, and Ctrl+C. `threads.cpp` has this natively, and `hosts/node` under Node.
#pragma once

#include "hosts/cli/tally.hpp"

#include <functional>

namespace ledge {

/// From now on the first Ctrl+C only sets `is_interrupted`. A second one ends the program at once.
void catch_interrupt();
bool is_interrupted();

/// Node's threads share no objects. So each of its helpers runs the whole command again, silently, as far as
/// `check_all`.
bool is_helper();

/// Calls `work(index)` for each index below `total`, until one returns false. `jobs` of 0 means one per core.
void share_out(std::uint64_t total, unsigned jobs, const std::function<bool(std::uint64_t)>& work);

using OnSteps = std::function<void(std::uint64_t steps)>;
using CheckOne = std::function<Checked(std::uint64_t index, const OnSteps&)>;
/// Checks each level, until Ctrl+C. The tally is given the results and the progress, by one thread at a time.
void check_all(std::uint64_t total, unsigned jobs, const CheckOne& check, Tally& tally);

} // namespace ledge
