// The classes of the Tiled project that a map belongs to, whose members are its objects' default properties.
#pragma once

#include "src/maps/document.hpp"
#include "src/maps/map.hpp"

namespace ledge {

class TiledClasses {
public:
    TiledClasses() = default;
    /// From the nearest `.tiled-project` at or above the map's folder, if there is one.
    TiledClasses(const std::filesystem::path& map, Documents& documents);

    /// Without the defaults of its class. `class` and `type` both name that, except on a layer or a file's root, whose
    /// `type` is its kind.
    Labels own_labels(const Node& node, bool type_is_class) const;
    /// Adds those that neither it nor `tile` sets.
    void add_defaults(Labels& labels, const Labels* tile = nullptr) const;
    Labels labels(const Node& node, bool type_is_class) const;

private:
    void add_property(const Node& property, const std::string& prefix, Labels& labels, int depth) const;

    std::map<std::string, std::vector<Node>> members_; ///< By class.
};

} // namespace ledge
