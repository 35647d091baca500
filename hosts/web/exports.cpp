// The WebAssembly module's entry points; module.ts declares the same. Each element has an instance of its own, so
// one game per module is all that is needed.
#include "game/app/app.hpp"
#include "game/generator/identity.hpp"
#include "game/view/font.hpp"
#include "hosts/web/page_host.hpp"
#include "hosts/web/page_settings.hpp"

#include <ledge/level/tuning_entries.hpp>

#define TO_PAGE(name) __attribute__((export_name(#name))) name

namespace ledge {
namespace {

struct Module {
    PageHost host;
    PageSettings settings;
    bool is_new_game = false; ///< The page has yet to tell it its size and its focus.
    bool is_film = false;
    bool is_locked = false;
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

/// Whether the game that runs can go on under `launch`, which differs from its own only in the ghost.
bool can_go_on_under(const Launch& launch) {
    const PageSettings& settings = self().settings;
    if (!launch.level) return true;
    // The lab is there for a tuning, so it takes up the ghost's at once.
    if (launch.purpose == Launch::Purpose::lab)
        return course_id(*launch.level, launch.feel.movement) == course_id(settings.page_level, settings.page_tuning);
    const auto is_same = [&](const Level& level) { return course_id(level, {}) == course_id(*launch.level, {}); };
    return settings.names_level() || is_same(settings.page_level) || is_same(app().session().course().level());
}

void follow_language() {
    const Preferences& wanted = self().settings.launch.preferences;
    app().services().preferences.language = wanted.language;
    app().services().preferences.chosen_language = wanted.chosen_language;
}

bool is_played() { return app().phase() == Phase::playing && !self().is_film; }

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
void TO_PAGE(prepare)(std::uint32_t random) { self().settings.reset(random % 1'000'000); }

const void* TO_PAGE(configure)(Setting setting) {
    std::string complaint = self().settings.take(setting, std::exchange(inbox(), {}));
    if (self().app && (setting == Setting::language || setting == Setting::page_language)) follow_language();
    return reply(std::move(complaint));
}

/// Takes the value in the inbox if the level that is shown is a seed's, and agrees with it. Returns whether it does.
bool TO_PAGE(takeIfShown)(Setting setting) {
    const Course& course = app().session().course();
    const auto shown = standard_seed(course.level(), course.base_tuning());
    return shown && self().settings.take_if_shown(setting, inbox(), *shown);
}

/// Replies with why the ghost cannot be raced, if it cannot. If only the ghost is new, the game goes on where it can.
const void* TO_PAGE(start)(bool is_only_ghost_new, bool reduced_motion, bool is_touched, bool has_focus) {
    PageSettings& settings = self().settings;
    Launch launch;
    std::string fault = settings.complete(launch);
    const bool goes_on = is_only_ghost_new && can_go_on_under(launch);
    const bool is_random = !launch.level;
    if (launch.level) settings.set_page_level(*launch.level, launch.feel.movement);
    if (goes_on) {
        app().adopt_ghost(std::move(launch));
        return reply(std::move(fault));
    }
    if (self().app) app().set_focus(false);
    launch.intro = launch.intro && !is_only_ghost_new;
    launch.has_focus = has_focus;
    launch.preferences.reduced_motion = reduced_motion;
    launch.preferences.device = is_touched ? Device::touch : Device::keys;
    self().is_film = launch.purpose == Launch::Purpose::watch;
    self().is_locked = false;
    self().is_new_game = true;
    self().app = std::make_unique<App>(self().host, std::move(launch));
    if (is_random) settings.set_random_level(app().session().course().level());
    return reply(std::move(fault));
}

/// Whether `start` has replaced the game since the last call.
bool TO_PAGE(takeNewGame)() { return std::exchange(self().is_new_game, false); }

void TO_PAGE(setLocked)(bool is_locked) {
    if (std::exchange(self().is_locked, is_locked) == is_locked) return;
    if (is_locked) app().lock_to(self().settings.page_level, self().settings.page_tuning);
    else app().unlock();
}

void TO_PAGE(obey)(Order order) { app().obey(order); }
void TO_PAGE(setReducedMotion)(bool reduced) { app().services().preferences.reduced_motion = reduced; }
void TO_PAGE(resize)(double width, double height, double ratio) { app().resize({width, height}, ratio); }
void TO_PAGE(setFocus)(bool has_focus) { app().set_focus(has_focus); }
void TO_PAGE(mendRecords)() { app().services().saves.mend_records(); }
void TO_PAGE(reportCopy)(bool worked) { app().services().report_copy(worked); }
void TO_PAGE(reportRefusedPaste)() { app().services().notify(Words::paste_failed); }
bool TO_PAGE(paste)() { return app().paste(std::exchange(inbox(), {})); }
void TO_PAGE(openChallenge)() { app().open_challenge(std::exchange(inbox(), {})); }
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
bool TO_PAGE(isPlaying)() { return is_played(); }
bool TO_PAGE(isFilm)() { return self().is_film; }
bool TO_PAGE(isInRun)() { return app().is_in_run(); }
TouchClaim TO_PAGE(touchClaim)(bool has_focus) {
    if (has_focus && is_played()) return TouchClaim::all;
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
const void* TO_PAGE(verifyReplay)() { return reply(verification_reply(std::exchange(inbox(), {}))); }

} // extern "C"
// NOLINTEND(readability-identifier-naming)
} // namespace ledge
