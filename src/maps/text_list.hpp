// Lists such as "a, b".
#pragma once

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

} // namespace ledge
