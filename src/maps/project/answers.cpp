// Puts an answer into the text of a `ledge.toml`.
#include "src/maps/project/toml_file.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Keys = std::vector<std::string>;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct Line {
    std::size_t begin = 0;
    std::string_view text{}; ///< With its line end.

    std::string_view content() const { return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())); }
    bool is_blank_or_comment() const { return content().empty() || content().starts_with('#'); }
};

std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t begin = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size() - 1) + 1;
        lines.push_back({begin, text.substr(begin, end - begin)});
        begin = end;
    }
    return lines;
}

/// Of a document with one header or one value.
Keys keys_of(const toml::table& document) {
    Keys keys;
    for (const toml::table* table = &document; table != nullptr && table->size() == 1 && !table->is_inline();
         table = table->begin()->second.as_table())
        keys.emplace_back(table->begin()->first.str());
    return keys;
}

/// The keys of a line such as `[map."a.tmx"]`.
std::optional<Keys> header_in(const Line& line) {
    if (!line.content().starts_with('[')) return std::nullopt;
    try {
        return keys_of(toml::parse(line.content()));
    } catch (const toml::parse_error&) {
        return std::nullopt; // It is part of a list that goes over several lines.
    }
}

/// The parser counts columns in letters, and not in bytes.
std::size_t offset_of(const toml::source_position& position, std::span<const Line> lines) {
    const Line& line = lines[std::min<std::size_t>(position.line, lines.size()) - 1];
    const auto continues_a_letter = [&](std::size_t at) {
        return at < line.text.size() && (line.text[at] & 0xC0) == 0x80;
    };
    std::size_t offset = 0;
    for (std::size_t column = 1; column < position.column && offset < line.text.size(); ++column)
        for (++offset; continues_a_letter(offset);) ++offset;
    return line.begin + offset;
}

const toml::node* node_at(const toml::table& document, const Keys& keys) {
    toml::node_view<const toml::node> view(&document);
    for (const std::string& key : keys) view = view[key];
    return view.node();
}

/// A table in braces takes no more keys.
bool lies_in_a_closed_table(const toml::table& document, Keys keys) {
    while (keys.size() > 1) {
        keys.pop_back();
        const toml::node* outer = node_at(document, keys);
        if (outer != nullptr && (!outer->is_table() || outer->as_table()->is_inline())) return true;
    }
    return false;
}

std::string_view line_end_of(std::string_view text) {
    return text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
}

std::string with_line_at(std::string_view text, std::size_t offset, std::string_view line) {
    const std::string_view line_end = line_end_of(text);
    const std::string_view before = text.substr(0, offset);
    const bool lacks_line_end = !before.empty() && before != byte_order_mark && !before.ends_with('\n');
    return join({before, lacks_line_end ? line_end : "", line, line_end, text.substr(offset)});
}

/// After the last value of the table whose header has the most of these keys. The top of the file has none.
std::string with_new_value(std::string_view text, const Keys& keys, std::string_view value) {
    std::size_t depth = 0;
    std::size_t offset = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    bool is_in_its_table = true;
    bool has_headers = false;
    for (const Line& line : lines_of(text)) {
        if (const auto header = header_in(line)) {
            has_headers = true;
            is_in_its_table = header->size() > depth && header->size() < keys.size() &&
                              std::equal(header->begin(), header->end(), keys.begin());
            if (is_in_its_table) depth = header->size();
        }
        if (is_in_its_table && !line.is_blank_or_comment()) offset = line.begin + line.text.size();
    }
    std::vector<std::string> rest;
    for (const std::string& key : std::span(keys).subspan(depth)) rest.push_back(toml_key(key));
    return with_line_at(text, has_headers ? offset : text.size(), fmt::format("{} = {}", fmt::join(rest, "."), value));
}

/// Makes comments of the lines of a value that does not lie in braces, so that nothing which the user wrote is lost.
std::string with_comment_for(std::string_view text, const toml::node& value) {
    const std::vector<Line> lines = lines_of(text);
    std::string result(text);
    for (std::size_t line = std::min<std::size_t>(value.source().end.line, lines.size());
         line >= value.source().begin.line; --line)
        result.insert(lines.at(line - 1).begin, "# ");
    return result;
}

