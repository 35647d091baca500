#include "game/app/level_picker.hpp"

#include "game/generator/generator.hpp"

namespace ledge {

LevelPicker::LevelPicker(Services& services, Launch launch)
    : services_(services), seed_(launch.seed), feel_(launch.feel) {
    if (!launch.variant_is_chosen) seed_.variant = static_cast<Variant>(services.settings.variant);
    if (launch.level) own_ = Choice{std::move(*launch.level), feel_.movement, std::move(launch.recording)};
    load(own_ ? *own_ : Choice{generate_level(seed_, feel_.movement), feel_.movement}, own_.has_value());
}

void LevelPicker::load(Choice choice, bool is_own) {
    seed_ = choice.level.seed.value_or(seed_);
    feel_.movement = choice.tuning;
    is_at_own_ = is_own;
    game_ = std::make_unique<Game>(services_, std::move(choice.level), feel_, std::move(choice.rival));
}

void LevelPicker::load(Seed seed) {
    has_picked_ = true;
    Level level = generate_level(seed, feel_.movement);
    if (own_ && own_->level == level && own_->tuning == feel_.movement) load_own();
    else load({std::move(level), feel_.movement}, false);
}

void LevelPicker::load_own() {
    if (own_) load(*own_, true);
}

void LevelPicker::replace_own(Level level) {
    own_ = Choice{std::move(level), feel_.movement};
    load_own();
}

void LevelPicker::adopt_ghost(Launch launch, bool may_load) {
    if (!launch.level) return;
    own_ = Choice{std::move(*launch.level), launch.feel.movement, std::move(launch.recording)};
    is_at_own_ = own_->level == game_->level() && own_->tuning == game_->tuning();
    if (may_load && !has_picked_) load_own();
    else if (is_at_own_) game_->set_rival(own_->rival);
}

// A seed's level is sized from the tuning. One that was edited stays as it is.
void LevelPicker::set_feel(const Feel& feel) {
    const auto retuned = [&](const Level& level, const Tuning& before) {
        const bool is_generated = level.seed && level == generate_level(*level.seed, before);
        return Choice{is_generated ? generate_level(*level.seed, feel.movement) : level, feel.movement};
    };
    feel_ = feel;
    if (own_) own_ = retuned(own_->level, own_->tuning);
    load(retuned(game_->level(), game_->tuning()), is_at_own_);
}

void LevelPicker::restart() {
    set_run_aside();
    game_->restart();
}

// The few ticks between two slips must not displace the run that the first one ended.
void LevelPicker::set_run_aside() {
    const Session& session = game_->session();
    const std::uint32_t ticks = session.run().ticks();
    if (session.run().finished || !session.is_recorded() || ticks <= std::min(ticks_set_aside(), to_ticks(10))) return;
    aside_ = UnfinishedRun{is_at_own_ && own_ ? *own_ : Choice{game_->level(), game_->tuning()}, is_at_own_,
                           session.course().assists(), session.inputs()};
}

void LevelPicker::take_up_run() {
    auto run = std::exchange(aside_, std::nullopt);
    if (!run) return;
    set_run_aside();
    if (run->choice.level != game_->level() || run->choice.tuning != game_->tuning())
        load(std::move(run->choice), run->is_own);
    game_->resume(run->assists, run->inputs);
}

} // namespace ledge
