#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

constexpr unsigned surface_count = ledge_surface_water + 1;

bool is_query(const ledge_query* query) {
    return query == nullptr ||
           (is_within(query->surfaces, 0, (1U << surface_count) - 1, "surfaces") && is_filter(&query->filter));
}

Query query_from_c(const ledge_query* given, const Presence& presence, const ledge_world& world) {
    Query query{.filter = presence.filter(), .tick = world.tick()};
    if (given == nullptr || given->surfaces == 0) return query;
    query.surfaces.clear();
    for (unsigned surface = 0; surface < surface_count; ++surface)
        if ((given->surfaces >> surface & 1U) != 0) query.surfaces.push_back(static_cast<Surface>(surface));
    return query;
}

ledge_found found_to_c(const Found& found) {
    return {to_c(found.box), found.id, static_cast<std::uint32_t>(found.surface)};
}

} // namespace

ledge_status ledge_cast_ray(const ledge_world* world, ledge_vec2 from, ledge_vec2 delta, const ledge_query* query,
                            ledge_cast_hit* hit) {
    if (!is_point(from, "from")) return ledge_bad_argument;
    return ledge_cast_box(world, {from.x, from.y, 0, 0}, delta, query, hit);
}

ledge_status ledge_cast_box(const ledge_world* world, ledge_rect box, ledge_vec2 delta, const ledge_query* query,
                            ledge_cast_hit* hit) {
    if (!is_handle(world, "world") || !is_box(box, "box") || !is_point(delta, "delta") || !is_query(query) ||
        !is_given(hit, "hit"))
        return ledge_bad_argument;
    return guarded([&] {
        const Presence presence(*world, query != nullptr ? &query->filter : nullptr);
        const auto first = cast_box(world->get(), from_c(box), from_c(delta), query_from_c(query, presence, *world));
        *hit = {};
        if (first) *hit = {found_to_c(*first), to_c(first->position), to_c(first->normal), first->share, true};
    });
}

ledge_status ledge_overlapping(const ledge_world* world, ledge_rect area, const ledge_query* query, size_t room,
                               ledge_found* found, size_t* count) {
    if (!is_handle(world, "world") || !is_box(area, "area") || !is_query(query) || !has_room(room, found, count))
        return ledge_bad_argument;
    return guarded([&] {
        const Presence presence(*world, query != nullptr ? &query->filter : nullptr);
        const std::vector<Found> all = overlapping(world->get(), from_c(area), query_from_c(query, presence, *world));
        give_list(all.size(), [&](std::size_t index) { return found_to_c(all[index]); }, room, found, count);
    });
}

ledge_status ledge_aabb_move(ledge_rect box, ledge_vec2 delta, const ledge_rect* solids, size_t solid_count,
                             ledge_move_result* result) {
    if (!is_box(box, "box") || !is_point(delta, "delta") || !are_boxes(solids, solid_count, "solids") ||
        !is_given(result, "result"))
        return ledge_bad_argument;
    return guarded([&] {
        const MoveResult moved = aabb_move(from_c(box), from_c(delta), list_from_c(solids, solid_count));
        *result = {to_c(moved.rect), {}, 0};
        for (const Hit& hit : moved.hits)
            result->hits[result->hit_count++] = {to_c(hit.normal), static_cast<std::uint32_t>(hit.solid)};
    });
}

ledge_status ledge_aabb_overlaps(ledge_rect a, ledge_rect b, bool* overlaps) {
    if (!is_box(a, "a") || !is_box(b, "b") || !is_given(overlaps, "overlaps")) return ledge_bad_argument;
    *overlaps = aabb_overlaps(from_c(a), from_c(b));
    return ledge_ok;
}
