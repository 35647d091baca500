// Reads a tuning from TOML. `tuning_toml` writes it.
#pragma once

#include <ledge/level/feel.hpp>
#include <ledge/maps/file.hpp>

namespace ledge {

/// Keys that are left out keep the values that they have in `base`. Throws InputError.
Feel parse_tuning(std::string_view text, const std::filesystem::path& file, const Feel& base = {});
/// Whether it names any value of the movement, and not only of the camera. Throws InputError.
bool gives_a_hero(std::string_view tuning_text, const std::filesystem::path& file);

} // namespace ledge
