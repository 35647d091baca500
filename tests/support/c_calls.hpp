// Makes any calls of the C interface, with any arguments, as a string of bytes says. The fuzzer and a seeded test share
// it.
#pragma once

#include <ledge/ledge.h>

#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

namespace ledge::test {

/// Turns bytes into arguments. Most are sensible, so that calls get past the checks.
class Arguments {
public:
    explicit Arguments(std::string_view bytes) : bytes_(bytes) {}

    bool is_used_up() const { return bytes_.empty(); }
    std::uint32_t byte() {
        if (bytes_.empty()) return 0;
        const auto first = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return first;
    }
    bool is_rare() { return byte() >= 252; }
    std::uint32_t whole(std::uint32_t usually_below) {
        return is_rare() ? UINT32_MAX - byte() * 0x101'0101U : byte() % usually_below;
    }
    double number(double scale = 1) {
        constexpr std::array odd{double{NAN}, HUGE_VAL, 1e300, 1e12,   1e9,    1e7, 1e6,
                                 3600.0,      1e-6,     1e-9,  1e-300, 5e-324, 0.0};
        if (!is_rare()) return byte() * scale;
        const std::uint32_t choice = byte();
        return odd[choice / 2 % odd.size()] * (choice % 2 == 0 ? 1 : -1);
    }
    double share() { return number(1.0 / 255); }
    ledge_vec2 point() { return {number(2) - 100, number(2) - 100}; }
    ledge_rect box() { return {number(2) - 100, number(2) - 100, number(), number(0.25)}; }
    ledge_solid solid() { return {whole(4), whole(4)}; }
    ledge_collider collider() {
        ledge_collider made{};
        made.box = box();
        if (byte() % 3 == 0) made.top = {made.box.height * share(), made.box.height * share()};
        if (byte() % 9 == 0) made.bottom = {made.box.height * share(), number(0)};
        made.friction = share();
        made.belt = number(0.1);
        made.surface = byte() % 2 == 0 ? 0 : whole(6);
        made.id = whole(5);
        return made;
    }
    /// With one of its bytes changed, now and then.
    std::string damaged(std::string text) {
        if (!text.empty() && byte() % 2 == 0) text[(byte() * 256 + byte()) % text.size()] = static_cast<char>(byte());
        return text;
    }

private:
    std::string_view bytes_;
};

class CCalls {
public:
    explicit CCalls(std::string_view bytes) : in_(bytes) {
        add_world_calls();
        add_body_calls();
        add_camera_calls();
        add_helper_calls();
        add_file_calls();
    }
    CCalls(const CCalls&) = delete;
    CCalls& operator=(const CCalls&) = delete;
    ~CCalls() {
        for (const auto& handles : handles_)
            for (void* handle : handles) ledge_free(handle);
    }

    /// Throws if a call fails with no message, or gives a number that is not finite.
    void run() {
        while (!in_.is_used_up()) {
            const std::size_t call = in_.byte() % calls_.size();
            const ledge_status status = calls_[call]();
            if (status == ledge_ok) worked_.insert(call);
            else if (std::strlen(ledge_last_error()) == 0) throw std::logic_error("no message");
        }
    }
    std::size_t call_count() const { return calls_.size(); }
    /// The calls that succeeded at least once.
    const std::set<std::size_t>& worked() const { return worked_; }

private:
    enum Type : std::uint8_t {
        world,
        tuning,
        character,
        mover,
        camera,
        random,
        timer,
        clock,
        button,
        level,
        playing,
        replay,
        snapshot,
        type_count
    };

