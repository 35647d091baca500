#include "src/maps/project/hero.hpp"

#include <ledge/report/edits.hpp>

#include <fmt/format.h>

#include <set>

namespace ledge {

std::string edited(std::string text, const Edit& edit, const std::filesystem::path& file) {
    for (const std::string& key : edit.dropped) text = without_answer(text, key, file);
    for (const std::string& answer : edit.answers) text = with_answer(text, answer, file);
    parse_project(text, file);
    return text;
}

std::string_view key_part_of(std::string_view line) {
    bool is_in_quotes = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '=' && !is_in_quotes) return line.substr(0, at + 1);
        if (line[at] == '"') is_in_quotes = !is_in_quotes;
        if (line[at] == '\\') ++at;
    }
    return {};
}

std::string line_for_reply(const std::string& reply, const std::string& guess) {
    if (!reply.starts_with('{') && !key_part_of(reply).empty()) return reply;
    const Marker marker = parse_marker(reply);
    std::string value = reply;
    if (const Vec2* pair = std::get_if<Vec2>(&marker)) value = fmt::format("[{}, {}]", pair->x, pair->y);
    else if (reply.find_first_of("{[\"'") != 0 && !parse_number(reply) && reply != "true" && reply != "false")
        value = fmt::format("\"{}\"", reply);
    return join({key_part_of(guess), " ", value});
}

Edit placing(Role marker, Vec2 place, const LoadedLevel& loaded, const Mapping& mapping) {
    const std::string_view name = Meaning(marker).name();
    const MapRoom* room = loaded.room_at(place);
    const Vec2 pixels = place / loaded.scale - (room != nullptr ? room->origin : Vec2{});
    Edit edit{{fmt::format("{}{} = [{}, {}]", room != nullptr ? room->own_key : mapping.own_key, name,
                           std::llround(pixels.x), std::llround(pixels.y))}};
    // The marker moves, so one that was placed in another room of the level goes.
    for (const MapRoom& other : loaded.rooms)
        if (&other != room) edit.dropped.push_back(join({other.own_key, name}));
    return edit;
}

bool has_own_hero(const Mapping& mapping, const Project& project) {
    const auto hero_of = [](const Mapping& one) {
        return std::tie(one.hero, one.has_ledges_hero, one.has_other_moves);
    };
    return hero_of(mapping) != hero_of(project.mapping);
}

Edit giving_hero(const std::map<std::string, std::string>& values, const Project& project, const Mapping& mapping) {
    const bool is_own = has_own_hero(mapping, project);
    const std::string table = is_own ? mapping.own_key + "hero" : "hero";
    // What the top of the file says may also be said for every map.
    const std::string twin_table = is_own ? table : R"(map."*".hero)";
    Edit edit;
    const auto drop = [&](std::string_view key) {
        for (const std::string& from : std::set{table, twin_table})
            edit.dropped.push_back(key.empty() ? from : join({from, ".", key}));
    };
    if (values.empty()) {
        for (const std::string& key : hero_keys()) drop(key);
        drop("");
        edit.answers.push_back(table + R"(.from = "ledge")");
        return edit;
    }
    drop("from");
    if (mapping.has_ledges_hero) drop("");
    if (values.contains("run_speed")) drop("top_speed");
    if (values.contains("jump_height")) drop("jump_speed");
    if (values.contains("jump_speed")) drop("jump_height");
    if (values.contains("gravity"))
        for (const char* key : {"highest_jump", "lowest_jump", "time_to_apex"}) drop(key);
    for (const auto& [key, value] : values) {
        if (!is_own) edit.dropped.push_back(join({twin_table, ".", key}));
        edit.answers.push_back(fmt::format("{}.{} = {}", table, key, value));
    }
    return edit;
}

} // namespace ledge
