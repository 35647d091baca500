#include "game/app/session.hpp"

namespace ledge {
namespace {

void note_flag(std::vector<std::uint32_t>& flag_ticks, const Run& run, const RunEvents& events) {
    if (!events.flag) return;
    std::uint32_t& first_touch = flag_ticks[static_cast<std::size_t>(run.flag)];
    if (first_touch == 0) first_touch = run.ticks();
}

/// A room that was passed by counts towards the next one.
std::uint32_t room_ticks(std::span<const std::uint32_t> flag_ticks, std::uint32_t goal_ticks, std::size_t room) {
    const std::uint32_t left = room < flag_ticks.size() ? flag_ticks[room] : goal_ticks;
    std::uint32_t entered = 0;
    for (const std::uint32_t tick : flag_ticks.first(room)) entered = std::max(entered, tick);
    return left > entered ? left - entered : 0;
}

} // namespace

Ghost::Ghost(Course its_course, Inputs its_inputs)
    : course(std::move(its_course)), inputs(std::move(its_inputs)), flag_ticks(course.level().flags.size()),
      run(start_run(course)) {
    for (const Input input : inputs) note_flag(flag_ticks, run, step(run, input, course));
    if (run.finished) goal_ticks = run.ticks();
}

Session::Session(Course course, const CameraConfig& camera) : course_(std::move(course)), scene_(course_, camera) {
    restart();
}

std::optional<Split> Session::split() const {
    if (run_.flag == Run::no_flag) return std::nullopt;
    const auto flag = static_cast<std::size_t>(run_.flag);
    if (flag_ticks_[flag] == 0 || run_.ticks() > flag_ticks_[flag] + to_ticks(3.5)) return std::nullopt;
    if (goes_by_rooms(course_.level())) return room_split(flag);
    return Split{flag_ticks_[flag], ghost_ ? ghost_->flag_ticks[flag] : 0};
}

Split Session::room_split(std::size_t room) const {
    return {room_ticks(flag_ticks_, run_.finished ? run_.ticks() : 0, room),
            ghost_ ? room_ticks(ghost_->flag_ticks, ghost_->goal_ticks, room) : 0};
}

void Session::restart(std::span<const Input> inputs) {
    run_ = start_run(course_);
    inputs_.assign(inputs.begin(), inputs.end());
    flag_ticks_.assign(course_.level().flags.size(), 0);
    last_coin_tick_ = 0;
    was_altered_ = false;
    for (const Input input : inputs) note_flag(flag_ticks_, run_, step(run_, input, course_));
    scene_.cut_to(course_, run_, flag_ticks_);
    catch_ghost_up();
}

void Session::race(std::unique_ptr<Ghost> ghost, bool is_rival) {
    ghost_ = std::move(ghost);
    races_rival_ = is_rival;
    catch_ghost_up();
}

void Session::catch_ghost_up() {
    if (!ghost_) return;
    const std::size_t ticks = std::min<std::size_t>(run_.ticks(), ghost_->inputs.size());
    ghost_->run = start_run(ghost_->course);
    for (const Input input : std::span(ghost_->inputs).first(ticks)) step(ghost_->run, input, ghost_->course);
    ghost_->figure.place(ghost_->run.hero);
}

void Session::teleport(Vec2 feet) {
    run_.hero = {.position = feet, .tick = run_.ticks()};
    run_.flag = Run::no_flag;
    run_.finished = false;
    was_altered_ = true;
    scene_.cut_to(course_, run_, flag_ticks_);
}

void Session::reset_things() {
    run_.changes = start_run(course_).changes;
    was_altered_ = true;
}

RunEvents Session::tick(Input input) {
    // Room for the longest run is taken once, so that recording never allocates in play.
    inputs_.reserve(most_replay_ticks);
    if (!run_.finished && inputs_.size() < most_replay_ticks) inputs_.push_back(input);
    const RunEvents events = step(run_, input, course_);
    note_flag(flag_ticks_, run_, events);
    scene_.tick(course_, run_, events);
    if (ghost_) {
        auto& [course, inputs, flag_ticks, goal_ticks, run, figure] = *ghost_;
        const RunEvents its_events = run.ticks() < inputs.size() ? step(run, inputs[run.ticks()], course) : RunEvents{};
        if (its_events.respawned() || its_events.teleported) figure.place(run.hero);
        else figure.tick(run.hero, its_events.hero);
    }
    return events;
}

void Session::voice(const RunEvents& events, Services& services) {
    const Events& hero = events.hero;
    const auto cue = [&](bool happened, Sound sound, double rumble) {
        if (!happened) return;
        services.synth.play(sound, hero.air_jumped ? 7 : hero.wall_jumped ? 3 : 0);
        if (rumble > 0) services.rumble(rumble, 0.06 + rumble / 5);
    };
    cue(hero.jumped, Sound::jump, 0);
    cue(hero.landed && hero.impact_speed > 200, Sound::land, hero.impact_speed > 700 ? 0.35 : 0);
    cue(hero.dashed, Sound::dash, 0.25);
    cue(hero.sprung, Sound::spring, 0.3);
    cue(events.flag, Sound::flag, 0.2);
    cue(events.respawned(), Sound::fall, 0.8);
    cue(events.fate == Fate::finished, Sound::goal, 0.5);
    for (const std::uint32_t thing : events.things) services.synth.play(look_of(*course_.things()[thing].kind).sound);
    services.synth.play(scene_.things().sound());
    if (events.bounced) services.rumble(0.3, 0.1);
    if (events.coins == 0) return;
    constexpr std::array rising{0, 2, 4, 7, 9, 12, 14, 16};
    const bool in_streak = last_coin_tick_ > 0 && run_.ticks() < last_coin_tick_ + to_ticks(1);
    coin_streak_ = in_streak ? std::min(coin_streak_ + 1, rising.size() - 1) : 0;
    last_coin_tick_ = run_.ticks();
    services.synth.play(Sound::coin, rising[coin_streak_]);
}

void Session::paint(const Painter& stage, double alpha, bool with_ghost) const {
    scene_.paint(stage, course_, run_, alpha, with_ghost && ghost_ ? &ghost_->figure : nullptr);
}

} // namespace ledge
