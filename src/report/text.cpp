#include "src/report/world_text.hpp"

#include <ledge/report/questions.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Kind = Remark::Kind;

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string amount_of(const RoleCount& count) {
    if (count.objects == 0) return counted(count.tiles, "tile");
    return counted(count.objects, "object") + (count.tiles > 0 ? " and " + counted(count.tiles, "tile") : "");
}

/// Why it is in doubt, and what would settle it.
std::string_view reason_for(Doubt doubt, Wording wording) {
    const bool is_plain = wording == Wording::plain;
    switch (doubt) {
    case Doubt::too_close:
        if (is_plain) return "a perfect jump might make it. Make that jump clearly possible or clearly impossible";
        return "a perfect jump might make it. Make that jump clearly possible or clearly impossible, or try a larger "
               "--budget";
    case Doubt::rhythms:
        return "it may hang on the timing of something there. Give the hero more room or time, or close that way for "
               "good";
    case Doubt::far_away:
        return "too many doors, blocks and enemies could change that. Add a way on that needs none of them";
    case Doubt::way_in: return "no way to get there was found either. Give that place a way out, or wall it off";
    case Doubt::unknowns: return "that rests on a guess about the map. Answer the questions";
    case Doubt::own_rules: return "a kind of thing in it might do anything. Give that kind an influence";
    case Doubt::other_moves: return "the hero has other moves, which Ledge does not model. Play this level to be sure";
    case Doubt::coin_order:
        return "each coin can be taken, but no run that takes them all was found. Give the hero a way back to each";
    case Doubt::bad_input: return "the level or the tuning cannot be used";
    case Doubt::memory:
        if (is_plain) return "the memory ran out. Split this level";
        return "the memory ran out. Check fewer levels at a time with --jobs, or split this one";
    default: return is_plain ? "the search ran out of steps" : "the steps ran out. --budget gives it more";
    }
}

std::string pixels_text(const Report& report, double units) {
    return counted(static_cast<std::size_t>(std::ceil(units / report.loaded.scale - 1e-6)), "pixel");
}

std::string miss_text(const Report& report, const Miss& miss) {
    const std::string by = pixels_text(report, miss.short_by);
    const std::string at = report.loaded.place_text(miss.place);
    if (miss.obstacle == Obstacle::wall) return fmt::format("at {}, this wall is {} too high", at, by);
    if (miss.obstacle == Obstacle::gap) return fmt::format("at {}, this gap is {} too wide", at, by);
    if (miss.obstacle == Obstacle::hazard) return fmt::format("at {}, this hazard is {} too wide", at, by);
    return fmt::format("at {}, the way on is {} too high", at, by);
}

std::string way_out_text(const Report& report, const Trap& trap) {
    if (!trap.miss) return "";
    if (trap.miss->obstacle != Obstacle::wall) return "; " + miss_text(report, *trap.miss);
    const auto tiles = static_cast<std::size_t>(std::ceil(trap.miss->short_by / world_tile));
    return fmt::format("; this pit is {} too deep ({})", counted(tiles, "tile"),
                       pixels_text(report, trap.miss->short_by));
}

std::string door_text(const Report& report, const DeadEnd& end) {
    const std::string lock = quote(report.course.things()[end.door.value_or(0)].word);
    if (!end.opener) return fmt::format("a door: nothing opens its lock {}", lock);
    const Thing& opener = report.course.things()[*end.opener];
    const std::string_view trouble = end.opener_is_behind    ? "is behind this door"
                                     : end.opener_is_touched ? "does not get the hero through it"
                                                             : "is out of reach";
    return fmt::format("a door: it needs the {} {} at {}, which {}", opener.kind->name, lock,
                       report.loaded.place_text(opener.box.center()), trouble);
}

std::string obstacle_text(const Report& report, const DeadEnd& end) {
    if (end.obstacle == Obstacle::door) return door_text(report, end);
    if (end.obstacle == Obstacle::buried_goal) return "the ground, as the goal lies inside it";
    if (end.is_sealed) return end.obstacle == Obstacle::hazard ? "a hazard with no way past" : "a wall with no opening";
    if (end.short_by == 0) return std::string(name_in(obstacle_phrases, end.obstacle));
    return "a jump that falls short: " + miss_text(report, {end.obstacle, end.miss, end.short_by});
}