/// `a = { b = 1, c = 2 }` becomes `a.b = 1` and `a.c = 2`, in the same place. A comment after it goes above them.
std::string unfolded(std::string_view text, const toml::table& table) {
    const std::vector<Line> lines = lines_of(text);
    const auto source_of = [&](const toml::node& node) {
        const std::size_t begin = offset_of(node.source().begin, lines);
        return text.substr(begin, offset_of(node.source().end, lines) - begin);
    };
    const Line& first = lines.at(table.source().begin.line - 1);
    const Line& last = lines.at(table.source().end.line - 1);
    std::string_view own_key = trimmed(text.substr(first.begin, offset_of(table.source().begin, lines) - first.begin));
    own_key = trimmed(own_key.substr(0, own_key.size() - 1));
    const std::string_view comment = trimmed(last.text.substr(offset_of(table.source().end, lines) - last.begin));

    const std::string_view line_end = line_end_of(text);
    std::string result(text.substr(0, first.begin));
    if (!comment.empty()) result += join({comment, line_end});
    for (const auto& [key, value] : table)
        result += join({own_key, ".", toml_key(key.str()), " = ", source_of(value), line_end});
    return result += text.substr(last.begin + last.text.size());
}

bool is_valid(std::string_view project_text) {
    try {
        parse_project(project_text, project_file_name);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Under a table for one map, an answer would be for that map. Under [roles], `goal = "flag"` would read as a rule.
bool would_be_misread(std::string_view text, const std::string& answer) {
    Keys last;
    for (const Line& line : lines_of(text)) last = header_in(line).value_or(last);
    if (last.empty() || answer.starts_with("map.")) return false;
    const bool is_a_marker = answer.starts_with("start =") || answer.starts_with("goal =");
    return same_word(last.front(), "map") || (same_word(last.back(), "roles") && is_a_marker);
}

} // namespace

// `map."*".` says that a line is for every map, wherever it stands. It also makes a new key of one that is taken.
std::string pastable_answer(std::string_view project_text, const std::string& answer) {
    const auto works = [&](const std::string& line) {
        return is_valid(with_line_at(project_text, project_text.size(), line));
    };
    if (!would_be_misread(project_text, answer) && works(answer)) return answer;
    if (std::string for_all = R"(map."*".)" + answer; !answer.starts_with("map.") && works(for_all)) return for_all;
    return answer + " # in place of the earlier line";
}

std::string with_answer(std::string_view project_text, const std::string& answer, const std::filesystem::path& file) {
    const toml::table alone = parse_toml(answer, file, UINT32_MAX);
    const Keys keys = keys_of(alone);
    const toml::node* given = node_at(alone, keys);
    if (keys.empty() || given == nullptr || answer.find('\n') != std::string::npos ||
        (given->is_table() && !given->as_table()->is_inline()))
        throw InputError(file, "an answer is one line, such as roles.Goo = \"hazard\"");
    const std::string value = answer.substr(offset_of(given->source().begin, lines_of(answer)));

    const toml::table document = parse_toml(project_text, file, UINT32_MAX);
    const toml::node* earlier = node_at(document, keys);
    const bool is_a_table_of_its_own = earlier != nullptr && earlier->is_table() && !earlier->as_table()->is_inline();
    const bool is_in_an_inline_table = earlier == nullptr && lies_in_a_closed_table(document, keys);
    std::string text(project_text);
    if (is_a_table_of_its_own || is_in_an_inline_table) {
        text = with_line_at(text, text.size(), pastable_answer(text, answer));
    } else if (earlier != nullptr) {
        const std::vector<Line> lines = lines_of(project_text);
        const std::size_t begin = offset_of(earlier->source().begin, lines);
        const std::size_t value_size =
            offset_of(given->source().end, lines_of(answer)) - (answer.size() - value.size());
        text.replace(begin, offset_of(earlier->source().end, lines) - begin, value.substr(0, value_size));
    } else {
        text = with_new_value(text, keys, value);
    }
    parse_project(text, file);
    return text;
}

std::string without_answer(std::string_view project_text, std::string_view key, const std::filesystem::path& file) {
    const Keys keys = keys_of(parse_toml(join({key, " = 0"}), file, UINT32_MAX));
    const toml::table document = parse_toml(project_text, file, UINT32_MAX);
    for (auto end = keys.begin() + 1; end < keys.end(); ++end) {
        const Keys outer(keys.begin(), end);
        const toml::node* node = node_at(document, outer);
        if (node != nullptr && node->is_table() && node->as_table()->is_inline())
            return without_answer(unfolded(project_text, *node->as_table()), key, file);
    }
    const toml::node* value = node_at(document, keys);
    const bool is_a_table_of_its_own = value != nullptr && value->is_table() && !value->as_table()->is_inline();
    return value == nullptr || is_a_table_of_its_own ? std::string(project_text)
                                                     : with_comment_for(project_text, *value);
}

} // namespace ledge
