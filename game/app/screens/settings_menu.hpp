// The settings, in pages.
#pragma once

#include "game/app/shell.hpp"
#include "game/app/ui/menu.hpp"

namespace ledge {

class SettingsMenu {
public:
    /// Returns false when the player has left it.
    bool declare(Menu& menu, Vec2 stage, Shell& shell);
    /// Goes up a page. Returns false from the top one.
    bool back(Menu& menu);
    /// Offers a pressed key or button for rebinding. Returns whether it was taken.
    bool capture(Shell& shell, Source from, std::uint8_t code);
    bool is_capturing() const { return capturing_.has_value(); }
    void paint(const Painter& ui, const Menu& menu, const Shell& shell) const;

private:
    enum class Page : std::uint8_t { sound, picture, keyboard, gamepad, assists, top };

    void declare_top(Menu& menu, Shell& shell);
    void declare_bindings(Menu& menu, Shell& shell);
    Source source() const { return page_ == Page::gamepad ? Source::pad : Source::keys; }

    Page page_ = Page::top;
    std::optional<Control> capturing_;
};

} // namespace ledge
