// The WebAssembly module's entry points; module.ts declares the same. Each element has an instance of its own, so
// one game per module is all that is needed.
#include "game/app/app.hpp"
#include "game/app/seed_names.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "game/view/font.hpp"
#include "hosts/web/page_host.hpp"

#include <ledge/level/tuning_entries.hpp>

#define TO_PAGE(name) __attribute__((export_name(#name))) name

namespace ledge {
namespace {

/// In the order of `Setting` in module.ts.
enum class Setting : std::uint8_t { seed, intro, language, difficulty, variant, mode, page_language, level, ghost };

struct Module {
    PageHost host;
    Launch launch;
    bool has_seed = false;
    bool has_difficulty = false;
    std::optional<Replay> ghost;
    std::vector<TuningEntry> tuning_entries;
    std::unique_ptr<App> app;
    std::string reply;
    std::vector<OutlineStep> outline;
    std::vector<float> samples;
    struct {
        const void* items;
        std::size_t count;
        const void* more;
    } view{};
};

Module& self() {
    static auto* const module = new Module;
    return *module;
}
App& app() { return *self().app; }

/// Up to three words for the page to read: where something is, and how much of it.
const void* view_of(const void* items, std::size_t count, const void* more = nullptr) {
    self().view = {items, count, more};
    return &self().view;
}

const void* reply(std::string text) {
    self().reply = std::move(text);
    return view_of(self().reply.data(), self().reply.size());
}

std::string expected(std::string_view what, std::string_view found) {
    return join({"expected ", what, ", not ", quote(found), "; using the default"});
}

std::string set_language(std::string_view tag) {
    const bool is_known =
        language_of(tag) == Language::german || same_word(tag.substr(0, tag.find_first_of("-_")), "en");
    Preferences& preferences = self().launch.preferences;
    preferences.chosen_language = is_known ? std::optional(language_of(tag)) : std::nullopt;
    if (self().app) {
        app().services().preferences.language = preferences.language;
        app().services().preferences.chosen_language = preferences.chosen_language;
    }
    return is_known ? "" : expected("en or de", tag);
}

template <typename Value> std::string keep(Result<Value> parsed, std::optional<Value>& place) {
    if (!parsed) return parsed.error().in("");
    place = std::move(*parsed);
    return "";
}

std::string set_seed(std::string_view text) {
    Seed& seed = self().launch.seed;
    const auto named = parse_seed(text, seed);
    self().has_seed = named.has_value();
    if (!named) return expected("a whole number from 0 to 4294967295", text);
    const Seed before = std::exchange(seed, *named);
    if (!self().has_difficulty || before.difficulty == seed.difficulty) return "";
    return join({quote(text), " names a difficulty, so difficulty=\"", name_of(before.difficulty), "\" is ignored"});
}

std::string set_variant(std::string_view text) {
    Launch& launch = self().launch;
    const auto variant = parse_variant(text);
    launch.variant_is_chosen = variant.has_value();
    if (!variant) return expected("classic or adventure", text);
    const Variant of_seed = std::exchange(launch.seed.variant, *variant);
    if (of_seed == Variant::classic || of_seed == *variant) return "";
    return join({"it is used in place of the ", name_of(of_seed), " that init-seed names"});
}

/// Returns a complaint, or nothing.
std::string take_setting(Setting setting, std::string_view text) {
    Launch& launch = self().launch;
    switch (setting) {
    case Setting::seed: return set_seed(text);
    case Setting::intro:
        launch.intro = !same_word(text, "false");
        return !launch.intro || text.empty() || same_word(text, "true") ? "" : expected("true or false", text);
    case Setting::difficulty:
        launch.seed.difficulty = parse_difficulty(text).value_or(launch.seed.difficulty);
        self().has_difficulty = parse_difficulty(text).has_value();
        return self().has_difficulty ? "" : expected("easy, normal or hard", text);
    case Setting::variant: return set_variant(text);
    case Setting::mode:
        if (same_word(text, "lab")) launch.purpose = Launch::Purpose::lab;
        return same_word(text, "lab") || same_word(text, "play") ? "" : expected("play or lab", text);
    case Setting::page_language:
        launch.preferences.language = language_of(text);
        set_language("");
        return "";
    case Setting::language: return set_language(text);
    case Setting::level: return keep(parse_level(text), launch.level);
    case Setting::ghost: return keep(parse_replay(text), self().ghost);
    }
    return "";
}

/// The launch that the settings give, racing the ghost if one has come. Returns why it cannot be raced.
std::string complete(Launch& launch) {
    launch = self().launch;
    if (self().has_seed && !launch.level) launch.level = generate_level(launch.seed, launch.feel.movement);
    auto ghost = std::exchange(self().ghost, std::nullopt);
    const auto fault = ghost ? launch.race(std::move(*ghost)) : std::nullopt;
    return fault ? fault->message : "";
}

/// Which of a finger's gestures the game needs. In the order of `touchActions` in loop.ts.
enum class TouchClaim : std::uint8_t { taps, sideways, all };

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these are the names that TypeScript calls.
extern "C" {

char* TO_PAGE(reserve)(std::size_t size) {
    inbox().resize(size);
    return inbox().data();
}

/// Begins a new set of settings.
void TO_PAGE(prepare)(std::uint32_t random) {
    self().launch = {.seed = {random % 1'000'000}};
    self().has_seed = self().has_difficulty = false;
    self().ghost.reset();
}

const void* TO_PAGE(configure)(Setting setting) { return reply(take_setting(setting, std::exchange(inbox(), {}))); }

/// Whether the level that is shown is a seed's, and agrees with the value in the inbox.
bool TO_PAGE(shows)(Setting setting) {
    const Course& course = app().session().course();
    const auto shown = standard_seed(course.level(), course.base_tuning());
    if (!shown) return false;
    if (setting == Setting::seed) return parse_seed(inbox(), *shown) == shown;
    if (setting == Setting::difficulty) return parse_difficulty(inbox()) == shown->difficulty;
    return setting == Setting::variant && parse_variant(inbox()) == shown->variant;
}

/// Replies with why the ghost cannot be raced, if it cannot.
const void* TO_PAGE(start)(bool reduced_motion, bool is_touched) {
    if (self().app) app().set_focus(false);
    Launch launch;
    std::string fault = complete(launch);
    launch.preferences.reduced_motion = reduced_motion;
    launch.preferences.device = is_touched ? Device::touch : Device::keys;
    self().app = std::make_unique<App>(self().host, std::move(launch));
    return reply(std::move(fault));
}

/// The same for a ghost that was configured after the start.
const void* TO_PAGE(adoptGhost)() {
    Launch launch;
    std::string fault = complete(launch);
    if (fault.empty()) app().adopt_ghost(std::move(launch));
    return reply(std::move(fault));
}

void TO_PAGE(setReducedMotion)(bool reduced) { app().services().preferences.reduced_motion = reduced; }
void TO_PAGE(resize)(double width, double height, double ratio) { app().resize({width, height}, ratio); }
void TO_PAGE(setFocus)(bool has_focus) { app().set_focus(has_focus); }
void TO_PAGE(mendRecords)() { app().services().saves.mend_records(); }
void TO_PAGE(reportCopy)(bool worked) { app().services().report_copy(worked); }
void TO_PAGE(reportRefusedPaste)() { app().services().notify(Words::paste_failed); }
bool TO_PAGE(paste)() { return app().paste(std::exchange(inbox(), {})); }
void TO_PAGE(notify)() { app().services().notify(std::exchange(inbox(), {})); }

/// The key is in the inbox. `value` is not a number for one of another type.
void TO_PAGE(addTuningEntry)(double value, bool is_switch) {
    self().tuning_entries.push_back({inbox(), value, is_switch});
}
/// The file's name is in the inbox.
void TO_PAGE(loadTuning)() {
    const std::string file = std::exchange(inbox(), {});
    const auto feel = feel_of(std::exchange(self().tuning_entries, {}));
    app().services().notify(feel ? join({app().services().say(Words::reloaded), file}) : feel.error().in(file));
    if (feel) app().set_feel(*feel);
}

/// The inbox holds a key's code, a space, and what it types.
void TO_PAGE(learnKey)() {
    app().services().names.learn(static_cast<Key>(code_named(Source::keys, word_at(inbox(), 0))), word_at(inbox(), 1));
}
bool TO_PAGE(key)(bool down, bool repeat) {
    return app().key(static_cast<Key>(code_named(Source::keys, inbox())), down, repeat);
}
bool TO_PAGE(shortcut)(bool with_shift) {
    return app().shortcut(static_cast<Key>(code_named(Source::keys, inbox())), with_shift);
}
void TO_PAGE(pointer)(PointerEvent::Kind kind, PointerEvent::Tool tool, std::uint32_t finger, double x, double y) {
    app().pointer({kind, tool, finger, {x, y}});
}
void TO_PAGE(pad)(std::uint32_t buttons, int x, int y, PadMake make) { app().pad({buttons, x, y, make}); }

void TO_PAGE(advance)(double seconds) { app().advance(seconds); }
bool TO_PAGE(isStill)() { return app().is_still(); }
bool TO_PAGE(isPlaying)() { return app().phase() == Phase::playing; }
bool TO_PAGE(isInRun)() { return app().is_in_run(); }
TouchClaim TO_PAGE(touchClaim)(bool has_focus) {
    if (has_focus && app().phase() == Phase::playing) return TouchClaim::all;
    const bool has_slider = std::ranges::any_of(
        app().menu().items(), [](const MenuItem& item) { return item.kind == MenuItem::Kind::slider; });
    return has_focus && has_slider ? TouchClaim::sideways : TouchClaim::taps;
}

const void* TO_PAGE(draw)() {
    const DrawList& list = app().draw();
    return view_of(list.figures.data(), list.figures.size(), list.points.data());
}

const void* TO_PAGE(outline)(Glyph glyph) {
    self().outline = glyph_outline(glyph);
    return view_of(self().outline.data(), self().outline.size());
}

bool TO_PAGE(isSilent)() { return app().services().synth.is_silent(); }
void TO_PAGE(dropSounds)() { app().services().synth.drop_pending(); }

const float* TO_PAGE(render)(std::size_t count, double sample_rate) {
    self().samples.resize(count);
    app().services().synth.render(self().samples, sample_rate);
    return self().samples.data();
}

const void* TO_PAGE(title)() { return reply(std::string(app().services().say(Words::title))); }

/// What the player can change that a page may want to show.
const void* TO_PAGE(choice)() {
    const auto& seed = app().session().course().level().seed;
    return reply(join({R"({"lang":")", app().services().language() == Language::german ? "de" : "en", R"(",)",
                       seed_json(seed), "}"}));
}

const void* TO_PAGE(state)() {
    const Run& run = app().session().run();
    const auto& seed = app().session().course().level().seed;
    return reply(join({R"({"phase":")", phase_names[static_cast<std::size_t>(app().phase())], R"(","seed":)",
                       seed ? decimal(seed->number) : ShortText("null"), R"(,"ticks":)", decimal(run.ticks()),
                       R"(,"x":)", decimal(run.hero.position.x), R"(,"y":)", decimal(run.hero.position.y),
                       R"(,"coins":)", decimal(run.coins), R"(,"falls":)", decimal(run.falls), "}"}));
}

/// Replies with JSON, or with why the text is refused.
const void* TO_PAGE(verifyReplay)() {
    const auto replay = parse_replay(std::exchange(inbox(), {}));
    if (!replay) return reply(replay.error().in("replay"));
    const auto result = verify(*replay);
    return reply(result ? verification_json(*result, replay->level, replay->tuning) : result.error().in("replay"));
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
} // namespace ledge
