// What a designer says about a map beyond what can be recognised: the mapping file, `--start` and `--goal`.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/maps/file.hpp>
#include <ledge/maps/role.hpp>

#include <optional>
#include <variant>

namespace ledge {

/// A point in the editor's pixels, or the class or name of an object.
using Marker = std::variant<Vec2, std::string>;

struct Mapping {
    RoleOverrides roles{};
    std::optional<double> scale{}; ///< World units per pixel.
    std::string level{};           ///< An LDtk level or world.
    std::optional<Marker> start{};
    std::optional<Marker> goal{};
};

/// Throws InputError.
Mapping parse_mapping(std::string_view text, const std::filesystem::path& file);
/// "X,Y" is a point, and anything else a name.
Marker parse_marker(std::string_view text);

} // namespace ledge
