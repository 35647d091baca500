#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_level_parse(const char* text, size_t size, ledge_level** level) {
    if (!is_list(text, size, SIZE_MAX, "text")) return ledge_bad_argument;
    return guarded([&] {
        Result<Level> read = parse_level({text, size});
        if (!read) return refuse_data(read.error(), "level");
        return create(level, "level", [&](ledge_level& made) { made.value = std::move(*read); });
    });
}

ledge_status ledge_level_get(const ledge_level* level, ledge_level_info* info) {
    if (!is_handle(level, "level") || !is_given(info, "info")) return ledge_bad_argument;
    *info = {to_c(level->value.bounds), to_c(level->value.start), level->value.name.c_str()};
    return ledge_ok;
}

ledge_status ledge_level_boxes(const ledge_level* level, uint32_t list, size_t room, ledge_rect* boxes, size_t* count) {
    if (!is_handle(level, "level") || !is_within(list, 0, ledge_level_coins, "list") || !has_room(room, boxes, count))
        return ledge_bad_argument;
    const Level& own = level->value;
    const auto coin = [&](std::size_t index) { return to_c(Rect::around(own.coins[index], {})); };
    if (list == ledge_level_coins) return give_list(own.coins.size(), coin, room, boxes, count);
    const std::vector<Rect>& all = *std::array{&own.goals, &own.flags, &own.rooms}[list];
    return give_list(all.size(), [&](std::size_t index) { return to_c(all[index]); }, room, boxes, count);
}

ledge_status ledge_level_world(const ledge_level* level, ledge_world** world) {
    if (!is_handle(level, "level")) return ledge_bad_argument;
    return create(world, "world", [&](ledge_world& made) { made.own = std::move(Course(level->value, {}).world()); });
}

ledge_status ledge_run_new(const ledge_level* level, const ledge_tuning* tuning, ledge_run** run) {
    if (!is_handle(level, "level") || !is_handle(tuning, "tuning")) return ledge_bad_argument;
    return create(run, "run",
                  [&](ledge_run& made) { made.play = std::make_shared<Play>(Course(level->value, tuning->value)); });
}

ledge_status ledge_run_step(ledge_run* run, uint32_t input, const ledge_step_options* options,
                            ledge_run_events* events) {
    const ledge_tuning* tuning = options != nullptr ? options->tuning : nullptr;
    if (!is_handle(run, "run") || !is_input(input) || (tuning != nullptr && !is_handle(tuning, "options.tuning")))
        return ledge_bad_argument;
    return guarded([&] {
        StepOptions own;
        if (tuning != nullptr) own.tuning = tuning->value;
        own.hurt_causes_fall = options == nullptr || options->survives_hurt == 0;
        const RunEvents happened = step(run->play->run, Input::from_bits(input), run->play->course, own);
        if (events == nullptr) return;
        *events = {.hero = to_c(happened.hero),
                   .place = to_c(happened.place),
                   .fate = static_cast<std::uint32_t>(happened.fate),
                   .coins = happened.coins,
                   .thing_count = 0,
                   .things = {},
                   .flag = happened.flag,
                   .teleported = happened.teleported,
                   .bounced = happened.bounced};
        for (const std::uint32_t thing : happened.things) events->things[events->thing_count++] = thing;
    });
}

ledge_status ledge_run_fall(ledge_run* run) {
    if (!is_handle(run, "run")) return ledge_bad_argument;
    return guarded([&] { fall(run->play->run, run->play->course); });
}

ledge_status ledge_run_get(const ledge_run* run, ledge_run_state* state) {
    if (!is_handle(run, "run") || !is_given(state, "state")) return ledge_bad_argument;
    const Run& own = run->play->run;
    *state = {own.ticks(), own.coins, own.falls, own.flag, own.finished};
    return ledge_ok;
}

ledge_status ledge_run_get_hero(const ledge_run* run, ledge_character* character, ledge_tuning* tuning) {
    if (!is_handle(run, "run") || (character != nullptr && !is_handle(character, "character")) ||
        (tuning != nullptr && !is_handle(tuning, "tuning")))
        return ledge_bad_argument;
    const Run& own = run->play->run;
    if (character != nullptr) character->value = own.hero;
    if (tuning != nullptr) tuning->value = run->play->course.tuning(own.changes, own.ticks());
    return ledge_ok;
}

ledge_status ledge_run_set_hero(ledge_run* run, const ledge_character* character) {
    if (!is_handle(run, "run") || !is_handle(character, "character")) return ledge_bad_argument;
    Character& hero = run->play->run.hero;
    hero.tick = std::exchange(hero, character->value).tick;
    return ledge_ok;
}

ledge_status ledge_run_things(const ledge_run* run, size_t room, ledge_thing* things, size_t* count) {
    if (!is_handle(run, "run") || !has_room(room, things, count)) return ledge_bad_argument;
    const Play& play = *run->play;
    const auto thing_at = [&](std::size_t index) {
        const PlacedThing& thing = play.course.things()[index];
        return ledge_thing{.box = to_c(thing.box_at(play.run.ticks())),
                           .number = thing.number,
                           .id = first_thing_id + static_cast<Id>(index),
                           .is_there = is_there(thing, play.run),
                           // A kind's name is a whole literal or string, so it ends with a zero.
                           .kind = thing.kind->name.data(), // NOLINT(bugprone-suspicious-stringview-data-usage)
                           .word = thing.word.c_str()};
    };
    return give_list(play.course.things().size(), thing_at, room, things, count);
}

ledge_status ledge_run_coins(const ledge_run* run, size_t room, ledge_rect* boxes, size_t* count) {
    if (!is_handle(run, "run") || !has_room(room, boxes, count)) return ledge_bad_argument;
    const Play& play = *run->play;
    *count = 0;
    for (std::size_t coin = 0; coin < play.course.level().coins.size(); ++coin) {
        if (play.run.taken[coin]) continue;
        if (*count < room) boxes[*count] = to_c(play.course.coin_box(coin));
        ++*count;
    }
    return ledge_ok;
}

ledge_status ledge_run_world(ledge_run* run, ledge_world** world) {
    if (!is_handle(run, "run")) return ledge_bad_argument;
    return create(world, "world", [&](ledge_world& made) { made.play = run->play; });
}
