// Fitting the declared items to the stage.
#include "game/app/ui/menu.hpp"

namespace ledge {
namespace {

constexpr double row_gap = 6;
constexpr double row_pitch = touch_target + row_gap;

} // namespace

int Menu::count_rows(int columns, bool with_pinned) const {
    int rows = 0;
    int column = 0;
    for (const MenuItem& item : items_) {
        if (!item.is_listed() || (item.is_pinned && !with_pinned)) continue;
        if (item.wide || column == 0) ++rows;
        column = item.wide || item.ends_row ? 0 : (column + 1) % columns;
    }
    return rows;
}

// The strip at the bottom stays free for the seed, and the one at the top for the corner buttons.
Rect Menu::room() const {
    if (frame_.style == MenuFrame::Style::panel) return frame_.area;
    const bool is_low = stage_.y < 420;
    const double top = stage_.x < frame_.width + 130 ? (is_low ? 4 : 58) : 8;
    return Rect::between({8, top}, stage_ - Vec2{8, is_low ? 22.0 : 36.0});
}

void Menu::end() {
    using Style = MenuFrame::Style;
    input_.reset();
    const bool is_panel = frame_.style == Style::panel;
    const bool is_low = stage_.y < 420;
    const double padding = frame_.style == Style::card && !is_low ? 20 : 8;
    const Rect inside = room().grown(-padding);

    int columns = frame_.columns;
    const auto rows_that_fit = [&](double taken) {
        return std::max(static_cast<int>((inside.height - taken + row_gap) / row_pitch), 1);
    };
    // More columns do nothing for a list whose items are all wide.
    const int fewest_rows = count_rows(static_cast<int>(items_.size()) + 1);
    while (!is_panel && count_rows(columns) > fewest_rows && count_rows(columns) > rows_that_fit(frame_.least_header) &&
           (columns + 1) * (frame_.width / frame_.columns * 0.45) <= inside.width)
        ++columns;
    const double width = is_panel ? inside.width : std::min(frame_.width * columns / frame_.columns, inside.width);
    const int all_rows = count_rows(columns);
    const double footer = is_low && !is_panel ? 0 : frame_.footer;
    const int rows = std::min(all_rows, std::max(rows_that_fit(frame_.least_header + footer), 2));
    const double rows_height = rows * row_pitch - row_gap;
    const double header = std::clamp(inside.height - rows_height - footer, 0.0, frame_.header);

    const double height = header + rows_height + footer;
    const double beside_middle = inside.center().x - width - 66;
    const double left = frame_.aside && beside_middle >= inside.left ? beside_middle : inside.center().x - width / 2;
    const double y = is_panel                      ? inside.top
                     : frame_.style == Style::card ? inside.center().y - height / 2
                                                   : inside.bottom() - height;
    body_ = Rect{left, y, width, height}.grown(padding);
    header_ = {left, y, width, header};
    footer_ = {left, y + header + rows_height, width, footer};
    const int rows_per_page = rows < all_rows ? rows - 1 : std::max(rows, 1);
    pages_ = rows < all_rows ? (count_rows(columns, false) - 1) / rows_per_page + 1 : 1;
    place_items({left, y + header, width, rows_height}, columns, rows_per_page);
}

void Menu::place_items(const Rect& area, int columns, int rows_per_page) {
    const double pitch = (area.width + row_gap) / columns;
    Rect pager{area.left, area.bottom() - touch_target, area.width, touch_target};
    auto row_start = items_.begin();
    int row = -1;
    int column = 0;
    // The items of a row that is not full share its width.
    const auto fill_row = [&](auto end) {
        const double each = (area.width + row_gap) / static_cast<double>(std::max<std::ptrdiff_t>(end - row_start, 1));
        for (double x = area.left; row_start != end; ++row_start, x += each)
            row_start->rect = {x, row_start->rect.top, each - row_gap, touch_target};
    };
    auto item = items_.begin();
    for (; item != items_.end() && item->is_listed() && !(item->is_pinned && pages_ > 1); ++item) {
        if (item->wide || column == 0) {
            fill_row(item);
            ++row;
            column = 0;
        }
        item->page = row / rows_per_page;
        item->rect = {area.left + column * pitch, area.top + (row % rows_per_page) * row_pitch, pitch - row_gap,
                      touch_target};
        column = item->wide || item->ends_row ? 0 : (column + 1) % columns;
    }
    fill_row(item);

    if (focus_ >= items_.size() || !items_[focus_].is_listed()) focus_ = 0; // Listed items come first.
    page_ = items_.empty() ? 0 : items_[focus_].is_pinned ? std::min(page_, pages_ - 1) : items_[focus_].page;
    if (pages_ == 1) return;
    if (item != items_.end() && item->is_pinned) {
        item->page = page_;
        item->rect = {pager.left, pager.top, pager.width * 0.4, touch_target};
        pager = Rect::between({item->rect.right() + row_gap, pager.top}, {pager.right(), pager.bottom()});
    }
    items_.push_back({.kind = MenuItem::Kind::pager,
                      .value = ShortText() << page_ + 1 << " / " << pages_,
                      .rect = pager,
                      .note = page_ > 0 ? frame_.title : ""});
}

} // namespace ledge
