#include "tests/support/c_calls.hpp"
#include "tests/support/levels.hpp"

#include <ledge/ledge.hpp>
#include <ledge/level.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

template <typename Handle> using Owned = std::unique_ptr<Handle, decltype(&ledge_free)>;

/// The handle that `create` makes with these arguments.
template <typename Handle> Owned<Handle> made(auto create, auto... arguments) {
    Handle* handle = nullptr;
    EXPECT_EQ(create(arguments..., &handle), ledge_ok) << ledge_last_error();
    return {handle, ledge_free};
}

std::string refusal(ledge_status status, ledge_status expected = ledge_bad_argument) {
    return status == expected ? ledge_last_error() : "another status";
}

TEST(CInterface, PlaysBitForBitAsTheLibraryDoes) {
    const std::array<ledge_collider, 2> colliders{
        {{{-900, 0, 1800, 64}, {}, {}, 0.5, 20, 0, 0, 0}, {{100, -50, 100, 50}, {50, 0}, {}, 0, 0, 0, 3, 1}}};
    const ledge_lift lift{{-200, -40, 96, 14}, {150, -30}, 2, 0.5, 0, 4, 1, 0, 0, nullptr};
    const ledge_world_parts parts{colliders.data(), colliders.size(), &lift, 1, nullptr};
    const auto c_world = made<ledge_world>(ledge_world_new, &parts);
    const auto c_tuning = made<ledge_tuning>(ledge_tuning_new);
    const auto c_hero = made<ledge_character>(ledge_character_new, ledge_vec2{});
    ledge_tuning_set(c_tuning.get(), "jump_height", 1000.0 / 7);

    World world({{.box = {-900, 0, 1800, 64}, .friction = 0.5, .belt = 20},
                 {.box = {100, -50, 100, 50}, .top = {50, 0}, .id = 3, .wall_jump = false}},
                {{.box = {-200, -40, 96, 14}, .travel = {150, -30}, .rest = 0.5, .one_way = false, .id = 4}});
    Character hero;
    SeededRandom random(1);
    for (unsigned tick = 0, input = 0; tick < 3000; ++tick) {
        if (tick % 30 == 0) input = random.next_u32() % 64;
        world.advance();
        ledge_world_advance(c_world.get());
        const Events events = step(hero, Input::from_bits(input), {.jump_height = 1000.0 / 7}, world);
        ledge_events c_events{};
        ASSERT_EQ(ledge_character_step(c_hero.get(), input, c_tuning.get(), c_world.get(), nullptr, &c_events),
                  ledge_ok);
        ASSERT_EQ(std::tie(c_events.jumped, c_events.dashed, c_events.stood_on.id, c_events.impact_speed),
                  std::tie(events.jumped, events.dashed, events.stood_on.id, events.impact_speed));
    }
    const std::array<void*, 2> handles{c_world.get(), c_hero.get()};
    const auto snapshot = made<ledge_snapshot>(ledge_snapshot_take, handles.data(), handles.size(), nullptr, 0U);
    const void* bytes = nullptr;
    std::size_t size = 0;
    ledge_snapshot_bytes(snapshot.get(), &bytes, &size);
    EXPECT_EQ(std::string(static_cast<const char*>(bytes), size), Snapshot::of(world, hero).bytes());
}

TEST(CInterface, AMessageNamesTheArgumentAndItsValue) {
    const std::array<ledge_collider, 2> colliders{{{}, {{0, 0, -5, 1}, {}, {}, 0, 0, 0, 0, 0}}};
    const ledge_world_parts parts{colliders.data(), colliders.size(), nullptr, 0, nullptr};
    ledge_world* world = nullptr;
    EXPECT_EQ(refusal(ledge_world_new(&parts, &world)),
              "colliders[1].box.width must be a number from 0 to 20000000, not -5");
    EXPECT_EQ(world, nullptr);
    EXPECT_EQ(refusal(ledge_world_advance(nullptr)), "world is null");

    const auto tuning = made<ledge_tuning>(ledge_tuning_new);
    EXPECT_EQ(refusal(ledge_world_advance(reinterpret_cast<ledge_world*>(tuning.get()))),
              "world is no handle of the right type");
    EXPECT_EQ(refusal(ledge_tuning_set(tuning.get(), "coyote_time", NAN)),
              "coyote_time must be a number from 0 to 0.5, not NaN");
    ledge_level* level = nullptr;
    EXPECT_EQ(refusal(ledge_level_parse("ledge-level 1\nwall", 18, &level), ledge_bad_data),
              "level:2: unknown keyword 'wall'");
    EXPECT_THAT(refusal(ledge_level_parse("ledge-level 99", 14, &level), ledge_needs_newer),
                testing::HasSubstr("newer"));
}

TEST(CInterface, ARunsWorldKnowsItsOpenDoorsAndOutlivesIt) {
    const std::string text =
        level_text(with(flat_level(), thing_at("key", {60, ground}), make_thing("door", barrier_at(300))));
    auto run = made<ledge_run>(ledge_run_new, made<ledge_level>(ledge_level_parse, text.data(), text.size()).get(),
                               made<ledge_tuning>(ledge_tuning_new).get());
    const auto world = made<ledge_world>(ledge_run_world, run.get());
    const auto meets_the_door = [&] {
        ledge_cast_hit hit{};
        return ledge_cast_ray(world.get(), {60, 580}, {500, 0}, nullptr, &hit) == ledge_ok && hit.happened;
    };
    EXPECT_TRUE(meets_the_door());
    ledge_run_step(run.get(), 0, nullptr, nullptr);
    run.reset();
    EXPECT_FALSE(meets_the_door());
}

TEST(CInterface, NoSequenceOfCallsCrashesOrGivesANumberThatIsNotFinite) {
    std::set<std::size_t> worked;
    SeededRandom random(4711);
    for (int round = 0; round < 12; ++round) {
        std::string bytes(40'000, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random.next_u32());
        CCalls calls(bytes);
        calls.run();
        worked.insert(calls.worked().begin(), calls.worked().end());
    }
    EXPECT_EQ(worked.size(), CCalls("").call_count());
}

} // namespace
} // namespace ledge::test
