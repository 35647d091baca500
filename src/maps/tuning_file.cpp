#include "src/maps/toml_file.hpp"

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

} // namespace

Feel parse_tuning(std::string_view text, const std::filesystem::path& file) {
    std::vector<TuningEntry> entries;
    flatten(parse_toml(text, file, tuning_format_version), "", entries);
    return or_throw(feel_of(entries), file);
}

} // namespace ledge
