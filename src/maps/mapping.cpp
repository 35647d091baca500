#include "src/maps/document.hpp"
#include "src/maps/toml_file.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/mapping.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr std::uint32_t mapping_version = 1;

Marker read_marker(std::string_view key, const toml::node& node, const std::filesystem::path& file) {
    if (node.is_string()) return parse_marker(node.value_or(std::string_view{}));
    if (const toml::array* pair = node.as_array(); pair != nullptr && pair->size() == 2) {
        const Vec2 point{(*pair)[0].value_or(std::nan("")), (*pair)[1].value_or(std::nan(""))};
        if (std::isfinite(point.x) && std::isfinite(point.y)) return point;
    }
    throw InputError(file, line_of(node),
                     fmt::format("{} must be [x, y] in the editor's pixels, or an object's name in quotes", key));
}

RoleOverrides read_roles(const toml::table& table, const std::filesystem::path& file) {
    RoleOverrides roles;
    for (const auto& [label, node] : table) {
        const auto meaning = meaning_named(node.value_or(std::string_view{}));
        if (!meaning) {
            std::vector<std::string_view> names;
            for (const Meaning& known : meanings()) names.push_back(known.name());
            throw InputError(
                file, line_of(node),
                fmt::format("the role of {} must be one of: {}", quote(label.str()), fmt::join(names, ", ")));
        }
        roles.emplace_back(label.str(), *meaning);
    }
    return roles;
}

} // namespace

Mapping parse_mapping(std::string_view text, const std::filesystem::path& file) {
    Mapping mapping;
    for (const auto& [name, node] : parse_toml(text, file, mapping_version)) {
        const std::string_view key = name.str();
        if (same_word(key, "start")) {
            mapping.start = read_marker(key, node, file);
        } else if (same_word(key, "goal")) {
            mapping.goal = read_marker(key, node, file);
        } else if (same_word(key, "scale")) {
            mapping.scale = node.value_or(0.0);
            if (!(*mapping.scale >= 0.01 && *mapping.scale <= 100))
                throw InputError(file, line_of(node), "scale must be a number from 0.01 to 100");
        } else if (same_word(key, "level") && node.is_string()) {
            mapping.level = node.value_or("");
        } else if (same_word(key, "roles") && node.is_table()) {
            mapping.roles = read_roles(*node.as_table(), file);
        } else {
            throw InputError(
                file, line_of(node),
                fmt::format("unexpected {}; a mapping has scale, level = \"name\", start, goal and [roles]",
                            quote(key)));
        }
    }
    return mapping;
}

Marker parse_marker(std::string_view text) {
    std::string digits(text);
    std::erase(digits, ' ');
    const std::size_t comma = std::min(digits.find(','), digits.size());
    const auto x = to_number(std::string_view(digits).substr(0, comma));
    const auto y = to_number(std::string_view(digits).substr(std::min(comma + 1, digits.size())));
    if (x && y) return Vec2{*x, *y};
    return std::string(text);
}

} // namespace ledge
