// What a mistyped name may have meant.
#pragma once

#include <ledge/level/text.hpp>

#include <algorithm>
#include <span>

namespace ledge {

/// "; did you mean 'X'?" for the one of `known` that is most like `typed`. Empty if there is none.
inline std::string suggestion(std::string_view typed, std::span<const std::string> known) {
    if (known.empty()) return "";
    const auto distance = [&](std::string_view word) {
        return edit_distance(word.substr(0, 100), typed.substr(0, 100));
    };
    return join({"; did you mean ", quote(std::ranges::min(known, {}, distance)), "?"});
}

} // namespace ledge
