// The back walls of caves, and the arches of rock that they open to the sky with.
#pragma once

#include "game/view/look.hpp"
#include "game/view/outline.hpp"

namespace ledge {

struct Cave {
    /// The heights between which an end of a cave is open. They are equal where rock closes it.
    struct Mouth {
        double lip = 0;
        double floor = 0;
    };
    /// No mouth shapes the wall further than this from its end, inwards or outwards.
    static constexpr double mouth_reach = 240;

    Rect area;
    std::array<Mouth, 2> mouths{}; ///< Left and right.

    /// Whether its wall hides all of the backdrop.
    bool fills(const Rect& view) const {
        const Rect inner = area.grown(-mouth_reach, 0);
        return inner.contains(view.position()) && inner.contains(view.position() + view.size());
    }
};

/// All that is under the level's roof, and in a generated level the tunnels too. A sprint is a cut-away, and has none.
std::vector<Cave> find_caves(std::span<const OpenEdge> edges, const Course& course);
/// Dark and without a rim, so that it is never taken for something solid.
void paint_cave(const Look& look, const Cave& cave);

} // namespace ledge
