// Entering a number, by typing, by pasting or on a keypad.
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

/// The character that a key types into a number. The minus is in either of two places, by layout.
std::optional<char> character_of(Key key, bool is_whole) {
    for (const Key one : {Key::digit_1, Key::keypad_1})
        if (const int place = static_cast<int>(key) - static_cast<int>(one); place >= 0 && place <= 9)
            return static_cast<char>('0' + (place + 1) % 10);
    if (is_whole) return std::nullopt;
    if (key == Key::period || key == Key::comma || key == Key::keypad_period) return '.';
    if (key == Key::minus || key == Key::slash || key == Key::keypad_minus) return '-';
    return std::nullopt;
}

class NumberCard final : public Screen {
public:
    NumberCard(Context& its_context, NumberQuestion question) : Screen(its_context), question_(std::move(question)) {}

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 300, 3, 132, 50});
        const auto key = [&](char character) {
            if (menu.button({&character, 1})) type(character);
        };
        const auto erase_key = [&] {
            if (menu.button(say(Words::erase))) erase();
        };
        for (char digit = '1'; digit <= '9'; ++digit) key(digit);
        if (question_.is_whole) {
            if (menu.button(say(Words::paste))) services.host.ask_for_paste();
            key('0');
            erase_key();
        } else {
            for (const char character : {'-', '0', '.'}) key(character);
            erase_key();
        }
        if (menu.button(say(Words::back))) back();
        if (menu.button(say(Words::ok))) confirm();
    }

    // Enter confirms wherever the focus is, since the mouse moves that. Space presses the focused key.
    bool take(Source source, std::uint8_t code, bool repeat) override {
        if (source != Source::keys) return false;
        const auto key = static_cast<Key>(code);
        const auto character = character_of(key, question_.is_whole);
        const bool is_enter = key == Key::enter || key == Key::keypad_enter;
        if (character) type(*character);
        if (key == Key::backspace) erase();
        if (is_enter && !repeat) confirm();
        return character || is_enter || key == Key::backspace;
    }

    bool paste(std::string_view text) override {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r\n") + 1));
        if (question_.allows(text)) text_ = text;
        else services.notify(Words::cannot_paste, quote(text));
        return true;
    }

    void paint_over_menu(const Canvas& canvas) const override {
        const Painter& ui = canvas.ui;
        const Rect& header = menu.header();
        const double line = header.height > 70 ? 26 : 18;
        const double height = std::min(header.height - line, 48.0);
        const Rect field{header.left, header.bottom() - line - height, header.width, height};
        const bool has_heading = field.top - header.top >= 18;
        paint_heading(ui, Rect::between(header.position(), {header.right(), field.top}), question_.title);
        ui.round_rect(field, 10, rgb(0x17122B));
        if (!text_.empty())
            ui.text(text_, field.center(), std::min(height * 0.7, 28.0), amber, Align::center, field.width - 16);
        else if (!has_heading)
            ui.text(question_.title, field.center(), 16, muted_text, Align::center, field.width - 16);

        // The line under the field lights up, with a mark, while the text is outside the range.
        const bool is_wrong = !text_.empty() && !question_.allows(text_);
        ui.text(ShortText(is_wrong ? "! " : "") << question_.range, {field.center().x, field.bottom() + line / 2 - 1},
                line > 20 ? 14 : 12, is_wrong ? rgb(0xFF9AA6) : muted_text, Align::center, field.width);
    }

private:
    // Too many digits are taken and shown as wrong: dropping one would give another number.
    void type(char character) {
        if (text_ == "0" && character != '.') text_.clear();
        if (text_.size() < 24) text_ += character;
    }
    void erase() {
        if (!text_.empty()) text_.pop_back();
    }
    void confirm() {
        if (!text_.empty() && !question_.allows(text_)) {
            services.host.announce(question_.range);
            return;
        }
        back();
        if (!text_.empty()) question_.answer(text_);
    }

    NumberQuestion question_;
    std::string text_;
};

} // namespace

ScreenPtr number_card(Context& context, NumberQuestion question) {
    return std::make_unique<NumberCard>(context, std::move(question));
}

} // namespace ledge
