#include "game/app/ui/hints.hpp"

#include "game/app/ui/style.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

/// What is printed on a key.
struct Cap {
    ShortText text{};
    Icon icon = Icon::none; ///< It is shown in place of the text.
};

struct Hint {
    std::array<Cap, 2> caps;
    const Phrase* action;
};

/// Paints at `at` and returns the width. A faded-out painter only measures.
double paint_hint(const Painter& ui, const Services& services, const Hint& hint, Vec2 at) {
    double x = at.x;
    for (const auto& [name, icon] : hint.caps) {
        if (name.view().empty() && icon == Icon::none) continue;
        const std::string_view text = icon == Icon::none ? name.view() : "";
        const Rect key{x, at.y - 11, std::max(text_width(text, 13) + 14, 24.0), 22};
        ui.round_rect(key, 6, paper);
        ui.text(text, key.center(), 13, ink, Align::center);
        paint_icon(ui.local(key.center(), {0.7, 0.7}), icon, {}, ink);
        x = key.right() + 4;
    }
    return x + 3 + ui.text(services.say(*hint.action), {x + 3, at.y}, 15, white) - at.x;
}

Cap cap_of(const Services& services, Source source, Control control) {
    const std::uint8_t code = services.settings.bindings(source).of(control)[0];
    const ShortText name = code == 0 ? ShortText() : services.name_of_button(source, code);
    for (const auto& [key, icon] :
         {std::pair{Key::left, Icon::left}, {Key::right, Icon::right}, {Key::up, Icon::up}, {Key::down, Icon::down}})
        if (source == Source::keys && code == static_cast<std::uint8_t>(key)) return {name, icon};
    return {name};
}

/// A finger climbs and jumps at the top, and has a button for each of the others.
Cap touch_cap_of(const Services& services, Control control) {
    if (control == Control::dash) return {services.say(Words::right_button), Icon::dash};
    if (control == Control::down) return {services.say(Words::left_button), Icon::down};
    return {services.say(Words::tap_top)};
}

Hint hint_of(const Services& services, const Tip& tip) {
    const Source source = services.device == Device::pad ? Source::pad : Source::keys;
    const auto cap = [&](std::optional<Control> control) {
        if (!control) return Cap{};
        return services.device == Device::touch ? touch_cap_of(services, *control) : cap_of(services, source, *control);
    };
    return {{cap(tip.controls[0]), cap(tip.controls[1])}, &tip.words};
}

std::array<Hint, 4> hints_for(const Services& services) {
    if (services.device == Device::touch)
        return {{{{Cap{services.say(Words::lower_half)}}, &Words::run},
                 {{Cap{services.say(Words::top)}}, &Words::jump},
                 {{Cap{{}, Icon::dash}}, &Words::dash},
                 {{Cap{{}, Icon::pause}}, &Words::pause}}};
    const Source source = services.device == Device::pad ? Source::pad : Source::keys;
    const auto cap = [&](Control control) { return cap_of(services, source, control); };
    const Hint run = source == Source::pad ? Hint{{Cap{services.say(Words::stick)}}, &Words::run}
                                           : Hint{{cap(Control::left), cap(Control::right)}, &Words::run};
    return {{run,
             {{cap(Control::jump)}, &Words::jump},
             {{cap(Control::dash)}, &Words::dash},
             {{cap(Control::pause)}, &Words::pause}}};
}

/// Only its corners and its name, so that the level shows through.
void paint_zone(const Painter& ui, const Rect& zone, std::string_view name, const Rect& hero) {
    const Rect area = zone.grown(-6);
    const double arm = std::min(area.height / 3, 22.0);
    for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        const Vec2 corner = area.center() + Vec2{side.x * area.width, side.y * area.height} / 2;
        for (const bool is_outline : {true, false})
            for (const Vec2 along : {Vec2{side.x, 0}, Vec2{0, side.y}})
                ui.stroke(corner, corner - along * arm, is_outline ? 5.5 : 3, is_outline ? pill_color : white);
    }
    paint_pill_clear_of(hero, ui, name, area.center(), 16);
}

} // namespace

