// A run under way, with its picture, its recording, its sounds and a ghost to race.
#pragma once

#include "game/app/services.hpp"
#include "game/view/scene.hpp"

#include <memory>

namespace ledge {

struct Ghost {
    Ghost(Course its_course, Inputs its_inputs);

    Course course;
    Inputs inputs;
    std::vector<std::uint32_t> flag_ticks; ///< When it first touches each flag; 0 for never.
    std::uint32_t goal_ticks = 0;          ///< Likewise.
    Run run;
    HeroFigure figure;
};

/// The time at a flag, or in a sprint the time that one room took.
struct Split {
    std::uint32_t ticks = 0;
    std::uint32_t ghost_ticks = 0; ///< 0 with no ghost to compare.
};

/// The room of a sprint that a run has come to.
inline std::size_t room_of(const Run& run, const Level& level) {
    return std::min(static_cast<std::size_t>(run.flag - Run::no_flag), level.rooms.size() - 1);
}
/// A file can claim to be a sprint and have no rooms.
inline bool goes_by_rooms(const Level& level) {
    return is_sprint(level) && level.rooms.size() == level.flags.size() + 1;
}

class Session {
public:
    Session(Course course, const CameraConfig& camera);

    const Course& course() const { return course_; }
    const Run& run() const { return run_; }
    Scene& scene() { return scene_; }
    const Scene& scene() const { return scene_; }
    /// Whether `inputs` hold all of the run: it is not too long, and nothing but them has changed it.
    bool is_recorded() const { return inputs_.size() == run_.ticks() && !was_altered_; }
    const Inputs& inputs() const { return inputs_; }
    const Ghost* ghost() const { return ghost_.get(); }
    bool races_rival() const { return races_rival_; }
    /// A rival is shown whatever the setting says.
    bool shows_ghost(const Settings& settings) const { return settings.ghost != 0 || races_rival_; }
    bool has_touched(std::size_t flag) const { return flag_ticks_[flag] != 0; }
    /// The flag just passed, for a few seconds.
    std::optional<Split> split() const;
    /// For a level that `goes_by_rooms`. A time is 0 until the room has been left.
    Split room_split(std::size_t room) const;

    /// Starts again, and skips through `inputs` at once.
    void restart(std::span<const Input> inputs = {});
    /// The ghost joins where it was at this tick of its own run.
    void race(std::unique_ptr<Ghost> ghost, bool is_rival);
    /// From the next tick on.
    void change_assists(const Assists& assists) { course_.change_assists({run_.ticks(), assists}); }
    /// For the lab: the same level under another tuning, or the hero somewhere else.
    void retune(const Tuning& tuning) { course_ = Course(course_.level(), tuning); }
    void teleport(Vec2 feet);
    /// Takes back every key and move, and all else that the hero has done to the level's things.
    void reset_things();

    RunEvents tick(Input input);
    /// Sound and rumble for the tick just run.
    void voice(const RunEvents& events, Services& services);
    void paint(const Painter& stage, double alpha, bool with_ghost) const;

private:
    void catch_ghost_up();

    Course course_;
    Run run_;
    Scene scene_;
    Inputs inputs_;
    std::unique_ptr<Ghost> ghost_;
    std::vector<std::uint32_t> flag_ticks_;
    std::uint32_t last_coin_tick_ = 0;
    std::size_t coin_streak_ = 0;
    bool was_altered_ = false;
    bool races_rival_ = false;
};

} // namespace ledge
