// Foundry's rules, on top of Ledge's: a gun, a run button, a wall climb, crates on plates, and hit points.
#pragma once

#include "gun.hpp"

#include <ledge/ledge.hpp>
#include <ledge/maps.hpp>

namespace foundry {

/// Registers the game's own kinds first.
ledge::LoadedMap load_map(const char* file);

struct Tick {
    ledge::RunEvents events;
    std::optional<Shot> shot;
};

class Game {
public:
    static constexpr int full_hit_points = 3;

    /// The map must outlive it.
    explicit Game(const ledge::LoadedMap& map);

    /// Of the spare buttons, `action` fires, `action2` runs and `action3` holds on to a grate.
    Tick tick(ledge::Input input);

    /// All that changes.
    ledge::Snapshot snapshot() const;
    /// Throws for a snapshot of something else, such as another level.
    void restore(const ledge::Snapshot& snapshot);

    const ledge::LoadedMap& map() const { return map_; }
    const ledge::Course& course() const { return course_; }
    const ledge::Run& run() const { return run_; }
    const std::vector<ledge::Mover>& crates() const { return crates_; }
    const Gun& gun() const { return gun_; }
    int hit_points() const { return hit_points_; }
    bool is_recovering() const { return recovery_.running(); }
    /// In hit points, as the hazard's object in the map says.
    int damage_of(ledge::Id hazard) const;

private:
    /// What does not change about a crate.
    struct CrateOrigin {
        ledge::Rect box;
        double push_speed;
        ledge::SolidHandle solid;
    };

    void move_crates(ledge::Input input, const ledge::Tuning& tuning);
    void press_plates();
    void climb(ledge::Input input, const ledge::Tuning& tuning);
    void count_hit_points(ledge::RunEvents& events);
    void begin_again();

    const ledge::LoadedMap& map_;
    ledge::Course course_;
    std::uint64_t course_id_;
    std::vector<CrateOrigin> crate_origins_;

    ledge::Run run_;
    std::vector<ledge::Mover> crates_;
    Gun gun_;
    int hit_points_ = full_hit_points;
    ledge::Timer recovery_; ///< Nothing hurts while it runs.
};

} // namespace foundry
