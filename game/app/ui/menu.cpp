#include "game/app/ui/menu.hpp"

namespace ledge {
namespace {

using Kind = MenuItem::Kind;
using Style = MenuFrame::Style;

constexpr double gap = 6;
constexpr double row_pitch = touch_target + gap;

bool is_listed(const MenuItem& item) { return item.kind < Kind::icon; }

} // namespace

void Menu::begin(Vec2 stage, const MenuFrame& frame) {
    stage_ = stage;
    frame_ = frame;
    items_.clear();
}

std::optional<Menu::Deed> Menu::add(const MenuItem& item) {
    items_.push_back(item);
    if (!deed_ || deed_->item != items_.size() - 1) return std::nullopt;
    return std::exchange(deed_, std::nullopt);
}

bool Menu::button(std::string_view label, bool wide, std::string_view value) {
    return add({.label = label, .value = value, .wide = wide}).has_value();
}

int Menu::choice(std::string_view label, std::string_view value, bool wide) {
    const auto deed = add({.kind = Kind::choice, .label = label, .value = value, .wide = wide});
    return !deed ? 0 : deed->step < 0 ? -1 : 1;
}

bool Menu::toggle(std::string_view label, bool on, bool wide) {
    return add({.kind = Kind::toggle, .label = label, .share = on ? 1.0 : 0.0, .wide = wide}).has_value();
}

std::optional<double> Menu::slider(std::string_view label, std::string_view text, double value, double low, double high,
                                   double step, bool wide) {
    const auto deed =
        add({.kind = Kind::slider, .label = label, .value = text, .share = (value - low) / (high - low), .wide = wide});
    if (!deed || (!deed->share && deed->step == 0)) return std::nullopt;
    const double wanted = deed->share ? mix(low, high, *deed->share) : value + deed->step * step;
    return std::clamp(std::floor(wanted / step + 0.5) * step, low, high);
}

bool Menu::icon_button(Icon icon, const Rect& rect) {
    return add({.kind = Kind::icon, .icon = icon, .rect = rect}).has_value();
}

int Menu::count_rows(int columns) const {
    int rows = 0;
    int column = 0;
    for (const MenuItem& item : items_) {
        if (!is_listed(item)) continue;
        if (item.wide || column == 0) ++rows;
        column = item.wide ? 0 : (column + 1) % columns;
    }
    return rows;
}

void Menu::end() {
    deed_.reset();
    const bool is_panel = frame_.style == Style::panel;
    const bool is_low = stage_.y < 420;
    const double padding = frame_.style == Style::card && !is_low ? 20 : 8;
    // The strip at the bottom stays free for the seed, and the one at the top for the corner buttons.
    const double top = is_panel || stage_.x < frame_.width + 130 ? (is_low ? 4 : 58) : 8;
    const Rect room =
        Rect::between({8, top}, stage_ - Vec2{is_panel && is_low ? 2 * touch_target + 10 : 8, is_low ? 22.0 : 36.0})
            .grown(-padding);

    int columns = frame_.columns;
    const auto rows_that_fit = [&](double taken) {
        return std::max(static_cast<int>((room.height - taken + gap) / row_pitch), 1);
    };
    while (!is_panel && count_rows(columns) > rows_that_fit(frame_.least_header) &&
           (columns + 1) * (frame_.width / frame_.columns * 0.45) <= room.width)
        ++columns;
    const double width = std::min(frame_.width * columns / frame_.columns, room.width);
    const int all_rows = count_rows(columns);
    const double footer = is_low ? 0 : frame_.footer;
    const double least_header = is_panel && !is_low ? frame_.header : frame_.least_header;
    const int rows = std::min(all_rows, std::max(rows_that_fit(least_header + footer), 2));
    const double rows_height = rows * row_pitch - gap;
    const double header = std::clamp(room.height - rows_height - footer, 0.0, frame_.header);

    const double height = header + rows_height + footer;
    const double beside_middle = room.center().x - width - 66;
    const double centred = frame_.aside && beside_middle >= room.left ? beside_middle : room.center().x - width / 2;
    const double left = is_panel ? room.right() - width : centred;
    const double y = is_panel                      ? room.top
                     : frame_.style == Style::card ? room.center().y - height / 2
                                                   : room.bottom() - height;
    body_ = Rect{left, y, width, height}.grown(padding);
    header_ = {left, y, width, header};
    footer_ = {left, y + header + rows_height, width, footer};
    place_items({left, y + header, width, rows_height}, columns, rows < all_rows ? rows - 1 : std::max(rows, 1));
}

void Menu::place_items(const Rect& area, int columns, int rows_per_page) {
    const double pitch = (area.width + gap) / columns;
    int row = -1;
    int column = 0;
    MenuItem* previous = nullptr;
    const auto fill_row = [&] {
        if (previous != nullptr) previous->rect.width = area.right() - previous->rect.left;
    };
    for (MenuItem& item : items_) {
        if (!is_listed(item)) continue;
        if (item.wide || column == 0) {
            fill_row();
            ++row;
            column = 0;
        }
        item.page = row / rows_per_page;
        item.rect = {area.left + column * pitch, area.top + (row % rows_per_page) * row_pitch, pitch - gap,
                     touch_target};
        column = item.wide ? 0 : (column + 1) % columns;
        previous = &item;
    }
    fill_row();
    pages_ = std::max(row, 0) / rows_per_page + 1;

    if (focus_ >= items_.size() || !is_listed(items_[focus_])) focus_ = 0; // Listed items come first.
    page_ = items_.empty() ? 0 : items_[focus_].page;
    if (pages_ > 1)
        items_.push_back({.kind = Kind::pager,
                          .value = ShortText() << page_ + 1 << " / " << pages_,
                          .rect = {area.left, area.bottom() - touch_target, area.width, touch_target}});
}

void Menu::reset() {
    focus_ = 0;
    deed_.reset();
    grip_.reset();
}

void Menu::turn_page(int by) {
    const int page = (page_ + by + pages_) % pages_;
    focus_ = static_cast<std::size_t>(
        std::ranges::find_if(items_, [&](const MenuItem& item) { return is_listed(item) && item.page == page; }) -
        items_.begin());
}

void Menu::navigate(Nav nav) {
    if (items_.empty() || !is_listed(items_[focus_]) || nav == Nav::back) return;
    const int sideways = static_cast<int>(nav == Nav::right) - static_cast<int>(nav == Nav::left);
    const Kind kind = items_[focus_].kind;
    if (nav == Nav::confirm || (sideways != 0 && (kind == Kind::choice || kind == Kind::slider)))
        deed_ = Deed{focus_, sideways};
    else move_focus({static_cast<double>(sideways), nav == Nav::down ? 1.0 : nav == Nav::up ? -1.0 : 0.0});
}

// To the nearest item that way on this page. Failing that, to the next in the list, so that all can be reached.
void Menu::move_focus(Vec2 way) {
    const Rect from = items_[focus_].rect;
    double nearest = 1e9;
    std::size_t best = focus_;
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Rect& to = items_[i].rect;
        const Vec2 apart = to.position() - from.position();
        const bool in_line = way.x != 0 ? apart.y == 0 : to.left < from.right() && from.left < to.right();
        if (!is_listed(items_[i]) || items_[i].page != items_[focus_].page || !in_line ||
            apart.x * way.x + apart.y * way.y <= 0)
            continue;
        const double distance = std::abs(apart.x) / 100 + std::abs(apart.y);
        if (distance < nearest) best = i;
        nearest = std::min(nearest, distance);
    }
    if (best == focus_ && way.y != 0) {
        do best = (best + (way.y > 0 ? 1 : items_.size() - 1)) % items_.size();
        while (!is_listed(items_[best]));
    }
    focus_ = best;
}

