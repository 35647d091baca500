#include "game/app/game.hpp"

#include "game/app/challenge/challenge.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "game/generator/sprint/sprint.hpp"

namespace ledge {

bool is_generated(const Level& level, const Tuning& tuning) {
    return level.seed && level == generate_level(*level.seed, tuning);
}

Game::Game(Services& services, Level level, const Feel& feel, std::optional<Recording> rival)
    : services_(services), feel_(feel), demo_(Course(std::move(level), feel.movement), feel.camera),
      id_(course_id(demo_.course().level(), demo_.course().base_tuning())),
      search_(std::make_unique<GoalSearch>(demo_.course())), rival_(std::move(rival)),
      load_date_(services.host.today()) {
    restart();
    // The best run of the other kind, with assists or without, joins the player's levels too.
    load_best_run(!session_->course().assists().any());
}

const RunPlace& Game::place() {
    if (place_) return *place_;
    // Only the generator knows what a sprint's rooms need, so its one call answers that too.
    const auto& seed = level().seed;
    if (seed && seed->variant == Variant::sprint) {
        const Sprint sprint = generate_sprint(*seed, tuning());
        if (sprint.level == level())
            for (std::size_t room = 0; room < sprint.rooms.size(); ++room)
                room_moves_.push_back(moves_of_room(sprint, room));
    }
    const bool is_from_seed = is_sprint(level()) ? !room_moves_.empty() : is_generated(level(), tuning());
    return place_.emplace(RunPlace{id_, 0, is_from_seed ? seed : std::nullopt, tuning_id(tuning())});
}

std::span<const GivenMove> Game::moves_of_present_room() const {
    if (room_moves_.empty()) return {};
    return room_moves_[room_of(session_->run(), level())];
}

void Game::think() {
    if (!search_ || search_->work()) return;
    par_route_ = search_->route();
    search_.reset();
    award_medals();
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
    const auto best = load_best_run(session_->course().assists().any());
    best_ticks_ = recorded_ticks();
    was_resumed_ = !inputs.empty();
    streak_days_ = 0;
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
    load_best_run(course.assists().any()); // Another game may have stored a better one during this run.
    best_ticks_ = recorded_ticks();
    services_.saves.submit_run(course, recording);
    add_to_record(score_of(session_->run(), course, par_ticks()), course.assists().any());
    add_to_streak();
    services_.saves.drop_old_ghosts();
    services_.host.run_finished(course, recording);
}

// A best run can be ahead of its level's record: earlier releases kept no records, and a kill can come between the two
// saves. The record then catches up here.
std::optional<Recording> Game::load_best_run(bool is_assisted) {
    auto best = services_.saves.best_run(demo_.course(), is_assisted);
    const auto record = services_.saves.progress().record({id_, is_assisted});
    if (best && best->claim.finished && (!record || best->claim.ticks < record->best.ticks)) {
        const Ghost played(course_of(level(), tuning(), *best), best->inputs);
        add_to_record(score_of(played.run, played.course, par_ticks()), is_assisted);
    }
    return best;
}

std::uint32_t Game::recorded_ticks() const {
    const auto record = services_.saves.progress().record({id_, session_->course().assists().any()});
    return record ? record->best.ticks : 0;
}

void Game::add_to_record(const Score& score, bool is_assisted) {
    Progress& progress = services_.saves.progress();
    const std::vector<LevelRecord> all = progress.records();
    const std::uint32_t order = all.empty() ? 1 : std::min(all.front().order + 1, KeptRun::highest_order);
    progress.improve({place(), is_assisted, storable_name(level().name), order, score});
}

// A time can be on record before the search has found the par.
void Game::award_medals() {
    for (const bool is_assisted : {false, true}) {
        auto record = services_.saves.progress().record({id_, is_assisted});
        if (!record || record->best.medal >= medal_for(record->best.ticks, par_ticks())) continue;
        record->best.medal = medal_for(record->best.ticks, par_ticks());
        services_.saves.progress().improve(*record);
    }
}

// Midnight must not take the day from a player who set out before it.
void Game::add_to_streak() {
    const auto& seed = place().seed;
    if (!seed || seed->variant != Variant::sprint) return;
    const std::uint32_t today = day_of(services_.host.today());
    const std::uint32_t day = day_of(seed->number);
    const bool has_crossed_midnight = day + 1 == today && (seed->number == load_date_ || was_resumed_);
    if (day == 0 || (day != today && !has_crossed_midnight)) return;
    services_.saves.progress().add_to_streak(day);
    streak_days_ = services_.saves.progress().streak().length(day);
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

void Game::copy_challenge() {
    const std::string text =
        challenge_text(services_.host.challenge_link(), session_->course(), place().seed, session_->inputs());
    const bool stands_alone = place().seed && place().tuning == tuning_id({});
    services_.copy(
        text, join({services_.say(Words::challenge_copied), stands_alone ? "" : services_.say(Words::needs_same_files),
                    text.size() <= chat_message_length ? "" : services_.say(Words::too_long_for_chat)}));
}

} // namespace ledge
