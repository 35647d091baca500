#include "src/maps/importer.hpp"

#include "src/maps/bounds.hpp"
#include "src/maps/candidates.hpp"
#include "src/maps/document.hpp"
#include "src/maps/guesses.hpp"
#include "src/maps/hero.hpp"
#include "src/maps/space.hpp"
#include "src/maps/tile_shapes.hpp"
#include "src/maps/ways.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;
using Weight = Finding::Weight;

class Importer {
public:
    Importer(const Map& map, const Mapping& mapping, const Path& file)
        : map_(map), mapping_(mapping), file_(file), assignment_(map, mapping),
          fit_(fit_hero(mapping, assignment_.tile_size())),
          frame_{fit_.scale, assignment_.tile_size(), map.bounds.value_or(Rect{}).height}, to_world_{fit_.scale},
          all_(fit_.scale), guesses_(fit_.scale), markers_(map, mapping) {}

    LoadedLevel run() {
        const std::vector<bool> space = choose_space(map_, mapping_, assignment_, file_);
        for (std::size_t room = 0; room < space.size(); ++room)
            if (space[room]) loaded_.rooms.push_back(map_.rooms[room]);
        if (loaded_.rooms.size() < space.size())
            loaded_.notes.push_back(fmt::format("{} of {} levels are played, beginning with {}", loaded_.rooms.size(),
                                                space.size(), quote(loaded_.rooms.front().name)));
        for (const MapLayer& layer : map_.layers) {
            if (!space.empty() && !space[layer.room]) continue;
            for (const CellPatch& patch : layer.patches) add_cells(layer, patch);
            for (const MapObject& object : layer.objects) add_object(layer, object);
            known_cells_.clear();
        }
        for (const Sighting* other : markers_.passed_over())
            if (const Finding finding = assignment_.unexplained(*other->layer, other->finding); finding.stake)
                cover(*guess_for(finding, to_world_.inverse().apply(other->box)),
                      Contour::of(to_world_.inverse().apply(other->box)));
        assemble();
        give_account();
        return std::move(loaded_);
    }

private:
    using Guess = Guesses::Guess;
    struct CellRole {
        const TileKind* tile;
        Finding finding;
        std::vector<Contour> shapes;
        RoleCount* count;
        Guess* guess;
    };

    RoleCount& count_of(const Finding& finding) {
        const bool is_guess = finding.stake.has_value();
        return counts_
            .try_emplace({finding, finding.rule, finding.weight, is_guess},
                         RoleCount{finding, finding.rule, 0, 0, is_guess})
            .first->second;
    }

    /// Null for a sure finding, and for a start or a goal, which are asked about in their own way.
    Guess* guess_for(Finding finding, const Rect& box) {
        if (!finding.stake || finding.role == Role::start || finding.role == Role::goal) return nullptr;
        if (!known_) known_ = all_;
        if (finding.lacks_spring_height)
            finding.answer =
                fmt::format("hero.spring_height = {:.0f}", fit_.hero.value_or(Tuning{}).spring_height / fit_.scale);
        return &guesses_.of(finding, box);
    }

    /// Calls `add(pieces)` for the whole level, and for what is known of it or else for the guess.
    template <typename Add> void add_to(Guess* guess, Add add) {
        add(all_);
        if (guess != nullptr) add(guess->taken_for);
        else if (known_) add(*known_);
    }

    /// What stands at a point is taken to be a tile large.
    void cover(Guess& guess, const Contour& contour) const {
        const bool is_point = contour.points.size() == 1;
        guess.area.add_shape(Role::hazard,
                             is_point ? Contour::of(Rect::around(contour.points.front(), {frame_.tile, frame_.tile}))
                                      : contour);
    }

    const CellRole& role_of(const MapLayer& layer, std::uint32_t cell, Vec2 place) {
        const RoleAssignment::TileCase tile = assignment_.case_of(layer, cell);
        if (const auto known = known_cells_.find(tile); known != known_cells_.end()) return known->second;
        const Finding finding = assignment_.of_tile(layer, tile);
        return known_cells_[tile] = {tile.kind, finding, shapes_of(*tile.kind, finding, layer.cell_size),
                                     &count_of(finding), guess_for(finding, cell_box(layer, *tile.kind, cell, place))};
    }

