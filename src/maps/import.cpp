#include "src/maps/bounds.hpp"
#include "src/maps/cutting.hpp"
#include "src/maps/markers.hpp"
#include "src/maps/readers.hpp"
#include "src/maps/space.hpp"
#include "src/maps/ways.hpp"

#include <ledge/maps/import.hpp>

#include <fmt/format.h>

#include <unordered_map>

namespace ledge {
namespace {

using Path = std::filesystem::path;
using Weight = Finding::Weight;

class Importer {
public:
    Importer(const Map& map, const Mapping& mapping, const Path& file)
        : map_(map), mapping_(mapping), file_(file), assignment_(map, mapping),
          to_world_{mapping.scale.value_or(world_tile / map.tile_size)} {}

    LoadedLevel run() {
        const std::vector<bool> space = choose_space(map_, mapping_, assignment_, file_);
        for (std::size_t room = 0; room < space.size(); ++room)
            if (space[room]) loaded_.rooms.push_back(map_.rooms[room]);
        if (loaded_.rooms.size() < space.size())
            loaded_.notes.push_back(fmt::format("{} of {} levels are played; the others do not adjoin {}",
                                                loaded_.rooms.size(), space.size(), quote(loaded_.rooms.front().name)));
        for (const MapLayer& layer : map_.layers) {
            if (!space.empty() && !space[layer.room]) continue;
            is_wanted_room_ = !space.empty() && same_word(map_.rooms[layer.room].name, mapping_.level);
            for (const CellPatch& patch : layer.patches) add_cells(layer, patch);
            for (const MapObject& object : layer.objects) add_object(layer, object);
            known_cells_.clear();
        }
        join_tiles();
        loaded_.scale = to_world_.scale;
        markers_.place(mapping_, loaded_);
        set_bounds(map_, stated_bounds_, loaded_);
        read_origin();
        round_as_stored(level_);
        if (const auto fault = find_fault(level_)) throw InputError(file_, *fault);

        give_account();
        return std::move(loaded_);
    }

private:
    struct CellRole {
        const TileKind* tile;
        Finding finding;
        RoleCount* count;
    };

    RoleCount& count_of(const Finding& finding) {
        return counts_.try_emplace({finding, finding.rule, finding.weight}, RoleCount{finding, finding.rule})
            .first->second;
    }

    const CellRole& role_of(const MapLayer& layer, std::uint32_t cell) {
        const TileKind* tile = map_.tile(cell).get();
        const auto known = known_cells_.find(tile);
        if (known != known_cells_.end()) return known->second;
        Finding finding = assignment_.of_tile(layer, *tile);
        if (finding.role == Role::lift)
            finding = {Role::unsimulated, finding.weight, finding.rule + ", which has no path"};
        if (finding.kind != nullptr && (finding.kind->has_target || finding.kind->moves == ThingKind::Moves::must))
            finding = {Role::unsimulated, finding.weight, finding.rule + ", which leads nowhere"};
        return known_cells_[tile] = {tile, finding, &count_of(finding)};
    }

    void add_cells(const MapLayer& layer, const CellPatch& patch) {
        const CellRole* assigned = nullptr;
        std::uint32_t last = 0;
        for (std::size_t index = 0; index < patch.cells.size(); ++index) {
            const std::uint32_t cell = patch.cells[index];
            if ((cell & tile_mask) == 0) continue;
            if (std::exchange(last, cell) != cell || assigned == nullptr) assigned = &role_of(layer, cell);
            ++assigned->count->tiles;
            if (is_left_out(assigned->finding.role)) continue;

            // A tile larger than the grid stands on its cell's bottom left corner.
            const TileKind& tile = *assigned->tile;
            Vec2 size = tile.size.x > 0 && tile.size.y > 0 ? tile.size : layer.cell_size;
            if ((cell & flipped_diagonally) != 0) std::swap(size.x, size.y);
            const std::size_t row = index / patch.columns;
            const Vec2 at =
                patch.origin + Vec2{static_cast<double>(index % patch.columns), static_cast<double>(row + 1)};
            const Vec2 corner =
                layer.offset + tile.offset + Vec2{at.x * layer.cell_size.x, at.y * layer.cell_size.y - size.y};
            add_tile(assigned->finding, tile, cell, {corner.x, corner.y, size.x, size.y});
        }
    }

