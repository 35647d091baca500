#include "formats/maps/import.hpp"

#include "formats/maps/cutting.hpp"
#include "formats/maps/lifts.hpp"
#include "formats/maps/readers.hpp"
#include "formats/maps/space.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace ledge {
namespace {

using Path = std::filesystem::path;
using Weight = Finding::Weight;

constexpr double world_tile = 32;
constexpr Vec2 marker_size{32, 64}; ///< Of a goal or flag that is given as a point.

class Importer {
public:
    Importer(const Map& map, const Mapping& mapping, const Path& file)
        : map_(map), mapping_(mapping), file_(file), casting_(map, mapping),
          to_world_{mapping.scale.value_or(world_tile / map.tile_size)} {}

    LoadedLevel run() {
        const std::vector<bool> space = choose_space(map_, mapping_, casting_, file_);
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
        place_markers();
        set_bounds();
        read_origin();
        round_as_stored(level_);
        if (const auto fault = find_fault(level_)) throw InputError(file_, *fault);

        loaded_.scale = to_world_.scale;
        give_account();
        return std::move(loaded_);
    }

private:
    struct CellCast {
        const TileKind* tile;
        Finding finding;
        RoleCount* count;
    };

    RoleCount& count_of(const Finding& finding) {
        return counts_.try_emplace({finding.role, finding.rule, finding.weight}, RoleCount{finding.role, finding.rule})
            .first->second;
    }

    const CellCast& cast_of(const MapLayer& layer, std::uint32_t cell) {
        const TileKind* tile = map_.tile(cell).get();
        const auto known = known_cells_.find(tile);
        if (known != known_cells_.end()) return known->second;
        Finding finding = casting_.of_tile(layer, *tile);
        if (finding.role == Role::lift)
            finding = {Role::unsimulated, finding.weight, finding.rule + ", which has no path"};
        return known_cells_[tile] = {tile, finding, &count_of(finding)};
    }

    void add_cells(const MapLayer& layer, const CellPatch& patch) {
        const CellCast* cast = nullptr;
        std::uint32_t last = 0;
        for (std::size_t index = 0; index < patch.cells.size(); ++index) {
            const std::uint32_t cell = patch.cells[index];
            if ((cell & tile_mask) == 0) continue;
            if (std::exchange(last, cell) != cell || cast == nullptr) cast = &cast_of(layer, cell);
            ++cast->count->tiles;
            if (cast->finding.role >= Role::enemy) continue;

            // A tile larger than the grid stands on its cell's bottom left corner.
            const TileKind& tile = *cast->tile;
            Vec2 size = tile.size.x > 0 && tile.size.y > 0 ? tile.size : layer.cell_size;
            if ((cell & flipped_diagonally) != 0) std::swap(size.x, size.y);
            const std::size_t row = index / patch.columns;
            const Vec2 at =
                patch.origin + Vec2{static_cast<double>(index % patch.columns), static_cast<double>(row + 1)};
            const Vec2 corner =
                layer.offset + tile.offset + Vec2{at.x * layer.cell_size.x, at.y * layer.cell_size.y - size.y};
            add_tile(cast->finding, tile, cell, {corner.x, corner.y, size.x, size.y});
        }
    }

