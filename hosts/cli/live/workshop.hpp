// `ledge play MAP`: follows the file, surveys each save, and shows what was found over the game.
#pragma once

#include "hosts/cli/live/findings.hpp"
#include "hosts/cli/live/surveyor.hpp"
#include "hosts/desktop/window.hpp"

namespace ledge {

class Workshop final : public WindowOverlay {
public:
    /// `launch` has the level that the game begins with, if it has one of these `sources`.
    Workshop(SourceOptions sources, const Launch& launch);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop() = default;

    /// Follows another file from now on.
    void open(App& app, const std::filesystem::path& file);
    void set_feel(App& app, const Feel& feel);
    /// Returns whether the picture has changed.
    bool poll(App& app);

    bool take_key(App& app, SDL_Scancode key) override;
    bool take_click(App& app, Vec2 at) override;
    void paint(App& app, const Painter& stage) override;

private:
    enum class View : std::uint8_t { game, plan, watching };

    void survey();
    void play(App& app, LoadedLevel loaded);
    void take(std::shared_ptr<const Report> report);
    bool is_on_its_level(const App& app) const;
    void watch(App& app, const Recording& run);
    void watch_next_trap(App& app);
    void go_back(App& app);
    void paint_banner(const Painter& ui, bool is_over_title) const;

    SourceOptions sources_;
    Feel feel_;
    std::optional<Level> level_;
    FileWatch files_;
    Surveyor surveyor_;
    std::optional<Findings> findings_;
    bool is_current_ = false; ///< Whether `findings_` are of the last save.
    std::string error_;
    std::string verdict_;
    std::string changes_;
    View view_ = View::game;
    bool shows_findings_ = false;
    std::size_t next_trap_ = 0;
    Transform plan_{};
};

} // namespace ledge
