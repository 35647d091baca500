#include "game/app/ui/hints.hpp"
#include "game/generator/sprint/sprint.hpp"
#include "tests/support/test_host.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Launch near_a_plank(Language language = Language::english) {
    return {.level = with(flat_level(), Collider{{100, ground - 90, 96, 12}, Surface::one_way}),
            .intro = false,
            .preferences = {language}};
}

TEST(Tips, EveryKindOfThingAndEveryMoveHasOne) {
    for (const ThingKind& kind : thing_kinds()) EXPECT_NE(tip_named(kind.name), nullptr) << kind.name;
    for (const std::string_view move : move_names) EXPECT_NE(tip_named(move), nullptr) << move;
}

TEST(Tips, OneIsShownAndAnnouncedOnlyTheFirstTime) {
    TestHost host;
    Player player(host, near_a_plank());
    player.wait(1);
    EXPECT_TRUE(host.files.empty()) << "the run behind the start screen meets nothing";
    player.tap(Key::enter);
    player.wait(0.5);
    EXPECT_EQ(host.announced, "Down + Space: Drop through a plank");
    EXPECT_THAT(player.text(), HasSubstr("SpaceDropthroughaplank"));
    player.wait(4);
    EXPECT_THAT(player.text(), Not(HasSubstr("plank")));

    host.announced.clear();
    Player tomorrow(host, near_a_plank());
    tomorrow.choose("Play");
    tomorrow.wait(0.5);
    EXPECT_EQ(host.announced, "");
}

TEST(Tips, TheyNameThePlayersOwnButtonsInTheirLanguage) {
    const auto said = [](Device device) {
        TestHost host;
        Player player(host, near_a_plank(Language::german));
        player.app.services().settings.keys.bind(Control::jump, code_named(Source::keys, "KeyC"));
        player.tap(Key::enter);
        player.app.services().device = device;
        player.wait(0.5);
        return host.announced;
    };
    EXPECT_EQ(said(Device::keys), "Runter + C: Durch ein Brett fallen");
    EXPECT_EQ(said(Device::pad), "Runter + A: Durch ein Brett fallen");
    EXPECT_EQ(said(Device::touch), "Knopf links + Oben tippen: Durch ein Brett fallen");
}

TEST(Tips, AMoveIsExplainedWhenItIsGainedAndASecretIsNotGivenAway) {
    TestHost host;
    const Level level =
        with(flat_level(), thing_at("secret", {20, ground}), thing_at("ability", {250, ground}, "air_jump"));
    Player player(host, {.level = level, .intro = false});
    player.tap(Key::enter);
    player.wait(5);
    EXPECT_EQ(host.files["tips"], "ledge-tips 1\nseen ability\nend\n");
    player.play(Inputs(to_ticks(1), {.right = true}));
    EXPECT_EQ(host.announced, "Space: Jump again in the air");
}

TEST(Tips, TheDashAndTheWallJumpAreExplainedInTheFirstRoomThatNeedsThem) {
    const Seed seed{4711, Difficulty::hard, Variant::sprint};
    const Sprint sprint = generate_sprint(seed, {});
    TestHost host;
    Player player(host, {.seed = seed, .variant_is_chosen = true, .intro = false});
    player.tap(Key::enter);
    std::map<GivenMove, std::size_t> needed_in;
    std::map<GivenMove, std::size_t> shown_in;
    for (const Input input : sprint.run) {
        player.play_tick(input);
        const std::size_t room = room_of(player.run(), sprint.level);
        for (const GivenMove move : {GivenMove::dash, GivenMove::wall_jump}) {
            if (std::ranges::count(moves_of_room(sprint, room), move) > 0) needed_in.emplace(move, room);
            if (host.announced.ends_with(tip_named(name_of(move))->words.english)) shown_in.emplace(move, room);
        }
    }
    EXPECT_EQ(needed_in.size(), 2U);
    EXPECT_EQ(shown_in, needed_in);
}

TEST(Tips, SmoothStoneIsExplainedWhenAHeroWithTheWallJumpMeetsItInTheAir) {
    const auto said = [](bool is_smooth, bool has_wall_jump, bool jumps) {
        Level level = with(flat_level(), Collider{.box = {200, 0, 64, ground}, .wall_jump = !is_smooth});
        level.colliders.front().wall_jump = false; // A smooth floor is no wall.
        TestHost host;
        Player player(host, {.level = level, .feel = {{.wall_jump = has_wall_jump}}, .intro = false});
        player.tap(Key::enter);
        player.play(Inputs(to_ticks(1), {.right = true}));
        player.play(Inputs(to_ticks(1), {.right = true, .jump = jumps}));
        return host.announced;
    };
    EXPECT_EQ(said(true, true, true), "Smooth stone allows no wall jump");
    EXPECT_EQ(said(false, true, true), "");
    EXPECT_EQ(said(true, false, true), "");
    EXPECT_EQ(said(true, true, false), "");
}

TEST(Tips, NoneIsClippedOrHidesTheHero) {
    for (const Tip& tip : all_tips())
        for (const Language language : {Language::english, Language::german}) {
            TestHost host;
            const Services services(host, {.language = language, .device = Device::touch});
            const Vec2 stage{360, 240};
            const Rect hero{170, 190, 20, 30};
            DrawList list;
            paint_tip(Painter(list, stage), services, tip, hero);
            for (const Figure& figure : list.figures) {
                const Point at = list.points[figure.first];
                EXPECT_TRUE(at.x >= 0 && at.x <= stage.x && at.y < hero.top) << tip.name;
                if (figure.kind != Figure::Kind::glyph) continue;
                EXPECT_GE(list.points[figure.first + 1].x, 10) << tip.name;
                EXPECT_NE(figure.count, '?') << tip.name;
            }
        }
}

} // namespace
} // namespace ledge::test
