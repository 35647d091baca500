#include "tests/support/printers.hpp"

#include <ledge/ledge.hpp>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace ledge::test {
namespace {

using Solids = std::vector<Rect>;

TEST(Aabb, TouchingIsNotOverlapping) {
    EXPECT_FALSE(aabb_overlaps({0, 0, 10, 10}, {10, 0, 10, 10}));
    EXPECT_FALSE(aabb_overlaps({0, 0, 10, 10}, {10, 10, 10, 10}));
    EXPECT_TRUE(aabb_overlaps({0, 0, 10, 10}, {9.999, 9.999, 10, 10}));
}

TEST(Aabb, SlidesAlongAFloorIntoAWall) {
    const auto moved = aabb_move({0, 0, 10, 10}, {100, 40}, Solids{{-50, 20, 500, 10}, {60, -50, 10, 70}});
    EXPECT_EQ(moved.rect, (Rect{50, 10, 10, 10}));
    ASSERT_EQ(moved.hits.size(), 2U);
    EXPECT_EQ(moved.hits[0].normal, (Vec2{0, -1}));
    EXPECT_EQ(moved.hits[1].normal, (Vec2{-1, 0}));
    EXPECT_EQ(moved.hits[1].solid, 1U);
}

TEST(Aabb, NeverSnagsOnSeamsAtAnyScaleOrDistance) {
    for (const double origin : {0.0, 57'000.0, 2'800'000.0})
        for (const double tile : {32.0, 1.0, 0.1})
            for (const double way : {1.0, -1.0}) {
                Solids floor;
                Solids wall;
                for (int i = -200; i < 200; ++i) {
                    floor.push_back({origin + i * tile, tile, tile, tile});
                    wall.push_back({origin + 0.75 * tile, i * tile, tile, tile});
                }
                Rect runner{origin, 0, 0.75 * tile, tile};
                Rect slider = runner;
                for (int tick = 1; tick <= 700; ++tick) {
                    const auto ran = aabb_move(runner, {way * tile / 4, tile / 8}, floor);
                    const auto slid = aabb_move(slider, {tile / 8, way * tile / 4}, wall);
                    ASSERT_TRUE(ran.hits.size() == 1 && ran.hits[0].normal == (Vec2{0, -1})) << origin << " " << tile;
                    ASSERT_TRUE(slid.hits.size() == 1 && slid.hits[0].normal == (Vec2{-1, 0})) << origin << " " << tile;
                    runner = ran.rect;
                    slider = slid.rect;
                }
                EXPECT_NEAR(runner.left, origin + way * 175 * tile, 1e-5);
                EXPECT_NEAR(slider.top, way * 175 * tile, 1e-5);
            }
}

TEST(Aabb, AFastBoxStopsFlushAtAThinWall) {
    const Solids cage{{100, -999, 1, 2000}, {-101, -999, 1, 2000}, {-999, 100, 2000, 1}, {-999, -101, 2000, 1}};
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const auto moved = aabb_move({-8, -8, 16, 16}, way * 5000, cage);
        EXPECT_EQ(moved.rect.center(), way * 92);
        ASSERT_EQ(moved.hits.size(), 1U);
        EXPECT_EQ(moved.hits[0].normal, -way);
    }
}

TEST(Aabb, ACornerThatOnlyTouchesIsNoHitAndNoFloor) {
    EXPECT_TRUE(aabb_move({0, 32, 16, 16}, {-4, -4}, Solids{{16, 0, 32, 32}}).hits.empty());
    EXPECT_TRUE(aabb_move({0, 0, 16, 16}, {0, 10}, Solids{{16, 16, 32, 32}}).hits.empty());
}

TEST(Aabb, ACornerMetExactlyIsAWall) {
    const auto moved = aabb_move({0, 0, 16, 16}, {32, 32}, Solids{{32, 32, 32, 32}});
    EXPECT_EQ(moved.rect, (Rect{16, 32, 16, 16}));
    ASSERT_EQ(moved.hits.size(), 1U);
    EXPECT_EQ(moved.hits[0].normal, (Vec2{-1, 0}));
}

TEST(Aabb, AnOverlappingBoxLeavesByTheShortestFreeWay) {
    const Solids block{{0, 0, 320, 320}};
    const Rect inside{-22, 100, 24, 32};
    EXPECT_EQ(aabb_move(inside, {0, 0}, block).rect.left, -24);
    EXPECT_EQ(aabb_move(inside, {-1, 0}, block).rect.left, -25);
    EXPECT_EQ(aabb_move(inside, {1, 0}, block).rect.left, -24);
    EXPECT_EQ(aabb_move(Rect::around({160, 160}, {24, 24}), {}, block).rect.bottom(), 0);
    EXPECT_EQ(aabb_move({10, 300, 24, 32}, {}, Solids{block[0], {0, 320, 320, 320}}).rect.right(), 0);
}

/// On a coarse lattice, so that exact touches and corners are common.
Rect any_rect(int reach, int largest) {
    const auto any = [](int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)) * 0.7; };
    return {any(-reach, reach), any(-reach, reach), any(1, largest), any(1, largest)};
}

