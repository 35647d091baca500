// Between the structs of the C interface and those of the libraries.
#pragma once

#include "src/c/handles.hpp"

namespace ledge::c {

static_assert(ledge_ticks_per_second == ticks_per_second);
static_assert(ledge_surface_water == static_cast<int>(Surface::water));
static_assert(ledge_mode_swim == static_cast<int>(Mode::swim));
static_assert(ledge_fate_crushed == static_cast<int>(Fate::crushed));
static_assert(ledge_input_action4 == Input{.action4 = true}.bits());

inline Vec2 from_c(const ledge_vec2& point) { return {point.x, point.y}; }
inline Rect from_c(const ledge_rect& box) { return {box.left, box.top, box.width, box.height}; }
inline SolidHandle from_c(ledge_solid solid) { return {solid.slot, solid.generation}; }

inline ledge_vec2 to_c(Vec2 point) { return {point.x, point.y}; }
inline ledge_rect to_c(const Rect& box) { return {box.left, box.top, box.width, box.height}; }
inline ledge_touch to_c(const Touch& touch) { return {to_c(touch.normal), touch.id, touch.happened}; }
ledge_events to_c(const Events& events);

template <typename Item> auto list_from_c(const Item* items, std::size_t count) {
    std::vector<decltype(from_c(*items))> list(count);
    for (std::size_t index = 0; index < count; ++index) list[index] = from_c(items[index]);
    return list;
}

/// Fills the last three arguments of a call that gives a list, with `entry(index)` for each.
template <typename Item, typename Entry>
ledge_status give_list(std::size_t length, const Entry& entry, std::size_t room, Item* items, std::size_t* count) {
    for (std::size_t index = 0; index < std::min(length, room); ++index) items[index] = entry(index);
    *count = length;
    return ledge_ok;
}

/// What is there in a world for one call. The filter that it gives refers to it.
class Presence {
public:
    Presence(const ledge_world& world, const ledge_filter* filter)
        : play_(world.play.get()),
          ignored_(filter != nullptr ? std::span(filter->ignored, filter->ignored_count) : std::span<const Id>()) {}

    Filter filter() const { return play_ == nullptr && ignored_.empty() ? Filter() : strict_filter(); }

private:
    Filter strict_filter() const;

    const Play* play_;
    std::span<const Id> ignored_;
};

} // namespace ledge::c
