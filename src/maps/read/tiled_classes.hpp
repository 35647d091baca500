// Reads the labels of anything in a Tiled file. The classes and enums of the map's project give it default properties,
// and names for the values that are saved as numbers.
#pragma once

#include "src/maps/read/document.hpp"
#include "src/maps/read/map.hpp"

namespace ledge {

class TiledClasses {
public:
    TiledClasses(const std::optional<std::filesystem::path>& project, Documents& documents);

    /// Without the defaults of its class. `class` and `type` both name that, except on a layer or a file's root, whose
    /// `type` is its kind.
    Labels own_labels(const Node& node, bool type_is_class) const;
    /// Adds those that neither it nor `tile` sets.
    void add_defaults(Labels& labels, const Labels* tile = nullptr) const;
    Labels labels(const Node& node, bool type_is_class) const;

private:
    struct Enum {
        std::vector<std::string> values;
        bool has_flags = false;
    };

    /// `type` says what kind of value `value` is. For a member of a class, that is the member's definition.
    void add_value(const std::string& name, const Node& type, const Node* value, Labels& labels, int depth) const;
    void add_class(const std::string& name, const Node& type, const Node* value, Labels& labels, int depth) const;
    void add_list(const std::string& name, std::span<const Node> items, Labels& labels, int depth) const;
    void add_property(const Node& property, const std::string& prefix, Labels& labels, int depth) const;
    std::string text_of(const Node& type, const Node* value) const;
    std::span<const Node> members_of(const std::string& class_name) const;

    std::map<std::string, std::vector<Node>> members_; ///< By class.
    std::map<std::string, Enum> enums_;
};

} // namespace ledge