std::string dead_end_text(const Report& report, const DeadEnd& end, Wording wording) {
    const Solution& solution = report.solution;
    const std::string coin =
        end.coin ? " to the coin at " + report.loaded.place_text(report.loaded.level.coins[*end.coin]) : "";
    std::string text = fmt::format("got {:.0f}% of the way{}, to {}", std::floor(end.share * 100), coin,
                                   report.loaded.place_text(end.place));
    if (solution.would_be.value_or(solution.verdict) == Verdict::no_route)
        return text + "; stopped by " + obstacle_text(report, end);
    if (knows_obstacle(solution) && !end.is_sealed) text += "; seemingly stopped by " + obstacle_text(report, end);
    return fmt::format("{}; no way on was found, but {}", text, reason_for(solution.doubt, wording));
}

Remark remark_on(const Report& report, const Trap& trap, Wording wording) {
    const std::string place = report.loaded.place_text(trap.place);
    const std::string name(word_for(trap.kind));
    if (trap.doubt != Doubt::none)
        return {Kind::doubt,
                fmt::format("perhaps a {} at {}: no way on was found, but {}", name, place,
                            reason_for(trap.doubt, wording)),
                trap.place,
                "perhaps a " + name,
                find_shortfalls(report.solution, report.standards).doubts,
                "",
                &trap};
    const std::string goal =
        trap.coin ? "the coin at " + report.loaded.place_text(report.loaded.level.coins[*trap.coin]) : "the goal";
    const std::string outcome =
        trap.kind == Trap::Kind::soft_lock
            ? fmt::format("the hero can get here, and then neither to {} nor to a fall that frees them", goal)
            : "a fall returns the hero here, into another that they cannot avoid";
    return {Kind::trap,
            fmt::format("{} at {}: {}{}", name, place, outcome, way_out_text(report, trap)),
            trap.place,
            name,
            !report.standards.allows_traps,
            "",
            &trap};
}

std::string press_text(const JumpWindow& window) {
    return fmt::format("{} {} ms{}{}", name_in(press_names, window.press), window.milliseconds(),
                       window.ticks >= widest_window ? " or more" : "",
                       window.press == JumpWindow::Press::race ? " to spare" : "");
}

std::string window_text(const Report& report, const JumpWindow& window) {
    return press_text(window) + " at " + report.loaded.place_text(window.place);
}

void add_questions(const Report& report, Wording wording, std::vector<Remark>& remarks) {
    const LoadedLevel& loaded = report.loaded;
    const bool fails = !report.passes();
    for (const std::size_t index : report.solution.hangs_on) {
        const Assumption& one = loaded.guesswork.assumptions[index];
        remarks.push_back(
            {Kind::question, question_text(one, loaded, wording), one.at, quote(one.label) + "?", fails, one.answer});
    }
    for (const Candidate& candidate : loaded.candidates) {
        const std::string question =
            fmt::format("Is the {} {}?", Meaning(candidate.role).name(), quote(candidate.label));
        remarks.push_back({Kind::question, fmt::format("{} At {}.", question, loaded.place_text(candidate.at)),
                           candidate.at, question, true, candidate.answer});
    }
    if (!report.skip_answer.empty())
        remarks.push_back({.kind = Kind::question,
                           .text = "Is it no level, but a title screen or the like?",
                           .fails = true,
                           .answer = report.skip_answer});
}

void add_presses_and_coins(const Report& report, std::vector<Remark>& remarks) {
    constexpr std::array<std::string_view, 5> fates{"", "reached, but not on the route",
                                                    "reached only at the cost of a fall or a trap", "out of reach",
                                                    "not reached, and not shown to be out of reach"};
    const Solution& solution = report.solution;
    for (const JumpWindow& window : solution.windows)
        if (const bool fails = window.milliseconds() < report.standards.least_window_ms;
            fails || window.ticks < tight_window)
            remarks.push_back({Kind::window, "tight " + window_text(report, window), window.place,
                               "tight " + press_text(window), fails});
    for (std::size_t coin = 0; coin < solution.coins.size(); ++coin)
        if (const CoinFate fate = solution.coins[coin]; fate != CoinFate::in_route) {
            const Vec2 at = report.loaded.level.coins[coin];
            const std::string caption = fmt::format("coin {}", name_in(fates, fate));
            remarks.push_back({Kind::coin, caption + ": " + report.loaded.place_text(at), at, caption,
                               !is_reached(fate) && report.standards.coins != Standards::Coins::any});
            remarks.back().is_out_of_reach = fate == CoinFate::out_of_reach || fate == CoinFate::not_found;
        }
}

