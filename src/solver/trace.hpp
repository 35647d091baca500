// A route played out tick by tick, cut into flights, with an index of the footholds along it.
#pragma once

#include <ledge/level/replay.hpp>

#include <unordered_map>

namespace ledge {

/// From leaving one foothold to gaining the next, with at least one jump in between. The numbers are frames.
struct Flight {
    std::size_t approach = 0; ///< Where the footing before it began.
    std::size_t take_off = 0; ///< The last frame with a foothold.
    std::size_t landing = 0;
    std::optional<std::size_t> ground_jump;
    std::vector<std::size_t> wall_jumps;
};

class Trace {
public:
    Trace(const Course& course, const Character& start, const Inputs& inputs);

    /// The hero before the input of that frame.
    const Character& hero(std::size_t frame) const { return heroes_[frame]; }
    Input input(std::size_t frame) const { return inputs_[frame]; }
    const std::vector<Flight>& flights() const { return flights_; }

    /// Whether the hero has a foothold that this route has at `frame` or later.
    bool is_rejoined(const Character& hero, const Events& events, std::size_t frame) const;

private:
    std::uint64_t place_of(const Character& hero, const Events& events) const;

    const Course& course_;
    Inputs inputs_;
    std::vector<Character> heroes_;
    std::vector<Flight> flights_;
    std::unordered_map<std::uint64_t, std::size_t> last_visit_;
};

} // namespace ledge
