// A level's things in the picture: each by its kind's look, with the time since it last did something.
#pragma once

#include "game/things/looks.hpp"
#include "game/view/unlocking.hpp"

namespace ledge {

class ThingScene {
public:
    explicit ThingScene(const Course& course);

    /// As after a cut: nothing is in the middle of an animation.
    void cut_to(const Course& course, const Run& run);
    /// With `particles` null, none fly.
    void tick(const Course& course, const Run& run, const RunEvents& events, Particles* particles);
    void paint(const Look& look, const Course& course, const Run& run, double alpha, ThingLook::Depth depth) const;
    /// What the picture alone gave rise to in the last tick: the notes of a lock that opens, or none.
    std::span<const Note> sound() const { return sound_; }
    /// What has been taken, in a row from the origin.
    void paint_badges(const Painter& painter, const Course& course, const Run& run, Color backing) const;

private:
    struct Act {
        std::uint32_t frame = 0; ///< 0 for never.
        std::uint32_t tick = 0;  ///< Of the run.
    };

    std::vector<Act> last_act_;         ///< By slot.
    std::vector<std::uint32_t> badges_; ///< One thing for each slot that has a badge.
    Unlocking unlocking_;
    std::span<const Note> sound_;
    std::uint32_t frame_ = 0;
};

} // namespace ledge
