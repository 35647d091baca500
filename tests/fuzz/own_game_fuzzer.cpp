// The fuzzers of the C interface and of the snapshot reader, chosen by LEDGE_FUZZ_TARGET.
#include "tests/support/c_calls.hpp"

#include <ledge/ledge.hpp>
#include <ledge/level.hpp>

namespace ledge {
namespace {

[[maybe_unused]] void fuzz_c(std::string_view bytes) { test::CCalls(bytes).run(); }

/// A snapshot's bytes for these parts, with the checksum that no fuzzer would find by itself.
std::string with_header(std::string_view parts) {
    constexpr std::size_t word = sizeof(std::uint64_t);
    Hash hash;
    std::string_view rest = parts;
    for (; rest.size() >= word; rest.remove_prefix(word)) {
        std::uint64_t value = 0;
        std::memcpy(&value, rest.data(), word);
        hash.add(value);
    }
    const std::uint64_t checksum = hash.add_text(rest).value();
    std::string bytes = Snapshot().bytes();
    std::memcpy(&bytes[bytes.size() - word], &checksum, word);
    return bytes.append(parts);
}

/// Whatever the reader accepts must survive being restored and played on.
[[maybe_unused]] void fuzz_snapshot(std::string_view parts) {
    static_cast<void>(Snapshot::from_bytes(parts));
    const auto snapshot = Snapshot::from_bytes(with_header(parts));
    if (!snapshot) return;
    Course course({.bounds = {0, 0, 640, 640},
                   .start = {50, 600},
                   .flags = {{90, 0, 9, 600}},
                   .colliders = {{{0, 600, 640, 40}}},
                   .lifts = {{.box = {0, 500, 96, 14}, .travel = {99, 0}}},
                   .coins = {{70, 590}},
                   .things = {make_thing("door", {200, 0, 32, 600}), make_thing("crumbling", {100, 580, 32, 9})}},
                  {});
    World& world = course.world();
    Run run = start_run(course);
    Character hero;
    Camera2D camera({.bounds = Rect{0, 0, 640, 640}, .smoothing = 0.8});
    Mover mover;
    SolidHandle solid;
    std::vector<Mover> movers;
    for (std::size_t index = 0; index < std::min<std::size_t>(snapshot->size(), 20); ++index) {
        const auto restore = [&](auto&... part) { return (snapshot->restore_part(index, part) || ...); };
        restore(world, run, hero, camera, mover, solid, movers);
    }
    for (unsigned tick = 0; tick < 20; ++tick) {
        world.advance();
        world.solids().remove(world.solids().add({{0, 0, 9, 9}}));
        step(mover, solid, {}, world);
        step(hero, Input::from_bits(tick * 7 % 64), {}, world);
        step(run, Input::from_bits(tick * 5 % 64), course);
        camera.follow(hero.position, hero.velocity, tick_seconds);
    }
}

} // namespace
} // namespace ledge

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    ledge::LEDGE_FUZZ_TARGET({data, size});
    return 0;
}
