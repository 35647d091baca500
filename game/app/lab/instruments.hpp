// The lab's measuring aids. Those that take `world` paint in world units.
#pragma once

#include "game/app/session.hpp"

#include <ledge/reach.hpp>

namespace ledge {

/// A line every 32 units, and a heavier one every 128.
void paint_grid(const Painter& world);
ShortText station_label(std::size_t index, Language language);
void paint_station_signs(const Painter& world, double ground, Language language);
void paint_hit_boxes(const Painter& world, const Course& course, const Character& hero);
void paint_normals(const Painter& world, const Character& hero, const Events& events, const Tuning& tuning);
void paint_dead_zone(const Painter& world, const Camera2D& camera);
void paint_look_ahead(const Painter& world, const Camera2D& camera, Vec2 target);
/// The full jump at top speed, from the hero's feet.
void paint_jump_arc(const Painter& world, const Reach& reach, const Character& hero);

// These show lengths and speeds times `shown_scale`, which gives a game's own units.

/// As much of it as `area` holds.
void paint_read_out(const Painter& ui, const Rect& area, const Character& hero, double shown_scale, Language language);
/// The arc, its height and the widest gap.
void paint_jump_graph(const Painter& ui, const Rect& area, const Reach& reach, double shown_scale, Language language);
/// The gravity and the jump speed, which other engines are set up with.
void paint_physics(const Painter& ui, const Rect& area, const Tuning& tuning, double shown_scale, Language language);

} // namespace ledge
