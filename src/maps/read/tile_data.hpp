// The cells of a Tiled layer or chunk, in any encoding and compression.
#pragma once

#include "src/maps/read/document.hpp"

namespace ledge {

/// Exactly `count` cells from `data`, as `layer` says they are packed. Never unpacks more than that.
std::vector<std::uint32_t> decode_cells(const Node& layer, const Node& data, std::size_t count);

} // namespace ledge
