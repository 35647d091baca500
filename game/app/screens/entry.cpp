// Entering a number or a seed, by typing, by pasting or on a keypad.
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

constexpr std::size_t longest_text = 80;

/// What a key types. Digits go by their place, and so do the minus and the point, of which layouts have two places
/// each.
ShortText text_of(Key key, const ButtonNames& names, bool is_seed) {
    for (const Key one : {Key::digit_1, Key::keypad_1})
        if (const int place = static_cast<int>(key) - static_cast<int>(one); place >= 0 && place <= 9)
            return decimal((place + 1) % 10);
    if (key == Key::minus || key == Key::slash || key == Key::keypad_minus) return {"-"};
    const ShortText typed = names.typed_by(key);
    const bool is_point = key == Key::period || key == Key::comma || typed.view() == ",";
    if (key == Key::keypad_period || (is_point && !is_seed)) return {"."};
    if (typed.view().size() != 1 || typed.view()[0] < 'A' || typed.view()[0] > 'Z') return typed;
    const auto letter = static_cast<char>(typed.view()[0] - 'A' + 'a');
    return std::string_view(&letter, 1);
}

class EntryCard final : public Screen {
public:
    EntryCard(Context& its_context, Prompt question) : Screen(its_context), question_(std::move(question)) {}

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 300, 3, 132, 50});
        const auto key = [&](char character) {
            if (menu.button({&character, 1})) type({&character, 1});
        };
        const auto erase_key = [&] {
            if (menu.button(say(Words::erase))) erase();
        };
        for (char digit = '1'; digit <= '9'; ++digit) key(digit);
        if (question_.is_seed) {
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

    // Enter confirms wherever the focus is, since the mouse moves that. Space presses the focused key of the keypad,
    // unless the player is typing.
    bool take(Source source, std::uint8_t code, bool repeat) override {
        if (source != Source::keys) return false;
        const auto key = static_cast<Key>(code);
        const ShortText typed =
            key == Key::space && is_typing_ ? ShortText(" ") : text_of(key, services.names, question_.is_seed);
        if (key == Key::enter || key == Key::keypad_enter) {
            if (!repeat) confirm();
            return true;
        }
        if (key == Key::backspace) erase();
        else if (typed.view().empty()) return false;
        type(typed);
        is_typing_ = true;
        return true;
    }
    void navigate(Nav nav) override {
        is_typing_ = false;
        Screen::navigate(nav);
    }

    bool paste(std::string_view text) override {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r\n") + 1));
        if (!question_.allows(text)) services.notify(Words::cannot_paste, quote(text));
        else text_ = question_.meaning ? question_.meaning(text).view() : text;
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
        const bool has_meaning = !text_.empty() && !is_wrong && question_.meaning;
        ui.text(has_meaning ? question_.meaning(text_) : ShortText(is_wrong ? "! " : "") << question_.range,
                {field.center().x, field.bottom() + line / 2 - 1}, line > 20 ? 14 : 12,
                is_wrong ? bad_news : muted_text, Align::center, field.width);
    }

private:
    // What does not belong is taken too, and shown as wrong: dropping a character would give another number.
    void type(std::string_view typed) {
        if (text_ == "0" && parse_whole(typed)) text_.clear();
        if (text_.size() < longest_text) text_ += typed;
    }
    void erase() {
        const auto continues_a_character = [](char byte) {
            return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
        };
        while (!text_.empty() && continues_a_character(text_.back())) text_.pop_back();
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

    Prompt question_;
    std::string text_;
    bool is_typing_ = false;
};

} // namespace

ScreenPtr entry_card(Context& context, Prompt question) {
    return std::make_unique<EntryCard>(context, std::move(question));
}

} // namespace ledge
