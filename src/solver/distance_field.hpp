// How far a place is from a target for something that flies round solids. It only guides a search: where it
// misleads, the search is slower but no less right. Cells are worked out when first asked for.
#pragma once

#include <ledge/level/run.hpp>

#include <memory>

namespace ledge {

/// The level as coarse cells that are open or blocked, shared by all the fields of one solve.
class CellMap {
public:
    struct Cell {
        int x, y;
    };

    explicit CellMap(const Course& course);

    double cell_size() const { return cell_size_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool holds(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < columns_ && cell.y < rows_; }
    Cell cell_at(Vec2 point) const;
    Vec2 center_of(Cell cell) const { return origin_ + Vec2{cell.x + 0.5, cell.y + 0.5} * cell_size_; }
    bool is_open(Cell cell);

private:
    enum class State : std::uint8_t { unknown, open, blocked };

    const World& world_;
    Vec2 origin_;
    double cell_size_ = 32;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<State> states_;
};

class DistanceField {
public:
    DistanceField(CellMap& map, std::span<const Rect> targets);

    /// In world units. The way down counts for less, as gravity does that work.
    double distance(Vec2 point);
    /// Works out up to `cells` more cells. False once there are none left.
    bool grow(std::size_t cells);

private:
    using Cell = CellMap::Cell;
    static constexpr int chunk_side = 16;
    static constexpr std::uint32_t unreached = 0;
    static constexpr std::uint32_t sideways_cost = 3;
    using Chunk = std::array<std::uint32_t, std::size_t{chunk_side} * chunk_side>;

    std::uint32_t& cost_of(Cell cell);
    void offer(Cell cell, std::uint32_t cost);

    CellMap& map_;
    Rect target_area_;
    int chunk_rows_;
    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::array<std::vector<Cell>, sideways_cost + 1> buckets_; ///< Waiting cells, by cost modulo the size.
    std::size_t waiting_ = 0;
    std::uint32_t frontier_ = 1; ///< Costs up to this are final.
};

} // namespace ledge
