#include "game/sim/level.hpp"

#include <ledge/fixed_step.hpp>

namespace ledge {
namespace {

constexpr std::uint32_t level_version = 1;
constexpr double longest_lift_seconds = 3600;

template <typename... Numbers> void round_all(Numbers&... numbers) { ((numbers = as_stored(numbers)), ...); }
void round_rect(Rect& r) { round_all(r.left, r.top, r.width, r.height); }

bool within_limit(const Rect& r) {
    const auto near = [](double value) { return std::abs(value) <= coordinate_limit; };
    return near(r.left) && near(r.top) && near(r.right()) && near(r.bottom()) && r.width >= 0 && r.height >= 0 &&
           near(r.width) && near(r.height);
}

bool has_valid_slants(const Collider& c) {
    const double room = c.box.height + 1e-5;
    return std::min({c.top.left, c.top.right, c.bottom.left, c.bottom.right}) >= 0 &&
           c.top.left + c.bottom.left <= room && c.top.right + c.bottom.right <= room &&
           (c.box.width > 0 || (c.top == Slant{} && c.bottom == Slant{}));
}

std::optional<Error> find_excess(const Level& level) {
    const auto excess = [](std::size_t most, std::string_view things) {
        return Error{join({"a level holds at most ", decimal(static_cast<double>(most)), things})};
    };
    if (level.coins.size() > Level::most_coins) return excess(Level::most_coins, " coins");
    if (level.colliders.size() + level.lifts.size() > Level::most_shapes) return excess(Level::most_shapes, " shapes");
    if (level.goals.size() + level.flags.size() + level.rooms.size() > Level::most_markers)
        return excess(Level::most_markers, " goals, flags and rooms");
    return std::nullopt;
}

constexpr std::string_view slant_message = "a shape's slanted edges must stay inside its box and not cross";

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
    const auto seconds = [&] { return reader.number(0, longest_lift_seconds); };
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
    if (!has_valid_slants(collider)) reader.fail(std::string(slant_message));
    return collider;
}

/// A name as one line of a file can hold it.
std::string storable_name(std::string_view name) {
    std::string text(name.substr(0, 80));
    while (text.size() < name.size() && !text.empty() && (name[text.size()] & 0xC0) == 0x80) text.pop_back();
    for (char& c : text)
        if (c == '#' || static_cast<unsigned char>(c) < ' ') c = ' ';
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, std::min(text.find_first_not_of(' '), text.size()));
}

} // namespace

std::optional<Difficulty> parse_difficulty(std::string_view name) {
    for (std::size_t i = 0; i < difficulty_names.size(); ++i)
        if (same_word(name, difficulty_names[i])) return static_cast<Difficulty>(i);
    return std::nullopt;
}

void round_as_stored(Level& level) {
    level.name = storable_name(level.name);
    round_rect(level.bounds);
    round_all(level.start.x, level.start.y);
    for (auto* rects : {&level.goals, &level.flags, &level.rooms})
        for (Rect& rect : *rects) round_rect(rect);
    for (Collider& c : level.colliders) {
        round_rect(c.box);
        round_all(c.top.left, c.top.right, c.bottom.left, c.bottom.right);
    }
    for (Lift& lift : level.lifts) {
        round_rect(lift.box);
        round_all(lift.travel.x, lift.travel.y, lift.seconds, lift.rest, lift.phase);
    }
    for (Vec2& coin : level.coins) round_all(coin.x, coin.y);
}

std::optional<Error> find_fault(const Lift& lift) {
    constexpr double top_speed = 3000;
    const auto timely = [](double seconds) { return seconds >= 0 && seconds <= longest_lift_seconds; };
    if (timely(lift.seconds) && timely(lift.rest) && timely(lift.phase) &&
        length(lift.travel) <= top_speed * lift.seconds)
        return std::nullopt;
    return Error{"a lift's times must be from 0 to 3600 s, and its speed at most 3000 units/s"};
}

std::optional<Error> find_fault(const Level& level) {
    if (auto excess = find_excess(level)) return excess;
    bool near = within_limit(level.bounds) && within_limit(Rect::around(level.start, {}));
    for (const auto* rects : {&level.goals, &level.flags, &level.rooms})
        for (const Rect& rect : *rects) near = near && within_limit(rect);
    for (const Vec2 coin : level.coins) near = near && within_limit(Rect::around(coin, {}));
    for (const Collider& collider : level.colliders) near = near && within_limit(collider.box);
    for (const Lift& lift : level.lifts) near = near && within_limit(lift.box) && within_limit(lift.path());
    if (!near) return Error{join({"everything must lie within ", decimal(coordinate_limit), " units of the origin"})};

    for (const Collider& collider : level.colliders)
        if (!has_valid_slants(collider)) return Error{std::string(slant_message)};
    for (const Lift& lift : level.lifts)
        if (auto fault = find_fault(lift)) return fault;
    if (std::min(level.bounds.width, level.bounds.height) < 32)
        return Error{"the level needs bounds of at least 32 by 32 units"};
    if (level.bounds.nearest(level.start) != level.start) return Error{"the start lies outside the level's bounds"};
    if (level.goals.empty()) return Error{"the level needs a goal"};
    return std::nullopt;
}

std::string level_text(const Level& level) {
    std::string out;
    add_line(out, "ledge-level", {level_version});
    if (!level.name.empty()) add_line(out, "name", {}, level.name);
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
    reader.header("ledge-level", level_version);
    while (reader.next()) {
        if (reader.accept("coin")) level.coins.push_back(read_point(reader));
        else if (reader.accept("name")) level.name = storable_name(reader.rest());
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
