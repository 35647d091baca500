#include "src/maps/project/toml_file.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ledge {

toml::table parse_toml(std::string_view text, const std::filesystem::path& file, std::uint32_t newest_version) {
    // The parser recurses once for each dot of a key.
    if (text.size() > 1'000'000 || std::ranges::count(text, '.') > 2000)
        throw InputError(file, "the file is over the limit of 1 MB or 2000 dots");
    toml::table table;
    try {
        table = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(file, static_cast<int>(error.source().begin.line),
                         fmt::format("not valid UTF-8 TOML: {}", error.description()));
    }
    if (const toml::node* version = table.get("version")) {
        const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
        if (number < 1) throw InputError(file, line_of(*version), "version must be a whole number from 1");
        if (number > newest_version)
            throw InputError(
                file, line_of(*version),
                fmt::format("format version {} needs a newer Ledge; this one reads {}", number, newest_version));
    }
    return table;
}

std::string toml_key(std::string_view text) {
    const auto is_bare = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
    return !text.empty() && std::ranges::all_of(text, is_bare) ? std::string(text) : toml_string(text);
}

// JSON's escapes are TOML's too.
std::string toml_string(std::string_view text) {
    std::string label(text);
    std::ranges::replace(label, '\x7F', '?');
    return nlohmann::json(label).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace ledge
