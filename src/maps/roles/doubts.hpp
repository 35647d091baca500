// Reasons not to rely on a role that words gave. Each function returns the question to ask, if there is one.
#pragma once

#include "src/maps/roles/clues.hpp"
#include "src/maps/roles/item.hpp"

namespace ledge {

/// Its own labels gave the role, and its layer says otherwise.
std::optional<Question> doubt_in_layer(const Finding& own, const Item& item, const std::optional<Finding>& layer);
/// Its layer gave the role, and its `own` labels say otherwise.
std::optional<Question> doubt_overruled(const Finding& finding, const Finding& own, const Item& item);
/// Its class or its name is not known, and the role came from elsewhere.
std::optional<Question> doubt_title(const Finding& finding, const Item& item);
/// A slope with no shape, or one of the rarer tiles of a collision layer.
std::optional<Question> doubt_tile(const Finding& finding, const Item& item);
/// A spawner of something else, or a key or a door that is not one of Ledge's.
std::optional<Question> doubt_object(const Finding& finding, const Item& item, bool has_plain_keys);
/// A game's own hero may have no figure for a spring, and may break blocks in other ways than Ledge's.
std::optional<Question> doubt_hero(const Finding& finding, const Mapping& mapping);

} // namespace ledge
