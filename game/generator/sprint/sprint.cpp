#include "game/generator/sprint/sprint.hpp"

#include "game/generator/sprint/furnishing.hpp"
#include "game/generator/sprint/grammar.hpp"
#include "game/generator/sprint/pilot.hpp"
#include "game/generator/sprint/side_trip.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace sprint {
namespace {

/// Most phrases do not fit their room, and an idea may not fit it at all.
constexpr int phrases_per_idea = 20;
constexpr int ideas_per_room = 20;
constexpr int layouts_per_plan = 8;

template <typename Item> void append(std::vector<Item>& all, const std::vector<Item>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

bool is_saw(const Thing& thing) { return thing.kind->name == "saw"; }

SprintRoom summary_of(const Phrase& phrase, const Level& room) {
    SprintRoom summary;
    for (const Flight& flight : phrase.flights) {
        if (flight.from == flight.to || std::max(flight.from, flight.to) > phrase.last_foothold) continue;
        summary.moves.push_back(flight.style.launch);
        summary.moves.insert(summary.moves.end(), static_cast<std::size_t>(flight.wall_jumps), Move::wall_jump);
        if (flight.style.has_air_jump) summary.moves.push_back(Move::air_jump);
        if (flight.style.has_dash) summary.moves.push_back(Move::dash);
    }
    for (const ThingKind& kind : thing_kinds())
        if (std::ranges::find(room.things, &kind, &Thing::kind) != room.things.end())
            summary.things.push_back(kind.name);
    if (std::ranges::find(room.colliders, Surface::spring, &Collider::surface) != room.colliders.end())
        summary.things.emplace_back("spring");
    return summary;
}

class SprintBuilder {
public:
    SprintBuilder(Seed seed, Plan plan, Arcs& arcs, SeededRandom& random)
        : arcs_(arcs), random_(random), briefs_(lay_out_rooms(seed.difficulty, plan, random)) {
        Level& level = sprint_.level;
        level.seed = seed;
        for (const Brief& brief : briefs_)
            level.bounds = level.bounds.united(brief.box.united({brief.box.left, brief.base(), 0, 0}));
    }

    std::optional<Sprint> build() {
        for (const Brief& brief : briefs_)
            if (!add_room(brief)) return std::nullopt;
        fill_between_rooms();
        run_to_goal();
        round_as_stored(sprint_.level);
        return std::move(sprint_);
    }

private:
    bool add_room(const Brief& brief) {
        for (int ideas = 0; ideas < ideas_per_room; ++ideas) {
            const Idea idea = draw_idea(brief, arcs_.tuning, ideas_, random_);
            for (int phrases = 0; phrases < phrases_per_idea; ++phrases) {
                auto phrase = draw_phrase(brief, idea, entrance_, arcs_, random_);
                if (!phrase || !add_prizes(*phrase, brief, idea) || !keep_if_playable(*phrase, brief)) continue;
                ideas_.push_back(idea);
                return true;
            }
        }
        return false;
    }

    bool add_prizes(Phrase& phrase, const Brief& brief, const Idea& idea) {
        if (idea.has(Element::key)) {
            phrase.key = add_side_trip(phrase, brief, Prize::key, arcs_, random_);
            if (!phrase.key) return false;
        }
        const auto coin = add_side_trip(phrase, brief, Prize::coin, arcs_, random_);
        phrase.coin = coin.value_or(Vec2{});
        return coin.has_value();
    }

    /// The room with the rock of the one before, in which the hero still is.
    Course course_of(Level room) const {
        append(room.colliders, rock_before_);
        room.bounds = sprint_.level.bounds;
        room.goals.clear();
        return {std::move(room), arcs_.tuning};
    }

    Run run_into(const Course& course) const {
        Run run = start_run(course);
        if (!ideas_.empty()) run.hero = hero_;
        if (has_air_jump_) run.changes.progress.add(static_cast<std::uint32_t>(GivenMove::air_jump));
        return run;
    }

    /// Plays the room with every press in the middle of its window, and then at both ends.
    bool keep_if_playable(const Phrase& phrase, const Brief& brief) {
        auto furnished = furnish(phrase, brief, random_);
        if (!furnished) return false;
        Level& room = *furnished;
        const SprintRoom summary = summary_of(phrase, room);
        if (std::ranges::find(sprint_.rooms, summary) != sprint_.rooms.end()) return false;

        // The saws are timed to this run, and so are left out of it.
        Level without_saws = room;
        const bool has_saws = std::erase_if(without_saws.things, is_saw) > 0;
        Course course = course_of(std::move(without_saws));
        const auto flown = fly(phrase, course, run_into(course), {});
        if (!flown) return false;
        if (has_saws) {
            time_saws(room, *flown);
            course = course_of(room);
        }

        if (!works_early_and_late(phrase, brief, course)) return false;
        if (has_saws && !fly(phrase, course, run_into(course), {})) return false;

        keep(room, *flown);
        sprint_.rooms.push_back(summary);
        entrance_ = phrase.exit;
        has_air_jump_ = brief.has_air_jump;
        return true;
    }

    /// A dash or an air jump is best near the end of its window, so it is tried a little late and much too early.
    bool works_early_and_late(const Phrase& phrase, const Brief& brief, const Course& course) const {
        constexpr double widest_aid_window = 0.14;
        const auto works = [&](Timing timing) { return fly(phrase, course, run_into(course), timing).has_value(); };
        const bool has_aids = std::ranges::any_of(phrase.flights, [](const Flight& flight) {
            return flight.presses.last_aid_tick() >= 0 || flight.wall_jumps > 0;
        });
        const int aid_window = static_cast<int>(to_ticks(std::min(brief.window, widest_aid_window)));
        return works({.lateness = 1, .aid_delay = aid_window / 4}) && works({.lateness = 0}) &&
               (!has_aids || works({.lateness = 1, .aid_delay = -aid_window * 3 / 4}));
    }

    /// Each saw rests at the bottom of its track just when the run passes over it.
    static void time_saws(Level& room, const Flown& flown) {
        for (Thing& saw : room.things) {
            if (!is_saw(saw) || !saw.way) continue;
            const Rect track = saw.area();
            const auto crossing = std::ranges::find_if(flown.feet, [&](Vec2 feet) { return track.contains(feet); });
            const std::uint32_t tick = flown.hero.tick - static_cast<std::uint32_t>(flown.feet.end() - crossing);
            const std::uint32_t period = saw.way->period_ticks();
            saw.way->phase = ((to_ticks(saw.way->phase) + period - tick % period) % period) * tick_seconds;
        }
    }

    void keep(const Level& room, const Flown& flown) {
        Level& level = sprint_.level;
        if (ideas_.empty()) level.start = room.start;
        append(level.goals, room.goals);
        append(level.flags, room.flags);
        append(level.rooms, room.rooms);
        append(level.colliders, room.colliders);
        append(level.coins, room.coins);
        append(level.things, room.things);
        append(sprint_.run, flown.inputs);
        rock_before_ = room.colliders;
        hero_ = flown.hero;
    }

    /// All that is no room is rock, so nobody can get out.
    void fill_between_rooms() {
        Level& level = sprint_.level;
        const auto room_at = [&](Vec2 corner) {
            const auto found =
                std::ranges::find(briefs_, corner, [](const Brief& brief) { return brief.box.position(); });
            return found == briefs_.end() ? nullptr : &*found;
        };
        for (int row = 0; row * room_size.y < level.bounds.bottom(); ++row)
            for (int column = 0; column * room_size.x < level.bounds.right(); ++column) {
                const double x = column * room_size.x;
                const double y = row * room_size.y;
                if (room_at({x, y}) != nullptr) continue;
                const Brief* above = room_at({x, y - room_size.y});
                const Brief* below = room_at({x, y + room_size.y});
                const double top = above != nullptr ? above->base() : y;
                const double bottom =
                    below != nullptr ? below->summit() : std::min(y + room_size.y, level.bounds.bottom());
                if (top < bottom) level.colliders.push_back({Rect::between({x, top}, {x + room_size.x, bottom})});
            }
    }

    void run_to_goal() {
        Level last{.bounds = sprint_.level.bounds, .goals = sprint_.level.goals, .colliders = rock_before_};
        const Course course(std::move(last), arcs_.tuning);
        Run run{.hero = hero_};
        const double goal = course.level().goals.front().center().x;
        for (int tick = 0; !run.finished && tick < 2 * ticks_per_second; ++tick) {
            sprint_.run.push_back(holding(sign(goal - run.hero.position.x)));
            step(run, sprint_.run.back(), course);
        }
    }

    Arcs& arcs_;
    SeededRandom& random_;
    std::vector<Brief> briefs_;
    Sprint sprint_;
    std::vector<Idea> ideas_;
    std::optional<Passage> entrance_;
    std::vector<Collider> rock_before_;
    Character hero_;
    bool has_air_jump_ = false;
};

} // namespace
} // namespace sprint

