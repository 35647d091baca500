#include "src/maps/read/document.hpp"

#include "src/maps/read/map.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

std::string_view without_lead(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size()));
}

} // namespace

std::optional<double> to_number(std::string_view text) {
    const auto value = parse_scientific(text);
    return value && std::abs(*value) <= 1e10 ? value : std::nullopt;
}

const Node* Node::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

const Node& Node::at(std::string_view name) const {
    const Node* found = find(name);
    if (found == nullptr) fail(fmt::format("'{}' is missing", name));
    return *found;
}

std::span<const Node> Node::list(std::string_view name) const {
    const Node* found = find(name);
    return found == nullptr ? std::span<const Node>{} : found->children;
}

std::string Node::string(std::string_view name) const {
    const Node* found = find(name);
    return found == nullptr ? "" : found->text;
}

double Node::number() const {
    const auto value = to_number(text);
    if (!value)
        fail(fmt::format("{} must be a number up to 1e10, but is {}", key.empty() ? "an entry" : quote(key),
                         quote(text)));
    return *value;
}

std::uint32_t Node::whole(std::string_view name, std::uint32_t least) const {
    const double value = number(name);
    if (value < least || value > UINT32_MAX || value != std::floor(value))
        at(name).fail(
            fmt::format("'{}' must be a whole number from {} to {}, but is {}", name, least, UINT32_MAX, value));
    return static_cast<std::uint32_t>(value);
}

bool Node::flag(std::string_view name, bool fallback) const {
    const Node* found = find(name);
    return found == nullptr ? fallback : found->text != "0" && found->text != "false";
}

bool is_json(std::string_view text) {
    return without_lead(text).starts_with('{') || without_lead(text).starts_with('[');
}

// Not only at the start, since XML may come in UTF-16.
bool is_xml(std::string_view text) { return without_lead(text).substr(0, 4).find('<') != std::string_view::npos; }

void spend_node(std::size_t& nodes_left, int depth, int line) {
    if (depth > MapLimits::nesting)
        throw NodeError(line, fmt::format("nested deeper than the limit of {}", MapLimits::nesting));
    if (nodes_left-- == 0)
        throw NodeError(
            line, fmt::format("over the limit of {} values, about {} objects", MapLimits::nodes, MapLimits::objects));
}

Documents::Documents(FileReader reader) : reader_(std::move(reader)), nodes_left_(MapLimits::nodes) {}

Node Documents::parse(std::string_view text) {
    if (is_json(text)) return parse_json(text, nodes_left_);
    if (is_xml(text)) return parse_tiled_xml(text, nodes_left_);
    throw NodeError(0, text.empty() ? "the file is empty" : "not a Tiled, LDtk or .ledge file in UTF-8");
}

std::filesystem::path Documents::resolve(const Node& reference, const std::filesystem::path& from) {
    std::string relative = reference.text;
    std::ranges::replace(relative, '\\', '/');
    return from.parent_path() / relative;
}

std::string Documents::read(const std::filesystem::path& path, const Node& reference, std::string_view what) {
    std::string text;
    try {
        text = reader_(path);
    } catch (const InputError& error) {
        reference.fail(fmt::format("{} {}", what, error.what()));
    }
    if (text.size() > bytes_left_) reference.fail("the map's files are over the limit of 256 MB together");
    bytes_left_ -= text.size();
    return text;
}

} // namespace ledge