    /// Now and then it is null, or of another type.
    template <typename Handle> Handle* any(Type type) {
        return static_cast<Handle*>(handles_[in_.is_rare() ? in_.byte() % type_count : +type][in_.byte() % 2]);
    }
    /// Replaces one of the handles of that type with what `create` makes.
    template <typename Handle, typename Create> ledge_status make(Type type, Create create) {
        Handle* made = nullptr;
        const ledge_status status = create(in_.is_rare() ? nullptr : &made);
        void*& place = handles_[type][handles_[type][0] == nullptr   ? 0
                                      : handles_[type][1] == nullptr ? 1
                                                                     : in_.byte() % 2];
        if (status == ledge_ok) ledge_free(std::exchange(place, made));
        return status;
    }
    /// Gives `call` a place for its result, which begins with this many numbers.
    template <typename Result, typename Call> ledge_status get(std::size_t numbers, Call call) {
        Result result{};
        const ledge_status status = call(in_.is_rare() ? nullptr : &result);
        std::vector<double> as_numbers(numbers + 1);
        std::memcpy(as_numbers.data(), &result, std::min(sizeof result, numbers * sizeof(double)));
        for (const double number : as_numbers)
            if (!std::isfinite(number)) throw std::logic_error(std::string("not finite: ") + typeid(Result).name());
        return status;
    }
    template <typename Item, typename Call> ledge_status list(Call call) {
        std::vector<Item> items(in_.byte() % 5);
        return get<std::size_t>(0, [&](auto* count) { return call(items.size(), items.data(), count); });
    }
    template <typename Make> auto several(std::uint32_t most, Make make_one) {
        std::vector<decltype(make_one())> items(in_.byte() % (most + 1));
        for (auto& item : items) item = make_one();
        return items;
    }
    const ledge_filter* filter() {
        ignored_ = several(2, [&] { return in_.whole(5); });
        query_ = {in_.whole(64), {ignored_.data(), ignored_.size()}};
        return in_.byte() % 2 == 0 ? nullptr : &query_.filter;
    }
    const ledge_query* query() { return filter() != nullptr ? &query_ : nullptr; }
    std::uint32_t input() { return in_.whole(64); }
    const char* key() {
        std::array<ledge_setting, 100> settings{};
        std::size_t count = 0;
        ledge_settings(settings.size(), settings.data(), &count);
        constexpr std::array<const char*, 4> others{"unit", "art_pixel", "no such key", nullptr};
        const std::size_t choice = in_.byte() % (count + others.size());
        return choice < count ? settings[choice].key : others[choice - count];
    }
    double value() { return in_.byte() % 2 == 0 ? in_.share() : in_.number(); }
    std::vector<void*> parts() {
        if (in_.is_rare()) return several(3, [&] { return any<void>(static_cast<Type>(in_.byte() % type_count)); });
        return {any<void>(world),  any<void>(character), any<void>(mover),  any<void>(camera),
                any<void>(random), any<void>(timer),     any<void>(playing)};
    }

    ledge_world* a_world() { return any<ledge_world>(world); }
    ledge_tuning* a_tuning() { return any<ledge_tuning>(tuning); }
    ledge_character* a_character() { return any<ledge_character>(character); }
    ledge_mover* a_mover() { return any<ledge_mover>(mover); }
    ledge_camera* a_camera() { return any<ledge_camera>(camera); }
    ledge_random* a_random() { return any<ledge_random>(random); }
    ledge_timer* a_timer() { return any<ledge_timer>(timer); }
    ledge_level* a_level() { return any<ledge_level>(level); }
    ledge_run* a_run() { return any<ledge_run>(playing); }
    ledge_replay* a_replay() { return any<ledge_replay>(replay); }
    ledge_snapshot* a_snapshot() { return any<ledge_snapshot>(snapshot); }

