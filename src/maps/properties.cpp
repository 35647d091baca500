#include "src/maps/properties.hpp"

#include "src/maps/roles.hpp"
#include "src/maps/text_list.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

/// `names` have spaces between.
bool is_one_of(std::string_view names, std::string_view property) {
    return std::ranges::any_of(split_list(names, ' '),
                               [&](std::string_view known) { return same_word(known, own_part(property)); });
}

bool is_about_looks(std::string_view name) {
    return mentions(name,
                    "name title label id uid note notes comment description text color colour tint alpha opacity "
                    "visible sprite image texture skin theme style material surface anim animation animated frame "
                    "framewidth frameheight sound sfx music z depth order layer parallax ratio anchor flip "
                    "facing light shadow friction density");
}

bool is_read(const Labels& labels, const std::string& name, const Meaning& meaning) {
    const ThingKind* kind = meaning.kind;
    if (kind != nullptr && (same_word(own_part(name), kind->word_name) || same_word(own_part(name), kind->number.name)))
        return true;
    if (meaning.role == Role::coin) return mentions(name, "value point points score amount worth count");
    if (meaning.role == Role::flag) return mentions(name, "index number");
    if (meaning.role == Role::goal) return mentions(name, "to next level map scene target destination spawn");
    const bool has_way = !labels.references.empty() || std::ranges::any_of(labels.properties, [](const auto& entry) {
        return is_one_of("travel_x travel_y boundary_left boundary_top path", entry.first);
    });
    const bool travels = meaning.role == Role::lift || (kind != nullptr && kind->moves != ThingKind::Moves::never);
    if (kind != nullptr && kind->has_target)
        return mentions(name, "target destination") || labels.references.contains(name);
    return (has_way || travels) &&
           (is_one_of("travel_x travel_y speed seconds rest phase loop solid width change_x change_y", name) ||
            mentions(name, "boundary path line track route patrol waypoints target destination") ||
            (travels && labels.references.contains(name)));
}

bool is_off(const std::string& value) {
    return value.empty() || same_word(value, "false") || same_word(value, "none") || parse_number(value) == 0;
}

/// Whether a word says the same as what is known already, or only less.
bool agrees(const Sense& sense, const Meaning& meaning) {
    return Meaning(sense) == meaning || (is_floor(sense.role) && (!is_floor(meaning.role) || !sense.stake));
}

bool is_explained(const Labels& labels, const std::string& name, const std::string& value, const Meaning& meaning,
                  bool is_own_class) {
    const std::string_view key = own_part(name);
    if (is_read(labels, name, meaning)) return true;
    if (is_off(value))
        return !mentions(key, "open unlocked active enabled stomp stompable killable") &&
               !(is_floor(meaning.role) && is_about_solidity(name) && !value.empty());
    const bool is_figure = is_yes(value) || parse_number(value);
    if (const auto sense = is_figure ? std::nullopt : sense_of(value);
        sense && !is_left_out(sense->role) && !is_item(sense->role))
        return agrees(*sense, meaning) || same_word(value, "static");
    if (const auto sense = sense_of(key); sense && is_figure)
        return agrees(*sense, meaning) || is_left_out(sense->role);
    if (is_naming_property(name) && !is_figure) return is_own_class || !is_foreign(value);
    return is_about_looks(key) ||
           (is_own_class && !is_figure && !mentions(key, "lock key direction collision gives grants"));
}

} // namespace

std::string_view own_part(std::string_view property) { return property.substr(property.find_last_of(":.") + 1); }

bool is_naming_property(std::string_view property) {
    return is_one_of("role type kind class bodyType collisionType", property);
}

bool is_exit_property(std::string_view property) { return is_one_of("to nextLevel next_level nextMap", property); }

bool is_about_solidity(std::string_view property) {
    const auto sense = sense_of(own_part(property));
    return sense && sense->role == Role::solid && !sense->is_hint;
}

const Properties::value_type* unexplained_property(const Labels& labels, const Meaning& meaning, bool is_own_class) {
    const auto found = std::ranges::find_if_not(labels.properties, [&](const auto& entry) {
        return is_explained(labels, entry.first, entry.second, meaning, is_own_class);
    });
    return found == labels.properties.end() ? nullptr : &*found;
}

} // namespace ledge
