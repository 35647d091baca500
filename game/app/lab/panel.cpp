#include "game/app/lab/panel.hpp"

#include "game/app/lab/instruments.hpp"
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

constexpr std::array own_pages{&LabWords::bench, &LabWords::overlays}; ///< A page per field group follows.

} // namespace

std::optional<FieldGroup> Panel::group() const {
    return page_ < own_pages.size() ? std::nullopt : std::optional(static_cast<FieldGroup>(page_ - own_pages.size()));
}

bool Panel::shows(Overlay overlay) const {
    const bool is_of_camera = overlay == Overlay::dead_zone || overlay == Overlay::look_ahead;
    return overlays_[static_cast<std::size_t>(overlay)] || (is_of_camera && group() == FieldGroup::camera);
}

void Panel::declare(const Rect& area, bool has_keys) {
    const double graph = area.height >= 480 ? 88 : 0;
    has_keys_ = has_keys;
    focused_ = nullptr;
    const Phrase& title = page_ < own_pages.size() ? *own_pages[page_] : LabWords::groups[page_ - own_pages.size()];
    menu_.begin(context_.stage, {.style = MenuFrame::Style::panel,
                                 .width = area.width,
                                 .columns = 2,
                                 .header = graph,
                                 .least_header = graph,
                                 .footer = area.height >= 230 ? 22.0 : 0.0,
                                 .area = area,
                                 .shows_focus = has_keys,
                                 .title = services_.say(title)});
    page_ = cycled(page_, menu_.choice("", services_.say(title), true), own_pages.size() + LabWords::groups.size());
    if (const auto shown = group()) declare_fields(*shown);
    else if (page_ == 0) declare_bench();
    else declare_overlays();
}

void Panel::declare_bench() {
    const auto button = [&](const Phrase& label) { return menu_.button(services_.say(label)); };
    const Phrase* name = &LabWords::your_own;
    for (std::size_t index = 0; index < preset_names.size(); ++index)
        if (lab_.feel().movement == preset(index).movement) name = &LabWords::presets[preset_ = index];
    if (const int step = menu_.choice(services_.say(LabWords::preset), services_.say(*name), true))
        lab_.set_movement(preset(cycled(preset_, step, preset_names.size())).movement);
    if (lab_.is_playground())
        if (const int step = menu_.choice("", station_label(lab_.station(), services_.language()), true))
            lab_.go_to(cycled(lab_.station(), step, lab_stations().size()));
    lab_.slow_down(-menu_.choice(services_.say(LabWords::speed), ShortText() << lab_.rate() * 100 << " %", true));
    if (button(lab_.is_paused() ? Words::resume : Words::pause)) lab_.toggle_pause();
    if (button(LabWords::step)) lab_.request_step();
    if (button(LabWords::undo)) lab_.undo();
    if (!lab_.history().can_undo()) menu_.dim();
    if (button(LabWords::redo)) lab_.redo();
    if (!lab_.history().can_redo()) menu_.dim();
    if (button(LabWords::save)) services_.export_file("ledge-tuning.toml", tuning_toml(lab_.feel()));
    if (button(LabWords::load)) services_.host.ask_for_tuning();
    if (button(LabWords::copy)) services_.copy(tuning_initializer(lab_.feel()));
    if (button(Words::defaults)) lab_.set_feel({});
}

void Panel::declare_overlays() {
    for (std::size_t i = 0; i < overlays_.size(); ++i)
        if (menu_.toggle(services_.say(LabWords::overlay_names[i]), overlays_[i], true)) overlays_[i] = !overlays_[i];
}

void Panel::declare_fields(FieldGroup group) {
    for (const Field& field : fields()) {
        if (field.group != group) continue;
        if (menu_.focus() == menu_.items().size()) focused_ = &field;
        if (!field.is_switch()) {
            declare_slider(field);
            continue;
        }
        const double value = field.get(lab_.feel());
        if (menu_.toggle(ShortText(field.key) << (value != field.get({}) ? " *" : ""), value != 0, true))
            lab_.set(field, 1 - value);
        if (switched_off_by(field, lab_.feel()) != nullptr) menu_.dim();
    }
}

void Panel::declare_slider(const Field& field) {
    const Feel& feel = lab_.feel();
    ShortText note;
    if (const Field* master = switched_off_by(field, feel))
        note << services_.say(LabWords::no_effect) << master->key << " = " << value_text(*master, feel);
    const SliderInput input =
        menu_.slider(field.key, value_text(field, feel),
                     {field.get(feel), field.low, field.high, field.step, field.get({}), note}, true);
    if (input.value) lab_.set(field, *input.value);
    if (!input.wants_typing) return;

    Feel highest = feel;
    field.set(highest, field.high);
    const double high = field.get(without_conflicts(highest));
    ShortText range(services_.say(LabWords::from));
    range << field.low << services_.say(LabWords::to) << high << services_.say(LabWords::usual)
          << value_text(field, {});
    const auto allows = [&field, high](std::string_view text) {
        const auto value = parse_number(text);
        return value && field.allows(*value) && *value <= high;
    };
    const auto answer = [&field, &lab = lab_](std::string_view text) {
        lab.set(field, parse_number(text).value_or(field.low));
    };
    context_.screens.open(
        entry_card(context_, {.title = field.key, .range = range, .allows = allows, .answer = answer}));
}

void Panel::reset_focused() {
    if (focused_ != nullptr) lab_.set(*focused_, focused_->get({}));
}

void Panel::paint(const Painter& ui) const {
    paint_jump_graph(ui, menu_.header(), lab_.reach(), services_.language());
    const Phrase& hint = services_.device == Device::touch ? LabWords::tap_a_name
                         : has_keys_                       ? LabWords::keys_to_hero
                                                           : LabWords::keys_to_panel;
    if (const Rect& footer = menu_.footer(); footer.height > 0)
        ui.text(focused_ != nullptr ? help_for(*focused_, services_.language()) : services_.say(hint),
                footer.center() + Vec2{0, 3}, 13, muted_text, Align::center, footer.width);
}

} // namespace ledge