    ledge_status make_world() {
        const auto colliders = several(8, [&] { return in_.collider(); });
        const auto corners = several(2, [&] { return in_.point(); });
        const auto lifts = several(2, [&] {
            return ledge_lift{in_.box(),     in_.point(),  in_.number(0.02),
                              in_.share(),   in_.share(),  in_.whole(5),
                              in_.whole(2),  in_.whole(2), static_cast<std::uint32_t>(corners.size()),
                              corners.data()};
        });
        std::array<std::uint16_t, 12> cells{};
        for (std::uint16_t& cell : cells) cell = static_cast<std::uint16_t>(in_.byte() % (colliders.size() + 1));
        const ledge_tiles tiles{{in_.number(), in_.number()},
                                in_.point(),
                                in_.is_rare() ? UINT32_MAX : 4,
                                3,
                                cells.data(),
                                colliders.data(),
                                colliders.size()};
        const ledge_world_parts all{colliders.data(), in_.is_rare() ? SIZE_MAX : colliders.size(), lifts.data(),
                                    lifts.size(), in_.byte() % 2 == 0 ? &tiles : nullptr};
        return make<ledge_world>(world, [&](auto* made) { return ledge_world_new(&all, made); });
    }

// Each of these adds one call. They differ in what becomes of its last arguments.
#define CALL(name, ...) calls_.emplace_back([this] { return ledge_##name(__VA_ARGS__); })
#define GET(Result, numbers, name, ...) \
    calls_.emplace_back([this] { \
        return get<Result>(numbers, [&](auto* result) { return ledge_##name(__VA_ARGS__ __VA_OPT__(, ) result); }); \
    })
#define LIST(Item, name, ...) \
    calls_.emplace_back([this] { return list<Item>([&](auto... room) { return ledge_##name(__VA_ARGS__, room...); }); })
#define MAKE(Handle, type, name, ...) \
    calls_.emplace_back([this] { \
        return make<Handle>(type, [&](auto* made) { return ledge_##name(__VA_ARGS__ __VA_OPT__(, ) made); }); \
    })

    void add_world_calls() {
        calls_.emplace_back([this] { return make_world(); });
        CALL(world_advance, a_world());
        GET(std::uint32_t, 0, world_tick, a_world());
        LIST(ledge_collider, world_colliders, a_world());
        LIST(ledge_rect, world_lift_boxes, a_world());
        GET(ledge_collider, 10, slope, in_.point(), in_.point(), in_.number(2));
        GET(ledge_solid, 0, solid_add, a_world(), &(collider_ = in_.collider()));
        CALL(solid_remove, a_world(), in_.solid());
        CALL(solid_set_enabled, a_world(), in_.solid(), in_.byte() % 2 == 0);
        CALL(solid_move_to, a_world(), in_.solid(), in_.point());
        GET(ledge_collider, 10, solid_find, a_world(), in_.solid());
        GET(ledge_cast_hit, 4, cast_ray, a_world(), in_.point(), in_.point(), query());
        GET(ledge_cast_hit, 4, cast_box, a_world(), in_.box(), in_.point(), query());
        LIST(ledge_found, overlapping, a_world(), in_.box(), query());
        GET(ledge_move_result, 4, aabb_move, in_.box(), in_.point(), boxes(), boxes_.size());
        GET(bool, 0, aabb_overlaps, in_.box(), in_.box());
    }

    void add_body_calls() {
        MAKE(ledge_tuning, tuning, tuning_new);
        CALL(tuning_set, a_tuning(), key(), value());
        GET(double, 1, tuning_get, a_tuning(), key());
        CALL(tuning_scale, a_tuning(), in_.number(0.02));
        CALL(tuning_set_physics, a_tuning(),
             &(physics_ = {in_.number(10), in_.number(3), in_.number(), in_.number(), in_.number()}));
        GET(ledge_physics, 5, tuning_physics, a_tuning());
        MAKE(ledge_character, character, character_new, in_.point());
        calls_.emplace_back([this] {
            auto* const hero = a_character();
            const std::uint32_t held = input();
            auto* const its_tuning = a_tuning();
            auto* const its_world = a_world();
            ledge_events events{};
            ledge_world_advance(its_world);
            for (std::uint32_t ticks = in_.byte() % 60; ticks > 0; --ticks)
                ledge_character_step(hero, held, its_tuning, its_world, nullptr, &events);
            ledge_character_step(hero, held, its_tuning, its_world, filter(), nullptr);
            return get<ledge_character_state>(5, [&](auto* state) { return ledge_character_get(hero, state); });
        });
        GET(ledge_rect, 4, character_box, a_character(), a_tuning());
        CALL(character_set_position, a_character(), in_.point());
        CALL(character_set_velocity, a_character(), in_.point());
        CALL(character_set_facing, a_character(), in_.whole(3) - 1.0);
        CALL(character_set_wind, a_character(), in_.number());
        CALL(character_launch, a_character(), in_.point(), in_.share());
        CALL(character_drive, a_character(), in_.point());
        CALL(character_refill, a_character());
        GET(bool, 0, character_teleport, a_character(), in_.point(), a_tuning(), a_world());
        GET(bool, 0, character_push, a_character(), input(), a_tuning(), a_mover(), in_.number());
        GET(ledge_mover_settings, 5, mover_defaults);
        MAKE(ledge_mover, mover, mover_new, in_.box(),
             &(settings_ = {in_.number(10), in_.number(4), in_.share(), in_.number(0.1), in_.number(0.01)}));
        GET(ledge_mover_events, 2, mover_step, a_mover(), a_world(),
            in_.byte() % 2 == 0 ? nullptr : &(solid_ = in_.solid()), filter());
        GET(ledge_mover_state, 6, mover_get, a_mover());
        CALL(mover_set_box, a_mover(), in_.box());
        CALL(mover_set_velocity, a_mover(), in_.point());
    }

    void add_camera_calls() {
        MAKE(ledge_camera, camera, camera_new, in_.point());
        CALL(camera_set, a_camera(), key(), value());
        GET(double, 1, camera_get, a_camera(), key());
        CALL(camera_set_viewport, a_camera(), in_.point());
        CALL(camera_set_bounds, a_camera(), in_.byte() % 2 == 0 ? nullptr : boxes());
        CALL(camera_set_stage, a_camera(), in_.point());
        CALL(camera_set_rooms, a_camera(), boxes(), boxes_.size());
        CALL(camera_set_zoom, a_camera(), in_.number(0.02));
        CALL(camera_center_on, a_camera(), in_.point());
        CALL(camera_follow, a_camera(), in_.point(), in_.point(), in_.share(), in_.byte() % 2 == 0);
        GET(ledge_framing, 3, framing_defaults);
        CALL(camera_frame, a_camera(), (points_ = {in_.point(), in_.point()}).data(), in_.byte() % 3, in_.share(),
             &(framing_ = {in_.number(), in_.share(), in_.number(0.02)}));
        CALL(camera_shake, a_camera(), in_.number());
        GET(ledge_view, 10, camera_view, a_camera(), in_.share());
        GET(ledge_vec2, 2, camera_parallax, a_camera(), in_.share(), in_.share());
        GET(ledge_vec2, 2, camera_sprite_position, a_camera(), in_.point(), in_.share());
        GET(ledge_vec2, 2, camera_world_to_screen, a_camera(), in_.point());
        GET(ledge_vec2, 2, camera_screen_to_world, a_camera(), in_.point());
        GET(bool, 0, camera_is_visible, a_camera(), in_.box(), in_.number());
    }

    void add_helper_calls() {
        MAKE(ledge_random, random, random_new, in_.whole(256));
        GET(std::uint32_t, 0, random_next_u32, a_random());
        GET(double, 1, random_range, a_random(), in_.number(), in_.number(2));
        GET(std::int32_t, 0, random_integer, a_random(), static_cast<std::int32_t>(in_.whole(9)),
            static_cast<std::int32_t>(in_.whole(99)));
        GET(bool, 0, random_chance, a_random(), in_.share());
        MAKE(ledge_random, random, random_fork, a_random());
        MAKE(ledge_timer, timer, timer_new);
        CALL(timer_start, a_timer(), in_.share());
        CALL(timer_stop, a_timer());
        GET(bool, 0, timer_advance, a_timer(), in_.share());
        GET(ledge_timer_state, 2, timer_get, a_timer());
        MAKE(ledge_fixed_step, clock, fixed_step_new, in_.whole(9));
        GET(std::uint32_t, 0, fixed_step_advance, any<ledge_fixed_step>(clock), in_.share());
        GET(double, 1, fixed_step_alpha, any<ledge_fixed_step>(clock));
        MAKE(ledge_button, button, button_new);
        CALL(button_set, any<ledge_button>(button), in_.byte() % 2 == 0);
        GET(ledge_button_sample, 0, button_read, any<ledge_button>(button));
        CALL(integrate, &(points_ = {in_.point(), {}})[0].x, &points_[1].y, in_.number(), in_.share());
    }

    void add_file_calls() {
        static const std::string level_text =
            "ledge-level 3\nbounds -100 -100 600 600\nstart 0 100\ngoal 400 60 20 40\nflag 50 0 9 99\ncoin 20 90\n"
            "solid -100 100 600 9 id 2\nlift 0 40 60 9 50 0 1 0 0\nkey 30 80 9 9 lock a\ndoor 99 0 9 99 lock a\n"
            "enemy 200 80 20 20\nteleport -60 60 9 40 target 150 100\nend\n";
        static const std::string tuning_text =
            "tile_size = 16\n[movement]\njump_height = 90\n[camera]\nsmoothing = 0.5\n";
        CALL(tuning_read, a_tuning(), a_camera(), text(tuning_text), tuning_text.size());
        MAKE(ledge_level, level, level_parse, text(level_text), level_text.size());
        GET(ledge_level_info, 6, level_get, a_level());
        LIST(ledge_rect, level_boxes, a_level(), in_.whole(4));
        MAKE(ledge_world, world, level_world, a_level());
        MAKE(ledge_run, playing, run_new, a_level(), a_tuning());
        GET(ledge_run_events, 2, run_step, a_run(), input(),
            in_.byte() % 2 == 0 ? nullptr : &(options_ = {a_tuning(), in_.whole(2)}));
        CALL(run_fall, a_run());
        GET(ledge_run_state, 0, run_get, a_run());
        CALL(run_get_hero, a_run(), a_character(), a_tuning());
        CALL(run_set_hero, a_run(), a_character());
        LIST(ledge_thing, run_things, a_run());
        LIST(ledge_rect, run_coins, a_run());
        MAKE(ledge_world, world, run_world, a_run());
        MAKE(ledge_replay, replay, replay_record, a_level(), a_tuning(), inputs(), inputs_.size());
        GET(ledge_verification, 0, replay_verify, a_replay());
        LIST(std::uint16_t, replay_inputs, a_replay());
        MAKE(ledge_run, playing, replay_start, a_replay());
        GET(bool, 0, snapshot_equal, a_snapshot(), a_snapshot());
        GET(std::uint64_t, 0, snapshot_hash, a_snapshot());
        GET(std::size_t, 0, snapshot_own, a_snapshot(), &bytes_);
        calls_.emplace_back([this] {
            const char* saved = "";
            std::size_t size = 0;
            ledge_replay_text(a_replay(), &saved, &size);
            return make<ledge_replay>(replay,
                                      [&](auto* made) { return ledge_replay_parse(text({saved, size}), size, made); });
        });
        calls_.emplace_back([this] {
            const std::vector<void*> all = parts();
            return make<ledge_snapshot>(snapshot, [&](auto* made) {
                return ledge_snapshot_take(all.data(), all.size(), "own", in_.byte() % 4, made);
            });
        });
        calls_.emplace_back([this] {
            const std::vector<void*> all = parts();
            return ledge_snapshot_restore(a_snapshot(), all.data(), all.size());
        });
        calls_.emplace_back([this] {
            const void* saved = "";
            std::size_t size = 0;
            ledge_snapshot_bytes(a_snapshot(), &saved, &size);
            const char* copy = text({static_cast<const char*>(saved), size});
            return make<ledge_snapshot>(snapshot,
                                        [&](auto* made) { return ledge_snapshot_from_bytes(copy, size, made); });
        });
    }

#undef CALL
#undef GET
#undef LIST
#undef MAKE

    const ledge_rect* boxes() {
        for (ledge_rect& box : boxes_) box = in_.box();
        return in_.is_rare() ? nullptr : boxes_.data();
    }
    const std::uint16_t* inputs() {
        inputs_.fill(static_cast<std::uint16_t>(input()));
        return inputs_.data();
    }
    const char* text(std::string_view sound) { return (text_ = in_.damaged(std::string(sound))).data(); }

    Arguments in_;
    std::vector<std::function<ledge_status()>> calls_;
    std::set<std::size_t> worked_;
    std::array<std::array<void*, 2>, type_count> handles_{};
    // What the arguments of a call point at.
    std::vector<std::uint32_t> ignored_;
    ledge_query query_{};
    ledge_collider collider_{};
    ledge_solid solid_{};
    ledge_physics physics_{};
    ledge_mover_settings settings_{};
    ledge_framing framing_{};
    ledge_step_options options_{};
    std::array<ledge_vec2, 2> points_{};
    std::array<ledge_rect, 3> boxes_{};
    std::array<std::uint16_t, 40> inputs_{};
    std::string text_;
    const void* bytes_ = nullptr;
};

} // namespace ledge::test
