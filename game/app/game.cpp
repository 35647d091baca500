#include "game/app/game.hpp"

#include "game/generator/identity.hpp"

namespace ledge {

Medal medal_for(std::uint32_t ticks, std::uint32_t par_ticks) {
    if (ticks <= par_ticks) return Medal::gold;
    if (ticks <= 1.25 * par_ticks) return Medal::silver;
    return ticks <= 1.75 * par_ticks ? Medal::bronze : Medal::none;
}

Game::Game(Services& services, Level level, const Feel& feel, std::optional<Recording> rival)
    : services_(services), feel_(feel), demo_(Course(std::move(level), feel.movement), feel.camera),
      id_(course_id(demo_.course().level(), demo_.course().base_tuning())),
      search_(std::make_unique<GoalSearch>(demo_.course())), rival_(std::move(rival)) {
    restart();
}

void Game::think() {
    if (!search_ || search_->work()) return;
    par_route_ = search_->route();
    search_.reset();
}

void Game::tick_demo() {
    if (par_route_.empty()) return;
    if (demo_.run().finished) demo_.restart();
    demo_.tick(par_route_[demo_.run().ticks()]);
}

void Game::restart() {
    const Assists assists = services_.settings.assists();
    const bool fits = session_ && session_->course().assist_changes().empty() &&
                      session_->course().assists() == assists &&
                      session_->course().tuning().revision == tuning().revision;
    if (!fits) session_ = std::make_unique<Session>(Course(level(), tuning(), assists), feel_.camera);
    start_session({});
}

bool Game::resume(const Recording& recording) {
    Course course = course_of(level(), tuning(), recording);
    Outcome outcome = play_through(course, recording.inputs);
    outcome.hash = recording.claim.hash; // A kept run has none.
    if (outcome.finished || outcome != recording.claim) return false;
    session_ = std::make_unique<Session>(std::move(course), feel_.camera);
    start_session(recording.inputs);
    return true;
}

void Game::follow_assists() {
    const Assists wanted = services_.settings.assists();
    const Course& course = session_->course();
    const Run& run = session_->run();
    if (run.finished || course.assists_at(run.ticks()) == wanted) return;
    // Before the first tick, the record and the ghost change with the assists.
    if (run.ticks() == 0) {
        restart();
        return;
    }
    const bool was_assisted = course.assists().any();
    session_->change_assists(wanted);
    if (course.assists().any() && !was_assisted) services_.notify(Words::now_assisted);
}

void Game::start_session(std::span<const Input> inputs) {
    const auto best = services_.saves.best_run(session_->course());
    best_ticks_ = best ? best->claim.ticks : 0;
    // The last run's ghost goes first, so that only the new one is played up to this tick.
    session_->race(nullptr, false);
    session_->restart(inputs);
    race(best);
}

void Game::set_rival(std::optional<Recording> rival) {
    rival_ = std::move(rival);
    if (!session_->run().finished) race(services_.saves.best_run(session_->course()));
}

void Game::race(const std::optional<Recording>& best) {
    const auto& ghost = rival_ ? rival_ : best;
    session_->race(ghost ? std::make_unique<Ghost>(course_of(level(), feel_.movement, *ghost), ghost->inputs) : nullptr,
                   rival_.has_value());
}

void Game::finish() {
    if (!session_->is_recorded()) return;
    const Course& course = session_->course();
    const Recording recording = record(course, session_->inputs());
    const auto before = services_.saves.submit_run(course, recording);
    best_ticks_ = before ? before->claim.ticks : 0;
    services_.host.run_finished(course, recording);
}

void Game::export_replay() {
    const Course& course = session_->course();
    const auto& seed = level().seed;
    const ShortText name = seed ? seed_text(*seed) : ShortText("level");
    services_.export_file(join({"ledge-", name, "-", decimal(session_->run().ticks()), ".replay"}),
                          replay_text(course, record(course, session_->inputs())));
}

void Game::copy_seed() {
    if (const auto& seed = level().seed) services_.copy(seed_text(*seed));
}

} // namespace ledge
