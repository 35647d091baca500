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

struct NumberQuestion {
    ShortText title;
    ShortText range; ///< What is allowed, in words.
    bool is_whole;   ///< Otherwise the keypad has a sign and a point.
    std::function<bool(std::string_view)> allows;
    std::function<void(std::string_view)> answer;
};
ScreenPtr number_card(Context& context, NumberQuestion question);

inline void begin_run(Context& context) {
    context.levels->restart();
    context.screens.show(playing_screen(context));
}

inline void leave_run(Context& context) {
    context.levels->restart();
    context.screens.show(start_screen(context));
}

inline void take_up_run(Context& context) {
    context.levels->take_up_run();
    context.screens.show(pause_screen(context));
}

} // namespace ledge
