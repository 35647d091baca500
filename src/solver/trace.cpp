#include "src/solver/trace.hpp"

#include "src/solver/objective.hpp"

#include <ledge/level/hash.hpp>

namespace ledge {

Trace::Trace(const Course& course, const Character& start, const Inputs& inputs) : course_(course), inputs_(inputs) {
    heroes_.reserve(inputs.size() + 1);
    heroes_.push_back(start);
    Flight flight;
    for (std::size_t frame = 0; frame < inputs.size(); ++frame) {
        Character hero = heroes_.back();
        Events events;
        course.move(hero, input(frame), events);
        heroes_.push_back(hero);
        if (events.wall_jumped) flight.wall_jumps.push_back(frame);
        else if (events.jumped) flight.ground_jump = frame;

        const bool footed = has_foothold(hero, events);
        if (footed) last_visit_[place_of(hero, events)] = frame + 1;
        if (!footed && frame + 1 < inputs.size()) continue;
        flight.landing = frame + 1;
        if (flight.ground_jump || !flight.wall_jumps.empty()) flights_.push_back(flight);
        const bool flew = flight.take_off < frame;
        flight = {flew ? frame + 1 : flight.approach, frame + 1, 0, std::nullopt, {}};
    }
}

bool Trace::is_rejoined(const Character& hero, const Events& events, std::size_t frame) const {
    if (!has_foothold(hero, events)) return false;
    const auto visit = last_visit_.find(place_of(hero, events));
    return visit != last_visit_.end() && visit->second >= frame;
}

// A lift, a spring or a ladder is one place. Ground is cut into short stretches.
std::uint64_t Trace::place_of(const Character& hero, const Events& events) const {
    if (hero.lift != no_lift) return Hash().add_whole(hero.lift).value();
    if (hero.grounded()) {
        const auto cell = [](double value, double size) {
            return static_cast<std::int64_t>(std::floor(value / size + 0.37));
        };
        return Hash().add_whole(cell(hero.position.x, 16)).add_whole(cell(hero.position.y, 4)).value();
    }
    std::uint32_t device = 0;
    course_.world().visit(
        hero.box(course_.tuning()),
        [&](std::uint32_t index) {
            if (course_.world().colliders()[index].surface == (events.sprung ? Surface::spring : Surface::ladder))
                device = std::max(device, index);
        },
        [](std::uint32_t) {});
    return device;
}

} // namespace ledge
