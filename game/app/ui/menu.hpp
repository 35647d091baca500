// Menus for keys, pad, mouse and touch. A screen declares its items on every frame, and a declaration returns what
// the player did to that item. Items flow into more columns, and then into pages, to fit any stage at full size.
#pragma once

#include "game/app/ui/style.hpp"

#include <vector>

namespace ledge {

enum class Nav : std::uint8_t { up, down, left, right, confirm, back };

struct MenuFrame {
    enum class Style : std::uint8_t { bare, title, card, panel };

    Style style = Style::bare;
    double width = 360;
    int columns = 1;
    double header = 0;       ///< The height wanted above the items...
    double least_header = 0; ///< ...and what will do on a low stage.
    double footer = 0;       ///< Left out on a low stage.
    bool aside = false;      ///< Where the stage is wide enough, it leaves the middle free.
};

struct MenuItem {
    enum class Kind : std::uint8_t { button, choice, toggle, slider, icon, pager };

    Kind kind = Kind::button;
    ShortText label{};
    ShortText value{};
    double share = 0;  ///< Of a slider; 0 or 1 for a toggle.
    bool wide = false; ///< It has a row to itself.
    Icon icon = Icon::none;
    Rect rect{};
    int page = 0;
};

class Menu {
public:
    void begin(Vec2 stage, const MenuFrame& frame);
    bool button(std::string_view label, bool wide = false, std::string_view value = {});
    /// -1 or 1 to step the choice, or 0.
    int choice(std::string_view label, std::string_view value, bool wide = false);
    bool toggle(std::string_view label, bool on, bool wide = false);
    /// The new value, if the player moved it.
    std::optional<double> slider(std::string_view label, std::string_view text, double value, double low, double high,
                                 double step, bool wide = false);
    /// For pointers only, and placed by the caller.
    bool icon_button(Icon icon, const Rect& rect);
    void end();

    /// Forgets the focus and any press, for a new screen.
    void reset();
    void navigate(Nav nav);
    /// Returns whether the menu took the press.
    bool press(std::int64_t pointer, Vec2 point);
    void move(std::int64_t pointer, Vec2 point);
    /// Returns whether that chose an item.
    bool release(std::int64_t pointer, bool cancelled);
    void let_go() { grip_.reset(); }
    /// Whether a press is held, as while a slider is dragged.
    bool is_held() const { return grip_.has_value(); }

    const MenuFrame& frame() const { return frame_; }
    const Rect& body() const { return body_; }
    const Rect& header() const { return header_; }
    const Rect& footer() const { return footer_; }
    const std::vector<MenuItem>& items() const { return items_; }
    std::size_t focus() const { return focus_; }
    bool is_shown(const MenuItem& item) const { return item.kind >= MenuItem::Kind::icon || item.page == page_; }

private:
    struct Deed {
        std::size_t item = 0;
        int step = 0;                  ///< -1 or 1 for left or right; 0 for a press.
        std::optional<double> share{}; ///< Where a slider was dragged to.
    };
    struct Grip {
        std::int64_t pointer;
        std::size_t item;
        Vec2 point;
    };

    std::optional<Deed> add(const MenuItem& item);
    int count_rows(int columns) const;
    void place_items(const Rect& area, int columns, int rows_per_page);
    void turn_page(int by);
    void move_focus(Vec2 way);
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
    std::optional<Deed> deed_;
    std::optional<Grip> grip_;
};

/// `show_focus` is false while the keys belong to the hero.
void paint_menu(const Painter& painter, const Menu& menu, bool show_focus);

/// The place of a button in the top right corner; `index` counts leftwards.
inline Rect corner_button(Vec2 stage, int index) {
    return {stage.x - (index + 1) * touch_target - 8, 8, touch_target, touch_target};
}
/// The part of a slider's item that its track spans.
inline Rect slider_track(const Rect& item) { return {item.left + 16, item.bottom() - 13, item.width - 32, 5}; }
/// The part of a choice's item that holds the arrows and the value.
inline Rect choice_area(const MenuItem& item) {
    const double width = item.label.view().empty() ? item.rect.width : std::min(item.rect.width * 0.58, 190.0);
    return {item.rect.right() - width, item.rect.top, width, item.rect.height};
}

} // namespace ledge
