#include "src/maps/roles/motion.hpp"

#include "src/maps/read/document.hpp"
#include "src/maps/text_list.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

bool has_way(const Labels& labels, const Link& link) {
    const auto has = [&](const char* key) { return labels.property(key) != nullptr; };
    return link.route || has("travel_x") || has("travel_y") || (has("boundary_left") && has("boundary_right")) ||
           (has("boundary_top") && has("boundary_bottom"));
}

bool is_ground(const Meaning& meaning) { return is_floor(meaning.role) || meaning.role == Role::one_way; }
bool must_move(const Meaning& meaning) {
    return meaning.kind != nullptr && meaning.kind->moves == ThingKind::Moves::must;
}
bool needs_target(const Meaning& meaning) { return meaning.kind != nullptr && meaning.kind->has_target; }

/// A rule may name many things, of which only this one lacks something. The answer must then leave the others alone.
std::string label_of_this_one(const Finding& finding, const Item& item, const Meaning& guess) {
    if (!finding.is_mapped() && !finding.is_settled()) return finding.label;
    if (!item.labels.name.empty()) return item.labels.name;
    return guess.role == Role::ignore ? item.layer_name() + "/*" : finding.label;
}

Finding standing_still(const Finding& finding, const Item& item) {
    return finding.as(Role::one_way, ", which has no path and stands still")
        .doubting(
            Question{.text = fmt::format("Does {} stand still? If not, make it a lift with a travel_x or travel_y.",
                                         quote(finding.label)),
                     .label = label_of_this_one(finding, item, Role::one_way),
                     .guess = Role::one_way,
                     .may_go_anywhere = true});
}

Finding leading_nowhere(const Finding& finding, const Item& item) {
    const bool is_broken = !item.link.broken.empty();
    const std::string* target = item.labels.property("target");
    Finding nowhere = finding.as(Role::ignore, ", which leads nowhere");
    nowhere.properties.clear();
    return nowhere.doubting(Question{.text = fmt::format("Is {} a goal, or only scenery? {}.", quote(finding.label),
                                                         is_broken ? item.link.broken : "It has no target"),
                                     .label = is_broken && target != nullptr && !finding.is_mapped()
                                                  ? "target=" + *target
                                                  : label_of_this_one(finding, item, Role::ignore),
                                     .guess = Role::ignore,
                                     .is_beyond_the_rule_for_all = is_broken || finding.is_settled()});
}

/// Many games have a class "Ability", and each says in its own way which move that is.
bool lacks_its_move(const Finding& finding, const Item& item) {
    return finding.kind != nullptr && finding.kind->slot == ThingKind::Slot::of_move && !finding.is_mapped() &&
           with_properties(item.labels, finding.properties).property(finding.kind->word_name) == nullptr;
}

Finding giving_nothing(const Finding& finding) {
    Finding nothing = finding.as(Role::ignore, ", which names no move");
    nothing.question = {.text = fmt::format("Is {} only scenery? If it gives a move, say which, as in "
                                            "{{ role = \"ability\", gives = \"dash\" }}.",
                                            quote(finding.label)),
                        .guess = Role::ignore,
                        .is_beyond_the_rule_for_all = true};
    return nothing;
}

/// A point can be no ground.
Finding as_a_mere_point(const Finding& finding, const Item& item) {
    Finding point = finding.as(Role::ignore, ", which is only a point");
    point.properties.clear();
    return point.doubting(Question{.label = label_of_this_one(finding, item, Role::ignore), .guess = Role::ignore});
}

/// A tile has neither a way nor a target.
Finding tile_with_motion(const Finding& finding, const Item& item) {
    if (finding.role == Role::lift) return standing_still(finding, item);
    if (must_move(finding)) return finding.as(Role::hazard, ", which stands still");
    return needs_target(finding) ? leading_nowhere(finding, item) : finding;
}

Finding along_its_box(const Finding& finding, const Item& item, double tile) {
    const bool is_lift = finding.role == Role::lift;
    const Properties width{{"width", std::string(decimal(tile).view())}};
    const std::string label = quote(finding.label);
    if (!finding.is_mapped() && (is_lift || finding.stake() != Stake::anything))
        return finding.doubting(Question{.stake = is_lift ? Stake::anything : Stake::threat,
                                         .text = fmt::format("Does {} move along its box, and how wide is it?", label),
                                         .properties = width});
    if (!is_lift || finding.properties.contains("width") || item.labels.property("width") != nullptr) return finding;
    return finding.doubting(
        Question{.stake = Stake::help, .text = fmt::format("How wide is {}?", label), .properties = width});
}

} // namespace

bool needs_a_link(const Meaning& meaning) {
    return meaning.role == Role::lift || must_move(meaning) || needs_target(meaning);
}

