#include "src/maps/import/markers.hpp"

#include "src/maps/import/guesses.hpp"
#include "src/maps/project/toml_file.hpp"

#include <ledge/aabb.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Subject = Assumption::Subject;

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

/// A place that is given inside the ground means the ground's top.
Vec2 on_top_of_ground(Vec2 feet, std::span<const Collider> colliders) {
    const auto holds_the_feet = [&](const Collider& c) {
        return c.surface == Surface::solid && feet.x >= c.box.left && feet.x < c.box.right() &&
               feet.y > c.top_at(feet.x) && feet.y <= c.bottom_at(feet.x);
    };
    for (auto ground = std::ranges::find_if(colliders, holds_the_feet); ground != colliders.end();
         ground = std::ranges::find_if(colliders, holds_the_feet))
        feet.y = ground->top_at(feet.x);
    return feet;
}

MarkerSource source_of(const Sighting& sighting) {
    const Finding& finding = sighting.finding;
    const bool is_by_own_label = finding.source != Finding::Source::layer &&
                                 (finding.label == sighting.title || finding.clue == Finding::Clue::class_name);
    return {finding.reason, is_by_own_label ? finding.label : ""};
}

template <typename BoxOf> const PlacedRoom& nearest_room(std::span<const PlacedRoom> rooms, Vec2 at, BoxOf box_of) {
    const auto distance = [&](const PlacedRoom& room) { return length(std::invoke(box_of, room).nearest(at) - at); };
    return *std::ranges::min_element(rooms, {}, distance);
}

Rect box_in_editor(const PlacedRoom& placed) { return placed.box.moved(Vec2{} - placed.shift); }

} // namespace

Markers::Markers(const Space& space, std::span<const PlacedRoom> rooms, const AnswerScope& scope, double scale)
    : space_(space), rooms_(rooms), scope_(scope), scale_(scale), start_(find_given(Role::start)),
      goal_(find_given(Role::goal)) {}

// What is said of one room is in that room's pixels, and goes before what is said of the whole, in the world's.
Markers::Given Markers::find_given(Role role) const {
    const auto marker = role == Role::start ? &Mapping::start : &Mapping::goal;
    const auto line = role == Role::start ? &Mapping::start_line : &Mapping::goal_line;
    const auto says_its_own = [&](const PlacedRoom& placed) {
        const Mapping& own = placed.room->mapping;
        const bool is_inherited = own.*line == space_.mapping.*line && own.*marker == space_.mapping.*marker;
        const bool is_overruled = role == Role::start && !space_.mapping.level.empty() && space_.chosen != nullptr &&
                                  placed.room != space_.chosen;
        return rooms_.size() > 1 && own.*marker && !is_inherited && !is_overruled;
    };
    const auto own = std::ranges::find_if(rooms_, says_its_own);
    const PlacedRoom* room = own != rooms_.end() ? &*own : nullptr;
    const Mapping& mapping = room != nullptr ? room->room->mapping : space_.mapping;
    const std::optional<Marker>& said = mapping.*marker;
    if (!said) return {};
    if (const Vec2* point = std::get_if<Vec2>(&*said)) {
        const Vec2 offset = room != nullptr ? room->offset : nearest_room(rooms_, *point, box_in_editor).shift;
        return {.point = (*point + offset) * scale_, .is_binding = true, .room = room};
    }
    const auto& name = std::get<std::string>(*said);
    return {.name = name, .is_binding = mapping.*line == 0 || is_a_goal_without_a_place(name), .room = room};
}

std::string Markers::line_for(Role role, const std::string& label, Vec2 at) const {
    const std::string_view key = Meaning(role).name();
    if (label.empty()) {
        const PlacedRoom& room = nearest_room(rooms_, at / scale_ - Vec2{0, 0.5}, &PlacedRoom::box);
        const Vec2 own = at / scale_ - room.offset;
        return fmt::format("{}{} = [{}, {}]", room.room->mapping.own_key, key, std::llround(own.x),
                           std::llround(own.y));
    }
    const bool is_for_all =
        !(role == Role::start ? space_.mapping.start : space_.mapping.goal) && scope_.suits_all(role, label);
    return fmt::format("{}{} = {}", is_for_all ? "" : space_.mapping.own_key, key, toml_string(as_pattern(label)));
}

