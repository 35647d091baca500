#include "src/maps/world/spaces.hpp"

#include "src/maps/suggestion.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using Weight = Finding::Weight;

const Vec2* point_in(const std::optional<Marker>& marker) { return marker ? std::get_if<Vec2>(&*marker) : nullptr; }

bool is_called(const Room& room, const std::string& name) {
    return same_word(room.title(), name) ||
           (room.name.level.empty() && same_word(room.name.file.stem().string(), name));
}

/// Nothing if it has none.
std::optional<Weight> surest_in(const Room& room, Role role) {
    std::optional<Weight> surest;
    room.each_item([&](const Item&, const Finding& finding) {
        if (finding.role == role) surest = std::max(surest.value_or(finding.weight), finding.weight);
    });
    return surest;
}

class Planner {
public:
    Planner(Rooms family, const Atlas& atlas) : rooms_(std::move(family)), atlas_(atlas) {}

    std::vector<Space> plan() {
        const auto is_named = [](const Room* room) { return room->source.is_named; };
        const auto named = std::ranges::find_if(rooms_, is_named);
        if (named == rooms_.end()) return {};
        lead_ = &(*named)->source;

        // Step 1. Keep to the world, or find the level, that the designer names.
        narrow_to_the_named_level();
        if (rooms_.size() == 1) return {alone(*rooms_.front())};

        // Step 2. See where the hero starts, and which rooms lead into each other.
        find_starts();
        const auto named_start =
            std::ranges::find_if(rooms_, [&](const Room* room) { return is_named(room) && has_start(room); });
        if (named_start != rooms_.end()) lead_ = &(*named_start)->source;
        if (chosen_ == nullptr && named_start != rooms_.end() && std::ranges::count_if(rooms_, is_named) == 1)
            chosen_ = *named_start;

        // Step 3. Take the designer's word, or else what is plain, or else a guess.
        std::optional<Levels> levels = given_levels() ? given_levels() : plain_levels();
        if (!levels && is_chosen_by_name_ && (!chosen_->map.has_place || (has_start(chosen_) && has_goal(*chosen_))))
            levels = Levels::separate;
        std::vector<Space> spaces = levels.value_or(likely_levels()) == Levels::joined ? joined() : separate();
        for (Space& space : spaces)
            if (!levels) space.guess = likely_levels();
        return spaces;
    }

private:
    bool has_start(const Room* room) const { return starts_.contains(room); }
    static bool has_goal(const Room& room) { return room.mapping.goal || surest_in(room, Role::goal); }

