// The `.ledge` format.
#include <ledge/level/data.hpp>

namespace ledge {
namespace {

constexpr std::uint32_t newest_level_version = 2;

void add_rect(std::string& out, std::string_view keyword, const Rect& r) {
    add_line(out, keyword, {r.left, r.top, r.width, r.height});
}

double read_coordinate(LineReader& reader) { return reader.number(-coordinate_limit, coordinate_limit); }
double read_size(LineReader& reader) { return reader.number(0, coordinate_limit); }
Vec2 read_point(LineReader& reader) { return {read_coordinate(reader), read_coordinate(reader)}; }
Rect read_rect(LineReader& reader) {
    return {read_coordinate(reader), read_coordinate(reader), read_size(reader), read_size(reader)};
}

Seed read_seed(LineReader& reader) {
    const std::uint32_t number = reader.whole();
    const auto difficulty = parse_difficulty(reader.word());
    if (!difficulty) reader.fail("expected easy, normal or hard after the seed");
    return {number, difficulty.value_or(Difficulty::normal)};
}

Lift read_lift(LineReader& reader) {
    const auto seconds = [&] { return reader.number(0, Level::most_seconds); };
    Lift lift{read_rect(reader), read_point(reader), seconds(), seconds(), seconds()};
    lift.one_way = !reader.accept("solid");
    if (const auto fault = find_fault(lift)) reader.fail(fault->message);
    return lift;
}

Collider read_collider(LineReader& reader) {
    std::size_t surface = 0;
    while (surface < surface_names.size() && !reader.accept(surface_names[surface])) ++surface;
    if (surface == surface_names.size()) {
        reader.fail(join({"unknown keyword ", quote(reader.word())}));
        return {};
    }
    Collider collider{read_rect(reader), static_cast<Surface>(surface)};
    if (reader.has_word()) collider.top = {read_size(reader), read_size(reader)};
    if (reader.has_word()) collider.bottom = {read_size(reader), read_size(reader)};
    if (const auto fault = find_fault(collider)) reader.fail(fault->message);
    return collider;
}

std::uint32_t version_needed(const Level& level) { return level.name.find('#') == std::string::npos ? 1 : 2; }

} // namespace

std::string level_text(const Level& level) {
    const std::uint32_t version = version_needed(level);
    std::string out;
    add_line(out, "ledge-level", {static_cast<double>(version)});
    if (!level.name.empty()) add_line(out, "name", {}, version == 1 ? level.name : in_quotes(level.name));
    if (level.seed) add_line(out, "seed", {static_cast<double>(level.seed->number)}, name_of(level.seed->difficulty));
    add_rect(out, "bounds", level.bounds);
    add_line(out, "start", {level.start.x, level.start.y});
    for (const Rect& goal : level.goals) add_rect(out, "goal", goal);
    for (const Rect& flag : level.flags) add_rect(out, "flag", flag);
    for (const Rect& room : level.rooms) add_rect(out, "room", room);
    for (const auto& [box, surface, top, bottom] : level.colliders) {
        if (top == Slant{} && bottom == Slant{}) add_rect(out, name_of(surface), box);
        else
            add_line(out, name_of(surface),
                     {box.left, box.top, box.width, box.height, top.left, top.right, bottom.left, bottom.right});
    }
    for (const auto& [box, travel, seconds, rest, phase, one_way] : level.lifts)
        add_line(out, "lift", {box.left, box.top, box.width, box.height, travel.x, travel.y, seconds, rest, phase},
                 one_way ? "" : "solid");
    for (const Vec2 coin : level.coins) add_line(out, "coin", {coin.x, coin.y});
    return out += "end\n";
}

Level read_level(LineReader& reader) {
    Level level;
    bool has_start = false;
    const std::uint32_t version = reader.header("ledge-level", newest_level_version);
    while (reader.next()) {
        if (reader.accept("coin")) level.coins.push_back(read_point(reader));
        else if (reader.accept("name"))
            level.name = storable_name(version == 1 ? std::string(reader.rest()) : reader.text());
        else if (reader.accept("seed")) level.seed = read_seed(reader);
        else if (reader.accept("bounds")) level.bounds = read_rect(reader);
        else if (reader.accept("goal")) level.goals.push_back(read_rect(reader));
        else if (reader.accept("flag")) level.flags.push_back(read_rect(reader));
        else if (reader.accept("room")) level.rooms.push_back(read_rect(reader));
        else if (reader.accept("lift")) level.lifts.push_back(read_lift(reader));
        else if (!reader.accept("start")) level.colliders.push_back(read_collider(reader));
        else if (std::exchange(has_start, true)) reader.fail("the level has a start already");
        else level.start = read_point(reader);
        if (const auto excess = find_excess(level)) reader.fail(excess->message);
    }
    if (!has_start) reader.fail("the level needs a start");
    if (const auto fault = find_fault(level)) reader.fail(fault->message);
    return level;
}

Result<Level> parse_level(std::string_view text) {
    if (text.size() > Level::most_text_bytes) return Error{"a level file holds at most 32 MB"};
    LineReader reader(text);
    Level level = read_level(reader);
    reader.finish();
    return reader.result(std::move(level));
}

} // namespace ledge
