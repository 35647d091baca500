// What the solver says about a course. docs/solver.md says what each answer rests on.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

enum class Verdict : std::uint8_t {
    beatable,  ///< A route was found, run again, and finished.
    no_route,  ///< No goal lies inside the bound on all that the hero can do.
    undecided, ///< See `Solution::doubt`.
};
inline constexpr std::array<std::string_view, 3> verdict_names{"beatable", "no_route", "undecided"};

/// Why something could not be shown.
enum class Doubt : std::uint8_t {
    none,
    budget,
    cancelled,
    too_close, ///< The bound allows a way on, but none was played.
    rhythms,   ///< The same, where it hangs on the timing of things that move or close.
    far_away,  ///< It hangs on more combinations of doors, blocks and enemies than were tried.
    unknowns,  ///< It hangs on a guess about a map.
    bad_input, ///< Nothing was searched. `Solution::error` says why.
    memory,
    own_rules,   ///< A game's own rule might do anything.
    way_in,      ///< Of a trap: there is no way on, but no way to get there was played either.
    other_moves, ///< The hero has a move that Ledge does not model.
    coin_order,  ///< Each coin can be taken, but no run that takes them all was found.
};

/// Windows are measured up to this many ticks; a longer one counts as this long.
inline constexpr int widest_window = ticks_per_second;
/// A press with fewer ticks than this is called tight.
inline constexpr int tight_window = ticks_per_second / 4;

/// For a `race` to a door, the ticks are the time to spare, and the place is at the door.
struct JumpWindow {
    enum class Press : std::uint8_t { jump, wall_jump, air_jump, dash, race };

    Vec2 place{}; ///< Of the press.
    int ticks = 0;
    Press press = Press::jump;

    int milliseconds() const { return ticks * 1000 / ticks_per_second; }
};
inline constexpr std::array<std::string_view, 5> press_names{"jump", "wall jump", "air jump", "dash", "race"};

enum class CoinFate : std::uint8_t {
    in_route,
    reached,      ///< With a way on to the goal, though not on the route.
    costs_a_fall, ///< Whoever takes it falls, or is trapped.
    out_of_reach,
    not_found, ///< Nothing was shown either way.
};
constexpr bool is_reached(CoinFate fate) { return fate == CoinFate::in_route || fate == CoinFate::reached; }

enum class Obstacle : std::uint8_t { gap, hazard, crusher, wall, height, door, buried_goal };

/// A jump that would lead on, and the least change that could make it possible.
struct Miss {
    Obstacle obstacle = Obstacle::gap;
    Vec2 place{};        ///< The nearest that the feet can get.
    double short_by = 0; ///< Sideways for a gap or a hazard, and otherwise upwards.
};

struct Trap {
    enum class Kind : std::uint8_t {
        soft_lock,         ///< From here neither the goal nor a fall that frees the hero can be reached.
        deadly_checkpoint, ///< It returns the hero into a fall that they cannot avoid.
    };

    Kind kind = Kind::soft_lock;
    Vec2 place{};
    std::vector<Rect> area{};
    Recording walk{}; ///< From the start into it. Empty for a doubtful one that was not got to.
    Doubt doubt = Doubt::none;
    std::optional<Miss> miss{};          ///< The way out that comes nearest to working.
    std::optional<std::uint32_t> coin{}; ///< In a level that is won by its coins: one that cannot be had from here.
};
inline constexpr std::array<std::string_view, 2> trap_names{"soft_lock", "deadly_checkpoint"};

/// The closest that the hero comes to the goal.
struct DeadEnd {
    Vec2 place{};
    double share = 0; ///< Of the way from the start, 0 to 1.
    Obstacle obstacle = Obstacle::gap;
    Vec2 miss{};            ///< Where the hero's feet are at the nearest miss...
    double short_by = 0;    ///< ...and by how much it fails.
    bool is_sealed = false; ///< There is no opening at all, so a longer or higher jump would not help.
    // For a door: indices of things.
    std::optional<std::uint32_t> door{};
    std::optional<std::uint32_t> opener{};
    bool opener_is_behind = false;
    bool opener_is_touched = false;      ///< It may be, but is too far from the door, or has no way back.
    std::optional<std::uint32_t> coin{}; ///< In a level that is won by its coins: the one that was not got to.
};

struct Pass {
    std::string_view name;
    std::uint64_t steps = 0;
};

struct Solution {
    Verdict verdict = Verdict::undecided;
    Doubt doubt = Doubt::none;
    Recording route{};                 ///< If beatable: with as many coins as were found, and with no fall if it can.
    std::vector<CoinFate> coins{};     ///< In the level's order.
    std::vector<JumpWindow> windows{}; ///< Of the easiest way: the tightest press, then every other tight one.
    std::vector<Trap> traps{};
    std::vector<Trap> doubtful_traps{};  ///< Places where neither a way on nor a trap was shown.
    bool is_surveyed = false;            ///< Whether everywhere that the hero might get to was looked at for traps.
    Doubt doubt_of_survey = Doubt::none; ///< Why not, if traps were asked for.
    std::vector<Rect> reached{};       ///< Where the hero may get to, in coarse boxes. See `SolveOptions::maps_reach`.
    std::optional<DeadEnd> dead_end{}; ///< If not beatable.
    double resolution = 0;             ///< The height of the bound's rows, if a verdict of `no_route` needed them.
    std::uint64_t steps = 0;
    std::vector<Pass> steps_by_pass{};
    std::optional<Verdict> would_be{};      ///< If every guess were right, where that is all that is in doubt.
    std::vector<std::size_t> hangs_on{};    ///< The assumptions that keep the verdict or a trap in doubt.
    std::optional<Error> error{};           ///< What is wrong with the course, such as that it has no goal.
    std::vector<std::size_t> unreachable{}; ///< Those of `SolveOptions::landmarks` that no run can touch.
};

} // namespace ledge
