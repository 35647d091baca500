#include <ledge/grid.hpp>

#include <numeric>

namespace ledge {

Grid::Grid(std::span<const Rect> boxes, double unit) : apron_(40 * unit), boxes_(boxes.begin(), boxes.end()) {
    Rect extent = boxes.empty() ? Rect{} : boxes.front();
    for (const Rect& box : boxes) extent = extent.united(box);
    choose_cell_size(extent.grown(apron_), 64 * unit);

    const auto each_cell = [&](const Rect& box, auto action) {
        const Range range = cells_of(box.grown(apron_));
        for (int x = range.left; x <= range.right; ++x)
            for (int y = range.top; y <= range.bottom; ++y) action(slot(x, y));
    };
    starts_.resize(slot(static_cast<int>(last_.x) + 1, 0) + 1);
    for (const Rect& box : boxes) each_cell(box, [&](std::size_t at) { ++starts_[at]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(boxes.size()); index-- > 0;)
        each_cell(boxes[index], [&](std::size_t at) { entries_[--starts_[at]] = index; });
}

// Cells grow until the tables are in proportion to the boxes, however sparse or large those are.
void Grid::choose_cell_size(const Rect& extent, double size) {
    const double allowance = 65536 + 48 * static_cast<double>(boxes_.size());
    const auto cells_for = [&](const Rect& area) { return (area.width / size + 2) * (area.height / size + 2); };
    while (size < extent.width || size < extent.height) {
        double needed = cells_for(extent);
        for (const Rect& box : boxes_) needed += cells_for(box.grown(apron_));
        if (needed <= allowance) break;
        size *= 2;
    }
    origin_ = extent.position();
    cells_per_unit_ = 1 / size;
    last_ = {std::floor(extent.width / size), std::floor(extent.height / size)};
    rows_ = static_cast<std::size_t>(last_.y) + 1;
}

Grid::Range Grid::cells_of(const Rect& area) const {
    return {column(area.left), row(area.top), column(area.right()), row(area.bottom())};
}

void Grid::visit_cells(const Rect& area, const void* visitor, void (*call)(const void*, std::uint32_t)) const {
    const Range range = cells_of(area);
    for (int x = range.left; x <= range.right; ++x)
        for (int y = range.top; y <= range.bottom; ++y)
            for (const std::uint32_t index : cell(x, y))
                if (boxes_[index].touches(area) && is_first_cell(index, range, x, y)) call(visitor, index);
}

bool Grid::is_first_cell(std::uint32_t index, const Range& query, int x, int y) const {
    const Rect& box = boxes_[index];
    return x == std::max(query.left, column(box.left)) && y == std::max(query.top, row(box.top));
}

} // namespace ledge
