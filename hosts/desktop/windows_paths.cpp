// Ledge's text is UTF-8, but the library of GCC 12 makes a path from text through the C locale, which on Windows
// cannot be UTF-8. The linker sends its calls of mbrtowc here instead.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* to, const char* from, std::size_t most, std::mbstate_t* second_half) {
    // A letter of two UTF-16 units takes two calls, and its last byte is left for the second.
    if (*second_half != 0) {
        *to = static_cast<wchar_t>(std::exchange(*second_half, 0));
        return 1;
    }
    const int size = std::clamp(std::countl_one(static_cast<unsigned char>(*from)), 1,
                                static_cast<int>(std::min<std::size_t>(most, 4)));
    std::array<wchar_t, 4> units{};
    const bool is_pair =
        MultiByteToWideChar(CP_UTF8, 0, from, size, units.data(), units.size()) == 2 && IS_HIGH_SURROGATE(units[0]);
    *to = units[0];
    *second_half = is_pair ? units[1] : 0;
    return static_cast<std::size_t>(is_pair ? size - 1 : size);
}
