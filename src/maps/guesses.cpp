#include "src/maps/guesses.hpp"

#include "src/maps/toml_file.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

std::string shown_label(const Finding& finding) {
    if (!finding.example.empty()) return fmt::format("{} ({})", finding.label, finding.example);
    return finding.label.ends_with("/*") ? finding.label.substr(0, finding.label.size() - 2) : finding.label;
}

std::string question_about(const Finding& finding) {
    if (!finding.question.empty()) return finding.question;
    const std::string what = (finding.label.ends_with("/*") ? "the rest of layer " : "") + quote(shown_label(finding));
    if (finding.stake == Stake::sides) return fmt::format("Is {} solid, or one_way?", what);
    if (finding.stake == Stake::behaviour) return fmt::format("Does {} walk its ground, and can it be stomped?", what);
    if (finding.role == Role::unsimulated) return fmt::format("Can {} be left out? Ledge does not simulate it.", what);
    if (finding.role == Role::ignore) return fmt::format("Is {} only scenery?", what);
    if (finding.stake == Stake::help)
        return fmt::format("Is {} just {}, and never opens a way?", what,
                           finding.role == Role::coin ? "a coin" : "solid");
    return fmt::format("Does {} have the role {}?", what, finding.name());
}

std::string toml_value(const std::string& text) {
    return text == "true" || text == "false" || parse_number(text) ? text : toml_string(text);
}

} // namespace

std::string role_line(const Finding& finding) {
    const Role role = finding.role == Role::unsimulated ? Role::ignore
                      : finding.role == Role::platform  ? Role::solid
                                                        : finding.role;
    std::string value = toml_string(finding.kind != nullptr ? finding.name() : Meaning(role).name());
    std::string more;
    for (const auto& [key, text] : finding.properties)
        if (key == "slope_left")
            more +=
                fmt::format(", slope = [{}, {}]", toml_value(text), toml_value(finding.properties.at("slope_right")));
        else if (key != "slope_right") more += fmt::format(", {} = {}", key, toml_value(text));
    if (!more.empty()) value = fmt::format("{{ role = {}{} }}", value, more);
    return fmt::format("roles.{} = {}", toml_key(finding.label), value);
}

Guesses::Guess& Guesses::of(const Finding& finding, const Rect& box) {
    const Stake stake = finding.stake.value_or(Stake::anything);
    const std::tuple key{stake, finding.label, std::string(finding.name())};
    if (const auto known = guesses_.find(key); known != guesses_.end()) {
        known->second.assumption.may_go_anywhere |= finding.may_go_anywhere;
        return known->second;
    }
    const Assumption assumption{stake, shown_label(finding), question_about(finding),
                                finding.answer.empty() ? role_line(finding) : finding.answer, box.center() * scale_};
    Guess& guess = guesses_.emplace(key, Guess{assumption, Pieces(scale_), Pieces(scale_)}).first->second;
    guess.assumption.may_go_anywhere = finding.may_go_anywhere;
    guess.area.allow_coarse();
    return guess;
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
