#include "game/app/level_picker.hpp"

#include "game/app/challenge/challenge.hpp"
#include "game/app/seed_names.hpp"
#include "game/generator/generator.hpp"

namespace ledge {

LevelPicker::LevelPicker(Services& services, Launch launch)
    : services_(services), keeper_(services), seed_(launch.seed), feel_(launch.feel) {
    if (!launch.variant_is_chosen) seed_.variant = static_cast<Variant>(services.settings.variant);
    if (launch.level) set_own({std::move(*launch.level), feel_.movement, std::move(launch.recording)});
    load(own_ ? *own_ : Choice{generate_level(seed_, feel_.movement), feel_.movement});
}

void LevelPicker::set_own(Choice choice) {
    round_as_stored(choice.level);
    own_id_ = course_id(choice.level, choice.tuning);
    own_ = std::move(choice);
}

void LevelPicker::load(Choice choice) {
    if (game_) keeper_.set_aside(game_->session());
    seed_ = choice.level.seed.value_or(seed_);
    feel_.movement = choice.tuning;
    tuning_id_ = tuning_id(choice.tuning);
    is_draft_ = is_own_due_ = false;
    game_ = std::make_unique<Game>(services_, std::move(choice.level), feel_, std::move(choice.rival));
}

void LevelPicker::load(Seed seed) {
    if (is_locked_) return;
    has_picked_ = true;
    Level level = generate_level(seed, feel_.movement);
    if (own_ && own_->level == level && own_->tuning == feel_.movement) load_own();
    else load({std::move(level), feel_.movement});
}

bool LevelPicker::go_to(const RunPlace& place) {
    if (!can_load(place)) return false;
    has_picked_ = true;
    if (place.course == game_->id()) return true;
    if (own_ && place.course == own_id_) load_own();
    else load(place.seed.value_or(Seed{}));
    return true;
}

// The level file or the tuning that a challenge needs may be the present one, or the one that the game was started
// with.
std::optional<Error> LevelPicker::accept_challenge(std::string_view text) {
    auto replay = open_challenge(text, game_->level(), game_->tuning(), services_.language());
    if (!replay && own_) replay = open_challenge(text, own_->level, own_->tuning, services_.language());
    if (!replay) return replay.error();
    if (is_locked_ && course_id(replay->level, replay->tuning) != game_->id())
        return Error{std::string(services_.say(Words::challenge_locked_out))};
    has_picked_ = true;
    load({std::move(replay->level), replay->tuning, std::move(replay->recording)});
    return std::nullopt;
}

void LevelPicker::load_own() {
    if (own_) load(*own_);
}

void LevelPicker::replace_own(Level level) {
    const bool is_same_file = level.name == game_->level().name;
    set_own({std::move(level), feel_.movement});
    if (own_ && is_same_file) load_draft(*own_);
    else load_own();
}

// A designer saves many versions of a level or a tuning, and nobody will play those in between again. Their runs would
// crowd out real ones.
void LevelPicker::load_draft(Choice choice) {
    const std::uint64_t replaced = game_->id();
    const bool was_draft = is_draft_;
    load(std::move(choice));
    is_draft_ = was_draft || game_->id() != replaced;
    if (was_draft && game_->id() != replaced) keeper_.forget(replaced);
}

void LevelPicker::adopt_ghost(Launch launch, bool may_load) {
    const bool follows_own = is_at_own() || is_own_due_ || (is_locked_ && launch.level);
    if (launch.level) set_own({std::move(*launch.level), launch.feel.movement});
    if (!own_) return;
    own_->rival = launch.recording;
    is_own_due_ = false;
    if (is_at_own()) game_->set_rival(std::move(launch.recording));
    else if (may_load && (follows_own || !has_picked_)) load_own();
    else is_own_due_ = follows_own;
}

void LevelPicker::lock_to(const Level& level, const Tuning& tuning) {
    is_locked_ = true;
    const std::uint64_t course = course_id(level, tuning);
    if (is_at(course)) return;
    if (course == own_id_) load_own();
    else load({level, tuning});
}

// A seed's level is sized from the tuning. One that was edited stays as it is.
void LevelPicker::set_feel(const Feel& feel) {
    const auto retuned = [&](const Level& level, const Tuning& before) {
        return Choice{is_generated(level, before) ? generate_level(level.seed.value_or(Seed{}), feel.movement) : level,
                      feel.movement};
    };
    feel_ = feel;
    if (own_) set_own(retuned(own_->level, own_->tuning));
    load_draft(retuned(game_->level(), game_->tuning()));
}

void LevelPicker::begin_play() {
    has_picked_ = true;
    RunPlace place = game_->place();
    place.home = own_id_;
    keeper_.begin(place);
}

bool LevelPicker::restart() {
    if (is_own_due_) {
        load_own();
        return false;
    }
    const bool is_kept = keeper_.set_aside(game_->session());
    game_->restart();
    return is_kept;
}

bool LevelPicker::can_load(const RunPlace& place) const {
    if (place.course == game_->id()) return true;
    return !is_locked_ && ((own_ && place.course == own_id_) || (place.seed && place.tuning == tuning_id_));
}

std::vector<RunOffer> LevelPicker::offers() const {
    const auto label_of = [&](const RunPlace& place) {
        const Level& level = own_ && place.course == own_id_ ? own_->level : game_->level();
        if (const auto& seed = place.seed ? place.seed : level.seed) return seed_label(*seed, services_.language());
        return ShortText(level.name.empty() ? services_.say(Words::own_level) : level.name);
    };
    std::vector<RunOffer> offers;
    for (const bool expected : {true, false})
        for (const KeptRun& run : keeper_.runs())
            if (can_load(run.place) && is_expected(run.place) == expected)
                offers.push_back(
                    {run.number, label_of(run.place), run.ticks(), run.place.course == game_->id(), expected});
    return offers;
}

// A page that names a level wants that one played, unless the run was begun on that very page. So does a player who has
// just picked one.
bool LevelPicker::is_expected(const RunPlace& place) const {
    return place.course == game_->id() || (!has_picked_ && (!own_ || place.home == own_id_));
}

bool LevelPicker::take_up(std::uint32_t number) {
    const auto found = keeper_.read_again(number);
    if (!found || !go_to(found->place)) return false;
    const KeptRun& run = *found;
    keeper_.set_aside(game_->session());
    if (run.place.course != game_->id() || !game_->resume(run.recording)) {
        keeper_.reject(number);
        game_->restart();
        return false;
    }
    keeper_.take_up(run);
    return true;
}

} // namespace ledge
