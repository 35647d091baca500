// The calls of toolbox_calls.mjs, through the shared C library.
#include "bench/scene.hpp"

#include <ledge/ledge.h>

#include <benchmark/benchmark.h>

namespace ledge::bench {
namespace {

std::vector<ledge_rect> c_platforms(std::int64_t count) {
    std::vector<ledge_rect> boxes;
    for (const Rect& box : platforms(count)) boxes.push_back({box.left, box.top, box.width, box.height});
    return boxes;
}

std::vector<ledge_collider> c_colliders(std::int64_t count) {
    std::vector<ledge_collider> colliders;
    for (const ledge_rect& box : c_platforms(count)) colliders.emplace_back().box = box;
    return colliders;
}

ledge_world* world_of(const std::vector<ledge_collider>& colliders) {
    const ledge_world_parts parts{colliders.data(), colliders.size(), nullptr, 0, nullptr};
    ledge_world* world = nullptr;
    ledge_world_new(&parts, &world);
    return world;
}

double x_of(std::uint64_t index) { return 100 + static_cast<double>(index * 37 % 50'000); }

/// Times `call(index)`, and fails if that does.
template <typename Call> void time_calls(benchmark::State& state, Call call) {
    for (std::uint64_t index = 0; state.KeepRunning(); ++index)
        if (call(index) != ledge_ok) state.SkipWithError(ledge_last_error());
}

void step(benchmark::State& state) {
    ledge_world* world = world_of(c_colliders(400));
    ledge_tuning* tuning = nullptr;
    ledge_tuning_new(&tuning);
    std::vector<ledge_character*> crowd(static_cast<std::size_t>(state.range()));
    time_calls(state, [&](std::uint64_t index) {
        ledge_character*& hero = crowd[index % crowd.size()];
        const auto tick = static_cast<std::uint32_t>(index / crowd.size() % lap_ticks);
        if (tick == 0) {
            ledge_free(hero);
            ledge_character_new({x_of(index), 300}, &hero);
        }
        ledge_events events;
        ledge_character_state now;
        const std::uint32_t input = ledge_input_right | (is_jump_held(tick) ? ledge_input_jump : 0);
        return ledge_character_step(hero, input, tuning, world, nullptr, &events) | ledge_character_get(hero, &now);
    });
    for (ledge_character* hero : crowd) ledge_free(hero);
    ledge_free(tuning);
    ledge_free(world);
}

void camera(benchmark::State& state) {
    std::vector<ledge_rect> rooms(static_cast<std::size_t>(state.range()));
    for (std::size_t room = 0; room < rooms.size(); ++room)
        rooms[room] = {960 * static_cast<double>(room), 0, 960, 640};
    ledge_camera* handle = nullptr;
    ledge_camera_new({960, 640}, &handle);
    ledge_camera_set(handle, "smoothing", 0.85);
    ledge_camera_set_rooms(handle, rooms.data(), rooms.size());
    time_calls(state, [&](std::uint64_t index) {
        ledge_view view;
        const ledge_vec2 target{2.5 * static_cast<double>(index % 384'000), 300};
        return ledge_camera_follow(handle, target, {300, 0}, tick_seconds, false) | ledge_camera_view(handle, 1, &view);
    });
    ledge_free(handle);
}

void time_casts(benchmark::State& state, ledge_rect box) {
    ledge_world* world = world_of(c_colliders(state.range()));
    time_calls(state, [&](std::uint64_t index) {
        ledge_cast_hit hit;
        box.left = x_of(index);
        return ledge_cast_box(world, box, {200, 300}, nullptr, &hit);
    });
    ledge_free(world);
}
void ray(benchmark::State& state) { time_casts(state, {0, 300, 0, 0}); }
void box_cast(benchmark::State& state) { time_casts(state, {0, 250, 24, 32}); }

void aabb_move(benchmark::State& state) {
    const std::vector<ledge_rect> solids = c_platforms(state.range());
    time_calls(state, [&](std::uint64_t index) {
        ledge_move_result moved;
        const ledge_rect box{static_cast<double>(index % 500), 250, 24, 32};
        return ledge_aabb_move(box, {20, 400}, solids.data(), solids.size(), &moved);
    });
}

void time_building(benchmark::State& state, const ledge_world_parts& parts) {
    time_calls(state, [&](std::uint64_t) {
        ledge_world* built = nullptr;
        const ledge_status status = ledge_world_new(&parts, &built);
        ledge_free(built);
        return status;
    });
}

void world(benchmark::State& state) {
    const std::vector<ledge_collider> colliders = c_colliders(state.range());
    time_building(state, {colliders.data(), colliders.size(), nullptr, 0, nullptr});
}

void tiles(benchmark::State& state) {
    constexpr std::uint32_t columns = 100;
    std::vector<std::uint16_t> cells(static_cast<std::size_t>(state.range()));
    for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] = cell % 23 < 9 && cell % 700 < 300 ? 1 : 0;
    ledge_collider solid{};
    solid.box = {0, 0, 32, 32};
    const ledge_tiles grid{{32, 32},     {},     columns, static_cast<std::uint32_t>(cells.size() / columns),
                           cells.data(), &solid, 1};
    time_building(state, {nullptr, 0, nullptr, 0, &grid});
}

void snapshot(benchmark::State& state) {
    ledge_world* its_world = world_of(c_colliders(400));
    std::vector<ledge_collider> solids = c_colliders(state.range());
    solids.resize(static_cast<std::size_t>(state.range()));
    ledge_solid added;
    for (const ledge_collider& solid : solids) ledge_solid_add(its_world, &solid, &added);
    ledge_character* hero = nullptr;
    ledge_character_new({}, &hero);
    const std::array<void*, 2> parts{its_world, hero};
    time_calls(state, [&](std::uint64_t) {
        ledge_snapshot* taken = nullptr;
        ledge_snapshot_take(parts.data(), parts.size(), nullptr, 0, &taken);
        const ledge_status status = ledge_snapshot_restore(taken, parts.data(), parts.size());
        ledge_free(taken);
        return status;
    });
    for (void* part : parts) ledge_free(part);
}

BENCHMARK(step)->Arg(1)->Arg(100);
BENCHMARK(camera)->Arg(0)->Arg(1000);
BENCHMARK(ray)->Arg(400)->Arg(40'000);
BENCHMARK(box_cast)->Arg(400)->Arg(40'000);
BENCHMARK(aabb_move)->Arg(4)->Arg(1000);
BENCHMARK(world)->Arg(400)->Arg(40'000);
BENCHMARK(tiles)->Arg(2000)->Arg(1'000'000);
BENCHMARK(snapshot)->Arg(1)->Arg(1000);

} // namespace
} // namespace ledge::bench
