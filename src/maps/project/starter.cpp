// Writes a first `ledge.toml`. Its keys are dotted, with no [tables], so that any answer can be pasted at its end.
#include "src/maps/project/toml_file.hpp"
#include "src/maps/roles/words.hpp"
#include "src/maps/text_list.hpp"

#include <ledge/maps/file_search.hpp>
#include <ledge/maps/import.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

#include <set>

namespace ledge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_questions = 14;

constexpr std::string_view hero_part = R"(
# Your hero, in the game's own pixels and seconds. Moves that you do not name are off. For Ledge's own hero,
# who is one tile high, jumps 3.4 tiles, and has a wall jump and a dash, write hero = "ledge" instead.
# hero.size = [{0:.0f}, {1:.0f}]
# hero.run_speed = {2:.0f}
# hero.gravity = {3:.0f}
# hero.jump_speed = {4:.0f}    # or jump_height
# hero.air_jumps = 1    # also wall_jump, dash, drop_through, coyote_time, hop_height, spring_height
)";

class Starter {
public:
    explicit Starter(const fs::path& folder)
        : folder_(folder), project_{.mapping = {.file = folder / project_file_name}} {}

    std::string write() {
        const std::vector<fs::path> files = maps_below(folder_);
        if (files.empty())
            throw InputError(folder_.empty() ? "." : folder_, "there is no Tiled or LDtk map in or below this folder");
        for (const fs::path& file : files) add_pattern(file);
        const LevelSet levels(files, [&](const MapName& name) { return project_.mapping_for(name); });
        for (std::size_t index = 0; index < levels.entries().size(); ++index) read(levels, index);
        for (const auto& of_one_role : searches_) ask_for_marker(of_one_role);

        std::string out =
            "# How Ledge reads this game's maps. `ledge check --ask` goes through the questions that matter.\n"
            "# To confirm a guess, remove the # before its line; to correct one, change it.\n";
        out += fmt::format("version = 2\nmaps = [{}]\n", fmt::join(patterns_, ", "));
        for (const auto& [key, labels] : {std::pair{"start", &starts_}, std::pair{"goal", &goals_}})
            if (labels->size() == 1 && !labels->begin()->empty())
                out += fmt::format("{} = {}\n", key, toml_string(*labels->begin()));
        out += unreadable_ + questions(true);
        constexpr Tuning usual;
        out += fmt::format(hero_part, usual.width / scale_, usual.height / scale_, usual.top_speed / scale_,
                           usual.gravity() / scale_, usual.jump_speed() / scale_);
        return out + questions(false);
    }

private:
    struct Question {
        Stake stake;
        std::string text;
        std::size_t maps = 0;
        double size = 0; ///< The share of the maps that it covers.
    };

    /// What one map offers as its start or its goal, the likeliest first.
    struct Search {
        std::string own_key;
        std::vector<Candidate> candidates;
    };

    // The line that suits the most maps is for all of them, and each map that it does not suit gets its own.
    void ask_for_marker(std::span<const Search> searches) {
        std::map<std::string, double> votes;
        for (const Search& search : searches)
            for (std::size_t rank = 0; rank < search.candidates.size(); ++rank)
                votes[search.candidates[rank].answer] += 1 / static_cast<double>(rank + 1);
        for (const auto& [own_key, candidates] : searches) {
            const std::string& common =
                std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->first;
            const auto suits = std::ranges::find(candidates, common, &Candidate::answer);
            const std::string& own = candidates.front().answer;
            std::vector<std::string> labels;
            labels.reserve(candidates.size());
            for (const Candidate& candidate : candidates) labels.push_back(quote(candidate.label));
            ask(suits != candidates.end() ? common
                : own.starts_with("map.") ? own
                                          : own_key + own,
                Stake::whole_level,
                fmt::format("Where is the {}? Perhaps {}.", Meaning(candidates.front().role).name(),
                            fmt::join(labels, ", or ")),
                1);
        }
    }

