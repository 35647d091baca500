#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

TEST(Casts, StopAtTheFirstThingThatTheFilterAllows) {
    World world({{.box = {100, -50, 10, 100}, .id = 1},
                 {.box = {200, -50, 10, 100}, .id = 2},
                 slope({300, 50}, {400, -50}, 50)},
                {{.box = {50, -200, 10, 100}, .travel = {0, 150}, .seconds = 1, .one_way = false, .id = 3}});
    const auto ray = [&](const Query& query) { return cast_ray(world, {}, {1000, 0}, query).value_or(CastHit{}); };
    EXPECT_TRUE(ray({}).id == 1 && ray({}).position == (Vec2{100, 0}) && ray({}).normal == (Vec2{-1, 0}));
    EXPECT_EQ(ray({.filter = [](Id id) { return id != 1; }}).id, 2U);
    EXPECT_EQ(ray({.tick = 120}).id, 3U);
    const CastHit on_slope = ray({.filter = [](Id) { return false; }});
    EXPECT_LT(length(on_slope.position - Vec2{350, 0}) + length(on_slope.normal + Vec2{1, 1} / std::sqrt(2.0)), 1e-6);
    EXPECT_FALSE(cast_ray(world, {}, {99, 0}));
    EXPECT_EQ(cast_box(world, {0, -60, 20, 20}, {1000, 0}).value_or(CastHit{}).position, (Vec2{80, -60}));
}

TEST(Casts, MeetAOneWayPlatformOnlyFromAbove) {
    const World world({{{-50, 0, 100, 8}, Surface::one_way}});
    const Query query{.surfaces = {Surface::one_way}};
    EXPECT_TRUE(cast_ray(world, {0, -50}, {0, 100}, query));
    EXPECT_FALSE(cast_ray(world, {0, 50}, {0, -100}, query) || cast_ray(world, {0, -50}, {0, 100}));
}

TEST(Casts, ARayStopsAtTheSharedCornersOfADiagonalWall) {
    for (const double tile : {32.0, 1.0, 0.1}) {
        std::vector<Collider> stairs;
        stairs.reserve(8);
        for (int i = 0; i < 8; ++i) stairs.push_back({{i * tile, (7 - i) * tile, tile, tile}});
        const World world(stairs);
        for (int i = 1; i < 8; ++i)
            for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, -1}, Vec2{2, 1}, Vec2{-1, -3}}) {
                const Vec2 corner{i * tile, (8 - i) * tile};
                const CastHit hit = cast_ray(world, corner - way * tile, way * (2 * tile)).value_or(CastHit{});
                EXPECT_LT(length(hit.position - corner), 1e-6) << tile << " " << i << " " << way;
                EXPECT_LT(hit.normal.x * way.x + hit.normal.y * way.y, 0);
            }
    }
}

/// Every cast starts and ends on a grid of half tiles, so that it meets seams and corners exactly.
void expect_the_same_casts(const Collider& whole, std::vector<Collider> tiles) {
    constexpr double half = 16;
    SeededRandom random(1);
    int hits = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::swap(tiles.front(), tiles[random.next_u32() % tiles.size()]);
        const auto any_place = [&] { return Vec2{half * random.integer(-6, 12), half * random.integer(-6, 12)}; };
        const Vec2 from = any_place();
        const Vec2 delta = any_place() - from;
        if (delta == Vec2{}) continue;
        const double size = half * random.integer(0, 2);
        const Rect box{from.x, from.y, size, size};
        const auto expected = cast_box(World({whole}), box, delta);
        const auto found = cast_box(World(tiles), box, delta);
        ASSERT_EQ(found.has_value(), expected.has_value()) << box << " " << delta;
        if (!found || !expected) continue;
        ++hits;
        ASSERT_LT(length(found->position - expected->position), 1e-6) << box << " " << delta;
        ASSERT_LT(length(found->normal - expected->normal), 1e-9) << box << " " << delta << " " << found->normal;
    }
    EXPECT_GT(hits, 4000);
}

TEST(Casts, MeetABlockOfTilesExactlyAsTheyMeetOneBox) {
    std::vector<Collider> tiles;
    for (const double left : {0, 32, 64, 96})
        for (const double top : {0, 32, 64}) tiles.push_back({{left, top, 32, 32}});
    expect_the_same_casts({{0, 0, 128, 96}}, tiles);
}

TEST(Casts, MeetASlopeOfTilesExactlyAsTheyMeetOneSlope) {
    std::vector<Collider> tiles;
    for (const double left : {0, 32, 64, 96}) {
        tiles.push_back(slope({left, 128 - left}, {left + 32, 96 - left}, 128 - left));
        tiles.push_back({{left, 128 - left, 32, 32 + left}});
    }
    expect_the_same_casts(slope({0, 128}, {128, 0}, 160), tiles);
}

TEST(Casts, ARayStopsAtAShapeWithNoThickness) {
    const World world({{{0, 50, 100, 0}, Surface::one_way}, {{200, 0, 0, 100}}});
    for (const Vec2 delta : {Vec2{0, 100}, Vec2{30, 100}})
        EXPECT_EQ(cast_ray(world, {20, 0}, delta, {.surfaces = {Surface::one_way}}).value_or(CastHit{}).share, 0.5);
    EXPECT_EQ(cast_ray(world, {150, 20}, {100, 30}).value_or(CastHit{}).share, 0.5);
}

TEST(Casts, ARayAlongAFloorOrOutOfACornerMeetsOnlyTheNextWall) {
    const World world({{.box = {0, 0, 32, 32}, .id = 1},
                       {.box = {32, 0, 32, 32}, .id = 2},
                       {.box = {64, 0, 32, 32}, .id = 3},
                       {.box = {64, -32, 32, 32}, .id = 4}});
    const CastHit hit = cast_ray(world, {8, 0}, {100, 0}).value_or(CastHit{});
    EXPECT_TRUE(hit.id == 4 && hit.position == (Vec2{64, 0}) && hit.normal == (Vec2{-1, 0}));
    EXPECT_FALSE(cast_ray(world, {64, 0}, {-50, -50}));
}

} // namespace
} // namespace ledge::test
