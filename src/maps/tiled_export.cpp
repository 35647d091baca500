#include <ledge/maps/tiled_export.hpp>

#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using Json = nlohmann::ordered_json;

constexpr int tile_size = 32;

Json property(std::string_view name, std::string_view type, const Json& value) {
    return {{"name", name}, {"type", type}, {"value", value}};
}

class Exporter {
public:
    Json write(const Level& level) {
        for (const Collider& collider : level.colliders) add_collider(collider);
        for (const Lift& lift : level.lifts) add_lift(lift);
        end_layer("Shapes", "#55657f");
        for (const Vec2 coin : level.coins) add("coin", Rect::around(coin, {22, 22}))["ellipse"] = true;
        end_layer("Coins", "#f5b301");

        const int columns = std::max(static_cast<int>(std::ceil(level.bounds.right() / tile_size)), 1);
        const int rows = std::max(static_cast<int>(std::ceil(level.bounds.bottom() / tile_size)), 1);
        add("start", Rect::around(level.start, {}))["point"] = true;
        for (const Rect& goal : level.goals) add("goal", goal);
        for (const Rect& flag : level.flags) add("flag", flag);
        for (const Rect& room : level.rooms) add("room", room);
        if (level.bounds != Rect{0, 0, 1.0 * columns * tile_size, 1.0 * rows * tile_size})
            add("level_bounds", level.bounds);
        end_layer("Markers", "#1d6fe0");

        Json properties = Json::array();
        if (!level.name.empty()) properties.push_back(property("name", "string", level.name));
        if (level.seed) {
            properties.push_back(property("ledge_seed", "string", std::to_string(level.seed->number)));
            properties.push_back(property("ledge_difficulty", "string", name_of(level.seed->difficulty)));
        }
        return {{"type", "map"},
                {"version", "1.10"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"infinite", false},
                {"width", columns},
                {"height", rows},
                {"tilewidth", tile_size},
                {"tileheight", tile_size},
                {"backgroundcolor", "#eef5fc"},
                {"nextlayerid", layers_.size() + 1},
                {"nextobjectid", next_id_},
                {"properties", properties},
                {"tilesets", Json::array()},
                {"layers", layers_}};
    }

private:
    // Only Tiled 1.9 calls an object's class "class", and it reads "type" too.
    Json& add(std::string_view role, const Rect& box) {
        objects_.push_back({{"id", next_id_++},
                            {"name", ""},
                            {"type", role},
                            {"x", box.left},
                            {"y", box.top},
                            {"width", box.width},
                            {"height", box.height},
                            {"rotation", 0},
                            {"visible", true}});
        return objects_.back();
    }

    void add_collider(const Collider& collider) {
        const auto& [box, surface, top, bottom] = collider;
        if (top == Slant{} && bottom == Slant{}) {
            add(name_of(surface), box);
            return;
        }
        Json& polygon = add(name_of(surface), {box.left, box.top, 0, 0})["polygon"];
        for (const Vec2 corner : {Vec2{0, top.left}, Vec2{box.width, top.right},
                                  Vec2{box.width, box.height - bottom.right}, Vec2{0, box.height - bottom.left}})
            polygon.push_back({{"x", corner.x}, {"y", corner.y}});
    }

    void add_lift(const Lift& lift) {
        add("lift", lift.box)["properties"] = {
            property("travel_x", "float", lift.travel.x), property("travel_y", "float", lift.travel.y),
            property("seconds", "float", lift.seconds),   property("rest", "float", lift.rest),
            property("phase", "float", lift.phase),       property("solid", "bool", !lift.one_way)};
    }

    void end_layer(std::string_view name, std::string_view color) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", "objectgroup"},
                           {"color", color},
                           {"draworder", "index"},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", true},
                           {"objects", std::exchange(objects_, Json::array())}});
    }

    Json layers_ = Json::array();
    Json objects_ = Json::array();
    int next_id_ = 1;
};

} // namespace

std::string tiled_json(const Level& level) {
    return Exporter().write(level).dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ledge