    void ask(const std::string& answer, Stake stake, const std::string& text, double size) {
        Question& question = questions_.try_emplace(answer, Question{stake, text}).first->second;
        ++question.maps;
        question.size += size;
    }

    void add_pattern(const fs::path& file) {
        const fs::path name = file.lexically_proximate(folder_);
        const bool may_be_anything = is_in_list(file.extension().string(), ".json .world");
        patterns_.insert(toml_string(
            (may_be_anything ? name : name.parent_path() / ("*" + name.extension().string())).generic_string()));
    }

    void read(const LevelSet& levels, std::size_t index) {
        try {
            note(levels.load(index), levels.entries()[index].mapping.own_key);
        } catch (const InputError& error) {
            unreadable_ += fmt::format("# Cannot be read: {}\n", toml_string(error.what()));
        }
    }

    void note(const LoadedLevel& loaded, const std::string& own_key) {
        scale_ = loaded.scale;
        const auto& assumptions = loaded.guesswork.assumptions;
        const auto is_asked = [&](const MarkerSource& source) {
            return std::ranges::any_of(assumptions, [&](const Assumption& one) {
                return one.stake == Stake::whole_level && one.label == source.label;
            });
        };
        starts_.insert(is_asked(loaded.start) ? "" : loaded.start.label);
        goals_.insert(is_asked(loaded.goal) ? "" : loaded.goal.label);
        for (const Role role : {Role::start, Role::goal}) {
            Search search{own_key, loaded.candidates};
            std::erase_if(search.candidates, [&](const Candidate& candidate) { return candidate.role != role; });
            for (const Assumption& one : assumptions)
                if (one.subject == (role == Role::start ? Assumption::Subject::start : Assumption::Subject::goal))
                    search.candidates.push_back({role, one.label, one.at, one.answer});
            if (!search.candidates.empty()) searches_[role == Role::start ? 0 : 1].push_back(std::move(search));
        }
        for (const Assumption& assumption : assumptions) {
            if (assumption.subject == Assumption::Subject::start || assumption.subject == Assumption::Subject::goal)
                continue;
            double size = 0;
            for (const Collider& shape : assumption.area) size += shape.box.width + shape.box.height;
            ask(assumption.answer, assumption.stake, assumption.question, size / loaded.level.bounds.width);
        }
    }

    /// Those about starts and goals, or else the others.
    std::string questions(bool are_first) const {
        std::multimap<std::pair<Stake, double>, std::pair<std::string, std::string>> ranked;
        for (const auto& [answer, question] : questions_)
            if ((question.stake == Stake::whole_level) == are_first)
                ranked.emplace(std::pair(question.stake == Stake::sides ? Stake::anything : question.stake,
                                         -question.size - static_cast<double>(question.maps)),
                               std::pair(answer, question.text));
        if (ranked.empty()) return "";
        std::string out = are_first
                              ? "\n# No map gets a verdict without its start and its goal.\n"
                              : "\n# Ledge's guesses, the most important first. `ledge init --help` lists the roles.\n";
        std::size_t count = 0;
        std::set<std::string> keys; // TOML allows each only once.
        for (const auto& [rank, line] : ranked)
            if (keys.insert(line.first.substr(0, line.first.find(" = "))).second && count++ < most_questions)
                out += fmt::format("# {:<38} # {}\n", line.first, line.second);
        if (count > most_questions) out += fmt::format("# There are {} more.\n", count - most_questions);
        if (!are_first)
            out +=
                fmt::format("# {:<38} # Is all that Ledge has no guess for only scenery?\n", R"(roles."*" = "ignore")");
        return out;
    }

    fs::path folder_;
    Project project_;
    std::set<std::string> patterns_;
    std::set<std::string> starts_; ///< Their labels, with an empty one for a map whose start has no sure one.
    std::set<std::string> goals_;
    std::map<std::string, Question> questions_; ///< By their answers.
    std::string unreadable_;
    std::array<std::vector<Search>, 2> searches_; ///< For starts, and for goals.
    double scale_ = 1;
};

} // namespace

std::string starter_project(const fs::path& folder) { return Starter(folder).write(); }

} // namespace ledge
