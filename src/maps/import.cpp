#include "src/maps/importer.hpp"
#include "src/maps/readers.hpp"

#include <ledge/level/course.hpp>
#include <ledge/maps/import.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

void name_what_is_buried(LoadedLevel& loaded) {
    const Level& level = loaded.level;
    const World world(level.colliders);
    const auto is_buried = [&](const Rect& box) {
        const Rect inner = box.grown(-std::min(box.width, box.height) / 16);
        const auto is_in_ground = [&](Vec2 point) { return world.overlaps(Rect::around(point, {0.01, 0.01})); };
        return is_in_ground(box.center()) && std::ranges::all_of(Contour::of(inner).points, is_in_ground);
    };
    const auto note = [&](std::string_view what, Vec2 at, std::string_view outcome = "") {
        loaded.notes.push_back(
            fmt::format("{} at {} is buried inside the ground{}", what, loaded.place_text(at), outcome));
    };
    if (!loaded.lacks_start() && is_buried(Rect::around(level.start - Vec2{0, 16}, {})))
        note("the start", level.start, "; the hero is pushed out the shortest way");
    for (const Rect& goal : level.goals)
        if (is_buried(goal) && !loaded.goal.is_edge) note("the goal", goal.center());
    for (const Vec2 coin : level.coins)
        if (is_buried(Rect::around(coin, Vec2{2, 2} * coin_radius))) note("the coin", coin);
}

} // namespace

Map read_map(std::string text, const std::filesystem::path& file, const FileReader& reader) {
    Documents documents(reader);
    return Documents::within(file, [&] {
        const Node root = documents.parse(std::exchange(text, {}));
        if (root.find("layerInstances") != nullptr)
            root.fail("this is one level of an LDtk project; open the .ldtk file instead");
        return root.find("jsonVersion") != nullptr ? read_ldtk(root, file, documents)
                                                   : read_tiled(root, file, documents);
    });
}

LoadedLevel load_draft(const std::filesystem::path& file, const Mapping& mapping, const FileReader& reader) {
    std::string text = reader(file);
    const bool is_map = is_json(text) || is_xml(text);
    LoadedLevel loaded;
    if (!is_map && (same_word(file.extension().string(), ".ledge") || text.find("ledge-") != std::string::npos)) {
        if (mapping.start || mapping.goal)
            throw InputError(file, "a .ledge file has its own start and goal; change them in the file");
        loaded.level = or_throw(parse_level(text), file);
    } else {
        const Map map = read_map(std::move(text), file, reader);
        loaded = Documents::within(file, [&] { return import_map(map, mapping, file); });
    }
    name_what_is_buried(loaded);
    return loaded;
}

LoadedLevel load_level(const std::filesystem::path& file, const Mapping& mapping, const FileReader& reader) {
    LoadedLevel loaded = load_draft(file, mapping, reader);
    loaded.require_playable(file);
    return loaded;
}

} // namespace ledge
