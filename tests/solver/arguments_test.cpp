// Whatever a program passes, it gets an answer or an error.
#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Uses the course in every way, and returns the solver's error.
std::string error_of(const Level& level, const Tuning& tuning = {}) {
    const Course course(level, tuning);
    GoalSearch search(course);
    for (int slice = 0; slice < 3 && search.work();) ++slice;
    const Solution solution = solve(course, {.on_progress = [](std::uint64_t steps) { return steps < 50'000; }});
    if (!solution.error) return "";
    EXPECT_TRUE(solution.verdict == Verdict::undecided && solution.doubt == Doubt::bad_input);
    EXPECT_TRUE(find_shortfalls(solution).any() && search.route().empty());
    return solution.error->message;
}

TEST(Arguments, AThingOfAnUnknownKindIsNamed) {
    const Level level = with(flat_level(), make_thing("dor", {400, 0, 32, 400}, "gate"));
    EXPECT_THAT(error_of(level), HasSubstr("no known kind: 'dor'"));
    const Course course(level, {});
    EXPECT_TRUE(course.fault());
    EXPECT_FALSE(play_through(course, Inputs(600, {.right = true})).finished);
    EXPECT_THAT(verify({.level = level}).error().message, HasSubstr("'dor'"));
    EXPECT_FALSE(parse_level(level_text(level)));
    EXPECT_TRUE(solve_guessed(Course(flat_level(), {}), {flat_level(), {{.guess = level}}}).error);
}

TEST(Arguments, ALevelWithNoGoalCanBePlayedButNotSolved) {
    Level level = flat_level();
    level.goals.clear();
    EXPECT_FALSE(Course(level, {}).fault());
    EXPECT_EQ(error_of(level), "the level needs a goal");
    EXPECT_EQ(error_of({}), "the level needs a goal");
    EXPECT_EQ(error_of({.goals = flat_level().goals}), "the level needs bounds");
}

TEST(Arguments, TooManyCoinsAndAnUnknownMoveAreRefused) {
    Level level = flat_level();
    level.coins.resize(Level::most_coins + 1);
    EXPECT_THAT(error_of(level), HasSubstr("at most 16384 coins"));
    EXPECT_THAT(error_of(with(flat_level(), thing_at("ability", {300, ground}, "fly"))), HasSubstr("not 'fly'"));
}

TEST(Arguments, ALevelMadeInCodeMayGoBeyondAFilesLimitsButNotBeyondTheSolvers) {
    const Level endless = with(small_level({{{-1e8, ground, 2e8, 200}}}), Lift{{0, 0, 96, 14}, {100, 0}, 2, 1e5});
    EXPECT_TRUE(play_through(Course(endless, {}), Inputs(600, {.right = true})).finished);
    EXPECT_THAT(error_of(endless), HasSubstr("57600 seconds"));
    EXPECT_EQ(error_of(small_level({{{-1e8, ground, 2e8, 200}}})), "");

    const Thing lever = thing_at("switch", {200, ground}, "red");
    const Thing door = make_thing("door", barrier_at(600), "red");
    EXPECT_THAT(error_of(with(flat_level(), numbered(lever, 1e6), door)), HasSubstr("57600 seconds"));
    EXPECT_EQ(error_of(with(flat_level(), numbered(lever, 57'600), door)), "");
}

TEST(Arguments, ARunFromAnotherCourseFallsToTheStart) {
    ledge::Run run{.flag = 7};
    fall(run, Course(flat_level(), {}));
    EXPECT_EQ(run.hero.position, flat_level().start);
}

TEST(Arguments, EveryNumberOfALevelMustBeFinite) {
    Level level = with(flat_level(), Lift{.box = {300, 400, 96, 14}, .travel = {100, 0}, .via = {{50, 50}}},
                       moving(thing_at("saw", {500, 300}), {.travel = {100, 0}}), thing_at("conveyor", {700, ground}));
    level.coins = {{200, 500}};
    level.flags = {{400, 536, 16, 64}};
    ASSERT_EQ(error_of(level), "");
    Way& way = level.things[0].way.emplace(Way{.travel = {100, 0}});
    for (double* number :
         {&level.bounds.width, &level.start.x, &level.goals[0].top, &level.flags[0].left, &level.coins[0].y,
          &level.colliders[0].box.height, &level.colliders[0].top.left, &level.lifts[0].travel.x,
          &level.lifts[0].via[0].y, &level.lifts[0].seconds, &level.lifts[0].phase, &level.things[0].box.left,
          &level.things[0].target.x, &level.things[1].number, &way.rest, &way.travel.y})
        for (const double bad : {not_a_number, infinity, -infinity}) {
            const double good = std::exchange(*number, bad);
            EXPECT_NE(error_of(level), "");
            *number = good;
        }
}

TEST(Arguments, EveryValueOfATuningIsUsedOrNamed) {
    const Level level =
        with(gap_level(100), thing_at("enemy", {700, ground}), make_thing("water", {800, 500, 96, 100}));
    for (const Field& field : fields()) {
        if (field.group == FieldGroup::camera || field.is_switch() || field.kind == Field::Kind::whole) continue;
        for (const double value : {not_a_number, infinity, -1.0, 0.0, 1e-6, 16 * field.high, 1e12}) {
            Feel feel{{.air_jumps = 1, .crouch = true}};
            field.set(feel, value);
            const std::string error = error_of(level, feel.movement);
            const bool is_absurd = !(value >= 0 && value < 1e12);
            if (!is_absurd && error.empty()) continue;
            EXPECT_THAT(error, HasSubstr(std::string(field.key))) << value;
        }
    }
    EXPECT_THAT(error_of(level, {.unit = 0}), HasSubstr("unit"));
}

TEST(Arguments, AdvancingTheWorldsClockChangesNoVerdict) {
    Course course(with(gap_level(600), Lift{.box = {400, ground, 96, 14}, .travel = {504, 0}, .seconds = 3}), plain);
    const Solution before = solve(course, {.finds_traps = false});
    ASSERT_EQ(before.verdict, Verdict::beatable);
    course.world().advance();
    EXPECT_EQ(solve(course, {.finds_traps = false}).route.claim, before.route.claim);
}

} // namespace
} // namespace ledge::test
