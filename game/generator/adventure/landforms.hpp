// The parts of an adventure that give it its shape. Each begins and ends on safe, level ground.
#pragma once

#include "game/generator/builder.hpp"

namespace ledge {

/// Rock from the top of the level down to `bottom`. Nobody gets over it.
void hang_wall(Builder& b, double left, double width, double bottom);
/// Makes a cave of all from `left` to the pen, with room for any jump from `highest_floor`.
void lay_roof(Builder& b, double left, double highest_floor);
void lay_door(Builder& b, std::string_view lock);
/// A door that opens only from the left.
void lay_gate(Builder& b);
/// In a passage too low to jump over it.
void lay_air_jump_pickup(Builder& b);

// Forks. The richer way holds the key of `lock`, unless that is empty.
void lay_high_fork(Builder& b, std::string_view lock);
void lay_low_fork(Builder& b, std::string_view lock);

void lay_climb(Builder& b, double height, bool in_cave);
void lay_descent(Builder& b, double depth);
void lay_secret(Builder& b);

} // namespace ledge
