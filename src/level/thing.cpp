#include <ledge/level/data.hpp>
#include <ledge/level/thing.hpp>

namespace ledge {

std::optional<std::string_view> Thing::property(std::string_view name) const {
    for (const Property& property : properties)
        if (same_word(property.name, name)) return property.value;
    return std::nullopt;
}

std::optional<double> Thing::number_property(std::string_view name) const {
    const std::string_view text = property(name).value_or("");
    if (same_word(text, "true") || same_word(text, "false")) return same_word(text, "true") ? 1 : 0;
    return parse_scientific(text);
}

Thing make_thing(std::string_view kind, const Rect& box, std::string_view word) {
    const ThingKind* found = find_kind(kind);
    if (found == nullptr) return {nullptr, box, std::string(kind)};
    return {found, box, std::string(word), found->number.usual};
}

std::optional<GivenMove> parse_move(std::string_view name) {
    for (std::size_t i = 0; i < move_names.size(); ++i)
        if (same_word(name, move_names[i])) return static_cast<GivenMove>(i);
    return std::nullopt;
}

std::optional<Error> find_fault(const Way& way) {
    constexpr double top_speed = 3000;
    constexpr std::size_t most_corners = 2000;
    const auto timely = [](double seconds) { return seconds >= 0 && seconds <= Level::most_seconds; };
    if (way.via.size() > most_corners) return Error{"a way has at most 2000 corners"};
    if (timely(way.seconds) && timely(way.rest) && timely(way.phase) && way.length() <= top_speed * way.seconds)
        return std::nullopt;
    return Error{"the times of a lift or a way must be from 0 to 3600 s, and its speed at most 3000 units/s"};
}

std::optional<Error> find_fault(const Thing& thing) {
    if (thing.kind == nullptr) return Error{join({"a thing is of no known kind: ", quote(thing.word)})};
    const ThingKind& kind = *thing.kind;
    const auto fault = [&](std::initializer_list<std::string_view> parts) {
        return Error{join({kind.name, ": ", join(parts)})};
    };
    const NumberProperty& number = kind.number;
    if (!(thing.box.width > 0 && thing.box.height > 0)) return fault({"it needs a width and a height"});
    if (!(thing.number >= number.low && thing.number <= number.high))
        return fault({number.name, " must be from ", decimal(number.low), " to ", decimal(number.high)});
    if (kind.slot == ThingKind::Slot::of_move && !parse_move(thing.word))
        return fault({kind.word_name, " must be dash, wall_jump or air_jump, not ", quote(thing.word)});
    if (!thing.properties.empty() && !kind.is_registered) return fault({"only a registered kind has properties"});
    if (thing.way ? kind.moves == ThingKind::Moves::never : kind.moves == ThingKind::Moves::must)
        return fault({thing.way ? "it cannot have a way" : "it needs a way"});
    return thing.way ? find_fault(*thing.way) : std::nullopt;
}

} // namespace ledge
