// Build tool: writes the outlines of the game's characters as C++ data. game/view/font.cpp describes the encoding.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <string>
#include <vector>

namespace {

constexpr float units_per_em = 128;
constexpr int zero_point = 52;

void write_glyph(std::ostream& out, const stbtt_fontinfo& font, int character) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, units_per_em);
    const auto units = [&](int value) { return static_cast<int>(std::lround(static_cast<float>(value) * scale)); };
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    out << character << ',' << units(advance) << ',';

    int x = zero_point;
    int y = zero_point;
    const auto step_to = [&](int to_x, int to_y) {
        out << ((units(to_x) + zero_point / 4 - x) & 255) << ',' << ((units(to_y) + zero_point - y) & 255) << ',';
        x = units(to_x) + zero_point / 4;
        y = units(to_y) + zero_point;
    };
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(&font, character, &vertices);
    out << count << ',';
    const std::span outline(vertices, static_cast<std::size_t>(count));
    // TrueType leaves out the end of a curve that lies halfway to the next curve's control point, and so do we.
    const auto ends_halfway = [&](std::size_t i) {
        return i + 1 < outline.size() && outline[i].type == STBTT_vcurve && outline[i + 1].type == STBTT_vcurve &&
               std::abs(outline[i].cx + outline[i + 1].cx - 2 * outline[i].x) < 6 &&
               std::abs(outline[i].cy + outline[i + 1].cy - 2 * outline[i].y) < 6;
    };
    for (std::size_t i = 0; i < outline.size(); ++i)
        out << (ends_halfway(i) ? 3 : outline[i].type - STBTT_vmove) << ',';
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (outline[i].type == STBTT_vcurve) step_to(outline[i].cx, outline[i].cy);
        if (!ends_halfway(i)) step_to(outline[i].x, outline[i].y);
    }
    out << '\n';
    stbtt_FreeShape(&font, vertices);
}

} // namespace

int main(int count, char** arguments) {
    std::ifstream file(count == 3 ? arguments[1] : "", std::ios::binary);
    const std::vector<unsigned char> bytes(std::istreambuf_iterator<char>(file), {});
    stbtt_fontinfo font;
    if (bytes.empty() || stbtt_InitFont(&font, bytes.data(), 0) == 0) {
        std::cerr << "usage: font_outlines FONT.ttf OUTPUT\n";
        return 2;
    }
    std::ofstream out(arguments[2]);
    for (int character = ' '; character <= '~'; ++character) write_glyph(out, font, character);
    // German, and what is printed on the keys of other Western European layouts.
    for (const char32_t character : std::u32string(U"ÄÖÜäöüß·ÀÅÆÇÈÉÌÑÒØÙ§²´¨¡"))
        write_glyph(out, font, static_cast<int>(character));
    return out.flush() ? 0 : 1;
}
