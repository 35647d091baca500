#include "src/solver/distance_field.hpp"

#include <limits>

namespace ledge {

CellMap::CellMap(const Course& course) : world_(course.world()) {
    constexpr double most_cells = 2e6;
    const Rect area = course.level().bounds.grown(0, 64);
    while ((area.width / cell_size_ + 16) * (area.height / cell_size_ + 16) > most_cells) cell_size_ *= 2;
    origin_ = area.position();
    columns_ = static_cast<int>(std::ceil(area.width / cell_size_));
    rows_ = static_cast<int>(std::ceil(area.height / cell_size_)) - static_cast<int>(64 / cell_size_);
    states_.resize(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_));
}

CellMap::Cell CellMap::cell_at(Vec2 point) const {
    const Vec2 at = (point - origin_) / cell_size_;
    return {static_cast<int>(std::clamp(at.x, 0.0, columns_ - 1.0)),
            static_cast<int>(std::clamp(at.y, 0.0, rows_ - 1.0))};
}

bool CellMap::is_open(Cell cell) {
    State& state =
        states_[static_cast<std::size_t>(cell.x) * static_cast<std::size_t>(rows_) + static_cast<std::size_t>(cell.y)];
    if (state == State::unknown)
        state = world_.overlaps(Rect::around(center_of(cell), {8, 8})) ? State::blocked : State::open;
    return state == State::open;
}

DistanceField::DistanceField(CellMap& map, std::span<const Rect> targets)
    : map_(map), target_area_(targets.front()), chunk_rows_(map.rows() / chunk_side + 1),
      chunks_(static_cast<std::size_t>(chunk_rows_) * static_cast<std::size_t>(map.columns() / chunk_side + 1)) {
    for (const Rect& target : targets) {
        target_area_ = target_area_.united(target);
        const Cell first = map.cell_at(target.position());
        const Cell last = map.cell_at(target.position() + target.size());
        for (int x = first.x; x <= last.x; ++x)
            for (int y = first.y; y <= last.y; ++y) offer({x, y}, frontier_);
    }
}

std::uint32_t& DistanceField::cost_of(Cell cell) {
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    auto& chunk = chunks_[x / chunk_side * static_cast<std::size_t>(chunk_rows_) + y / chunk_side];
    if (!chunk) chunk = std::make_unique<Chunk>();
    return (*chunk)[x % chunk_side * chunk_side + y % chunk_side];
}

void DistanceField::offer(Cell cell, std::uint32_t cost) {
    std::uint32_t& known = cost_of(cell);
    if (known != unreached && known <= cost) return;
    known = cost;
    buckets_[cost % buckets_.size()].push_back(cell);
    ++waiting_;
}

bool DistanceField::grow(std::size_t cells) {
    for (; cells > 0 && waiting_ > 0; --cells, --waiting_) {
        while (buckets_[frontier_ % buckets_.size()].empty()) ++frontier_;
        auto& bucket = buckets_[frontier_ % buckets_.size()];
        const Cell cell = bucket.back();
        bucket.pop_back();
        if (cost_of(cell) != frontier_) continue;
        for (const Cell way : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
            const Cell next{cell.x + way.x, cell.y + way.y};
            if (map_.holds(next) && map_.is_open(next)) offer(next, frontier_ + (way.y < 0 ? 1 : sideways_cost));
        }
    }
    return waiting_ > 0;
}

double DistanceField::distance(Vec2 point) {
    const auto span = [](Vec2 v) { return std::abs(v.x) + std::max(v.y, -v.y / sideways_cost); };
    const double unit = map_.cell_size() / sideways_cost;
    const Cell here = map_.cell_at(point);
    double best = std::numeric_limits<double>::infinity();
    // Going by way of the neighbours gives a slope inside a cell, and a value to a blocked one.
    for (const Cell way : {Cell{0, 0}, Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
        const Cell cell{here.x + way.x, here.y + way.y};
        if (!map_.holds(cell)) continue;
        const std::uint32_t& cost = cost_of(cell);
        if (std::isinf(best) && map_.is_open(cell))
            while ((cost == unreached || cost > frontier_) && grow(32)) {}
        if (cost != unreached) best = std::min(best, (cost - 1) * unit + span(point - map_.center_of(cell)));
    }
    return std::isinf(best) ? frontier_ * unit + span(point - target_area_.nearest(point)) : best;
}

} // namespace ledge
