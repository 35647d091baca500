// The WebAssembly module's entry points; module.ts declares the same. Each element has an instance of its own, so
// one game per module is all that is needed.
#include "game/app/app.hpp"
#include "game/sim/generator/generator.hpp"
#include "game/view/font.hpp"
#include "hosts/web/page_host.hpp"

#define TO_PAGE(name) __attribute__((export_name(#name))) name

namespace ledge {
namespace {

/// In the order of `Setting` in module.ts.
enum class Setting : std::uint8_t { seed, intro, language, difficulty, mode, page_language, level, ghost };

struct Module {
    PageHost host;
    Launch launch;
    bool has_seed = false;
    Language page_language = Language::english;
    std::optional<Replay> ghost;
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
    preferences.language = is_known ? language_of(tag) : self().page_language;
    preferences.language_is_chosen = is_known;
    if (self().app) {
        app().shell().preferences.language = preferences.language;
        app().shell().preferences.language_is_chosen = is_known;
    }
    return is_known ? "" : expected("en or de", tag);
}

template <typename Value> std::string keep(Result<Value> parsed, std::optional<Value>& place) {
    if (!parsed) return parsed.error().in("");
    place = std::move(*parsed);
    return "";
}

/// Returns a complaint, or nothing.
std::string take_setting(Setting setting, std::string_view text) {
    Launch& launch = self().launch;
    switch (setting) {
    case Setting::seed:
        launch.seed.number = parse_whole(text).value_or(launch.seed.number);
        self().has_seed = parse_whole(text).has_value();
        return self().has_seed ? "" : expected("a whole number from 0 to 4294967295", text);
    case Setting::intro:
        launch.intro = !same_word(text, "false");
        return !launch.intro || text.empty() || same_word(text, "true") ? "" : expected("true or false", text);
    case Setting::difficulty:
        launch.seed.difficulty = parse_difficulty(text).value_or(Difficulty::normal);
        return parse_difficulty(text) ? "" : expected("easy, normal or hard", text);
    case Setting::mode:
        if (same_word(text, "lab")) launch.purpose = Launch::Purpose::lab;
        return same_word(text, "lab") || same_word(text, "play") ? "" : expected("play or lab", text);
    case Setting::page_language:
        self().page_language = language_of(text);
        set_language("");
        return "";
    case Setting::language: return set_language(text);
    case Setting::level: return keep(parse_level(text), launch.level);
    case Setting::ghost: return keep(parse_replay(text), self().ghost);
    }
    return "";
}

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
    self().has_seed = false;
    self().ghost.reset();
}

const void* TO_PAGE(configure)(Setting setting) { return reply(take_setting(setting, std::exchange(inbox(), {}))); }

/// Replies with why the ghost cannot be raced, if it cannot.
const void* TO_PAGE(start)(bool reduced_motion) {
    Launch launch = self().launch;
    launch.preferences.reduced_motion = reduced_motion;
    auto& ghost = self().ghost;
    const bool wants_level = self().has_seed && (ghost || launch.purpose == Launch::Purpose::lab);
    if (wants_level && !launch.level) launch.level = generate_level(launch.seed, launch.feel.movement);
    const auto fault = ghost ? launch.race(std::move(*ghost), false) : std::nullopt;
    self().app = std::make_unique<App>(self().host, std::move(launch));
    return reply(fault ? fault->message : "");
}

void TO_PAGE(setReducedMotion)(bool reduced) { app().shell().preferences.reduced_motion = reduced; }
void TO_PAGE(resize)(double width, double height, double ratio) { app().resize({width, height}, ratio); }
void TO_PAGE(loseFocus)() { app().lose_focus(); }
bool TO_PAGE(key)(bool down, bool repeat) {
    return app().key(static_cast<Key>(code_named(Source::keys, inbox())), down, repeat);
}
void TO_PAGE(pointer)(PointerEvent::Kind kind, PointerEvent::Tool tool, std::uint32_t finger, double x, double y) {
    app().pointer({kind, tool, finger, {x, y}});
}
void TO_PAGE(pad)(std::uint32_t buttons, int x, int y) { app().pad({buttons, x, y}); }

void TO_PAGE(advance)(double seconds) { app().advance(seconds); }
bool TO_PAGE(isStill)() { return app().is_still(); }
bool TO_PAGE(isPlaying)() { return app().phase() == Phase::playing; }

const void* TO_PAGE(draw)() {
    const DrawList& list = app().draw();
    return view_of(list.figures.data(), list.figures.size(), list.points.data());
}

const void* TO_PAGE(outline)(Glyph glyph) {
    self().outline = glyph_outline(glyph);
    return view_of(self().outline.data(), self().outline.size());
}

bool TO_PAGE(isSilent)() { return app().shell().synth.is_silent(); }
void TO_PAGE(dropSounds)() { app().shell().synth.drop_pending(); }

const float* TO_PAGE(render)(std::size_t count, double sample_rate) {
    self().samples.resize(count);
    app().shell().synth.render(self().samples, sample_rate);
    return self().samples.data();
}

const void* TO_PAGE(title)() { return reply(std::string(app().shell().say(Words::title))); }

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
    return reply(replay ? verification_json(verify(*replay)) : replay.error().in("replay"));
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
} // namespace ledge
