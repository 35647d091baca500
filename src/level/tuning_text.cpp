// Reads the plain form of a tuning file.
#include <ledge/level/tuning_entries.hpp>

#include <vector>

namespace ledge {

Result<Feel> parse_plain_tuning(std::string_view text) {
    constexpr std::size_t most_bytes = 1'000'000;
    if (text.size() > most_bytes) return Error{"a tuning file holds at most 1 MB"};
    std::vector<TuningEntry> entries;
    std::string table;
    for (LineReader reader(text); reader.next_line();) {
        const std::string_view line = reader.rest();
        if (line.starts_with('[') && line.ends_with(']')) {
            table = join({trimmed(line.substr(1, line.size() - 2)), "."});
            continue;
        }
        const std::size_t equals = line.find('=');
        const std::string_view value = trimmed(line.substr(equals + 1));
        const bool is_switch = value == "true" || value == "false";
        const auto number = is_switch ? static_cast<double>(value == "true") : parse_scientific(value);
        if (equals == std::string_view::npos || !number)
            return Error{join({"expected UTF-8 text with lines such as 'jump_height = 90' or 'dash = false', found ",
                               quote(line)}),
                         reader.line_number()};
        entries.push_back({join({table, trimmed(line.substr(0, equals))}), number, is_switch, reader.line_number()});
    }
    return feel_of(entries);
}

} // namespace ledge
