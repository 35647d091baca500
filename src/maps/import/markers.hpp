// Chooses a level's start and goals among everything that might be one.
#pragma once

#include "src/maps/import/answer_scope.hpp"
#include "src/maps/world/layout.hpp"

namespace ledge {

/// Something that is, or might be, a start or a goal.
struct Sighting {
    Finding finding;
    const PlacedRoom* room = nullptr;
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
    Markers(const Space& space, std::span<const PlacedRoom> rooms, const AnswerScope& scope, double scale);

    void note(Sighting sighting);
    /// Sets the start and the goals that are not at an edge, and asks about them where they are in doubt.
    void place(LoadedLevel& loaded) const;
    /// Once the level has its bounds.
    void place_at_edge(LoadedLevel& loaded) const;
    /// Those that were taken for a start or a goal on doubtful grounds, and were not chosen.
    std::vector<const Sighting*> passed_over() const;
    /// Whether a start or goal of this weight lost to a surer one.
    bool is_outweighed(Role role, Finding::Weight weight) const;
    bool is_won_by_coins() const;
    /// Whether anything has the class `start`.
    bool has_ledges_start() const;
    std::span<const Sighting> sightings() const { return sightings_; }

    /// The line of `ledge.toml` that makes a label, or else that place, the start or the goal.
    std::string line_for(Role role, const std::string& label, Vec2 at) const;
    /// The same for one thing. One of several is named by its place, unless it has a title of its own.
    std::string line_for(Role role, const Sighting& sighting, bool is_one_of_several) const;

private:
    /// What the designer gives as the start or the goal.
    struct Given {
        std::optional<Vec2> point{}; ///< In world units.
        std::string name{};
        bool is_binding = false;          ///< Nothing else may stand in for it.
        const PlacedRoom* room = nullptr; ///< If it is said of one room of several.
    };

    Given find_given(Role role) const;
    const Given& given(Role role) const { return role == Role::start ? start_ : goal_; }
    std::vector<const Sighting*> surest(Role role) const;
    bool names_one_object(const std::string& label) const;
    void place_start(LoadedLevel& loaded) const;
    void place_goals(LoadedLevel& loaded) const;

    const Space& space_;
    std::span<const PlacedRoom> rooms_;
    const AnswerScope& scope_;
    double scale_;
    Given start_;
    Given goal_;
    std::vector<Sighting> sightings_;
    std::map<Role, Finding::Weight> surest_weights_;
};

} // namespace ledge
