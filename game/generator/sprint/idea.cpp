#include "game/generator/sprint/idea.hpp"

namespace ledge::sprint {
namespace {

constexpr std::size_t element_count = static_cast<std::size_t>(Element::key) + 1;

bool suits(Element element, const Brief& brief, const Tuning& tuning) {
    const bool may_use_moves = brief.difficulty != Difficulty::easy && !brief.is_first;
    // A spring, a bounce or a climb would give the height to fly over a crux, and a walker's floor leads under it.
    const bool may_help = !brief.has_crux;
    switch (element) {
    case Element::ground:
    case Element::air_jump: return false;
    case Element::spring: return may_help;
    case Element::flier: return may_help && brief.challenge > 0.1;
    case Element::walker: return may_help && brief.challenge < 0.6;
    case Element::saw:
    case Element::crumbling: return brief.challenge > 0.05;
    case Element::hop: return brief.has_roof && brief.is_crossing() && brief.challenge > 0.15;
    case Element::dash: return may_use_moves && tuning.dash;
    case Element::wall_jump:
        return may_use_moves && may_help && tuning.wall_jump && brief.has_roof && brief.way_in != Heading::down &&
               brief.way_out != Heading::down;
    case Element::key:
        return may_help && direction_of(brief.way_out) != 0 && !brief.is_first && !brief.is_last &&
               !brief.is_open_ahead;
    default: return true;
    }
}

double weight_of(Element element, std::span<const Idea> earlier) {
    constexpr double after_one_use = 0.3;
    constexpr double straight_after_a_use = 0.02;
    double weight = element == Element::wall_jump || element == Element::hop ? 5 : element == Element::dash ? 2 : 1;
    for (const Idea& idea : earlier) {
        if (!idea.has(element)) continue;
        // A key opens every door of its colour, so a level has only one.
        if (element == Element::key) return 0;
        weight *= &idea == &earlier.back() ? straight_after_a_use : after_one_use;
    }
    return weight;
}

Element draw_element(const std::array<double, element_count>& weights, SeededRandom& random) {
    double left = 0;
    for (const double weight : weights) left += weight;
    left *= random.next();
    std::size_t index = 0;
    while (index + 1 < weights.size() && (left -= weights[index]) >= 0) ++index;
    return static_cast<Element>(index);
}

} // namespace

Idea draw_idea(const Brief& brief, const Tuning& tuning, std::span<const Idea> earlier, SeededRandom& random) {
    std::array<double, element_count> weights{};
    for (std::size_t index = 0; index < element_count; ++index)
        if (const auto element = static_cast<Element>(index); suits(element, brief, tuning))
            weights[index] = weight_of(element, earlier);

    Idea idea;
    if (brief.has_air_jump) idea.main = Element::air_jump;
    else if (brief.has_crux) idea.main = suits(Element::dash, brief, tuning) ? Element::dash : Element::pillar;
    else idea.main = draw_element(weights, random);
    weights[static_cast<std::size_t>(idea.main)] = 0;
    // Pillars and planks are both plain ground to a player, and do not make an idea together.
    if (idea.main == Element::pillar) weights[static_cast<std::size_t>(Element::plank)] = 0;
    if (idea.main == Element::plank) weights[static_cast<std::size_t>(Element::pillar)] = 0;
    idea.second = draw_element(weights, random);
    return idea;
}

} // namespace ledge::sprint
