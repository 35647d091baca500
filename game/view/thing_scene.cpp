#include "game/view/thing_scene.hpp"

namespace ledge {

ThingScene::ThingScene(const Course& course) : last_act_(course.slot_count()), unlocking_(course) {
    Marks seen;
    for (std::uint32_t index = 0; index < course.things().size(); ++index)
        if (const PlacedThing& thing = course.things()[index];
            look_of(*thing.kind).paint_badge != nullptr && seen.add(thing.slot))
            badges_.push_back(index);
}

void ThingScene::cut_to(const Course& course, const Run& run) {
    std::ranges::fill(last_act_, Act{});
    unlocking_.cut_to(course, run);
    sound_ = {};
}

void ThingScene::tick(const Course& course, const Run& run, const RunEvents& events, Particles* particles) {
    ++frame_;
    const PlacedThing* unlocked = unlocking_.tick(course, run);
    sound_ = unlocked != nullptr ? unlocking_sound() : std::span<const Note>();
    if (unlocked != nullptr && particles != nullptr)
        particles->emit(Particles::Kind::spark, 10, keyhole_of(unlocked->box), {}, {260, 260}, lock_color(*unlocked));
    for (const std::uint32_t index : events.things) {
        const PlacedThing& thing = course.things()[index];
        const ThingLook& look = look_of(*thing.kind);
        last_act_[thing.slot] = {frame_, run.ticks()};
        const Rect box = thing.box_at(run.ticks());
        const Vec2 place = events.teleported                      ? run.hero.box(course.tuning()).center()
                           : std::max(box.width, box.height) > 64 ? box.nearest(events.place)
                                                                  : box.center();
        if (particles != nullptr && look.burst_color.a > 0)
            particles->emit(look.burst, 8, place, {0, -90}, {190, 150}, look.burst_color);
    }
}

void ThingScene::paint(const Look& look, const Course& course, const Run& run, double alpha,
                       ThingLook::Depth depth) const {
    course.visit_things(look.view.grown(32), [&](std::uint32_t index) {
        const PlacedThing& thing = course.things()[index];
        const ThingLook& its_look = look_of(*thing.kind);
        const auto paint = depth == ThingLook::Depth::behind_ground ? its_look.paint_behind : its_look.paint;
        if (paint == nullptr || (paint == its_look.paint && its_look.depth != depth)) return;
        const Act& act = last_act_[thing.slot];
        const bool is_present = is_there(thing, run);
        // One that is gone stays where it was last seen.
        const std::uint32_t tick = is_present ? run.ticks() : act.tick;
        const Rect box = thing.box_at(tick);
        const Vec2 velocity = box.position() - thing.box_at(tick - (tick == 0 ? 0 : 1)).position();
        const double lag = is_present && !run.finished ? 1 - alpha : 0;
        const double unlocking = unlocking_.seconds(index);
        paint(look, {course, run, thing, box.moved(velocity * -lag), velocity, is_present,
                     act.frame == 0 ? 1e6 : (frame_ - act.frame + alpha) * tick_seconds,
                     unlocking == Unlocking::waiting ? unlocking : unlocking + alpha * tick_seconds});
    });
}

void ThingScene::paint_badges(const Painter& painter, const Course& course, const Run& run, Color backing) const {
    constexpr double pitch = 34;
    double width = 0;
    for (const std::uint32_t index : badges_) {
        const PlacedThing& thing = course.things()[index];
        if (!run.changes.progress.has(thing.slot) || width > 7 * pitch) continue;
        const Vec2 middle{width + pitch / 2, 0};
        painter.circle(middle, pitch / 2 - 1, backing);
        look_of(*thing.kind).paint_badge(painter.local(middle, {0.75, 0.75}), thing);
        width += pitch;
    }
}

} // namespace ledge
