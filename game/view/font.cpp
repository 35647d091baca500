#include "game/view/font.hpp"

#include <algorithm>
#include <array>

namespace ledge {
namespace {

// Per glyph: its code, its advance, the number of steps, each step's kind, and then the points. A point is two
// bytes, each the change from the last point modulo 256, which compresses well.
constexpr auto outlines = std::to_array<std::uint8_t>({
#include "font_outlines.inc"
});
constexpr std::uint8_t open_curve = 3; ///< A kind: a curve that ends halfway to the next control point.
constexpr float units_per_em = 128;
constexpr int zero_point = 52;

constexpr auto starts = [] {
    std::array<std::uint16_t, 256> table{};
    for (std::size_t at = 0; at < outlines.size();) {
        table[outlines[at]] = static_cast<std::uint16_t>(at + 1);
        const std::size_t steps = outlines[at + 2];
        const auto* kinds = &outlines[at + 2] + 1;
        at += 3 + 3 * steps + 2 * static_cast<std::size_t>(std::count(kinds, kinds + steps, 2));
    }
    return table;
}();

bool is_digit(Glyph glyph) { return glyph >= '0' && glyph <= '9'; }
double own_advance(Glyph glyph) { return outlines[starts[glyph]] / units_per_em; }

} // namespace

Glyph take_glyph(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    std::size_t length = 1;
    while (lead >= 0xC0 && length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    unsigned code = lead < 0x80 ? lead : 0;
    if (length == 2 && lead <= 0xC3) code = (lead & 3U) << 6U | (static_cast<unsigned char>(text[1]) & 0x3FU);
    text.remove_prefix(length);
    return starts[code] != 0 ? static_cast<Glyph>(code) : Glyph{'?'};
}

bool has_glyph(Glyph glyph) { return starts[glyph] != 0; }

double glyph_advance(Glyph glyph) { return own_advance(is_digit(glyph) ? Glyph{'0'} : glyph); }

std::vector<OutlineStep> glyph_outline(Glyph glyph) {
    const std::uint8_t* kinds = &outlines[starts[glyph] + 1U] + 1;
    std::vector<OutlineStep> steps(kinds[-1]);
    const std::uint8_t* point = kinds + steps.size();
    const auto centring = static_cast<float>(glyph_advance(glyph) - own_advance(glyph)) / 2;
    std::uint8_t x = zero_point;
    std::uint8_t y = zero_point;
    const auto read = [&](float& to_x, float& to_y) {
        x = static_cast<std::uint8_t>(x + *point++);
        y = static_cast<std::uint8_t>(y + *point++);
        to_x = (x - zero_point / 4.0F) / units_per_em + centring;
        to_y = static_cast<float>(zero_point - y) / units_per_em;
    };
    for (std::size_t i = 0; i < steps.size(); ++i) {
        OutlineStep& step = steps[i];
        step.kind = kinds[i] == open_curve ? OutlineStep::Kind::curve : static_cast<OutlineStep::Kind>(kinds[i]);
        if (step.kind == OutlineStep::Kind::curve) read(step.control_x, step.control_y);
        if (kinds[i] != open_curve) read(step.x, step.y);
        if (i == 0 || kinds[i - 1] != open_curve) continue;
        steps[i - 1].x = (steps[i - 1].control_x + step.control_x) / 2;
        steps[i - 1].y = (steps[i - 1].control_y + step.control_y) / 2;
    }
    return steps;
}

double text_width(std::string_view text, double size) {
    double width = 0;
    while (!text.empty()) width += glyph_advance(take_glyph(text));
    return width * size;
}

} // namespace ledge
