// Presets, and a tuning as text.
#pragma once

#include <ledge/feel.hpp>
#include <ledge/level/text.hpp>

#include <array>

namespace ledge {

inline constexpr std::uint32_t tuning_format_version = 3;

inline constexpr std::array<std::string_view, 4> preset_names{"default", "floaty", "tight", "icy"};
Feel preset(std::size_t index);

/// The value as TOML and C++ both write it.
ShortText value_text(const Field& field, const Feel& feel);
std::string tuning_toml(const Feel& feel);
/// As code in C++ and in TypeScript, in the game's own units.
std::string tuning_initializer(const Feel& feel);
std::string tuning_typescript(const Feel& feel);

} // namespace ledge
