// Reasons not to rely on a role that the words gave. Each makes the finding a guess, and may improve the guess.
#pragma once

#include "src/maps/roles.hpp"

namespace ledge {

/// A class or a property that is not understood.
void doubt_labels(Finding& finding, const Labels& labels);
/// Only the latter, as for a layer.
void doubt_properties(Finding& finding, const Labels& labels);
/// A slope with no shape, a collision shape of an unknown class, or a role that no tile can have.
void doubt_tile(Finding& finding, const TileKind& tile);
/// For the rarer tiles of a collision layer.
void doubt_tile_ids(Finding& finding, const MapLayer& layer, const TileKind& tile);
/// A spawner of something else, or a door that is not one of Ledge's.
void doubt_object(Finding& finding, const Labels& labels, bool has_keys);
/// What a game's own hero has no figure for.
void doubt_hero(Finding& finding, const Mapping& mapping);

} // namespace ledge
