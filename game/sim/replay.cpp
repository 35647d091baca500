#include "game/sim/replay.hpp"

#include "game/sim/feel.hpp"
#include "game/sim/generator/generator.hpp"
#include "game/sim/hash.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t replay_version = 1;
constexpr std::string_view button_letters = "lrudjx"; // In the order of the bits below.

unsigned to_bits(Input in) {
    unsigned bits = 0;
    for (const bool held : {in.dash, in.jump, in.down, in.up, in.right, in.left})
        bits = bits * 2 + static_cast<unsigned>(held);
    return bits;
}

Input from_bits(unsigned bits) {
    const auto bit = [&](unsigned place) { return (bits >> place & 1U) != 0; };
    return {bit(0), bit(1), bit(2), bit(3), bit(4), bit(5)};
}

// A small file could heap thousands of shapes round the hero for two hours. Such a run is cut short, and so does not
// match. A real one of that length meets a few million.
constexpr std::uint64_t most_work = 50'000'000;

std::uint64_t things_near(const Character& hero, const Course& course) {
    std::uint64_t things = 0;
    const auto count = [&](std::uint32_t) { ++things; };
    const Rect near = hero.box(course.tuning()).grown(20);
    course.world().visit(near, count, count);
    course.visit_items(near, count, count);
    return things;
}

std::string tuning_lines(const Tuning& tuning) {
    std::string out;
    for (const Field& field : fields())
        if (field.group != FieldGroup::camera) add_line(out, field.key, {field.get({tuning})});
    return out;
}

void expect_line(LineReader& reader, std::string_view keyword) {
    if (!reader.next() || !reader.accept(keyword))
        reader.fail(join({"expected a line that begins with '", keyword, "'"}));
}

// Every field is spelled out, so a replay does not depend on the defaults of the Ledge that reads it.
Tuning read_tuning(LineReader& reader) {
    Feel feel;
    for (const Field& field : fields()) {
        if (field.group == FieldGroup::camera) continue;
        expect_line(reader, field.key);
        field.set(feel, field.is_switch() ? reader.whole(1) : reader.number(field.low, field.high));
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
    else inputs.resize(inputs.size() + ticks, from_bits(bits));
}

void write_inputs(std::string& out, const Inputs& inputs) {
    constexpr int words_per_line = 16;
    int words = 0;
    for (std::size_t start = 0, end = 0; start < inputs.size(); start = end) {
        while (end < inputs.size() && inputs[end] == inputs[start]) ++end;
        out += decimal(static_cast<double>(end - start)).view();
        for (unsigned place = 0; place < button_letters.size(); ++place)
            if ((to_bits(inputs[start]) >> place & 1U) != 0) out += button_letters[place];
        out += ++words % words_per_line == 0 || end == inputs.size() ? '\n' : ' ';
    }
}

} // namespace

std::uint64_t course_id(const Level& level, const Tuning& tuning) {
    return Hash().add_text(tuning_lines(tuning)).add_text(level_text(level)).value();
}

Outcome play_through(const Course& course, std::span<const Input> inputs) {
    const Assists& assists = course.assists();
    Hash hash;
    hash.add(course_id(course.level(), course.base_tuning())).add(inputs.size()).add(assists.speed_percent);
    hash.add(assists.long_coyote ? 1 : 0).add(assists.unlimited_dashes ? 1 : 0);
    Run run = start_run(course);
    std::uint64_t work = 0;
    for (const Input input : inputs) {
        if (run.ticks() % 8 == 0 && (work += 8 * things_near(run.hero, course)) > most_work) break;
        step(run, input, course);
        const Character& hero = run.hero;
        hash.add(to_bits(input)).add(static_cast<std::uint64_t>(hero.mode)).add(run.coins);
        for (const Vec2 v : {hero.position, hero.velocity}) hash.add_number(v.x).add_number(v.y);
    }
    return {run.finished, run.ticks(), run.coins, run.falls, hash.value()};
}

Recording record(const Course& course, std::span<const Input> inputs) {
    return {course.assists(), play_through(course, inputs), Inputs(inputs.begin(), inputs.end())};
}

void write_recording(std::string& out, const Recording& recording) {
    const auto& [assists, claim, inputs] = recording;
    const auto number = [](auto value) { return static_cast<double>(value); };
    add_line(out, "assists",
             {number(assists.speed_percent), number(assists.long_coyote), number(assists.unlimited_dashes)},
             "# speed, long coyote time, unlimited dashes");
    add_line(out, "result", {number(claim.finished), number(claim.ticks), number(claim.coins), number(claim.falls)},
             hexadecimal(claim.hash) + " # finished, ticks, coins, falls, hash");
    write_inputs(out, inputs);
    out += "end\n";
}

Recording read_recording(LineReader& reader) {
    Recording recording;
    expect_line(reader, "assists");
    recording.assists = {reader.whole(100), reader.whole(1) != 0, reader.whole(1) != 0};
    expect_line(reader, "result");
    recording.claim = {reader.whole(1) != 0, reader.whole(), reader.whole(), reader.whole(), reader.hexadecimal()};
    while (reader.next())
        while (reader.has_word()) read_stretch(reader, recording.inputs);
    reader.finish();
    return recording;
}

std::string replay_text(const Course& course, const Recording& recording) {
    std::string out;
    add_line(out, "ledge-replay", {replay_version});
    out += tuning_lines(course.base_tuning());
    out += level_text(course.level());
    write_recording(out, recording);
    return out;
}

Result<Replay> parse_replay(std::string_view text) {
    if (text.size() > Level::most_text_bytes) return Error{"a replay file holds at most 32 MB"};
    LineReader reader(text);
    reader.header("ledge-replay", replay_version);
    return reader.result(Replay{read_tuning(reader), read_level(reader), read_recording(reader)});
}

Verification identify(const Course& course, const Recording& recording, const Outcome& outcome) {
    const auto& seed = course.level().seed;
    const std::uint64_t id = course_id(course.level(), course.base_tuning());
    const bool is_standard = seed && id == course_id(generate_level(*seed, {}), {});
    return {outcome, outcome == recording.claim, recording.assists.any(), id, is_standard ? seed : std::nullopt};
}

Verification verify(const Replay& replay) {
    const Course course(replay.level, replay.tuning, replay.recording.assists);
    return identify(course, replay.recording, play_through(course, replay.recording.inputs));
}

std::string verification_json(const Verification& verification) {
    const auto& [outcome, matches, assisted, course, seed] = verification;
    const auto truth = [](bool value) { return value ? "true" : "false"; };
    return join({R"({"matches":)", truth(matches), R"(,"finished":)", truth(outcome.finished), R"(,"ticks":)",
                 decimal(outcome.ticks), R"(,"coins":)", decimal(outcome.coins), R"(,"falls":)", decimal(outcome.falls),
                 R"(,"hash":")", hexadecimal(outcome.hash), R"(","assisted":)", truth(assisted), R"(,"course":")",
                 hexadecimal(course), R"(","seed":)",
                 seed ? join({decimal(seed->number), R"(,"difficulty":")", name_of(seed->difficulty), "\"}"})
                      : R"(null,"difficulty":null})"});
}

} // namespace ledge
