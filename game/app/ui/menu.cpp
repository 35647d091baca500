// Declaring items.
#include "game/app/ui/menu.hpp"

namespace ledge {

void Menu::begin(Vec2 stage, const MenuFrame& frame) {
    stage_ = stage;
    frame_ = frame;
    items_.clear();
}

std::optional<Menu::ItemInput> Menu::add(const MenuItem& item) {
    items_.push_back(item);
    if (!input_ || input_->item != items_.size() - 1) return std::nullopt;
    return std::exchange(input_, std::nullopt);
}

bool Menu::button(std::string_view label, bool wide, std::string_view value) {
    return button(ButtonSpec{.label = label, .value = value, .wide = wide});
}

bool Menu::button(const ButtonSpec& spec) {
    const auto& [label, value, note, wide, is_enabled] = spec;
    return add({.label = label, .value = value, .wide = wide, .is_enabled = is_enabled, .note = note}) && is_enabled;
}

int Menu::choice(std::string_view label, std::string_view value, bool wide) {
    const auto input = add({.kind = MenuItem::Kind::choice, .label = label, .value = value, .wide = wide});
    return !input ? 0 : input->step < 0 ? -1 : 1;
}

bool Menu::toggle(std::string_view label, bool on, bool wide) {
    return add({.kind = MenuItem::Kind::toggle, .label = label, .share = on ? 1.0 : 0.0, .wide = wide}).has_value();
}

SliderInput Menu::slider(std::string_view label, std::string_view text, const Slider& slider, bool wide) {
    const auto share_of = [&](double value) { return (value - slider.low) / (slider.high - slider.low); };
    const auto input = add({.kind = MenuItem::Kind::slider,
                            .label = label,
                            .value = text,
                            .share = share_of(slider.value),
                            .wide = wide,
                            .is_dimmed = !slider.note.empty(),
                            .mark = slider.usual ? std::optional(share_of(*slider.usual)) : std::nullopt,
                            .note = slider.note});
    if (!input) return {};
    if (input->resets) return {slider.usual};
    if (!input->share && input->step == 0) return {.wants_typing = true};
    const double wanted =
        input->share ? mix(slider.low, slider.high, *input->share) : slider.value + input->step * slider.step;
    const double steps = std::floor((wanted - slider.low) / slider.step + 0.5);
    return {std::clamp(slider.low + steps * slider.step, slider.low, slider.high)};
}

bool Menu::back_button(std::string_view label) { return add({.label = label, .is_pinned = true}).has_value(); }

bool Menu::icon_button(Icon icon, const Rect& rect, std::string_view key, std::string_view text) {
    return add({.kind = MenuItem::Kind::icon, .value = text, .icon = icon, .rect = rect, .note = key}).has_value();
}

} // namespace ledge
