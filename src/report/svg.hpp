// Helpers for writing SVG.
#pragma once

#include <ledge/geometry.hpp>

#include <pugixml.hpp>

#include <span>
#include <string>

namespace ledge::svg {

using Node = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

inline constexpr const char* text_color = "#25304a";

/// A number, to one decimal.
std::string n(double value);
Node add(Node parent, const char* name, Attributes attributes);
Node add_rect(Node parent, const Rect& r, std::string_view fill);
Node add_text(Node parent, Vec2 at, const std::string& text, std::string_view fill = text_color, int size = 12);
/// Makes a text readable on any colour.
void add_halo(Node text);
std::string text_of_document(const pugi::xml_document& document);

} // namespace ledge::svg
