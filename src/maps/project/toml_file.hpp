// What the tuning and mapping files share: TOML, a version, and errors that name the line.
#pragma once

#include <ledge/maps/file.hpp>

#include <toml++/toml.h>

namespace ledge {

/// Checks the `version` key, which may be left out for version 1.
toml::table parse_toml(std::string_view text, const std::filesystem::path& file, std::uint32_t newest_version);

/// As a key and as a value of a TOML file.
std::string toml_key(std::string_view text);
std::string toml_string(std::string_view text);

inline int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

} // namespace ledge
