// Makes a run with many falls shorter to write down.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

/// The same run, except that the hero waits at the flag in place of each attempt that gained nothing before its fall.
/// It reaches every flag and the goal on the same tick, with the same coins.
Inputs without_failed_attempts(const Course& course, const Inputs& inputs);

} // namespace ledge
