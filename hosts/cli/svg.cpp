#include "hosts/cli/svg.hpp"

#include "hosts/cli/report_json.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ledge::svg {

std::string n(double value) { return fmt::format("{:.1f}", value); }

Node add(Node parent, const char* name, Attributes attributes) {
    Node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    return node;
}

Node add_rect(Node parent, const Rect& r, const char* fill) {
    return add(parent, "rect",
               {{"x", n(r.left)}, {"y", n(r.top)}, {"width", n(r.width)}, {"height", n(r.height)}, {"fill", fill}});
}

Node add_text(Node parent, Vec2 at, const std::string& text, const char* fill, int size) {
    Node node =
        add(parent, "text", {{"x", n(at.x)}, {"y", n(at.y)}, {"fill", fill}, {"font-size", std::to_string(size)}});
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

std::string stacked_pictures(std::span<const std::string> pictures) {
    pugi::xml_document all;
    Node root = add(all, "svg", {{"xmlns", "http://www.w3.org/2000/svg"}});
    double top = 0;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        pugi::xml_document one;
        one.load_string(pictures[index].c_str());
        Node copy = root.append_copy(one.document_element());
        copy.append_attribute("y") = n(top).c_str();
        top += copy.attribute("height").as_double();
        const std::string id = index == 0 ? "level" : fmt::format("level-{}", index);
        copy.child("defs").child("g").attribute("id") = id.c_str();
        for (const Node view : copy.children("svg")) view.child("use").attribute("href") = ("#" + id).c_str();
    }
    root.append_attribute("width") = root.first_child().attribute("width").value();
    root.append_attribute("height") = n(top).c_str();
    return text_of_document(all);
}

} // namespace ledge::svg
