// Chooses a map's start and goals among everything that might be one.
#pragma once

#include "src/maps/roles.hpp"

namespace ledge {

/// Something that is, or might be, a start or a goal.
struct Sighting {
    Finding finding;
    const MapLayer* layer = nullptr;
    Rect box{};          ///< In world units. A point has no size.
    std::string title{}; ///< The object's own name, or else its class.
    Properties properties{};
};

/// A goal or a flag that is given as a point or a line gets a size.
inline Rect marker_area(const Rect& box) {
    if (box.width > 0 && box.height > 0) return box;
    return Rect::standing_on(box.foot(), {std::max(box.width, marker_size.x), std::max(box.height, marker_size.y)});
}

class Markers {
public:
    Markers(const Map& map, const Mapping& mapping) : map_(map), mapping_(mapping) {}

    void note(Sighting sighting);
    /// Sets the start and the goals that are not at an edge, and asks about them where they are in doubt.
    void place(LoadedLevel& loaded);
    /// Once the level has its bounds.
    void place_at_edge(LoadedLevel& loaded) const;
    /// Those that were taken for a start or a goal on doubtful grounds, and were not chosen.
    std::vector<const Sighting*> passed_over() const;
    /// Whether a start or goal of this weight lost to a surer one.
    bool is_outweighed(Role role, Finding::Weight weight) const;
    std::span<const Sighting> sightings() const { return sightings_; }

private:
    std::vector<const Sighting*> surest(Role role) const;
    std::vector<const Sighting*> surest_nearby(Role role) const;
    bool has_own_label(const Sighting& sighting) const;
    void place_start(LoadedLevel& loaded) const;
    void place_goals(LoadedLevel& loaded) const;

    const Map& map_;
    const Mapping& mapping_;
    std::vector<Sighting> sightings_;
    std::array<Finding::Weight, 2> surest_weights_{}; ///< Of starts, and of goals.
};

/// The line of `ledge.toml` that makes a label, or else that place, the start or the goal.
std::string marker_line(Role role, std::string_view label, Vec2 at, const LoadedLevel& loaded, const Mapping& mapping);

} // namespace ledge
