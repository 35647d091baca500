// Every screen. Each has a file of its own.
#pragma once

#include "game/app/screen.hpp"

#include <functional>

namespace ledge {

ScreenPtr intro_screen(Context& context);
ScreenPtr start_screen(Context& context);
/// Goes on with the run as it is.
ScreenPtr playing_screen(Context& context);
ScreenPtr pause_screen(Context& context);
ScreenPtr result_screen(Context& context);
ScreenPtr playback_screen(Context& context, Course course, const CameraConfig& camera, Inputs inputs);
/// On the launch's level, or else on the playground.
ScreenPtr lab_screen(Context& context, Launch launch);

ScreenPtr settings_card(Context& context);
/// Lists the levels that the player has finished.
ScreenPtr levels_card(Context& context);
/// Lists unfinished runs to go on with.
ScreenPtr runs_card(Context& context, std::vector<RunOffer> offers);

struct Prompt {
    ShortText title;
    ShortText range;      ///< What is allowed, in words.
    bool is_seed = false; ///< Otherwise it is a number, and the keypad has a sign and a point.
    std::function<bool(std::string_view)> allows;
    std::function<void(std::string_view)> answer;
    /// What an allowed text means, which is then shown in place of the range.
    std::function<ShortText(std::string_view)> meaning{};
};
ScreenPtr entry_card(Context& context, Prompt question);

inline void begin_run(Context& context) {
    if (context.levels->restart()) context.services.notify(Words::run_is_kept);
    context.screens.show(playing_screen(context));
}

/// Such as "Streak: 3 days".
inline ShortText streak_text(const Services& services, std::uint32_t days) {
    return ShortText(services.say(Words::streak)) << days << services.say(days == 1 ? Words::day : Words::days);
}

inline void leave_run(Context& context) {
    context.levels->restart();
    context.screens.show(start_screen(context));
}

/// The run is shown paused, since the hero may be in the middle of a jump.
inline void take_up_run(Context& context, const RunOffer& offer) {
    context.screens.show(context.levels->take_up(offer.number) ? pause_screen(context) : start_screen(context));
}

} // namespace ledge
