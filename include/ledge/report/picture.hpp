// A level and what the solver found in it, as an SVG picture in strips.
#pragma once

#include <ledge/report/art.hpp>
#include <ledge/report/examine.hpp>

namespace ledge {

/// The picture holds copies of the art's images. Art that would make it too large to open is left out.
std::string picture_of(const Report& report, const Art& art = {});
/// One picture of several levels, each below the last.
std::string stacked_pictures(std::span<const std::string> pictures);
/// Whether a file that begins like this is one of those, of this or an earlier release.
bool begins_like_a_picture(std::string_view start);

} // namespace ledge
