// What the element's attributes ask for, and the launch that this gives.
#pragma once

#include "game/app/launch.hpp"
#include "game/app/seed_names.hpp"
#include "game/generator/generator.hpp"

namespace ledge {

/// In the order of `Setting` in module.ts.
enum class Setting : std::uint8_t { seed, intro, language, difficulty, variant, mode, page_language, level, ghost };

class PageSettings {
public:
    /// Without a ghost, and with a level only if a file gave one.
    Launch launch;
    /// What `locked` keeps the player on: the level that the page names, or else the random one of the start.
    Level page_level;
    Tuning page_tuning;

    void reset(std::uint32_t random_seed) {
        launch = {.seed = {random_seed}, .is_guest = true};
        has_seed_ = has_difficulty_ = false;
        ghost_.reset();
    }

    /// Otherwise a ghost may bring any level.
    bool names_level() const { return has_seed_ || launch.level; }

    /// Returns a complaint, or nothing.
    std::string take(Setting setting, std::string_view text) {
        switch (setting) {
        case Setting::seed: return set_seed(text);
        case Setting::intro:
            launch.intro = !same_word(text, "false");
            return !launch.intro || text.empty() || same_word(text, "true") ? "" : expected("true or false", text);
        case Setting::difficulty:
            launch.seed.difficulty = parse_difficulty(text).value_or(launch.seed.difficulty);
            has_difficulty_ = parse_difficulty(text).has_value();
            return has_difficulty_ ? "" : expected("easy, normal or hard", text);
        case Setting::variant: return set_variant(text);
        case Setting::mode:
            if (same_word(text, "lab")) launch.purpose = Launch::Purpose::lab;
            else if (same_word(text, "watch")) launch.purpose = Launch::Purpose::watch;
            else if (!same_word(text, "play")) return expected("play, lab or watch", text);
            return "";
        case Setting::page_language:
            launch.preferences.language = language_of(text);
            launch.preferences.chosen_language.reset();
            return "";
        case Setting::language: return set_language(text);
        case Setting::level: return set_level(text);
        case Setting::ghost: return keep(parse_replay(text), ghost_);
        }
        return "";
    }

    /// For a page that copies the player's choice into an attribute. No game is loaded for that, but the page's level
    /// changes. Returns whether `text` agrees with `shown`, and takes it only then.
    bool take_if_shown(Setting setting, std::string_view text, Seed shown) {
        if (setting == Setting::seed && parse_seed(text, shown) == shown) {
            launch.seed = shown;
            launch.level.reset();
            has_seed_ = follows_seed_ = true;
            page_tuning = launch.feel.movement;
        } else if (setting == Setting::difficulty && parse_difficulty(text) == shown.difficulty) {
            launch.seed.difficulty = shown.difficulty;
        } else if (setting == Setting::variant && parse_variant(text) == shown.variant) {
            launch.seed.variant = shown.variant;
        } else {
            return false;
        }
        if (follows_seed_) page_level = generate_level(launch.seed, launch.feel.movement);
        return true;
    }

    /// Makes the whole launch, which races the ghost if one has come. Returns why it cannot be raced.
    std::string complete(Launch& whole) {
        whole = launch;
        if (has_seed_ && !whole.level) whole.level = generate_level(whole.seed, whole.feel.movement);
        auto ghost = std::exchange(ghost_, std::nullopt);
        const auto fault = ghost ? whole.race(std::move(*ghost)) : std::nullopt;
        return fault ? fault->message : "";
    }

    void set_page_level(const Level& level, const Tuning& tuning) {
        page_level = level;
        page_tuning = tuning;
        follows_seed_ = has_seed_ && !launch.level;
    }

    /// For the level that the game made itself, since it alone knows the variant that the player chose last.
    void set_random_level(const Level& level) {
        set_page_level(level, launch.feel.movement);
        launch.seed = level.seed.value_or(launch.seed);
        follows_seed_ = true;
    }

private:
    /// reporter.ts knows an invalid value by the first word of this.
    static std::string expected(std::string_view what, std::string_view found) {
        return join({"expected ", what, ", not ", quote(found), "; using the default"});
    }

    template <typename Value> static std::string keep(Result<Value> parsed, std::optional<Value>& place) {
        if (!parsed) return parsed.error().in("");
        place = std::move(*parsed);
        return "";
    }

    /// A replay names a hero as well as a level.
    std::string set_level(std::string_view text) {
        if (LineReader(text).header("ledge-replay", UINT32_MAX) == 0) return keep(parse_level(text), launch.level);
        auto replay = parse_replay(text);
        if (!replay) return replay.error().in("");
        launch.use_replay(std::move(*replay));
        launch.recording.reset();
        return "";
    }

    std::string set_language(std::string_view tag) {
        const bool is_known =
            language_of(tag) == Language::german || same_word(tag.substr(0, tag.find_first_of("-_")), "en");
        launch.preferences.chosen_language = is_known ? std::optional(language_of(tag)) : std::nullopt;
        return is_known ? "" : expected("en or de", tag);
    }

    std::string set_seed(std::string_view text) {
        Seed& seed = launch.seed;
        const auto named = parse_seed(text, seed);
        has_seed_ = named.has_value();
        if (!named) return expected("a whole number from 0 to 4294967295", text);
        const Seed before = std::exchange(seed, *named);
        if (!has_difficulty_ || before.difficulty == seed.difficulty) return "";
        return join(
            {quote(text), " names a difficulty, so difficulty=\"", name_of(before.difficulty), "\" is ignored"});
    }

    std::string set_variant(std::string_view text) {
        const auto variant = parse_variant(text);
        launch.variant_is_chosen = variant.has_value();
        if (!variant) return expected("classic, adventure or sprint", text);
        const Variant of_seed = std::exchange(launch.seed.variant, *variant);
        if (of_seed == Variant::classic || of_seed == *variant) return "";
        return join({"it is used in place of the ", name_of(of_seed), " that init-seed names"});
    }

    bool has_seed_ = false;
    bool has_difficulty_ = false;
    bool follows_seed_ = false; ///< Whether `page_level` is made from `launch.seed`, and not read from a file.
    std::optional<Replay> ghost_;
};

} // namespace ledge
