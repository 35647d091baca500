// The time that each room of a sprint took, beside the ghost's.
#pragma once

#include "game/app/session.hpp"

namespace ledge {

/// The height that `paint_room_times` would like.
inline constexpr double room_times_height = 112;
void paint_room_times(const Painter& ui, const Rect& area, const Services& services, const Session& session);

} // namespace ledge
