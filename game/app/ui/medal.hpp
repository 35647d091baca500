// How a medal is shown. Stars and a name tell the medals apart, besides their colours.
#pragma once

#include "game/app/progress/level_record.hpp"
#include "game/app/ui/style.hpp"

namespace ledge {

inline Color color_of(Medal medal) {
    constexpr std::array colors{muted_text, rgb(0xE39A63), rgb(0xDDE5F2), amber};
    return colors[static_cast<std::size_t>(medal)];
}

/// Three places about the origin, 122 units wide in all. Each holds a star, or a dot for one that was not earned.
inline void paint_medal(const Painter& ui, Medal medal, Color color) {
    for (int star = 0; star < 3; ++star) {
        const Vec2 at{(star - 1) * 42.0, 0};
        if (star < static_cast<int>(medal)) ui.star(at, 19, 5, color);
        else ui.circle(at, 6, color.faded(0.25));
    }
}

} // namespace ledge
