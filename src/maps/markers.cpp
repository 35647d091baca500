#include "src/maps/markers.hpp"

#include "src/maps/document.hpp"
#include "src/maps/toml_file.hpp"

#include <ledge/aabb.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

const Vec2* point_of(const std::optional<Marker>& marker) { return marker ? std::get_if<Vec2>(&*marker) : nullptr; }

using Subject = Assumption::Subject;

std::optional<std::size_t> edge_of(const std::optional<Marker>& marker) {
    const auto* name = marker ? std::get_if<std::string>(&*marker) : nullptr;
    for (std::size_t edge = 0; edge < edge_names.size() && name != nullptr; ++edge)
        if (same_word(*name, edge_names[edge])) return edge;
    return std::nullopt;
}

/// The box that stands for a point must not reach through a wall or a floor.
Rect kept_to_its_side(Rect box, Vec2 point, std::span<const Collider> colliders) {
    for (const Collider& c : colliders) {
        if (c.surface != Surface::solid || !aabb_overlaps(box, c.box)) continue;
        const double top = c.top_at(point.x);
        const double bottom = c.bottom_at(point.x);
        const bool is_in_line = point.x > c.box.left && point.x < c.box.right();
        if (is_in_line && point.y > top && point.y < bottom) return Rect::around(point, {2, 2});
        Vec2 low = box.position();
        Vec2 high = low + box.size();
        if (is_in_line && point.y <= top && high.y >= bottom) high.y = top;
        else if (is_in_line && point.y >= bottom && low.y <= top) low.y = bottom;
        else if (point.x <= c.box.left && high.x >= c.box.right()) high.x = c.box.left;
        else if (point.x >= c.box.right() && low.x <= c.box.left) low.x = c.box.right();
        box = Rect::between(low, high);
    }
    return box;
}

void ask(LoadedLevel& loaded, Subject subject, std::string label, std::string question, std::string answer, Vec2 at) {
    loaded.guesswork.assumptions.push_back({.stake = Stake::whole_level,
                                            .label = std::move(label),
                                            .question = std::move(question),
                                            .answer = std::move(answer),
                                            .at = at,
                                            .subject = subject});
}

} // namespace

std::string marker_line(Role role, std::string_view label, Vec2 at, const LoadedLevel& loaded, const Mapping& mapping) {
    const std::string_view key = Meaning(role).name();
    if (!label.empty())
        return fmt::format("{}{} = {}", (role == Role::start ? mapping.start : mapping.goal) ? mapping.own_key : "",
                           key, toml_string(label));
    return fmt::format("{}{} = [{}, {}]", mapping.own_key, key, std::llround(at.x / loaded.scale),
                       std::llround(at.y / loaded.scale));
}

void Markers::note(Sighting sighting) {
    const Finding& finding = sighting.finding;
    if (sightings_.size() > 2 * MapLimits::objects)
        throw NodeError(0, fmt::format("over the limit of {} goals, flags and rooms", Level::most_markers));
    if (finding.role == Role::start || finding.role == Role::goal) {
        Finding::Weight& weight = surest_weights_[finding.role == Role::start ? 0 : 1];
        weight = std::max(weight, finding.weight);
    }
    sightings_.push_back(std::move(sighting));
}

bool Markers::is_outweighed(Role role, Finding::Weight weight) const {
    if (role != Role::start && role != Role::goal) return false;
    const std::optional<Marker>& given = role == Role::start ? mapping_.start : mapping_.goal;
    return point_of(given) != nullptr || edge_of(given) ||
           weight < (given ? Finding::Weight::mapping : surest_weights_[role == Role::start ? 0 : 1]);
}

std::vector<const Sighting*> Markers::surest(Role role) const {
    std::vector<const Sighting*> found;
    for (const Sighting& sighting : sightings_)
        if (sighting.finding.role == role && !is_outweighed(role, sighting.finding.weight)) found.push_back(&sighting);
    return found;
}

// Those of the level that was asked for, if it has any.
std::vector<const Sighting*> Markers::surest_nearby(Role role) const {
    std::vector<const Sighting*> found = surest(role);
    const auto is_elsewhere = [&](const Sighting* one) {
        return map_.rooms.empty() || !same_word(map_.rooms[one->layer->room].name, mapping_.level);
    };
    if (!std::ranges::all_of(found, is_elsewhere)) std::erase_if(found, is_elsewhere);
    return found;
}

bool Markers::has_own_label(const Sighting& sighting) const {
    return !sighting.title.empty() && std::ranges::count(sightings_, sighting.title, &Sighting::title) == 1;
}

std::vector<const Sighting*> Markers::passed_over() const {
    std::vector<const Sighting*> found;
    for (const Sighting& sighting : sightings_)
        if (sighting.finding.stake && is_outweighed(sighting.finding.role, sighting.finding.weight))
            found.push_back(&sighting);
    return found;
}

void Markers::place(LoadedLevel& loaded) {
    place_start(loaded);
    place_goals(loaded);
    for (const auto& [given, source] :
         {std::pair{&mapping_.start, &loaded.start}, std::pair{&mapping_.goal, &loaded.goal}})
        if (*given && source->rule.empty() && !edge_of(*given))
            loaded.notes.push_back(fmt::format("{} is given, which is neither X,Y nor a label in this map",
                                               quote(std::get<std::string>(**given))));
}

