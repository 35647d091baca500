#include "src/solver/holds.hpp"

namespace ledge::solver {

std::span<const Manoeuvre> manoeuvres_from(Hold hold) {
    using enum Action;
    // clang-format off
    static constexpr auto ground = std::to_array<Manoeuvre>({
        {steer, 1, 1}, {steer, -1, 1}, {wait, 0, 1}, {climb, 0, 1}, {descend, 0, 1}, {descend, 1, 1}, {act, 1, 1}, {act, -1, 2},
        {drop, 0, 3}, {jump, 1, 5}, {short_jump, 1, 9}, {jump, 0, 8}, {hop, 1, 0}, {dash_jump, 1, 23}, {dash, 1, 11},
        {high_jump, 1, 13}, {long_jump, 1, 0}, {high_jump, 0, 17}, {rising_jump, 1, 7}, {rising_jump, 0, 9},
        {late_jump, 1, 0}, {hook_jump, 1, 0}, {longest_jump, 1, 0},
    });
    static constexpr auto ledge = std::to_array<Manoeuvre>({
        {steer, 1, 1}, {steer, 0, 1}, {steer, -1, 1}, {jump, 1, 1}, {short_jump, 1, 1}, {hop, 1, 0}, {dash_jump, 1, 1},
        {dash, 1, 0}, {high_jump, 1, 1}, {long_jump, 1, 1}, {longest_jump, 1, 0}, {rising_jump, 1, 1}, {hook_jump, -1, 0},
        {jump, -1, 0}, {dash_down, 0, 0},
    });
    static constexpr auto ladder = std::to_array<Manoeuvre>({
        {climb, 0, 1}, {descend, 0, 1}, {steer, 1, 1}, {jump, 1, 1}, {short_jump, 1, 1}, {jump, 0, 1}, {dash_jump, 1, 1},
        {long_jump, 1, 1}, {act, 1, 1}, {dash, 1, 0}, {hop, 1, 0}, {rising_jump, 1, 0},
    });
    static constexpr auto water = std::to_array<Manoeuvre>({
        {climb, 1, 1}, {steer, 1, 1}, {descend, 1, 1}, {descend, 0, 1}, {swim, 0, 1}, {swim, 1, 1}, {dash, 1, 0},
    });
    static constexpr auto wall = std::to_array<Manoeuvre>({
        {steer, 1, 1}, {jump, 1, 1}, {jump, -1, 3}, {steer, 0, 0},
        {steer, -1, 0},
        {short_jump, -1, 0},
        {dash_jump, -1, 0},
        {dash, -1, 0},
        {high_jump, 1, 0},
        {long_jump, -1, 0},
        {rising_jump, 1, 0},
    });
    static constexpr auto in_air = std::to_array<Manoeuvre>({
        {steer, 1, 1}, {steer, 0, 1}, {coast, 1, 1}, {late_steer, 1, 1}, {glide, 1, 1}, {climb, 0, 0},
    });
    // clang-format on
    switch (hold) {
    case Hold::ground: return ground;
    case Hold::ledge: return ledge;
    case Hold::ladder: return ladder;
    case Hold::water: return water;
    case Hold::wall: return wall;
    default: return in_air;
    }
}

} // namespace ledge::solver
