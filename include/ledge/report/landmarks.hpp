// The places of a level that a designer wants to hear about: its rooms, its exits, and its keys and moves.
#pragma once

#include <ledge/maps/loaded_level.hpp>
#include <ledge/solver.hpp>

namespace ledge {

struct Landmark {
    enum class Kind : std::uint8_t { room, exit, key, move };

    Kind kind;
    std::string name; ///< Of the room, of the room that a door leads to, of the lock or of the move.
    Rect box;
    std::optional<std::uint32_t> thing{};
    bool is_unreachable = false;
    std::optional<std::uint32_t> tick{}; ///< On which the route first comes there, if it does.
};
inline constexpr std::array<std::string_view, 4> landmark_names{"room", "exit", "key", "move"};

/// None for a generated level, where everything can be reached by construction.
std::vector<Landmark> landmarks_of(const LoadedLevel& loaded, const Course& course);
/// `solution` is of a solve that was given their boxes, in order.
void settle_landmarks(const Course& course, const Solution& solution, std::span<Landmark> landmarks);
/// The keys and moves on the route, in the order in which it wins them.
std::vector<Landmark> gains_in_order(std::span<const Landmark> landmarks);

} // namespace ledge
