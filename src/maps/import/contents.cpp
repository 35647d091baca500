#include "src/maps/import/contents.hpp"

#include "src/maps/import/tile_shapes.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

bool has_a_plain_key(const PlacedRoom& placed) {
    return std::ranges::any_of(placed.room->objects, [](const JudgedObject& judged) {
        const Finding& finding = judged.finding;
        return finding.kind != nullptr && finding.kind->influence == Influence::opens && !finding.question;
    });
}

Contour moved(Contour contour, Vec2 offset) {
    for (Vec2& point : contour.points) point += offset;
    return contour;
}

} // namespace

Contents::Contents(std::span<const PlacedRoom> rooms, const Fit& fit, Markers& markers, const ObjectIds& ids)
    : rooms_(rooms), fit_(fit), markers_(markers), ids_(ids), to_world_{fit.scale},
      has_plain_keys_(std::ranges::any_of(rooms, has_a_plain_key)), all_(fit.scale), guesses_(fit.scale) {}

/// Calls `add(pieces)` for the whole level, and for what is known of it or else for the guess.
template <typename Add> void Contents::add_to(Guess* guess, Add add) {
    Pieces* other = known_ ? &*known_ : nullptr;
    if (guess != nullptr) other = &guess->taken_for;
    for (Pieces* pieces : {&all_, other}) {
        if (pieces == nullptr) continue;
        add(*pieces);
        if (!ids_.empty()) pieces->give_id(id_);
    }
}

void Contents::add(const PlacedRoom& placed) {
    const Room& room = *placed.room;
    placed_ = &placed;
    frame_ = {fit_.scale, room.roles.tile_size(), placed.offset + Vec2{0, room.map.bounds.value_or(Rect{}).height}};
    auto judged = room.objects.begin();
    for (const MapLayer& layer : room.map.layers) {
        CellRoles known;
        id_ = no_id;
        for (const CellPatch& patch : layer.patches) add_cells(layer, patch, known);
        for (; judged != room.objects.end() && judged->layer == &layer; ++judged) add_object(*judged);
    }
    for (const ImageLayer& image : room.map.image_layers)
        ++count_of(ignored("image layer " + quote(image.layer.labels.front().name))).objects;
}

void Contents::add_unexplained(const Sighting& sighting) {
    placed_ = sighting.room;
    frame_.tile = placed_->room->roles.tile_size();
    const Rect box = to_world_.inverse().apply(sighting.box);
    if (Guess* guess = guess_for(placed_->room->roles.unexplained(*sighting.layer, sighting.finding), box))
        cover(*guess, Contour::of(box));
}

RoleCount& Contents::count_of(const Finding& finding) {
    const bool is_guess = finding.question.has_value();
    return counts_
        .try_emplace({finding, finding.reason, finding.weight, is_guess},
                     RoleCount{finding, finding.reason, 0, 0, is_guess})
        .first->second;
}

/// Null for a sure finding, and for a start or a goal, which are asked about in their own way.
Contents::Guess* Contents::guess_for(const Finding& finding, const Rect& box) {
    if (!finding.question || finding.role == Role::start || finding.role == Role::goal) return nullptr;
    if (!known_) known_ = all_;
    Guess& guess = guesses_.of(finding, box);
    if (finding.question->is_about_spring_height) {
        guess.assumption.label = "spring_height";
        guess.assumption.answer =
            fmt::format("hero.spring_height = {:.0f}", fit_.hero.value_or(Tuning{}).spring_height / fit_.scale);
    }
    // Which things are coins then decides when the level ends.
    if (finding.role == Role::coin && markers_.is_won_by_coins()) guess.assumption.stake = Stake::whole_level;
    return &guess;
}

/// What stands at a point is taken to be a tile large.
void Contents::cover(Guess& guess, const Contour& contour) const {
    const bool is_point = contour.points.size() == 1;
    guess.area.add_shape({Role::hazard},
                         is_point ? Contour::of(Rect::around(contour.points.front(), {frame_.tile, frame_.tile}))
                                  : contour);
}

