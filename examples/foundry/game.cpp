#include "game.hpp"

#include "kinds.hpp"

namespace foundry {
namespace {

constexpr double running_speed = 310;
constexpr double recovery_seconds = 1;
constexpr ledge::Vec2 knockback{160, -260};
constexpr double knockback_seconds = 0.2;
constexpr double arms_reach = 2;

ledge::Tuning hero_tuning() {
    ledge::Tuning tuning =
        ledge::Tuning::from({.gravity = 2000, .jump_speed = 620, .run_speed = 220, .width = 20, .height = 32});
    // Those figures alone make a stiff hero. These give them some weight, and forgive a near miss.
    tuning.acceleration = 2640;
    tuning.braking = 5280;
    tuning.air_control = 0.65;
    tuning.fall_speed = 930;
    tuning.hop_height = tuning.jump_height * 2 / 9;
    tuning.coyote_time = tuning.jump_buffer = 0.1;
    tuning.corner_correction = 10;
    tuning.crouch = tuning.drop_through = tuning.lift_boost = true;
    // The map's gaps are measured for this dash, which the hero finds on the way.
    tuning.dash_speed = 720;
    tuning.dash_exit_speed = 480;
    return tuning;
}

} // namespace

ledge::LoadedMap load_map(const char* file) {
    kinds();
    ledge::LoadedMap map = ledge::load_map(file);
    map.require_playable(file);
    return map;
}

Game::Game(const ledge::LoadedMap& map)
    : map_(map), course_(map.level, hero_tuning()), course_id_(course_id(map.level, course_.base_tuning())),
      run_(start_run(course_)) {
    for (const ledge::Thing& thing : course_.things()) {
        if (thing.kind != kinds().crate) continue;
        const double push_speed = thing.number_property("push_speed").value_or(0) * map.scale;
        crate_origins_.push_back({thing.box, push_speed, course_.world().solids().add({.box = thing.box})});
        crates_.push_back({.box = thing.box});
    }
}

Tick Game::tick(ledge::Input input) {
    if (run_.finished) return {};
    ledge::Tuning tuning = course_.tuning(run_.changes);
    if (input.action2) tuning.top_speed = running_speed;

    // First the clock, then the game's own solids, and then the hero among them.
    course_.world().advance();
    move_crates(input, tuning);
    press_plates();
    climb(input, tuning);
    ledge::RunEvents events = step(run_, input, course_, {.tuning = tuning, .hurt_causes_fall = false});

    count_hit_points(events);
    if (events.respawned()) begin_again();
    return {events, use_gun(gun_, run_, input, events, course_)};
}

void Game::move_crates(ledge::Input input, const ledge::Tuning& tuning) {
    for (std::size_t index = 0; index < crates_.size(); ++index) {
        const CrateOrigin& origin = crate_origins_[index];
        push(run_.hero, input, tuning, crates_[index], origin.push_speed);
        step(crates_[index], origin.solid, {}, course_.world(), filter_of(run_, course_));
    }
}

void Game::press_plates() {
    for (const ledge::Mover& crate : crates_)
        course_.visit_things(crate.box, [&](std::uint32_t index) {
            const ledge::PlacedThing& plate = course_.things()[index];
            // The lock stays open through the coming step, whose tick is one more than the run has had.
            if (plate.kind == kinds().plate && aabb_overlaps(crate.box, plate.box))
                run_.changes.count_down(plate.slot, run_.ticks() + 2);
        });
}

void Game::climb(ledge::Input input, const ledge::Tuning& tuning) {
    if (!input.action3) return;
    const auto wall = cast_box(course_.world(), run_.hero.box(tuning), {run_.hero.facing * arms_reach, 0});
    const ledge::PlacedThing* grate = wall ? course_.thing_with(wall->id) : nullptr;
    if (grate == nullptr || grate->kind != kinds().grate) return;
    const double speed = grate->number_property("climb_speed").value_or(0) * map_.scale;
    drive(run_.hero, {0, (static_cast<int>(input.down) - static_cast<int>(input.up)) * speed});
}

void Game::count_hit_points(ledge::RunEvents& events) {
    for (const std::uint32_t index : events.things)
        if (const ledge::Thing& thing = course_.things()[index]; thing.kind == kinds().repair_kit) {
            const int repairs = static_cast<int>(thing.number_property("repairs").value_or(1));
            hit_points_ = std::min(hit_points_ + repairs, full_hit_points);
        }

    recovery_.advance(ledge::tick_seconds);
    if (!events.hero.hurt || events.fate != ledge::Fate::alive) return;
    const int damage = damage_of(events.hero.hurt_by.id);
    const bool is_deadly = damage >= full_hit_points;
    if (recovery_.running() && !is_deadly) return;
    hit_points_ -= damage;
    if (hit_points_ > 0) {
        recovery_.start(recovery_seconds);
        launch(run_.hero, {events.hero.hurt_by.normal.x * knockback.x, knockback.y}, knockback_seconds);
    } else {
        fall(run_, course_);
        events.fate = ledge::Fate::hurt;
    }
}

int Game::damage_of(ledge::Id hazard) const {
    const ledge::LoadedMap::Object* object = map_.find_object(course_.object_id(hazard));
    if (object == nullptr || !object->properties.contains("damage")) return 1;
    return static_cast<int>(ledge::parse_whole(object->properties.at("damage")).value_or(1));
}

// The crates go back too, so that one which was pushed into a corner does not stay there.
void Game::begin_again() {
    hit_points_ = full_hit_points;
    recovery_.stop();
    for (std::size_t index = 0; index < crates_.size(); ++index) crates_[index] = {.box = crate_origins_[index].box};
}

ledge::Snapshot Game::snapshot() const {
    return ledge::Snapshot::of(course_id_, course_.world(), run_, crates_, gun_.rivets, hit_points_, recovery_);
}

void Game::restore(const ledge::Snapshot& snapshot) {
    std::uint64_t its_course = 0;
    if (!snapshot.restore_part(0, its_course) || its_course != course_id_)
        throw std::runtime_error("this game was saved on another level");
    if (const auto error =
            snapshot.restore(its_course, course_.world(), run_, crates_, gun_.rivets, hit_points_, recovery_))
        throw std::runtime_error(error->message);
}

} // namespace foundry
