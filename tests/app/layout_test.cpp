#include "game/view/font.hpp"
#include "tests/support/tour.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ledge::test {
namespace {

void tour_all(const std::function<void(Player&, Vec2)>& look) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{360, 240}, Vec2{390, 260}, Vec2{390, 844},
                            Vec2{844, 390}, Vec2{960, 640}, Vec2{2560, 1080}})
        for (const Language language : {Language::english, Language::german})
            tour(size, language, [&](Player& player) {
                SCOPED_TRACE(testing::Message() << size.x << "x" << size.y << ": " << player.text());
                look(player, size);
            });
}

TEST(Layout, TargetsAreAtLeast44PixelsOnTheStageAndApart) {
    tour_all([](Player& player, Vec2 size) {
        std::vector<Rect> targets;
        for (const MenuItem& item : player.app.menu().items()) {
            if (!player.app.menu().is_shown(item)) continue;
            const Rect target = Transform{player.app.interface_scale()}.apply(item.rect);
            EXPECT_GE(std::min(target.width, target.height), 44);
            EXPECT_TRUE(target.left >= 0 && target.top >= 0 && target.right() <= size.x && target.bottom() <= size.y);
            for (const Rect& other : targets) EXPECT_FALSE(aabb_overlaps(target, other));
            targets.push_back(target);
        }
    });
}

TEST(Layout, NoTextIsClippedOverlappingOrTiny) {
    tour_all([](Player& player, Vec2 size) {
        const DrawList& list = player.app.draw();
        std::vector<Rect> letters;
        for (const Figure& figure : list.figures) {
            if (figure.kind != Figure::Kind::glyph) continue;
            const double em = list.points[figure.first + 1].x;
            const Rect letter{list.points[figure.first].x, list.points[figure.first].y - 0.7 * em,
                              glyph_advance(static_cast<Glyph>(figure.count)) * em, 0.7 * em};
            EXPECT_NE(figure.count, '?');
            ASSERT_GE(em, 10) << static_cast<char>(figure.count);
            EXPECT_TRUE(letter.left >= 0 && letter.top >= 0 && letter.right() <= size.x && letter.bottom() <= size.y);
            const bool is_logo =
                player.app.menu().frame().style == MenuFrame::Style::title && em > 25 * player.app.interface_scale();
            if (is_logo) continue;
            ASSERT_TRUE(std::ranges::none_of(letters, [&](const Rect& other) {
                return aabb_overlaps(letter.grown(-0.1), other);
            })) << static_cast<char>(figure.count);
            letters.push_back(letter);
        }
    });
}

TEST(Layout, ThePadReachesEveryItem) {
    tour_all([](Player& player, Vec2) {
        const Menu& start = player.app.menu();
        std::set<std::size_t> reached{start.focus()};
        for (std::vector waiting{start}; !waiting.empty();) {
            const Menu menu = waiting.back();
            waiting.pop_back();
            for (const Nav nav : {Nav::up, Nav::down, Nav::left, Nav::right}) {
                Menu moved = menu;
                moved.navigate(nav);
                if (!reached.insert(moved.focus()).second) continue;
                waiting.push_back(moved);
            }
        }
        const auto listed = std::ranges::count_if(
            start.items(), [](const MenuItem& item) { return item.is_listed() && item.is_enabled; });
        EXPECT_EQ(reached.size(), std::max<std::size_t>(static_cast<std::size_t>(listed), 1));
    });
}

TEST(Layout, HintsShowTheDeviceLastUsed) {
    TestHost host;
    Player player(host);
    player.app.pad({bit_of(PadButton::down)});
    EXPECT_NE(player.text().find("StickRunAJump"), std::string::npos);
    player.finger(PointerEvent::Kind::down, 1, {5, 300});
    EXPECT_NE(player.text().find("LowerhalfRun"), std::string::npos);
}

TEST(Layout, OnAPhoneTheHeroIsLargeEnoughAndStaysInViewWhenItIsTurned) {
    TestHost host;
    Player player(host, {.seed = {4711}, .intro = false});
    player.tap(Key::enter);
    player.app.key(Key::right, true);
    player.wait(1.5);
    player.tap(Key::escape);
    for (const Vec2 size : {Vec2{844, 390}, Vec2{390, 260}, Vec2{390, 844}, Vec2{844, 390}}) {
        player.app.resize(size * 3, 3);
        player.app.draw();
        const Scene& scene = player.app.session().scene();
        const Rect hero = Transform{1.0 / 3}.apply(scene.transform().apply(player.hero().box({})));
        EXPECT_GE(hero.height, 20);
        EXPECT_TRUE(hero.left > 0 && hero.top > 0 && hero.right() < size.x && hero.bottom() < size.y);
    }
}

TEST(Layout, NoTouchHintOrNoticeHidesTheHero) {
    for (const Vec2 size : {Vec2{390, 260}, Vec2{844, 390}, Vec2{390, 844}}) {
        TestHost host;
        Player player(host, {.seed = {4711}, .intro = false});
        player.app.resize(size, 1);
        player.tap(Key::enter);
        player.finger(PointerEvent::Kind::down, 1, size * 0.8);
        player.app.services().notify(Words::cannot_save);
        for (int frame = 0; frame < 60; ++frame) {
            player.app.key(Key::space, frame % 20 < 15);
            player.wait(0.05);
            const DrawList& list = player.app.draw();
            const Rect hero = player.app.session().scene().transform().apply(player.hero().box({}));
            for (const Figure& figure : list.figures)
                ASSERT_FALSE(figure.kind == Figure::Kind::glyph &&
                             hero.grown(4).contains({list.points[figure.first].x, list.points[figure.first].y}));
        }
    }
}

} // namespace
} // namespace ledge::test
