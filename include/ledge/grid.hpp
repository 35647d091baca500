// The broad phase: finds the boxes near a place in a time that does not grow with their number.
#pragma once

#include <ledge/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

// A call here costs a tenth of a character's step.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define LEDGE_HOT [[gnu::always_inline]]
#else
#define LEDGE_HOT
#endif

namespace ledge {

/// A fixed set of boxes, filed in uniform cells. Each box is also filed in the cells within an apron of it, so
/// a query of a character's size reads a single cell.
class Grid {
public:
    Grid() : Grid(std::span<const Rect>{}) {}
    /// `unit` is as in `Tuning`.
    explicit Grid(std::span<const Rect> boxes, double unit = 1);

    /// Calls `visitor(index)` once for every box that overlaps or touches `area`, in no stated order.
    template <typename Visitor> LEDGE_HOT void visit(const Rect& area, const Visitor& visitor) const {
        if (area.width <= 2 * apron_ && area.height <= 2 * apron_) {
            const Vec2 middle = area.center();
            for (const std::uint32_t index : cell(column(middle.x), row(middle.y)))
                if (boxes_[index].touches(area)) visitor(index);
            return;
        }
        visit_cells(area, &visitor,
                    [](const void* same, std::uint32_t index) { (*static_cast<const Visitor*>(same))(index); });
    }

private:
    // The rare case is no template, which keeps programs small.
    void visit_cells(const Rect& area, const void* visitor, void (*call)(const void*, std::uint32_t)) const;

    struct Range {
        int left, top, right, bottom;
    };

    static int clamped(double value, double last) { return static_cast<int>((std::min)((std::max)(0.0, value), last)); }
    int column(double x) const { return clamped((x - origin_.x) * cells_per_unit_, last_.x); }
    int row(double y) const { return clamped((y - origin_.y) * cells_per_unit_, last_.y); }
    std::size_t slot(int x, int y) const { return static_cast<std::size_t>(x) * rows_ + static_cast<std::size_t>(y); }
    std::span<const std::uint32_t> cell(int x, int y) const {
        return {entries_.data() + starts_[slot(x, y)], entries_.data() + starts_[slot(x, y) + 1]};
    }
    Range cells_of(const Rect& area) const;
    bool is_first_cell(std::uint32_t index, const Range& query, int x, int y) const;
    void choose_cell_size(const Rect& extent, double size);

    double apron_;
    std::vector<Rect> boxes_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
    Vec2 origin_{};
    Vec2 last_{};
    double cells_per_unit_ = 1;
    std::size_t rows_ = 1;
};

} // namespace ledge
