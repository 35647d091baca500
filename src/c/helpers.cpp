#include "src/c/checks.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_random_new(uint32_t seed, ledge_random** random) {
    return create(random, "random", [&](ledge_random& made) { made.value = SeededRandom(seed); });
}

ledge_status ledge_random_next_u32(ledge_random* random, uint32_t* value) {
    if (!is_handle(random, "random") || !is_given(value, "value")) return ledge_bad_argument;
    *value = random->value.next_u32();
    return ledge_ok;
}

ledge_status ledge_random_range(ledge_random* random, double low, double high, double* value) {
    if (!is_handle(random, "random") || !is_within(low, -farthest, farthest, "low") ||
        !is_within(high, low, farthest, "high") || !is_given(value, "value"))
        return ledge_bad_argument;
    *value = random->value.range(low, high);
    return ledge_ok;
}

ledge_status ledge_random_integer(ledge_random* random, int32_t low, int32_t high, int32_t* value) {
    // The number of choices must fit into an int too.
    const double highest = std::min<double>(INT32_MAX, low + (INT32_MAX - 1.0));
    if (!is_handle(random, "random") || !is_within(high, low, highest, "high") || !is_given(value, "value"))
        return ledge_bad_argument;
    *value = random->value.integer(low, high);
    return ledge_ok;
}

ledge_status ledge_random_chance(ledge_random* random, double probability, bool* happens) {
    if (!is_handle(random, "random") || !is_within(probability, 0, 1, "probability") || !is_given(happens, "happens"))
        return ledge_bad_argument;
    *happens = random->value.chance(probability);
    return ledge_ok;
}

ledge_status ledge_random_fork(ledge_random* random, ledge_random** fork) {
    if (!is_handle(random, "random")) return ledge_bad_argument;
    return create(fork, "fork", [&](ledge_random& made) { made.value = random->value.fork(); });
}

ledge_status ledge_timer_new(ledge_timer** timer) {
    return create(timer, "timer", [](ledge_timer&) {});
}

ledge_status ledge_timer_start(ledge_timer* timer, double seconds) {
    if (!is_handle(timer, "timer") || !is_within(seconds, 0, longest_seconds, "seconds")) return ledge_bad_argument;
    timer->value.start(seconds);
    return ledge_ok;
}

ledge_status ledge_timer_stop(ledge_timer* timer) {
    if (!is_handle(timer, "timer")) return ledge_bad_argument;
    timer->value.stop();
    return ledge_ok;
}

ledge_status ledge_timer_advance(ledge_timer* timer, double seconds, bool* ran_out) {
    if (!is_handle(timer, "timer") || !is_within(seconds, 0, longest_seconds, "seconds") ||
        !is_given(ran_out, "ran_out"))
        return ledge_bad_argument;
    *ran_out = timer->value.advance(seconds);
    return ledge_ok;
}

ledge_status ledge_timer_get(const ledge_timer* timer, ledge_timer_state* state) {
    if (!is_handle(timer, "timer") || !is_given(state, "state")) return ledge_bad_argument;
    *state = {timer->value.remaining(), timer->value.progress(), timer->value.running()};
    return ledge_ok;
}

ledge_status ledge_fixed_step_new(uint32_t most_ticks, ledge_fixed_step** clock) {
    if (!is_within(most_ticks, 1, largest, "most_ticks")) return ledge_bad_argument;
    return create(clock, "clock",
                  [&](ledge_fixed_step& made) { made.value = FixedStep(static_cast<int>(most_ticks)); });
}

// A browser's first frame can be stamped a little before the clock was read, so a negative time counts as none.
ledge_status ledge_fixed_step_advance(ledge_fixed_step* clock, double seconds, uint32_t* ticks) {
    if (!is_handle(clock, "clock") || !is_within(seconds, -farthest, farthest, "seconds") || !is_given(ticks, "ticks"))
        return ledge_bad_argument;
    *ticks = static_cast<std::uint32_t>(clock->value.advance(seconds));
    return ledge_ok;
}

ledge_status ledge_fixed_step_alpha(const ledge_fixed_step* clock, double* alpha) {
    if (!is_handle(clock, "clock") || !is_given(alpha, "alpha")) return ledge_bad_argument;
    *alpha = std::min(clock->value.alpha(), 1.0);
    return ledge_ok;
}

ledge_status ledge_button_new(ledge_button** button) {
    return create(button, "button", [](ledge_button&) {});
}

ledge_status ledge_button_set(ledge_button* button, bool down) {
    if (!is_handle(button, "button")) return ledge_bad_argument;
    button->value.set(down);
    return ledge_ok;
}

ledge_status ledge_button_read(ledge_button* button, ledge_button_sample* sample) {
    if (!is_handle(button, "button") || !is_given(sample, "sample")) return ledge_bad_argument;
    sample->down = button->value.sample();
    sample->pressed = button->value.pressed();
    return ledge_ok;
}

ledge_status ledge_integrate(double* position, double* velocity, double acceleration, double seconds) {
    if (!is_given(position, "position") || !is_within(*position, -farthest, farthest, "position") ||
        !is_given(velocity, "velocity") || !is_within(*velocity, -farthest, farthest, "velocity") ||
        !is_within(acceleration, -farthest, farthest, "acceleration") ||
        !is_within(seconds, -longest_seconds, longest_seconds, "seconds"))
        return ledge_bad_argument;
    integrate(*position, *velocity, acceleration, seconds);
    return ledge_ok;
}
