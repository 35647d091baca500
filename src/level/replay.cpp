#include "src/level/replay_parts.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/level/replay.hpp>

namespace ledge {
namespace {

// A small file could heap thousands of shapes round the hero for two hours. This many take seconds; a run of that
// length on a dense map meets a few million.
constexpr std::uint64_t most_things_met = 500'000'000;

std::uint64_t things_near(const Character& hero, const Course& course) {
    std::uint64_t things = 0;
    const auto count = [&](std::uint32_t) { ++things; };
    const Rect near = hero.box(course.tuning()).grown(20);
    course.world().visit(near, count, count);
    course.visit_items(near, count, count, count);
    return things;
}

/// Stops early if `may_go_on(run)` says so.
template <typename MayGoOn>
Outcome play_while(const Course& course, std::span<const Input> inputs, const OwnStep& own_step, MayGoOn may_go_on) {
    Hash hash;
    const auto add_assists = [&](const Assists& assists) {
        hash.add(assists.speed_percent).add(assists.long_coyote ? 1 : 0).add(assists.unlimited_dashes ? 1 : 0);
    };
    hash.add(course_id(course.level(), course.base_tuning())).add(inputs.size());
    add_assists(course.assists());
    for (const auto& [tick, assists] : course.assist_changes()) {
        hash.add(tick);
        add_assists(assists);
    }
    if (const unsigned revision = course.tuning().revision; revision > 1) hash.add(revision);
    Run run = start_run(course);
    for (const Input input : inputs) {
        if (!may_go_on(run)) break;
        if (own_step) own_step(run, input);
        else step(run, input, course);
        const Character& hero = run.hero;
        hash.add(input.bits()).add(static_cast<std::uint64_t>(hero.mode)).add(run.coins);
        for (const Vec2 v : {hero.position, hero.velocity}) hash.add_number(v.x).add_number(v.y);
    }
    return {run.finished, run.ticks(), run.coins, run.falls, hash.value()};
}

} // namespace

std::uint64_t course_id(const Level& level, const Tuning& tuning) {
    if (level.name.find('#') == std::string::npos && !has_ids(level))
        return Hash().add_text(tuning_lines(tuning)).add_text(level_text(level)).value();
    // Version 1 stored no ids, and a space for each '#' of a name. Best times are filed under the name that this gave.
    Level plain = level;
    std::ranges::replace(plain.name, '#', ' ');
    plain.name = storable_name(plain.name);
    for (Collider& collider : plain.colliders) collider.id = no_id;
    for (Lift& lift : plain.lifts) lift.id = no_id;
    for (Thing& thing : plain.things) thing.id = no_id;
    return course_id(plain, tuning);
}

Course course_of(Level level, Tuning tuning, const Recording& recording) {
    tuning.revision = recording.revision;
    Course course(std::move(level), tuning, recording.assists);
    for (const AssistChange& change : recording.assist_changes) course.change_assists(change);
    return course;
}

Outcome play_through(const Course& course, std::span<const Input> inputs, const OwnStep& own_step) {
    const auto resting = course.at_rest();
    return play_while(resting ? *resting : course, inputs, own_step, [](const Run&) { return true; });
}

Recording record(const Course& course, std::span<const Input> inputs, const OwnStep& own_step) {
    return {course.assists(), play_through(course, inputs, own_step), Inputs(inputs.begin(), inputs.end()),
            course.tuning().revision, course.assist_changes()};
}

Result<Verification> verify(const Replay& replay) {
    const auto& [tuning, level, recording] = replay;
    const Course course = course_of(level, tuning, recording);
    if (const auto& fault = course.fault()) return *fault;
    std::uint64_t met = 0;
    const Outcome outcome = play_while(course, recording.inputs, {}, [&](const Run& run) {
        if (run.ticks() % 8 == 0 && !run.finished) met += 8 * things_near(run.hero, course);
        return met <= most_things_met;
    });
    if (met > most_things_met)
        return Error{"cannot be verified: its level heaps too many shapes round the hero for too long"};
    return Verification{outcome, outcome == recording.claim, course.assists().any(), course_id(level, tuning)};
}

} // namespace ledge
