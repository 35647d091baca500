#include "kinds.hpp"

#include <stdexcept>

namespace foundry {
namespace {

const ledge::ThingKind* registered(const ledge::ThingKind& kind) {
    const auto result = ledge::register_kind(kind);
    if (!result) throw std::logic_error(result.error().message);
    return *result;
}

ledge::Collider solid_box(const ledge::Thing& thing) { return {thing.box}; }

bool is_unused(const ledge::PlacedThing& kit, const ledge::Run& run) { return !run.changes.progress.has(kit.slot); }

// Marking it makes it vanish, and names it in the step's events. The game then counts the hit points.
void use_on_touch(ledge::Encounter& at) {
    if (at.touches(at.thing.box)) at.mark();
}

} // namespace

const Kinds& kinds() {
    static const Kinds all{
        .grate = registered({.name = "grate", .collider = solid_box}),
        .crate = registered({.name = "crate"}),
        .plate = registered({.name = "plate", .word_name = "lock", .slot = ledge::ThingKind::Slot::of_lock}),
        .repair_kit = registered({.name = "repair_kit", .is_there = is_unused, .meet = use_on_touch})};
    return all;
}

} // namespace foundry
