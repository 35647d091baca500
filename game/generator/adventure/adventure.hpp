// The adventure variant: each region teaches an idea, forks, climbs or descends, and hides a secret.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/tuning.hpp>

namespace ledge {

struct Adventure {
    Level level;
    std::vector<std::string_view> pieces; ///< Their names, from left to right.
};

Adventure generate_adventure(Seed seed, const Tuning& tuning);

} // namespace ledge
