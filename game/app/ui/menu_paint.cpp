#include "game/app/ui/menu.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

using Kind = MenuItem::Kind;

constexpr double text_size = 17;
constexpr double inset = 16;

void paint_two_lines(const Painter& p, const Rect& area, std::string_view first, std::string_view second, Color color) {
    p.text(first, area.center() - Vec2{0, 8}, text_size - 1, color, Align::center, area.width);
    p.text(second, area.center() + Vec2{0, 11}, 13, color.faded(0.8), Align::center, area.width);
}

void paint_choice(const Painter& p, const MenuItem& item, Color color) {
    const Rect area = choice_area(item);
    const double y = area.center().y;
    p.text(item.label, {item.rect.left + inset, y}, text_size, color, Align::left, area.left - item.rect.left - inset);
    paint_icon(p, Icon::left, {area.left + 20, y}, color);
    paint_icon(p, Icon::right, {area.right() - 20, y}, color);
    if (item.note.view().empty()) p.text(item.value, area.center(), text_size, color, Align::center, area.width - 62);
    else paint_two_lines(p, area.grown(-31, 0), item.note, item.value, color);
}

/// A label that would become too small to read is broken at the space nearest to its middle.
void paint_label(const Painter& p, std::string_view label, Vec2 at, double room, Color color) {
    constexpr double small_size = 13;
    const std::size_t middle = label.size() / 2;
    const std::size_t before = label.rfind(' ', middle);
    const std::size_t after = label.find(' ', middle);
    const bool before_is_nearer =
        before != std::string_view::npos && (after == std::string_view::npos || middle - before < after - middle);
    const std::size_t space = before_is_nearer ? before : after;
    if (text_width(label, small_size) <= room || space == std::string_view::npos) {
        p.text(label, at, text_size, color, Align::left, room);
        return;
    }
    p.text(label.substr(0, space), at - Vec2{0, 8}, small_size, color, Align::left, room);
    p.text(label.substr(space + 1), at + Vec2{0, 8}, small_size, color, Align::left, room);
}

void paint_toggle(const Painter& p, const MenuItem& item, Color color, Color back) {
    const Rect track{item.rect.right() - 54, item.rect.center().y - 11, 42, 22};
    const bool on = item.share > 0;
    paint_label(p, item.label, {item.rect.left + inset, track.center().y}, item.rect.width - 62 - inset, color);
    p.round_rect(track, 11, on ? color : color.faded(0.22));
    p.circle({on ? track.right() - 11 : track.left + 11, track.center().y}, on ? 8 : 5.5, on ? back : color);
}

void paint_slider(const Painter& p, const MenuItem& item, Color color) {
    const Rect track = slider_track(item);
    const double y = item.rect.top + 15;
    const double value_width = p.text(item.value, {track.right(), y}, 15, color, Align::right, track.width / 2);
    p.text(item.label, {track.left, y}, 15, color, Align::left, track.width - value_width - 8);
    if (item.mark)
        paint_icon(p.local({item.rect.right() - 20, item.rect.center().y}, {0.8, 0.8}), Icon::undo, {},
                   color.faded(*item.mark == item.share ? 0.16 : 1));
    if (!item.note.view().empty()) {
        p.text(item.note, {track.left, track.center().y}, 12, color, Align::left, track.width);
        return;
    }
    p.round_rect(track, 3, color.faded(0.22));
    if (item.mark)
        p.round_rect(Rect::around({track.left + track.width * *item.mark, track.center().y}, {2.5, 15}), 1,
                     color.faded(0.7));
    p.round_rect({track.left, track.top, track.width * item.share, track.height}, 3, color);
    p.circle({track.left + track.width * item.share, track.center().y}, 6.5, color);
}

void paint_button(const Painter& p, const MenuItem& item, Color color) {
    const Rect inner = item.rect.grown(-std::min(inset, item.rect.width / 12), 0);
    const double y = inner.center().y;
    if (!item.note.view().empty()) {
        const ShortText heading = ShortText(item.label) << (item.value.view().empty() ? "" : "  ") << item.value;
        // The spaces keep the place for the check mark, so that it is centred together with the note.
        const ShortText note = ShortText(item.note) << (item.is_ticked_off ? "    " : "");
        const Rect area = item.rect.grown(-6, 0);
        paint_two_lines(p, area, heading, note, color);
        const Vec2 end_of_note = area.center() + Vec2{std::min(text_width(note, 13), area.width) / 2 - 5, 11};
        if (item.is_ticked_off) paint_icon(p.local(end_of_note, {0.6, 0.6}), Icon::check, {}, color);
        return;
    }
    if (item.value.view().empty()) {
        p.text(item.label, inner.center(), text_size + (item.wide ? 2 : 0), color, Align::center, inner.width);
        return;
    }
    const double taken = p.text(item.label, {inner.left, y}, text_size, color, Align::left, inner.width / 2);
    p.text(item.value, {inner.right(), y}, 15, color, Align::right, inner.width - taken - 10);
}

void paint_icon_button(const Painter& p, const MenuItem& item) {
    const Vec2 middle = item.rect.center();
    const Color color = white.faded(item.is_dimmed ? 0.35 : 1);
    p.circle(middle, 18, pill_color);
    paint_icon(p, item.icon, middle, color);
    p.text(item.value, middle, 13, color, Align::center, 32);
    if (item.note.view().empty()) return;
    const Rect key = Rect::around(middle + Vec2{13, 14}, {16, 16});
    p.round_rect(key, 4, paper);
    p.text(item.note, key.center(), 12, ink, Align::center, 14);
}

} // namespace

void paint_menu(const Painter& painter, const Menu& menu) {
    const bool has_card = menu.frame().has_card();
    if (has_card) {
        painter.round_rect(menu.body().grown(1.5), 21, white.faded(0.25));
        painter.round_rect(menu.body(), 20, {card_color.faded(0.98), ink.faded(0.98)});
    }
    for (std::size_t i = 0; i < menu.items().size(); ++i) {
        const MenuItem& item = menu.items()[i];
        if (!menu.is_shown(item)) continue;
        if (item.kind == Kind::icon) {
            paint_icon_button(painter, item);
            continue;
        }
        // The focus is lighter and ringed, so it does not rest on its colour.
        const bool focused = menu.frame().shows_focus && i == menu.focus();
        const Color back = focused ? amber : has_card ? rgb(0x433A6B) : card_color;
        const Color color = (focused ? ink : white).faded(item.is_enabled ? (item.is_dimmed ? 0.62 : 1) : 0.38);
        if (focused || !has_card)
            painter.round_rect(item.rect.grown(focused ? 2.5 : 1), focused ? 15 : 13.5,
                               white.faded(focused ? 1 : 0.25));
        if (item.kind != Kind::pager)
            painter.round_rect(item.rect, 12.5, {mix(back, white, focused ? 0.3 : 0.03), back});
        if (item.kind == Kind::button) paint_button(painter, item, color);
        else if (item.kind == Kind::toggle) paint_toggle(painter, item, color, back);
        else if (item.kind == Kind::slider) paint_slider(painter, item, color);
        else if (item.kind != Kind::row) paint_choice(painter, item, color);
    }
}

} // namespace ledge
