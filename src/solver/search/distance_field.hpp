// How far a place is from a target for something that flies round solids, and which doors lie on the way. It only
// guides a search: where it misleads, the search is slower but no less right. Cells are worked out when first asked
// for.
#pragma once

#include "src/solver/budget.hpp"
#include "src/solver/search/sparse_grid.hpp"

#include <ledge/level/run.hpp>

namespace ledge::solver {

/// The level as coarse cells that are open or blocked, shared by all the fields of one solve.
class CellMap : public Lattice {
public:
    struct Content {
        bool is_known = false;
        bool is_open = true;
        bool is_supported = false; ///< Within a jump of something to stand on.
        bool is_jumped_to = false; ///< The same, but not counting hazards, which are only jumped over.
        bool is_by_a_wall = false; ///< One that gives a wall jump.
        bool has_exit = false;     ///< Of a teleport.
        std::uint16_t door = 0;    ///< 1 more than its index among the things; 0 for none.
    };

    CellMap(const Course& its_course, Budget& its_budget);

    const Content& content(Cell cell) {
        const Content& known = contents_[cell];
        return known.is_known ? known : work_out(cell);
    }
    /// Where the hero's middle is after that teleport.
    Cell exit_of(const Thing& teleport) const { return cell_at(teleport.target - Vec2{0, course.tuning().height / 2}); }

    const Course& course;
    Budget& budget;

private:
    static constexpr int chunk_side = 16;

    const Content& work_out(Cell cell);
    void mark_cells(Cell within);

    SparseGrid<Content> contents_;
    SparseGrid<bool> is_chunk_known_;
};

class DistanceField {
public:
    struct Gate {
        std::uint32_t door; ///< Its index among the things.
        std::uint32_t next; ///< The gate after it, towards the target.
    };
    static constexpr std::uint32_t no_gate = 0;

    struct Habits {
        bool shuns_the_air; ///< A way that is far from anything to stand on counts for more.
        bool shuns_doors;   ///< A door is passed only when there is no other way left.
        bool shuns_walls;   ///< They are not counted on to gain height.
    };

    DistanceField(CellMap& map, std::span<const Rect> targets, Habits habits = {true, true, false});
    DistanceField(CellMap& map, Vec2 target) : DistanceField(map, std::array{Rect::around(target, {})}) {}

    /// In world units. The way down counts for less, as gravity does that work.
    double distance(Vec2 point);
    /// For the point of the last `distance`: the first door on its way, and whether it has a way at all.
    std::uint32_t first_gate() const { return first_gate_; }
    bool is_connected() const { return is_connected_; }
    const Gate& gate(std::uint32_t index) const { return gates_[index]; }
    /// Works out up to `cells` more cells. False once there are none left.
    bool grow(std::size_t cells);

private:
    struct Label {
        std::uint32_t cost = unreached;
        std::uint32_t gate = no_gate;
    };
    static constexpr std::uint32_t unreached = 0;
    static constexpr std::uint32_t sideways_cost = 3;
    static constexpr std::uint32_t aloft_cost = 15;
    static constexpr std::uint32_t soaring_cost = 63; ///< Upwards, where there is nothing to climb by.

    std::uint32_t cost_into(const CellMap::Content& cell, Cell from_side) const;
    void offer(Cell cell, Label label);
    void spread_from(Cell cell);
    bool pass_doors();

    CellMap& map_;
    Habits habits_;
    Rect target_area_;
    SparseGrid<Label> labels_;
    std::array<std::vector<Cell>, soaring_cost + 1> buckets_; ///< Waiting cells, by cost modulo the size.
    std::size_t waiting_ = 0;
    std::uint32_t frontier_ = 1; ///< Costs up to this are final.
    std::vector<Gate> gates_{1};
    std::vector<std::pair<Cell, std::uint32_t>> at_doors_; ///< Cells to pass, with the gate before each.
    std::uint32_t first_gate_ = no_gate;
    bool is_connected_ = false;
};

} // namespace ledge::solver
