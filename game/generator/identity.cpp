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

ShortText seed_text(Seed seed) {
    return ShortText() << seed.number << "-" << name_of(seed.difficulty)
                       << (seed.variant == Variant::classic ? "" : "-adventure");
}

std::optional<Seed> parse_seed(std::string_view text, Seed usual) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view separators = "- \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const auto take_word = [&] {
        const std::string_view word = text.substr(0, text.find_first_of(separators));
        text.remove_prefix(std::min(text.find_first_not_of(separators, word.size()), text.size()));
        return word;
    };
    const auto number = parse_whole(take_word());
    if (!number) return std::nullopt;
    usual.number = *number;
    // What is shared names its difficulty, and its variant unless that is classic.
    if (!text.empty()) usual.variant = Variant::classic;
    while (!text.empty()) {
        const std::string_view word = take_word();
        if (const auto difficulty = parse_difficulty(word)) usual.difficulty = *difficulty;
        else if (const auto variant = parse_variant(word)) usual.variant = *variant;
        else return std::nullopt;
    }
    return usual;
}

} // namespace ledge
