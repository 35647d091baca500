#include <ledge/maps/tiled_export.hpp>

#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int tile_size = 32;

OrderedJson property(std::string_view name, std::string_view type, const OrderedJson& value) {
    return {{"name", name}, {"type", type}, {"value", value}};
}

class Exporter {
public:
    OrderedJson write(const Level& level) {
        for (const Collider& collider : level.colliders) add_collider(collider);
        for (const Lift& lift : level.lifts) add_lift(lift);
        end_layer("Shapes", "#55657f");
        for (const Thing& thing : level.things) add_thing(thing);
        if (!level.things.empty()) end_layer("Things", "#8b5cf6");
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

        OrderedJson properties = OrderedJson::array();
        if (!level.name.empty()) properties.push_back(property("name", "string", level.name));
        if (level.seed) {
            properties.push_back(property("ledge_seed", "string", std::to_string(level.seed->number)));
            properties.push_back(property("ledge_difficulty", "string", name_of(level.seed->difficulty)));
            if (level.seed->variant != Variant::classic)
                properties.push_back(property("ledge_variant", "string", name_of(level.seed->variant)));
        }
        return {{"type", "map"},
                {"version", "1.10"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"infinite", level.bounds.left < 0 || level.bounds.top < 0}, // Tiled's other maps begin at 0.
                {"width", columns},
                {"height", rows},
                {"tilewidth", tile_size},
                {"tileheight", tile_size},
                {"backgroundcolor", "#eef5fc"},
                {"nextlayerid", layers_.size() + 1},
                {"nextobjectid", next_id_},
                {"properties", properties},
                {"tilesets", OrderedJson::array()},
                {"layers", layers_}};
    }

private:
    // Only Tiled 1.9 calls an object's class "class", and it reads "type" too.
    OrderedJson& add(std::string_view role, const Rect& box) {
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
        const Rect& box = collider.box;
        const Surface surface = collider.surface;
        const Slant top = collider.top;
        const Slant bottom = collider.bottom;
        if (top == Slant{} && bottom == Slant{}) {
            add(name_of(surface), box);
            return;
        }
        OrderedJson& polygon = add(name_of(surface), {box.left, box.top, 0, 0})["polygon"];
        for (const Vec2 corner : {Vec2{0, top.left}, Vec2{box.width, top.right},
                                  Vec2{box.width, box.height - bottom.right}, Vec2{0, box.height - bottom.left}})
            polygon.push_back({{"x", corner.x}, {"y", corner.y}});
    }

    /// The properties that give it. One with corners needs an object of its own.
    OrderedJson add_way(const Way& way, const Rect& box) {
        OrderedJson properties = OrderedJson::array();
        if (way.via.empty()) {
            properties = {property("travel_x", "float", way.travel.x), property("travel_y", "float", way.travel.y)};
            if (way.loops) properties.push_back(property("loop", "bool", true));
        } else {
            properties.push_back(property("path", "object", next_id_));
            OrderedJson& points = add("", Rect::around(box.center(), {}))[way.loops ? "polygon" : "polyline"];
            points.push_back({{"x", 0}, {"y", 0}});
            for (const Vec2 corner : way.via) points.push_back({{"x", corner.x}, {"y", corner.y}});
            points.push_back({{"x", way.travel.x}, {"y", way.travel.y}});
        }
        for (const auto& [name, seconds] :
             {std::pair{"seconds", way.seconds}, {"rest", way.rest}, {"phase", way.phase}})
            properties.push_back(property(name, "float", seconds));
        return properties;
    }

    void add_lift(const Lift& lift) {
        OrderedJson properties = add_way(lift.way(), lift.box);
        properties.push_back(property("solid", "bool", !lift.one_way));
        add("lift", lift.box)["properties"] = properties;
    }

    void add_thing(const Thing& thing) {
        const ThingKind& kind = *thing.kind;
        OrderedJson properties = thing.way ? add_way(*thing.way, thing.box) : OrderedJson::array();
        if (!kind.word_name.empty()) properties.push_back(property(kind.word_name, "string", thing.word));
        if (kind.number.unit == NumberProperty::Unit::yes_no)
            properties.push_back(property(kind.number.name, "bool", thing.number != 0));
        else if (!kind.number.name.empty()) properties.push_back(property(kind.number.name, "float", thing.number));
        if (kind.has_target) {
            properties.push_back(property("target", "object", next_id_));
            add("", Rect::around(thing.target, {}))["point"] = true;
        }
        for (const auto& [name, value] : thing.properties) {
            const auto has_that_name = [&, &its_name = name](const OrderedJson& other) {
                return other["name"] == its_name;
            };
            if (std::ranges::none_of(properties, has_that_name)) properties.push_back(property(name, "string", value));
        }
        add(kind.name, thing.box)["properties"] = properties;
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
                           {"objects", std::exchange(objects_, OrderedJson::array())}});
    }

    OrderedJson layers_ = OrderedJson::array();
    OrderedJson objects_ = OrderedJson::array();
    int next_id_ = 1;
};

} // namespace

std::string tiled_json(const Level& level) {
    return Exporter().write(level).dump(1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

} // namespace ledge