std::string markers_text(const Report& report) {
    const LoadedLevel& loaded = report.loaded;
    const auto by = [](const MarkerSource& source) { return source.rule.empty() ? "" : " by " + source.rule; };
    const auto& goals = loaded.level.goals;
    std::string goal = goals.empty() ? "none" : loaded.place_text(goals.front().center());
    if (goals.size() > 1) goal += fmt::format(" and {} more", goals.size() - 1);
    if (loaded.level.is_won_by_coins) goal = "all the coins";
    return fmt::format("  start: {}; goal: {}\n  hero: {}\n",
                       loaded.lacks_start() ? "none" : loaded.place_text(loaded.level.start) + by(loaded.start),
                       goal + by(loaded.goal), hero_text(report));
}

} // namespace

std::string one_line(std::string text) {
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
    return text;
}

std::string_view word_for(Verdict verdict, Wording wording) {
    return wording == Wording::plain && verdict == Verdict::no_route ? "no route" : name_in(verdict_names, verdict);
}

std::string_view word_for(Trap::Kind kind) { return kind == Trap::Kind::soft_lock ? "soft lock" : "deadly checkpoint"; }

// ledge::maps words its questions for someone who types the answer into `ledge.toml`.
std::string plain_question(const Assumption& assumption) {
    if (assumption.subject == Assumption::Subject::hero) return "Is this map meant for Ledge's own hero, or for yours?";
    constexpr std::string_view role_name = " one_way";
    std::string question = assumption.question;
    if (const std::size_t at = question.find(role_name); at != std::string::npos)
        question.replace(at, role_name.size(), " one-way");
    return question;
}

std::string question_text(const Assumption& assumption, const LoadedLevel& loaded, Wording wording) {
    const std::string question = wording == Wording::plain ? plain_question(assumption) : assumption.question;
    const bool has_a_place =
        assumption.subject != Assumption::Subject::hero && assumption.subject != Assumption::Subject::levels;
    return has_a_place ? fmt::format("{} At {}.", question, loaded.place_text(assumption.at)) : question;
}

std::vector<Remark> remarks_on(const Report& report, Wording wording) {
    const Solution& solution = report.solution;
    std::vector<Remark> remarks;
    if (solution.dead_end && !solution.would_be)
        remarks.push_back({Kind::dead_end, dead_end_text(report, *solution.dead_end, wording), solution.dead_end->place,
                           "no way on", true});
    for (const Trap& trap : solution.traps) remarks.push_back(remark_on(report, trap, wording));
    add_questions(report, wording, remarks);
    if (solution.dead_end && solution.would_be)
        remarks.push_back({Kind::doubt,
                           "with those guesses, the hero " + dead_end_text(report, *solution.dead_end, wording),
                           solution.dead_end->place, "perhaps no way on"});
    for (const Trap& trap : solution.doubtful_traps) remarks.push_back(remark_on(report, trap, wording));
    if (report.lacks_survey())
        remarks.push_back({.kind = Kind::doubt,
                           .text = fmt::format("traps were not looked for everywhere: {}",
                                               reason_for(solution.doubt_of_survey, wording)),
                           .fails = find_shortfalls(solution, report.standards).doubts});
    if (solution.verdict == Verdict::beatable) add_presses_and_coins(report, remarks);
    add_unreachable(report, remarks);
    for (const std::string& note : report.loaded.notes) remarks.push_back({Kind::note, "note: " + note});
    return remarks;
}

std::string brief_text(const Report& report, Wording wording) {
    const Solution& solution = report.solution;
    if (!report.loaded.lack().empty()) return std::string(report.loaded.lack());
    if (solution.would_be)
        return fmt::format("{} if Ledge's guesses hold; {} to answer{}", word_for(*solution.would_be, wording),
                           counted(solution.hangs_on.size(), "question"),
                           wording == Wording::plain ? "" : " in ledge.toml");
    if (solution.dead_end && knows_obstacle(solution))
        return fmt::format("got {:.0f}% of the way; {}stopped by {}", std::floor(solution.dead_end->share * 100),
                           solution.verdict == Verdict::no_route ? "" : "seemingly ",
                           name_in(obstacle_phrases, solution.dead_end->obstacle));
    if (solution.verdict == Verdict::undecided) return std::string(reason_for(solution.doubt, wording));
    return fmt::format("{}/{} coins, {}{}", std::ranges::count_if(solution.coins, is_reached), solution.coins.size(),
                       solution.windows.empty()
                           ? "no jump needed"
                           : fmt::format("tightest {}{} ms", wording == Wording::plain ? "press " : "",
                                         solution.windows.front().milliseconds()),
                       solution.traps.empty() ? "" : ", " + counted(solution.traps.size(), "trap")) +
           (solution.hangs_on.empty() ? "" : ", " + counted(solution.hangs_on.size(), "question"));
}

