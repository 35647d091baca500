#include "src/level/snapshot/states.hpp"

namespace ledge {
namespace {

void transfer_numbers(Archive& archive, std::initializer_list<double*> numbers) {
    for (double* number : numbers) archive.number(*number);
}

void transfer_flags(Archive& archive, std::initializer_list<bool*> flags) {
    for (bool* flag : flags) archive.flag(*flag);
}

void transfer_points(Archive& archive, std::initializer_list<Vec2*> points) {
    for (Vec2* point : points) transfer_numbers(archive, {&point->x, &point->y});
}

void transfer_box(Archive& archive, Rect& box) {
    transfer_numbers(archive, {&box.left, &box.top, &box.width, &box.height});
    archive.require(box.width >= 0 && box.height >= 0);
}

void transfer_lift(Archive& archive, std::int32_t& lift) {
    archive.whole(lift);
    archive.require(lift >= no_lift);
}

void transfer_wholes(Archive& archive, std::vector<std::uint32_t>& wholes) {
    archive.size_of(wholes, sizeof(std::uint32_t));
    for (std::uint32_t& whole : wholes) archive.whole(whole);
}

/// Whole numbers in rising order, none of which is there twice.
void transfer_set(Archive& archive, std::vector<std::uint32_t>& members) {
    transfer_wholes(archive, members);
    if (std::ranges::adjacent_find(members, std::greater_equal()) == members.end()) return;
    archive.require(false);
    members.clear();
}

void transfer_slot(Archive& archive, Solids::SlotState& slot) {
    archive.whole(slot.generation);
    if (slot.generation % 2 == 0) return;
    Collider& collider = slot.collider;
    transfer_box(archive, collider.box);
    transfer_numbers(archive, {&collider.top.left, &collider.top.right, &collider.bottom.left, &collider.bottom.right,
                               &collider.friction, &collider.belt, &slot.motion.x, &slot.motion.y});
    archive.whole(collider.surface);
    archive.whole(collider.id);
    transfer_flags(archive, {&collider.wall_jump, &slot.is_on, &slot.is_new});
    archive.require(collider.surface <= Surface::water);
}

/// Whether each slot that holds no solid is among the free ones exactly once, and no other is.
bool has_right_free_slots(const Solids::State& solids) {
    std::vector<std::uint32_t> listings(solids.slots.size());
    for (const std::uint32_t slot : solids.free_slots) {
        if (slot >= listings.size()) return false;
        ++listings[slot];
    }
    for (std::size_t slot = 0; slot < listings.size(); ++slot)
        if (listings[slot] != 1 - solids.slots[slot].generation % 2) return false;
    return true;
}

void transfer_marks(Archive& archive, Marks& marks) {
    std::vector<std::uint32_t> slots = marks.slots();
    transfer_set(archive, slots);
    if (archive.is_reading())
        for (const std::uint32_t slot : slots) marks.add(slot);
}

void transfer_coins(Archive& archive, std::bitset<Level::most_coins>& taken) {
    std::vector<std::uint32_t> coins;
    const std::size_t count = taken.count();
    for (std::uint32_t coin = 0; coins.size() < count; ++coin)
        if (taken[coin]) coins.push_back(coin);
    transfer_set(archive, coins);
    for (const std::uint32_t coin : coins)
        if (coin < taken.size()) taken[coin] = true;
        else archive.require(false);
}

} // namespace

void transfer(Archive& archive, WorldState& world) {
    archive.whole(world.tick);
    // A slot that holds no solid has its generation, and its entry among the free ones.
    archive.size_of(world.solids.slots, 2 * sizeof(std::uint32_t));
    for (Solids::SlotState& slot : world.solids.slots) transfer_slot(archive, slot);
    transfer_wholes(archive, world.solids.free_slots);
    if (archive.is_reading()) archive.require(has_right_free_slots(world.solids));
}

void transfer(Archive& archive, Character& character) {
    Character& c = character;
    transfer_points(archive, {&c.position, &c.velocity, &c.lift_velocity});
    archive.number(c.drift);
    for (float* number : {&c.friction, &c.belt, &c.wind, &c.air_jump_gain}) archive.number(*number);
    archive.whole(c.tick);
    transfer_lift(archive, c.lift);
    for (std::uint16_t* ticks : {&c.coyote_ticks, &c.buffer_ticks, &c.lock_ticks, &c.dash_ticks, &c.cooldown_ticks,
                                 &c.boost_ticks, &c.slide_ticks})
        archive.whole(*ticks);
    archive.whole(c.mode);
    archive.whole(c.facing);
    archive.whole(c.air_jumps_used);
    transfer_flags(archive,
                   {&c.dash_ready, &c.jump_held, &c.dash_held, &c.crouching, &c.dash_was_airborne, &c.is_driven});
    archive.require(c.mode <= Mode::swim && (c.facing == 1 || c.facing == -1));
}

void transfer(Archive& archive, Mover& mover) {
    transfer_box(archive, mover.box);
    transfer_numbers(archive, {&mover.velocity.x, &mover.velocity.y, &mover.belt});
    archive.whole(mover.tick);
    transfer_lift(archive, mover.lift);
    transfer_flags(archive, {&mover.grounded, &mover.is_pushed});
}

void transfer(Archive& archive, Run& run) {
    transfer(archive, run.hero);
    archive.whole(run.coins);
    archive.whole(run.falls);
    archive.whole(run.flag);
    archive.flag(run.finished);
    transfer_marks(archive, run.changes.progress);
    transfer_marks(archive, run.changes.moment);
    archive.size_of(run.changes.countdowns, sizeof(Countdown));
    for (Countdown& countdown : run.changes.countdowns) {
        archive.whole(countdown.slot);
        archive.whole(countdown.until);
    }
    transfer_coins(archive, run.taken);
}

void transfer(Archive& archive, Camera2D::State& camera) {
    for (Camera2D::Pose* pose : {&camera.now, &camera.before}) {
        transfer_points(archive, {&pose->center, &pose->shake});
        archive.number(pose->zoom);
        archive.require(pose->zoom > 0);
    }
    bool has_room = camera.room.has_value();
    transfer_flags(archive, {&has_room, &camera.is_framing});
    if (has_room) transfer_box(archive, camera.room ? *camera.room : camera.room.emplace());
    transfer(archive, camera.hand_over);
    transfer_points(archive, {&camera.hand_over_from, &camera.last_target, &camera.followed, &camera.look});
    transfer_numbers(archive, {&camera.reversed_for, &camera.falling_for, &camera.fall_look, &camera.platform_y,
                               &camera.shake_amplitude, &camera.shake_time});
    archive.whole(camera.heading);
    archive.require(camera.heading >= -1 && camera.heading <= 1);
}

void transfer(Archive& archive, Timer& timer) {
    double duration = timer.duration();
    double remaining = timer.remaining();
    transfer_numbers(archive, {&duration, &remaining});
    timer = {duration, remaining};
}

void transfer(Archive& archive, SolidHandle& solid) {
    archive.whole(solid.slot);
    archive.whole(solid.generation);
}

void transfer(Archive& archive, std::string& text) {
    archive.size_of(text, 1);
    archive.bytes(text.data(), text.size());
}

} // namespace ledge
