#include "hosts/cli/live/workshop.hpp"

#include "game/app/ui/style.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/live/changes.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr double banner_height = 50;

bool is_at_title(const App& app) { return app.phase() == Phase::intro || app.phase() == Phase::start; }

} // namespace

Workshop::Workshop(SourceOptions sources, const Launch& launch) : sources_(std::move(sources)), feel_(launch.feel) {
    if (sources_.files.empty()) return;
    level_ = launch.level;
    survey();
}

void Workshop::open(App& app, const std::filesystem::path& file) {
    if (view_ != View::game) go_back(app);
    sources_ = {{.files = {file.string()}, .tuning = sources_.tuning}};
    findings_.reset();
    level_.reset();
    survey();
}

// With a map, the movement depends on the project's hero too, and comes with the next survey.
void Workshop::set_feel(App& app, const Feel& feel) {
    if (view_ == View::watching) go_back(app);
    feel_ = {sources_.files.empty() ? feel.movement : feel_.movement, feel.camera};
    app.set_feel(feel_);
}

void Workshop::survey() {
    is_current_ = false;
    error_.clear();
    surveyor_.start(sources_);
}

bool Workshop::poll(App& app) {
    Surveyor::News news = surveyor_.take_news();
    const bool has_news = news.files || news.report;
    if (news.files) files_ = std::move(*news.files);
    if (news.loaded) play(app, std::move(*news.loaded));
    if (news.report) take(std::move(news.report));
    if (!news.error.empty()) print_error(error_ = one_line(news.error));
    if (!files_.changed()) return has_news;
    survey();
    return true;
}

void Workshop::play(App& app, LoadedLevel loaded) {
    const Tuning hero = loaded.hero.value_or(Tuning{});
    if (loaded.level == level_ && hero == feel_.movement) return;
    if (view_ == View::watching) go_back(app);
    const bool keeps_place = is_on_its_level(app) && (app.phase() == Phase::playing || app.phase() == Phase::paused);
    const Vec2 feet = app.session().run().hero.position;
    const bool has_moved = app.session().course().level().start != feet;
    if (std::exchange(feel_.movement, hero) != hero) app.set_movement(hero);
    app.set_level(*(level_ = std::move(loaded.level)));
    if (keeps_place && has_moved) app.place_hero(feet);
    app.services().notify(Words::reloaded, std::filesystem::path(sources_.files.front()).filename().string());
}

void Workshop::take(std::shared_ptr<const Report> report) {
    changes_ = findings_ ? changes_text(findings_->report(), *report) : "";
    verdict_ = join({word_for(report->solution.verdict, Wording::plain), ": ", brief_text(*report, Wording::plain)});
    fmt::print(stderr, "{}",
               findings_ ? fmt::format("{}: {}\n  {}\n", one_line(report->source), verdict_text(*report), changes_)
                         : text_of(*report));
    findings_.emplace(std::move(report));
    is_current_ = true;
    next_trap_ = 0;
}

// The player may have gone on to today's level.
bool Workshop::is_on_its_level(const App& app) const {
    const Level& played = app.session().course().level();
    return level_ && played.bounds == level_->bounds && played.start == level_->start && played.seed == level_->seed;
}

void Workshop::watch(App& app, const Recording& run) {
    if (run.inputs.empty() || !findings_) return;
    app.watch(findings_->report().course, feel_.camera, run.inputs);
    view_ = View::watching;
}

void Workshop::watch_next_trap(App& app) {
    if (!findings_) return;
    const Solution& solution = findings_->report().solution;
    std::vector<const Recording*> walks;
    for (const auto* traps : {&solution.traps, &solution.doubtful_traps})
        for (const Trap& trap : *traps)
            if (!trap.walk.inputs.empty()) walks.push_back(&trap.walk);
    if (!walks.empty()) watch(app, *walks[next_trap_++ % walks.size()]);
}

void Workshop::go_back(App& app) {
    view_ = View::game;
    app.go_on();
}

