#include "formats/tuning_file.hpp"

#include "formats/toml_file.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

namespace ledge {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal =
                std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)}));
    }
    return row.back();
}

std::string allowed_values(const Field& field) {
    return field.is_switch() ? "true or false" : fmt::format("a number from {} to {}", field.low, field.high);
}

class TuningReader {
public:
    explicit TuningReader(const std::filesystem::path& file) : file_(file) {}

    Feel read(const toml::table& root) {
        for (const auto& [key, node] : root) {
            const bool is_section = same_word(key.str(), "movement") || same_word(key.str(), "camera");
            if (!is_section || !node.is_table()) read_entry("", std::string(key.str()), node);
            else
                for (const auto& [inner, value] : *node.as_table())
                    read_entry(key.str(), std::string(inner.str()), value);
        }
        while (const auto conflict = find_conflict(feel_.movement)) {
            const Field& field = *std::ranges::find(fields(), conflict->key, &Field::key);
            if (lines_.contains(field.key))
                throw InputError(file_, lines_[field.key],
                                 fmt::format("{} must be from {} to {}, the {}", field.key, field.low, conflict->most,
                                             conflict->limiting_key));
            field.set(feel_, conflict->most); // A default gives way to what the file asks for.
        }
        return feel_;
    }

private:
    void read_entry(std::string_view section, const std::string& key, const toml::node& node) {
        if (const auto* table = node.as_table();
            table != nullptr && !table->empty() && key.find('.') == std::string::npos) {
            for (const auto& [inner, value] : *table) read_entry(section, key + "." + std::string(inner.str()), value);
            return;
        }
        const auto fail = [&](const std::string& message) { throw InputError(file_, line_of(node), message); };
        const auto field = std::ranges::find_if(fields(), [&](const Field& f) { return same_word(f.key, key); });
        if (field == fields().end()) {
            const Field nearest = std::ranges::min(fields(), {}, [&](const Field& f) {
                return edit_distance(f.key, std::string_view(key).substr(0, 60));
            });
            fail(fmt::format("unknown key {}; the nearest is {} in [{}], {}", quote(key), nearest.key,
                             nearest.section(), allowed_values(nearest)));
        }
        if (!section.empty() && !same_word(section, field->section()))
            fail(fmt::format("{} belongs in [{}]", field->key, field->section()));
        if (!lines_.emplace(field->key, line_of(node)).second) fail(fmt::format("{} is given twice", field->key));

        const double value =
            node.is_boolean() ? static_cast<double>(node.value_or(false)) : node.value_or(std::nan(""));
        if (node.is_boolean() != field->is_switch() || !(value >= field->low && value <= field->high))
            fail(fmt::format("{} must be {}", field->key, allowed_values(*field)));
        field->set(feel_, value);
    }

    const std::filesystem::path& file_;
    Feel feel_;
    std::map<std::string_view, int> lines_;
};

} // namespace

Feel parse_tuning(std::string_view text, const std::filesystem::path& file) {
    return TuningReader(file).read(parse_toml(text, file, tuning_format_version));
}

} // namespace ledge
