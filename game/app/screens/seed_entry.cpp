#include "game/app/screens/seed_entry.hpp"

namespace ledge {

bool SeedEntry::declare(Menu& menu, Vec2 stage, const Shell& shell) {
    menu.begin(stage, {MenuFrame::Style::card, 300, 3, 112, 34});
    // First, so that it has the focus and Enter ends the typing.
    const bool done = menu.button(shell.say(digits_.empty() ? Words::back : Words::ok), stage.y >= 420);
    for (int digit = 1; digit <= 10; ++digit)
        if (menu.button(decimal(digit % 10))) append(digit % 10);
    if (menu.button(shell.say(Words::erase))) erase();
    return done;
}

bool SeedEntry::type(Key key) {
    if (key == Key::backspace) erase();
    for (const Key one : {Key::digit_1, Key::keypad_1}) {
        const int place = static_cast<int>(key) - static_cast<int>(one);
        if (place < 0 || place > 9) continue;
        append((place + 1) % 10);
        return true;
    }
    return key == Key::backspace;
}

// A digit that would make the number too large is not taken.
void SeedEntry::append(int digit) {
    const std::string longer = join({digits_ == "0" ? "" : digits_, decimal(digit)});
    if (parse_whole(longer)) digits_ = longer;
}

void SeedEntry::paint(const Painter& ui, const Menu& menu, const Shell& shell) const {
    const Rect& header = menu.header();
    const double height = std::min(header.height - 6, 48.0);
    const Rect field{header.left, header.bottom() - height - (header.height > 60 ? 10 : 4), header.width, height};
    paint_heading(ui, Rect::between(header.position(), {header.right(), field.top}), shell.say(Words::enter_seed));
    ui.round_rect(field, 10, rgb(0x17122B));
    if (digits_.empty())
        ui.text(shell.say(Words::seed_range), field.center(), 16, muted_text, Align::center, field.width - 16);
    else ui.text(digits_, field.center(), std::min(height * 0.7, 28.0), amber, Align::center);
}

} // namespace ledge
