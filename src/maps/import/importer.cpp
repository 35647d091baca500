#include "src/maps/import/importer.hpp"

#include "src/maps/import/art.hpp"
#include "src/maps/import/bounds.hpp"
#include "src/maps/import/candidates.hpp"
#include "src/maps/import/contents.hpp"
#include "src/maps/import/ladders.hpp"
#include "src/maps/roles/leftovers.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using Subject = Assumption::Subject;

/// The room whose tiles set the scale: the one with the most cells.
double tile_size_of(const Space& space) {
    return std::ranges::max(space.rooms, {}, [](const Room* room) { return room->map.cell_count(); })
        ->roles.tile_size();
}

void read_origin(const Labels& labels, Level& level) {
    if (const std::string* name = labels.property("name")) level.name = *name;
    const std::string* seed = labels.property("ledge_seed");
    const std::string* difficulty = labels.property("ledge_difficulty");
    if (const auto number = seed != nullptr && difficulty != nullptr ? parse_whole(*seed) : std::nullopt)
        level.seed = {*number, parse_difficulty(*difficulty).value_or(Difficulty::normal)};
    if (const std::string* variant = labels.property("ledge_variant"); variant != nullptr && level.seed)
        level.seed->variant = parse_variant(*variant).value_or(Variant::classic);
}

class Importer {
public:
    Importer(const Space& space, const AnswerScope& scope, const ObjectIds& ids)
        : space_(space), scope_(scope), rooms_(lay_out(space.rooms)),
          fit_(fit_hero(space.mapping, tile_size_of(space))), markers_(space, rooms_, scope, fit_.scale),
          contents_(rooms_, fit_, markers_, ids) {}

    LoadedLevel run() {
        // Step 1. Make the level's parts of every tile and object.
        for (const PlacedRoom& placed : rooms_)
            Documents::within(placed.room->name.file, [&] { contents_.add(placed); });
        for (const Sighting* other : markers_.passed_over()) contents_.add_unexplained(*other);
        loaded_ = {.level = contents_.finish_level(),
                   .notes = space_.notes,
                   .scale = fit_.scale,
                   .hero = fit_.hero,
                   .is_map = true};
        list_rooms();

        // Step 2. Choose the start and the goals, and close the level off.
        markers_.place(loaded_);
        const std::size_t own_colliders = loaded_.level.colliders.size();
        set_bounds(space_.rooms.front()->map.bounds, contents_.stated_bounds(), loaded_);
        markers_.place_at_edge(loaded_);
        read_origin(space_.rooms.front()->map.labels, loaded_.level);
        check_level();
        if (!loaded_.lack().empty()) loaded_.candidates = find_candidates(markers_, loaded_, space_.mapping);

        // Step 3. Say what was guessed, and what became of everything.
        ask_about_the_whole();
        add_guesses(own_colliders);
        settle_ladders();
        loaded_.roles = contents_.account();
        return std::move(loaded_);
    }

private:
    void list_rooms() {
        for (const PlacedRoom& placed : rooms_)
            if (const Room& room = *placed.room; rooms_.size() > 1 || !room.name.level.empty())
                loaded_.rooms.push_back({room.title(), room.map.world, room.map.depth, placed.box, placed.shift,
                                         room.name.level.empty() ? room.place : room.extent.position(),
                                         room.mapping.own_key, placed.offset});
    }

    void check_level() {
        Level& level = loaded_.level;
        round_as_stored(level);
        const bool lacks_goal = !has_end(level);
        if (lacks_goal) level.goals.push_back(level.bounds);
        if (const auto fault = find_fault(level)) throw InputError(space_.source->file, *fault);
        if (lacks_goal) level.goals.clear();
    }

    Assumption about_the_whole(Subject subject, std::string label, std::string question, std::string answer) const {
        return {.stake = Stake::whole_level,
                .label = std::move(label),
                .question = std::move(question),
                .answer = std::move(answer),
                .at = loaded_.level.start,
                .subject = subject};
    }