    void add_tile(const Finding& finding, const TileKind& tile, std::uint32_t cell, const Rect& box) {
        if (finding.role > Role::platform) {
            add_item(finding, to_world_.apply(box));
        } else if (tile.shapes.empty() || finding.role == Role::ladder) {
            add_tile_box(surface_of(finding.role, true), box);
        } else {
            for (Contour shape : tile.shapes) {
                for (Vec2& p : shape.points)
                    p = box.position() + Vec2{flip(p, cell).x * box.width, flip(p, cell).y * box.height};
                const Rect extent = shape.box();
                const Role role = casting_.of_shape(shape, finding.role);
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
        check_size(boxes.size() / 3);
    }

    void join_tiles() {
        for (std::size_t surface = 0; surface < tile_boxes_.size(); ++surface) {
            join_boxes(tile_boxes_[surface], static_cast<Surface>(surface));
            check_size(level_.colliders.size() + tile_boxes_[surface].size());
            for (const Rect& box : tile_boxes_[surface])
                level_.colliders.push_back({to_world_.apply(box), static_cast<Surface>(surface)});
        }
    }

    void add_object(const MapLayer& layer, const MapObject& object) {
        Finding finding = casting_.of_object(layer, object);
        const Rect box = object.contour.box();
        const bool is_point = object.contour.points.size() == 1;
        if (finding.role < Role::enemy && length(to_world_.apply(box.center())) > 2 * coordinate_limit)
            throw NodeError(object.line,
                            fmt::format("everything must lie within {:.0f} units of the origin", coordinate_limit));
        if (finding.role == Role::lift) {
            if (const auto lift = lift_of(object, map_, to_world_.scale); lift && box.width > 0) {
                level_.lifts.push_back(*lift);
            } else {
                add_shape(Role::one_way, object.contour);
                finding = {Role::unsimulated, finding.weight, finding.rule + ", which has no path and stands still"};
            }
        } else if (finding.role > Role::platform) {
            add_item(finding, to_world_.apply(box));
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
            for (const Contour& shape : object.tile_shapes) add_shape(casting_.of_shape(shape, finding.role), shape);
        }
        ++count_of(finding).objects;
    }

    static Surface surface_of(Role role, bool has_area) {
        return role != Role::platform ? static_cast<Surface>(role) : has_area ? Surface::solid : Surface::one_way;
    }

    void add_shape(Role role, Contour contour) {
        for (Vec2& point : contour.points) point = to_world_.apply(point);
        cut_into_colliders(contour, surface_of(role, contour.closed), level_.colliders);
        check_size(level_.colliders.size());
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
        if (finding.role == Role::start) offer(starts_, finding.weight, box);
        if (finding.role == Role::start && is_wanted_room_) offer(wanted_starts_, finding.weight, box);
        if (finding.role == Role::goal) offer(goals_, finding.weight, area);
        if (level_.coins.size() > Level::most_coins || level_.flags.size() + level_.rooms.size() > Level::most_markers)
            throw InputError(file_, fmt::format("over the limit of {} coins, or of {} goals, flags and rooms",
                                                Level::most_coins, Level::most_markers));
    }

    /// Keeps only the most surely recognised starts or goals.
    struct Candidates {
        Weight weight = Weight::hint;
        std::vector<Rect> boxes;
    };
    static void offer(Candidates& candidates, Weight weight, const Rect& box) {
        if (weight > candidates.weight) candidates = {weight, {}};
        if (weight == candidates.weight && candidates.boxes.size() <= Level::most_markers)
            candidates.boxes.push_back(box);
    }

    std::vector<Rect> resolve(const Candidates& found, const std::optional<Marker>& marker, std::string_view role,
                              Vec2 size) const {
        if (const Vec2* point = marker ? std::get_if<Vec2>(&*marker) : nullptr)
            return {Rect::around(to_world_.apply(*point), size)};
        if (marker && (found.weight != Weight::mapping || found.boxes.empty()))
            throw InputError(file_,
                             fmt::format("the {} is given as {}, which is neither X,Y nor an object's name or class",
                                         role, quote(std::get<std::string>(*marker))));
        return found.boxes;
    }

    void place_markers() {
        const auto starts =
            resolve(wanted_starts_.boxes.empty() ? starts_ : wanted_starts_, mapping_.start, "start", {});
        level_.goals = resolve(goals_, mapping_.goal, "goal", marker_size);
        if (starts.empty() && level_.goals.empty())
            throw InputError(file_, "no start and no goal found: add objects of class 'start' and 'goal', or pass "
                                    "--start X,Y --goal X,Y in the editor's pixels");
        if (starts.empty() || level_.goals.empty())
            throw InputError(file_, fmt::format("no {0} found: add an object of class '{0}', or pass --{0} X,Y in the "
                                                "editor's pixels, or --{0} NAME",
                                                starts.empty() ? "start" : "goal"));
        level_.start = starts.front().foot();
        if (starts.size() > 1)
            loaded_.notes.push_back(
                fmt::format("the first of {} starts is used; --start picks another", starts.size()));
        if (starts.front().height > 3 * world_tile)
            loaded_.notes.push_back(fmt::format(
                "the map's hero is much larger than ours; if it is meant to be, set scale = {:.2g} in a mapping file",
                to_world_.scale * 48 / starts.front().height));
    }

    void set_bounds() {
        Rect& bounds = level_.bounds;
        std::vector<Rect> rooms;
        rooms.reserve(loaded_.rooms.size());
        for (const MapRoom& room : loaded_.rooms) rooms.push_back(to_world_.apply(room.box));
        if (map_.bounds || !rooms.empty()) {
            bounds = map_.bounds ? to_world_.apply(*map_.bounds) : rooms.front();
            for (const Rect& room : rooms) bounds = bounds.united(room);
        } else {
            bounds = Rect::around(level_.start, marker_size);
            for (const Collider& collider : level_.colliders) bounds = bounds.united(collider.box);
            for (const Lift& lift : level_.lifts) bounds = bounds.united(lift.path());
            bounds = bounds.united(bounds.moved({0, -8 * world_tile}));
        }
        if (rooms.size() > 1) enclose(rooms);
        // Objects may lie outside the map's grid.
        for (const Rect& goal : level_.goals) bounds = aabb_overlaps(bounds, goal) ? bounds : bounds.united(goal);
        if (bounds.nearest(level_.start) != level_.start && !stated_bounds_) {
            bounds = bounds.united(Rect::standing_on(level_.start, marker_size));
            loaded_.notes.emplace_back("the start lies outside the map");
        }
        bounds = stated_bounds_.value_or(bounds);
    }

    // Between the levels of a world is rock. Where a level is open at the bottom, landing on that rock is a fall.
    void enclose(const std::vector<Rect>& rooms) {
        if (const Rect& bounds = level_.bounds; std::max(bounds.width, bounds.height) > coordinate_limit) return;
        const World inside(level_.colliders);
        std::vector<Rect> pits;
        for (const Rect& rock : outside_of(rooms, level_.bounds)) {
            level_.colliders.push_back({rock});
            for (double x = rock.left; rock.top > level_.bounds.top && x < rock.right();) {
                const Rect spot{x, rock.top - 8, std::min(world_tile, rock.right() - x), 8};
                if (!inside.overlaps(spot)) pits.push_back(spot);
                check_size(pits.size());
                x += world_tile;
            }
        }
        join_boxes(pits, Surface::hazard);
        for (const Rect& pit : pits) level_.colliders.push_back({pit, Surface::hazard});
        level_.rooms.insert(level_.rooms.end(), rooms.begin(), rooms.end());
    }

    void read_origin() {
        if (const std::string* name = map_.labels.property("name")) level_.name = *name;
        const std::string* seed = map_.labels.property("ledge_seed");
        const std::string* difficulty = map_.labels.property("ledge_difficulty");
        if (const auto number = seed != nullptr && difficulty != nullptr ? parse_whole(*seed) : std::nullopt)
            level_.seed = {*number, parse_difficulty(*difficulty).value_or(Difficulty::normal)};
    }

    void give_account() {
        for (auto& [key, count] : counts_) {
            const Weight weight = std::get<Weight>(key);
            if ((count.role == Role::start && weight < starts_.weight) ||
                (count.role == Role::goal && weight < goals_.weight))
                count = {Role::ignore,
                         count.rule + ", as there is a surer " + (count.role == Role::start ? "start" : "goal"),
                         count.tiles, count.objects};
            loaded_.roles.push_back(std::move(count));
        }
        for (const auto& entry : mapping_.roles) {
            const auto uses_it = [&](const RoleCount& count) {
                return count.rule.find("in the mapping") != std::string::npos && count.role == entry.second;
            };
            if (std::ranges::none_of(loaded_.roles, uses_it))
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
        if (std::ranges::none_of(level_.colliders, [](const Collider& c) { return c.surface <= Surface::one_way; }))
            loaded_.notes.emplace_back("nothing was recognised as ground; name its layer or class in a --mapping file");
    }

    void check_size(std::size_t shapes) const {
        if (shapes > Level::most_shapes)
            throw InputError(file_, fmt::format("over the limit of {} shapes", Level::most_shapes));
    }

    const Map& map_;
    const Mapping& mapping_;
    const Path& file_;
    Casting casting_;
    Transform to_world_;
    LoadedLevel loaded_;
    Level& level_ = loaded_.level;
    std::map<std::tuple<Role, std::string, Weight>, RoleCount> counts_;
    std::unordered_map<const TileKind*, CellCast> known_cells_;
    std::array<std::vector<Rect>, surface_names.size()> tile_boxes_; ///< In the editor's pixels, where sums are exact.
    Candidates starts_;
    Candidates wanted_starts_; ///< In the LDtk level that was asked for.
    Candidates goals_;
    bool is_wanted_room_ = false;
    std::optional<Rect> stated_bounds_;
};

} // namespace

std::string LoadedLevel::place_text(Vec2 world) const {
    const Vec2 at = world / scale;
    const auto point = [](Vec2 p) { return fmt::format("({}, {})", std::llround(p.x), std::llround(p.y)); };
    for (const MapRoom& room : rooms)
        if (room.box.contains(at - Vec2{0, 0.5}) && (rooms.size() > 1 || room.box.position() != Vec2{}))
            return fmt::format("{}, which is {} in {}", point(at), point(at - room.box.position()), quote(room.name));
    return point(at);
}

LoadedLevel import_map(const Map& map, const Mapping& mapping, const Path& file) {
    return Documents::within(file, [&] { return Importer(map, mapping, file).run(); });
}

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
    return import_map(map, mapping, file);
}

} // namespace ledge
