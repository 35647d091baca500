// The `.ledge` format.
#include <ledge/level/course.hpp>

namespace ledge {
namespace {

constexpr std::uint32_t newest_level_version = 3;
constexpr std::string_view no_wall_jump = "no_wall_jump";
constexpr std::string_view all_coins = "all-coins";
constexpr std::string_view unwritable = "\n\r\\";
constexpr std::string_view escapes = "nr\\"; ///< What follows a backslash for each of those.

void add_rect(std::string& out, std::string_view keyword, const Rect& r) {
    add_line(out, keyword, {r.left, r.top, r.width, r.height});
}

double read_coordinate(LineReader& reader) { return reader.number(-coordinate_limit, coordinate_limit); }
double read_size(LineReader& reader) { return reader.number(0, coordinate_limit); }
Vec2 read_point(LineReader& reader) { return {read_coordinate(reader), read_coordinate(reader)}; }
Rect read_rect(LineReader& reader) {
    return {read_coordinate(reader), read_coordinate(reader), read_size(reader), read_size(reader)};
}

Way read_times(LineReader& reader) {
    const auto seconds = [&] { return reader.number(0, Level::most_seconds); };
    return {read_point(reader), seconds(), seconds(), seconds()};
}

void read_corners(LineReader& reader, Way& way) {
    while (reader.accept("via")) way.via.push_back(read_point(reader));
    way.loops = reader.accept("loop");
    if (const auto fault = find_fault(way)) reader.fail(fault->message);
}

/// Higher ids are those of things' colliders.
Id read_id(LineReader& reader) { return reader.accept("id") ? reader.whole(first_thing_id - 1) : no_id; }

/// A property's text may have several lines, but a file has each thing on one.
std::string escaped(std::string_view text) {
    std::string out;
    for (const char c : text)
        if (const std::size_t at = unwritable.find(c); at != std::string_view::npos) out += {'\\', escapes[at]};
        else out += c;
    return in_quotes(out);
}

std::string read_escaped(LineReader& reader) {
    if (!reader.has_word()) reader.fail("'with' needs a name and a value");
    std::string text;
    bool follows_backslash = false;
    for (const char c : reader.text(true)) {
        const std::size_t at = follows_backslash ? escapes.find(c) : std::string_view::npos;
        if (at != std::string_view::npos) text.back() = unwritable[at];
        else text += c;
        follows_backslash = c == '\\' && !follows_backslash;
    }
    return text;
}

Lift read_lift(LineReader& reader) {
    const Rect box = read_rect(reader);
    Way way = read_times(reader);
    const bool is_solid = reader.accept("solid");
    read_corners(reader, way);
    Lift lift = Lift::on(way, box, !is_solid);
    lift.id = read_id(reader);
    return lift;
}

Thing read_thing(LineReader& reader, const ThingKind& kind) {
    Thing thing = make_thing(kind.name, read_rect(reader));
    bool lacks_target = kind.has_target;
    while (reader.has_word()) {
        if (reader.accept(kind.word_name)) {
            thing.word = reader.text(true);
        } else if (reader.accept(kind.number.name)) {
            thing.number = reader.number(kind.number.low, kind.number.high);
        } else if (kind.has_target && reader.accept("target")) {
            thing.target = read_point(reader);
            lacks_target = false;
        } else if (kind.collider != nullptr && reader.accept(no_wall_jump)) {
            thing.wall_jump = false;
        } else if (reader.accept("way")) {
            read_corners(reader, thing.way.emplace(read_times(reader)));
        } else if (kind.is_registered && reader.accept("with")) {
            thing.properties.push_back({read_escaped(reader), read_escaped(reader)});
        } else if (const Id id = read_id(reader); id != no_id) {
            thing.id = id;
        } else {
            reader.fail(join({kind.name, " has no ", quote(reader.word())}));
        }
    }
    if (lacks_target) reader.fail(join({kind.name, " needs a target"}));
    if (const auto fault = find_fault(thing)) reader.fail(fault->message);
    return thing;
}

/// Goes on with the line that was added last.
void extend_line(std::string& out, std::string_view keyword, std::initializer_list<double> numbers,
                 std::string_view tail = {}) {
    out.back() = ' ';
    add_line(out, keyword, numbers, tail);
}

void add_corners(std::string& out, const Way& way) {
    for (const Vec2 corner : way.via) extend_line(out, "via", {corner.x, corner.y});
    if (way.loops) extend_line(out, "loop", {});
}

void add_id(std::string& out, Id id) {
    if (id != no_id && id < first_thing_id) extend_line(out, "id", {static_cast<double>(id)});
}

void add_thing(std::string& out, const Thing& thing) {
    // A thing of an unknown kind is written under a keyword that reading the text will refuse.
    static constexpr ThingKind unknown{.name = "unknown_thing", .word_name = "kind"};
    const ThingKind& kind = thing.kind != nullptr ? *thing.kind : unknown;
    add_rect(out, kind.name, thing.box);
    if (!kind.word_name.empty()) extend_line(out, kind.word_name, {}, in_quotes(thing.word));
    if (!kind.number.name.empty()) extend_line(out, kind.number.name, {thing.number});
    if (kind.has_target) extend_line(out, "target", {thing.target.x, thing.target.y});
    if (!thing.wall_jump && kind.collider != nullptr) extend_line(out, no_wall_jump, {});
    if (const auto& way = thing.way) {
        extend_line(out, "way", {way->travel.x, way->travel.y, way->seconds, way->rest, way->phase});
        add_corners(out, *way);
    }
    for (const auto& [name, value] : thing.properties)
        extend_line(out, "with", {}, join({escaped(name), " ", escaped(value)}));
    add_id(out, thing.id);
}

Collider read_collider(LineReader& reader, std::string_view keyword) {
    std::size_t surface = 0;
    while (surface < surface_names.size() && !same_word(keyword, surface_names[surface])) ++surface;
    if (surface == surface_names.size()) {
        reader.fail(join({"unknown keyword ", quote(keyword)}));
        return {};
    }
    Collider collider{read_rect(reader), static_cast<Surface>(surface)};
    if (reader.has_number()) collider.top = {read_size(reader), read_size(reader)};
    if (reader.has_number()) collider.bottom = {read_size(reader), read_size(reader)};
    collider.wall_jump = !reader.accept(no_wall_jump);
    collider.id = read_id(reader);
    if (const auto fault = find_fault(collider)) reader.fail(fault->message);
    return collider;
}

void read_shape_or_thing(LineReader& reader, Level& level) {
    const std::string_view keyword = reader.word();
    if (const ThingKind* kind = find_kind(keyword)) level.things.push_back(read_thing(reader, *kind));
    else level.colliders.push_back(read_collider(reader, keyword));
}

void read_goal(LineReader& reader, Level& level) {
    if (reader.accept(all_coins)) level.is_won_by_coins = true;
    else level.goals.push_back(read_rect(reader));
}

std::uint32_t version_needed(const Level& level) {
    const bool can_jump_from_every_wall = std::ranges::all_of(level.colliders, &Collider::wall_jump) &&
                                          std::ranges::all_of(level.things, &Thing::wall_jump);
    const bool has_properties =
        std::ranges::any_of(level.things, [](const Thing& thing) { return !thing.properties.empty(); });
    if (level.is_won_by_coins || !can_jump_from_every_wall || has_properties || has_ids(level) || is_sprint(level))
        return 3;
    const bool has_path =
        std::ranges::any_of(level.lifts, [](const Lift& lift) { return lift.loops || !lift.via.empty(); });
    return has_path || is_adventure(level) || !level.things.empty() || level.name.find('#') != std::string::npos ? 2
                                                                                                                 : 1;
}

} // namespace

Seed read_seed(LineReader& reader) {
    const std::uint32_t number = reader.whole();
    const auto difficulty = parse_difficulty(reader.word());
    if (!difficulty) reader.fail("expected easy, normal or hard after the seed");
    const auto variant = reader.has_word() ? parse_variant(reader.word()) : Variant::classic;
    if (!variant) reader.fail("expected classic, adventure or sprint after the difficulty");
    return {number, difficulty.value_or(Difficulty::normal), variant.value_or(Variant::classic)};
}

std::string level_text(const Level& level) {
    const std::uint32_t version = version_needed(level);
    std::string out;
    add_line(out, "ledge-level", {static_cast<double>(version)});
    if (!level.name.empty()) add_line(out, "name", {}, version == 1 ? level.name : in_quotes(level.name));
    if (const auto& seed = level.seed)
        add_line(out, "seed", {static_cast<double>(seed->number)},
                 seed->variant == Variant::classic ? std::string(name_of(seed->difficulty))
                                                   : join({name_of(seed->difficulty), " ", name_of(seed->variant)}));
    add_rect(out, "bounds", level.bounds);
    add_line(out, "start", {level.start.x, level.start.y});
    for (const Rect& goal : level.goals) add_rect(out, "goal", goal);
    if (level.is_won_by_coins) add_line(out, "goal", {}, all_coins);
    for (const Rect& flag : level.flags) add_rect(out, "flag", flag);
    for (const Rect& room : level.rooms) add_rect(out, "room", room);
    for (const Collider& c : level.colliders) {
        const Rect& box = c.box;
        if (c.top == Slant{} && c.bottom == Slant{}) add_rect(out, name_of(c.surface), box);
        else
            add_line(
                out, name_of(c.surface),
                {box.left, box.top, box.width, box.height, c.top.left, c.top.right, c.bottom.left, c.bottom.right});
        if (!c.wall_jump) extend_line(out, no_wall_jump, {});
        add_id(out, c.id);
    }
    for (const Lift& lift : level.lifts) {
        const Rect& box = lift.box;
        add_line(out, "lift",
                 {box.left, box.top, box.width, box.height, lift.travel.x, lift.travel.y, lift.seconds, lift.rest,
                  lift.phase},
                 lift.one_way ? "" : "solid");
        add_corners(out, lift.way());
        add_id(out, lift.id);
    }
    for (const Thing& thing : level.things) add_thing(out, thing);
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
            level.name = storable_name(version == 1 ? std::string(reader.rest()) : reader.text(false));
        else if (reader.accept("seed")) level.seed = read_seed(reader);
        else if (reader.accept("bounds")) level.bounds = read_rect(reader);
        else if (reader.accept("goal")) read_goal(reader, level);
        else if (reader.accept("flag")) level.flags.push_back(read_rect(reader));
        else if (reader.accept("room")) level.rooms.push_back(read_rect(reader));
        else if (reader.accept("lift")) level.lifts.push_back(read_lift(reader));
        else if (!reader.accept("start")) read_shape_or_thing(reader, level);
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
