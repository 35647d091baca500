#include "src/c/conversions.hpp"

namespace ledge::c {

ledge_events to_c(const Events& events) {
    return {.stood_on = to_c(events.stood_on),
            .bumped = to_c(events.bumped),
            .hurt_by = to_c(events.hurt_by),
            .impact_speed = events.impact_speed,
            .floor_slope = events.floor_slope,
            .wall = events.wall,
            .jumped = events.jumped,
            .wall_jumped = events.wall_jumped,
            .air_jumped = events.air_jumped,
            .used_coyote = events.used_coyote,
            .used_buffer = events.used_buffer,
            .landed = events.landed,
            .bumped_head = events.bumped_head,
            .dashed = events.dashed,
            .dropped = events.dropped,
            .sprung = events.sprung,
            .splashed = events.splashed,
            .hurt = events.hurt,
            .crushed = events.crushed};
}

Filter Presence::strict_filter() const {
    return [this](Id id) {
        return std::ranges::find(ignored_, id) == ignored_.end() &&
               (play_ == nullptr || filter_of(play_->run, play_->course)(id));
    };
}

} // namespace ledge::c
