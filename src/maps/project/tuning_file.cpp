#include "src/maps/project/toml_file.hpp"

#include <ledge/level/tuning_entries.hpp>
#include <ledge/maps/tuning_file.hpp>

namespace ledge {
namespace {

void flatten(const toml::table& table, const std::string& prefix, std::vector<TuningEntry>& entries) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (const toml::table* inner = node.as_table()) flatten(*inner, key + ".", entries);
        else if (node.is_boolean()) entries.push_back({key, node.value_or(false) ? 1 : 0, true, line_of(node)});
        else entries.push_back({key, node.value<double>(), false, line_of(node)});
    }
}

std::vector<TuningEntry> read_entries(std::string_view text, const std::filesystem::path& file) {
    std::vector<TuningEntry> entries;
    flatten(parse_toml(text, file, tuning_format_version), "", entries);
    return entries;
}

} // namespace

Feel parse_tuning(std::string_view text, const std::filesystem::path& file, const Feel& base) {
    return or_throw(feel_of(read_entries(text, file), base), file);
}

bool gives_a_hero(std::string_view tuning_text, const std::filesystem::path& file) {
    const auto is_about_movement = [](const TuningEntry& entry) {
        return std::ranges::any_of(fields(), [&](const Field& field) {
            return field.group != FieldGroup::camera &&
                   (same_word(entry.key, field.key) || same_word(entry.key, join({"movement.", field.key})));
        });
    };
    return std::ranges::any_of(read_entries(tuning_text, file), is_about_movement);
}

} // namespace ledge
