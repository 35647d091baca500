#include <ledge/report/edits.hpp>
#include <ledge/report/questions.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Subject = Assumption::Subject;
using Topic = Inquiry::Topic;

std::string_view value_part_of(std::string_view line) { return trimmed(line.substr(key_part_of(line).size())); }

/// The role in `roles.Goo = "hazard"`, or in `roles.Goo = { role = "key", lock = "red" }`.
std::string_view role_in(std::string_view line) {
    const std::string_view value = value_part_of(line);
    const std::string_view rest = value.substr(value.find('"') + 1);
    return rest.substr(0, rest.find('"'));
}

/// The guess, and then what such a thing most often is when the guess is wrong.
std::vector<Choice> role_choices(const Assumption& assumption, const std::string& guess) {
    using Roles = std::vector<std::string>;
    const Roles others = assumption.stake == Assumption::Stake::sides
                             ? Roles{"solid", "one_way"}
                             : Roles{"ignore", "solid", "one_way", "hazard", "enemy", "coin"};
    const bool is_yes_or_no =
        assumption.question.find(", or ") == std::string::npos && !assumption.question.starts_with("How ");
    const std::string caption = role_caption(role_in(guess));
    std::vector<Choice> choices{{is_yes_or_no ? "Yes: " + caption : caption, guess}};
    for (const std::string& role : others)
        if (role != role_in(guess)) choices.push_back({role_caption(role), line_for_reply(role, guess)});
    return choices;
}

std::vector<Choice> setting_choices(const std::string& guess) {
    struct Opposites {
        std::string_view value;
        const char* caption;
        const char* other_value;
        const char* other_caption;
    };
    constexpr std::array<Opposites, 4> all{{{"true", "Yes", "false", "No"},
                                            {"false", "No", "true", "Yes"},
                                            {R"("separate")", "Separate", "joined", "Joined"},
                                            {R"("joined")", "Joined", "separate", "Separate"}}};
    const std::string_view value = value_part_of(guess);
    for (const Opposites& pair : all)
        if (pair.value == value)
            return {{pair.caption, guess}, {pair.other_caption, line_for_reply(pair.other_value, guess)}};
    return {{value == R"("note")" ? "Yes, that changes nothing" : "Take " + std::string(value), guess}};
}

Inquiry inquiry_about(const Assumption& assumption) {
    const std::string& guess = assumption.answer;
    Inquiry inquiry{.text = plain_question(assumption)};
    inquiry.guesses_figures = assumption.subject == Subject::other &&
                              value_part_of(guess).find_first_of("0123456789") != std::string_view::npos;
    if (assumption.subject == Subject::other && key_part_of(guess).find("/*\"") != std::string_view::npos &&
        inquiry.text.find("layer") == std::string::npos)
        inquiry.text += " The answer is for all that is left in its layer.";
    if (assumption.subject == Subject::hero) return {Topic::hero, inquiry.text, {{"Ledge's own hero", guess}}};
    if (assumption.subject != Subject::levels) inquiry.at = assumption.at;
    for (const Collider& shape : assumption.area) inquiry.area.push_back(shape.box);
    if (assumption.subject == Subject::start || assumption.subject == Subject::goal) {
        inquiry.topic = assumption.subject == Subject::start ? Topic::start : Topic::goal;
        inquiry.choices = {{"Yes", guess, assumption.at}};
    } else if (guess.starts_with("roles.") && role_in(guess) != "note") {
        // A note's label is a property, which things of other kinds may have too. So it is not offered a role.
        inquiry.topic = Topic::role;
        inquiry.choices = role_choices(assumption, guess);
    } else {
        inquiry.choices = setting_choices(guess);
    }
    return inquiry;
}

Inquiry search_for(Role marker, const LoadedLevel& loaded, const Mapping& mapping) {
    Inquiry inquiry{marker == Role::start ? Topic::start : Topic::goal,
                    fmt::format("Where is the {}?", Meaning(marker).name())};
    for (const Candidate& candidate : loaded.candidates)
        if (candidate.role == marker)
            inquiry.choices.push_back({candidate_caption(candidate), candidate.answer, candidate.at});
    inquiry.choices.push_back({"This is no level", mapping.own_key + "skip = true"});
    return inquiry;
}

} // namespace

std::string candidate_caption(const Candidate& candidate) {
    std::string caption = candidate.label;
    if (caption == all_coins_goal) return "Taking every coin";
    if (std::ranges::count(edge_names, caption) == 0) return caption;
    std::ranges::replace(caption, '-', ' ');
    return "The " + caption;
}

std::string role_caption(std::string_view name) {
    if (name == "ignore") return "Scenery";
    std::string caption(name);
    std::ranges::replace(caption, '_', name == "one_way" ? '-' : ' ');
    if (!caption.empty())
        caption.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(caption.front())));
    return caption;
}

std::vector<Inquiry> inquiries_of(const Report& report, const Mapping& mapping) {
    const LoadedLevel& loaded = report.loaded;
    std::multimap<Topic, Inquiry> by_topic;
    const auto add = [&](const Inquiry& inquiry) { by_topic.emplace(inquiry.topic, inquiry); };
    for (const std::size_t index : report.solution.hangs_on) add(inquiry_about(loaded.guesswork.assumptions[index]));
    if (loaded.lacks_start()) add(search_for(Role::start, loaded, mapping));
    if (!has_end(loaded.level)) add(search_for(Role::goal, loaded, mapping));

    std::vector<Inquiry> inquiries;
    inquiries.reserve(by_topic.size());
    for (auto& [topic, inquiry] : by_topic) inquiries.push_back(std::move(inquiry));
    return inquiries;
}

} // namespace ledge
