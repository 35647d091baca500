// What `load_map` gives a game besides the level.
#include "tests/support/ldtk_files.hpp"

#include <ledge/level.hpp>
#include <ledge/queries.hpp>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using Layer = LoadedMap::Layer;

LoadedMap map_of(const Files& files) {
    return load_map("map", {}, [&](const std::filesystem::path& path) {
        const auto found = files.find(path.lexically_normal().generic_string());
        if (found == files.end()) throw InputError(path, "cannot be read");
        return found->second;
    });
}

auto is_named(const char* name) { return Field(&Layer::name, name); }

TEST(LoadedMaps, TilesHaveTheirPlaceTheirFlipsAndTheirPartOfTheImage) {
    const LoadedMap map = map_of(
        {{"map",
          tmx(R"(<tileset firstgid="1" source="sets/rock.tsx"/>)"
              R"(<imagelayer name="Sky" offsetx="4" parallaxx="0.5"><image source="sky.png" width="64" height="48"/></imagelayer>)"
              R"(<group opacity="0.5">)" +
              tile_layer("Ground", "0,0,0,0,0,0,0,0,1,2147483653,536870914,0", R"(opacity="0.5")") + "</group>")},
         {"sets/rock.tsx",
          R"(<tileset name="rock" tilewidth="32" tileheight="32" margin="1" spacing="2">)"
          R"(<image source="../art/rock.png" width="102" height="68"/><tile id="4" type="solid"/></tileset>)"}});
    ASSERT_THAT(map.layers, ElementsAre(is_named("Sky"), is_named("Ground"), is_named("")));
    EXPECT_EQ(map.layers[0].parallax, (Vec2{0.5, 1}));
    EXPECT_EQ(map.layers[0].sprites.at(0).box, (Rect{4, 0, 64, 48}));
    EXPECT_EQ(map.tiles[map.layers[0].sprites[0].tile].image, "sky.png");

    const Layer& ground = map.layers[1];
    EXPECT_EQ(ground.opacity, 0.25);
    ASSERT_EQ(ground.sprites.size(), 3U);
    EXPECT_EQ(ground.sprites[1].box, (Rect{32, 64, 32, 32}));
    EXPECT_TRUE(ground.sprites[1].flipped_x && !ground.sprites[1].flipped_y && ground.sprites[2].flipped_diagonally);
    const LoadedMap::Tile& tile = map.tiles[ground.sprites[1].tile];
    EXPECT_EQ(std::tie(tile.tileset, tile.number, tile.class_name), std::tuple("rock", 4U, "solid"));
    EXPECT_EQ(tile.image, "art/rock.png");
    EXPECT_EQ(tile.source, (Rect{35, 35, 32, 32}));
}

TEST(LoadedMaps, ATileObjectHasItsOwnImageAndIsTurnedAboutItsMiddle) {
    const LoadedMap map = map_of(
        {{"map",
          tmx(tileset(R"(<tile id="0"><image source="tree.png" width="20" height="40"/></tile>)") +
              objects(R"(<object id="5" gid="1073741825" x="50" y="50" width="20" height="40" rotation="90"/>)"))}});
    const LoadedMap::Object& tree = *map.find_object(5);
    EXPECT_EQ(tree.box, (Rect{50, 50, 40, 20}));
    const LoadedMap::Sprite sprite = tree.sprite.value_or(LoadedMap::Sprite{});
    EXPECT_EQ(sprite.box, Rect::around({70, 60}, {20, 40}));
    EXPECT_TRUE(sprite.flipped_y);
    EXPECT_EQ(map.tiles.at(sprite.tile).image, "tree.png");
    EXPECT_EQ(map.tiles.at(sprite.tile).source, (Rect{0, 0, 20, 40}));
}

TEST(LoadedMaps, TilesAndObjectsComeInTheOrderInWhichTiledDrawsThem) {
    const std::string two =
        R"(<object id="1" x="0" y="9" width="1" height="1"/><object id="2" x="0" y="5" width="1" height="1"/>)";
    const LoadedMap map =
        map_of({{"map", tmx(tileset() + tile_layer("Ground", "1,0,0,0,0,0,0,0,1,0,0,1") + objects(two) +
                                objects(two, R"(draworder="index")") +
                                R"(<imagelayer x="3" y="4" repeatx="1"><image source="sky.png"/></imagelayer>)",
                            R"(renderorder="left-up")")}});
    const auto& sprites = map.layers[0].sprites;
    EXPECT_EQ(std::pair(sprites.front().box.position(), sprites.back().box.position()),
              std::pair(Vec2{96, 64}, Vec2{}));
    EXPECT_EQ(std::pair(map.layers[1].objects[0].editor_id, map.layers[2].objects[0].editor_id),
              (std::pair<std::string, std::string>("2", "1")));
    EXPECT_TRUE(map.layers[3].repeats_x && !map.layers[3].repeats_y);
    EXPECT_EQ(map.layers[3].sprites.at(0).box, (Rect{3, 4, 0, 0}));
}

