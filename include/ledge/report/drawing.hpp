// A level and what was found in it, as shapes and marks in world units. An SVG picture and the checker's page both
// paint these, so they look alike.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

/// In the order in which they are painted.
enum class Ink : std::uint8_t {
    reached,
    doubtful_trap,
    trap,
    between_rooms,
    solid,
    one_way,
    ladder,
    spring,
    hazard,
    way,
    lift,
    thing,
    goal,
    guess,
    link,
    route_edge,
    route,
    coin,
};

/// What matters most differs in its line too, for readers who cannot tell the colours apart.
struct InkStyle {
    std::string_view name{}; ///< For the legend. Empty if it is not listed.
    std::string_view fill{}; ///< A CSS colour, or empty.
    double opacity = 1;      ///< This and the next are of the fill.
    double opacity_over_art = 1;
    std::string_view line{};
    double line_width = 0; ///< This and the next are in pixels of the screen.
    double dash = 0;
};

inline constexpr std::string_view paper_color = "#f1f5fa";
/// This much of the paper's colour is laid over a map's art, so that the findings stand out.
inline constexpr double art_veil = 0.1;

std::span<const InkStyle> ink_styles();
inline const InkStyle& style_of(Ink ink) { return ink_styles()[static_cast<std::size_t>(ink)]; }

struct InkedPath {
    Ink ink = Ink::solid;
    Rect box{};
    std::string path{}; ///< As in SVG.
};

// Both lists are in the order of their inks.

/// The ground, the things and the coins. Neighbours share a figure, so that a painter can leave out what is far away.
std::vector<InkedPath> figures_of_level(const Report& report);
/// The reached area, the traps, the guesses that are asked about, and the route.
std::vector<InkedPath> figures_of_findings(const Report& report);

struct Mark {
    enum class Kind : std::uint8_t { place, question, warning, alarm };

    Kind kind = Kind::place;
    Vec2 at{};
    std::string label{};
};
inline constexpr std::array<std::string_view, 4> mark_names{"place", "question", "warning", "alarm"};

/// The start, the goals, and each finding that has a place. The gravest come first.
std::vector<Mark> marks_of(const Report& report);

} // namespace ledge
