#include "game/app/lab/panel.hpp"

#include "game/app/lab/instruments.hpp"
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

constexpr std::array own_pages{&LabWords::bench, &LabWords::overlays}; ///< A page per field group follows.

constexpr double graph_height = 88;
constexpr double physics_line_height = 18;

/// Asks for a number from `low` to `high` for which `allows` holds too.
Prompt number_prompt(const Services& services, std::string_view title, const Slider& range,
                     const std::function<bool(double)>& allows, const std::function<void(double)>& answer) {
    ShortText text(services.say(LabWords::from));
    text << range.low << services.say(LabWords::to) << range.high << services.say(LabWords::usual)
         << range.usual.value_or(0);
    const auto is_allowed = [allows, low = as_stored(range.low), high = as_stored(range.high)](std::string_view typed) {
        const auto value = parse_number(typed);
        return value && *value >= low && *value <= high && allows(*value);
    };
    return {.title = title, .range = text, .allows = is_allowed, .answer = [answer](std::string_view typed) {
                answer(parse_number(typed).value_or(0));
            }};
}

} // namespace

std::optional<FieldGroup> Panel::group() const {
    return page_ < own_pages.size() ? std::nullopt : std::optional(static_cast<FieldGroup>(page_ - own_pages.size()));
}

bool Panel::shows(Overlay overlay) const {
    const bool is_of_camera = overlay == Overlay::dead_zone || overlay == Overlay::look_ahead;
    return overlays_[static_cast<std::size_t>(overlay)] || (is_of_camera && group() == FieldGroup::camera);
}

void Panel::declare(const Rect& area, bool has_keys) {
    double header = area.height >= 230 ? physics_line_height : 0;
    if (area.height >= 480) header = graph_height + physics_line_height;
    has_keys_ = has_keys;
    focused_ = nullptr;
    const Phrase& title = page_ < own_pages.size() ? *own_pages[page_] : LabWords::groups[page_ - own_pages.size()];
    menu_.begin(context_.stage, {.style = MenuFrame::Style::panel,
                                 .width = area.width,
                                 .columns = 2,
                                 .header = header,
                                 .least_header = header,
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
    if (button(LabWords::copy_typescript)) services_.copy(tuning_typescript(lab_.feel()));
    declare_tile_size();
    if (button(Words::defaults)) lab_.set_feel({.tile_size = lab_.feel().tile_size});
}

void Panel::declare_tile_size() {
    const std::string_view label = services_.say(LabWords::tile_size);
    if (!menu_.button(label, true, decimal(lab_.feel().tile_size))) return;
    const Slider range{.low = Feel::least_tile_size, .high = Feel::most_tile_size, .usual = usual_tile_size};
    const auto answer = [&lab = lab_](double size) { lab.set_tile_size(size); };
    context_.screens.open(
        entry_card(context_, number_prompt(services_, label, range, [](double) { return true; }, answer)));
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
    const double scale = field.kind == Field::Kind::length ? lab_.scale() : 1;
    ShortText note;
    if (const Field* master = switched_off_by(field, feel))
        note << services_.say(LabWords::no_effect) << master->key << " = " << value_text(*master, feel);
    const SliderInput input =
        menu_.slider(field.key, decimal(field.get(feel) * scale),
                     {field.get(feel), field.low, field.high, field.step, field.get({}), note}, true);
    if (input.value) lab_.set(field, *input.value);
    if (!input.wants_typing) return;

    Feel highest = feel;
    field.set(highest, field.high);
    const Slider range{.low = field.low * scale,
                       .high = field.get(without_conflicts(highest)) * scale,
                       .usual = field.get({}) * scale};
    const auto allows = [&field](double value) { return field.kind != Field::Kind::whole || field.allows(value); };
    const auto answer = [&field, &lab = lab_, scale](double value) { lab.set(field, value / scale); };
    context_.screens.open(entry_card(context_, number_prompt(services_, field.key, range, allows, answer)));
}

void Panel::reset_focused() {
    if (focused_ != nullptr) lab_.set(*focused_, focused_->get({}));
}

void Panel::paint(const Painter& ui) const {
    if (const Rect& header = menu_.header(); header.height > 0) {
        const Rect graph{header.left, header.top, header.width, header.height - physics_line_height};
        paint_jump_graph(ui, graph, lab_.reach(), lab_.scale(), services_.language());
        paint_physics(ui, {header.left, graph.bottom(), header.width, physics_line_height}, lab_.feel().movement,
                      lab_.scale(), services_.language());
    }
    const Phrase& hint = services_.device == Device::touch ? LabWords::tap_a_name
                         : has_keys_                       ? LabWords::keys_to_hero
                                                           : LabWords::keys_to_panel;
    if (const Rect& footer = menu_.footer(); footer.height > 0)
        ui.text(focused_ != nullptr ? help_for(*focused_, services_.language()) : services_.say(hint),
                footer.center() + Vec2{0, 3}, 13, muted_text, Align::center, footer.width);
}

} // namespace ledge