    void add_cells(const MapLayer& layer, const CellPatch& patch) {
        const CellRole* assigned = nullptr;
        std::uint32_t last = 0;
        for (std::size_t index = 0; index < patch.cells.size(); ++index) {
            const std::uint32_t cell = patch.cells[index];
            if ((cell & tile_mask) == 0) continue;
            const std::size_t row = index / patch.columns;
            const Vec2 place =
                patch.origin + Vec2{static_cast<double>(index % patch.columns), static_cast<double>(row)};
            if (std::exchange(last, cell) != cell || assigned == nullptr) assigned = &role_of(layer, cell, place);
            ++assigned->count->tiles;
            if (assigned->guess != nullptr || !is_left_out(assigned->finding.role))
                add_tile(layer, *assigned, cell, cell_box(layer, *assigned->tile, cell, place));
        }
    }

    void add_tile(const MapLayer& layer, const CellRole& assigned, std::uint32_t cell, const Rect& box) {
        const Finding& finding = assigned.finding;
        if (assigned.guess != nullptr) assigned.guess->area.add_tile_box(Role::hazard, box);
        if (finding.kind != nullptr) {
            add_thing(
                finding, assigned.guess,
                {.labels = with_properties(assigned.tile->labels, finding.properties), .contour = Contour::of(box)},
                true);
        } else if (is_item(finding.role)) {
            add_item(finding, assigned.guess, to_world_.apply(box));
            if (is_marker(finding.role)) markers_.note({finding, &layer, to_world_.apply(box)});
        } else if (is_shape(finding.role) && assigned.shapes.empty()) {
            add_to(assigned.guess, [&](Pieces& pieces) { pieces.add_tile_box(finding.role, box); });
        }
        for (const Contour& share : assigned.shapes) {
            const Contour shape = placed_in(box, share, cell);
            const Role role = assignment_.of_shape(shape, finding.role);
            if (role == Role::ignore) continue;
            add_to(assigned.guess, [&](Pieces& pieces) {
                if (is_box(shape)) pieces.add_tile_box(role, shape.box());
                else pieces.add_shape(role, shape);
            });
        }
    }

    void add_object(const MapLayer& layer, MapObject object) {
        Finding finding = assignment_.of_object(layer, object);
        object.labels = with_properties(object.all_labels(), finding.properties);
        settle_motion(finding, object, frame_);
        if (finding.clue == Finding::Clue::property && finding.label != object.labels.title())
            finding.example = object.labels.title();
        const Rect box = object.contour.box();
        const bool is_point = object.contour.points.size() == 1;
        if (!is_left_out(finding.role) && length(to_world_.apply(box.center())) > 2 * coordinate_limit)
            throw NodeError(object.line,
                            fmt::format("everything must lie within {:.0f} units of the origin", coordinate_limit));
        // A line that is called a platform is one-way, and a point can be no ground.
        if (finding.role == Role::platform && !object.contour.closed && finding.stake == Stake::sides)
            finding.stake.reset();
        if (is_point && is_shape(finding.role) && !is_among(finding.role, {Role::hazard, Role::spring})) {
            finding = assignment_.unexplained(layer, finding);
            finding.rule.insert(0, "a point, by ");
        }

        Guess* guess = guess_for(finding, box);
        if (guess != nullptr) cover(*guess, object.contour);
        if (finding.stake || is_marker(finding.role) || finding.kind != nullptr)
            markers_.note({finding, &layer, to_world_.apply(box),
                           object.labels.name.empty() ? object.labels.class_name : object.labels.name,
                           finding.role == Role::goal ? object.labels.properties : Properties{}});
        ++count_of(finding).objects;
        if (finding.kind != nullptr) add_thing(finding, guess, object, false);
        else if (is_item(finding.role)) add_item(finding, guess, to_world_.apply(box));
        else if (!is_left_out(finding.role))
            add_to(guess, [&](Pieces& pieces) { add_body(finding.role, object, pieces); });
    }

    void add_body(Role role, const MapObject& object, Pieces& pieces) const {
        const Vec2 at = to_world_.apply(object.contour.points.front());
        if (role == Role::lift) {
            if (const auto lift = lift_of(object, frame_)) pieces.level.lifts.push_back(*lift);
        } else if (object.contour.points.size() == 1) {
            pieces.level.colliders.push_back(role == Role::hazard
                                                 ? Collider{Rect::around(at, {24, 24}), Surface::hazard}
                                                 : Collider{Rect::standing_on(at, {32, 14}), Surface::spring});
        } else if (object.tile_shapes.empty() || role == Role::ladder) {
            pieces.add_shape(role, object.contour);
        } else {
            for (const Contour& shape : object.tile_shapes)
                if (const Role own = assignment_.of_shape(shape, role); own != Role::ignore)
                    pieces.add_shape(own, shape);
        }
    }

