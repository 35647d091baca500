// Chooses a map's start and goals among everything that might be one.
#pragma once

#include "src/maps/roles.hpp"

#include <ledge/maps/loaded_level.hpp>

namespace ledge {

class Markers {
public:
    /// Passes over other roles. A start in the LDtk level that was asked for is preferred.
    void offer(const Finding& finding, const Rect& box, bool is_in_wanted_room);
    /// Whether a start or goal that is recognised this surely lost to a surer one.
    bool is_outweighed(Role role, Finding::Weight weight) const;
    /// Sets the start and the goals. Throws NodeError if either is missing.
    void place(const Mapping& mapping, LoadedLevel& loaded) const;

private:
    /// Keeps only the most surely recognised.
    struct Candidates {
        Finding::Weight weight = Finding::Weight::hint;
        std::vector<Rect> boxes;

        void offer(Finding::Weight sureness, const Rect& box);
        /// The user's `marker` goes before what was found.
        std::vector<Rect> resolve(const std::optional<Marker>& marker, std::string_view role, double scale,
                                  Vec2 size) const;
    };

    Candidates starts_;
    Candidates wanted_starts_;
    Candidates goals_;
};

} // namespace ledge
