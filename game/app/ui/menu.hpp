// Menus for keys, pad, mouse and touch. A screen declares its items on every frame, and a declaration returns what
// the player did to that item. Items flow into more columns, and then into pages, to fit any stage at full size.
#pragma once

#include "game/app/ui/style.hpp"

#include <ledge/timer.hpp>

#include <vector>

namespace ledge {

enum class Nav : std::uint8_t { up, down, left, right, confirm, back };

struct MenuFrame {
    enum class Style : std::uint8_t { bare, title, card, panel };

    Style style = Style::bare;
    double width = 360;
    int columns = 1;
    double header = 0;        ///< The height wanted above the items...
    double least_header = 0;  ///< ...and what will do on a low stage.
    double footer = 0;        ///< Left out on a low stage.
    bool aside = false;       ///< Where the stage is wide enough, it leaves the middle free.
    Rect area{};              ///< What a panel may fill.
    bool shows_focus = true;  ///< Not while the keys do something else.
    std::string_view title{}; ///< Of a menu whose first item names it: the later pages show it with their number.

    bool has_card() const { return style == Style::card || style == Style::panel; }
};

/// A button with more to it than a label.
struct ButtonSpec {
    std::string_view label{};
    std::string_view value{};
    std::string_view note{}; ///< A second line.
    bool wide = false;
    /// A button that does not apply now is shown disabled. Left out, it would make the others move under the player.
    bool is_enabled = true;
};

struct Slider {
    double value = 0;
    double low = 0;
    double high = 1;
    double step = 1;
    std::optional<double> usual{}; ///< A default: marked on the track, with a button to go back to it.
    std::string_view note{};       ///< Why it has no effect now. It stands in place of the track.
};

/// What the player did to a slider.
struct SliderInput {
    std::optional<double> value{};
    bool wants_typing = false; ///< Its name was chosen.
};

struct MenuItem {
    enum class Kind : std::uint8_t { button, choice, toggle, slider, icon, pager, row };

    Kind kind = Kind::button;
    ShortText label{};
    ShortText value{};
    double share = 0;  ///< Of a slider; 0 or 1 for a toggle.
    bool wide = false; ///< It has a row to itself.
    Icon icon = Icon::none;
    Rect rect{};
    int page = 0;
    bool ends_row = false;
    bool is_pinned = false; ///< Shown on every page.
    bool is_dimmed = false;
    bool is_ticked_off = false;
    bool is_enabled = true;       ///< Otherwise it cannot be chosen, and the keys pass over it.
    std::optional<double> mark{}; ///< The share of a slider's default.
    ShortText note{};

    /// Whether it is in the list that keys and pad move through.
    bool is_listed() const { return kind != Kind::icon && kind != Kind::pager; }
};

class Menu {
public:
    void begin(Vec2 stage, const MenuFrame& frame);
    bool button(std::string_view label, bool wide = false, std::string_view value = {});
    bool button(const ButtonSpec& spec);
    /// A wide button whose content the caller paints.
    bool row(std::string_view label) {
        return add({.kind = MenuItem::Kind::row, .label = label, .wide = true}).has_value();
    }
    /// -1 or 1 to step the choice, or 0.
    int choice(std::string_view label, std::string_view value, bool wide = false);
    bool toggle(std::string_view label, bool on, bool wide = false);
    SliderInput slider(std::string_view label, std::string_view text, const Slider& slider, bool wide = false);
    /// The last item. Where there are pages, it is on each of them.
    bool back_button(std::string_view label);
    /// For pointers only, and placed by the caller. `text` stands in place of the icon, and `key` under it.
    bool icon_button(Icon icon, const Rect& rect, std::string_view key = {}, std::string_view text = {});
    /// Shows the item just declared as having no effect.
    void dim() { items_.back().is_dimmed = true; }
    /// Shows a check mark after the second line of the button just declared.
    void tick_off() { items_.back().is_ticked_off = true; }
    void end_row() { items_.back().ends_row = true; }
    void end();

    /// Forgets any press, for another screen. The second half of a double tap is then ignored, as it was aimed at the
    /// old one.
    void reset(std::size_t focus);
    void advance(double seconds);
    bool is_guarded() const { return since_tap_.running(); }
    void navigate(Nav nav);
    /// Presses the button with this icon, if there is one.
    void choose(Icon icon);
    /// Returns whether the menu took the press.
    bool press(std::int64_t pointer, Vec2 point);
    void move(std::int64_t pointer, Vec2 point);
    /// Returns whether that chose an item.
    bool release(std::int64_t pointer, bool cancelled);
    void set_key_held(bool is_held) { is_key_held_ = is_held; }
    void let_go();
    /// Whether a press or a key is held, and so may go on changing a value.
    bool is_held() const { return grip_ || is_key_held_; }

    const MenuFrame& frame() const { return frame_; }
    const Rect& body() const { return body_; }
    const Rect& header() const { return header_; }
    const Rect& footer() const { return footer_; }
    const std::vector<MenuItem>& items() const { return items_; }
    std::size_t focus() const { return focus_; }
    bool is_shown(const MenuItem& item) const { return !item.is_listed() || item.is_pinned || item.page == page_; }

private:
    struct ItemInput {
        std::size_t item = 0;
        int step = 0;                  ///< -1 or 1 for left or right; 0 for a press.
        std::optional<double> share{}; ///< Where a slider was dragged to.
        bool resets = false;
    };
    struct Grip {
        std::int64_t pointer;
        std::size_t item;
        Vec2 origin;
        Vec2 point;
        double first_share; ///< A slider's, to go back to if the drag is called off.
        bool is_dragging = false;
    };

    std::optional<ItemInput> add(const MenuItem& item);
    int count_rows(int columns, bool with_pinned = true) const;
    void place_items(const Rect& area, int columns, int rows_per_page);
    void turn_page(int by);
    void move_focus(Vec2 way);
    void drag(Grip& grip);
    Rect room() const;
    std::optional<std::size_t> item_at(Vec2 point) const;

    Vec2 stage_{};
    MenuFrame frame_{};
    Rect body_{};
    Rect header_{};
    Rect footer_{};
    std::vector<MenuItem> items_;
    std::size_t focus_ = 0;
    int page_ = 0;
    int pages_ = 1;
    std::optional<ItemInput> input_;
    std::optional<Grip> grip_;
    bool is_key_held_ = false;
    Vec2 last_tap_{};
    Timer since_tap_;
    bool has_changed_since_tap_ = false;
};

void paint_menu(const Painter& painter, const Menu& menu);

/// The place of a button in the top right corner; `index` counts leftwards.
inline Rect corner_button(Vec2 stage, int index) {
    return {stage.x - (index + 1) * touch_target - 8, 8, touch_target, touch_target};
}
/// The part of a slider's item that its track spans.
inline Rect slider_track(const MenuItem& item) {
    return {item.rect.left + 16, item.rect.bottom() - 13, item.rect.width - (item.mark ? 16 + touch_target : 32), 5};
}
/// The part of a choice's item that holds the arrows and the value.
inline Rect choice_area(const MenuItem& item) {
    const double width = item.label.view().empty() ? item.rect.width : std::min(item.rect.width * 0.58, 190.0);
    return {item.rect.right() - width, item.rect.top, width, item.rect.height};
}

} // namespace ledge
