#include "src/maps/tiled_classes.hpp"

#include <ledge/maps/file_search.hpp>

namespace ledge {
namespace {

constexpr int deepest_member = 4;
constexpr std::size_t most_properties = 1000;

void add_members(const Node& values, const std::string& prefix, Labels& labels) {
    for (const Node& member : values.children)
        if (member.children.empty()) labels.properties.emplace(prefix + member.key, member.text);
        else add_members(member, prefix + member.key + ".", labels);
}

} // namespace

TiledClasses::TiledClasses(const std::filesystem::path& map, Documents& documents) {
    const auto project = nearest_file(map.parent_path(), "*.tiled-project");
    if (!project) return;
    const auto add = [&](const Node& type, std::string_view list) {
        members_[type.string("name")].assign(type.list(list).begin(), type.list(list).end());
    };
    documents.open(
        Node{.text = project->string()}, "", "project", [&](const Node& root, const std::filesystem::path& path) {
            for (const Node& type : root.list("propertyTypes")) add(type, "members");
            // Up to Tiled 1.8, the classes of objects had a file of their own.
            if (const Node* file = root.find("objectTypesFile");
                file != nullptr && file->text.ends_with(".xml") && exists(Documents::resolve(*file, path)))
                documents.open(*file, path, "object types", [&](const Node& types, const std::filesystem::path&) {
                    for (const Node& type : types.list("objecttypes")) add(type, "properties");
                });
        });
}

// What is set first stays, so own values go before defaults.
void TiledClasses::add_property(const Node& property, const std::string& prefix, Labels& labels, int depth) const {
    const std::string name = prefix + property.string("name");
    const std::string type = property.string("type");
    const Node* value = property.find(property.find("default") != nullptr ? "default" : "value");
    if (depth > 0 && labels.properties.size() > most_properties) return;
    if (type != "class") {
        const std::string text = value != nullptr ? value->text : "";
        const bool is_new = labels.properties.emplace(name, type == "bool" && text.empty() ? "false" : text).second;
        if (is_new && type == "object") labels.references.insert(name);
        return;
    }
    if (value != nullptr) add_members(*value, name + ".", labels);
    for (const Node& member : property.list("properties")) add_property(member, name + ".", labels, depth + 1);
    const auto defaults = members_.find(property.string("propertytype") + property.string("propertyType"));
    if (defaults == members_.end() || depth >= deepest_member) return;
    for (const Node& member : defaults->second) add_property(member, name + ".", labels, depth + 1);
}

Labels TiledClasses::own_labels(const Node& node, bool type_is_class) const {
    Labels labels{node.string("class"), node.string("name")};
    if (labels.class_name.empty() && type_is_class) labels.class_name = node.string("type");
    // Before Tiled 1.2, JSON held properties as an object instead of a list.
    for (const Node& property : node.list("properties"))
        if (property.key.empty()) add_property(property, "", labels, 0);
        else labels.properties[property.key] = property.text;
    return labels;
}

void TiledClasses::add_defaults(Labels& labels, const Labels* tile) const {
    const auto found = members_.find(labels.class_name);
    if (found == members_.end()) return;
    for (const Node& member : found->second)
        if (tile == nullptr || !tile->properties.contains(member.string("name"))) add_property(member, "", labels, 1);
}

Labels TiledClasses::labels(const Node& node, bool type_is_class) const {
    Labels all = own_labels(node, type_is_class);
    add_defaults(all);
    return all;
}

} // namespace ledge