void Markers::place_start(LoadedLevel& loaded) const {
    if (const Vec2* point = point_of(mapping_.start)) {
        loaded.level.start = *point * loaded.scale;
        loaded.start = {"the given place"};
        return;
    }
    const std::vector<const Sighting*> starts = surest_nearby(Role::start);
    if (starts.empty()) return;

    const Sighting& first = *starts.front();
    const Vec2 foot = first.box.foot();
    loaded.level.start = foot;
    loaded.start = {first.finding.rule,
                    first.finding.label == first.title || first.finding.clue == Finding::Clue::class_name
                        ? first.finding.label
                        : ""};
    const auto others = std::ranges::count_if(
        starts, [&](const Sighting* start) { return length(start->box.foot() - foot) > world_tile; });
    const bool is_alone_in_its_level =
        !map_.rooms.empty() &&
        std::ranges::count(starts, first.layer->room, [](const Sighting* start) { return start->layer->room; }) == 1;
    const std::string answer =
        others > 0 && is_alone_in_its_level
            ? fmt::format("{}level = {}", mapping_.own_key, toml_string(map_.rooms[first.layer->room].name))
            : marker_line(Role::start, has_own_label(first) ? first.title : "", foot, loaded, mapping_);
    if (others > 0)
        ask(loaded, is_alone_in_its_level ? Subject::other : Subject::start, first.finding.label,
            fmt::format("Which of {} possible starts is it? This one is {}.", others + 1, quote(first.finding.label)),
            answer, foot);
    else if (first.finding.stake)
        ask(loaded, Subject::start, first.finding.label,
            fmt::format("Does the hero start at {}?", quote(first.finding.label)), answer, foot);

    if (const Vec2 size = first.box.size() / loaded.scale; first.box.height > 3 * world_tile &&
                                                           !mapping_.hero.contains("height") && !mapping_.scale &&
                                                           first.finding.weight != Finding::Weight::exact)
        ask(loaded, Subject::other, first.finding.label,
            "How large is the hero? The map's is much larger than Ledge's.",
            fmt::format("hero.size = [{:.0f}, {:.0f}]", size.x, size.y), foot);
}

void Markers::place_goals(LoadedLevel& loaded) const {
    Level& level = loaded.level;
    if (const Vec2* point = point_of(mapping_.goal)) {
        level.goals = {
            kept_to_its_side(Rect::around(*point * loaded.scale, marker_size), *point * loaded.scale, level.colliders)};
        loaded.goal = {"the given place"};
    }
    std::vector<const Sighting*> goals = surest_nearby(Role::goal);
    // With a start in each level, the question is which level is meant.
    const std::vector<const Sighting*> starts = surest_nearby(Role::start);
    const auto is_apart = [&](const Sighting* one) { return one->layer->room != starts.front()->layer->room; };
    if (std::ranges::any_of(starts, is_apart) && !std::ranges::all_of(goals, is_apart)) std::erase_if(goals, is_apart);
    // One of several exits may be the way back, or another level's.
    const auto differs = [&](const Sighting* goal) {
        const Sighting& first = *goals.front();
        return goal->finding.weight < Finding::Weight::exact &&
               std::tie(goal->title, goal->properties, goal->layer->room) !=
                   std::tie(first.title, first.properties, first.layer->room);
    };
    const std::size_t choices = std::ranges::any_of(goals, differs) ? goals.size() : 1;
    if (choices > 1)
        goals = {
            std::ranges::max(goals, {}, [&](const Sighting* goal) { return length(goal->box.foot() - level.start); })};

    std::set<std::string> asked;
    for (const Sighting* goal : goals) {
        const Finding& finding = goal->finding;
        if (level.goals.size() > Level::most_markers) break;
        const Rect area = marker_area(goal->box);
        level.goals.push_back(area == goal->box ? area : kept_to_its_side(area, goal->box.foot(), level.colliders));
        if (loaded.goal.rule.empty())
            loaded.goal = {finding.rule, finding.label == goal->title || finding.clue == Finding::Clue::class_name
                                             ? finding.label
                                             : ""};
        if (choices > 1)
            ask(loaded, Subject::goal, finding.label,
                fmt::format("Which of {} possible goals ends the level? This one is {}.", choices,
                            quote(goal->title.empty() ? finding.label : goal->title)),
                marker_line(Role::goal, has_own_label(*goal) ? goal->title : "", area.center(), loaded, mapping_),
                area.center());
        else if (finding.stake && asked.insert(finding.label).second)
            ask(loaded, Subject::goal, finding.label,
                finding.question.empty() ? fmt::format("Does the level end at {}?", quote(finding.label))
                                         : finding.question,
                marker_line(Role::goal, finding.label.ends_with("/*") ? "" : finding.label, area.center(), loaded,
                            mapping_),
                area.center());
    }
}

void Markers::place_at_edge(LoadedLevel& loaded) const {
    const auto edge = edge_of(mapping_.goal);
    if (!edge) return;
    const Rect& all = loaded.level.bounds;
    const std::array<Rect, 4> strips{{{all.left, all.top, 1, all.height},
                                      {all.right() - 1, all.top, 1, all.height},
                                      {all.left, all.top, all.width, 1},
                                      {all.left, all.bottom() - 1, all.width, 1}}};
    loaded.level.goals = {strips.at(*edge)};
    loaded.goal = {.rule = "the map's " + std::string(edge_names.at(*edge)), .is_edge = true};
}

} // namespace ledge
