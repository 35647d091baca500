// The numbers that steer the solver's effort. None of them can make an answer wrong: a worse value gives a slower solve
// or more doubts. Lengths and costs are in world units, and effort is in steps of the budget.
#pragma once

#include <ledge/fixed_step.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace ledge::solver {

struct Thresholds {
    // When two states are the same

    /// States within this distance count as one. It is half a tile, and less than the hero's width.
    double grain = 16;
    /// A search that has found nothing new for this many steps halves its grain...
    std::uint64_t steps_before_finer_grain = 60'000;
    /// ...and again after this many times as many, as a finer grain has that many more states.
    std::uint64_t growth_of_those_steps = 6;
    double finest_grain = 2;
    /// A beaten enemy or a broken block tells two states apart only within this distance, or each would double the
    /// states. It is four times as far at half the grain.
    double change_distance = 160;

    // The order in which a search tries moves. A cost says how far it would sooner go back than do this.

    float bump_cost = 40;        ///< Running into a wall, when an earlier jump might clear it.
    float first_wall_cost = 320; ///< Taking to the walls, when a better jump might do.
    float fall_cost = 1e7;       ///< A route with a fall is the last resort.
    float door_cost = 3e5;       ///< Each closed door on the way. It is more than any level's length.
    /// Each time that the same plain press was tried in the same patch. So every move gets a turn there before any gets
    /// many, and a dead end is left.
    float retry_cost = 300;
    float cost_of_staying = 12;      ///< The same for waiting or climbing, which take several moves to leave a patch.
    float improvised_retry_cost = 2; ///< Each made-up move that was tried in the same patch.
    float improvised_cost = 24;      ///< Each made-up move on the way.
    /// For each step without progress, a queued move may have become this much dearer and still go next.
    float plain_slack = 1.0F / 256;
    float improvised_slack = 1.0F / 2048;
    double patch_width = 64;
    double patch_height = 48;
    /// Until a search has come no nearer for this many steps, "forwards" is towards its target.
    std::uint64_t steps_before_running_on = 1'500;
    /// Plain moves get this many steps to come nearer the target. Then every other move is made up at random.
    std::uint64_t steps_before_improvising = 8'000;
    /// A made-up move goes on from any state, and not from the most promising, once in this many turns.
    std::uint32_t turns_per_wild_guess = 8;
    double deep_fall = 0.5;     ///< In jump heights below the take-off.
    int longest_slide = 8;      ///< In ticks.
    float deep_fall_cost = 400; ///< Following a fall or a slide further than that, if it leads no nearer.
    int longest_move = 30 * ticks_per_second;

    // Memory

    std::size_t most_nodes = 900'000;     ///< Of one search, at about 150 bytes each.
    std::size_t most_inputs = 60'000'000; ///< Of one search, at 1 byte each.
    std::size_t most_settings = 500'000;  ///< Sets of changes to the level, at about 200 bytes each.

    // The share of the steps that are left which each pass may spend, so that the later ones get some too

    double share_for_the_route = 0.9;
    double share_for_coins = 0.3;
    double share_for_windows = 0.3;
    double share_for_the_survey = 0.9;

    // The route

    /// The search for the goal goes on until it has come no nearer for this many steps. Then a tighter bound gets its
    /// turn.
    std::array<std::uint64_t, 3> patience_for_the_goal{25'000, 300'000, 3'000'000};
    /// If no bound rules the goal out, this is the last of its patience. More steps than this seldom find anything.
    std::uint64_t last_patience_share = 6; ///< Of the budget, as its divisor.

    // Bounds

    /// In each turn, a bound may take this many times the patience of the search that it takes turns with.
    std::uint64_t bound_steps_per_search_step = 12;
    /// It is about three seconds, and 200 MB.
    std::uint64_t most_steps_for_a_bound = 40'000'000;
    /// To say by how much a jump fails, a fine bound is worth this much. Otherwise a coarse one says it.
    std::uint64_t steps_to_measure_a_miss = 2'000'000;
    double strip_height = 16; ///< Of the boxes that show a bound.

    // Coins

    /// A tour looks for a coin from several earlier stops with the first of these, and then with the second.
    std::array<std::uint64_t, 2> patience_for_a_tour{12'000, 120'000};
    std::array<std::size_t, 6> stops_to_go_back{0, 1, 2, 4, 7, 12};
    /// Last, it looks from all those stops at once with this patience, until that has failed so many times.
    std::uint64_t last_patience_for_a_tour = 1'000'000;
    int most_long_searches_in_vain = 2;
    /// Later tours that each begin with another missed coin.
    std::size_t most_openings = 2;
    /// The patience of the search for one missed coin, in turn, each time after a tighter bound.
    std::array<std::uint64_t, 3> steps_for_a_coin{30'000, 400'000, 3'000'000};

    // The survey

    /// A place gets these steps to find a way on, in turn, each time with a tighter bound. Most need only the first.
    std::array<std::uint64_t, 4> steps_for_a_place{4'000, 40'000, 400'000, 3'000'000};
    /// The combinations of doors, blocks and enemies that are tried for one place.
    std::size_t most_cases = 48;
    std::uint32_t places_per_lift = 6; ///< The moments of its way at which a hero is put on it.
    /// After a way on that is longer than this, the ground that it passes is settled next.
    std::size_t ticks_of_a_long_way = 4 * ticks_per_second;
    /// A hero who is put somewhere has this long to come to rest.
    int ticks_to_settle = 4 * ticks_per_second;

    // Windows

    /// Every leg is first measured up to this many ticks. Most levels have a tighter one, and need no second pass.
    int first_window_bar = 46;
    /// Divided by the number of legs, this is what is spent on sharpening the figure of a level with no tight press.
    std::uint64_t steps_for_care = 6'000'000;
    /// The search for a way round a press gets this many steps for each second of its leg. A tight one gets four times
    /// as many, and four times that again if it is half as wide...
    std::uint64_t steps_round_a_press = 8'000;
    /// ...up to this many, which one that would fail the level always gets.
    std::uint64_t most_steps_round_a_press = 8'000'000;
    /// A leg that takes more to measure is likelier clumsy than hard, and a way round it is looked for first.
    std::uint64_t steps_for_a_first_measure = 200'000;
    /// In a race to a door, the hero counts as able to rest before each jump if there is this much to spare for each.
    /// It is enough to stop and to start again.
    std::uint32_t ticks_for_a_rest = ticks_per_second / 4;
    /// A clumsy leg among things that move is tried again with plain jumps, from this many moments.
    std::uint32_t moments_to_set_out = 10;
    /// A way round may begin this many legs earlier.
    std::size_t legs_to_go_back = 12;
    /// For each further press of a sequence, to find the rest of it after a press that was made early or late.
    std::uint64_t steps_per_later_press = 2'500;
};

inline constexpr Thresholds thresholds{};

} // namespace ledge::solver
