// What is drawn of a level: its art, the reached area, runs and jumps.
#include "src/report/outline.hpp"
#include "tests/report/game_folder.hpp"

#include <ledge/random.hpp>

#include <sys/stat.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// How many times the loops go round the point, clockwise.
int winding_at(Vec2 point, const std::vector<std::vector<Vec2>>& loops) {
    int winding = 0;
    for (const std::vector<Vec2>& loop : loops)
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const Vec2 from = loop[index];
            const Vec2 to = loop[(index + 1) % loop.size()];
            if ((from.y <= point.y) != (to.y <= point.y) &&
                mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)) > point.x)
                winding += to.y > from.y ? 1 : -1;
        }
    return winding;
}

TEST(Outline, HoldsWhatLiesWellInsideTheBoxesAndNothingFarFromThem) {
    constexpr double leeway = 20;
    SeededRandom random(7);
    const auto below = [&](std::uint32_t limit) { return static_cast<double>(random.next_u32() % limit); };
    for (int round = 0; round < 50; ++round) {
        std::vector<Rect> boxes;
        boxes.reserve(20);
        for (int count = 0; count < 20; ++count)
            boxes.push_back({below(600) - 300, below(600) - 300, 1 + below(200), 1 + below(200)});
        const auto loops = outline_of(boxes);
        for (int count = 0; count < 200; ++count) {
            const Vec2 point{below(900) - 350, below(900) - 350};
            const auto is_within = [&](double margin) {
                return std::ranges::any_of(boxes, [&](const Rect& box) { return box.grown(margin).contains(point); });
            };
            if (is_within(-leeway) || !is_within(leeway)) {
                ASSERT_EQ(winding_at(point, loops), is_within(0) ? 1 : 0);
            }
        }
    }
}

TEST(Outline, OfStripsIsOneLoop) {
    std::vector<Rect> strips;
    strips.reserve(10);
    for (int row = 0; row < 10; ++row) strips.push_back({0, 16.0 * row, 100 + 16.0 * row, 16});
    EXPECT_EQ(outline_of(strips).size(), 1U);
}

Art art_in(const GameFolder& game) {
    const MapSources maps = game.maps();
    return art_of(maps, 0, maps.load(0));
}

std::string picture_in(const GameFolder& game, std::size_t level = 0) {
    const MapSources maps = game.maps();
    const Report report = examine(maps, level, {.maps_reach = true});
    return picture_of(report, art_of(maps, level, report.loaded));
}

TEST(Art, IsInThePictureWithPlainWords) {
    const GameFolder game;
    EXPECT_TRUE(art_in(game).is_whole());
    const std::string picture = picture_in(game, 1);
    EXPECT_TRUE(begins_like_a_picture(picture));
    EXPECT_THAT(picture, HasSubstr("href=\"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAABQ"));
    EXPECT_THAT(picture, HasSubstr(">soft lock at ("));

    game.replace("ledge.toml", "jump_height = 54", "jump_height = 20");
    EXPECT_THAT(picture_in(game), testing::AllOf(HasSubstr(": no route"), Not(HasSubstr("no_route"))));
}

TEST(Art, AnImageThatCannotBeUsedIsLeftOut) {
    const std::string png = read_file(GameFolder() / "meadow.png");
    constexpr std::size_t size_at = 16;
    const std::string vast = std::string(png).replace(size_at, 8, std::string("\0\0\x30\0\0\0\x30\0", 8));
    const std::vector<std::function<void(const GameFolder&)>> faults{
        [](const GameFolder&) {}, [](const GameFolder& game) { game.write("meadow.png", "no image"); },
        [](const GameFolder& game) { mkfifo((game / "meadow.png").c_str(), 0600); },
        [&](const GameFolder& game) { game.write("meadow.png", vast); },
        [&](const GameFolder& game) { game.write("meadow.png", png + std::string(ArtLimits::image_bytes, ' ')); }};
    for (const auto& spoil : faults) {
        const GameFolder game;
        std::filesystem::remove(game / "meadow.png");
        spoil(game);
        const Art art = art_in(game);
        EXPECT_THAT(art.left_out, testing::ElementsAre(game / "meadow.png"));
        EXPECT_TRUE(art.sprites.empty());
    }
}

TEST(Art, AFlippedTileIsDrawnAsTiledDrawsIt) {
    // Tiled turns a tile a quarter clockwise by flipping it diagonally and sideways. Its top edge then runs downwards.
    const GameFolder game;
    game.replace("1-meadow.tmx", "\n17,", "\n" + std::to_string(0xA000'0000U + 17) + ",");
    const Art::Sprite first = art_in(game).sprites.front();
    EXPECT_EQ(first.corner, (Vec2{32, 0}));
    EXPECT_EQ(first.across, (Vec2{0, 32}));
    EXPECT_EQ(first.down, (Vec2{-32, 0}));
}

TEST(Pictures, OfSeveralLevelsKeepTheirOwnTiles) {
    const GameFolder game;
    const std::string both = stacked_pictures(std::array{picture_in(game, 0), picture_in(game, 1)});
    EXPECT_TRUE(begins_like_a_picture(both));
    for (const char* part : {"id=\"tile0\"", "id=\"tile0-1\"", "href=\"#tile0-1\"", "href=\"#level-1\""})
        EXPECT_THAT(both, HasSubstr(part));
}

TEST(Films, ARunToAPlaceEndsThere) {
    const Report report = unexamined("", GameFolder().maps().load(0));
    const Vec2 coin = report.course.level().coins.back();
    EXPECT_TRUE(film_of(report.course, run_to(report.course, coin)).back().hero.grown(2).contains(coin));
}

TEST(Films, TheArcIsTheHerosJump) {
    const Tuning hero = GameFolder().maps().load(0).hero.value_or(Tuning{});
    const std::vector<Vec2> arc = jump_arc(hero, 1);
    EXPECT_NEAR(std::ranges::min(arc, {}, &Vec2::y).y, -hero.jump_height, 1);
    EXPECT_NEAR(arc.back().x, 2 * hero.time_to_apex * hero.top_speed, 5);
}

} // namespace
} // namespace ledge::test
