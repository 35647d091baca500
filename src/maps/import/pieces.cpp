#include "src/maps/import/pieces.hpp"

#include "src/maps/import/cutting.hpp"
#include "src/maps/read/document.hpp"

namespace ledge {
namespace {

Surface surface_of(Role role, bool has_area) {
    switch (role) {
    case Role::one_way: return Surface::one_way;
    case Role::ladder: return Surface::ladder;
    case Role::spring: return Surface::spring;
    case Role::hazard: return Surface::hazard;
    default: return role == Role::platform && !has_area ? Surface::one_way : Surface::solid;
    }
}

} // namespace

void Pieces::add_tile_box(Material material, const Rect& box) {
    constexpr std::size_t most_fine_boxes = 50'000;
    const Surface surface = surface_of(material.role, true);
    auto& boxes = surface == Surface::solid && !material.wall_jump ? tile_boxes_.back()
                                                                   : tile_boxes_[static_cast<std::size_t>(surface)];
    if (surface != Surface::ladder && !boxes.empty() && boxes.back().right() == box.left &&
        boxes.back().top == box.top && boxes.back().height == box.height)
        boxes.back().width += box.width;
    else boxes.push_back(box);
    if (may_be_coarse_ && boxes.size() > most_fine_boxes) {
        for (const Rect& other : boxes) boxes.front() = boxes.front().united(other);
        boxes.resize(1);
    }
    check_shape_count(boxes.size() / 3);
}

void Pieces::add_shape(Material material, Contour contour) {
    for (Vec2& point : contour.points) point = to_world_.apply(point);
    const std::size_t first = level.colliders.size();
    cut_into_colliders(contour, surface_of(material.role, contour.closed), level.colliders);
    for (Collider& collider : std::span(level.colliders).subspan(first))
        collider.wall_jump = material.wall_jump || collider.surface != Surface::solid;
    check_shape_count(level.colliders.size());
}

void Pieces::add_thing(const Thing& thing, bool is_tile) {
    // A game's own kind may count each tile, as it would a gem.
    const bool can_join = is_tile && thing.kind->influence == Influence::none && !thing.kind->is_registered;
    Thing* last = can_join && !level.things.empty() ? &level.things.back() : nullptr;
    const bool continues = last != nullptr && last->id == no_id && last->kind == thing.kind &&
                           last->number == thing.number && last->wall_jump == thing.wall_jump &&
                           last->box.top == thing.box.top && last->box.height == thing.box.height &&
                           std::abs(last->box.right() - thing.box.left) < 1e-6;
    if (continues) last->box = last->box.united(thing.box);
    else level.things.push_back(thing);
    if (const auto excess = find_excess(level)) throw NodeError(0, excess->message);
}

void Pieces::give_id(Id id) {
    const auto give = [&](auto& parts, std::size_t& done) {
        for (; done < parts.size(); ++done) parts[done].id = id;
    };
    give(level.colliders, colliders_with_id_);
    give(level.lifts, lifts_with_id_);
    give(level.things, things_with_id_);
}

Level Pieces::finish() {
    for (std::size_t index = 0; index < tile_boxes_.size(); ++index) {
        const bool wall_jump = index < surface_names.size();
        const Surface surface = wall_jump ? static_cast<Surface>(index) : Surface::solid;
        join_boxes(tile_boxes_[index], surface);
        check_shape_count(level.colliders.size() + tile_boxes_[index].size());
        for (const Rect& box : tile_boxes_[index])
            level.colliders.push_back({.box = to_world_.apply(box), .surface = surface, .wall_jump = wall_jump});
    }
    return std::move(level);
}

} // namespace ledge
