// The role of one tile or object, the reason for it, and what is in doubt about it.
#pragma once

#include "src/maps/read/map.hpp"
#include "src/maps/roles/words.hpp"

namespace ledge {

/// What a designer is asked about a guess. Its usual answer gives the finding's label the finding's role.
struct Question {
    Stake stake = Stake::anything;
    std::string text{};             ///< Empty for the usual one.
    std::string label{};            ///< A better one to ask about.
    std::optional<Meaning> guess{}; ///< A likelier role than the labels gave.
    Properties properties{};        ///< That the guess gives it.
    /// If the role is sure, and only these labels are left over. The answer then calls them notes.
    std::vector<std::string> leftovers{};
    bool may_go_anywhere = false;
    bool is_beyond_the_rule_for_all = false; ///< It is plainly meant to be something, so `"*"` does not answer it.
    bool is_about_spring_height = false;
    bool makes_it_a_hint = false; ///< Any surer start or goal then goes before it.
};

struct Finding : Meaning {
    /// Which finding wins, from least to most. `exact` is a role's own name as the class.
    enum class Weight : std::uint8_t { hint, word, exact, mapping };
    enum class Clue : std::uint8_t { class_name, name, property };
    enum class Source : std::uint8_t { object, tile, layer };

    Weight weight = Weight::hint;
    std::string reason{}; ///< Such as "class 'Coin'".
    Clue clue = Clue::class_name;
    std::string label{};                ///< By which a mapping would name it.
    std::optional<Question> question{}; ///< If it is a guess.
    Source source = Source::object;
    Properties properties{};        ///< That a mapping or a guess gives it.
    const RoleRule* rule = nullptr; ///< The designer's, if one gave the role.

    std::optional<Stake> stake() const { return question ? std::optional(question->stake) : std::nullopt; }
    bool is_mapped() const { return weight == Weight::mapping; }
    bool is_firm() const { return weight >= Weight::word; }
    bool is_settled() const { return weight >= Weight::exact; }
    /// The role's name in a question. The answer that Ledge offers for a platform makes it solid.
    std::string_view asked_name() const { return role == Role::platform ? "solid" : name(); }

    /// The same with another role. `why` is added to the reason.
    Finding as(const Meaning& meaning, std::string_view why = "") const;
    /// The same with this question, unless it has one with more at stake.
    Finding doubting(const std::optional<Question>& other) const;
};

Finding ignored(std::string reason);
Finding finding_of(const RoleRule& rule, std::string reason);

bool is_yes(std::string_view value);
/// `labels` with the properties that a mapping or a guess gives, in which "{key}" stands for one of its own.
Labels with_properties(Labels labels, const Properties& given);

} // namespace ledge
