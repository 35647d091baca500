// A value for each cell of a plane, with memory only where cells are used.
#pragma once

#include <ledge/geometry.hpp>

#include <array>
#include <memory>
#include <vector>

namespace ledge::solver {

struct Cell {
    int x, y;

    friend bool operator==(Cell, Cell) = default;
};

/// Cuts an area into square cells.
class Lattice {
public:
    /// The cells are made larger than `size` if there would be more than `most`.
    Lattice(const Rect& area, double size, double most) : origin_(area.position()), size_(size) {
        while ((area.width / size_ + 16) * (area.height / size_ + 16) > most) size_ *= 2;
        columns_ = std::max(static_cast<int>(std::ceil(area.width / size_)), 1);
        rows_ = std::max(static_cast<int>(std::ceil(area.height / size_)), 1);
    }

    double cell_size() const { return size_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool holds(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < columns_ && cell.y < rows_; }
    /// The nearest, for a point outside.
    Cell cell_at(Vec2 point) const {
        const Vec2 at = (point - origin_) / size_;
        return {static_cast<int>(std::clamp(at.x, 0.0, columns_ - 1.0)),
                static_cast<int>(std::clamp(at.y, 0.0, rows_ - 1.0))};
    }
    Vec2 center_of(Cell cell) const { return origin_ + Vec2{cell.x + 0.5, cell.y + 0.5} * size_; }
    Rect box_of(Cell cell) const { return Rect::around(center_of(cell), {size_, size_}); }

    template <typename Visit> void each_cell_of(const Rect& box, Visit visit) const {
        const Cell first = cell_at(box.position());
        const Cell last = cell_at(box.position() + box.size());
        for (int x = first.x; x <= last.x; ++x)
            for (int y = first.y; y <= last.y; ++y) visit(Cell{x, y});
    }

private:
    Vec2 origin_;
    double size_;
    int columns_ = 0;
    int rows_ = 0;
};

template <typename Value> class SparseGrid {
public:
    explicit SparseGrid(const Lattice& lattice)
        : chunk_rows_(static_cast<std::size_t>(lattice.rows()) / side + 1),
          chunks_(chunk_rows_ * (static_cast<std::size_t>(lattice.columns()) / side + 1)) {}

    /// The reference stays valid.
    Value& operator[](Cell cell) {
        auto& chunk = chunks_[chunk_of(cell)];
        if (!chunk) chunk = std::make_unique<Chunk>();
        return (*chunk)[place_of(cell)];
    }
    Value get(Cell cell) const {
        const auto& chunk = chunks_[chunk_of(cell)];
        return chunk ? (*chunk)[place_of(cell)] : Value{};
    }

private:
    static constexpr std::size_t side = 16;
    using Chunk = std::array<Value, side * side>;

    std::size_t chunk_of(Cell cell) const {
        return static_cast<std::size_t>(cell.x) / side * chunk_rows_ + static_cast<std::size_t>(cell.y) / side;
    }
    static std::size_t place_of(Cell cell) {
        return static_cast<std::size_t>(cell.x) % side * side + static_cast<std::size_t>(cell.y) % side;
    }

    std::size_t chunk_rows_;
    std::vector<std::unique_ptr<Chunk>> chunks_;
};

} // namespace ledge::solver
