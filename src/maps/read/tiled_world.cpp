// A `.world` file: which Tiled maps lie where.
#include "src/maps/read/readers.hpp"

#include <ledge/maps/file_search.hpp>

#include <fmt/format.h>

#include <regex>

namespace ledge {
namespace {

/// A pattern places the maps in the world's folder by the two numbers in their names.
void add_maps_like(const Node& pattern, const std::filesystem::path& file, std::vector<WorldEntry>& entries) {
    // The library's matcher recurses for each part of an expression.
    constexpr std::size_t longest = 200;
    const Node& expression = pattern.at("regexp");
    if (expression.text.size() > longest) expression.fail(fmt::format("a regexp may have {} letters", longest));
    try {
        const std::regex regex(expression.text);
        if (regex.mark_count() != 2) expression.fail("a regexp must capture two numbers, x and y");
        for (const std::filesystem::path& map : files_like(file.parent_path() / "*")) {
            const std::string name = map.filename().string();
            if (std::smatch match; std::regex_search(name, match, regex))
                entries.push_back({map,
                                   {to_number(match.str(1)).value_or(0) * pattern.number("multiplierX", 1) +
                                        pattern.number("offsetX", 0),
                                    to_number(match.str(2)).value_or(0) * pattern.number("multiplierY", 1) +
                                        pattern.number("offsetY", 0)}});
        }
    } catch (const std::regex_error&) {
        expression.fail(fmt::format("{} is not a regular expression that Ledge can read", quote(expression.text)));
    }
}

} // namespace

std::vector<WorldEntry> read_tiled_world(const Node& root, const std::filesystem::path& file) {
    std::vector<WorldEntry> entries;
    const auto check_count = [&] {
        if (entries.size() > MapLimits::rooms) root.fail(fmt::format("over the limit of {} maps", MapLimits::rooms));
    };
    for (const Node& map : root.list("maps"))
        entries.push_back({Documents::resolve(map.at("fileName"), file), {map.number("x", 0), map.number("y", 0)}});
    check_count();
    constexpr std::size_t most_patterns = 64;
    if (root.list("patterns").size() > most_patterns)
        root.fail(fmt::format("over the limit of {} patterns", most_patterns));
    for (const Node& pattern : root.list("patterns")) add_maps_like(pattern, file, entries);
    check_count();
    if (entries.empty()) root.fail("the world has no maps");
    return entries;
}

} // namespace ledge
