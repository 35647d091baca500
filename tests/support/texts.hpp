// Variations on a file's text.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ledge::test {

/// With every `from` replaced. Throws if there is none, so that a test cannot pass by changing nothing.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::logic_error("the text has no " + std::string(from));
    for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
    return text;
}

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

/// As it is, from Windows, with a byte-order mark, with blank lines, and with no final line end.
inline std::vector<std::string> as_people_save(const std::string& text) {
    return {text, replaced(text, "\n", "\r\n"), "\xEF\xBB\xBF" + text, replaced(text, "\n", " \n\n"),
            text.substr(0, text.size() - 1)};
}

} // namespace ledge::test
