// LDtk projects written inside a test.
#pragma once

#include "tests/support/map_files.hpp"

namespace ledge::test {

inline std::string entity(std::string_view name, int x, int y, std::string_view fields = "") {
    return join({R"({"__identifier":")", name, R"(","iid":")", name,
                 R"(","__grid":[1,1],"__pivot":[0.5,1],"width":16,"height":16,"px":[)", decimal(x), ",", decimal(y),
                 R"(],"fieldInstances":[)", fields, "]}"});
}

/// Three by two cells of 16, with a floor.
inline std::string layers(std::string_view entities, std::string_view cells = "0,0,0,1,1,1") {
    return join(
        {R"("layerInstances":[{"__identifier":"Things","__type":"Entities","__gridSize":16,"entityInstances":[)",
         entities,
         R"(]},{"__identifier":"Grid","__type":"IntGrid","__gridSize":16,"__cWid":3,"__cHei":2,"layerDefUid":1,"intGridCsv":[)",
         cells, "]}]"});
}

inline std::string room(std::string_view name, int x, int y, std::string_view content) {
    return join({R"({"identifier":")", name, R"(","pxWid":48,"pxHei":32,"worldX":)", decimal(x), R"(,"worldY":)",
                 decimal(y), ",", content, "}"});
}

inline std::string project(std::string_view world) {
    return join(
        {R"({"jsonVersion":"1.5.3","defaultGridSize":16,"defs":{"layers":[{"uid":1,"intGridValues":[{"value":1,"identifier":"Walls"},)",
         R"({"value":2,"identifier":"ladder"},{"value":3,"identifier":"water"}]}]},)", "\n", world, "}\n"});
}

inline std::string world_of(std::string_view layout, std::initializer_list<std::string_view> rooms) {
    std::string list;
    for (const std::string_view one : rooms) list += join({list.empty() ? "" : ",", one});
    return join({R"("worldLayout":")", layout, R"(","levels":[)", list, "]"});
}

inline const std::string with_player = layers(entity("Player", 8, 16));
inline const std::string with_exit = layers(entity("Exit", 40, 16));

inline std::string field(std::string_view name, std::string_view value, std::string_view type = "") {
    return join({R"({"__identifier":")", name, R"(","__type":")", type, R"(","__value":)", value, "}"});
}

} // namespace ledge::test
