// Entering a seed, by typing or on a keypad.
#pragma once

#include "game/app/shell.hpp"
#include "game/app/ui/menu.hpp"

namespace ledge {

class SeedEntry {
public:
    /// Returns true when the player is done.
    bool declare(Menu& menu, Vec2 stage, const Shell& shell);
    /// Returns whether the key was a digit or Backspace.
    bool type(Key key);
    void paint(const Painter& ui, const Menu& menu, const Shell& shell) const;
    /// Nothing if no digit was entered.
    std::optional<std::uint32_t> seed() const { return parse_whole(digits_); }

private:
    void append(int digit);
    void erase() { digits_.resize(digits_.size() - (digits_.empty() ? 0 : 1)); }

    std::string digits_;
};

} // namespace ledge
