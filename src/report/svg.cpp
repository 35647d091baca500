#include "src/report/svg.hpp"

#include <ledge/report/json.hpp>

#include <fmt/format.h>

#include <sstream>

namespace ledge::svg {

std::string n(double value) { return fmt::format("{:.1f}", value); }

Node add(Node parent, const char* name, Attributes attributes) {
    Node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    return node;
}

Node add_rect(Node parent, const Rect& r, std::string_view fill) {
    return add(parent, "rect",
               {{"x", n(r.left)},
                {"y", n(r.top)},
                {"width", n(r.width)},
                {"height", n(r.height)},
                {"fill", std::string(fill)}});
}

Node add_text(Node parent, Vec2 at, const std::string& text, std::string_view fill, int size) {
    Node node = add(parent, "text",
                    {{"x", n(at.x)}, {"y", n(at.y)}, {"fill", std::string(fill)}, {"font-size", std::to_string(size)}});
    node.text() = as_xml_text(text).c_str();
    return node;
}

std::string text_of_document(const pugi::xml_document& document) {
    std::ostringstream out;
    document.save(out, "", pugi::format_default | pugi::format_skip_control_chars);
    return out.str();
}

void add_halo(Node text) {
    text.append_attribute("font-weight") = "bold";
    text.append_attribute("stroke") = "#fff";
    text.append_attribute("paint-order") = "stroke";
    text.append_attribute("stroke-width") = "3";
}

} // namespace ledge::svg
