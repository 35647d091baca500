// Reads a tuning from TOML. `tuning_toml` writes it.
#pragma once

#include <ledge/level/feel.hpp>
#include <ledge/maps/file.hpp>

namespace ledge {

/// Keys that are left out keep their defaults. Throws InputError.
Feel parse_tuning(std::string_view text, const std::filesystem::path& file);

} // namespace ledge
