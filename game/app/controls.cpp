#include "game/app/controls.hpp"

namespace ledge {

std::uint32_t PadState::with_stick() const {
    const double x = stick_axis(stick_x);
    // Up and down need a firmer tilt, so that running never drops through a plank by accident.
    const double y = stick_axis(stick_y, 0.6);
    return buttons | (y < 0 ? bit_of(PadButton::stick_up) : 0) | (y > 0 ? bit_of(PadButton::stick_down) : 0) |
           (x < 0 ? bit_of(PadButton::stick_left) : 0) | (x > 0 ? bit_of(PadButton::stick_right) : 0);
}

Vec2 TouchLayout::button(TouchZone zone) const {
    const double inset = button_radius + 18;
    return {zone == TouchZone::dash ? size.x - inset : inset,
            std::max(jump_bottom(), corner().bottom() + button_radius)};
}

TouchZone TouchLayout::zone_at(Vec2 point) const {
    for (const TouchZone zone : {TouchZone::down, TouchZone::dash})
        if (Rect::around(button(zone), {3.2 * button_radius, std::max(2 * button_radius, size.y / 6)}).contains(point))
            return zone;
    if (corner().contains(point)) return TouchZone::none;
    if (point.y < jump_bottom()) return TouchZone::jump;
    if (point.y < size.y / 2) return TouchZone::none;
    return point.x < size.x / 2 ? TouchZone::left : TouchZone::right;
}

void Controls::set_bindings(const Settings& settings) {
    key_bindings_ = settings.keys;
    pad_bindings_ = settings.pad;
    update();
}

void Controls::key(Key key, bool down) {
    keyboard_[key].set(down);
    update();
}

void Controls::pad(std::uint32_t buttons) {
    pad_ = buttons;
    update();
}

void Controls::press_pointer(std::int64_t id, Vec2 point) {
    pointers_.press(id, point);
    update();
}

void Controls::move_pointer(std::int64_t id, Vec2 point) {
    pointers_.move(id, point);
    update();
}

bool Controls::release_pointer(std::int64_t id) {
    const Pointer* pointer = pointers_.find(id);
    const bool is_tap = pointer != nullptr && length(pointer->position - pointer->origin) < 14;
    pointers_.release(id);
    update();
    return is_tap;
}

void Controls::release_all() {
    keyboard_.clear();
    pointers_.clear();
    pad_ = 0;
    update();
    forget_presses();
}

void Controls::forget_presses() {
    buttons_ = {};
    for (const Control control : {Control::jump, Control::dash}) stale_[static_cast<std::size_t>(control)] = true;
    update();
}

bool Controls::is_touched(TouchZone zone) const {
    return std::ranges::any_of(
        pointers_.held(), [&](const Pointer& p) { return p.id != jump_pointer && touch_.zone_at(p.position) == zone; });
}

void Controls::update() {
    std::array<int, hero_controls> holders{};
    const auto held = [&](Control control) -> int& { return holders[static_cast<std::size_t>(control)]; };
    for (std::size_t control = 0; control < hero_controls; ++control)
        for (const std::uint8_t code : key_bindings_.codes[control])
            holders[control] += code != 0 && keyboard_[static_cast<Key>(code)].held() ? 1 : 0;

    const int aiming_keys = up_aims_ ? held(Control::up) : 0;
    constexpr std::array zone_controls{Control::left, Control::right, Control::up, Control::down, Control::dash};
    for (const Pointer& pointer : pointers_.held()) {
        const auto zone = static_cast<std::size_t>(touch_.zone_at(pointer.position));
        if (pointer.id == jump_pointer) ++held(Control::jump);
        else if (zone > 0) ++held(zone_controls[zone - 1]);
    }

    if (!std::exchange(up_held_, held(Control::up) > 0)) up_climbs_ = at_ladder_ && held(Control::down) == 0;
    // With Down held it is a jump and nothing else, which is how a finger drops through a plank.
    if (!up_climbs_) held(Control::jump) += held(Control::up) - aiming_keys;
    if (!up_climbs_ && held(Control::down) > 0) held(Control::up) = 0;

    constexpr std::array stick{PadButton::stick_left, PadButton::stick_right, PadButton::stick_up,
                               PadButton::stick_down, PadButton::none,        PadButton::none};
    for (std::size_t control = 0; control < hero_controls; ++control) {
        for (const std::uint8_t code : pad_bindings_.codes[control])
            holders[control] += (pad_ & bit_of(static_cast<PadButton>(code))) != 0 ? 1 : 0;
        holders[control] += (pad_ & bit_of(stick[control])) != 0 ? 1 : 0;

        const bool struck = holders[control] > std::exchange(holders_[control], holders[control]);
        if (struck || holders[control] == 0) stale_[control] = false;
        const bool is_new_press = buttons_[control].set(holders[control] > 0 && !stale_[control]);
        // A second jump key is a new jump, but a second key for a direction must not interrupt the run.
        if (struck && !is_new_press && !is_direction(static_cast<Control>(control))) buttons_[control].press();
    }
}

Input Controls::sample() {
    const auto next = [&](Control control) { return buttons_[static_cast<std::size_t>(control)].sample(); };
    return {next(Control::left), next(Control::right), next(Control::up),
            next(Control::down), next(Control::jump),  next(Control::dash)};
}

} // namespace ledge