Sprint generate_sprint(Seed seed, const Tuning& tuning) {
    // The first fork is the scenery's. Each difficulty then gets a layout of its own.
    SeededRandom streams(seed.number);
    for (int fork = 0; fork <= static_cast<int>(seed.difficulty); ++fork) streams.fork();
    SeededRandom random = streams.fork();
    sprint::Arcs arcs(tuning);
    // The default hero fits most layouts, and never gets a straight one.
    for (const sprint::Plan plan : {sprint::Plan::winding, sprint::Plan::straight})
        for (int layouts = 0; layouts < sprint::layouts_per_plan || tuning == Tuning{}; ++layouts)
            if (auto built = sprint::SprintBuilder(seed, plan, arcs, random).build()) return std::move(*built);
    return generate_sprint(seed, {});
}

std::vector<GivenMove> moves_of_room(const Sprint& sprint, std::size_t room) {
    std::vector<GivenMove> given;
    for (const auto& [move, as_given] : {std::pair{sprint::Move::dash, GivenMove::dash},
                                         {sprint::Move::wall_jump, GivenMove::wall_jump},
                                         {sprint::Move::air_jump, GivenMove::air_jump}})
        if (std::ranges::count(sprint.rooms[room].moves, move) > 0) given.push_back(as_given);
    return given;
}

} // namespace ledge