    void add_thing(const Finding& finding, Guess* guess, const MapObject& object, bool is_tile) {
        std::optional<Thing> thing;
        try {
            thing = thing_of(*finding.kind, object, frame_);
        } catch (const NodeError&) {
            if (guess == nullptr) throw; // Something that was only guessed at need not have Ledge's properties.
        }
        if (thing) add_to(guess, [&](Pieces& pieces) { pieces.add_thing(*thing, is_tile); });
    }

    void add_item(const Finding& finding, Guess* guess, const Rect& box) {
        if (finding.role == Role::coin) coins_.push_back(box.center());
        if (finding.role == Role::flag)
            add_to(guess, [&](Pieces& pieces) { pieces.level.flags.push_back(marker_area(box)); });
        if (finding.role == Role::room) rooms_.push_back(marker_area(box));
        if (finding.role == Role::level_bounds) stated_bounds_ = box;
        if (coins_.size() > Level::most_coins || all_.level.flags.size() + rooms_.size() > Level::most_markers)
            throw InputError(file_, fmt::format("over the limit of {} coins, or of {} goals, flags and rooms",
                                                Level::most_coins, Level::most_markers));
    }

    void assemble() {
        Level& level = loaded_.level = all_.finish();
        level.coins = std::move(coins_);
        level.rooms = std::move(rooms_);
        loaded_.is_map = true;
        loaded_.scale = fit_.scale;
        loaded_.hero = fit_.hero;
        markers_.place(loaded_);
        const std::size_t own_colliders = level.colliders.size();
        set_bounds(map_, stated_bounds_, loaded_);
        markers_.place_at_edge(loaded_);
        read_origin(level);
        round_as_stored(level);

        const bool has_goal = !level.goals.empty();
        if (!has_goal) level.goals.push_back(level.bounds);
        if (const auto fault = find_fault(level)) throw InputError(file_, *fault);
        if (!has_goal) level.goals.clear();
        if (!loaded_.lack().empty()) loaded_.candidates = find_candidates(markers_.sightings(), loaded_, mapping_);

        Guesswork& guesswork = loaded_.guesswork;
        for (Assumption& assumption : guesses_.finish()) guesswork.assumptions.push_back(std::move(assumption));
        if (!known_) return;
        Level& known = guesswork.known = known_->finish();
        known.colliders.insert(known.colliders.end(),
                               level.colliders.begin() + static_cast<std::ptrdiff_t>(own_colliders),
                               level.colliders.end());
        std::tie(known.bounds, known.start, known.goals, known.coins) =
            std::tie(level.bounds, level.start, level.goals, level.coins);
        round_as_stored(known);
    }

    void read_origin(Level& level) const {
        if (const std::string* name = map_.labels.property("name")) level.name = *name;
        const std::string* seed = map_.labels.property("ledge_seed");
        const std::string* difficulty = map_.labels.property("ledge_difficulty");
        if (const auto number = seed != nullptr && difficulty != nullptr ? parse_whole(*seed) : std::nullopt)
            level.seed = {*number, parse_difficulty(*difficulty).value_or(Difficulty::normal)};
        if (const std::string* variant = map_.labels.property("ledge_variant"); variant != nullptr && level.seed)
            level.seed->variant = parse_variant(*variant).value_or(Variant::classic);
    }

    void give_account() {
        for (auto& [key, count] : counts_) {
            if (markers_.is_outweighed(count.role, std::get<Weight>(key)))
                count = {Role::ignore, count.rule + ", as there is a surer " + std::string(count.name()), count.tiles,
                         count.objects, count.is_guess};
            loaded_.roles.push_back(std::move(count));
        }
        if (map_.rooms.empty() && !mapping_.level.empty())
            loaded_.notes.emplace_back("a level was named, but only LDtk projects have levels");
    }

    const Map& map_;
    const Mapping& mapping_;
    const Path& file_;
    RoleAssignment assignment_;
    Fit fit_;
    MapFrame frame_;
    Transform to_world_;
    Pieces all_;
    std::optional<Pieces> known_; ///< Once it differs from `all_`.
    Guesses guesses_;
    Markers markers_;
    std::vector<Vec2> coins_;
    std::vector<Rect> rooms_;
    std::optional<Rect> stated_bounds_;
    std::map<std::tuple<Meaning, std::string, Weight, bool>, RoleCount> counts_;
    std::map<RoleAssignment::TileCase, CellRole> known_cells_;
    LoadedLevel loaded_;
};

} // namespace

LoadedLevel import_map(const Map& map, const Mapping& mapping, const Path& file) {
    return Importer(map, mapping, file).run();
}

} // namespace ledge
