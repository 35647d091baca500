#include "src/maps/read/document.hpp"
#include "src/maps/read/map.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace ledge {
namespace {

// The parser builds its whole tree before anything can be checked, so its size is counted first.
void check_markup(std::string_view text) {
    constexpr std::size_t most_tile_elements = 1'200'000;
    std::size_t tiles = 0;
    for (std::size_t at = text.find("<tile"); at != std::string_view::npos; at = text.find("<tile", at + 1)) ++tiles;
    const auto markup = static_cast<std::size_t>(std::ranges::count(text, '<') + std::ranges::count(text, '='));
    if (tiles > most_tile_elements)
        throw NodeError(
            0, fmt::format("over the limit of {} <tile> elements; save the layers as CSV", most_tile_elements));
    if (markup > MapLimits::nodes + 2 * tiles)
        throw NodeError(
            0, fmt::format("over the limit of {} values, about {} objects", MapLimits::nodes, MapLimits::objects));
}

class Recaster {
public:
    Recaster(std::string_view text, std::size_t& nodes_left) : text_(text), nodes_left_(nodes_left) {}

    /// Elements are met in order, so the count goes on from the last one.
    int line_at(std::ptrdiff_t offset) {
        const std::size_t end =
            std::clamp(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), counted_, text_.size());
        line_ += static_cast<int>(std::count(text_.data() + counted_, text_.data() + end, '\n'));
        counted_ = end;
        return line_;
    }

    Node recast(const pugi::xml_node& element, int depth) {
        Node node{.line = line_at(element.offset_debug())};
        node.children.reserve(
            static_cast<std::size_t>(std::distance(element.attributes_begin(), element.attributes_end())));
        spend_node(nodes_left_, depth, node.line);
        for (const auto& attribute : element.attributes()) set(node, attribute.name(), attribute.value());
        for (const auto& child : element.children()) adopt(node, element.name(), child, depth + 1);
        return node;
    }

    Node& set(Node& node, std::string key, std::string text = "") {
        spend_node(nodes_left_, 0, line_);
        return node.children.emplace_back(Node{.key = std::move(key), .text = std::move(text), .line = line_});
    }

private:
    void append(Node& node, std::string_view list, Node item) {
        const auto found = std::ranges::find(node.children, list, &Node::key);
        (found == node.children.end() ? set(node, std::string(list)) : *found).children.push_back(std::move(item));
    }

    void adopt(Node& node, std::string_view parent, const pugi::xml_node& element, int depth) {
        const std::string_view tag = element.name();
        const bool is_single = parent == "template" || (parent == "tile" && tag == "objectgroup") ||
                               tag == "tileoffset" || tag == "properties";
        line_at(element.offset_debug());
        if (tag == "properties") {
            for (const auto& property : element.children("property"))
                append(node, "properties", recast(property, depth));
        } else if (tag.empty()) {
            if (parent == "property" || parent == "item") set(node, "value", element.value());
        } else if (is_single) {
            node.children.push_back(recast(element, depth));
            node.children.back().key = tag;
        } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
            Node layer = recast(element, depth);
            set(layer, "type", tag == "layer" ? "tilelayer" : std::string(tag));
            append(node, "layers", std::move(layer));
        } else if (tag == "property" && parent == "objecttype") {
            append(node, "properties", recast(element, depth));
        } else if (tag == "tileset" || tag == "tile" || tag == "object" || tag == "objecttype" || tag == "item") {
            append(node, std::string(tag) + "s", recast(element, depth));
        } else if (tag == "image") {
            set(node, "image", element.attribute("source").value());
            for (const char* side : {"width", "height"})
                if (const auto size = element.attribute(side)) set(node, std::string("image") + side, size.value());
        } else if (tag == "data") {
            adopt_data(node, element);
        } else if (tag == "polygon" || tag == "polyline") {
            adopt_points(set(node, std::string(tag)), element.attribute("points").value());
        } else if (tag == "ellipse" || tag == "capsule" || tag == "point" || tag == "text") {
            set(node, std::string(tag), "true");
        }
    }

    void adopt_data(Node& layer, const pugi::xml_node& data) {
        for (const auto& attribute : data.attributes()) set(layer, attribute.name(), attribute.value());
        const auto set_cells = [&](Node& holder, const pugi::xml_node& element) {
            Node& cells = set(holder, "data", element.text().get());
            for (const auto& tile : element.children("tile")) cells.cells.push_back(tile.attribute("gid").as_uint());
        };
        for (const auto& element : data.children("chunk")) {
            Node chunk{.line = line_at(element.offset_debug())};
            for (const auto& attribute : element.attributes()) set(chunk, attribute.name(), attribute.value());
            set_cells(chunk, element);
            append(layer, "chunks", std::move(chunk));
        }
        if (data.child("chunk").empty()) set_cells(layer, data);
    }

    void adopt_points(Node& list, const char* points) {
        std::istringstream pairs(points);
        for (std::string pair; pairs >> pair;) {
            Node& point = set(list, "");
            set(point, "x", pair.substr(0, pair.find(',')));
            set(point, "y", pair.substr(std::min(pair.find(','), pair.size() - 1) + 1));
        }
    }

    std::string_view text_;
    std::size_t& nodes_left_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

} // namespace

Node parse_tiled_xml(std::string_view text, std::size_t& nodes_left) {
    check_markup(text);
    Recaster recaster(text, nodes_left);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result)
        throw NodeError(recaster.line_at(result.offset), fmt::format("not valid XML: {}", result.description()));
    Node root = recaster.recast(document.document_element(), 0);
    std::erase_if(root.children, [](const Node& child) { return child.key == "type"; });
    recaster.set(root, "type", document.document_element().name());
    return root;
}

} // namespace ledge
