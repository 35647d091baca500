// Foundry's own kinds of thing. An object of such a class in the map becomes one, with all its properties.
#pragma once

#include <ledge/level.hpp>

namespace foundry {

struct Kinds {
    const ledge::ThingKind* grate;      ///< A wall that can be climbed, at its `climb_speed`.
    const ledge::ThingKind* crate;      ///< Where a crate starts. It is pushed at its `push_speed`.
    const ledge::ThingKind* plate;      ///< Holds the doors of its `lock` open while a crate is on it.
    const ledge::ThingKind* repair_kit; ///< Gives back as many hit points as it `repairs`, once.
};

/// The first call registers them with Ledge.
const Kinds& kinds();

} // namespace foundry
