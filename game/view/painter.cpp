#include "game/view/painter.hpp"

#include "game/view/font.hpp"

namespace ledge {
namespace {

constexpr int circle_steps = 96;

Point to_point(Vec2 p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }

} // namespace

Color Color::faded(double share) const { return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(share, 0.0, 1.0))}; }

Color mix(Color from, Color to, double share) {
    const auto channel = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::floor(a + (b - a) * share + 0.5));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

Painter::Painter(DrawList& list, Vec2 stage) : list_(&list), stage_(stage) {
    list.figures.clear();
    list.points.clear();
    list.figures.reserve(8192);
    list.points.reserve(65536);
}

void Painter::set_transform(const Transform& transform) {
    origin_ = transform.offset;
    scale_ = transform.scale;
    x_axis_ = {scale_, 0};
    y_axis_ = {0, scale_};
}

Painter Painter::local(Vec2 origin, Vec2 stretch, double turn) const {
    const Vec2 way = turn == 0 ? Vec2{1, 0} : heading(turn);
    Painter inner = *this;
    inner.origin_ = to_stage(origin);
    inner.x_axis_ = (x_axis_ * way.x + y_axis_ * way.y) * stretch.x;
    inner.y_axis_ = (y_axis_ * way.x - x_axis_ * way.y) * stretch.y;
    inner.scale_ = scale_ * std::abs(stretch.y);
    return inner;
}

Painter Painter::transposed() const {
    Painter inner = *this;
    std::swap(inner.x_axis_, inner.y_axis_);
    return inner;
}

Painter Painter::faded(double opacity) const {
    Painter inner = *this;
    inner.opacity_ *= opacity;
    return inner;
}

Rect Painter::stage() const { return Transform{scale_, origin_}.inverse().apply(Rect{0, 0, stage_.x, stage_.y}); }

Point* Painter::add_points(std::size_t count) const {
    const std::size_t first = list_->points.size();
    list_->points.resize(first + count);
    return list_->points.data() + first;
}

// As few corners as keep the edge within about a third of a pixel.
void Painter::add_arc(Vec2 center, Vec2 radii, int first_quarter, int quarters) const {
    constexpr int quarter = circle_steps / 4;
    const double pixels = std::max(radii.x, radii.y) * scale_;
    const int stride = pixels < 3 ? 12 : pixels < 8 ? 8 : pixels < 14 ? 6 : pixels < 32 ? 4 : pixels < 120 ? 2 : 1;
    const int count = quarters * quarter / stride + (quarters == 4 ? 0 : 1);
    static const auto circle = [] {
        std::array<Vec2, circle_steps> ways;
        for (std::size_t step = 0; step < ways.size(); ++step)
            ways[step] = heading(static_cast<double>(step) / circle_steps);
        return ways;
    }();
    const Vec2 middle = to_stage(center);
    const Vec2 across = x_axis_ * radii.x;
    const Vec2 down = y_axis_ * radii.y;
    Point* point = add_points(static_cast<std::size_t>(count));
    for (int corner = 0; corner < count; ++corner) {
        const Vec2 way = circle[static_cast<std::size_t>(first_quarter * quarter + corner * stride) % circle_steps];
        *point++ = to_point(middle + across * way.x + down * way.y);
    }
}

void Painter::close(std::size_t first, Fill fill, Figure::Kind kind) const {
    auto& points = list_->points;
    // A figure is off the stage if all its points are beyond the same edge.
    unsigned beyond = 15;
    for (std::size_t i = first; i < points.size() && beyond != 0; ++i) {
        const Point p = points[i];
        beyond &= (p.x < 0 ? 1U : 0U) | (p.y < 0 ? 2U : 0U) | (p.x > stage_.x ? 4U : 0U) | (p.y > stage_.y ? 8U : 0U);
    }
    if (opacity_ < 1) fill = {fill.top.faded(opacity_), fill.bottom.faded(opacity_)};
    if (beyond != 0 || points.size() - first < 3 || (fill.top.a == 0 && fill.bottom.a == 0)) points.resize(first);
    else
        list_->figures.push_back({kind, static_cast<std::uint32_t>(first),
                                  static_cast<std::uint32_t>(points.size() - first), fill.top, fill.bottom});
}

void Painter::polygon(std::span<const Vec2> points, Fill fill) const {
    const std::size_t first = list_->points.size();
    Point* point = add_points(points.size());
    for (const Vec2& corner : points) *point++ = to_point(to_stage(corner));
    close(first, fill);
}

