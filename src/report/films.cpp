#include <ledge/report/films.hpp>

namespace ledge {
namespace {

FilmFrame frame_of(const Run& run, const Course& course) {
    FilmFrame frame{run.hero.box(course.tuning())};
    const Rect near = Rect::around(run.hero.position, screen_size);
    for (const Lift& lift : course.level().lifts)
        if (lift.path().touches(near)) frame.lifts.push_back(lift.box_at(run.ticks()));
    course.visit_things(near, [&](std::uint32_t index) {
        const PlacedThing& thing = course.things()[index];
        if (thing.way && is_there(thing, run)) frame.movers.push_back(thing.box_at(run.ticks()));
    });
    return frame;
}

} // namespace

std::vector<FilmFrame> film_of(const Course& course, std::span<const Input> inputs) {
    Run run = start_run(course);
    std::vector<FilmFrame> frames{frame_of(run, course)};
    for (const Input& input : inputs) {
        step(run, input, course);
        const bool is_shown = run.ticks() % (ticks_per_second / film_frames_per_second) == 0;
        if (is_shown || &input == &inputs.back()) frames.push_back(frame_of(run, course));
    }
    return frames;
}

Inputs run_to(const Course& course, Vec2 place) {
    // Each slice takes about a millisecond.
    constexpr int most_slices = 5000;
    Level level = course.level();
    level.goals = {Rect::standing_on(place, {2, 2})};
    level.is_won_by_coins = false;
    const Course errand(std::move(level), course.base_tuning());
    GoalSearch search(errand);
    for (int slice = 0; slice < most_slices && search.work();) ++slice;
    return search.route();
}

std::vector<Vec2> jump_arc(const Tuning& hero, double drop) {
    constexpr int most_ticks = 10 * ticks_per_second;
    const World runway({Collider{{-1e6, 0, 2e6, 100}}});
    const World air;
    Character character{};
    for (int tick = 0; tick < most_ticks && (tick < 2 || character.velocity.x < hero.top_speed); ++tick)
        step(character, {.right = true}, hero, runway);
    const Vec2 take_off = character.position;
    std::vector<Vec2> arc{{}};
    for (int tick = 0; tick < most_ticks && arc.back().y < drop; ++tick) {
        step(character, {.right = true, .jump = true}, hero, tick == 0 ? runway : air);
        arc.push_back(character.position - take_off);
    }
    return arc;
}

Vec2 free_place(const Course& course, Vec2 place) {
    constexpr auto highest_rise = static_cast<int>(3 * world_tile);
    const Vec2 size{course.tuning().width, course.tuning().height};
    for (int rise = 0; rise <= highest_rise; ++rise) {
        const Vec2 feet{std::round(place.x), std::round(place.y) - rise};
        if (!course.world().overlaps(Rect::standing_on(feet, size))) return feet;
    }
    return place;
}

} // namespace ledge
