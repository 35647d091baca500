// How GoogleTest shows our values when a test fails.
#pragma once

#include <ledge/geometry.hpp>

#include <ostream>

namespace ledge {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, const Rect& r) { return out << r.position() << '+' << r.size(); }

} // namespace ledge
