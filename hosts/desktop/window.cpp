#include "hosts/desktop/window.hpp"

#include "hosts/desktop/events.hpp"
#include "hosts/desktop/gamepads.hpp"
#include "hosts/desktop/renderer.hpp"
#include "hosts/desktop/speaker.hpp"
#include "hosts/desktop/storage.hpp"
#include "hosts/desktop/system.hpp"

#include <chrono>
#include <thread>

namespace ledge {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

template <typename Object> Sdl<Object> created(Object* object) {
    if (object == nullptr) throw std::runtime_error(std::string("no display: ") + SDL_GetError());
    return Sdl<Object>(object);
}

/// The view's own size, or a multiple of it on a dense screen.
SDL_Window* open_window() {
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const double halves = std::floor(1.6 * std::min(desktop.w / screen_size.x, desktop.h / screen_size.y));
    const Vec2 size = screen_size * std::max(halves / 2, 1.0);
    return SDL_CreateWindow("Ledge", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
                            static_cast<int>(size.y), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

/// Of those that the lab has saved in the current folder.
std::optional<std::filesystem::path> newest_saved_tuning() {
    std::optional<std::filesystem::directory_entry> newest;
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator(".", error)) {
        const std::string name = file.path().filename().string();
        if (name.starts_with("ledge-tuning") && name.ends_with(".toml") &&
            (!newest || file.last_write_time(error) > newest->last_write_time(error)))
            newest = file;
    }
    return newest ? std::optional(newest->path().filename()) : std::nullopt;
}

class Window final : public FileHost {
public:
    Window(Launch launch, const WindowHooks& hooks) : hooks_(hooks), app_(*this, std::move(launch)) {
        SDL_SetWindowMinimumSize(window_.get(), 300, 200);
        SDL_StopTextInput(); // Otherwise an input method may swallow the game's keys.
        if (app_.services().settings.full_screen != 0) set_full_screen(true);
        protect(hooks.ghost);
        learn_layout(app_);
        fit_to_window();
    }

    void run() {
        auto last_frame = Clock::now();
        auto last_poll = last_frame;
        while (running_) {
            const bool is_still = app_.is_still();
            bool is_stirred = is_still ? sleep_until_event() : true;
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
            const auto now = Clock::now();
            if (now - last_poll > 200ms) {
                last_poll = now;
                is_stirred = hooks_.poll(app_) || is_stirred;
            }
            const double seconds = is_still ? 0 : std::chrono::duration<double>(now - last_frame).count();
            last_frame = now;
            if (is_stirred) show_frame(seconds);
            // Without vertical sync, or while minimised, nothing else would limit the rate.
            std::this_thread::sleep_until(now + (is_minimised() ? 30ms : 4ms));
        }
        app_.set_focus(false);
    }

    std::optional<bool> copy_text(std::string_view text) override {
        return SDL_SetClipboardText(std::string(text).c_str()) == 0;
    }
    void ask_for_paste() override { wants_paste_ = true; }
    void ask_for_tuning() override { wants_tuning_ = true; }
    bool is_full_screen() override { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }
    void set_full_screen(bool full) override {
        SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    void rumble(double strength, double seconds) override { pads_.rumble(strength, seconds); }
    bool can_quit() override { return true; }
    void quit() override { running_ = false; }

    std::uint32_t today() override {
        const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
        return static_cast<std::uint32_t>(static_cast<int>(date.year())) * 10'000 +
               static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    }

    std::optional<std::string> export_file(std::string_view name, std::string_view text) override {
        auto place = FileHost::export_file(name, text);
        if (place && name.ends_with(".toml")) hooks_.tuning_saved(*place);
        return place;
    }

private:
    // With gamepads enabled, SDL's own wait wakes a thousand times a second.
    static bool sleep_until_event() {
        std::this_thread::sleep_for(20ms);
        SDL_PumpEvents();
        return SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) == SDL_TRUE;
    }

    bool is_minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

    void show_frame(double seconds) {
        app_.advance(seconds);
        // A pad's buttons do not keep the screen awake, so a run must.
        if (app_.phase() == Phase::playing) SDL_DisableScreenSaver();
        else SDL_EnableScreenSaver();
        speaker_.feed(app_.services().synth, seconds);
        if (is_minimised()) return;
        painter_.paint(app_.draw());
        if (hooks_.overlay != nullptr) {
            hooks_.overlay->paint(app_, Painter(overlay_list_, size_.pixels));
            painter_.paint_over(overlay_list_);
        }
        SDL_RenderPresent(renderer_.get());
    }

    void fit_to_window() {
        SDL_Point pixels{};
        SDL_Point points{};
        SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
        SDL_GetWindowSize(window_.get(), &points.x, &points.y);
        size_ = {{1.0 * pixels.x, 1.0 * pixels.y}, 1.0 * pixels.x / std::max(points.x, 1)};
        app_.resize(size_.pixels, size_.ratio);
    }

    bool is_taken_by_overlay(const SDL_Event& event) {
        if (hooks_.overlay == nullptr) return false;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0)
            return hooks_.overlay->take_key(app_, event.key.keysym.scancode);
        return event.type == SDL_MOUSEBUTTONDOWN &&
               hooks_.overlay->take_click(app_, Vec2{1.0 * event.button.x, 1.0 * event.button.y} * size_.ratio);
    }

    void handle(const SDL_Event& event) {
        if (is_taken_by_overlay(event)) return;
        switch (event.type) {
        case SDL_QUIT: quit(); break;
        case SDL_RENDER_DEVICE_RESET: painter_.reset(); break;
        case SDL_DROPFILE:
            if (hooks_.open_file) hooks_.open_file(app_, event.drop.file);
            SDL_free(event.drop.file);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.set_focus(false);
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) app_.set_focus(true);
            fit_to_window();
            break;
        default:
            speaker_.handle(event);
            if (pads_.handle(event)) app_.pad(pads_.state());
            else pass_on(event, size_, app_);
        }
        // Only now, because the game asks in the middle of handling an event.
        if (std::exchange(wants_paste_, false)) paste_clipboard(app_);
        if (std::exchange(wants_tuning_, false)) open_saved_tuning();
    }

    // SDL has no file dialog. Any other file can be dropped on the window.
    void open_saved_tuning() {
        if (const auto saved = newest_saved_tuning()) hooks_.open_file(app_, *saved);
        else app_.services().notify(Words::drop_tuning);
    }

    const WindowHooks& hooks_;
    Subsystem video_{SDL_INIT_VIDEO};
    Sdl<SDL_Window> window_ = created(video_ ? open_window() : nullptr);
    Sdl<SDL_Renderer> renderer_ = created(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    Renderer painter_{renderer_.get()};
    DrawList overlay_list_;
    Speaker speaker_;
    Gamepads pads_;
    WindowSize size_;
    bool wants_paste_ = false;
    bool wants_tuning_ = false;
    bool running_ = true;
    App app_;
};

} // namespace

void run_window(Launch launch, const WindowHooks& hooks) {
    prepare_display();
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    std::make_unique<Window>(std::move(launch), hooks)->run();
    SDL_Quit();
}

Language system_language() { return language_of(system_locale()); }

} // namespace ledge
