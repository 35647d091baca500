// A hero runs at a pit, falls in, and is rewound to jump it.
#include <ledge/ledge.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const double ground = 560;
static const double pit_left = 400;
static const double pit_right = 560;

static void check(ledge_status status) {
    if (status == ledge_ok) return;
    fprintf(stderr, "%s\n", ledge_last_error());
    exit(EXIT_FAILURE);
}

/// Runs to the right for two seconds. If the hero `looks`, they jump where a ray finds no ground ahead.
static ledge_vec2 run(ledge_character* hero, const ledge_tuning* tuning, ledge_world* world, bool looks) {
    ledge_character_state state;
    check(ledge_character_get(hero, &state));
    for (int tick = 0; tick < 2 * ledge_ticks_per_second; ++tick) {
        ledge_cast_hit below;
        const ledge_vec2 ahead = {state.position.x + 10, state.position.y - 1};
        check(ledge_cast_ray(world, ahead, (ledge_vec2){0, 200}, NULL, &below));
        const uint32_t input = ledge_input_right | (looks && !below.happened ? ledge_input_jump : 0);

        ledge_events events;
        check(ledge_world_advance(world));
        check(ledge_character_step(hero, input, tuning, world, NULL, &events));
        check(ledge_character_get(hero, &state));
        if (events.jumped) printf("jumped at x = %.0f\n", state.position.x);
    }
    return state.position;
}

int main(void) {
    const ledge_collider colliders[] = {{.box = {0, ground, pit_left, 80}}, {.box = {pit_right, ground, 600, 80}}};
    ledge_world* world = NULL;
    ledge_tuning* tuning = NULL;
    ledge_character* hero = NULL;
    check(ledge_world_new(&(ledge_world_parts){.colliders = colliders, .collider_count = 2}, &world));
    check(ledge_tuning_new(&tuning));
    check(ledge_tuning_set(tuning, "jump_height", 120));
    check(ledge_character_new((ledge_vec2){100, ground}, &hero));

    void* const parts[] = {world, hero};
    ledge_snapshot* start = NULL;
    check(ledge_snapshot_take(parts, 2, NULL, 0, &start));
    printf("without looking: %s\n", run(hero, tuning, world, false).y > ground ? "fell" : "got across");
    check(ledge_snapshot_restore(start, parts, 2));
    printf("looking: %s\n", run(hero, tuning, world, true).y > ground ? "fell" : "got across");

    // The hash is the same on every machine, and in every language.
    ledge_snapshot* end = NULL;
    uint64_t hash = 0;
    check(ledge_snapshot_take(parts, 2, NULL, 0, &end));
    check(ledge_snapshot_hash(end, &hash));
    printf("hash %016" PRIx64 "\n", hash);

    ledge_free(end);
    ledge_free(start);
    ledge_free(hero);
    ledge_free(tuning);
    ledge_free(world);
    return EXIT_SUCCESS;
}
