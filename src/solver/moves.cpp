#include "src/solver/moves.hpp"

namespace ledge::solver {
namespace {

using enum Action;

constexpr auto ground_moves = std::to_array<Move>({
    {wait, 0, 3, false},         {steer, 1, 0, false},          {climb, 0, 4, false},      {jump, 1, 8, false},
    {act, 1, 10, false},         {descend, 1, 12, false},       {steer, -1, 20, false},    {descend, 0, 20, false},
    {short_jump, 1, 24, false},  {drop, 0, 30, false},          {high_jump, 1, 32, false}, {jump, 0, 36, false},
    {long_jump, 1, 40, false},   {short_jump, -1, 44, false},   {jump, -1, 56, false},     {high_jump, 0, 60, false},
    {act, -1, 60, false},        {hop, 1, 70, false},           {dash_jump, 1, 80, false}, {rising_jump, 1, 90, false},
    {rising_jump, 0, 90, false}, {longest_jump, 1, 100, false}, {descend, -1, 110, false}, {dash, 1, 120, false},
    {steer, 1, 200, true},       {jump, 1, 220, true},          {jump, 0, 300, true},      {steer, -1, 320, true},
    {jump, -1, 340, true},       {drop, 0, 360, true},          {hop, 1, 400, true},       {dash, 1, 440, true},
    {hop, -1, 460, true},        {dash, -1, 540, true},
});
constexpr auto ladder_moves = std::to_array<Move>({
    {climb, 0, 0, false},
    {descend, 0, 4, false},
    {short_jump, 1, 24, false},
    {jump, 1, 30, false},
    {steer, 1, 40, false},
    {steer, 1, 200, true},
    {steer, -1, 220, true},
    {jump, 1, 240, true},
    {jump, -1, 260, true},
    {jump, 0, 300, true},
    {dash, 1, 440, true},
    {dash, -1, 540, true},
});
constexpr auto sprung_moves = std::to_array<Move>({
    {steer, 1, 0, false},
    {steer, 0, 10, false},
    {steer, -1, 30, false},
    {steer, 1, 40, true},
    {steer, 0, 120, true},
    {steer, -1, 200, true},
});
constexpr auto coyote_moves = std::to_array<Move>({
    {jump, 1, 50, false},
    {long_jump, 1, 70, false},
    {dash_jump, 1, 110, false},
    {longest_jump, 1, 120, false},
    {jump, 1, 220, true},
    {jump, -1, 220, true},
    {jump, 0, 320, true},
    {hop, 1, 400, true},
});
constexpr auto wall_moves =
    std::to_array<Move>({{jump, 1, 4, false}, {jump, -1, 6, false}, {jump, 1, 160, true}, {jump, -1, 170, true}});
constexpr auto air_moves = std::to_array<Move>({
    {steer, 1, 0, true},
    {steer, 0, 10, true},
    {steer, -1, 20, true},
    {let_go, 1, 10, true},
    {let_go, 0, 20, true},
    {let_go, -1, 30, true},
    {climb, 0, 10, true},
    {jump, 1, 120, true},
    {jump, -1, 120, true},
    {dash, 1, 120, true},
    {dash, -1, 140, true},
    {descend, 0, 160, true},
    {dash_up, 1, 160, true},
    {dash_up, 0, 160, true},
    {dash_down, 0, 160, true},
});
constexpr auto water_moves = std::to_array<Move>({
    {steer, 1, 0, false},
    {swim, 1, 0, false},
    {descend, 1, 2, false},
    {swim, 0, 4, false},
    {descend, 0, 4, false},
    {steer, -1, 16, false},
    {swim, -1, 16, false},
    {descend, -1, 16, false},
    {climb, 0, 30, false},
    {swim, 1, 120, true},
    {dash, 1, 140, true},
});

bool has_a_use(const Move& move, Stance stance, const Simulator& simulator) {
    const Tuning& tuning = simulator.fullest_tuning();
    if (move.action == act) return simulator.uses_action();
    if (stance == Stance::ground && move.action == descend && move.way != 0) return tuning.crouch;
    if (stance == Stance::ground && move.action == dash && !move.branches)
        return simulator.has(Influence::gives_way) || simulator.has(Influence::opens);
    // A plain dash keeps its turn even for a hero without one: the order of tries sets a seed's par, and so its medals.
    return move.action == dash || move.action == dash_jump || is_possible(move.action, tuning, {});
}

} // namespace

Moves::Moves(const Simulator& simulator) {
    const auto add = [&](Stance stance, std::span<const Move> moves) {
        for (const Move& move : moves)
            if (has_a_use(move, stance, simulator)) by_stance_[static_cast<std::size_t>(stance)].push_back(move);
    };
    add(Stance::ground, ground_moves);
    add(Stance::ladder, ladder_moves);
    add(Stance::sprung, sprung_moves);
    add(Stance::coyote, coyote_moves);
    add(Stance::wall, wall_moves);
    add(Stance::air, air_moves);
    add(Stance::water, water_moves);
}

} // namespace ledge::solver
