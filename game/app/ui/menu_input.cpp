// Keys, pad and pointers on the declared items.
#include "game/app/ui/menu.hpp"

namespace ledge {
namespace {

/// How far a press may wander and still be a tap.
constexpr double tap_slack = 8;

bool can_have_focus(const MenuItem& item) { return item.is_listed() && item.is_enabled; }

bool is_on_track(const MenuItem& item, Vec2 point) {
    return point.y > slider_track(item).top - 9 && item.note.view().empty();
}

double share_at(const MenuItem& item, double x) {
    const Rect track = slider_track(item);
    return (x - track.left) / track.width;
}

} // namespace

void Menu::reset(std::size_t focus) {
    focus_ = focus;
    input_.reset();
    let_go();
    has_changed_since_tap_ = true;
}

void Menu::let_go() {
    grip_.reset();
    is_key_held_ = false;
}

void Menu::advance(double seconds) { since_tap_.advance(seconds); }

void Menu::turn_page(int by) {
    const int page = (page_ + by + pages_) % pages_;
    focus_ = static_cast<std::size_t>(
        std::ranges::find_if(
            items_, [&](const MenuItem& item) { return item.is_listed() && !item.is_pinned && item.page == page; }) -
        items_.begin());
}

void Menu::choose(Icon icon) {
    const auto found = std::ranges::find(items_, icon, &MenuItem::icon);
    if (found != items_.end()) input_ = ItemInput{static_cast<std::size_t>(found - items_.begin())};
}

void Menu::navigate(Nav nav) {
    if (items_.empty() || !items_[focus_].is_listed() || nav == Nav::back) return;
    const int sideways = static_cast<int>(nav == Nav::right) - static_cast<int>(nav == Nav::left);
    const MenuItem::Kind kind = items_[focus_].kind;
    if (nav == Nav::confirm || (sideways != 0 && (kind == MenuItem::Kind::choice || kind == MenuItem::Kind::slider)))
        input_ = ItemInput{focus_, sideways};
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
        if (!can_have_focus(items_[i]) || items_[i].page != items_[focus_].page || !in_line ||
            apart.x * way.x + apart.y * way.y <= 0)
            continue;
        const double distance = std::abs(apart.x) / 100 + std::abs(apart.y);
        if (distance < nearest) best = i;
        nearest = std::min(nearest, distance);
    }
    // The pinned item lies below each page's last, and must not bar the way to the next page.
    if ((best == focus_ || (items_[best].is_pinned && pages_ > 1)) && way.y != 0) {
        best = focus_;
        do best = (best + (way.y > 0 ? 1 : items_.size() - 1)) % items_.size();
        while (!can_have_focus(items_[best]) && best != focus_);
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
    const bool is_second_half =
        since_tap_.running() && has_changed_since_tap_ && length(point - last_tap_) < touch_target;
    if (!item)
        return frame_.has_card() ? body_.contains(point) : is_second_half && frame_.style == MenuFrame::Style::title;
    if (is_second_half || !items_[*item].is_enabled) return true;
    grip_ = Grip{pointer, *item, point, point, items_[*item].share};
    move(pointer, point);
    return true;
}

void Menu::move(std::int64_t pointer, Vec2 point) {
    if (grip_ && grip_->pointer != pointer) return;
    const auto item = grip_ ? grip_->item : item_at(point).value_or(focus_);
    if (item >= items_.size()) return;
    if (can_have_focus(items_[item])) focus_ = item;
    if (!grip_) return;
    grip_->point = point;
    if (items_[item].kind == MenuItem::Kind::slider) drag(*grip_);
}

// A slider moves only once the press has gone sideways. One that sets off up or down is a scroll.
void Menu::drag(Grip& grip) {
    const MenuItem& item = items_[grip.item];
    const Vec2 moved = grip.point - grip.origin;
    if (!grip.is_dragging && length(moved) < tap_slack) return;
    if (!grip.is_dragging && (std::abs(moved.y) >= std::abs(moved.x) || !item.note.view().empty())) {
        grip_.reset();
        return;
    }
    grip.is_dragging = true;
    const double from = is_on_track(item, grip.origin) ? 0 : grip.first_share - share_at(item, grip.origin.x);
    input_ = ItemInput{grip.item, 0, std::clamp(from + share_at(item, grip.point.x), 0.0, 1.0)};
}

bool Menu::release(std::int64_t pointer, bool cancelled) {
    if (!grip_ || grip_->pointer != pointer) return false;
    const Grip grip = *grip_;
    grip_.reset();
    if (grip.is_dragging && cancelled) input_ = ItemInput{grip.item, 0, grip.first_share};
    if (grip.is_dragging || cancelled || item_at(grip.point) != grip.item ||
        length(grip.point - grip.origin) > 3 * tap_slack)
        return false;
    last_tap_ = grip.point;
    since_tap_.start(0.4);
    has_changed_since_tap_ = false;

    const MenuItem& item = items_[grip.item];
    const Rect arrows = choice_area(item);
    const int step = grip.point.x >= arrows.left && grip.point.x < arrows.left + arrows.width * 0.4 ? -1 : 1;
    ItemInput input{grip.item, item.kind == MenuItem::Kind::choice ? step : 0};
    if (item.kind == MenuItem::Kind::slider) {
        input.resets = item.mark && grip.point.x > item.rect.right() - touch_target + 6;
        if (!input.resets && is_on_track(item, grip.point))
            input.share = std::clamp(share_at(item, grip.point.x), 0.0, 1.0);
    }
    if (item.kind == MenuItem::Kind::pager) turn_page(step);
    else input_ = input;
    return true;
}

} // namespace ledge
