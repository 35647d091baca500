#include <ledge/level/text.hpp>
#include <ledge/maps/disk.hpp>
#include <ledge/maps/file.hpp>
#include <ledge/maps/file_search.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// In order. A folder that cannot be read has none.
std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    for (const std::string& name : disk::names_in(folder)) entries.push_back(folder / name);
    std::ranges::sort(entries);
    return entries;
}

bool is_worth_entering(const fs::path& path) {
    constexpr std::array<std::string_view, 6> made_by_tools{"node_modules", "build", "target",
                                                            "dist",         "obj",   "backups"};
    const std::string name = path.filename().string();
    const disk::Status status = disk::status(path);
    return status.kind == disk::Kind::folder && !status.is_link && !name.starts_with('.') &&
           std::ranges::count(made_by_tools, name) == 0;
}

void add_files_like(const fs::path& folder, std::span<const std::string> parts, std::vector<fs::path>& found) {
    if (parts.empty()) {
        if (disk::is_file(folder)) found.push_back(folder);
    } else if (parts.front().find_first_of("*?") == std::string::npos) {
        add_files_like(folder / parts.front(), parts.subspan(1), found);
    } else {
        const bool goes_deep = parts.front() == "**";
        if (goes_deep) add_files_like(folder, parts.subspan(1), found);
        for (const fs::path& entry : entries_of(folder))
            if (goes_deep ? is_worth_entering(entry) : fits_pattern(parts.front(), entry.filename().string()))
                add_files_like(entry, parts.subspan(goes_deep ? 0 : 1), found);
    }
}

/// A `.json` file may be anything, or an export of the map beside it. Other programs have `.world` files too.
bool is_map_file(const fs::path& path) {
    const std::string extension = path.extension().string();
    if (same_word(extension, ".tmx") || same_word(extension, ".tmj") || same_word(extension, ".ldtk")) return true;
    const bool is_world = same_word(extension, ".world");
    const auto has_twin = [&](const char* other) { return disk::is_file(fs::path(path).replace_extension(other)); };
    if (!is_world && (!same_word(extension, ".json") || has_twin(".tmx") || has_twin(".ldtk"))) return false;
    if (disk::status(path).size > most_file_bytes) return false;

    const std::string text = read_file(path);
    const auto has_key = [&](std::string_view key) { return text.find(join({"\"", key, "\""})) != std::string::npos; };
    if (is_world) return has_key("maps") || has_key("patterns");
    return (has_key("orientation") && has_key("layers")) || (has_key("jsonVersion") && has_key("defaultGridSize"));
}

} // namespace

bool fits_pattern(std::string_view pattern, std::string_view name) {
    std::size_t at = 0;
    std::optional<std::pair<std::size_t, std::size_t>> last_star;
    for (std::size_t letter = 0; letter < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            last_star = {++at, letter};
        } else if (at < pattern.size() &&
                   (pattern[at] == '?' || same_word(pattern.substr(at, 1), name.substr(letter, 1)))) {
            ++at;
            ++letter;
        } else if (last_star) {
            at = last_star->first;
            letter = ++last_star->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

std::vector<fs::path> files_like(const fs::path& pattern) {
    std::vector<std::string> parts;
    for (const fs::path& part : pattern.relative_path()) parts.push_back(part.string());
    std::vector<fs::path> found;
    add_files_like(pattern.root_path(), parts, found);
    return found;
}

std::vector<fs::path> maps_below(const fs::path& folder) {
    std::vector<fs::path> files = files_like(folder / "**" / "*");
    std::erase_if(files, [](const fs::path& file) { return !is_map_file(file); });
    return files;
}

std::optional<fs::path> nearest_file(const fs::path& folder, std::string_view pattern) {
    const fs::path here = disk::true_path("");
    for (fs::path place = disk::true_path(folder);; place = place.parent_path()) {
        for (const fs::path& entry : entries_of(place))
            if (fits_pattern(pattern, entry.filename().string()) && disk::is_file(entry))
                return folder.is_absolute() ? entry : entry.lexically_proximate(here);
        if (!place.has_relative_path() || !place.has_parent_path()) return std::nullopt;
    }
}

} // namespace ledge