double speed_of(const Labels& labels) {
    const std::string* stated = labels.property("speed");
    return stated != nullptr ? to_number(*stated).value_or(0) : 0;
}

bool is_track(const Labels& labels, const Rect& box, double tile) {
    return speed_of(labels) > 0 &&
           std::max(box.width, box.height) >= 2 * std::max(std::min(box.width, box.height), tile);
}

bool is_about_its_way(std::string_view key, const std::string& value, const Meaning& meaning, const Item& item) {
    const bool is_unset = value.empty() || to_number(value) == 0;
    if (needs_target(meaning)) return is_unset && same_word(key, "target");
    if (!can_move(meaning)) return false;
    if (is_unset && is_in_list(key, "path target speed rest phase")) return true;
    if (same_word(key, "solid")) return meaning.role == Role::lift;
    if (!has_way(item.labels, item.link)) return false;
    return same_word(key, "loop") ||
           (to_number(value) && is_in_list(key, "travel_x travel_y speed seconds rest phase change_x change_y "
                                                "boundary_left boundary_right boundary_top boundary_bottom"));
}

bool is_a_door_to_a_map(const Finding& finding, const Item& item) {
    if (!item.link.names_an_object || finding.is_mapped()) return false;
    return is_kind(finding, "door") || (!finding.is_settled() && (is_left_out(finding.role) ||
                                                                  finding.role == Role::goal || needs_target(finding)));
}

Finding door_to_a_map(const Finding& finding, const Item& item) {
    Finding door = finding.as(*find_kind("teleport"));
    door.reason = "its target in another map";
    door.weight = Finding::Weight::word;
    door.source = Finding::Source::object;
    door.clue = item.labels.title().empty() ? Finding::Clue::property : Finding::Clue::class_name;
    door.label = item.labels.title().empty() ? "target=*" : item.labels.title();
    door.question.reset();
    return has_unknown_word(item.labels.class_name) ? door.doubting(Question{}) : door;
}

Finding with_motion(const Finding& finding, const Item& item, double tile) {
    if (lacks_its_move(finding, item)) return giving_nothing(finding);
    if (item.object == nullptr) return tile_with_motion(finding, item);
    const Labels labels = with_properties(item.labels, finding.properties);
    const Contour& contour = item.object->contour;
    const bool moves = has_way(labels, item.link);
    const bool runs_along_its_box = !moves && is_track(labels, contour.box(), tile);
    const std::string label = quote(finding.label);

    const bool is_point = contour.points.size() == 1 && !finding.properties.contains("box");
    if (is_point && (is_ground(finding) || finding.role == Role::ladder)) return as_a_mere_point(finding, item);
    if (is_ground(finding) && moves && contour.box().width > 0) {
        Finding lift = finding.as(Role::lift, ", with a path");
        if (lift.stake() == Stake::sides) lift.question.reset();
        // What a wall points at may as well be what it opens.
        return !finding.is_mapped() && labels.property("target") != nullptr ? lift.doubting(Question{}) : lift;
    }
    if (is_ground(finding) && !finding.is_mapped() && runs_along_its_box)
        return along_its_box(finding.as(Role::lift, ", along its box"), item, tile);
    if (is_ground(finding) && !finding.is_settled() && speed_of(labels) != 0)
        return finding.doubting(
            Question{.text = fmt::format("Does {} move, or carry the hero along? It has a speed.", label),
                     .may_go_anywhere = true});
    // A line that is called a platform is one-way.
    if (finding.role == Role::platform && !contour.closed && finding.stake() == Stake::sides) {
        Finding line = finding;
        line.question.reset();
        return line;
    }

    const Meaning saw = *find_kind("saw");
    if (finding.role == Role::hazard && moves) return finding.as(saw, ", with a path");
    if (finding.role == Role::hazard && !finding.is_mapped() && runs_along_its_box) {
        // The speed of a pool of lava is that of its picture.
        const Question is_a_pool{.text = fmt::format("Does {} move along its box, or fill it as a hazard?", label)};
        const Finding moving = finding.as(saw, ", with a path");
        return mentions(finding.label, "saw saws") ? along_its_box(moving, item, tile) : moving.doubting(is_a_pool);
    }

    if ((finding.role == Role::lift || must_move(finding)) && runs_along_its_box)
        return along_its_box(finding, item, tile);
    if (finding.role == Role::lift && is_point) return as_a_mere_point(finding, item);
    if (finding.role == Role::lift && (!moves || contour.box().width <= 0)) return standing_still(finding, item);
    if (must_move(finding) && !moves) return finding.as(Role::hazard, ", which stands still");
    return needs_target(finding) && !item.link.target ? leading_nowhere(finding, item) : finding;
}

} // namespace ledge
