// The places from which a target might be reached without first passing a hold that the survey has. It errs only
// towards "might", so a search of every input need not look anywhere else. It spreads back from the targets through the
// open air as far as a flight can go, and begins afresh at each foothold that the survey lacks.
#pragma once

#include "src/solver/envelope.hpp"
#include "src/solver/simulator.hpp"
#include "src/solver/sparse_grid.hpp"

namespace ledge::solver {

class Catchment {
public:
    /// For a hero in `state`'s layer. Anything beyond `area` is taken to be a target.
    /// `is_spent` says of a key or a move that taking it is known to lead nowhere.
    Catchment(Simulator& simulator, const State& state, const Rect& area,
              const std::function<bool(const PlacedThing&)>& is_spent = {});

    /// Whatever the hero's body might touch.
    void add_target(const Rect& box);
    void add_known_hold(Vec2 feet);
    /// One that a search has reached, and goes on from.
    void add_found_hold(Vec2 feet);
    /// For another search.
    void forget_found_holds();
    /// Call after those. It does nothing if they changed nothing.
    void work_out();

    /// How many footholds that the survey lacks lie between here and a target, at least. Nothing outside the catchment.
    std::optional<int> hops_from(Vec2 feet) const;
    bool touches(const Rect& box) const;
    /// Whether it is known that no target can be reached from `box` but by way of a known hold.
    bool rules_out(const Rect& box) const { return area_.contains(box.center()) && !touches(box); }
    /// Whether a hero who is put there might be in it. One who is put into a solid comes out elsewhere.
    bool might_hold(Vec2 feet) const;

private:
    struct Ground {
        bool is_known = false;
        bool is_open = false;
        bool supports = false;
        bool is_surveyed = false;
        bool has_link = false;
    };
    /// What a flight from the cell needs.
    struct Need {
        float rise = 0;
        float glide = 0;
        std::uint16_t hops = 0;
        bool is_set = false;
    };
    /// Whoever can use the cell `to` can get there from `from`: through a teleport, or by a door's key or switch.
    struct Link {
        Rect to;
        Rect from;
        bool is_used = false;
    };

    Rect feet_touching(const Rect& body) const;
    void add_links(const std::function<bool(const PlacedThing&)>& is_spent);
    bool is_in_time_for(const PlacedThing& door, const PlacedThing& opener) const;
    bool might_open(const PlacedThing& door) const;
    const Ground& ground(Cell cell);
    bool supports(const Rect& feet) const;
    bool spread();
    void offer(Cell cell, Need need);
    void offer_box(const Rect& body, std::uint16_t hops);

    Simulator& simulator_;
    const Course& course_;
    const Changes& changes_;
    const Tuning& tuning_;
    Rect area_;
    Lattice lattice_;
    Envelope envelope_{};
    std::vector<Rect> targets_;
    std::vector<Link> links_;
    std::vector<bool> is_passable_; ///< By thing.
    SparseGrid<Ground> grounds_;
    SparseGrid<Need> needs_;
    SparseGrid<std::uint16_t> hops_;         ///< Plus 1, and with a margin.
    std::vector<std::vector<Cell>> waiting_; ///< By hops.
    std::vector<Cell> found_cells_;
    bool covers_all_;
    bool is_stale_ = true;
};

} // namespace ledge::solver
