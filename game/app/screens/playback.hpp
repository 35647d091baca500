// Watching a replay, with pause, speed and seeking.
#pragma once

#include "game/app/session.hpp"
#include "game/app/ui/menu.hpp"

namespace ledge {

class Playback {
public:
    Playback(Course course, const CameraConfig& camera, Inputs inputs)
        : session_(std::move(course), camera), inputs_(std::move(inputs)) {}

    Session& session() { return session_; }
    bool is_paused() const { return paused_; }
    double speed() const;

    void tick(Shell& shell);
    /// Left and right seek, up and down change the speed, and the others pause.
    void navigate(Nav nav);
    void declare(Menu& menu, Vec2 stage, const Shell& shell);

private:
    void seek(double tick);
    void change_speed(int step);

    Session session_;
    Inputs inputs_;
    bool paused_ = false;
    int speed_ = 0; ///< A power of two.
};

} // namespace ledge
