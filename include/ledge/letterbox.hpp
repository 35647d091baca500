// Fits a view of fixed size onto a stage of any shape. The spare room shows more world instead of bars.
#pragma once

#include <ledge/geometry.hpp>

namespace ledge {

struct Letterbox {
    Vec2 view{960, 640};  ///< What must always be visible, in its own units.
    Vec2 stage{960, 640}; ///< The window or canvas, in pixels.

    /// Pixels per view unit. A stage with no area counts as one pixel.
    constexpr double scale() const { return (std::min)(pixels().x / view.x, pixels().y / view.y); }
    /// From view units to pixels, with the view in the middle of the stage.
    constexpr Transform transform() const { return {scale(), (pixels() - view * scale()) / 2}; }
    /// The whole stage, in view units.
    constexpr Rect visible() const { return Rect::around(view / 2, pixels() / scale()); }

private:
    constexpr Vec2 pixels() const { return {(std::max)(stage.x, 1.0), (std::max)(stage.y, 1.0)}; }
};

} // namespace ledge
