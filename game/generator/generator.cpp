#include "game/generator/generator.hpp"

#include "game/generator/adventure/adventure.hpp"
#include "game/generator/set_pieces.hpp"
#include "game/generator/sprint/sprint.hpp"

namespace ledge {
namespace {

struct Piece {
    std::string_view name;
    bool (*lay)(Builder&) = nullptr;
};

#define PIECE(name) \
    Piece { #name, lay_##name }

struct Region {
    std::array<Piece, 4> opening; ///< Each once: here a mechanic is met where failing is harmless.
    std::array<Piece, 8> stock;   ///< Then these while there is room, which give the region its character.
};

constexpr std::array<Region, region_kinds> region_table{{
    // Meadow: running and jumping.
    {{PIECE(dips), PIECE(hills), PIECE(lookout), PIECE(stairs)},
     {PIECE(leaps), PIECE(hills), PIECE(leaps), PIECE(ramp_leap), PIECE(terraces), PIECE(ravine), PIECE(broken_stairs),
      PIECE(lookout)}},
    // Forest: up into the trees.
    {{PIECE(high_road), PIECE(first_dash), PIECE(chimney)},
     {PIECE(tower), PIECE(bridge), PIECE(high_road), PIECE(terraces), PIECE(hills), PIECE(broken_stairs), PIECE(dare),
      PIECE(tower)}},
    // Canyon: pillars, spikes and springs.
    {{PIECE(first_spikes), PIECE(spring_cliff), PIECE(dash_gaps)},
     {PIECE(pillars), PIECE(spring_hops), PIECE(spike_run), PIECE(terraces), PIECE(ramp_leap), PIECE(spring_cliff),
      PIECE(ravine), PIECE(broken_stairs)}},
    // Caverns: tunnels and machines.
    {{PIECE(first_ferry), PIECE(tunnel), PIECE(chimney)},
     {PIECE(tunnel), PIECE(shaft), PIECE(ferry), PIECE(spike_run), PIECE(terraces), PIECE(pillars), PIECE(dare),
      PIECE(broken_stairs)}},
    // Peaks: thin air.
    {{PIECE(islands), PIECE(dash_gaps)},
     {PIECE(islands), PIECE(lift_chain), PIECE(tower), PIECE(ramp_leap), PIECE(bridge), PIECE(terraces), PIECE(ferry),
      PIECE(chimney)}},
    // Night: the hardest of everything.
    {{PIECE(pillars), PIECE(spring_hops), PIECE(chimney), PIECE(dash_gaps)},
     {PIECE(islands), PIECE(spike_run), PIECE(lift_chain), PIECE(broken_stairs), PIECE(tunnel), PIECE(dare),
      PIECE(shaft), PIECE(terraces)}},
}};

#undef PIECE

constexpr double clearing = 256; ///< Level ground on each side of a flag.

class Generator {
public:
    Generator(Seed seed, const Tuning& tuning, int region_count)
        : b_(seed, tuning), width_(region_count * region_width) {
        b_.level.start = b_.pen + Vec2{160, 0};
        for (int index = 0; index < region_count; ++index) {
            const bool last = index + 1 == region_count;
            const double flag_x = (index + 1) * region_width - (last ? 480 : 0);
            b_.flat(index == 0 ? 560 : clearing);
            lay_region(region_table[static_cast<std::size_t>(index % region_kinds)], flag_x - clearing);
            b_.flat(flag_x - b_.pen.x);
            // As tall as the level, so that no jump passes over it.
            (last ? b_.level.goals : b_.level.flags).push_back(Rect::standing_on(b_.pen, {16, b_.pen.y}));
        }
        b_.flat(width_ - b_.pen.x);
    }

    Level level() { return b_.finish(); }
    const std::vector<std::string_view>& pieces() const { return pieces_; }

private:
    void lay_region(const Region& region, double end) {
        lay_shuffled(region.opening, end);
        for (bool laid = true; laid;) laid = lay_shuffled(region.stock, end);
        // What is left is too short for a piece: a knoll before the flag.
        const double flank = snap((end - b_.pen.x) / 3);
        if (flank < 64) return;
        const double rise = b_.fit(snap(std::min(flank / 3, 64.0)));
        b_.ramp(flank, rise);
        b_.coin_row(b_.pen, b_.pen + Vec2{flank, 0}, std::min(3, static_cast<int>(flank / 40)));
        b_.flat(flank);
        b_.ramp(flank, -rise);
    }

    /// Returns whether any of them fitted.
    template <std::size_t Count> bool lay_shuffled(std::array<Piece, Count> pieces, double end) {
        for (std::size_t i = Count - 1; i > 0; --i)
            std::swap(pieces[i], pieces[static_cast<std::size_t>(b_.random.integer(0, static_cast<int>(i)))]);
        bool laid = false;
        for (const Piece& piece : pieces) laid = try_piece(piece, end) || laid;
        return laid;
    }

    bool try_piece(const Piece& piece, double end) {
        const auto recent = std::span(pieces_).last(std::min<std::size_t>(pieces_.size(), 2));
        if (piece.lay == nullptr || std::ranges::find(recent, piece.name) != recent.end()) return false;
        const Builder::Mark mark = b_.mark();
        b_.progress = b_.pen.x / width_;
        const bool laid = piece.lay(b_);
        lay_rest(b_);
        if (!laid || b_.pen.x > end || !b_.is_valid(mark)) {
            b_.undo(mark);
            return false;
        }
        pieces_.push_back(piece.name);
        return true;
    }

    Builder b_;
    double width_;
    std::vector<std::string_view> pieces_;
};

} // namespace

Level generate_level(Seed seed, const Tuning& tuning, int regions) {
    if (seed.variant == Variant::sprint) return generate_sprint(seed, tuning).level;
    return seed.variant == Variant::adventure ? generate_adventure(seed, tuning).level
                                              : Generator(seed, tuning, regions).level();
}

std::vector<std::string_view> set_pieces_of(Seed seed, const Tuning& tuning) {
    if (seed.variant == Variant::sprint) return {};
    return seed.variant == Variant::adventure ? generate_adventure(seed, tuning).pieces
                                              : Generator(seed, tuning, region_kinds).pieces();
}

} // namespace ledge
