// What it does to a role that a thing moves, or leads somewhere, or should and does not.
#pragma once

#include "src/maps/roles/finding.hpp"
#include "src/maps/roles/item.hpp"

namespace ledge {

/// Makes a lift of ground that moves, and a saw of a hazard that does. Where the way is a guess, or unknown, it asks.
/// `tile` is the size of a tile in pixels.
Finding with_motion(const Finding& finding, const Item& item, double tile);

/// Whether it is of no use without a way or a target.
bool needs_a_link(const Meaning& meaning);

/// Whether a property is one that Ledge reads for the object's way, or one that says that it has none.
bool is_about_its_way(std::string_view key, const std::string& value, const Meaning& meaning, const Item& item);

/// A speed that is a word, such as "Fast", gives no figure.
double speed_of(const Labels& labels);
/// Some games draw the whole way as one long box, and give it a speed.
bool is_track(const Labels& labels, const Rect& box, double tile);

/// A target such as "cave.tmx#entrance" makes a teleport of whatever is not plainly something else.
bool is_a_door_to_a_map(const Finding& finding, const Item& item);
Finding door_to_a_map(const Finding& finding, const Item& item);

} // namespace ledge