    void add_tile(const Finding& finding, const TileKind& tile, std::uint32_t cell, const Rect& box) {
        if (finding.kind != nullptr) {
            add_thing(*finding.kind, {.labels = tile.labels, .contour = Contour::of(box)}, true);
        } else if (is_item(finding.role)) {
            add_item(finding, to_world_.apply(box));
        } else if (tile.shapes.empty() || finding.role == Role::ladder) {
            add_tile_box(surface_of(finding.role, true), box);
        } else {
            for (Contour shape : tile.shapes) {
                for (Vec2& p : shape.points)
                    p = box.position() + Vec2{flip(p, cell).x * box.width, flip(p, cell).y * box.height};
                const Rect extent = shape.box();
                const Role role = assignment_.of_shape(shape, finding.role);
                const auto is_corner = [&](Vec2 p) {
                    return (p.x == extent.left || p.x == extent.right()) &&
                           (p.y == extent.top || p.y == extent.bottom());
                };
                if (shape.closed && shape.points.size() == 4 && shape.points[0] != shape.points[3] &&
                    std::ranges::all_of(shape.points, is_corner))
                    add_tile_box(surface_of(role, true), extent);
                else add_shape(role, shape);
            }
        }
    }

    void add_tile_box(Surface surface, const Rect& box) {
        auto& boxes = tile_boxes_[static_cast<std::size_t>(surface)];
        if (surface != Surface::ladder && !boxes.empty() && boxes.back().right() == box.left &&
            boxes.back().top == box.top && boxes.back().height == box.height)
            boxes.back().width += box.width;
        else boxes.push_back(box);
        check_shape_count(boxes.size() / 3);
    }

    void join_tiles() {
        for (std::size_t surface = 0; surface < tile_boxes_.size(); ++surface) {
            join_boxes(tile_boxes_[surface], static_cast<Surface>(surface));
            check_shape_count(level_.colliders.size() + tile_boxes_[surface].size());
            for (const Rect& box : tile_boxes_[surface])
                level_.colliders.push_back({to_world_.apply(box), static_cast<Surface>(surface)});
        }
    }

    void add_object(const MapLayer& layer, const MapObject& object) {
        Finding finding = assignment_.of_object(layer, object);
        const Rect box = object.contour.box();
        const bool is_point = object.contour.points.size() == 1;
        if (!is_left_out(finding.role) && length(to_world_.apply(box.center())) > 2 * coordinate_limit)
            throw NodeError(object.line,
                            fmt::format("everything must lie within {:.0f} units of the origin", coordinate_limit));
        if (finding.role == Role::lift) {
            if (const auto lift = lift_of(object, map_, to_world_.scale); lift && box.width > 0) {
                level_.lifts.push_back(*lift);
            } else {
                add_shape(Role::one_way, object.contour);
                finding = {Role::unsimulated, finding.weight, finding.rule + ", which has no path and stands still"};
            }
        } else if (finding.kind != nullptr) {
            if (!add_thing(*finding.kind, object, false))
                finding = {Role::unsimulated, finding.weight, finding.rule + ", which leads nowhere"};
        } else if (!is_shape(finding.role)) {
            if (is_item(finding.role)) add_item(finding, to_world_.apply(box));
        } else if (is_point && (finding.role == Role::hazard || finding.role == Role::spring)) {
            const Vec2 at = to_world_.apply(box.position());
            level_.colliders.push_back(
                {finding.role == Role::hazard ? Rect::around(at, {24, 24}) : Rect::standing_on(at, {32, 14}),
                 surface_of(finding.role, true)});
        } else if (is_point) {
            finding = {Role::ignore, Weight::hint, "a point, by " + finding.rule};
        } else if (object.tile_shapes.empty() || finding.role == Role::ladder) {
            add_shape(finding.role, object.contour);
        } else {
            for (const Contour& shape : object.tile_shapes) add_shape(assignment_.of_shape(shape, finding.role), shape);
        }
        ++count_of(finding).objects;
    }

    static Surface surface_of(Role role, bool has_area) {
        switch (role) {
        case Role::one_way: return Surface::one_way;
        case Role::ladder: return Surface::ladder;
        case Role::spring: return Surface::spring;
        case Role::hazard: return Surface::hazard;
        default: return role == Role::platform && !has_area ? Surface::one_way : Surface::solid;
        }
    }

    /// Tiles of a kind that is only a collider join into rows. Returns whether it had all that it needs.
    bool add_thing(const ThingKind& kind, const MapObject& object, bool is_tile) {
        const auto thing = thing_of(kind, object, map_, to_world_.scale);
        if (!thing) return false;
        Thing* last =
            is_tile && kind.influence == Influence::none && !level_.things.empty() ? &level_.things.back() : nullptr;
        const bool continues = last != nullptr && last->kind == &kind && last->number == thing->number &&
                               last->box.top == thing->box.top && last->box.height == thing->box.height &&
                               std::abs(last->box.right() - thing->box.left) < 1e-6;
        if (continues) last->box = last->box.united(thing->box);
        else level_.things.push_back(*thing);
        if (const auto excess = find_excess(level_)) throw NodeError(object.line, excess->message);
        return true;
    }

    void add_shape(Role role, Contour contour) {
        for (Vec2& point : contour.points) point = to_world_.apply(point);
        cut_into_colliders(contour, surface_of(role, contour.closed), level_.colliders);
        check_shape_count(level_.colliders.size());
    }

