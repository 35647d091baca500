// A game's folder, with maps and a `ledge.toml`, that lasts as long as a test.
#pragma once

#include "tests/support/map_files.hpp"
#include "tests/support/scratch.hpp"

#include <ledge/solver.hpp>

#include <fstream>

namespace ledge::test {

class ProjectFolder {
public:
    explicit ProjectFolder(const Files& files) {
        for (const auto& [name, text] : files) std::ofstream(folder_ / name, std::ios::binary) << text;
    }

    Project project(const std::string& text) const { return parse_project(text, folder_ / "ledge.toml"); }

    LevelSet levels(const std::string& text = "") const {
        const Project said = project(text);
        return {said.maps(), [&](const MapName& name) { return said.mapping_for(name); }};
    }

    /// What is wrong with the first line that has no effect. Empty if all have one.
    std::string idle_line(const std::string& text) const {
        const Project said = project(text);
        const auto error = find_unmatched(said, said.maps());
        return error ? error->in("") : "";
    }

    /// Those of every level, with the hero's question and the candidates.
    std::vector<std::string> answers(const std::string& text = "") const {
        std::vector<std::string> all;
        const LevelSet set = levels(text);
        for (std::size_t index = 0; index < set.entries().size(); ++index) {
            const LoadedLevel loaded = set.load(index);
            if (loaded.hero_question) all.push_back(loaded.hero_question->answer);
            for (const Assumption& assumption : loaded.guesswork.assumptions) all.push_back(assumption.answer);
            for (const Candidate& candidate : loaded.candidates) all.push_back(candidate.answer);
        }
        return all;
    }

private:
    Scratch folder_;
};

inline Solution solution_of(const LoadedLevel& loaded) {
    return solve_guessed(Course(loaded.level, loaded.hero.value_or(Tuning{})), loaded.guesswork,
                         {.finds_traps = false});
}

} // namespace ledge::test
