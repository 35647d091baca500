// The rivet gun. A shot beats an enemy or strikes a switch.
#pragma once

#include <ledge/level.hpp>

namespace foundry {

struct Gun {
    static constexpr int full = 2;

    int rivets = full;
};

struct Shot {
    ledge::Vec2 from, to;
};

/// Call after each of Ledge's steps. It fires if `input.action` is set.
std::optional<Shot> use_gun(Gun& gun, ledge::Run& run, ledge::Input input, const ledge::RunEvents& events,
                            const ledge::Course& course);

} // namespace foundry
