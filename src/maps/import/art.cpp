#include "src/maps/import/art.hpp"

#include "src/maps/import/tile_shapes.hpp"

namespace ledge {
namespace {

Rect source_of(const TileKind& tile, std::uint32_t number) {
    if (!tile.image) return {};
    const TileImage& image = *tile.image;
    const std::uint32_t column = image.columns == 0 ? 0 : number % image.columns;
    const std::uint32_t row = image.columns == 0 ? 0 : number / image.columns;
    return {image.corner.x + column * (tile.size.x + image.spacing),
            image.corner.y + row * (tile.size.y + image.spacing), tile.size.x, tile.size.y};
}

std::vector<const MapObject*> in_drawing_order(const MapLayer& layer) {
    std::vector<const MapObject*> objects;
    objects.reserve(layer.objects.size());
    for (const MapObject& object : layer.objects) objects.push_back(&object);
    if (layer.sorts_objects_by_y)
        std::ranges::sort(objects, {}, [](const MapObject* object) { return std::pair(object->drawing_y, object); });
    return objects;
}

class ArtCollector {
public:
    ArtCollector(const ObjectIds& ids, LoadedMap& loaded) : ids_(ids), loaded_(loaded) {}

    void add_room(const PlacedRoom& placed) {
        room_ = placed.room;
        to_world_ = Transform{loaded_.scale} * Transform{1, placed.offset};
        const Map& map = room_->map;
        auto image = map.image_layers.begin();
        for (std::size_t index = 0; index <= map.layers.size(); ++index) {
            for (; image != map.image_layers.end() && image->layers_before == index; ++image) add_image(*image);
            if (index < map.layers.size())
                add_layer(map.layers[map.lists_front_first ? map.layers.size() - 1 - index : index]);
        }
    }

private:
    LoadedMap::Layer& begin_layer(const MapLayer& layer) {
        const Labels& labels = layer.labels.front();
        return loaded_.layers.emplace_back(LoadedMap::Layer{labels.name, room_->title(), labels.class_name,
                                                            labels.properties, layer.is_visible, layer.opacity,
                                                            layer.parallax});
    }

    void add_image(const ImageLayer& image) {
        LoadedMap::Layer& added = begin_layer(image.layer);
        added.repeats_x = image.repeats_x;
        added.repeats_y = image.repeats_y;
        const Vec2 corner = image.layer.offset;
        if (image.image.image)
            added.sprites.push_back(sprite_of(image.image, 0, 0, Rect::between(corner, corner + image.image.size)));
    }

    void add_layer(const MapLayer& layer) {
        if (layer.repeats_a_picture) return;
        LoadedMap::Layer& added = begin_layer(layer);
        for (const CellPatch& patch : layer.patches) add_patch(layer, patch, added);
        for (const MapObject* object : in_drawing_order(layer)) added.objects.push_back(object_of(*object));
        if (layer.picture.empty()) return;

        LoadedMap::Layer& picture = begin_layer(layer);
        picture.name += " tiles";
        for (const Stamp& stamp : layer.picture) add_stamp(layer, stamp, picture);
    }

    void add_patch(const MapLayer& layer, const CellPatch& patch, LoadedMap::Layer& added) {
        const std::size_t rows = patch.cells.size() / std::max<std::size_t>(patch.columns, 1);
        for (std::size_t down = 0; down < rows; ++down)
            for (std::size_t across = 0; across < patch.columns; ++across) {
                const std::size_t row = room_->map.draws_upwards ? rows - 1 - down : down;
                const std::size_t column = room_->map.draws_leftwards ? patch.columns - 1 - across : across;
                const Vec2 place{static_cast<double>(column), static_cast<double>(row)};
                add_stamp(layer, {patch.origin + place, patch.cells[row * patch.columns + column]}, added);
            }
    }

    void add_stamp(const MapLayer& layer, Stamp stamp, LoadedMap::Layer& added) {
        if ((stamp.cell & tile_mask) == 0) return;
        const auto tile = room_->map.tile(stamp.cell);
        added.sprites.push_back(sprite_of(*tile, (stamp.cell & tile_mask) - tile->first, stamp.cell,
                                          cell_box(layer, *tile, stamp.cell, stamp.place)));
    }

    LoadedMap::Object object_of(const MapObject& object) {
        Labels labels = object.all_labels();
        LoadedMap::Object added{.id = ids_.at(&object),
                                .editor_id = object.id,
                                .name = std::move(labels.name),
                                .class_name = std::move(labels.class_name),
                                .properties = std::move(labels.properties),
                                .box = to_world_.apply(object.contour.box()),
                                .is_closed = object.contour.closed,
                                .is_visible = object.is_visible,
                                .rotation = object.rotation};
        const std::vector<Vec2>& corners = object.contour.points;
        for (const Vec2 corner : corners) added.points.push_back(to_world_.apply(corner));
        if (object.picture) added.sprite = sprite_of(*object.picture, 0, 0, object.contour.box());
        if (!object.tile) return added;
        const Vec2 size{length(corners[1] - corners[0]), length(corners[2] - corners[1])};
        added.sprite = sprite_of(*object.tile, object.tile_id, object.tile_flips,
                                 Rect::around(object.contour.box().center(), size));
        return added;
    }

    LoadedMap::Sprite sprite_of(const TileKind& tile, std::uint32_t number, std::uint32_t flips, const Rect& box) {
        const auto [known, is_new] =
            indices_.try_emplace({&tile, number}, static_cast<std::uint32_t>(loaded_.tiles.size()));
        if (is_new)
            loaded_.tiles.push_back({tile.tileset, number, tile.image ? tile.image->file.lexically_normal() : "",
                                     source_of(tile, number), tile.labels.class_name, tile.labels.properties});
        return {to_world_.apply(box), known->second, (flips & flipped_x) != 0, (flips & flipped_y) != 0,
                (flips & flipped_diagonally) != 0};
    }

    const ObjectIds& ids_;
    LoadedMap& loaded_;
    const Room* room_ = nullptr;
    Transform to_world_;
    std::map<std::pair<const TileKind*, std::uint32_t>, std::uint32_t> indices_; ///< Into the map's `tiles`.
};

} // namespace

void add_art(std::span<const PlacedRoom> rooms, const ObjectIds& ids, LoadedMap& loaded) {
    ArtCollector collector(ids, loaded);
    for (const PlacedRoom& placed : rooms) collector.add_room(placed);
    loaded.properties = rooms.front().room->map.labels.properties;
}

const LoadedMap::Object* LoadedMap::find_object(Id id) const {
    for (const Layer& layer : layers)
        if (const auto found = std::ranges::find(layer.objects, id, &Object::id); found != layer.objects.end())
            return &*found;
    return nullptr;
}

} // namespace ledge
