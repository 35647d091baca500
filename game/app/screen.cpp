#include "game/app/screen.hpp"

namespace ledge {

void ScreenStack::show(ScreenPtr screen) {
    while (!screens_.empty()) close();
    open(std::move(screen));
}

void ScreenStack::open(ScreenPtr card) {
    screens_.push_back(std::move(card));
    has_changed_ = true;
}

void ScreenStack::close() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    has_changed_ = true;
}

void ScreenStack::close_cards() {
    while (has_card()) close();
}

bool ScreenStack::settle() {
    closed_.clear();
    return std::exchange(has_changed_, false);
}

bool Screen::back() {
    if (!context.screens.has_card()) return false;
    context.screens.close();
    return true;
}

void Screen::navigate(Nav nav) {
    menu.navigate(nav);
    if (menu.frame().style != MenuFrame::Style::bare)
        services.synth.play(nav == Nav::confirm ? Sound::menu_choose : Sound::menu_move);
}

} // namespace ledge