    /// The number of rooms with both a start and a goal in them.
    std::size_t whole_levels() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(starts_, [](const Room* room) { return surest_in(*room, Role::goal).has_value(); }));
    }

    void narrow_to_the_named_level() {
        const std::string& name = lead_->mapping.level;
        const Room& first = *rooms_.front();
        if (name.empty() || (rooms_.size() == 1 && first.name.level.empty() && first.name.world.empty())) return;
        if (const auto level = std::ranges::find_if(rooms_, [&](const Room* room) { return is_called(*room, name); });
            level != rooms_.end()) {
            chosen_ = *level;
            is_chosen_by_name_ = true;
            return;
        }
        std::vector<std::string> names;
        for (const Room* room : rooms_) names.insert(names.end(), {room->title(), room->map.world});
        std::erase(names, "");
        std::erase_if(rooms_, [&](const Room* room) { return !same_word(room->map.world, name); });
        if (rooms_.empty())
            throw InputError(lead_->file,
                             fmt::format("there is no level or world {}{}", quote(name), suggestion(name, names)));
    }

    /// A mere hint counts only if no room has more, and a label that is given for all goes before any word.
    void find_starts() {
        std::map<const Room*, Weight> weights;
        Weight surest = Weight::hint;
        const Vec2* shared_point = point_in(lead_->mapping.start);
        for (const Room* room : rooms_) {
            const bool has_own_point =
                point_in(room->mapping.start) != nullptr && room->mapping.start != lead_->mapping.start;
            const bool has_shared_point = shared_point != nullptr && &room->source == lead_ &&
                                          room->box().nearest(*shared_point) == *shared_point;
            const auto weight = has_own_point || has_shared_point ? Weight::mapping : surest_in(*room, Role::start);
            if (weight) surest = std::max(surest, weights[room] = *weight);
        }
        const bool is_given_for_all = lead_->mapping.start && shared_point == nullptr;
        const Weight least = is_given_for_all ? surest : std::min(surest, Weight::word);
        for (const auto& [room, weight] : weights)
            if (weight >= least) starts_.insert(room);
    }

    std::vector<Rooms> connected_parts(bool joins_linear_worlds) const {
        return groups_of(rooms_, [&](const Room& room) {
            Rooms together = rooms_behind_doors(room, atlas_);
            if (room.map.has_place || joins_linear_worlds)
                std::ranges::copy(rooms_adjoining(room), std::back_inserter(together));
            return together;
        });
    }

    /// Whether each room is a file of its own, and every door between them says where it comes out. Even so, two rooms
    /// that each have a start and a goal may be two levels that share a third.
    bool is_joined_by_explicit_doors() const {
        const auto is_explicit = [](const auto& entry) {
            return !entry.second.names_a_file || entry.second.names_an_object;
        };
        const auto has_only_explicit_doors = [&](const Room* room) {
            return room->source.rooms.size() == 1 && std::ranges::all_of(room->links, is_explicit);
        };
        return std::ranges::all_of(rooms_, has_only_explicit_doors) && whole_levels() <= 1;
    }

    /// Whichever of the rooms it is said of.
    std::optional<Levels> given_levels() const {
        const auto says_so =
            std::ranges::find_if(rooms_, [](const Room* room) { return room->mapping.levels.has_value(); });
        return lead_->mapping.levels || says_so == rooms_.end() ? lead_->mapping.levels : (*says_so)->mapping.levels;
    }

    /// A joined world has one hero and one standard.
    void refuse_settings_for_one_room() const {
        const auto of_the_whole = [](const Mapping& m) {
            return std::tie(m.hero, m.has_ledges_hero, m.has_other_moves, m.scale, m.min_window, m.all_coins,
                            m.ladders_pass_ground);
        };
        for (const Room* room : rooms_)
            if (const Mapping& own = room->mapping; own.own_settings_line != 0 &&
                                                    own.own_settings_line != lead_->mapping.own_settings_line &&
                                                    of_the_whole(own) != of_the_whole(lead_->mapping))
                throw InputError(own.file, own.own_settings_line,
                                 fmt::format("{} is one room of a joined world, and has no hero, scale or standards of "
                                             "its own; give them for {}",
                                             quote(room->title()), quote(lead_->file.filename().string())));
    }

    std::optional<Levels> plain_levels() const {
        if (is_joined_by_explicit_doors()) return Levels::joined;
        const std::vector<Rooms> parts = connected_parts(false);
        if (parts.size() == rooms_.size()) return starts_.size() != 1 ? std::optional(Levels::separate) : std::nullopt;
        const auto has_one_start = [&](const Rooms& part) {
            return std::ranges::count_if(part, [&](const Room* room) { return has_start(room); }) == 1;
        };
        return std::ranges::all_of(parts, has_one_start) ? std::optional(Levels::joined) : std::nullopt;
    }

    Levels likely_levels() const {
        if (!is_chosen_by_name_ && starts_.size() > 1 && whole_levels() == starts_.size()) return Levels::separate;
        const auto is_entered_from_another = [&](const Room* room) {
            return !has_start(room) && surest_in(*room, Role::goal);
        };
        const bool has_few_starts = 2 * starts_.size() <= rooms_.size();
        const bool seems_joined =
            is_chosen_by_name_ || has_few_starts || std::ranges::any_of(rooms_, is_entered_from_another);
        return seems_joined ? Levels::joined : Levels::separate;
    }

    Space alone(const Room& room) const {
        const GameFile& source = room.source;
        const bool is_one_of_several = source.rooms.size() > 1;
        Space space{&source, is_one_of_several ? room.title() : "", {&room}, room.mapping};
        // A place that is given for a whole LDtk project is in one of its levels.
        for (const auto& [marker, what] : {std::pair{&Mapping::start, "start"}, std::pair{&Mapping::goal, "goal"}}) {
            const Vec2* point = point_in(room.mapping.*marker);
            const bool is_for_the_project = is_one_of_several && !room.name.level.empty() && !is_chosen_by_name_ &&
                                            room.mapping.*marker == source.mapping.*marker;
            if (point == nullptr || !is_for_the_project || room.box().nearest(*point) == *point) continue;
            (space.mapping.*marker).reset();
            space.notes.push_back(fmt::format("the given {} does not lie in this level, and is not used here", what));
        }
        if (!room.mapping.level.empty() && room.name.level.empty() && room.name.world.empty())
            space.notes.emplace_back("a level was named, but only LDtk projects and Tiled worlds have levels");
        return space;
    }

    std::vector<Space> separate() const {
        if (is_chosen_by_name_) return {alone(*chosen_)};
        std::vector<Space> spaces;
        for (const Room* room : rooms_)
            if (room->source.is_named) spaces.push_back(alone(*room));
        return spaces;
    }

    /// Each part that has a start is a level. The others go with the first, where they are reported as out of reach.
    std::vector<Space> joined() const {
        refuse_settings_for_one_room();
        std::vector<Space> spaces;
        Rooms strays;
        for (const Rooms& part : connected_parts(true)) {
            const bool has_the_chosen = std::ranges::count(part, chosen_) > 0;
            const auto start = std::ranges::find_if(part, [&](const Room* room) { return has_start(room); });
            if (start == part.end() && !has_the_chosen) strays.insert(strays.end(), part.begin(), part.end());
            else if (has_the_chosen || !is_chosen_by_name_)
                spaces.push_back({lead_, (has_the_chosen ? chosen_ : *start)->title(), part, lead_->mapping,
                                  has_the_chosen ? chosen_ : nullptr});
        }
        if (spaces.empty()) spaces.push_back({lead_, "", {}, lead_->mapping});
        for (const Room* stray : strays) {
            const auto is_in_its_world = [&](const Space& space) {
                return space.rooms.empty() || space.rooms.front()->map.world == stray->map.world;
            };
            const auto home = std::ranges::find_if(spaces, is_in_its_world);
            if (home != spaces.end() || !is_chosen_by_name_)
                (home != spaces.end() ? *home : spaces.front()).rooms.push_back(stray);
        }
        if (spaces.size() == 1 && !is_chosen_by_name_) spaces.front().level.clear();
        return spaces;
    }

    Rooms rooms_;
    const Atlas& atlas_;
    const GameFile* lead_ = nullptr;
    const Room* chosen_ = nullptr;
    bool is_chosen_by_name_ = false;
    std::set<const Room*> starts_;
};

} // namespace

std::vector<Space> spaces_of(const Rooms& family, const Atlas& atlas) { return Planner(family, atlas).plan(); }

} // namespace ledge
