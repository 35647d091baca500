#include "game/app/runs/kept_run.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t kept_run_version = 1;
/// The version of the replay format whose recording follows the heading.
constexpr std::uint32_t its_recording_version = 3;
static_assert(its_recording_version == recording_version, "a new form of recording needs a new version of this file");

std::optional<Seed> read_seed_line(LineReader& reader) {
    reader.expect_line("seed");
    if (reader.accept("none")) return std::nullopt;
    return read_seed(reader);
}

} // namespace

void write_place(std::string& out, std::uint32_t order, const RunPlace& place) {
    const auto& seed = place.seed;
    add_line(out, "order", {static_cast<double>(order)});
    add_line(out, "course", {}, hexadecimal(place.course));
    add_line(out, "home", {}, hexadecimal(place.home));
    add_line(out, "seed", {},
             seed ? join({decimal(seed->number), " ", name_of(seed->difficulty), " ", name_of(seed->variant)})
                  : "none");
    add_line(out, "tuning", {}, hexadecimal(place.tuning));
}

RunPlace read_place(LineReader& reader) {
    const auto read_id = [&](std::string_view keyword) {
        reader.expect_line(keyword);
        return reader.hexadecimal();
    };
    return {read_id("course"), read_id("home"), read_seed_line(reader), read_id("tuning")};
}

std::string kept_run_heading(std::uint32_t order, const RunPlace& place) {
    std::string out;
    add_line(out, "ledge-run", {kept_run_version});
    write_place(out, order, place);
    return out;
}

Result<KeptRun> parse_kept_run(std::string_view text) {
    LineReader reader(text);
    reader.header("ledge-run", kept_run_version);
    reader.expect_line("order");
    return reader.result(KeptRun{reader.whole(KeptRun::highest_order), read_place(reader),
                                 read_recording(reader, its_recording_version)});
}

} // namespace ledge
