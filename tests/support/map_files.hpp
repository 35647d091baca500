// Maps written inside a test, with the files that they refer to.
#pragma once

#include "tests/support/printers.hpp"

#include <ledge/maps/import.hpp>
#include <ledge/maps/project.hpp>

#include <gmock/gmock.h>

namespace ledge::test {

using Files = std::map<std::string, std::string>;

/// Loads the file called "map".
inline LoadedLevel load(const Files& files, const Mapping& mapping = {}) {
    return load_level("map", mapping, [&](const std::filesystem::path& path) {
        const auto found = files.find(path.lexically_normal().string());
        if (found == files.end()) throw InputError(path, "cannot be read");
        return found->second;
    });
}
inline Level level_of(const std::string& text, const Mapping& mapping = {}) {
    return load({{"map", text}}, mapping).level;
}

inline Mapping mapping_of(const std::string& text) { return parse_project(text, "m").mapping; }

template <typename Work> std::string error_of(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}
inline std::string map_error(const std::string& text, const Mapping& mapping = {}) {
    return error_of([&] { level_of(text, mapping); });
}

/// A Tiled map of 4 by 3 tiles of 32, with a start and a goal. `body` begins on line 2.
inline std::string tmx(const std::string& body, const std::string& attributes = "") {
    return R"(<map orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="32" )" + attributes +
           ">\n" + body +
           R"(<objectgroup><object type="start" x="16" y="32"/><object class="goal" x="96" y="0" width="32" height="32"/></objectgroup></map>)" +
           "\n";
}

inline std::string tileset(const std::string& tiles = "", const std::string& attributes = "") {
    return R"(<tileset firstgid="1" tilewidth="32" tileheight="32" )" + attributes + ">" + tiles + "</tileset>";
}

inline std::string tile_layer(const std::string& name, const std::string& cells, const std::string& attributes = "") {
    return R"(<layer width="4" height="3" name=")" + name + "\" " + attributes + R"(><data encoding="csv">)" + cells +
           "</data></layer>";
}

inline std::string objects(const std::string& list, const std::string& attributes = "") {
    return "<objectgroup " + attributes + ">" + list + "</objectgroup>";
}

/// `list` is of names, types and values.
inline std::string properties(std::initializer_list<std::array<std::string, 3>> list) {
    std::string out = "<properties>";
    for (const auto& [name, type, value] : list)
        out += join({R"(<property name=")", name, R"(" type=")", type, R"(" value=")", value, R"("/>)"});
    return out + "</properties>";
}

inline const std::string bottom_row = "0,0,0,0,0,0,0,0,1,1,1,1";

} // namespace ledge::test
