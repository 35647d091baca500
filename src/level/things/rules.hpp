// Declares each kind's rules, and what several of them share.
#pragma once

#include <ledge/level/encounter.hpp>

namespace ledge {

#define LEDGE_KIND(name) ThingKind name##_rules();
#include <ledge/level/kinds.inc>
#undef LEDGE_KIND

inline Collider solid_box(const Thing& thing) { return {thing.box}; }
inline bool is_unmarked(const PlacedThing& thing, const Run& run) { return !run.changes.progress.has(thing.slot); }
inline void mark_on_touch(Encounter& at) {
    if (at.touches(at.thing.box)) at.mark();
}
inline void report_landing(Encounter& at) {
    if (at.events.hero.landed && at.stands_on_it()) at.report();
}

} // namespace ledge
