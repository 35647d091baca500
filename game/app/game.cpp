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

void Game::resume(const Assists& assists, std::span<const Input> inputs) {
    if (!session_ || session_->course().assists() != assists)
        session_ = std::make_unique<Session>(Course(level(), feel_.movement, assists), feel_.camera);
    const auto best = services_.saves.best_run(session_->course());
    best_ticks_ = best ? best->claim.ticks : 0;
    const auto& ghost = rival_ ? rival_ : best;
    session_->race(ghost ? std::make_unique<Ghost>(course_of(level(), feel_.movement, *ghost), ghost->inputs) : nullptr,
                   rival_.has_value());
    session_->restart(inputs);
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
