// Runs and jumps that a designer can watch on the map.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

inline constexpr int film_frames_per_second = 60;

struct FilmFrame {
    Rect hero{};
    std::vector<Rect> lifts{};  ///< Those near the hero. So are the next.
    std::vector<Rect> movers{}; ///< Enemies and other things that follow a way.
};

std::vector<FilmFrame> film_of(const Course& course, std::span<const Input> inputs);
/// A run from the start that ends with the hero touching `place`. It is empty if a short search finds none.
Inputs run_to(const Course& course, Vec2 place);

/// Where the feet go in a full jump to the right at top speed, from the take-off until they are `drop` below it.
std::vector<Vec2> jump_arc(const Tuning& hero, double drop);
/// Where to put the feet of a hero who is placed at `place`. A click easily lands a little inside the ground.
Vec2 free_place(const Course& course, Vec2 place);

} // namespace ledge
