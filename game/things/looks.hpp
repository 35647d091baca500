// How each kind of thing is drawn and heard, and its station in the lab.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/generator/playground.hpp"
#include "game/view/particles.hpp"
#include "game/view/props.hpp"

#include <ledge/level/run.hpp>
#include <ledge/motion.hpp>

namespace ledge {

/// One thing in one frame.
struct ThingView {
    const Course& course;
    const Run& run;
    const PlacedThing& thing;
    Rect box;      ///< Where it is at this moment.
    Vec2 velocity; ///< In units per tick.
    bool is_there;
    double age;       ///< Seconds since it, or another of its slot, last did something. Large if none has.
    double unlocking; ///< For a door: seconds since the key set off for it, or `Unlocking::waiting`.
};

struct ThingLook {
    enum class Depth : std::uint8_t { behind_ground, with_hero, before_hero };

    void (*paint)(const Look&, const ThingView&) = nullptr;
    Depth depth = Depth::with_hero;
    void (*paint_behind)(const Look&, const ThingView&) = nullptr; ///< A further part of it, behind the ground.
    std::span<const Note> sound{};                                 ///< When it does something...
    Particles::Kind burst = Particles::Kind::spark;                ///< ...and what flies then.
    Color burst_color{0, 0, 0, 0};
    /// About the origin, beside the counters, once it has been taken.
    void (*paint_badge)(const Painter&, const PlacedThing&) = nullptr;
    Station station{};
};

#define LEDGE_KIND(name) ThingLook name##_look();
#include <ledge/level/kinds.inc>
#undef LEDGE_KIND

const ThingLook& look_of(const ThingKind& kind);
/// Those of movement, and then one for each kind.
std::span<const Station> lab_stations();

// What several kinds share.

/// A lock is known by its emblem's shape as well as by its colour.
Color lock_color(const PlacedThing& thing);
void paint_emblem(const Painter& painter, const PlacedThing& thing, Vec2 center, double radius, Color color);
/// About the origin, in the colour of the lock that `thing` has.
void paint_key_shape(const Painter& painter, const PlacedThing& thing);
/// Of a door that is shut.
Vec2 keyhole_of(const Rect& door);
std::span<const Note> unlocking_sound();
/// A soft light behind something that can be taken.
void paint_glow(const Look& look, Vec2 center, double radius, Color color);
/// A slow rise and fall, from -1 to 1.
inline double bob(const Look& look, const Thing& thing) { return wave(look.time * 0.6 + thing.box.left / 400); }

} // namespace ledge