std::optional<std::size_t> Menu::item_at(Vec2 point) const {
    for (std::size_t i = items_.size(); i-- > 0;)
        if (is_shown(items_[i]) && items_[i].rect.contains(point)) return i;
    return std::nullopt;
}

bool Menu::press(std::int64_t pointer, Vec2 point) {
    const auto item = item_at(point);
    if (!item) return frame_.style >= Style::card && body_.contains(point);
    grip_ = Grip{pointer, *item, point};
    move(pointer, point);
    return true;
}

void Menu::move(std::int64_t pointer, Vec2 point) {
    if (grip_ && grip_->pointer != pointer) return;
    const auto item = grip_ ? grip_->item : item_at(point).value_or(focus_);
    if (item >= items_.size()) return;
    if (is_listed(items_[item])) focus_ = item;
    if (!grip_) return;
    grip_->point = point;
    const Rect track = slider_track(items_[item].rect);
    if (items_[item].kind == Kind::slider)
        deed_ = Deed{item, 0, std::clamp((point.x - track.left) / track.width, 0.0, 1.0)};
}

bool Menu::release(std::int64_t pointer, bool cancelled) {
    if (!grip_ || grip_->pointer != pointer) return false;
    const Grip grip = *grip_;
    grip_.reset();
    if (cancelled || item_at(grip.point) != grip.item) return false;
    const MenuItem& item = items_[grip.item];
    const Rect arrows = choice_area(item);
    const int step = grip.point.x >= arrows.left && grip.point.x < arrows.left + arrows.width * 0.4 ? -1 : 1;
    if (item.kind == Kind::pager) turn_page(step);
    else deed_ = Deed{grip.item, item.kind == Kind::choice ? step : 0};
    return true;
}

} // namespace ledge
