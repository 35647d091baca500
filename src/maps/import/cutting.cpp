#include "src/maps/import/cutting.hpp"

#include <tuple>

namespace ledge {
namespace {

constexpr double line_thickness = 4;
constexpr double negligible = 1e-6;

/// An edge's heights at the two sides of a strip.
struct Crossing {
    double left, right;
};

Collider strip(double left, double right, Crossing top, Crossing bottom, Surface surface) {
    // Edges of a polygon that crosses itself may swap places within the strip.
    bottom = {std::max(bottom.left, top.left), std::max(bottom.right, top.right)};
    const Rect box = Rect::between({left, std::min(top.left, top.right)}, {right, std::max(bottom.left, bottom.right)});
    return {box,
            surface,
            {top.left - box.top, top.right - box.top},
            {box.bottom() - bottom.left, box.bottom() - bottom.right}};
}

void sort_distinct(std::vector<double>& values) {
    std::ranges::sort(values);
    const auto repeats = std::ranges::unique(values, [](double a, double b) { return b - a < negligible; });
    values.erase(repeats.begin(), repeats.end());
}

void cut_polygon(const std::vector<Vec2>& points, Surface surface, std::vector<Collider>& colliders) {
    std::vector<double> xs;
    xs.reserve(points.size());
    for (const Vec2 point : points) xs.push_back(point.x);
    sort_distinct(xs);
    std::vector<Crossing> crossings;
    for (std::size_t i = 1; i < xs.size(); ++i) {
        const double middle = (xs[i - 1] + xs[i]) / 2;
        crossings.clear();
        Vec2 a = points.back();
        for (const Vec2 b : points) {
            const auto y_at = [&](double x) { return mix(a.y, b.y, std::clamp((x - a.x) / (b.x - a.x), 0.0, 1.0)); };
            if ((a.x < middle) != (b.x < middle)) crossings.push_back({y_at(xs[i - 1]), y_at(xs[i])});
            a = b;
        }
        std::ranges::sort(crossings, {}, [](Crossing c) { return std::pair(c.left + c.right, c.left); });
        for (std::size_t top = 0; top + 1 < crossings.size(); top += 2)
            colliders.push_back(strip(xs[i - 1], xs[i], crossings[top], crossings[top + 1], surface));
    }
}

void cut_line(Vec2 a, Vec2 b, Surface surface, std::vector<Collider>& colliders) {
    if (a.x > b.x) std::swap(a, b);
    if (b.x - a.x >= negligible)
        colliders.push_back(strip(a.x, b.x, {a.y, b.y}, {a.y + line_thickness, b.y + line_thickness}, surface));
    else if (a.y != b.y && surface != Surface::one_way)
        colliders.push_back({Rect::around((a + b) / 2, {line_thickness, std::abs(b.y - a.y)}), surface});
}

void join_in_rows(std::vector<Rect>& boxes) {
    std::ranges::sort(boxes, {}, [](const Rect& r) { return std::tuple(r.top, r.height, r.left, r.width); });
    std::size_t kept = 0;
    for (const Rect& box : boxes) {
        Rect* last = kept > 0 ? &boxes[kept - 1] : nullptr;
        if (last != nullptr && last->top == box.top && last->height == box.height &&
            box.left <= last->right() + negligible)
            last->width = std::max(last->width, box.right() - last->left);
        else boxes[kept++] = box;
    }
    boxes.resize(kept);
}

void transpose(std::vector<Rect>& boxes) {
    for (Rect& r : boxes) r = {r.top, r.left, r.height, r.width};
}

} // namespace

void cut_into_colliders(const Contour& contour, Surface surface, std::vector<Collider>& colliders) {
    if (contour.closed && contour.box().height >= negligible) cut_polygon(contour.points, surface, colliders);
    else
        for (std::size_t i = 1; i < contour.points.size(); ++i)
            cut_line(contour.points[i - 1], contour.points[i], surface, colliders);
}

void join_boxes(std::vector<Rect>& boxes, Surface surface) {
    if (surface != Surface::ladder) join_in_rows(boxes);
    if (surface == Surface::one_way) return;
    transpose(boxes);
    join_in_rows(boxes);
    transpose(boxes);
}

std::vector<Rect> outside_of(const std::vector<Rect>& rooms, const Rect& area) {
    std::vector<double> xs;
    for (const Rect& room : rooms) xs.insert(xs.end(), {room.left, room.right()});
    sort_distinct(xs);
    std::vector<Rect> from_top = rooms;
    std::ranges::sort(from_top, {}, &Rect::top);

    std::vector<Rect> parts;
    for (std::size_t i = 1; i < xs.size(); ++i) {
        double y = area.top;
        const auto fill_to = [&](double top) {
            if (top > y + negligible) parts.push_back(Rect::between({xs[i - 1], y}, {xs[i], top}));
        };
        for (const Rect& room : from_top) {
            if (room.left > xs[i - 1] + negligible || room.right() < xs[i] - negligible) continue;
            fill_to(room.top);
            y = std::max(y, room.bottom());
        }
        fill_to(area.bottom());
    }
    join_in_rows(parts);
    return parts;
}

} // namespace ledge