void Contents::add_cells(const MapLayer& layer, const CellPatch& patch, CellRoles& known) {
    const RoleAssignment& roles = placed_->room->roles;
    const auto box_of = [&](const TileKind& tile, std::uint32_t cell, std::size_t index) {
        const std::size_t row = index / patch.columns;
        const Vec2 place = patch.origin + Vec2{static_cast<double>(index % patch.columns), static_cast<double>(row)};
        return cell_box(layer, tile, cell, place).moved(placed_->offset);
    };
    const auto role_of = [&](std::uint32_t cell, std::size_t index) -> const CellRole& {
        const RoleAssignment::TileCase tile = roles.case_of(layer, cell);
        if (const auto found = known.find(tile); found != known.end()) return found->second;
        const Finding finding = roles.role_of(RoleAssignment::item_of(layer, tile));
        return known[tile] = {tile.kind, finding, shapes_of(*tile.kind, finding, layer.cell_size), &count_of(finding),
                              guess_for(finding, box_of(*tile.kind, cell, index))};
    };
    const CellRole* assigned = nullptr;
    std::uint32_t last = 0;
    for (std::size_t index = 0; index < patch.cells.size(); ++index) {
        const std::uint32_t cell = patch.cells[index];
        if ((cell & tile_mask) == 0) continue;
        if (std::exchange(last, cell) != cell || assigned == nullptr) assigned = &role_of(cell, index);
        ++assigned->count->tiles;
        if (assigned->guess != nullptr || !is_left_out(assigned->finding.role))
            add_tile(layer, *assigned, cell, box_of(*assigned->tile, cell, index));
    }
}

void Contents::add_tile(const MapLayer& layer, const CellRole& assigned, std::uint32_t cell, const Rect& box) {
    const Finding& finding = assigned.finding;
    if (assigned.guess != nullptr) assigned.guess->area.add_tile_box({Role::hazard}, box);
    if (is_shape(finding.role)) {
        const bool wall_jump = gives_wall_jump(finding);
        if (assigned.shapes.empty())
            add_to(assigned.guess, [&](Pieces& pieces) { pieces.add_tile_box({finding.role, wall_jump}, box); });
        for (const Contour& share : assigned.shapes) {
            const Contour shape = placed_in(box, share, cell);
            const Material material{placed_->room->roles.role_of_shape(shape, finding.role), wall_jump};
            if (material.role == Role::ignore) continue;
            add_to(assigned.guess, [&](Pieces& pieces) {
                if (is_box(shape)) pieces.add_tile_box(material, shape.box());
                else pieces.add_shape(material, shape);
            });
        }
        return;
    }
    const Rect part = assigned.shapes.empty() ? box : placed_in(box, assigned.shapes.front(), cell).box();
    if (finding.kind != nullptr)
        add_thing(finding, assigned.guess,
                  {with_properties(assigned.tile->labels, finding.properties), Contour::of(part)}, true);
    else if (is_item(finding.role)) add_item(finding, assigned.guess, to_world_.apply(part));
    if (is_marker(finding.role)) markers_.note({finding, placed_, &layer, to_world_.apply(part)});
}

const PlacedRoom* Contents::placed_room_of(const Map* map) const {
    const auto found = std::ranges::find(rooms_, map, [](const PlacedRoom& placed) { return &placed.room->map; });
    return found == rooms_.end() ? nullptr : &*found;
}

/// What is known only once the level's rooms are: a key may be in another, and a door may lead out of them all.
Finding Contents::as_played(const Finding& finding, const Item& item) const {
    const RoleAssignment& roles = placed_->room->roles;
    Finding played = has_plain_keys_ && finding.question ? roles.role_of(item, true) : finding;
    if (is_kind(played, "teleport") && placed_room_of(item.link.target_map) == nullptr) {
        Finding exit = played.as(Role::goal, ", which leads to another level");
        exit.weight = Finding::Weight::word;
        exit.question = {.text = fmt::format("Does the level end at {}, which leads to another?", quote(played.label))};
        return exit;
    }
    return played;
}

void Contents::add_object(const JudgedObject& judged) {
    const MapObject& object = *judged.object;
    id_ = ids_.empty() ? no_id : ids_.at(&object);
    const Item item = placed_->room->item_of(judged);
    const Finding finding = as_played(judged.finding, item);
    PlacedItem body{with_properties(item.labels, finding.properties),
                    moved(part_that_counts(object, finding), placed_->offset), item.link.route, std::nullopt,
                    object.line};
    if (const PlacedRoom* target_room = placed_room_of(item.link.target_map);
        target_room != nullptr && item.link.target)
        body.target = *item.link.target + target_room->offset;
    const Rect box = body.contour.box();
    if (!is_left_out(finding.role) && length(to_world_.apply(box.center())) > 2 * coordinate_limit)
        throw NodeError(object.line,
                        fmt::format("everything must lie within {:.0f} units of the origin", coordinate_limit));

    Guess* guess = guess_for(finding, box);
    if (guess != nullptr) {
        guess->name_an_example(finding, body.labels.title());
        cover(*guess, body.contour);
    }
    if (finding.question || is_marker(finding.role) || finding.kind != nullptr)
        markers_.note({finding, placed_, judged.layer, to_world_.apply(box),
                       body.labels.name.empty() ? body.labels.class_name : body.labels.name,
                       finding.role == Role::goal ? body.labels.properties : Properties{}});
    ++count_of(finding).objects;
    if (finding.kind != nullptr) add_thing(finding, guess, body, false);
    else if (is_item(finding.role)) add_item(finding, guess, to_world_.apply(box));
    else if (!is_left_out(finding.role))
        add_to(guess, [&](Pieces& pieces) { add_body(finding, body, object, pieces); });
}