    void ask_about_the_whole() {
        auto& assumptions = loaded_.guesswork.assumptions;
        if (space_.guess) {
            const std::string key = scope_.has_one_doubtful_family() ? "" : space_.source->mapping.own_key;
            assumptions.insert(assumptions.begin(),
                               about_the_whole(Subject::levels, "levels",
                                               fmt::format("Are the levels of {} separate, or joined into one world?",
                                                           quote(space_.source->file.filename().string())),
                                               fmt::format(R"({}levels = "{}")", key,
                                                           space_.guess == Levels::joined ? "joined" : "separate")));
        }
        for (const Room* room : space_.rooms) {
            const auto question = doubt_leftovers(room->map, room->mapping.roles);
            const std::string answer = question ? note_line(question->leftovers) : "";
            if (question && std::ranges::count(assumptions, answer, &Assumption::answer) == 0)
                assumptions.push_back(
                    about_the_whole(Subject::other, shown_label(question->leftovers), question->text, answer));
        }

        const Mapping& mapping = space_.mapping;
        loaded_.guesswork.has_other_moves = mapping.has_other_moves;
        const bool is_made_for_ledge = mapping.has_ledges_hero || (mapping.file.empty() && markers_.has_ledges_start());
        if (mapping.hero.empty() && !is_made_for_ledge)
            loaded_.hero_question =
                about_the_whole(Subject::hero, "hero",
                                "Is this map meant for Ledge's own hero? If not, give yours: hero.size, run_speed, "
                                "gravity and jump_height.",
                                mapping.has_other_moves ? R"(hero.from = "ledge")" : R"(hero = "ledge")");
    }

    /// The colliders after the first `own_colliders` close the level off, and are as sure as its bounds.
    void add_guesses(std::size_t own_colliders) {
        Guesswork& guesswork = loaded_.guesswork;
        for (Assumption& assumption : contents_.finish_guesses())
            guesswork.assumptions.push_back(std::move(assumption));
        auto finished = contents_.finish_known();
        const Level& level = loaded_.level;
        if (!finished) return;
        Level& known = guesswork.known = std::move(*finished);
        const auto closing = std::span(level.colliders).subspan(own_colliders);
        known.colliders.insert(known.colliders.end(), closing.begin(), closing.end());
        std::tie(known.bounds, known.start, known.goals, known.coins, known.is_won_by_coins) =
            std::tie(level.bounds, level.start, level.goals, level.coins, level.is_won_by_coins);
        round_as_stored(known);
    }

    void settle_ladders() {
        const Mapping& mapping = space_.mapping;
        const bool is_another_game = !mapping.hero.empty() || loaded_.hero_question;
        if (!mapping.ladders_pass_ground.value_or(is_another_game)) return;
        const std::vector<Collider> ladders = ladders_through_ground(loaded_.level);
        if (ladders.empty()) return;
        Guesswork& guesswork = loaded_.guesswork;
        if (mapping.ladders_pass_ground) {
            constexpr double room_to_spare = 1.25;
            for (Level* level : {&loaded_.level, &guesswork.known}) {
                open_shafts(ladders, room_to_spare * fit_.hero.value_or(Tuning{}).width, *level);
                round_as_stored(*level);
            }
            return;
        }
        if (!has_end(guesswork.known)) guesswork.known = loaded_.level;
        guesswork.assumptions.push_back(
            {.stake = Stake::help,
             .label = "ladder",
             .question = "Can the hero climb through solid ground? A ladder is drawn through it.",
             .answer = "ladders_pass_ground = true",
             .at = ladders.front().box.center(),
             .area = ladders});
    }

    const Space& space_;
    const AnswerScope& scope_;
    const std::vector<PlacedRoom> rooms_;
    const Fit fit_;
    Markers markers_;
    Contents contents_;
    LoadedLevel loaded_;
};

} // namespace

LoadedLevel import_space(const Space& space, const AnswerScope& scope) { return Importer(space, scope, {}).run(); }

LoadedMap import_space_with_art(const Space& space, const AnswerScope& scope) {
    const ObjectIds ids = number_objects(space.rooms);
    LoadedMap loaded{Importer(space, scope, ids).run()};
    add_art(lay_out(space.rooms), ids, loaded);
    return loaded;
}

} // namespace ledge
