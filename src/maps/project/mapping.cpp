#include "src/maps/read/document.hpp"
#include "src/maps/text_list.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/file_search.hpp>
#include <ledge/maps/mapping.hpp>

namespace ledge {

bool RoleRule::names(std::string_view label) const {
    return same_word(labels, label) ||
           std::ranges::any_of(split_list(labels), [&](std::string_view one) { return fits_pattern(one, label); });
}

Marker parse_marker(std::string_view text) {
    const auto parts = split_list(text);
    const auto x = parts.size() == 2 ? to_number(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? to_number(parts[1]) : std::nullopt;
    if (x && y) return Vec2{*x, *y};
    return std::string(text);
}

} // namespace ledge