void Contents::add_body(const Finding& finding, const PlacedItem& body, const MapObject& object, Pieces& pieces) const {
    constexpr Vec2 hazard_size{24, 24};
    constexpr Vec2 spring_size{32, 14};
    const Role role = finding.role;
    const bool wall_jump = gives_wall_jump(finding);
    if (role == Role::lift) {
        if (const auto lift = lift_of(body, frame_)) pieces.level.lifts.push_back(*lift);
    } else if (body.contour.points.size() == 1) {
        const Vec2 at = to_world_.apply(body.contour.points.front());
        pieces.level.colliders.push_back(role == Role::hazard
                                             ? Collider{Rect::around(at, hazard_size), Surface::hazard}
                                             : Collider{Rect::standing_on(at, spring_size), Surface::spring});
    } else if (object.tile_shapes.empty() || role == Role::ladder || finding.properties.contains("box")) {
        pieces.add_shape({role, wall_jump}, body.contour);
    } else {
        for (const Contour& shape : object.tile_shapes)
            if (const Role own = placed_->room->roles.role_of_shape(shape, role); own != Role::ignore)
                pieces.add_shape({own, wall_jump}, moved(shape, placed_->offset));
    }
}

void Contents::add_thing(const Finding& finding, Guess* guess, const PlacedItem& body, bool is_tile) {
    std::optional<Thing> thing;
    try {
        thing = thing_of(*finding.kind, body, frame_);
    } catch (const NodeError&) {
        // Something that was only guessed at need not have Ledge's properties.
        if (!finding.question || !finding.question->leftovers.empty()) throw;
    }
    if (!thing) return;
    thing->wall_jump = gives_wall_jump(finding);
    // A locked teleport lies inside a door, and so can be touched only once that is open.
    if (const std::string* lock = body.labels.property("lock");
        is_kind(finding, "teleport") && lock != nullptr && !lock->empty()) {
        add_to(guess, [&](Pieces& pieces) { pieces.add_thing(make_thing("door", thing->box, *lock), false); });
        thing->box = thing->box.grown(-std::min(thing->box.width, thing->box.height) / 4);
    }
    add_to(guess, [&](Pieces& pieces) { pieces.add_thing(*thing, is_tile); });
}

void Contents::add_item(const Finding& finding, Guess* guess, const Rect& box) {
    if (finding.role == Role::coin) coins_.push_back(box.center());
    if (finding.role == Role::coin && guess != nullptr) guess->taken_for.level.coins.push_back(box.center());
    if (finding.role == Role::flag)
        add_to(guess, [&](Pieces& pieces) { pieces.level.flags.push_back(marker_area(box)); });
    if (finding.role == Role::room) camera_rooms_.push_back(marker_area(box));
    if (finding.role == Role::level_bounds && rooms_.size() == 1) stated_bounds_ = box;
    if (coins_.size() > Level::most_coins || all_.level.flags.size() + camera_rooms_.size() > Level::most_markers)
        throw NodeError(0, fmt::format("over the limit of {} coins, or of {} goals, flags and rooms", Level::most_coins,
                                       Level::most_markers));
}

Level Contents::finish_level() {
    Level level = all_.finish();
    level.coins = std::move(coins_);
    level.rooms = std::move(camera_rooms_);
    return level;
}

std::optional<Level> Contents::finish_known() { return known_ ? std::optional(known_->finish()) : std::nullopt; }

std::vector<RoleCount> Contents::account() const {
    std::vector<RoleCount> account;
    for (const auto& [key, count] : counts_) {
        RoleCount& added = account.emplace_back(count);
        if (!markers_.is_outweighed(count.role, std::get<Finding::Weight>(key))) continue;
        added.rule += ", as there is a surer " + std::string(count.name());
        static_cast<Meaning&>(added) = Role::ignore;
    }
    return account;
}

} // namespace ledge
