#include "src/maps/import/guesses.hpp"

#include "src/maps/project/toml_file.hpp"
#include "src/maps/roles/rules.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

std::string shown_label_of(const Finding& finding) {
    return finding.label.ends_with("/*") ? finding.label.substr(0, finding.label.size() - 2) : finding.label;
}

std::string question_about(const Finding& finding, const Question& question) {
    if (!question.text.empty()) return question.text;
    const std::string what =
        (finding.label.ends_with("/*") ? "the rest of layer " : "") + quote(shown_label_of(finding));
    if (question.stake == Stake::sides) return fmt::format("Is {} solid, or one_way?", what);
    if (question.stake == Stake::behaviour) return fmt::format("Does {} walk its ground, and can it be stomped?", what);
    if (finding.role == Role::unsimulated) return fmt::format("Can {} be left out? Ledge does not simulate it.", what);
    if (finding.role == Role::ignore) return fmt::format("Is {} only scenery?", what);
    if (question.stake == Stake::help)
        return fmt::format("Is {} just {}, and never opens a way?", what,
                           finding.role == Role::coin ? "a coin" : "solid");
    return fmt::format("Does {} have the role {}?", what, finding.asked_name());
}

std::string toml_value(const std::string& text) {
    return text == "true" || text == "false" || parse_number(text) ? text : toml_string(text);
}

/// The line of `ledge.toml` that gives its label its role.
std::string role_line(const Finding& finding) {
    Meaning meaning = finding;
    if (finding.role == Role::unsimulated) meaning = Role::ignore;
    if (finding.role == Role::platform) meaning = Role::solid;
    std::string more;
    for (const auto& [key, text] : finding.properties)
        if (key == "slope_left")
            more +=
                fmt::format(", slope = [{}, {}]", toml_value(text), toml_value(finding.properties.at("slope_right")));
        else if (key == "box") more += fmt::format(", box = [{}]", text);
        else if (key != "slope_right" && takes_property(meaning, key))
            more += fmt::format(", {} = {}", key, toml_value(text));
    const std::string role = toml_string(meaning.name());
    return fmt::format("roles.{} = {}", toml_key(as_pattern(finding.label)),
                       more.empty() ? role : fmt::format("{{ role = {}{} }}", role, more));
}

} // namespace

std::string as_pattern(std::string_view label) {
    const bool is_utf8 = toml_string(label).find("\uFFFD") == std::string::npos;
    const bool has_own_star = label.ends_with("/*") || label.ends_with("=*");
    std::string pattern(label);
    for (std::size_t at = 0; at + (has_own_star ? 1 : 0) < pattern.size(); ++at) {
        const auto letter = static_cast<unsigned char>(pattern[at]);
        const bool is_space_at_an_end = letter == ' ' && (at == 0 || at + 1 == pattern.size());
        if (letter == ',' || letter == '*' || letter == 0x7F || is_space_at_an_end || (letter > 0x7F && !is_utf8))
            pattern[at] = '?';
    }
    return pattern;
}

std::string note_line(std::span<const std::string> leftovers) {
    std::vector<std::string> patterns;
    for (const std::string& leftover : leftovers) patterns.push_back(as_pattern(leftover));
    return fmt::format(R"(roles.{} = "note")", toml_key(fmt::format("{}", fmt::join(patterns, ", "))));
}

std::string shown_label(std::span<const std::string> leftovers) {
    std::vector<std::string_view> names;
    for (const std::string_view leftover : leftovers)
        names.push_back(leftover.ends_with("=*") ? leftover.substr(0, leftover.size() - 2) : leftover);
    return fmt::format("{}", fmt::join(names, ", "));
}

void Guesses::Guess::name_an_example(const Finding& finding, const std::string& title) {
    const bool is_about_a_property =
        finding.clue == Finding::Clue::property || (finding.question && !finding.question->leftovers.empty());
    if (!std::exchange(has_an_example, true) && is_about_a_property && !title.empty() && title != assumption.label)
        assumption.label += fmt::format(" ({})", title);
}

Guesses::Guess& Guesses::of(const Finding& finding, const Rect& box) {
    const Question question = finding.question.value_or(Question{});
    const bool is_about_leftovers = !question.leftovers.empty();
    std::string answer = is_about_leftovers ? note_line(question.leftovers) : role_line(finding);
    auto known = guesses_.find({question.stake, answer});
    if (known == guesses_.end()) {
        Guess guess{{question.stake, is_about_leftovers ? shown_label(question.leftovers) : shown_label_of(finding),
                     question_about(finding, question), answer, box.center() * scale_},
                    Pieces(scale_),
                    Pieces(scale_)};
        guess.area.allow_coarse();
        known = guesses_.emplace(std::pair(question.stake, std::move(answer)), std::move(guess)).first;
    }
    known->second.assumption.may_go_anywhere |= question.may_go_anywhere;
    return known->second;
}

std::vector<Assumption> Guesses::finish() {
    std::vector<Assumption> all;
    for (auto& [key, guess] : guesses_) {
        Assumption& assumption = all.emplace_back(std::move(guess.assumption));
        assumption.guess = guess.taken_for.finish();
        assumption.area = guess.area.finish().colliders;
        for (const Lift& lift : assumption.guess.lifts) assumption.area.push_back({lift.path()});
        for (const Thing& thing : assumption.guess.things) assumption.area.push_back({thing.area()});
        std::erase_if(assumption.area, [](const Collider& c) {
            return length(c.box.position()) + length(c.box.size()) > coordinate_limit;
        });
        round_as_stored(assumption.guess);
    }
    return all;
}

} // namespace ledge