void paint_touch_controls(const Painter& ui, const Services& services, const Controls& controls, double hint_opacity,
                          const Rect& hero) {
    const TouchLayout& touch = controls.touch();
    const Vec2 size = touch.size;
    if (hint_opacity > 0) {
        const Painter hints = ui.faded(hint_opacity);
        const double top = size.x < 720 ? 76 : touch.corner().bottom() - 6;
        const double side = 2 * TouchLayout::button_radius + 24;
        paint_zone(hints, Rect::between({side, top}, {size.x - side, std::max(touch.jump_bottom(), top + 42)}),
                   services.say(Words::jump), hero);
        paint_zone(hints, {0, size.y / 2, size.x / 2, size.y / 2 - 22}, services.say(Words::left), hero);
        paint_zone(hints, {size.x / 2, size.y / 2, size.x / 2, size.y / 2 - 22}, services.say(Words::right), hero);
    }
    for (const TouchZone zone : {TouchZone::down, TouchZone::dash}) {
        constexpr double radius = TouchLayout::button_radius - 4;
        const Vec2 middle = touch.button(zone);
        const Painter button = ui.faded(aabb_overlaps(hero, Rect::around(middle, {2 * radius, 2 * radius})) ? 0.25 : 1);
        button.circle(middle, radius, ink.faded(controls.is_touched(zone) ? 0.8 : 0.35));
        paint_icon(button.local(middle, {1.3, 1.3}), zone == TouchZone::dash ? Icon::dash : Icon::down, {}, white);
    }
}

void paint_control_hints(const Painter& ui, const Services& services, const Rect& area, bool has_focus) {
    if (!has_focus && services.device != Device::touch) {
        paint_pill(ui, services.say(Words::click_to_play), {area.center().x, area.bottom() - 18}, 16, Align::center,
                   area.width);
        return;
    }
    constexpr double spacing = 18;
    const auto hints = hints_for(services);
    // One narrow row has no room for the last hint.
    const std::size_t per_row = area.height >= 60 ? 2 : area.width < 440 ? 3 : 4;
    const double row_height = area.height / (per_row == 2 ? 2 : 1);
    for (std::size_t first = 0; first + per_row <= hints.size(); first += per_row) {
        const auto in_row = std::span(hints).subspan(first, per_row);
        double width = -spacing;
        for (const Hint& hint : in_row) width += paint_hint(ui.faded(0), services, hint, {}) + spacing;
        const double scale = std::min(area.width / (width + 24), 1.0);
        const Painter line =
            ui.local({area.center().x, area.top + row_height * (first == 0 ? 0.5 : 1.5)}, {scale, scale});
        line.round_rect(Rect::around({}, {width + 24, 30}), 12, pill_color);
        double x = -width / 2;
        for (const Hint& hint : in_row) x += paint_hint(line, services, hint, {x, 0}) + spacing;
    }
}

void paint_tip(const Painter& ui, const Services& services, const Tip& tip, const Rect& hero) {
    constexpr double largest_scale = 1.15;
    const Rect stage = ui.stage();
    const Hint hint = hint_of(services, tip);
    const Vec2 size{paint_hint(ui.faded(0), services, hint, {}) + 24, 30};
    const double scale = std::min((stage.width - 12) / size.x, stage.height < 420 ? 1 : largest_scale);
    // On a tall stage the bottom is too far from where the player looks.
    const double lowest = stage.bottom() - (stage.height < 420 ? 39 : 56);
    const Vec2 middle{stage.center().x, std::min(lowest, stage.center().y + 264)};
    const Painter line = ui.local(clear_of(hero, Rect::around(middle, size * scale), stage).center(), {scale, scale});
    line.round_rect(Rect::around({}, size).grown(1.5), 13.5, amber);
    line.round_rect(Rect::around({}, size), 12, card_color);
    paint_hint(line, services, hint, {12 - size.x / 2, 0});
}

std::string tip_sentence(const Services& services, const Tip& tip) {
    const auto [first, second] = hint_of(services, tip).caps;
    return join({first.text, second.text.view().empty() ? "" : " + ", second.text,
                 first.text.view().empty() ? "" : ": ", services.say(tip.words)});
}

} // namespace ledge