    void add_item(const Finding& finding, const Rect& box) {
        const Rect area = box.width > 0 && box.height > 0
                              ? box
                              : Rect::standing_on(box.foot(), {std::max(box.width, marker_size.x),
                                                               std::max(box.height, marker_size.y)});
        if (finding.role == Role::coin) level_.coins.push_back(box.center());
        if (finding.role == Role::flag) level_.flags.push_back(area);
        if (finding.role == Role::room) level_.rooms.push_back(area);
        if (finding.role == Role::level_bounds) stated_bounds_ = box;
        markers_.offer(finding, finding.role == Role::start ? box : area, is_wanted_room_);
        if (level_.coins.size() > Level::most_coins || level_.flags.size() + level_.rooms.size() > Level::most_markers)
            throw InputError(file_, fmt::format("over the limit of {} coins, or of {} goals, flags and rooms",
                                                Level::most_coins, Level::most_markers));
    }

    void read_origin() {
        if (const std::string* name = map_.labels.property("name")) level_.name = *name;
        const std::string* seed = map_.labels.property("ledge_seed");
        const std::string* difficulty = map_.labels.property("ledge_difficulty");
        if (const auto number = seed != nullptr && difficulty != nullptr ? parse_whole(*seed) : std::nullopt)
            level_.seed = {*number, parse_difficulty(*difficulty).value_or(Difficulty::normal)};
        if (const std::string* variant = map_.labels.property("ledge_variant"); variant != nullptr && level_.seed)
            level_.seed->variant = parse_variant(*variant).value_or(Variant::classic);
    }

    void give_account() {
        for (auto& [key, count] : counts_) {
            if (markers_.is_outweighed(count.role, std::get<Weight>(key)))
                count = {Role::ignore,
                         count.rule + ", as there is a surer " + (count.role == Role::start ? "start" : "goal"),
                         count.tiles, count.objects};
            loaded_.roles.push_back(std::move(count));
        }
        for (const auto& entry : mapping_.roles) {
            const auto uses_it = [&](const auto& counted) {
                return std::get<Weight>(counted.first) == Weight::mapping &&
                       std::get<Meaning>(counted.first) == entry.second;
            };
            if (std::ranges::none_of(counts_, uses_it))
                loaded_.notes.push_back(fmt::format("the mapping's {} matches nothing", quote(entry.first)));
        }
        if (map_.rooms.empty() && !mapping_.level.empty())
            loaded_.notes.emplace_back("a level was named, but only LDtk projects have levels");
        const auto buries_start = [&](const Collider& c) {
            const Vec2 chest = level_.start - Vec2{0, 16};
            return c.surface == Surface::solid && c.box.contains(chest) && chest.y > c.top_at(chest.x) &&
                   chest.y < c.bottom_at(chest.x);
        };
        if (std::ranges::any_of(level_.colliders, buries_start))
            loaded_.notes.emplace_back("the start is inside something solid; the hero is pushed out the shortest way");
        if (std::ranges::none_of(level_.colliders, [](const Collider& c) { return is_ground(c.surface); }) &&
            level_.things.empty())
            loaded_.notes.emplace_back("nothing was recognised as ground; name its layer or class in a --mapping file");
    }

    const Map& map_;
    const Mapping& mapping_;
    const Path& file_;
    RoleAssignment assignment_;
    Transform to_world_;
    LoadedLevel loaded_;
    Level& level_ = loaded_.level;
    std::map<std::tuple<Meaning, std::string, Weight>, RoleCount> counts_;
    std::unordered_map<const TileKind*, CellRole> known_cells_;
    std::array<std::vector<Rect>, surface_names.size()> tile_boxes_; ///< In the editor's pixels, where sums are exact.
    Markers markers_;
    bool is_wanted_room_ = false;
    std::optional<Rect> stated_bounds_;
};

} // namespace

LoadedLevel load_level(const Path& file, const Mapping& mapping, const FileReader& reader) {
    std::string text = reader(file);
    const bool is_map = is_json(text) || is_xml(text);
    if (!is_map && (same_word(file.extension().string(), ".ledge") || text.find("ledge-") != std::string::npos)) {
        if (mapping.start || mapping.goal)
            throw InputError(file, "a .ledge file has its own start and goal; change them in the file");
        return {or_throw(parse_level(text), file)};
    }
    Documents documents(reader);
    const Map map = Documents::within(file, [&] {
        const Node root = documents.parse(std::exchange(text, {}));
        if (root.find("layerInstances") != nullptr)
            root.fail("this is one level of an LDtk project; open the .ldtk file instead");
        return root.find("jsonVersion") != nullptr ? read_ldtk(root, file, documents)
                                                   : read_tiled(root, file, documents);
    });
    return Documents::within(file, [&] { return Importer(map, mapping, file).run(); });
}

} // namespace ledge
