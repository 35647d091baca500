// The game's one typeface, as outlines. Layout happens here, so text is in the same place on every host.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ledge {

/// One step of an outline, in ems from the pen on the baseline, with y down.
struct OutlineStep {
    enum class Kind : std::uint32_t { move, line, curve }; // NOLINT(performance-enum-size): the web host writes words.

    Kind kind;
    float control_x, control_y; ///< Of a quadratic curve.
    float x, y;
};

/// A glyph is named by its Latin-1 code.
using Glyph = std::uint8_t;

/// Takes the first character off UTF-8 text. One that the font lacks comes back as a question mark.
Glyph take_glyph(std::string_view& text);
bool has_glyph(Glyph glyph);
std::vector<OutlineStep> glyph_outline(Glyph glyph);
/// In ems. All digits are equally wide, so that a running clock holds still.
double glyph_advance(Glyph glyph);
double text_width(std::string_view text, double size);

} // namespace ledge
