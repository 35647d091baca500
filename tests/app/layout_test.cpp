#include "game/view/font.hpp"
#include "tests/support/test_host.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <set>

namespace ledge::test {
namespace {

/// Calls `look` on every screen, in one language and at one size.
void tour(Vec2 size, Language language, const std::function<void(Player&)>& look) {
    TestHost host;
    Launch launch = seeded_flat_level(UINT32_MAX);
    launch.preferences.language = language;
    Player player(host, launch);
    player.app.resize(size, 1);
    const auto open = [&](const Phrase& label) {
        player.choose(label.in(language));
        look(player);
    };
    look(player);
    if (size.y < 420 && size.x < 700) open(Words::more);
    open(Words::enter_seed);
    player.tap(Key::escape);
    player.tap(Key::enter);
    look(player);
    player.tap(Key::escape);
    look(player);
    open(Words::settings);
    for (const Phrase* page : {&Words::sound, &Words::picture, &Words::keyboard, &Words::gamepad, &Words::assists}) {
        open(*page);
        player.tap(Key::escape);
    }
    player.tap(Key::escape);
    player.finish();
    look(player);

    Player lab(host, {.purpose = Launch::Purpose::lab});
    lab.app.resize(size, 1);
    lab.tap(Key::escape);
    for (int page = 0; page < 10; ++page) {
        lab.tap(Key::right);
        look(lab);
    }
}

void tour_all(const std::function<void(Player&, Vec2)>& look) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{360, 240}, Vec2{960, 640}, Vec2{2560, 1080}})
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
        if (player.app.session().course().level().name == "Playground") return; // Its signs scroll with the world.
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
        const auto listed =
            std::ranges::count_if(start.items(), [](const MenuItem& item) { return item.kind < MenuItem::Kind::icon; });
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

} // namespace
} // namespace ledge::test
