// Accounts for every label of a thing. One that Ledge neither reads nor knows to be harmless is left over, and may
// change what the thing does.
#pragma once

#include "src/maps/roles/clues.hpp"
#include "src/maps/roles/item.hpp"

namespace ledge {

struct Leftover {
    std::string label; ///< A class, a name, a tag, or the name of a property.
    std::string value{};
    bool is_property = false;
    bool is_minor = false; ///< A mere name, or a property that is off. `"*" = "ignore"` calls it a note.
    bool is_of_the_layer = false;

    /// As a rule would name it.
    std::string handle() const { return is_property ? label + "=*" : label; }
};

/// Those of the item, of its tile's shapes and of its layer, notes among them.
std::vector<Leftover> leftovers_of(const Finding& finding, const Item& item, std::span<const RoleRule> rules);
/// Those of a whole map.
std::vector<Leftover> leftovers_of(const Map& map);
/// Whether the rule calls it a note. `layer` is the name of the layer that it is in.
bool calls_it_a_note(const RoleRule& rule, const Leftover& leftover, const std::string& layer);

std::optional<Question> doubt_leftovers(const Finding& finding, const Item& item, std::span<const RoleRule> rules);
/// The same for a whole map, whose properties may change anything, as its gravity does.
std::optional<Question> doubt_leftovers(const Map& map, std::span<const RoleRule> rules);

} // namespace ledge
