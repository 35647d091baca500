#include "hosts/cli/sources.hpp"

#include "formats/tuning_file.hpp"
#include "game/sim/generator/generator.hpp"

#include <fmt/format.h>

namespace ledge {

Feel SourceOptions::read_feel(const FileReader& reader) const {
    return tuning.empty() ? Feel{} : parse_tuning(reader(tuning), tuning);
}

Mapping SourceOptions::read_mapping(const FileReader& reader) const {
    Mapping result = mapping.empty() ? Mapping{} : parse_mapping(reader(mapping), mapping);
    if (!level.empty()) result.level = level;
    if (start) result.start = parse_marker(*start);
    if (goal) result.goal = parse_marker(*goal);
    return result;
}

std::optional<LoadedLevel> SourceOptions::read_level(const Tuning& movement, const FileReader& reader) const {
    if (!files.empty()) return load_level(files.front(), read_mapping(reader), reader);
    if (seed) return LoadedLevel{generate_level({*seed, difficulty}, movement)};
    return std::nullopt;
}

void SourceOptions::protect_inputs(const std::string& output) const {
    std::vector<std::string> inputs = files;
    inputs.insert(inputs.end(), {tuning, mapping});
    std::error_code absent;
    for (const std::string& input : inputs)
        if (std::filesystem::equivalent(input, output, absent))
            throw InputError(output, "is an input of this call, and would be lost; name another file");
}

std::string one_line(std::string text) {
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
    return text;
}

void print_error(std::string_view message) { fmt::print(stderr, "ledge: {}\n", one_line(std::string(message))); }

} // namespace ledge
