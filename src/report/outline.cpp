#include "src/report/outline.hpp"

#include <array>
#include <cstdint>

namespace ledge {
namespace {

constexpr double finest_cell = 8;
constexpr double most_cells = 4e6;
/// A side of up to this many cells is a step of a stair. A longer one is a wall, and stays straight.
constexpr double longest_step = 4;

struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

/// Right, down, left and up: the next is a turn to the right.
constexpr std::array<Point, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// From a corner of the grid, the cell that lies ahead and to the right, for each heading.
constexpr std::array<Point, 4> ahead_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};

/// The cells that the boxes cover.
class Cover {
public:
    explicit Cover(std::span<const Rect> boxes) {
        Rect all = boxes.front();
        for (const Rect& box : boxes) all = all.united(box);
        while ((all.width / cell_ + 2) * (all.height / cell_ + 2) > most_cells) cell_ *= 2;
        corner_ = Vec2{std::floor(all.left / cell_), std::floor(all.top / cell_)} * cell_;
        size_ = nearest_corner({all.right(), all.bottom()}) + Point{1, 1};
        is_covered_.resize(index_of({0, size_.y}));
        is_traced_.resize(is_covered_.size());
        for (const Rect& box : boxes) {
            const Point first = nearest_corner(box.position());
            const Point last = nearest_corner({box.right(), box.bottom()});
            for (int y = first.y; y < std::max(last.y, first.y + 1); ++y)
                for (int x = first.x; x < std::max(last.x, first.x + 1); ++x) is_covered_[index_of({x, y})] = true;
        }
    }

    /// Every loop has a side that is the top of a covered cell, so a search for such sides finds them all.
    std::vector<std::vector<Vec2>> loops() {
        std::vector<std::vector<Vec2>> all;
        for (int y = 0; y < size_.y; ++y)
            for (int x = 0; x < size_.x; ++x)
                if (covers({x, y}) && !covers({x, y - 1}) && !is_traced_[index_of({x, y})])
                    all.push_back(smoothed(trace_from({x, y})));
        return all;
    }

private:
    Point nearest_corner(Vec2 place) const {
        const Vec2 cells = (place - corner_) / cell_;
        return {static_cast<int>(std::lround(cells.x)), static_cast<int>(std::lround(cells.y))};
    }
    std::size_t index_of(Point cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(cell.x);
    }
    bool covers(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y && is_covered_[index_of(cell)];
    }

    /// Walks along the edge with the covered cells on its right, and gives the corners at which it turned.
    std::vector<Vec2> trace_from(Point start) {
        std::vector<Vec2> corners;
        Point at = start;
        std::size_t heading = 0;
        do {
            if (heading == 0) is_traced_[index_of(at)] = true;
            at = at + headings.at(heading);
            const std::size_t left = (heading + 3) % 4;
            const std::size_t before = heading;
            if (!covers(at + ahead_right.at(heading))) heading = (heading + 1) % 4;
            else if (covers(at + ahead_right.at(left))) heading = left;
            if (heading != before) corners.push_back(corner_ + Vec2{at.x * cell_, at.y * cell_});
        } while (at != start || heading != 0);
        return corners;
    }

    /// Of a step only the middle is kept, so that a stair becomes a slope. A wall loses a cell at each end.
    std::vector<Vec2> smoothed(const std::vector<Vec2>& corners) const {
        std::vector<Vec2> points;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2 from = corners[index];
            const Vec2 to = corners[(index + 1) % corners.size()];
            const double cells = length(to - from) / cell_;
            if (cells <= longest_step) points.push_back(mix(from, to, 0.5));
            else points.insert(points.end(), {mix(from, to, 1 / cells), mix(to, from, 1 / cells)});
        }
        return points;
    }

    double cell_ = finest_cell;
    Vec2 corner_;
    Point size_;
    std::vector<bool> is_covered_;
    std::vector<bool> is_traced_; ///< The cell's top side.
};

} // namespace

std::vector<std::vector<Vec2>> outline_of(std::span<const Rect> boxes) {
    return boxes.empty() ? std::vector<std::vector<Vec2>>{} : Cover(boxes).loops();
}

} // namespace ledge
