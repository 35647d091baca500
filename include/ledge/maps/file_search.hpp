// Finding files.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace ledge {

/// `*` stands for any letters and `?` for one byte. The case of ASCII letters does not matter.
bool fits_pattern(std::string_view pattern, std::string_view name);
/// The files that fit, in order. A part that is `**` stands for any folders.
std::vector<std::filesystem::path> files_like(const std::filesystem::path& pattern);
/// The Tiled maps and worlds and the LDtk projects in and below `folder`, in order. Hidden folders and those of builds
/// are passed over.
std::vector<std::filesystem::path> maps_below(const std::filesystem::path& folder);
/// The first file that fits `pattern` in `folder`, or in the nearest folder above it that has one.
std::optional<std::filesystem::path> nearest_file(const std::filesystem::path& folder, std::string_view pattern);

} // namespace ledge
