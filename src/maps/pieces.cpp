#include "src/maps/pieces.hpp"

#include "src/maps/cutting.hpp"
#include "src/maps/document.hpp"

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

void Pieces::add_tile_box(Role role, const Rect& box) {
    constexpr std::size_t most_fine_boxes = 50'000;
    const Surface surface = surface_of(role, true);
    auto& boxes = tile_boxes_[static_cast<std::size_t>(surface)];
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

void Pieces::add_shape(Role role, Contour contour) {
    for (Vec2& point : contour.points) point = to_world_.apply(point);
    cut_into_colliders(contour, surface_of(role, contour.closed), level.colliders);
    check_shape_count(level.colliders.size());
}

void Pieces::add_thing(const Thing& thing, bool is_tile) {
    Thing* last =
        is_tile && thing.kind->influence == Influence::none && !level.things.empty() ? &level.things.back() : nullptr;
    const bool continues = last != nullptr && last->kind == thing.kind && last->number == thing.number &&
                           last->box.top == thing.box.top && last->box.height == thing.box.height &&
                           std::abs(last->box.right() - thing.box.left) < 1e-6;
    if (continues) last->box = last->box.united(thing.box);
    else level.things.push_back(thing);
    if (const auto excess = find_excess(level)) throw NodeError(0, excess->message);
}

Level Pieces::finish() {
    for (std::size_t surface = 0; surface < tile_boxes_.size(); ++surface) {
        join_boxes(tile_boxes_[surface], static_cast<Surface>(surface));
        check_shape_count(level.colliders.size() + tile_boxes_[surface].size());
        for (const Rect& box : tile_boxes_[surface])
            level.colliders.push_back({to_world_.apply(box), static_cast<Surface>(surface)});
    }
    return std::move(level);
}

} // namespace ledge
