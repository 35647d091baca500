#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

bool are_inputs(const std::uint16_t* inputs, std::size_t count) {
    if (!is_list(inputs, count, most_replay_ticks, "inputs")) return false;
    for (std::size_t index = 0; index < count; ++index)
        if (!is_input(inputs[index])) return refuse_within("inputs", index, ": ");
    return true;
}

bool fits_a_file(const Tuning& tuning) {
    const auto fault = find_fault(without_conflicts({tuning}).movement);
    return !fault || refuse({"for a replay, ", fault->key, " must be from ", decimal(fault->low), " to ",
                             decimal(fault->high), " at this tuning's unit"});
}

} // namespace

ledge_status ledge_replay_record(const ledge_level* level, const ledge_tuning* tuning, const uint16_t* inputs,
                                 size_t input_count, ledge_replay** replay) {
    if (!is_handle(level, "level") || !is_handle(tuning, "tuning") || !fits_a_file(tuning->value) ||
        !are_inputs(inputs, input_count))
        return ledge_bad_argument;
    return guarded([&] {
        Inputs own(input_count);
        for (std::size_t tick = 0; tick < input_count; ++tick) own[tick] = Input::from_bits(inputs[tick]);
        const Course course(level->value, tuning->value);
        const std::string text = replay_text(course, record(course, own));
        return ledge_replay_parse(text.data(), text.size(), replay);
    });
}

ledge_status ledge_replay_parse(const char* text, size_t size, ledge_replay** replay) {
    if (!is_list(text, size, SIZE_MAX, "text")) return ledge_bad_argument;
    return guarded([&] {
        Result<Replay> read = parse_replay({text, size});
        if (!read) return refuse_data(read.error(), "replay");
        return create(replay, "replay", [&](ledge_replay& made) {
            made.value = std::move(*read);
            made.text.assign(text, size);
        });
    });
}

ledge_status ledge_replay_text(const ledge_replay* replay, const char** text, size_t* size) {
    if (!is_handle(replay, "replay") || !is_given(static_cast<const void*>(text), "text") || !is_given(size, "size"))
        return ledge_bad_argument;
    *text = replay->text.c_str();
    *size = replay->text.size();
    return ledge_ok;
}

ledge_status ledge_replay_verify(const ledge_replay* replay, ledge_verification* verification) {
    if (!is_handle(replay, "replay") || !is_given(verification, "verification")) return ledge_bad_argument;
    return guarded([&]() -> ledge_status {
        const Result<Verification> result = verify(replay->value);
        if (!result) return refuse_data(result.error(), "replay");
        const Outcome& outcome = result->outcome;
        *verification = {outcome.hash,  result->course,   outcome.ticks,   outcome.coins,
                         outcome.falls, outcome.finished, result->matches, result->assisted};
        return ledge_ok;
    });
}

ledge_status ledge_replay_inputs(const ledge_replay* replay, size_t room, uint16_t* inputs, size_t* count) {
    if (!is_handle(replay, "replay") || !has_room(room, inputs, count)) return ledge_bad_argument;
    const Inputs& own = replay->value.recording.inputs;
    const auto input_at = [&](std::size_t tick) { return static_cast<std::uint16_t>(own[tick].bits()); };
    return give_list(own.size(), input_at, room, inputs, count);
}

ledge_status ledge_replay_start(const ledge_replay* replay, ledge_run** run) {
    if (!is_handle(replay, "replay")) return ledge_bad_argument;
    const Replay& own = replay->value;
    return create(run, "run", [&](ledge_run& made) {
        made.play = std::make_shared<Play>(course_of(own.level, own.tuning, own.recording));
    });
}
