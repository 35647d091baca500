// The table of kinds: Ledge's own, and those that a game registers.
#include "src/level/things/rules.hpp"

#include <forward_list>

namespace ledge {
namespace {

struct Registry {
    // A list never moves what it holds, so pointers into these stay valid.
    std::forward_list<std::string> names;
    std::forward_list<ThingKind> kinds;
    std::vector<const ThingKind*> in_order;
};

Registry& registry() {
    static Registry registry;
    return registry;
}

/// The words that begin a line of a `.ledge` file or name a role in a map, besides the kinds and the surfaces.
constexpr auto reserved_kind_names =
    std::to_array<std::string_view>({"bounds", "coin", "end", "flag", "goal", "ignore", "level_bounds", "lift", "name",
                                     "note", "platform", "room", "seed", "start", "thing", "unsimulated"});
/// The words that a thing's line has, whatever its kind.
constexpr auto reserved_property_names =
    std::to_array<std::string_view>({"id", "loop", "no_wall_jump", "target", "via", "way", "with"});

bool is_one_of(std::string_view name, std::span<const std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view other) { return same_word(name, other); });
}

bool is_one_word(std::string_view name) {
    const auto breaks_a_word = [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == '#' || c == '"'; };
    return !name.empty() && std::ranges::none_of(name, breaks_a_word);
}

std::optional<Error> find_bad_name(const ThingKind& kind) {
    if (!is_one_word(kind.name)) return Error{join({"a kind's name must be one word, not ", quote(kind.name)})};
    if (find_kind(kind.name) != nullptr || is_one_of(kind.name, reserved_kind_names) ||
        is_one_of(kind.name, surface_names))
        return Error{join({"the name ", quote(kind.name), " is taken"})};
    for (const std::string_view name : {kind.word_name, kind.number.name})
        if (!name.empty() && (!is_one_word(name) || is_one_of(name, reserved_property_names) ||
                              same_word(kind.word_name, kind.number.name)))
            return Error{join({kind.name, ": its word or its number cannot be called ", quote(name)})};
    return std::nullopt;
}

/// The solver's bound knows what each further influence means for Ledge's own kinds, and a game's might do more.
bool has_a_safe_influence(const ThingKind& kind) {
    const bool can_open_a_way =
        kind.slot != ThingKind::Slot::own || (kind.collider != nullptr && kind.is_there != nullptr);
    return kind.influence == Influence::anything || (kind.influence == Influence::none && !can_open_a_way);
}

std::optional<Error> find_bad_member(const ThingKind& kind) {
    const auto fault = [&](std::string_view text) { return Error{join({kind.name, ": ", text})}; };
    if (!(kind.number.usual >= kind.number.low && kind.number.usual <= kind.number.high))
        return fault("its number needs a range that holds the usual value");
    if (kind.collider != nullptr && kind.moves != ThingKind::Moves::never)
        return fault("a collider cannot follow a way; use a lift, or one of the world's solids");
    if (!has_a_safe_influence(kind))
        return fault(
            "its influence must be anything; or none, if it has a slot of its own and no collider that can vanish");
    return std::nullopt;
}

} // namespace

std::span<const ThingKind> thing_kinds() {
#define LEDGE_KIND(name) name##_rules(),
    static const std::array kinds{
#include <ledge/level/kinds.inc>
    };
#undef LEDGE_KIND
    return kinds;
}

Result<const ThingKind*> register_kind(const ThingKind& kind) {
    if (auto fault = find_bad_name(kind)) return *fault;
    if (auto fault = find_bad_member(kind)) return *fault;
    ThingKind& added = registry().kinds.emplace_front(kind);
    for (std::string_view* name : {&added.name, &added.word_name, &added.number.name})
        *name = registry().names.emplace_front(*name);
    added.is_registered = true;
    return registry().in_order.emplace_back(&added);
}

std::span<const ThingKind* const> registered_kinds() { return registry().in_order; }

const ThingKind* find_kind(std::string_view name) {
    for (const ThingKind& kind : thing_kinds())
        if (same_word(kind.name, name)) return &kind;
    for (const ThingKind* kind : registered_kinds())
        if (same_word(kind->name, name)) return kind;
    return nullptr;
}

} // namespace ledge
