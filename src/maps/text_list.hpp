// Lists such as "a, b".
#pragma once

#include <ledge/level/text.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace ledge {

/// The parts between the separators, without the spaces round them. Empty ones are left out.
inline std::vector<std::string_view> split_list(std::string_view text, char separator = ',') {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        std::string_view part = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
        if (!part.empty()) parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
    }
    return parts;
}

/// Whatever the case of its letters. The words of `list` have spaces between.
inline bool is_in_list(std::string_view word, std::string_view list) {
    return std::ranges::any_of(split_list(list, ' '), [&](std::string_view one) { return same_word(one, word); });
}

} // namespace ledge
