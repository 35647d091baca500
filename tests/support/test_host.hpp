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
    bool remove(std::string_view name) override { return files.erase(std::string(name)) > 0; }
    bool store_in_passing(std::string_view name, std::string_view text) override {
        ++passing_stores;
        return only_counts_passing_stores || store(name, text);
    }
    std::vector<std::string> names(std::string_view prefix) override {
        std::vector<std::string> found;
        for (const auto& [name, text] : files)
            if (name.starts_with(prefix)) found.push_back(name);
        return found;
    }
    std::string place_of(std::string_view name) override { return std::string(name); }
    std::optional<std::string> export_file(std::string_view name, std::string_view text) override {
        exported = text;
        return std::string(name);
    }
    std::optional<bool> copy_text(std::string_view text) override {
        clipboard = text;
        return copy_answer;
    }
    void ask_for_paste() override { ++paste_requests; }
    bool can_full_screen() override { return has_full_screen; }
    bool is_full_screen() override { return full_screen; }
    void set_full_screen(bool full) override { full_screen = full; }
    void rumble(double /*strength*/, double /*seconds*/) override { ++rumbles; }
    std::uint32_t today() override { return date; }
    std::string challenge_link() override { return link; }
    void announce(std::string_view text) override { announced = text; }
    bool can_quit() override { return true; }
    void quit() override { has_quit = true; }

    std::map<std::string, std::string> files;
    bool writable = true;
    std::uint32_t date = 20'261'231;
    std::string link;
    int passing_stores = 0;
    bool only_counts_passing_stores = false; ///< For a benchmark, which counts what the game itself allocates.
    std::optional<bool> copy_answer = true;
    bool has_full_screen = true;
    bool full_screen = false;
    bool has_quit = false;
    int rumbles = 0;
    int paste_requests = 0;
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

    void tap_at(Vec2 at) {
        finger(PointerEvent::Kind::down, 1, at);
        finger(PointerEvent::Kind::up, 1, at);
    }

    /// The menu item with this label, or null.
    const MenuItem* item(std::string_view label) const {
        for (const MenuItem& i : app.menu().items())
            if (i.label.view() == label || (i.label.view().empty() && i.value.view() == label)) return &i;
        return nullptr;
    }
    /// A point of that item in pixels, given in shares of its size. Turns pages to find it, and throws if there is
    /// none.
    Vec2 place_of(std::string_view label, Vec2 share = {0.5, 0.5}) {
        const auto point = [&](const Rect& r, Vec2 at) {
            return (r.position() + Vec2{r.width * at.x, r.height * at.y}) * app.interface_scale();
        };
        for (int page = 0; page < 20 && item(label) != nullptr; ++page) {
            while (app.menu().is_guarded()) app.advance(0.1);
            if (app.menu().is_shown(*item(label))) return point(item(label)->rect, share);
            tap_at(point(app.menu().items().back().rect, {0.9, 0.5}));
        }
        throw std::logic_error("the menu has no " + std::string(label));
    }
    void choose(std::string_view label, double across = 0.5) { tap_at(place_of(label, {across, 0.4})); }
    /// As on a US keyboard.
    void type(std::string_view text) {
        const auto after = [](Key first, int places) { return static_cast<Key>(static_cast<int>(first) + places); };
        for (const char c : text)
            if (c >= 'a' && c <= 'z') tap(after(Key::a, c - 'a'));
            else if (c >= '0' && c <= '9') tap(after(Key::digit_1, (c - '0' + 9) % 10));
            else tap(c == '.' ? Key::period : c == '-' ? Key::minus : Key::space);
    }
    /// Holds a key for so many of its repeats.
    void keep_down(Key key, int repeats) {
        app.key(key, true);
        for (; repeats > 0; --repeats) {
            app.key(key, true, true);
            wait(1.0 / 30, 30);
        }
        app.key(key, false);
    }
    /// As a host does when it has found a German keyboard.
    void use_qwertz() {
        for (const auto& [key, typed] : {std::pair{Key::y, "z"}, {Key::z, "y"}, {Key::slash, "-"}, {Key::minus, "ß"}})
            app.services().names.learn(key, typed);
    }
    std::string_view focused() const { return app.menu().items()[app.menu().focus()].label; }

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

    /// The keys cannot give Up.
    void play_tick(Input input) {
        hold(input);
        app.advance(tick_seconds);
    }
    void play(const Inputs& inputs) {
        for (const Input input : inputs) play_tick(input);
        hold({});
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

/// A row of narrow rooms on flat ground, with a coin in each. Holding Right finishes it.
inline Level flat_sprint(int rooms = 4) {
    Level level = flat_level();
    level.seed = {7, Difficulty::normal, Variant::sprint};
    const double width = level.bounds.width / rooms;
    for (int room = 0; room < rooms; ++room) {
        level.rooms.push_back({room * width, 0, width, level.bounds.height});
        level.coins.push_back({(room + 0.5) * width, ground - 16});
        if (room > 0) level.flags.push_back(Rect::standing_on({room * width + 8, ground}, {16, 64}));
    }
    return level;
}

} // namespace ledge::test
