// The rules of a run: one copyable value and one step, which the game, replays and the solver all call. A course and
// one input per tick give the same run, bit for bit, on any machine.
#pragma once

#include <ledge/level/course.hpp>

#include <bitset>

namespace ledge {

enum class Fate : std::uint8_t { alive, finished, fell, hurt, crushed };

/// All that changes during a run.
struct Run {
    static constexpr std::int32_t no_flag = -1;

    Character hero{};
    std::uint32_t coins = 0;
    std::uint32_t falls = 0;
    std::int32_t flag = no_flag; ///< The last one touched.
    bool finished = false;
    Changes changes{};
    std::bitset<Level::most_coins> taken{}; ///< The coins.

    friend bool operator==(const Run&, const Run&) = default;

    std::uint32_t ticks() const { return hero.tick; }
};

/// The first few of something that seldom happens more than once in a tick.
class FewIndices {
public:
    void add(std::uint32_t index) {
        if (size_ < indices_.size()) indices_[size_++] = index;
    }
    const std::uint32_t* begin() const { return indices_.data(); }
    const std::uint32_t* end() const { return indices_.data() + size_; }

private:
    std::array<std::uint32_t, 4> indices_{};
    std::uint32_t size_ = 0;
};

struct RunEvents {
    Events hero{};
    Fate fate = Fate::alive;
    bool flag = false; ///< Another one was touched.
    bool teleported = false;
    bool bounced = false; ///< Off a thing.
    Vec2 place{};         ///< Where the move ended, before any teleport or return to a flag.
    std::uint32_t coins = 0;
    FewIndices first_coins{};
    FewIndices things{}; ///< Those that did something to show or to sound.

    bool respawned() const { return fate != Fate::alive && fate != Fate::finished; }
};

/// What a game may decide for itself, anew on every tick.
struct StepOptions {
    /// In place of the course's. Begin with `course.tuning(run.changes)`, which has the moves that were picked up.
    std::optional<Tuning> tuning{};
    /// Otherwise a hazard or an enemy only sets `hurt` and `hurt_by` in the events, and the rest is up to the game.
    bool hurt_causes_fall = true;
};

Run start_run(const Course& course);
/// Advances by one tick. A finished run stays as it is.
RunEvents step(Run& run, Input input, const Course& course);
RunEvents step(Run& run, Input input, const Course& course, const StepOptions& options);
/// What a pit or a hazard does, for a game that has dangers of its own.
void fall(Run& run, const Course& course);

inline bool is_there(const PlacedThing& thing, const Run& run) {
    return thing.kind->is_there == nullptr || thing.kind->is_there(thing, run);
}
/// Leaves out the colliders of things that are not there now: for casts and movers in a course's world. It refers to
/// both arguments.
Filter filter_of(const Run& run, const Course& course);

} // namespace ledge
