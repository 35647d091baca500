#include "src/maps/import/answer_scope.hpp"

namespace ledge {
namespace {

std::string in_small_letters(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

} // namespace

bool is_a_goal_without_a_place(std::string_view name) {
    return same_word(name, all_coins_goal) ||
           std::ranges::any_of(edge_names, [&](std::string_view edge) { return same_word(edge, name); });
}

AnswerScope::AnswerScope(std::span<const Space* const> spaces, bool whole_game) : whole_game_(whole_game) {
    if (spaces.size() < 2) return;
    std::set<const GameFile*> doubtful;
    for (const Space* space : spaces) {
        if (space->guess) doubtful.insert(space->source);
        std::set<Role> sure;
        std::set<std::string> labels;
        for (const Room* room : space->rooms)
            for (const auto& [layer, object, finding] : room->objects) {
                if (!finding.question) sure.insert(finding.role);
                for (const std::string& label :
                     {object->labels.name, object->labels.class_name, layer->labels.front().name})
                    labels.insert(in_small_letters(label));
            }
        for (const Role role : {Role::start, Role::goal}) {
            if (!sure.contains(role)) continue;
            settled_[role].insert(labels.begin(), labels.end());
        }
    }
    doubtful_families_ = doubtful.size();
}

bool AnswerScope::suits_all(Role role, const std::string& label) const {
    const auto settled = settled_.find(role);
    if (is_a_goal_without_a_place(label)) return whole_game_ && settled == settled_.end();
    return settled == settled_.end() || !settled->second.contains(in_small_letters(label));
}

} // namespace ledge
