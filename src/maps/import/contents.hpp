// Turns the tiles and objects of rooms into the parts of a level, each by its role, and keeps the guesses apart.
#pragma once

#include "src/maps/import/guesses.hpp"
#include "src/maps/import/markers.hpp"
#include "src/maps/import/object_ids.hpp"
#include "src/maps/import/ways.hpp"
#include "src/maps/project/hero.hpp"

namespace ledge {

/// Past a limit it throws NodeError.
class Contents {
public:
    /// Starts, goals and whatever might be one go to `markers`. With no `ids`, the level's parts get none.
    Contents(std::span<const PlacedRoom> rooms, const Fit& fit, Markers& markers, const ObjectIds& ids);

    void add(const PlacedRoom& placed);
    /// For a doubtful start or goal that was not chosen.
    void add_unexplained(const Sighting& sighting);

    /// With its guesses. Call these once each.
    Level finish_level();
    /// Without them. Nothing if there are none.
    std::optional<Level> finish_known();
    std::vector<Assumption> finish_guesses() { return guesses_.finish(); }
    /// What became of everything.
    std::vector<RoleCount> account() const;

    const std::optional<Rect>& stated_bounds() const { return stated_bounds_; }

private:
    using Guess = Guesses::Guess;
    struct CellRole {
        const TileKind* tile;
        Finding finding;
        std::vector<Contour> shapes;
        RoleCount* count;
        Guess* guess;
    };
    using CellRoles = std::map<RoleAssignment::TileCase, CellRole>;

    void add_cells(const MapLayer& layer, const CellPatch& patch, CellRoles& known);
    void add_tile(const MapLayer& layer, const CellRole& assigned, std::uint32_t cell, const Rect& box);
    void add_object(const JudgedObject& judged);
    void add_body(const Finding& finding, const PlacedItem& body, const MapObject& object, Pieces& pieces) const;
    void add_thing(const Finding& finding, Guess* guess, const PlacedItem& body, bool is_tile);
    void add_item(const Finding& finding, Guess* guess, const Rect& box);

    Finding as_played(const Finding& finding, const Item& item) const;
    const PlacedRoom* placed_room_of(const Map* map) const;
    RoleCount& count_of(const Finding& finding);
    Guess* guess_for(const Finding& finding, const Rect& box);
    void cover(Guess& guess, const Contour& contour) const;
    template <typename Add> void add_to(Guess* guess, Add add);

    std::span<const PlacedRoom> rooms_;
    const Fit& fit_;
    Markers& markers_;
    const ObjectIds& ids_;
    Id id_ = no_id; ///< Of the object that is being added.
    Transform to_world_;
    bool has_plain_keys_;
    const PlacedRoom* placed_ = nullptr; ///< The room that is being added.
    MapFrame frame_;
    Pieces all_;
    std::optional<Pieces> known_; ///< Once it differs from `all_`.
    Guesses guesses_;
    std::vector<Vec2> coins_;
    std::vector<Rect> camera_rooms_;
    std::optional<Rect> stated_bounds_;
    std::map<std::tuple<Meaning, std::string, Finding::Weight, bool>, RoleCount> counts_;
};

} // namespace ledge
