#include "game/app/lab/lab.hpp"

namespace ledge {
namespace {

constexpr std::array lab_rates{1.0, 0.5, 0.25, 0.1};

} // namespace

Lab::Lab(Services& services, std::optional<Level> level, const std::optional<Feel>& feel)
    : services_(services), history_(services.saves.load_history()), reach_({}) {
    if (feel) history_.push(*feel);
    feel_ = without_conflicts(history_.current());
    reach_ = Reach(feel_.movement);
    set_level(std::move(level));
}

void Lab::set_level(std::optional<Level> level) {
    is_playground_ = !level;
    session_ = std::make_unique<Session>(Course(level ? std::move(*level) : playground(lab_stations()), feel_.movement),
                                         feel_.camera);
    trail_.clear();
}

void Lab::set_feel(const Feel& feel) {
    if (same_values(feel, feel_)) return;
    history_.push(feel);
    apply();
}

void Lab::set(const Field& field, double value, bool is_gradual) {
    Feel wanted = history_.current();
    field.set(wanted, value);
    field.set(wanted, field.get(without_conflicts(wanted)));
    if (field.get(wanted) == field.get(feel_)) return;
    if (is_gradual && changing_ == &field) history_.amend(wanted);
    else history_.push(wanted);
    apply();
    if (is_gradual) changing_ = &field;
}

void Lab::undo() {
    history_.undo();
    apply();
}

void Lab::redo() {
    history_.redo();
    apply();
}

void Lab::apply() {
    changing_ = nullptr;
    is_saved_ = false;
    feel_ = without_conflicts(history_.current());
    session_->retune(feel_.movement);
    session_->scene().set_camera(feel_.camera);
    reach_ = Reach(feel_.movement);
}

void Lab::save() {
    if (!std::exchange(is_saved_, true)) services_.saves.save_history(history_);
}

double Lab::rate() const { return lab_rates[slowness_]; }
void Lab::slow_down(int steps) { slowness_ = cycled(slowness_, steps, lab_rates.size()); }

void Lab::tick(Input input) {
    const Character before = session_->run().hero;
    const RunEvents events = session_->tick(input);
    session_->voice(events, services_);
    last_events_ = events.hero;
    if (!events.respawned() && !events.teleported)
        trail_.record(before, session_->run().hero, events.hero, feel_.movement);
    if (session_->run().finished) go_to(0);
}

std::size_t Lab::station() const {
    const auto index = static_cast<std::size_t>(std::max(session_->run().hero.position.x / station_width, 0.0));
    return is_playground_ ? std::min(index, lab_stations().size() - 1) : 0;
}

void Lab::go_to(std::size_t station) {
    const Level& level = session_->course().level();
    session_->teleport(station == 0 ? level.start : level.flags[station - 1].foot());
}

void Lab::restart() {
    const std::size_t here = station();
    session_->restart();
    trail_.clear();
    go_to(here);
}

} // namespace ledge
