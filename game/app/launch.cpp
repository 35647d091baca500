#include "game/app/launch.hpp"

namespace ledge {

void Launch::use_replay(Replay replay) {
    level = std::move(replay.level);
    feel.movement = replay.tuning;
    feel_is_chosen = true;
    recording = std::move(replay.recording);
}

std::optional<Error> Launch::race(Replay replay) {
    if (level && course_id(*level, {}) != course_id(replay.level, {}))
        return Error{"the ghost ran on another level; give only the ghost to play that one"};
    if (feel_is_chosen && feel.movement != replay.tuning) return Error{"the ghost ran with another tuning"};
    const auto verification = verify(replay);
    if (!verification) return verification.error();
    if (!verification->matches) return Error{"the replay does not match the result that it claims"};
    use_replay(std::move(replay));
    return std::nullopt;
}

} // namespace ledge