std::string Markers::line_for(Role role, const Sighting& sighting, bool is_one_of_several) const {
    const Finding& finding = sighting.finding;
    const Vec2 at = role == Role::start ? sighting.box.foot() : marker_area(sighting.box).center();
    // A label names things in one file's mapping, and a door may have led to another.
    const bool has_the_mapping = &sighting.room->room->source == space_.source;
    if (!has_the_mapping) return line_for(role, "", at);
    if (is_one_of_several) return line_for(role, names_one_object(sighting.title) ? sighting.title : "", at);
    if (finding.question && !finding.question->leftovers.empty()) return note_line(finding.question->leftovers);
    return line_for(role, finding.label.ends_with("/*") ? sighting.title : finding.label, at);
}

bool Markers::names_one_object(const std::string& label) const {
    const RoleRule rule{as_pattern(label), Role::ignore};
    std::size_t count = 0;
    for (const PlacedRoom& placed : rooms_)
        for (const JudgedObject& judged : placed.room->objects)
            count += names(rule, judged.object->all_labels()) ? 1U : 0U;
    return count == 1;
}

void Markers::note(Sighting sighting) {
    const Finding& finding = sighting.finding;
    if (sightings_.size() > 2 * MapLimits::objects)
        throw NodeError(0, fmt::format("over the limit of {} goals, flags and rooms", Level::most_markers));
    Finding::Weight& surest = surest_weights_[finding.role];
    surest = std::max(surest, finding.weight);
    sightings_.push_back(std::move(sighting));
}

bool Markers::is_won_by_coins() const { return same_word(goal_.name, all_coins_goal); }

bool Markers::has_ledges_start() const {
    const auto has_it = [](const PlacedRoom& placed) {
        return std::ranges::any_of(placed.room->objects, [](const JudgedObject& judged) {
            return same_word(judged.object->labels.class_name, "start") ||
                   (judged.object->tile && same_word(judged.object->tile->labels.class_name, "start"));
        });
    };
    return std::ranges::any_of(rooms_, has_it);
}

bool Markers::is_outweighed(Role role, Finding::Weight weight) const {
    if (role != Role::start && role != Role::goal) return false;
    const Given& said = given(role);
    if (said.point || is_a_goal_without_a_place(said.name)) return true;
    const auto surest = surest_weights_.find(role);
    return said.is_binding ? weight < Finding::Weight::mapping
                           : surest != surest_weights_.end() && weight < surest->second;
}

// Those of the room that was asked for, if it has any.
std::vector<const Sighting*> Markers::surest(Role role) const {
    std::vector<const Sighting*> found;
    for (const Sighting& sighting : sightings_)
        if (sighting.finding.role == role && !is_outweighed(role, sighting.finding.weight)) found.push_back(&sighting);
    const Room* chosen = role == Role::start ? space_.chosen : nullptr;
    if (given(role).room != nullptr) chosen = given(role).room->room;
    const auto is_elsewhere = [&](const Sighting* one) { return one->room->room != chosen; };
    if (!std::ranges::all_of(found, is_elsewhere)) std::erase_if(found, is_elsewhere);
    return found;
}

std::vector<const Sighting*> Markers::passed_over() const {
    std::vector<const Sighting*> found;
    for (const Sighting& sighting : sightings_)
        if (sighting.finding.question && is_outweighed(sighting.finding.role, sighting.finding.weight))
            found.push_back(&sighting);
    return found;
}

void Markers::place(LoadedLevel& loaded) const {
    place_start(loaded);
    place_goals(loaded);
    for (const auto& [said, source] : {std::pair{&start_, &loaded.start}, std::pair{&goal_, &loaded.goal}})
        if (!said->name.empty() && source->rule.empty() && !is_a_goal_without_a_place(said->name))
            loaded.notes.push_back(
                fmt::format("{} is given, which is neither X,Y nor a label in this map", quote(said->name)));
}

