#include "src/maps/read/tiled_classes.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/disk.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr int deepest_member = 4;
constexpr std::size_t most_properties = 1000;

/// Maps spell it in small letters, and projects do not.
std::string custom_type_of(const Node& property) {
    return property.string("propertytype") + property.string("propertyType");
}

const Node* value_of(const Node& property) {
    return property.find(property.find("default") != nullptr ? "default" : "value");
}

} // namespace

TiledClasses::TiledClasses(const std::optional<std::filesystem::path>& project, Documents& documents) {
    if (!project) return;
    const auto define_class = [&](const Node& type, std::string_view list) {
        members_[type.string("name")].assign(type.list(list).begin(), type.list(list).end());
    };
    const auto define_enum = [&](const Node& type) {
        Enum& added = enums_[type.string("name")] = {.values = {}, .has_flags = type.flag("valuesAsFlags")};
        for (const Node& value : type.list("values")) added.values.push_back(value.text.substr(0, 100));
    };
    // Up to Tiled 1.8, the classes of objects had a file of their own. As JSON, that is one list.
    const auto add_object_types = [&](const Node& root, const std::filesystem::path&) {
        for (const Node& type : root.string("type") == "objecttypes" ? root.list("objecttypes") : root.children)
            define_class(type, "properties");
    };
    documents.open(Node{.text = project->string()}, "", "project",
                   [&](const Node& root, const std::filesystem::path& path) {
                       for (const Node& type : root.list("propertyTypes"))
                           if (type.find("values") != nullptr) define_enum(type);
                           else define_class(type, "members");
                       if (const Node* file = root.find("objectTypesFile");
                           file != nullptr && !file->text.empty() && disk::is_file(Documents::resolve(*file, path)))
                           documents.open(*file, path, "object types", add_object_types);
                   });
}

std::span<const Node> TiledClasses::members_of(const std::string& class_name) const {
    const auto found = members_.find(class_name);
    return found == members_.end() ? std::span<const Node>{} : found->second;
}

std::string TiledClasses::text_of(const Node& type, const Node* value) const {
    std::string text = value != nullptr ? value->text : "";
    if (type.string("type") == "bool" && text.empty()) return "false";
    const std::string enum_name = custom_type_of(type);
    const auto number = type.string("type") == "int" && !enum_name.empty() ? parse_whole(text) : std::nullopt;
    if (!number) return text;

    // Even 0 stands for a name, so one that is not known must not pass for a number.
    std::string unknown = join({enum_name, " ", text});
    const auto found = enums_.find(enum_name);
    if (found == enums_.end()) return unknown;
    const std::vector<std::string>& values = found->second.values;
    if (!found->second.has_flags) return *number < values.size() ? values[*number] : unknown;
    std::vector<std::string_view> flags;
    for (std::size_t bit = 0; bit < 32; ++bit)
        if ((*number >> bit & 1U) != 0) flags.emplace_back(bit < values.size() ? values[bit] : unknown);
    return fmt::format("{}", fmt::join(flags, ","));
}

// What is set first stays, so own values go before defaults.
void TiledClasses::add_value(const std::string& name, const Node& type, const Node* value, Labels& labels,
                             int depth) const {
    const std::string kind = type.string("type");
    const bool has_parts = value != nullptr && !value->children.empty();
    if (kind == "list" || (has_parts && value->children.front().key.empty())) {
        add_list(name, has_parts ? value->children : type.list("items"), labels, depth);
    } else if (kind == "class" || has_parts) {
        add_class(name, type, value, labels, depth);
    } else if (const auto [entry, is_new] = labels.properties.emplace(name, text_of(type, value)); is_new) {
        if (kind == "object") labels.references.insert(name);
        if (!custom_type_of(type).empty() && entry->second.find(',') != std::string::npos) labels.lists.insert(name);
    }
}

void TiledClasses::add_class(const std::string& name, const Node& type, const Node* value, Labels& labels,
                             int depth) const {
    const std::string prefix = name + ".";
    const std::span<const Node> defaults = members_of(custom_type_of(type));
    for (const Node& member : value != nullptr ? value->children : std::span<const Node>{}) {
        const auto is_its_definition = [&](const Node& other) { return other.string("name") == member.key; };
        const auto definition = std::ranges::find_if(defaults, is_its_definition);
        static const Node untyped;
        add_value(prefix + member.key, definition != defaults.end() ? *definition : untyped, &member, labels,
                  depth + 1);
    }
    for (const Node& member : type.list("properties")) add_property(member, prefix, labels, depth + 1);
    for (const Node& member : defaults)
        if (depth < deepest_member && labels.properties.size() < most_properties)
            add_property(member, prefix, labels, depth + 1);
    // A class with no members says something just by being there.
    const auto first_member = labels.properties.lower_bound(prefix);
    if (first_member == labels.properties.end() || !first_member->first.starts_with(prefix))
        labels.properties.emplace(name, custom_type_of(type));
}

void TiledClasses::add_list(const std::string& name, std::span<const Node> items, Labels& labels, int depth) const {
    if (labels.properties.contains(name)) return;
    Labels all;
    for (const Node& item : items) {
        Labels one;
        add_value(name, item, item.children.empty() ? &item : value_of(item), one, depth + 1);
        for (const auto& [key, text] : one.properties)
            if (const auto [entry, is_new] = all.properties.emplace(key, text); !is_new) {
                entry->second += "," + text;
                all.lists.insert(key);
            }
        all.references.merge(one.references);
        all.lists.merge(one.lists);
    }
    if (items.empty()) all.properties.emplace(name, "");
    labels.inherit(all);
}

void TiledClasses::add_property(const Node& property, const std::string& prefix, Labels& labels, int depth) const {
    add_value(prefix + property.string("name"), property, value_of(property), labels, depth);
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
    for (const Node& member : members_of(labels.class_name)) {
        const bool is_set_by_tile = tile != nullptr && tile->properties.contains(member.string("name"));
        if (!is_set_by_tile && labels.properties.size() < most_properties) add_property(member, "", labels, 1);
    }
}

Labels TiledClasses::labels(const Node& node, bool type_is_class) const {
    Labels all = own_labels(node, type_is_class);
    add_defaults(all);
    return all;
}

} // namespace ledge
