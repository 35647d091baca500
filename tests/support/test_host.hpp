// A host that keeps everything in memory, and a player for the whole game.
#pragma once

#include "game/app/app.hpp"
#include "tests/support/levels.hpp"

#include <map>

namespace ledge::test {

class TestHost final : public Host {
public:
    Stored load(std::string_view name) override {
        const auto found = files.find(std::string(name));
        return found == files.end() ? Stored{} : Stored{Stored::Status::found, found->second};
    }
    bool store(std::string_view name, std::string_view text) override {
        if (writable) files[std::string(name)] = text;
        return writable;
    }
    std::string place_of(std::string_view name) override { return std::string(name); }
    std::optional<std::string> export_file(std::string_view name, std::string_view text) override {
        exported = text;
        return std::string(name);
    }
    bool copy_text(std::string_view text) override {
        clipboard = text;
        return true;
    }
    bool is_full_screen() override { return full_screen; }
    void set_full_screen(bool full) override { full_screen = full; }
    void rumble(double /*strength*/, double /*seconds*/) override { ++rumbles; }
    std::uint32_t today() override { return 20'261'231; }
    void announce(std::string_view text) override { announced = text; }
    bool can_quit() override { return true; }

    std::map<std::string, std::string> files;
    bool writable = true;
    bool full_screen = false;
    int rumbles = 0;
    std::string exported;
    std::string clipboard;
    std::string announced;
};

struct Player {
    explicit Player(TestHost& host, Launch launch = {.level = flat_level(), .intro = false})
        : app(host, std::move(launch)) {}

    void tap(Key key) {
        app.key(key, true);
        app.key(key, false);
    }
    /// Holds the keys for this input, and only those.
    void hold(const Input input) {
        for (const auto& [key, down] : {std::pair<Key, bool>{Key::a, input.left},
                                        {Key::d, input.right},
                                        {Key::s, input.down},
                                        {Key::space, input.jump},
                                        {Key::x, input.dash}})
            if (down != keys_[key].held()) {
                keys_[key].set(down);
                app.key(key, down);
            }
    }
    void wait(double seconds, int frames_per_second = 60) {
        for (auto frames = std::lround(seconds * frames_per_second); frames > 0; --frames)
            app.advance(1.0 / frames_per_second);
    }
    void finger(PointerEvent::Kind kind, std::int64_t id, Vec2 at = {}) {
        app.pointer({kind, PointerEvent::Tool::finger, id, at});
    }

    /// Taps the menu item with this label, turning pages to find it. Throws if there is none.
    void choose(std::string_view label, double across = 0.5) {
        for (int page = 0; page < 20; ++page) {
            const auto& items = app.menu().items();
            const auto item = std::ranges::find_if(items, [&](const MenuItem& i) {
                return i.label.view() == label || (i.label.view().empty() && i.value.view() == label);
            });
            if (item == items.end()) break;
            const bool is_shown = app.menu().is_shown(*item);
            const Rect target = is_shown ? item->rect : items.back().rect;
            const Vec2 at =
                Vec2{target.left + target.width * (is_shown ? across : 0.9), target.center().y} * app.interface_scale();
            finger(PointerEvent::Kind::down, 1, at);
            finger(PointerEvent::Kind::up, 1, at);
            if (is_shown) return;
        }
        throw std::logic_error("the menu has no " + std::string(label));
    }

    /// Starts a run, dawdles, and holds Right until the goal, where it stays held.
    void run_to_goal(double dawdle = 0) {
        tap(Key::enter);
        wait(dawdle);
        app.key(Key::right, true);
        for (int frame = 0; frame < 2000 && app.phase() != Phase::finished; ++frame) app.advance(1.0 / 60);
        if (app.phase() != Phase::finished) throw std::logic_error("holding Right does not reach the goal");
    }
    void finish(double dawdle = 0) {
        run_to_goal(dawdle);
        app.key(Key::right, false);
        wait(1);
    }

    /// All the text on the screen, without spaces, in Latin-1.
    std::string text() {
        std::string shown;
        for (const Figure& figure : app.draw().figures)
            if (figure.kind == Figure::Kind::glyph) shown += static_cast<char>(figure.count);
        return shown;
    }

    const ledge::Run& run() const { return app.session().run(); }
    const Character& hero() const { return run().hero; }
    std::optional<Seed> seed() const { return app.session().course().level().seed; }

    App app;

private:
    Keyboard keys_;
};

inline Launch seeded_flat_level(std::uint32_t seed) {
    Level level = flat_level();
    level.seed = {seed};
    return {.level = level, .intro = false};
}

} // namespace ledge::test