TEST(LoadedMaps, CollidersLiftsAndThingsHaveTheIdOfTheirObjectAndTilesHaveNone) {
    const Files files{
        {"map",
         tmx(tileset() +
             objects(R"(<object id="7" type="solid" x="0" y="0"><polygon points="0,0 20,10 40,0 40,30 0,30"/></object>)"
                     R"(<object id="7" type="hazard" x="50" y="0" width="8" height="8">)" +
                     properties({{"damage", "int", "2"}}) +
                     "</object>"
                     R"(<object id="3" type="door" x="64" y="0" width="8" height="32"/>)"
                     R"(<object id="4" type="lift" x="0" y="40" width="32" height="8">)" +
                     properties({{"travel_x", "int", "20"}}) + "</object>") +
             tile_layer("Ground", bottom_row))}};
    const LoadedMap map = map_of(files);
    std::vector<Id> ids(map.level.colliders.size());
    std::ranges::transform(map.level.colliders, ids.begin(), &Collider::id);
    EXPECT_THAT(ids, ElementsAre(7, 7, 8, no_id));
    EXPECT_EQ(map.level.things.at(0).id, 3U);
    EXPECT_EQ(map.level.lifts.at(0).id, 4U);
    EXPECT_EQ(map.find_object(8)->properties.at("damage"), "2");
    EXPECT_EQ(map.find_object(8)->editor_id, "7");
    EXPECT_EQ(map.find_object(99), nullptr);

    const Course course(map.level, {});
    const auto id_at = [&](double x) {
        return course.object_id(cast_ray(course.world(), {x, -9}, {0, 99}).value_or(CastHit{}).id);
    };
    EXPECT_EQ(std::pair(id_at(68), id_at(5)), std::pair(3U, 7U));

    const Level without_ids = load(files).level;
    EXPECT_FALSE(has_ids(without_ids));
    EXPECT_EQ(course_id(map.level, {}), course_id(without_ids, {}));
}

TEST(LoadedMaps, AnLdtkLevelIsScaledAndListedFromTheBackWithThePictureOfItsValues) {
    std::string text = project(world_of("Free", {room("Hall", 16, 0, with_player)}));
    text.replace(text.find(R"("intGridCsv")"), 0,
                 R"("__tilesetDefUid":9,"autoLayerTiles":[{"px":[0,16],"t":5,"f":1},{"px":[0,16],"t":2,"f":0}],)");
    text.replace(text.find(R"("layers")"), 0,
                 R"("tilesets":[{"uid":9,"identifier":"Cave","relPath":"cave.png","tileGridSize":16,"__cWid":4}],)");
    text.replace(text.find(R"("__pivot")"), 0, R"("__tile":{"tilesetUid":9,"x":32,"y":0,"w":16,"h":32},)");
    const LoadedMap map = map_of({{"map", text}});
    EXPECT_EQ(map.lack(), "no goal found");
    ASSERT_THAT(map.layers, ElementsAre(is_named("Grid"), is_named("Grid tiles"), is_named("Things")));
    EXPECT_EQ(map.tiles[map.layers[0].sprites.at(2).tile].class_name, "Walls");
    const auto& stacked = map.layers[1].sprites;
    ASSERT_EQ(stacked.size(), 2U);
    EXPECT_EQ(stacked[0].box, (Rect{32, 32, 32, 32}));
    EXPECT_TRUE(stacked[0].flipped_x);
    EXPECT_EQ(map.tiles[stacked[0].tile].source, (Rect{16, 16, 16, 16}));
    EXPECT_EQ(map.tiles[stacked[1].tile].image, "cave.png");
    const LoadedMap::Object& player = map.layers[2].objects.at(0);
    EXPECT_EQ(std::tie(player.id, player.class_name, map.layers[2].room), std::tuple(1U, "Player", "Hall"));
    EXPECT_EQ(player.box.foot(), map.level.start);
    EXPECT_EQ(map.tiles[player.sprite.value_or(LoadedMap::Sprite{}).tile].source, (Rect{32, 0, 16, 32}));
}

} // namespace
} // namespace ledge::test