void Painter::rect(const Rect& r, Fill fill) const {
    if (r.width > 0 && r.height > 0)
        polygon({r.position(), {r.right(), r.top}, {r.right(), r.bottom()}, {r.left, r.bottom()}}, fill);
}

void Painter::round_rect(const Rect& r, double radius, Fill fill) const {
    radius = std::min({radius, r.width / 2, r.height / 2});
    const Rect inner = r.grown(-radius);
    const std::size_t first = list_->points.size();
    int quarter = 0;
    for (const Vec2 corner : {Vec2{inner.right(), inner.bottom()}, Vec2{inner.left, inner.bottom()}, inner.position(),
                              Vec2{inner.right(), inner.top}})
        add_arc(corner, {radius, radius}, quarter++, 1);
    close(first, fill);
}

void Painter::ellipse(Vec2 center, Vec2 radii, Fill fill) const {
    const std::size_t first = list_->points.size();
    add_arc(center, radii, 0, 4);
    close(first, fill);
}

// Starting from an inner corner would not reach every tip, so a star is its tips' kites round a core.
void Painter::star(Vec2 center, double radius, int tips, Fill fill) const {
    const double inner = radius * (tips > 4 ? 0.5 : 0.3);
    for (int tip = 0; tip < tips; ++tip) {
        const double turn = static_cast<double>(tip) / tips - 0.25;
        const double half = 0.5 / tips;
        polygon({center - heading(turn) * (inner / 2), center + heading(turn - half) * inner,
                 center + heading(turn) * radius, center + heading(turn + half) * inner},
                fill);
    }
}

void Painter::line(Vec2 from, Vec2 to, double width, Color color) const {
    if (from == to) return;
    const Vec2 side = Vec2{from.y - to.y, to.x - from.x} * (width / 2 / length(to - from));
    polygon({from - side, to - side, to + side, from + side}, color);
}

void Painter::stroke(Vec2 from, Vec2 to, double width, Color color) const {
    const double span = length(to - from);
    const Vec2 way = span > 0 ? (to - from) / span : Vec2{1, 0};
    Painter along = local(from);
    along.x_axis_ = x_axis_ * way.x + y_axis_ * way.y;
    along.y_axis_ = y_axis_ * way.x - x_axis_ * way.y;
    along.round_rect({-width / 2, -width / 2, span + width, width}, width / 2, color);
}

void Painter::outline(const Rect& r, double width, Color color) const {
    for (const double y : {r.top, r.bottom()}) rect(Rect{r.left, y, r.width, 0}.grown(width / 2), color);
    for (const double x : {r.left, r.right()}) rect(Rect{x, r.top, 0, r.height}.grown(width / 2, -width / 2), color);
}

void Painter::band(double left, double right, double step, Curve upper, Curve lower, Fill fill) const {
    if (left >= right) return;
    const std::size_t first = list_->points.size();
    const double base = std::floor(left / step);
    const auto count = static_cast<std::size_t>(std::ceil(right / step) - base) + 1;
    Point* points = add_points(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        const double x = std::clamp((base + static_cast<double>(i)) * step, left, right);
        points[i] = to_point(to_stage({x, upper(x)}));
        points[2 * count - 1 - i] = to_point(to_stage({x, lower(x)}));
    }
    close(first, fill, Figure::Kind::band);
}

double Painter::text(std::string_view text, Vec2 at, double size, Color color, Align align, double room) const {
    constexpr double capital_height = 0.7;
    const double ems = text_width(text, 1);
    size = std::min(size, std::max(room, 1.0) / std::max(ems, 0.01));
    Vec2 pen = to_stage(at + Vec2{-ems * size * static_cast<int>(align) / 2, size * capital_height / 2});
    const double pixels = size * scale_;
    while (!text.empty()) {
        const Glyph glyph = take_glyph(text);
        if (glyph != ' ' && opacity_ > 0 && Rect{0, 0, stage_.x, stage_.y}.grown(pixels).contains(pen)) {
            const Color shade = color.faded(opacity_);
            list_->figures.push_back(
                {Figure::Kind::glyph, static_cast<std::uint32_t>(list_->points.size()), glyph, shade, shade});
            Point* points = add_points(2);
            points[0] = to_point(pen);
            points[1] = to_point({pixels, 0});
        }
        pen.x += glyph_advance(glyph) * pixels;
    }
    return ems * size;
}

} // namespace ledge
