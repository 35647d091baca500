// The hero's looks: a pose that follows the simulation and reacts to its events, and how to paint it.
#pragma once

#include "game/view/painter.hpp"

#include <ledge/character.hpp>

#include <array>

namespace ledge {

class HeroFigure {
public:
    /// Jumps to the hero's place with no in-between.
    void place(const Character& hero);
    void tick(const Character& hero, const Events& events);
    /// Hops on the spot, for when the run is over.
    void cheer();

    Vec2 position(double alpha) const { return mix(before_, hero_.position, alpha); }
    /// `feet` is where `position` lies for this painter.
    void paint(const Painter& painter, Vec2 feet, const Tuning& tuning, double time) const;
    /// A plain silhouette, for a ghost.
    void paint_shadow(const Painter& painter, Vec2 feet, const Tuning& tuning, Color color) const;

private:
    Painter frame(const Painter& painter, Vec2 feet, const Tuning& tuning) const;
    Vec2 foot(double side) const;
    void paint_scarf(const Painter& body, double time) const;
    void paint_face(const Painter& body, double time) const;

    Character hero_{};
    Vec2 before_{};
    double squash_ = 0; ///< Above 0 wide and low, below 0 tall and thin.
    double crouch_ = 0;
    double lean_ = 0;
    double stride_ = 0; ///< Of the run cycle, in turns.
    double slope_ = 0;
    double cheer_ = 0;
    Vec2 wind_{}; ///< The velocity, lagging: ears and scarf trail by it.
};

} // namespace ledge
