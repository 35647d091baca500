#include "game/app/challenge/challenge.hpp"

#include "game/app/challenge/attempts.hpp"
#include "game/generator/generator.hpp"

namespace ledge {
namespace {

std::uint32_t short_course_id(const Level& level, const Tuning& tuning) {
    return static_cast<std::uint32_t>(course_id(level, tuning));
}

const Phrase& why_course_differs(const Challenge& challenge) {
    if (!challenge.seed) return Words::challenge_needs_file;
    return challenge.has_default_tuning ? Words::challenge_other_version : Words::challenge_needs_tuning;
}

} // namespace

std::string challenge_text(std::string_view link, const Course& course, std::optional<Seed> seed,
                           const Inputs& inputs) {
    const Tuning& tuning = course.base_tuning();
    Challenge challenge{seed, course_id({}, tuning) == course_id({}, {}), short_course_id(course.level(), tuning),
                        record(course, inputs)};
    std::string text = join({link, challenge_code(challenge)});
    if (text.size() <= chat_message_length) return text;
    challenge.recording.inputs = without_failed_attempts(course, inputs);
    return join({link, challenge_code(challenge)});
}

Result<Replay> open_challenge(std::string_view text, const Level& level, const Tuning& tuning, Language language) {
    const auto challenge = parse_challenge_code(text, language);
    if (!challenge) return challenge.error();
    Replay replay{challenge->has_default_tuning ? Tuning{} : tuning, level, challenge->recording};
    if (const auto& seed = challenge->seed) replay.level = generate_level(*seed, replay.tuning);
    if (short_course_id(replay.level, replay.tuning) != challenge->course)
        return Error{std::string(why_course_differs(*challenge).in(language))};

    Recording& run = replay.recording;
    run.claim = play_through(course_of(replay.level, replay.tuning, run), run.inputs);
    if (!run.claim.finished) return Error{std::string(Words::challenge_unfinished.in(language))};
    return replay;
}

} // namespace ledge