void Markers::place_start(LoadedLevel& loaded) const {
    if (start_.point) {
        loaded.level.start = on_top_of_ground(*start_.point, loaded.level.colliders);
        loaded.start = {"the given place"};
        return;
    }
    const std::vector<const Sighting*> starts = surest(Role::start);
    if (starts.empty()) return;

    const Sighting& first = *starts.front();
    const Finding& finding = first.finding;
    const Vec2 foot = first.box.foot();
    loaded.level.start = foot;
    loaded.start = source_of(first);
    const auto others = std::ranges::count_if(
        starts, [&](const Sighting* start) { return length(start->box.foot() - foot) > world_tile; });
    if (others > 0)
        ask(loaded, Subject::start, finding.label,
            fmt::format("Which of {} possible starts is it? This one is {}.", others + 1, quote(finding.label)),
            line_for(Role::start, first, true), foot);
    else if (const auto& question = finding.question)
        ask(loaded, Subject::start, finding.label,
            question->text.empty() ? fmt::format("Does the hero start at {}?", quote(finding.label)) : question->text,
            line_for(Role::start, first, false), foot);

    const Mapping& mapping = space_.mapping;
    const bool lacks_size = !mapping.hero.empty() && !mapping.hero.contains("height") && !mapping.scale;
    if (const Vec2 size = first.box.size() / scale_;
        lacks_size && first.box.height > 3 * world_tile && finding.weight != Finding::Weight::exact)
        ask(loaded, Subject::other, finding.label, "How large is the hero? The map's is much larger than Ledge's.",
            fmt::format("hero.size = [{:.0f}, {:.0f}]", std::max(size.x, 1.0), size.y), foot);
}

void Markers::place_goals(LoadedLevel& loaded) const {
    Level& level = loaded.level;
    if (goal_.point) {
        level.goals = {kept_to_its_side(Rect::around(*goal_.point, marker_size), *goal_.point, level.colliders)};
        loaded.goal = {"the given place"};
    }
    if (is_won_by_coins()) {
        level.is_won_by_coins = !level.coins.empty();
        if (level.is_won_by_coins) loaded.goal = {"the given rule"};
        else loaded.notes.emplace_back("the level is to be won by its coins, but has none");
    }
    std::vector<const Sighting*> goals = surest(Role::goal);
    // One of several exits may be the way back, or only lead into the next room.
    const auto differs = [&](const Sighting* goal) {
        const Sighting& first = *goals.front();
        return !goal->finding.is_settled() && std::tie(goal->title, goal->properties, goal->room) !=
                                                  std::tie(first.title, first.properties, first.room);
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
        if (loaded.goal.rule.empty()) loaded.goal = source_of(*goal);
        if (choices > 1)
            ask(loaded, Subject::goal, finding.label,
                fmt::format("Which of {} possible goals ends the level? This one is {}.", choices,
                            quote(goal->title.empty() ? finding.label : goal->title)),
                line_for(Role::goal, *goal, true), area.center());
        else if (const auto& question = finding.question; question && asked.insert(finding.label).second)
            ask(loaded, Subject::goal, finding.label,
                question->text.empty() ? fmt::format("Does the level end at {}?", quote(finding.label))
                                       : question->text,
                line_for(Role::goal, *goal, false), area.center());
    }
}

void Markers::place_at_edge(LoadedLevel& loaded) const {
    const auto edge =
        std::ranges::find_if(edge_names, [&](std::string_view name) { return same_word(name, goal_.name); });
    if (edge == edge_names.end()) return;
    const Rect all = goal_.room != nullptr ? Transform{scale_}.apply(goal_.room->box) : loaded.level.bounds;
    const std::array<Rect, 4> strips{{{all.left, all.top, 1, all.height},
                                      {all.right() - 1, all.top, 1, all.height},
                                      {all.left, all.top, all.width, 1},
                                      {all.left, all.bottom() - 1, all.width, 1}}};
    loaded.level.goals = {strips.at(static_cast<std::size_t>(edge - edge_names.begin()))};
    loaded.goal = {.rule = "the map's " + std::string(*edge), .is_edge = true};
}

} // namespace ledge
