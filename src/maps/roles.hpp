// What a thing in a map is, judged from the labels on it.
#pragma once

#include "src/maps/map.hpp"
#include "src/maps/words.hpp"

namespace ledge {

struct Finding : Meaning {
    /// Which finding wins, from least to most. `exact` is a role's own name as the class.
    enum class Weight : std::uint8_t { hint, word, exact, mapping };
    enum class Clue : std::uint8_t { class_name, name, property };

    Weight weight = Weight::hint;
    std::string rule{}; ///< Such as "class 'Coin'".
    Clue clue = Clue::class_name;
    bool is_from_tile = false;
    std::string label{};          ///< By which a mapping would name it.
    std::optional<Stake> stake{}; ///< If it is a guess.
    std::string example{};        ///< An object that has that label, if it is a property.
    std::string question{};       ///< Instead of the usual one for its role.
    std::string answer{};         ///< Instead of the line that gives its label its role.
    Properties properties{};      ///< That a mapping or a guess gives it.
    bool is_from_layer = false;
    bool may_go_anywhere = false;
    bool lacks_spring_height = false;

    /// Makes it a guess, unless it is one with more at stake.
    void doubt(Stake at_stake, std::string why = {}) {
        if (stake && *stake < at_stake) return;
        stake = at_stake;
        question = std::move(why);
    }
};

Finding finding_of(const RoleRule& given, std::string rule);
/// The best clue among `labels`, if any.
std::optional<Finding> find_role(const Labels& labels, std::span<const RoleRule> given);
bool is_yes(std::string_view value);

/// `labels` with the properties that a mapping or a guess gives, in which "{key}" stands for one of its own.
Labels with_properties(Labels labels, const Properties& given);

} // namespace ledge
