// On a phone there is little room, and nothing that the player needs may be hidden.
#include "game/app/ui/hud.hpp"
#include "game/generator/generator.hpp"
#include "game/view/font.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/tour.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

/// The element at its usual 3:2 on an upright phone, and the whole screen either way up.
constexpr std::array phone_sizes{Vec2{360, 240}, Vec2{390, 260}, Vec2{390, 844}, Vec2{844, 390}};

/// The box round each shape or letter that `paint` draws.
template <typename Paint> std::vector<Rect> boxes_painted(Vec2 size, Paint paint) {
    DrawList list;
    paint(Painter(list, size));
    std::vector<Rect> boxes;
    for (const Figure& figure : list.figures) {
        const auto point = [&](std::size_t index) { return Vec2{list.points[index].x, list.points[index].y}; };
        Rect box = Rect::around(point(figure.first), {});
        for (std::size_t index = 1; figure.kind != Figure::Kind::glyph && index < figure.count; ++index)
            box = box.united(Rect::around(point(figure.first + index), {}));
        boxes.push_back(box);
    }
    return boxes;
}

Rect button_of(const TouchLayout& touch, TouchZone zone) {
    return Rect::around(touch.button(zone), Vec2{2, 2} * TouchLayout::button_radius);
}

TEST(Phone, TheCountersAndTheProgressTakeOneRowAndNoBadgeLiesUnderAButton) {
    for (const Vec2 size : phone_sizes) {
        TestHost host;
        Player player(host, crowded_launch(Language::english));
        const auto hud = [&](const Painter& ui) { paint_hud(ui, player.app.services(), player.app.session(), {}); };
        const std::vector<Rect> without_badges = boxes_painted(size, hud);
        for (const Rect& box : without_badges) EXPECT_LE(box.bottom(), 50) << size;

        player.tap(Key::enter);
        player.hold({.right = true});
        player.wait(0.7);
        const std::vector<Rect> with_badges = boxes_painted(size, hud);
        EXPECT_GT(with_badges.size(), without_badges.size());
        for (const Rect& box : with_badges)
            for (const TouchZone zone : {TouchZone::down, TouchZone::dash})
                EXPECT_FALSE(aabb_overlaps(box, button_of({size}, zone))) << size << " " << box;
    }
}

TEST(Phone, TheSeedsLabelGivesWayToTheHero) {
    TestHost host;
    Player player(host, seeded_flat_level(7));
    const auto figures_with_hero_at = [&](const Rect& hero) {
        return boxes_painted({390, 260},
                             [&](const Painter& ui) {
                                 paint_level_name(ui, player.app.services(), player.app.session().course(), 0, hero);
                             })
            .size();
    };
    EXPECT_GT(figures_with_hero_at({40, 100, 20, 30}), 0U);
    EXPECT_EQ(figures_with_hero_at({40, 235, 20, 30}), 0U);
}

// The solver never waits for the camera, and still sees where nearly every drop ends before it leaves the ground.
TEST(Phone, TheGroundBelowADropIsInSightAndTheHeroStaysClearOfTheBottom) {
    const Course course(generate_level({11, Difficulty::normal, Variant::adventure}, {}), {});
    GoalSearch search(course);
    while (search.work()) {}
    for (const Vec2 size : phone_sizes) {
        Session session(course, Feel{}.camera);
        session.scene().set_frame({0, 0, size.x, size.y});
        double take_off = course.level().start.y;
        double lowest_seen = 0;
        int drops = 0;
        int blind_drops = 0;
        for (const Input input : search.route()) {
            session.tick(input);
            const Character& hero = session.run().hero;
            ASSERT_LT(session.scene().transform().apply(hero.position).y, size.y - 24) << size;
            if (!hero.grounded() && hero.mode != Mode::ladder && hero.mode != Mode::swim) continue;
            drops += hero.position.y > take_off + 60 ? 1 : 0;
            blind_drops += hero.position.y > take_off + 60 && hero.position.y > lowest_seen ? 1 : 0;
            take_off = hero.position.y;
            lowest_seen = session.scene().camera().view().bottom();
        }
        EXPECT_GT(drops, 20);
        EXPECT_LE(blind_drops, drops / 10) << size;
    }
}

TEST(Phone, TheLabsTouchButtonsCoverNoTextAndLieClearOfThePanel) {
    for (const Vec2 size : {Vec2{390, 560}, Vec2{390, 844}, Vec2{844, 390}}) {
        TestHost host;
        Player player(host, {.purpose = Launch::Purpose::lab, .level = flat_level()});
        player.app.resize(size, 1);
        const TouchLayout& touch = player.app.touch_layout();
        const DrawList& list = player.app.draw();
        for (const TouchZone zone : {TouchZone::down, TouchZone::dash}) {
            const Rect button = button_of(touch, zone);
            EXPECT_FALSE(aabb_overlaps(button, player.app.menu().body())) << size;
            for (const Figure& figure : list.figures)
                EXPECT_FALSE(figure.kind == Figure::Kind::glyph &&
                             button.contains({list.points[figure.first].x, list.points[figure.first].y}))
                    << size;
        }
        player.finger(PointerEvent::Kind::down, 1, {touch.size.x * 0.7, touch.size.y * 0.8});
        player.wait(0.5);
        EXPECT_GT(player.hero().position.x, 100) << size;
    }
}

TEST(Phone, TheResultsFiguresStandApart) {
    for (const Vec2 size : phone_sizes) {
        TestHost host;
        Player player(host, crowded_launch(Language::german));
        player.app.resize(size, 1);
        player.finish();
        const DrawList& list = player.app.draw();
        std::vector<Figure> glyphs;
        std::ranges::copy_if(list.figures, std::back_inserter(glyphs),
                             [](const Figure& f) { return f.kind == Figure::Kind::glyph; });
        const std::string text = player.text();
        const Figure& last_of_time = glyphs.at(text.rfind("AlleM\xFCnzen") - 1);
        const Figure& first_of_coins = glyphs.at(text.rfind("M\xFCnzen") + 6);
        const double em = list.points[last_of_time.first + 1].x;
        const double time_ends =
            list.points[last_of_time.first].x + glyph_advance(static_cast<Glyph>(last_of_time.count)) * em;
        EXPECT_GT(list.points[first_of_coins.first].x - time_ends, 0.8 * em) << size;
    }
}

} // namespace
} // namespace ledge::test