bool Workshop::take_key(App& app, SDL_Scancode key) {
    if (!is_on_its_level(app)) return false;
    const bool closes = key == SDL_SCANCODE_ESCAPE || key == (view_ == View::plan ? SDL_SCANCODE_F2 : SDL_SCANCODE_F3);
    if (view_ != View::game && closes) {
        go_back(app);
    } else if (key == SDL_SCANCODE_F1) {
        shows_findings_ = !shows_findings_ || is_at_title(app);
        if (is_at_title(app)) go_back(app);
    } else if (key == SDL_SCANCODE_F2) {
        go_back(app);
        app.key(Key::escape, true);
        app.key(Key::escape, false);
        view_ = View::plan;
    } else if (key == SDL_SCANCODE_F3 && findings_ && is_current_) {
        watch(app, findings_->report().solution.route);
    } else if (key == SDL_SCANCODE_F4 && is_current_) {
        watch_next_trap(app);
    } else {
        return view_ == View::plan && key != SDL_SCANCODE_F11;
    }
    return true;
}

// On a plan of a long level, a click easily lands a little inside the ground.
bool Workshop::take_click(App& app, Vec2 at) {
    if (view_ != View::plan) return false;
    const Vec2 feet = plan_.inverse().apply(at);
    for (int rise = 0; rise < std::max(96.0, 12 / plan_.scale) && view_ == View::plan; rise += 4)
        if (app.place_hero(feet - Vec2{0, 1.0 * rise})) go_back(app);
    return true;
}

void Workshop::paint(App& app, const Painter& stage) {
    if (!is_on_its_level(app) && error_.empty()) return;
    const double unit = app.interface_scale();
    if (view_ == View::plan) {
        const Course& course = app.session().course();
        const Rect& bounds = course.level().bounds;
        const Rect room =
            Rect{0, 0, stage.stage().width, stage.stage().height - banner_height * unit}.grown(-16 * unit);
        const double scale = std::min(room.width / bounds.width, room.height / bounds.height);
        plan_ = {scale, room.center() - bounds.center() * scale};
        stage.rect(stage.stage().grown(2), card_color);
        paint_plan(stage, plan_, course);
        const Vec2 hero = plan_.apply(app.session().run().hero.box(course.tuning()).center());
        stage.circle(hero, 7 * unit, ink);
        stage.circle(hero, 5 * unit, white);
    }
    const bool has_menu = view_ == View::game && !app.hero_has_input();
    if (findings_ && is_current_ && (view_ == View::plan || (shows_findings_ && !has_menu)))
        findings_->paint(stage, view_ == View::plan ? plan_ : app.world_to_stage(), unit);
    Painter ui = stage;
    ui.set_transform({unit, {}});
    paint_banner(ui, is_at_title(app));
}

// It keeps clear of the buttons: the title has its own below and in a corner, and a replay has them below.
void Workshop::paint_banner(const Painter& ui, bool is_over_title) const {
    Rect stage = ui.stage();
    if (is_over_title) stage.width -= 64;
    const double top = is_over_title ? 0 : view_ == View::watching ? 62 : stage.height - banner_height;
    const Rect banner{-2, top, stage.width + 4, banner_height + 2};
    const bool is_known = is_current_ && findings_;
    const Color color = !error_.empty()                                              ? scarlet
                        : !is_known                                                  ? muted_text
                        : findings_->report().passes()                               ? rgb(0x7DF09A)
                        : findings_->report().solution.verdict == Verdict::undecided ? amber
                                                                                     : scarlet;
    const std::string_view keys = view_ == View::plan ? "Click to put the hero there   Esc back"
                                  : view_ == View::watching
                                      ? "F1 findings   F4 next trap   Esc back"
                                      : "F1 findings   F2 whole map   F3 watch the run   F4 watch a trap";
    ui.rect(banner, ink.faded(0.88));
    ui.circle({20, banner.top + 16}, 6, color);
    ui.text(!error_.empty() ? error_
            : is_known      ? verdict_
                            : "Checking ...",
            {34, banner.top + 16}, 16, white, Align::left, stage.width - 48);
    const double used =
        ui.text(keys, {stage.width - 14, banner.top + 37}, 12, muted_text, Align::right, stage.width * 0.45);
    if (is_known) ui.text(changes_, {34, banner.top + 37}, 13, paper, Align::left, stage.width - used - 64);
}

} // namespace ledge
