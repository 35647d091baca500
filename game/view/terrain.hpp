// Paints a level's solids as land: soil, shaded cliffs, turf on whatever can be stood on, and growth.
#pragma once

#include "game/view/caves.hpp"

#include <ledge/level/run.hpp>

namespace ledge {

class Terrain {
public:
    explicit Terrain(const Course& course);

    /// Whether the wall of a cave fills the view.
    bool hides_backdrop(const Look& look) const;
    void paint_behind(const Look& look, const Course& course) const;
    void paint_ground(const Look& look, const Course& course) const;
    /// The dark that pits end in, and the rock beyond the level's sides.
    void paint_edges(const Look& look, const Course& course) const;

private:
    template <typename Visit> void each_edge(const Look& look, double margin, Visit visit) const {
        grid_.visit(look.view.grown(margin), [&](std::uint32_t index) { visit(edges_[index]); });
    }

    std::vector<OpenEdge> edges_;
    Grid grid_;
    std::vector<Cave> caves_;
    Grid cave_grid_;
    double lowest_floor_;
    bool has_masonry_ = false;
};

} // namespace ledge
