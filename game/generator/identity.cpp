#include "game/generator/identity.hpp"

#include "game/generator/generator.hpp"

namespace ledge {

std::optional<Seed> standard_seed(const Level& level, const Tuning& tuning) {
    const bool is_standard = level.seed && course_id(level, tuning) == course_id(generate_level(*level.seed, {}), {});
    return is_standard ? level.seed : std::nullopt;
}

std::string seed_json(const std::optional<Seed>& seed) {
    if (!seed) return R"("seed":null,"difficulty":null,"variant":null)";
    return join({R"("seed":)", decimal(seed->number), R"(,"difficulty":")", name_of(seed->difficulty),
                 R"(","variant":")", name_of(seed->variant), "\""});
}

std::string verification_json(const Verification& verification, const Level& level, const Tuning& tuning) {
    const auto& [outcome, matches, assisted, course] = verification;
    const auto truth = [](bool value) { return value ? "true" : "false"; };
    return join({R"({"matches":)", truth(matches), R"(,"finished":)", truth(outcome.finished), R"(,"ticks":)",
                 decimal(outcome.ticks), R"(,"coins":)", decimal(outcome.coins), R"(,"falls":)", decimal(outcome.falls),
                 R"(,"hash":")", hexadecimal(outcome.hash), R"(","assisted":)", truth(assisted), R"(,"course":")",
                 hexadecimal(course), "\",", seed_json(standard_seed(level, tuning)), "}"});
}

std::string verification_reply(std::string_view text) {
    const auto replay = parse_replay(text);
    if (!replay) return replay.error().in("replay");
    const auto result = verify(*replay);
    return result ? verification_json(*result, replay->level, replay->tuning) : result.error().in("replay");
}

ShortText seed_text(Seed seed) {
    ShortText text = ShortText() << seed.number << "-" << name_of(seed.difficulty);
    return seed.variant == Variant::classic ? text : text << "-" << name_of(seed.variant);
}

} // namespace ledge
