#include "game/app/progress/coach.hpp"

#include "game/app/ui/hints.hpp"

namespace ledge {
namespace {

constexpr double tip_seconds = 4;
/// After this long, a tip gives way to the next one, whose thing would otherwise be passed by then.
constexpr double least_tip_seconds = 2;
constexpr double tip_fading_seconds = 0.25;
constexpr std::uint32_t ticks_between_looks = to_ticks(0.1);
/// The hero meets what is this near: most of a second ahead at a run, and a jump up or down.
constexpr Vec2 meeting_distance{240, 120};

/// Of the tips that are offered to it, it keeps the first that has not been seen.
struct TipSearch {
    SeenTips seen;
    const Tip* found = nullptr;

    void offer(std::string_view name) {
        const Tip* tip = tip_named(name);
        if (found == nullptr && tip != nullptr && !seen.has(*tip)) found = tip;
    }
};

void offer_moves(TipSearch& search, const Game& game) {
    const Run& run = game.session().run();
    // The air jump is of no use before its gem has been taken.
    for (const GivenMove move : game.moves_of_present_room())
        if (move != GivenMove::air_jump) search.offer(name_of(move));
    for (std::uint32_t move = 0; move < move_names.size(); ++move)
        if (run.changes.progress.has(move)) search.offer(move_names[move]);
}

/// Empty if there is nothing to say now.
std::string_view tip_name_of(const PlacedThing& thing, const Run& run, const Tuning& tuning) {
    const std::string_view kind = thing.kind->name;
    // A tip must not give a secret away, so it waits until one is found.
    if (kind == "secret") return run.changes.progress.has(thing.slot) ? kind : "";
    if (!is_there(thing, run)) return "";
    if (kind == "enemy" && thing.number == 0) return "spiked_enemy";
    return kind == "breakable" && !tuning.dash ? "head_butt" : kind;
}

bool works_under(const Tuning& tuning, Surface surface) {
    if (surface == Surface::one_way) return tuning.one_ways && tuning.drop_through;
    return (surface == Surface::spring && tuning.springs) || (surface == Surface::ladder && tuning.ladders);
}

/// Whether the hero is in the air beside a wall that they could jump from, if it were not smooth.
bool is_at_smooth_stone(const Session& session) {
    // This keeps a floor or a ceiling that the hero only grazes from counting as a wall.
    constexpr double grazing_depth = 1;
    const Run& run = session.run();
    const World& world = session.course().world();
    const Tuning& tuning = session.course().tuning(run.changes);
    if (!tuning.wall_jump || run.hero.grounded()) return false;
    const Rect reach = run.hero.box(tuning).grown(tuning.wall_reach, -grazing_depth);
    bool is_found = false;
    const auto look_at = [&](std::uint32_t index) {
        const Collider& wall = world.colliders()[index];
        // A ramp's box reaches beyond its stone, and a crumbling block has a tip of its own.
        const bool is_plain_wall =
            wall.surface == Surface::solid && wall.top == Slant{} && wall.bottom == Slant{} && wall.id < first_thing_id;
        if (is_plain_wall && !wall.wall_jump && aabb_overlaps(wall.box, reach)) is_found = true;
    };
    world.visit(reach, look_at, [](std::uint32_t /*lift*/) {});
    return is_found;
}

void offer_surroundings(TipSearch& search, const Session& session) {
    const Course& course = session.course();
    const Run& run = session.run();
    const Tuning& tuning = course.tuning(run.changes);
    const Rect near =
        run.hero.box(tuning).grown(meeting_distance.x * course.unit(), meeting_distance.y * course.unit());
    // What lies in the next room is not on the screen yet.
    const Rect room = goes_by_rooms(course.level()) ? course.level().rooms[room_of(run, course.level())] : near;
    const auto is_met = [&](const Rect& box) { return aabb_overlaps(box, near) && aabb_overlaps(box, room); };

    course.visit_things(near, [&](std::uint32_t index) {
        const PlacedThing& thing = course.things()[index];
        if (is_met(thing.box_at(run.ticks()))) search.offer(tip_name_of(thing, run, tuning));
    });
    const auto offer_surface = [&](std::uint32_t index) {
        const Collider& collider = course.world().colliders()[index];
        if (works_under(tuning, collider.surface) && is_met(collider.box)) search.offer(name_of(collider.surface));
    };
    course.world().visit(near, offer_surface, [](std::uint32_t /*lift*/) {});
}

} // namespace

void Coach::follow(const Game& game, Services& services) {
    const Run& run = game.session().run();
    if (run.ticks() == 1) time_.stop();
    time_.advance(tick_seconds);
    if (run.ticks() % ticks_between_looks != 0 || time_.remaining() > tip_seconds - least_tip_seconds) return;

    TipSearch search{services.saves.progress().seen_tips()};
    if (is_at_smooth_stone(game.session())) search.offer("smooth_stone");
    offer_moves(search, game);
    offer_surroundings(search, game.session());
    if (search.found == nullptr) return;
    tip_ = search.found;
    time_.start(tip_seconds);
    services.saves.progress().note_seen(*tip_);
    services.host.announce(tip_sentence(services, *tip_));
}

double Coach::opacity() const { return std::min(time_.remaining() / tip_fading_seconds, 1.0); }

} // namespace ledge
