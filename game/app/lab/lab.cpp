#include "game/app/lab/lab.hpp"

namespace ledge {
namespace {

constexpr std::array lab_rates{1.0, 0.5, 0.25, 0.1};

/// The lab can store and save only what a tuning file allows. A replay may bring a tuning that was made in code.
Feel within_ranges(const Feel& given) {
    Feel feel{.tile_size = given.tile_size};
    for (const Field& field : fields()) field.set(feel, field.allowed_up_to(field.get(given)));
    return feel;
}

} // namespace

Lab::Lab(Services& services, Launch launch)
    : services_(services), history_(services.saves.load_history()), wanted_(history_.current()), reach_({}) {
    if (launch.feel_is_chosen) wanted_.movement = launch.feel.movement;
    if (launch.camera_is_chosen) wanted_ = {wanted_.movement, launch.feel.camera, launch.feel.tile_size};
    wanted_ = within_ranges(wanted_);
    history_.push(wanted_);
    feel_ = without_conflicts(wanted_);
    reach_ = Reach(feel_.movement);
    set_level(std::move(launch.level));
}

void Lab::set_level(std::optional<Level> level) {
    is_playground_ = !level;
    session_ = std::make_unique<Session>(Course(level ? std::move(*level) : playground(lab_stations()), feel_.movement),
                                         feel_.camera);
    trail_.clear();
}

void Lab::set_feel(const Feel& feel) {
    if (same_values(feel, feel_)) return;
    wanted_ = within_ranges(feel);
    apply();
}

void Lab::set(const Field& field, double value) {
    Feel wanted = wanted_;
    field.set(wanted, field.allowed_up_to(value));
    field.set(wanted, field.get(without_conflicts(wanted)));
    if (field.get(wanted) == field.get(feel_)) return;
    wanted_ = wanted;
    apply();
}

void Lab::keep_changes() {
    if (std::exchange(is_saved_, true)) return;
    history_.push(wanted_);
    services_.saves.save_history(history_);
}

void Lab::undo() {
    history_.push(wanted_);
    history_.undo();
    wanted_ = history_.current();
    apply();
}

void Lab::redo() {
    history_.push(wanted_);
    history_.redo();
    wanted_ = history_.current();
    apply();
}

void Lab::apply() {
    is_saved_ = false;
    feel_ = without_conflicts(wanted_);
    session_->retune(feel_.movement);
    session_->scene().set_camera(feel_.camera);
    reach_ = Reach(feel_.movement);
}

double Lab::rate() const { return lab_rates[slowness_]; }
void Lab::slow_down(int steps) { slowness_ = cycled(slowness_, steps, lab_rates.size()); }

void Lab::tick(Input input) {
    const Character before = session_->run().hero;
    const std::size_t station_before = station();
    const RunEvents events = session_->tick(input);
    session_->voice(events, services_);
    last_events_ = events.hero;
    if (!events.respawned() && !events.teleported)
        trail_.record(before, session_->run().hero, events.hero, feel_.movement);
    if (station() != station_before) session_->reset_things();
    if (session_->run().finished) go_to(0);
}

std::size_t Lab::station() const {
    const auto index = static_cast<std::size_t>(std::max(session_->run().hero.position.x / station_width, 0.0));
    return is_playground_ ? std::min(index, lab_stations().size() - 1) : 0;
}

// What one station gave the hero must not change what the next one shows of the tuning.
void Lab::go_to(std::size_t station) {
    const Level& level = session_->course().level();
    session_->reset_things();
    session_->teleport(station == 0 ? level.start : level.flags[station - 1].foot());
}

void Lab::restart() {
    const std::size_t here = station();
    session_->restart();
    trail_.clear();
    go_to(here);
}

} // namespace ledge
