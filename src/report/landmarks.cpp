#include <ledge/report/landmarks.hpp>

namespace ledge {

std::vector<Landmark> landmarks_of(const LoadedLevel& loaded, const Course& course) {
    using Kind = Landmark::Kind;
    const Level& level = course.level();
    std::vector<Landmark> landmarks;
    if (level.seed && !loaded.is_map) return landmarks;
    // Whoever touches a room's outer wall is not in it.
    if (loaded.rooms.size() > 1)
        for (const MapRoom& one : loaded.rooms)
            landmarks.push_back({Kind::room, one.name, Transform{loaded.scale}.apply(one.box).grown(-1)});
    if (level.goals.size() > 1)
        for (const Rect& goal : level.goals) landmarks.push_back({Kind::exit, "", goal});
    for (std::uint32_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        const MapRoom* behind = thing.kind->has_target ? loaded.room_at(thing.target) : nullptr;
        if (behind != nullptr && behind != loaded.room_at(thing.box.center()))
            landmarks.push_back({Kind::exit, behind->name, thing.box});
        if (thing.kind->influence == Influence::opens && !thing.kind->is_timed())
            landmarks.push_back({Kind::key, thing.word, thing.box, index});
        if (thing.kind->influence == Influence::gives_move)
            landmarks.push_back({Kind::move, thing.word, thing.box, index});
    }
    return landmarks;
}

void settle_landmarks(const Course& course, const Solution& solution, std::span<Landmark> landmarks) {
    for (const std::size_t index : solution.unreachable) landmarks[index].is_unreachable = true;
    if (landmarks.empty()) return;
    std::vector<Rect> boxes;
    for (const Landmark& landmark : landmarks) boxes.push_back(landmark.box);
    const Grid grid(boxes);
    Run run = start_run(course);
    for (const Input input : solution.route.inputs) {
        const RunEvents events = step(run, input, course);
        grid.visit(Rect::standing_on(events.place, {course.tuning().width, course.tuning().height}),
                   [&](std::uint32_t index) {
                       Landmark& landmark = landmarks[index];
                       const bool counts = !landmark.thing || std::ranges::count(events.things, *landmark.thing) > 0;
                       if (counts && !landmark.tick) landmark.tick = run.ticks();
                   });
    }
}

std::vector<Landmark> gains_in_order(std::span<const Landmark> landmarks) {
    std::vector<Landmark> gains;
    std::ranges::copy_if(landmarks, std::back_inserter(gains),
                         [](const Landmark& one) { return one.thing && one.tick; });
    std::ranges::sort(gains, {}, [](const Landmark& gain) { return std::pair(gain.tick, gain.thing); });
    return gains;
}

} // namespace ledge
