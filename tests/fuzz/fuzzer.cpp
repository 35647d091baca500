// One libFuzzer program per parser, chosen by LEDGE_FUZZ_TARGET. Whatever a parser accepts must also survive being
// written back and being played.
#include "game/app/challenge/code.hpp"
#include "game/app/challenge/digit_coder.hpp"
#include "game/app/runs/kept_run.hpp"
#include "game/app/saves.hpp"
#include "game/view/scene.hpp"

#include <ledge/maps.hpp>

namespace ledge {
namespace {

void require(bool condition) {
    if (!condition) std::abort();
}

void play(const Level& level, const Tuning& tuning = {}, std::span<const Input> inputs = {}) {
    require(*parse_level(level_text(level)) == level);
    if (level.colliders.size() > 2000) return;
    const Course course(level, tuning);
    Scene scene(course, {});
    Run run = start_run(course);
    scene.cut_to(course, run, std::vector<std::uint32_t>(level.flags.size()));
    for (std::size_t tick = 0; tick < 200; ++tick) {
        scene.tick(
            course, run,
            step(run, tick < inputs.size() ? inputs[tick] : Input{.right = true, .jump = tick % 50 < 40}, course));
        require(std::isfinite(length(run.hero.position)));
    }
    DrawList list;
    scene.paint(Painter(list, screen_size), course, run, 1);
}

[[maybe_unused]] void fuzz_level(std::string_view text) {
    if (const auto level = parse_level(text)) play(*level);
}

[[maybe_unused]] void fuzz_replay(std::string_view text) {
    if (const auto replay = parse_replay(text)) play(replay->level, replay->tuning, replay->recording.inputs);
}

// A fuzzer would never guess a check, so the text is also tried as the body of a code that has the right one.
[[maybe_unused]] void fuzz_challenge(std::string_view text) {
    std::string body;
    for (const char c : text)
        body +=
            code_digits.find(c) == std::string_view::npos ? code_digits[static_cast<unsigned char>(c) % code_radix] : c;
    for (const std::string& code : {std::string(text), framed_challenge(body)}) {
        const auto challenge = parse_challenge_code(code);
        if (!challenge) continue;
        const Recording& run = challenge->recording;
        const Recording again = parse_challenge_code(challenge_code(*challenge))->recording;
        require(again.inputs == run.inputs && again.assist_changes == run.assist_changes);
        play_through(course_of({}, {}, run),
                     std::span(run.inputs).first(std::min<std::size_t>(run.inputs.size(), 200)));
    }
}

template <typename Value> void require_round_trip(std::string_view text) {
    if (const auto value = Value::parse(text)) require(*Value::parse(value->text()) == *value);
}

[[maybe_unused]] void fuzz_saves(std::string_view text) {
    require_round_trip<LevelRecord>(text);
    require_round_trip<Streak>(text);
    require_round_trip<SeenTips>(text);
    if (const auto settings = parse_settings(text)) require(*parse_settings(settings_text(*settings)) == *settings);
    if (const auto history = History::parse(text)) require(History::parse(history->text())->text() == history->text());
    if (const auto best = parse_best_run(text)) require(parse_best_run(best_run_text(*best))->inputs == best->inputs);
    if (const auto run = parse_kept_run(text)) {
        std::string again = kept_run_heading(run->order, run->place);
        write_recording(again, run->recording);
        require(parse_kept_run(again)->recording.assist_changes == run->recording.assist_changes);
        play_through(course_of({}, {}, run->recording),
                     std::span(run->recording.inputs).first(std::min(run->ticks(), 200U)));
    }
}

[[maybe_unused]] bool is_project(std::string_view text) try {
    parse_project(text, "project");
    return true;
} catch (const InputError&) {
    return false;
}

// Every file that the map refers to is the text after its first form feed.
[[maybe_unused]] void fuzz_map(std::string_view text) {
    const std::size_t split = std::min(text.find('\f'), text.size());
    const auto reader = [&](const std::filesystem::path& path) {
        return std::string(path == "map" ? text.substr(0, split) : text.substr(std::min(split + 1, text.size())));
    };
    try {
        const LoadedLevel loaded = load_level("map", {}, reader);
        play(loaded.level);
        // Each answer must be a line that a project may hold.
        for (const Assumption& assumption : loaded.guesswork.assumptions) require(is_project(assumption.answer));
    } catch (const InputError& error) {
        require(*error.what() != '\0');
    }
}

// The text after the first form feed is a map that the project is used on.
[[maybe_unused]] void fuzz_project(std::string_view text) {
    const std::size_t split = std::min(text.find('\f'), text.size());
    const auto reader = [&](const std::filesystem::path&) {
        return std::string(text.substr(std::min(split + 1, text.size())));
    };
    try {
        const std::string_view settings = text.substr(0, split);
        const Project project = parse_project(settings, "project");
        find_unmatched(project, std::array{std::filesystem::path("map")}, reader);
        for (const std::string answer : {R"(roles.Goo = "hazard")", "map.map.goal = [1, 2]", "hero.air_jumps = 1"}) {
            pastable_answer(settings, answer);
            require(is_project(with_answer(settings, answer, "project")));
        }
        const LoadedLevel loaded = load_level("map", project.mapping_for("map"), reader);
        play(loaded.level, loaded.hero.value_or(Tuning{}));
    } catch (const InputError& error) {
        require(*error.what() != '\0');
    }
}

} // namespace
} // namespace ledge

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    ledge::LEDGE_FUZZ_TARGET({data, size});
    return 0;
}
