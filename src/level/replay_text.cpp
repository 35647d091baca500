// A replay's text.
#include "src/level/replay_parts.hpp"

#include <ledge/level/feel.hpp>

namespace ledge {
namespace {

/// In the order of `Input::bits`. The spare buttons are a, b, c and e, because d is Down.
constexpr std::string_view button_letters = "lrudjxabce";
static_assert(button_letters.size() == Input::button_count);

void read_value(LineReader& reader, const Field& field, Feel& feel) {
    // The unit was rounded too, so a value at the very end of its range may now lie a little past it.
    const double scale = field.scale_in(feel.movement);
    const double rounding = scale == 1 ? 0 : 1e-6;
    const double low = as_stored(field.low * std::max(scale - rounding, scale / 2));
    field.set(feel,
              field.is_switch() ? reader.whole(1) : reader.number(low, as_stored(field.high * (scale + rounding))));
}

// Every key of version 1 is spelled out, so those defaults are free to change.
Tuning read_tuning(LineReader& reader) {
    Feel feel;
    reader.next();
    if (reader.accept("unit")) {
        feel.movement.unit = reader.number(1e-6, 1e6);
        reader.next();
    }
    for (const Field& field : fields()) {
        if (field.is_later || field.group == FieldGroup::camera) continue;
        reader.expect(field.key);
        read_value(reader, field, feel);
        reader.next();
    }
    for (const Field& field : fields()) {
        if (!field.is_later || !reader.accept(field.key)) continue;
        read_value(reader, field, feel);
        reader.next();
    }
    return feel.movement;
}

/// A word such as "35rj": right and jump held for 35 ticks.
void read_stretch(LineReader& reader, Inputs& inputs) {
    const std::string_view word = reader.word();
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::uint32_t ticks = parse_whole(word.substr(0, digits)).value_or(0);
    std::string_view letters = word.substr(digits);
    unsigned bits = 0;
    for (unsigned place = 0; place < button_letters.size(); ++place) {
        if (!same_word(letters.substr(0, 1), button_letters.substr(place, 1))) continue;
        bits |= 1U << place;
        letters.remove_prefix(1);
    }
    if (ticks == 0 || !letters.empty())
        reader.fail(join({"expected ticks and buttons, such as 35rj, found ", quote(word)}));
    else if (ticks > most_replay_ticks - inputs.size()) reader.fail("a replay lasts at most two hours");
    else inputs.resize(inputs.size() + ticks, Input::from_bits(bits));
}

void write_inputs(std::string& out, std::span<const Input> inputs) {
    constexpr int words_per_line = 16;
    int words = 0;
    for (std::size_t start = 0, end = 0; start < inputs.size(); start = end) {
        while (end < inputs.size() && inputs[end] == inputs[start]) ++end;
        out += decimal(static_cast<double>(end - start)).view();
        for (unsigned place = 0; place < button_letters.size(); ++place)
            if ((inputs[start].bits() >> place & 1U) != 0) out += button_letters[place];
        out += ++words % words_per_line == 0 || end == inputs.size() ? '\n' : ' ';
    }
}

Assists read_assists(LineReader& reader) { return {reader.whole(100), reader.whole(1) != 0, reader.whole(1) != 0}; }

/// The line `assists`, and each `assists_from` after it. Ends on the line that follows those.
void read_assist_lines(LineReader& reader, Recording& recording) {
    reader.expect_line("assists");
    std::vector<AssistChange> changes{{0, read_assists(reader)}};
    while (reader.next() && reader.accept("assists_from")) {
        const std::uint32_t tick = reader.whole(most_replay_ticks);
        if (tick <= changes.back().tick) reader.fail("each change of the assists must come at a later tick");
        changes.push_back({tick, read_assists(reader)});
    }
    recording.assists = all_assists_in(changes);
    if (changes.size() > 1) recording.assist_changes = std::move(changes);
}

template <typename Value> double number(Value value) { return static_cast<double>(value); }

void write_rules(std::string& out, unsigned revision, const Assists& assists, std::span<const AssistChange> changes) {
    add_line(out, "rules", {number(revision)});
    const Assists& first = changes.empty() ? assists : changes.front().assists;
    add_line(out, "assists", {number(first.speed_percent), number(first.long_coyote), number(first.unlimited_dashes)},
             "# speed, long coyote time, unlimited dashes");
    for (const auto& [tick, later] : changes)
        if (tick > 0)
            add_line(
                out, "assists_from",
                {number(tick), number(later.speed_percent), number(later.long_coyote), number(later.unlimited_dashes)});
}

void write_play(std::string& out, const Outcome& claim, std::span<const Input> inputs) {
    add_line(out, "result", {number(claim.finished), number(claim.ticks), number(claim.coins), number(claim.falls)},
             ShortText().hexadecimal(claim.hash) << " # finished, ticks, coins, falls, hash");
    write_inputs(out, inputs);
    out += "end\n";
}

} // namespace

std::string tuning_lines(const Tuning& tuning) {
    std::string first;
    std::string later;
    if (tuning.unit != 1) add_line(first, "unit", {tuning.unit});
    for (const Field& field : fields())
        if (const double value = field.get({tuning});
            field.group != FieldGroup::camera && !(field.is_later && value == field.get({})))
            add_line(field.is_later ? later : first, field.key, {value});
    return first + later;
}

void write_recording(std::string& out, const Recording& recording) {
    write_rules(out, recording.revision, recording.assists, recording.assist_changes);
    write_play(out, recording.claim, recording.inputs);
}

void write_recording(std::string& out, const Course& course, const Run& run, std::span<const Input> inputs) {
    write_rules(out, course.tuning().revision, course.assists(), course.assist_changes());
    write_play(out, {run.finished, run.ticks(), run.coins, run.falls}, inputs);
}

Recording read_recording(LineReader& reader, std::uint32_t version) {
    Recording recording{.revision = version == 1 ? 1 : reader.header("rules", newest_revision)};
    read_assist_lines(reader, recording);
    reader.expect("result");
    recording.claim = {reader.whole(1) != 0, reader.whole(), reader.whole(), reader.whole(), reader.hexadecimal()};
    while (reader.next())
        while (reader.has_word()) read_stretch(reader, recording.inputs);
    reader.finish();
    return recording;
}

std::string replay_text(const Course& course, const Recording& recording) {
    std::string out;
    add_line(out, "ledge-replay", {recording_version});
    out += tuning_lines(course.base_tuning());
    out += level_text(course.level());
    write_recording(out, recording);
    return out;
}

Result<Replay> parse_replay(std::string_view text) {
    if (text.size() > Level::most_text_bytes) return Error{"a replay file holds at most 32 MB"};
    LineReader reader(text);
    const std::uint32_t version = reader.header("ledge-replay", recording_version);
    return reader.result(Replay{read_tuning(reader), read_level(reader), read_recording(reader, version)});
}

} // namespace ledge
