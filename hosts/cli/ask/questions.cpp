#include "hosts/cli/ask/questions.hpp"

#include "hosts/cli/jobs.hpp"

#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Topic = OpenQuestion::Topic;
using Questions = std::vector<OpenQuestion>;

OpenQuestion question_of(const Assumption& assumption, const LoadedLevel& loaded) {
    constexpr std::array topics{Topic::whole_level, Topic::start, Topic::goal, Topic::hero, Topic::levels};
    const bool is_about_a_role = assumption.stake != Assumption::Stake::whole_level;
    return {.topic = is_about_a_role ? Topic::role : topics.at(static_cast<std::size_t>(assumption.subject)),
            .text = question_text(assumption, loaded),
            .answers = {assumption.answer},
            .stake = assumption.stake};
}

void add_missing_markers(const LoadedLevel& loaded, const Mapping& mapping, bool may_be_skipped, Questions& questions) {
    for (const Role role : {Role::start, Role::goal}) {
        OpenQuestion question{role == Role::start ? Topic::missing_start : Topic::goal,
                              fmt::format("Where is the {}?", Meaning(role).name())};
        for (const Candidate& candidate : loaded.candidates)
            if (candidate.role == role) question.answers.push_back(candidate.answer);
        const bool is_missing = role == Role::start ? loaded.lacks_start() : !has_end(loaded.level);
        if (is_missing && (may_be_skipped || question.answers.empty()))
            question.answers.push_back(mapping.own_key + "skip = true");
        if (is_missing) questions.push_back(std::move(question));
    }
}

/// `find(index)` gives one level's. A level that cannot be read has none, and is reported by the check.
template <typename Find> Questions gather(const MapSources& maps, unsigned jobs, Find find) {
    std::vector<Questions> by_level(maps.size());
    share_out(maps.size(), jobs, [&](std::uint64_t number) {
        const auto index = static_cast<std::size_t>(number);
        try {
            by_level[index] = find(index);
        } catch (const std::exception&) {
            by_level[index].clear();
        }
        return true;
    });
    Questions all;
    std::map<std::string, std::size_t> by_guess;
    for (std::size_t index = 0; index < by_level.size(); ++index)
        for (OpenQuestion& question : by_level[index]) {
            question.level = maps.name(index);
            const auto [known, is_new] = by_guess.emplace(question.answers.front(), all.size());
            if (is_new) all.push_back(std::move(question));
            else if (all[known->second].level != question.level) ++all[known->second].levels;
        }
    const auto is_more_useful = [](const OpenQuestion& a, const OpenQuestion& b) {
        return std::tie(a.topic, b.levels, a.stake, a.answers) < std::tie(b.topic, a.levels, b.stake, b.answers);
    };
    std::ranges::sort(all, is_more_useful);
    return all;
}

} // namespace

Questions questions_in(const MapSources& maps) {
    return gather(maps, 0, [&](std::size_t index) {
        const LoadedLevel loaded = maps.load(index);
        Questions questions;
        if (loaded.hero_question) questions.push_back(question_of(*loaded.hero_question, loaded));
        for (const Assumption& assumption : loaded.guesswork.assumptions)
            questions.push_back(question_of(assumption, loaded));
        add_missing_markers(loaded, maps.entries()[index].mapping, maps.size() > 1, questions);
        return questions;
    });
}

Questions questions_that_matter(const MapSources& maps, const CheckOptions& options) {
    return gather(maps, options.jobs, [&](std::size_t index) {
        const Report report =
            examine(maps.name(index), maps.load(index), {},
                    {.budget = options.budget > 0 ? options.budget : default_budget, .finds_traps = !options.quick});
        Questions questions;
        for (const std::size_t open : report.solution.hangs_on)
            questions.push_back(question_of(report.loaded.guesswork.assumptions[open], report.loaded));
        add_missing_markers(report.loaded, maps.entries()[index].mapping, maps.size() > 1, questions);
        return questions;
    });
}

} // namespace ledge
