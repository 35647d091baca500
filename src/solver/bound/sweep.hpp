// Spreads the relaxed hero over the terrain until there is nowhere new to go.
//
// The relaxed hero can do all that the real one can, and more: turn at once, run at top speed at once, stop a rise
// anywhere, and fall as slowly as any real hero falls. A flight is named by the row of its apex, and is followed one
// row at a time. Between two rows, its spans grow by the furthest that the hero can move in the longest time that this
// row can take, and are then cut to the free space. Nothing is ever dropped.
#pragma once

#include "src/solver/bound/ledger.hpp"
#include "src/solver/bound/terrain.hpp"

namespace ledge::solver {

/// Each is tighter than the one before, and takes several times as long.
enum class Precision : std::uint8_t {
    flying, ///< The hero goes wherever the body fits.
    coarse,
    fine,
};

class Sweep {
public:
    Sweep(Terrain& terrain, const Limits& limits, Precision precision, Budget& budget);

    /// Adds a hero whose feet are anywhere in `feet`, with every move left, who can still rise this much.
    void add_hero(const Rect& feet, double speed, double rise);
    /// Adds a hero who can jump from there.
    void add_standing_hero(const Rect& feet, double speed);
    /// Sweeps what is waiting, up to and including one take-off. Returns false if nothing was.
    bool go_on();
    /// Sweeps again whatever came near this area, which has opened.
    void reopen(const Rect& area);

    /// Where the feet can be in this row.
    const Spans& feet_in(int row) const { return feet_[static_cast<std::size_t>(row)]; }
    bool may_fall() const { return may_fall_; }

private:
    using Kind = Phase::Kind;
    /// Falls at top speed are all alike, and are joined at every so many rows.
    static constexpr int plunge_rows = 16;

    /// Heroes of one flight in one row. The step moves sideways before it moves up or down, so a real hero may be one
    /// tick's move outside of `span`. That lead never adds up, and so is added only where a span is tested.
    struct Piece {
        Span span;
        Span room; ///< The free span that it lies in.
        double speed = 0;
        double earlier_speed = 0; ///< In the row before.
        int spare_rows = 0;       ///< In a rise: how much higher than this flight's apex it could have gone.
        bool hangs = false;
    };
    using Pieces = std::vector<Piece>;
    enum class Way : std::int8_t { up = -1, down = 1 };

    Powers refilled(double speed) const;
    Powers with_speed(Powers powers, double speed) const;
    double rounded_up(double speed, double ratio) const;
    int rows_in(double height) const;
    double lead_of(double speed) const;
    void wait(int row, const Phase& phase, Span span);

    // Being somewhere.
    void pass(int row, Span span, Span room, const Powers& left, double speed);
    void meet(int row, Span span, Span room, const Powers& powers);
    void find_footing(int row, Span feet, Span room, double speed);

    // Moving from row to row.
    Pieces pieces_of(int row, const Spans& spans, double speed);
    template <typename Stride, typename InRow>
    void advance(Pieces& pieces, int row, Way way, Stride stride, InRow in_row);
    static Span after_slips(const Row& row, Way way, Span span, double stride, double lead);
    static void tidy(Pieces& pieces);
    void fade(Pieces& pieces, double cruise, double seconds) const;

    // The phases, in phases.cpp.
    void fly(int row, const Spans& spans);
    void stand(int row, const Spans& spans, const Phase& phase);
    void step_to_footing(int row, const Pieces& from, Way way, double height, double stride);
    void jump(int row, Span span, const Powers& powers);
    void jump_in_coyote_time(int row, Pieces pieces, const Powers& powers, double dash_speed);
    void dash(int row, Span room, Span reach, const Powers& after);
    void aim_dash(int row, const Spans& spans, Way way, bool is_diagonal, const Powers& after);
    void fall(int row, const Spans& spans, const Phase& phase);
    void take_off();
    void rise(int apex, std::span<const std::pair<int, Pieces>> take_offs, const Phase& phase);
    void keep_rising(int row, const Piece& piece, int rows_left, const Powers& powers);

    Terrain& terrain_;
    const Limits& limits_;
    const Tuning& tuning_;
    const double row_height_;
    const bool flies_;
    const double speed_ratio_;
    Budget& budget_;
    Ledger ledger_;
    std::deque<Ledger::Entry*> waiting_;
    std::vector<Ledger::Entry*> take_offs_;
    std::vector<Spans> feet_;
    Pieces next_;
    bool may_fall_ = false;
};

} // namespace ledge::solver
