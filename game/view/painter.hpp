// Turns shapes and text into a draw list. Curves become polygons here, so every host shows the same picture.
#pragma once

#include "game/view/draw_list.hpp"

#include <ledge/geometry.hpp>

#include <initializer_list>
#include <span>
#include <string_view>

namespace ledge {

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color ink = rgb(0x241C3B);

/// Close enough to sin for pictures, and small and quick. The angle is in turns.
inline double wave(double turns) {
    const double t = turns - std::floor(turns) - 0.5;
    const double rough = -16 * t * (0.5 - std::abs(t));
    return rough * (0.775 + 0.225 * std::abs(rough));
}
inline Vec2 heading(double turns) { return {wave(turns + 0.25), wave(turns)}; }

struct Fill {
    Color top, bottom;

    constexpr Fill(Color color) : top(color), bottom(color) {}
    constexpr Fill(Color upper, Color lower) : top(upper), bottom(lower) {}
};

/// Refers to a function from x to y, for the length of one call. Unlike `std::function` it never allocates, and unlike
/// a template it lets all bands share their code.
class Curve {
public:
    template <typename Function>
    Curve(const Function& function)
        : function_(&function),
          call_([](const void* same, double x) -> double { return (*static_cast<const Function*>(same))(x); }) {}

    double operator()(double x) const { return call_(function_, x); }

private:
    const void* function_;
    double (*call_)(const void*, double);
};

enum class Align : std::uint8_t { left, center, right };

class Painter {
public:
    /// Empties `list` for a new frame. It keeps its memory, so steady play allocates nothing.
    Painter(DrawList& list, Vec2 stage);

    void set_transform(const Transform& transform);
    /// A painter whose origin is at `origin`, stretched and then turned (in turns).
    Painter local(Vec2 origin, Vec2 stretch = {1, 1}, double turn = 0) const;
    /// With x and y exchanged, so that a `band` runs from top to bottom.
    Painter transposed() const;
    Painter faded(double opacity) const;
    /// The size of a pixel in this painter's units.
    double pixel() const { return 1 / scale_; }
    /// The whole stage in this painter's units, if it is not turned.
    Rect stage() const;

    void polygon(std::span<const Vec2> points, Fill fill) const;
    void polygon(std::initializer_list<Vec2> points, Fill fill) const {
        polygon(std::span(points.begin(), points.size()), fill);
    }
    void rect(const Rect& r, Fill fill) const;
    void round_rect(const Rect& r, double radius, Fill fill) const;
    void ellipse(Vec2 center, Vec2 radii, Fill fill) const;
    void circle(Vec2 center, double radius, Fill fill) const { ellipse(center, {radius, radius}, fill); }
    void star(Vec2 center, double radius, int tips, Fill fill) const;
    void line(Vec2 from, Vec2 to, double width, Color color) const;
    /// A line with round ends.
    void stroke(Vec2 from, Vec2 to, double width, Color color) const;
    void outline(const Rect& r, double width, Color color) const;

    /// The area between two curves over x, sampled at both ends and at every multiple of `step`.
    void band(double left, double right, double step, Curve upper, Curve lower, Fill fill) const;

    /// `at` is level with the middle of the capitals. Text wider than `room` is made smaller. Returns its width.
    double text(std::string_view text, Vec2 at, double size, Color color, Align align = Align::left,
                double room = 1e9) const;

private:
    Vec2 to_stage(Vec2 p) const { return origin_ + x_axis_ * p.x + y_axis_ * p.y; }
    Point* add_points(std::size_t count) const;
    void add_arc(Vec2 center, Vec2 radii, int first_quarter, int quarters) const;
    void close(std::size_t first, Fill fill, Figure::Kind kind = Figure::Kind::convex) const;

    DrawList* list_;
    Vec2 stage_;
    Vec2 origin_{};
    Vec2 x_axis_{1, 0};
    Vec2 y_axis_{0, 1};
    double scale_ = 1;
    double opacity_ = 1;
};

} // namespace ledge