Solids any_solids() {
    Solids solids(*rc::gen::inRange<std::size_t>(1, 40));
    for (Rect& solid : solids) solid = any_rect(60, 20);
    return solids;
}

bool is_free(const Rect& box, const Solids& solids) {
    return std::ranges::none_of(solids, [&](const Rect& solid) { return aabb_overlaps(box, solid); });
}

RC_GTEST_PROP(Aabb, AMoveNeverEndsInsideASolid, ()) {
    const Solids solids = any_solids();
    for (int i = 0; i < 20; ++i)
        RC_ASSERT(is_free(aabb_move(any_rect(60, 12), any_rect(200, 2).position(), solids).rect, solids));
}

RC_GTEST_PROP(Aabb, AMoveNeverPassesThroughASolid, ()) {
    const Solids solids = any_solids();
    const Rect start = aabb_move(any_rect(60, 12), {}, solids).rect;
    const Vec2 delta = any_rect(200, 2).position();
    const Vec2 went = aabb_move(start, delta, solids).rect.position() - start.position();
    // The path is the straight move until one axis stops, and then a slide along the other.
    const auto share_of = [](double part, double whole) { return whole == 0 ? 1 : part / whole; };
    const Vec2 bend = delta * std::min(share_of(went.x, delta.x), share_of(went.y, delta.y));
    for (int i = 0; i <= 500; ++i) {
        RC_ASSERT(is_free(start.moved(bend * (i / 500.0)), solids));
        RC_ASSERT(is_free(start.moved(mix(bend, went, i / 500.0)), solids));
    }
}

RC_GTEST_PROP(Grid, FindsEachTouchingBoxExactlyOnce, ()) {
    Solids boxes(200);
    for (Rect& box : boxes) box = any_rect(3000, 600);
    const Rect area = any_rect(3500, *rc::gen::element(50, 2000));
    std::vector<int> seen(boxes.size());
    Grid(boxes).visit(area, [&](std::uint32_t index) { ++seen[index]; });
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        RC_ASSERT(seen[i] <= (aabb_overlaps(area.grown(0.01), boxes[i]) ? 1 : 0));
        RC_ASSERT(seen[i] >= (aabb_overlaps(area, boxes[i]) ? 1 : 0));
    }
}

TEST(World, MovesABoxAgainstItsSolidsOnly) {
    const World world({{{0, 50, 100, 10}, Surface::hazard}, {{-5e6, 0, 10, 10}}, {{0, 100, 100, 10}}});
    const auto moved = world.move({10, 0, 10, 10}, {0, 500});
    EXPECT_EQ(moved.rect.bottom(), 100);
    ASSERT_EQ(moved.hits.size(), 1U);
    EXPECT_EQ(moved.hits[0].solid, 2U);
}

} // namespace
} // namespace ledge::test
