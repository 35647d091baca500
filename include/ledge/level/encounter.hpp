// What a thing's rule works with.
#pragma once

#include <ledge/level/run.hpp>

namespace ledge {

/// The hero and one thing near them, after the hero's move of this tick.
struct Encounter {
    /// The hero before the move.
    struct Before {
        Vec2 position;
        std::uint32_t tick;
        Mode mode;
        bool crouching;

        bool grounded() const { return mode == Mode::ground; }
        Rect box(const Tuning& its_tuning) const {
            return Character{.position = position, .crouching = crouching}.box(its_tuning);
        }
    };

    const Course& course;
    Run& run;
    RunEvents& events;
    const Input input;
    const Tuning& tuning;
    const Before& before;
    const PlacedThing& thing;
    const std::uint32_t index;

    Rect hero() const { return run.hero.box(tuning); }
    /// Whether the hero overlaps `box`, or was too fast to be seen in it.
    bool touches(const Rect& box) const;
    bool stands_on_it() const;
    /// Has the game show and sound it.
    void report() const { events.things.add(index); }
    /// Adds the thing's slot to the progress, and reports it if that is new.
    void mark() const {
        if (run.changes.progress.add(thing.slot)) report();
    }
    void hurt(const Rect& box) const;
};

} // namespace ledge
