#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"

#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr std::uint64_t short_budget = 2'000'000;

template <typename Rule> Solution solve_under(const Course& course, Rule rule) {
    const auto stateless = [rule](int&, ledge::Run& run, Input input, const RunEvents&) { rule(run, input); };
    return solve(course, {.budget = short_budget, .rules = OwnRules(0, stateless, true)});
}

/// The door opens at the landing of this number, if that is one of the first three.
OwnRules gong_rule(const Course& course, int strokes) {
    return {0, [&course, strokes](int& heard, ledge::Run& run, Input, const RunEvents& events) {
                if (!events.hero.landed || heard == 3) return;
                if (++heard == strokes) run.changes.progress.add(course.slot_of_lock("gong").value_or(0));
            }};
}

const Level gong_level = with(flat_level(), make_thing("door", barrier_at(800), "gong"));

TEST(OwnRules, GiveARouteOrADoubtButRuleNothingOut) {
    const Course course(gong_level, plain);
    const Solution opened = solve(course, {.rules = gong_rule(course, 3)});
    EXPECT_EQ(opened.verdict, Verdict::beatable);
    EXPECT_TRUE(!opened.is_surveyed && opened.doubt_of_survey == Doubt::own_rules);
    const Solution closed = solve(course, {.budget = short_budget, .rules = gong_rule(course, 4)});
    EXPECT_EQ(closed.verdict, Verdict::undecided);
    EXPECT_EQ(closed.doubt, Doubt::own_rules);
}

TEST(OwnRules, WithLimitsGetABound) {
    const Course course(gong_level, plain);
    const std::vector states{0, 1, 2};
    const RuleLimits opens_the_door{{course.slot_of_lock("gong").value_or(0)}};
    EXPECT_FALSE(
        find_shortfalls(solve(course, {.rules = gong_rule(course, 3).limited_to(opens_the_door, states)})).any());
    EXPECT_EQ(solve(course, {.rules = gong_rule(course, 4).limited_to({}, states)}).verdict, Verdict::no_route);
    // Once three landings have been heard with the door shut, it stays shut.
    const OwnRules spent = gong_rule(course, 3).limited_to(opens_the_door, std::vector{3});
    EXPECT_FALSE(solve(course, {.budget = short_budget, .rules = spent}).doubtful_traps.empty());
}

TEST(OwnRules, AreTriedWithUpAndDownAndTheAction) {
    const Course course(with(flat_level(), Collider{barrier_at(400)}), {});
    for (const Input key : {Input{.up = true}, Input{.down = true}, Input{.action = true}}) {
        const auto door = [&](ledge::Run& run, Input input) {
            const bool is_held = (key.up && input.up) || (key.down && input.down) || (key.action && input.action);
            if (is_held && run.hero.grounded() && std::abs(run.hero.position.x - 300) < 50)
                teleport(run.hero, {520, ground}, course.tuning(), course.world());
        };
        EXPECT_EQ(solve_under(course, door).verdict, Verdict::beatable);
    }
}

TEST(OwnRules, AreTriedWithTheActionHeld) {
    const auto run_button = [](ledge::Run& run, Input input) {
        run.hero.wind = input.action ? 250.0F * static_cast<float>(input.direction()) : 0;
    };
    EXPECT_EQ(solve_under(Course(gap_level(340), plain), run_button).verdict, Verdict::beatable);

    const Course cliff(cliff_level(200), plain);
    const auto climb = [&](ledge::Run& run, Input input) {
        if (input.action && cliff.world().overlaps(run.hero.box(plain).moved({1, 0}))) launch(run.hero, {60, -60});
    };
    EXPECT_EQ(solve_under(cliff, climb).verdict, Verdict::beatable);
}

TEST(OwnRules, AndAGamesSolidsHoldForAMapWithGuesses) {
    const Level level = with(gap_level(560), make_thing("door", barrier_at(1050), "gong"));
    Course course(level, plain);
    course.world().solids().add({{600, ground, 160, 32}});
    const Guesswork guesswork{level, {{.area = {{{100, 100, 32, 32}}}}}};
    EXPECT_EQ(solve_guessed(course, guesswork, {.finds_traps = false, .rules = gong_rule(course, 1)}).verdict,
              Verdict::beatable);
}

} // namespace
} // namespace ledge::test