std::string verdict_text(const Report& report, Wording wording) {
    const Solution& solution = report.solution;
    std::string line(word_for(solution.verdict, wording));
    if (!report.loaded.lack().empty())
        return line + ": " +
               (wording == Wording::plain ? brief_text(report, wording) : report.loaded.lack_with_remedy());
    if (solution.would_be) return line + ": " + brief_text(report, wording);
    if (solution.dead_end) return line + ": " + dead_end_text(report, *solution.dead_end, wording);
    if (solution.verdict == Verdict::undecided) return line + ": " + brief_text(report, wording);
    const Outcome& route = solution.route.claim;
    line += fmt::format(", {}/{} coins in {:.1f} s", route.coins, solution.coins.size(), route.ticks * tick_seconds);
    if (route.falls > 0) line += " with " + counted(route.falls, "fall");
    line +=
        solution.windows.empty() ? ", no jump needed" : ", tightest " + window_text(report, solution.windows.front());
    if (!solution.traps.empty()) return line + "; " + counted(solution.traps.size(), "trap");
    return solution.is_surveyed && solution.doubtful_traps.empty() ? line + "; no trap found" : line;
}

std::string hero_text(const Report& report) {
    const Tuning& hero = report.course.tuning();
    const double scale = report.loaded.scale;
    const std::string_view origin = report.hero_origin();
    return fmt::format("{}, {:.3g} by {:.3g} pixels, runs {:.0f} a second, jumps {:.0f} high{}{}{}{}",
                       origin == "ledge" ? "Ledge's own" : join({"the ", origin, "'s"}), hero.width / scale,
                       hero.height / scale, hero.top_speed / scale, hero.jump_height / scale,
                       hero.air_jumps > 0 ? ", " + counted(static_cast<std::size_t>(hero.air_jumps), "air jump") : "",
                       hero.wall_jump ? ", wall jump" : "", hero.dash ? ", dash" : "",
                       report.loaded.guesswork.has_other_moves ? ", and other moves" : "");
}

std::string text_of(const Report& report) {
    constexpr std::size_t most_of_a_kind = 20;
    std::string out = fmt::format("{}: {}\n", one_line(report.source), verdict_text(report));
    const std::vector<Remark> remarks = remarks_on(report);
    std::size_t questions = 0;
    for (const Remark& remark : remarks) {
        // The first line has the dead end and the tightest press.
        if (remark.kind == Kind::dead_end || (remark.kind == Kind::window && !remark.fails)) continue;
        if (remark.kind == Kind::question && ++questions > most_of_a_kind) continue;
        out += fmt::format("  {}\n", one_line(remark.text));
        if (!remark.answer.empty()) out += fmt::format("      {}\n", one_line(remark.answer));
    }
    if (questions > most_of_a_kind)
        out += fmt::format("  --json lists {} more\n", counted(questions - most_of_a_kind, "question"));

    const Shortfalls shortfalls = find_shortfalls(report.solution, report.standards);
    if (shortfalls.window)
        out += fmt::format("  fails: every window must be at least {} ms\n", report.standards.least_window_ms);
    if (shortfalls.coins)
        out += fmt::format("  fails: every coin must be reached{}\n",
                           report.standards.coins == Standards::Coins::in_one_run ? " in one run with no fall" : "");
    if (shortfalls.doubts) out += "  fails: it must be shown to trap nobody; --allow-traps lets it pass\n";
    if (report.loaded.level.seed && !report.loaded.is_map) return out;
    return out + world_text(report) + markers_text(report) + roles_text(report.loaded);
}

std::string roles_text(const LoadedLevel& loaded, Wording wording) {
    std::string out;
    for (const RoleCount& count : loaded.roles)
        if (count.role != Role::ignore)
            out += fmt::format("  {}{}: {} by {}\n",
                               wording == Wording::plain ? role_caption(count.name()) : std::string(count.name()),
                               count.is_guess ? ", a guess" : "", amount_of(count), count.rule);
    for (const RoleCount& count : loaded.roles)
        if (count.role == Role::ignore)
            out += fmt::format("  {}: {} ({})\n", count.is_guess ? "unexplained" : "ignored", amount_of(count),
                               count.rule);
    return out;
}

} // namespace ledge
