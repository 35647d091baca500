#include "game/app/progress/level_record.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t level_record_version = 1;

} // namespace

Medal medal_for(std::uint32_t ticks, std::uint32_t par_ticks) {
    if (ticks <= par_ticks) return Medal::gold;
    if (ticks <= 1.25 * par_ticks) return Medal::silver;
    return ticks <= 1.75 * par_ticks ? Medal::bronze : Medal::none;
}

Score score_of(const Run& run, const Course& course, std::uint32_t par_ticks) {
    Finds secrets;
    for (const PlacedThing& thing : course.things()) {
        if (thing.kind->name != "secret") continue;
        ++secrets.total;
        if (run.changes.progress.has(thing.slot)) ++secrets.found;
    }
    const Finds coins{run.coins, static_cast<std::uint32_t>(course.level().coins.size())};
    return {run.ticks(), run.falls, coins, secrets, medal_for(run.ticks(), par_ticks)};
}

std::string RecordKey::file_name(std::string_view prefix) const {
    return join({prefix, hexadecimal(course), is_assisted ? "-assisted" : ""});
}

void LevelRecord::take_in(const LevelRecord& other) {
    order = std::max(order, other.order);
    best.ticks = std::min(best.ticks, other.best.ticks);
    best.falls = std::min(best.falls, other.best.falls);
    best.coins.found = std::max(best.coins.found, other.best.coins.found);
    best.secrets.found = std::max(best.secrets.found, other.best.secrets.found);
    best.medal = std::max(best.medal, other.best.medal);
}

std::string LevelRecord::text() const {
    std::string out;
    add_line(out, "ledge-record", {level_record_version});
    write_place(out, order, place);
    add_line(out, "name", {}, in_quotes(name));
    add_line(out, "assisted", {is_assisted ? 1.0 : 0.0});
    add_line(out, "best", {1.0 * best.ticks, 1.0 * best.falls, static_cast<double>(best.medal)});
    add_line(out, "coins", {1.0 * best.coins.found, 1.0 * best.coins.total});
    add_line(out, "secrets", {1.0 * best.secrets.found, 1.0 * best.secrets.total});
    return out += "end\n";
}

Result<LevelRecord> LevelRecord::parse(std::string_view text) {
    LineReader reader(text);
    const auto line = [&](std::string_view keyword) -> LineReader& {
        reader.expect_line(keyword);
        return reader;
    };
    LevelRecord record;
    reader.header("ledge-record", level_record_version);
    record.order = line("order").whole(KeptRun::highest_order);
    record.place = read_place(reader);
    record.name = line("name").text(false);
    record.is_assisted = line("assisted").whole(1) != 0;
    record.best.ticks = line("best").whole(most_replay_ticks);
    record.best.falls = reader.whole();
    record.best.medal = static_cast<Medal>(reader.whole(static_cast<std::uint32_t>(Medal::gold)));
    record.best.coins = {line("coins").whole(), reader.whole()};
    record.best.secrets = {line("secrets").whole(), reader.whole()};
    if (reader.next()) reader.fail("expected 'end'");
    reader.finish();
    return reader.result(record);
}

} // namespace ledge
