// The open questions of a whole project, the most useful first.
#pragma once

#include "hosts/cli/commands.hpp"

#include <ledge/report/map_sources.hpp>

namespace ledge {

struct OpenQuestion {
    /// In the order in which they are asked: each can change what the later ones are.
    enum class Topic : std::uint8_t { hero, missing_start, levels, start, goal, whole_level, role };

    Topic topic = Topic::role;
    std::string text{};
    std::vector<std::string> answers{}; ///< Lines for `ledge.toml`. The first is Ledge's guess.
    std::string level{};                ///< The first that has it.
    std::size_t levels = 1;
    Assumption::Stake stake = Assumption::Stake::whole_level;
};

/// All that loading finds, whether a verdict hangs on them or not.
std::vector<OpenQuestion> questions_in(const MapSources& maps);
/// Those that a verdict or a trap hangs on. This solves every level.
std::vector<OpenQuestion> questions_that_matter(const MapSources& maps, const CheckOptions& options);

} // namespace ledge
