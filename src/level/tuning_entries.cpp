#include <ledge/level/tuning_entries.hpp>

#include <vector>

namespace ledge {
namespace {

std::string allowed_values(const Field& field) {
    if (field.is_switch()) return "true or false";
    if (field.step == field.high - field.low) return join({decimal(field.low), " or ", decimal(field.high)});
    return join({field.kind == Field::Kind::whole ? "a whole number from " : "a number from ", decimal(field.low),
                 " to ", decimal(field.high)});
}

std::string unknown_key(std::string_view key) {
    const Field nearest = std::ranges::min(fields(), {}, [&](const Field& f) { return edit_distance(f.key, key); });
    return join({"unknown key ", quote(key), "; the nearest is ", nearest.key, " in [", nearest.section(), "], ",
                 allowed_values(nearest)});
}

/// Takes "movement." or "camera." off the front of `key`, and returns it without the dot.
std::string_view take_section(std::string_view& key) {
    const std::string_view head = key.substr(0, key.find('.'));
    if (head == key || !(same_word(head, "movement") || same_word(head, "camera"))) return {};
    key.remove_prefix(head.size() + 1);
    return head;
}

/// The lab that wrote version 2 could save a `dash_directions` of 6, which it played as 2.
std::optional<double> migrated_value(const TuningEntry& entry, const Field& field, double version) {
    return version == 2 && field.key == "dash_directions" && entry.value == 6 ? 2 : entry.value;
}

} // namespace

Result<Feel> feel_of(std::span<const TuningEntry> entries, const Feel& base) {
    const auto stated = std::ranges::find(entries, "version", &TuningEntry::key);
    const double version = stated == entries.end() ? tuning_format_version : stated->value.value_or(0);
    if (version > tuning_format_version)
        return Error{join({"format version ", decimal(version), " needs a newer Ledge"}), stated->line};
    if (stated != entries.end() && (stated->is_switch || !(version >= 1) || version != std::floor(version)))
        return Error{"version must be a whole number from 1", stated->line};
    Feel feel = base;
    std::vector<const TuningEntry*> given(fields().size());
    const auto entry_of = [&](const Field* field) -> auto& {
        return given[static_cast<std::size_t>(field - fields().data())];
    };
    for (const TuningEntry& entry : entries) {
        if (entry.key == "version") continue;
        if (same_word(entry.key, "tile_size")) {
            feel.tile_size = as_stored(entry.is_switch ? 0 : entry.value.value_or(0));
            if (feel.tile_size >= Feel::least_tile_size && feel.tile_size <= Feel::most_tile_size) continue;
            return Error{"tile_size must be a number from 0.01 to 1024", entry.line};
        }
        std::string_view key = entry.key;
        const std::string_view section = take_section(key);
        const auto named = std::ranges::find_if(fields(), [&](const Field& f) { return same_word(f.key, key); });
        const Field* field = named == fields().end() ? nullptr : &*named;
        if (field == nullptr) return Error{unknown_key(key), entry.line};
        if (!section.empty() && !same_word(section, field->section()))
            return Error{join({field->key, " belongs in [", field->section(), "]"}), entry.line};
        if (std::exchange(entry_of(field), &entry) != nullptr)
            return Error{join({field->key, " is given twice"}), entry.line};
        const auto value = migrated_value(entry, *field, version);
        if (!value || entry.is_switch != field->is_switch() || !field->allows(*value))
            return Error{join({field->key, " must be ", allowed_values(*field)}), entry.line};
        field->set(feel, *value);
    }
    while (const auto conflict = find_conflict(feel.movement)) {
        const Field* field = find_field(conflict->key);
        if (const TuningEntry* entry = entry_of(field))
            return Error{join({field->key, " must be from ", decimal(field->low), " to ", decimal(conflict->most),
                               ", the ", conflict->limiting_key}),
                         entry->line};
        // A default gives way to what the file asks for.
        *static_cast<double*>(field->member(feel)) = conflict->most;
    }
    return feel;
}

} // namespace ledge
