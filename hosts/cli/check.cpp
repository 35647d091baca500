#include "game/generator/promise.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/jobs.hpp"
#include "hosts/cli/outputs.hpp"
#include "hosts/output.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/report/json.hpp>
#include <ledge/report/picture.hpp>
#include <ledge/report/tables.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

#include <set>

namespace ledge {
namespace {

std::filesystem::path trap_file(const std::filesystem::path& folder, std::size_t number) {
    return folder / fmt::format("trap-{}.replay", number);
}

void write_replay(const std::filesystem::path& file, const Course& course, const Recording& recording) {
    if (recording.inputs.size() > most_replay_ticks)
        throw InputError(file, "not written: it is over a replay's limit of two hours");
    write_atomically(file, replay_text(course, recording));
}

/// Letters and digits of the source, so that it is a safe name on any system and in a link.
std::string picture_name(std::string_view source, std::set<std::string>& taken) {
    std::string stem;
    for (const char c : source.substr(source.size() - std::min<std::size_t>(source.size(), 120)))
        if (std::isalnum(static_cast<unsigned char>(c)) != 0) stem += static_cast<char>(std::tolower(c));
        else if (!stem.empty() && stem.back() != '-') stem += '-';
    std::string name = stem + ".svg";
    for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}-{}.svg", stem, copy);
    return name;
}

/// The files come first, then `--seed`, then `--seeds`.
class Checker {
public:
    Checker(const SourceOptions& sources, const CheckOptions& options) : sources_(sources), options_(options) {
        const bool has_seeds = !sources.seed.empty() || options.seeds;
        const std::filesystem::path picture = options.picture;
        const bool is_folder = !picture.empty() && (disk::is_folder(picture) || !picture.has_filename());
        outputs_.claim(options.route, OutputKind::route);
        if (!is_folder) outputs_.claim(picture, OutputKind::picture);
        outputs_.claim(options.junit, OutputKind::junit);
        if (!options.trap_replays.empty()) claim_trap_replays();
        if (!sources.tuning.empty()) tuning_ = sources.read_feel(outputs_.reader()).movement;
        if (!sources.files.empty() || !has_seeds)
            maps_ = std::make_unique<const MapSources>(sources, outputs_.reader());

        for (const auto& [name, reason] : maps_ ? maps_->skipped() : std::span<const LevelSet::Skipped>{})
            print_error(fmt::format("{}: skipped, as {}", name, reason));
        if (count() == 0)
            throw std::runtime_error(
                "check needs a level file, --seed N, --seeds A..B, or maps and a ledge.toml, which ledge init writes");
        if (count() > 1 && !(options.route.empty() && options.trap_replays.empty()))
            throw std::runtime_error("--route and --trap-replays need exactly one level; --level names one of a file");
        const bool has_one_file =
            files() > 0 && !has_seeds && maps_ && maps_->entries().front().file == maps_->entries().back().file;
        is_one_picture_of_several_ =
            !is_folder && count() > 1 && has_one_file && same_word(picture.extension().string(), ".svg");
        if (is_folder || (!picture.empty() && count() > 1 && !is_one_picture_of_several_)) claim_pictures();
    }

    std::size_t files() const { return maps_ ? maps_->size() : 0; }
    std::uint64_t count() const {
        const std::uint64_t range =
            options_.seeds ? std::uint64_t{options_.seeds->last} - options_.seeds->first + 1 : 0;
        return files() + (sources_.seed.empty() ? 0 : 1) + range;
    }

    Checked check(std::uint64_t index, const OnSteps& on_steps) const {
        const std::string source = source_at(index);
        try {
            const Report report = examine_at(index, source, on_steps);
            if (is_interrupted()) return {};
            Checked checked = summed_up(report);
            if (options_.json) checked.json = json_of(report);
            if (!pictures_.empty()) checked.picture = picture_name_at(index);
            try {
                if (is_one_picture_of_several_) checked.svg = picture_at(index, report);
                write_files(report, index);
            } catch (const std::exception& error) {
                checked.error = error.what(); // The verdict stands.
            }
            return checked;
        } catch (const std::exception& error) {
            const auto map = map_at(index);
            const LevelSet::Entry entry = map ? maps_->entries()[*map] : LevelSet::Entry{source};
            return {.source = source,
                    .file = map ? entry.file.string() : "",
                    .json = options_.json ? json_of_unreadable(entry.file.string(), entry.level, error.what()) : "",
                    .text = error.what(),
                    .brief = error.what(),
                    .error = error.what()};
        }
    }

    void write_tables(std::span<const Checked> all) const {
        if (!options_.junit.empty()) write_atomically(options_.junit, junit_report(all));
        std::vector<std::string> pictures;
        for (const Checked& checked : all)
            if (!checked.svg.empty()) pictures.push_back(checked.svg);
        if (!pictures.empty()) write_atomically(options_.picture, stacked_pictures(pictures));
        if (!pictures_.empty())
            write_atomically(std::filesystem::path(options_.picture) / "index.html", picture_index(all));
    }

private:
    void claim_trap_replays() {
        const std::filesystem::path folder = options_.trap_replays;
        make_folder(folder);
        outputs_.claim(trap_file(folder, 1), OutputKind::route);
        for (const std::string& name : disk::names_in(folder))
            if (name.starts_with("trap-") && name.ends_with(".replay") && name != "trap-1.replay")
                outputs_.claim(folder / name, OutputKind::route);
    }

    void claim_pictures() {
        constexpr std::uint64_t most_pictures = 1000;
        const std::filesystem::path folder = options_.picture;
        if (count() > most_pictures)
            throw std::runtime_error(fmt::format("--picture draws at most {} levels", most_pictures));
        if (same_word(folder.extension().string(), ".svg") || disk::is_file(folder))
            throw std::runtime_error("--picture needs a folder for more than one level");
        make_folder(folder);
        outputs_.claim(folder / "index.html", OutputKind::index);
        std::set<std::string> taken;
        for (std::uint64_t index = 0; index < count(); ++index)
            outputs_.claim(folder / pictures_.emplace_back(picture_name(source_at(index), taken)), OutputKind::picture);
    }

    /// Nothing for a seed. There may be more seeds than a `size_t` of WebAssembly can count.
    std::optional<std::size_t> map_at(std::uint64_t index) const {
        return index < files() ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
    }
    const std::string& picture_name_at(std::uint64_t index) const { return pictures_[static_cast<std::size_t>(index)]; }

    Seed seed_at(std::uint64_t index) const {
        index -= files();
        if (!sources_.seed.empty() && index-- == 0) return sources_.seed_or(0);
        return sources_.seed_numbered(options_.seeds.value_or(SeedRange{}).first + static_cast<std::uint32_t>(index));
    }

    std::string source_at(std::uint64_t index) const {
        if (const auto map = map_at(index)) return maps_->name(*map);
        const Seed seed = seed_at(index);
        const std::string source = fmt::format("seed {} {}", seed.number, name_of(seed.difficulty));
        return seed.variant == Variant::classic ? source : fmt::format("{} {}", source, name_of(seed.variant));
    }

    Report examine_at(std::uint64_t index, const std::string& source, const OnSteps& on_steps) const {
        const auto map = map_at(index);
        Standards standards = map ? standards_of(maps_->entries()[*map].mapping)
                                  : Standards{.least_window_ms = promised_window_ms(seed_at(index).difficulty),
                                              .coins = Standards::Coins::in_one_run};
        standards.allows_doubts = options_.quick;
        standards.allows_traps = options_.allows_traps;
        standards.least_window_ms = options_.min_window.value_or(standards.least_window_ms);
        if (options_.all_coins && standards.coins == Standards::Coins::any)
            standards.coins = Standards::Coins::each_reached;
        const auto on_progress = [&](std::uint64_t steps) {
            on_steps(steps);
            return !is_interrupted();
        };
        const SolveOptions options{.budget = options_.budget > 0 ? options_.budget : default_budget,
                                   .finds_traps = !options_.quick,
                                   .on_progress = on_progress,
                                   .maps_reach = !options_.picture.empty()};
        if (map) {
            Report report = examine(*maps_, *map, maps_->load(*map), standards, options);
            make_answers_pastable(report, maps_->project_text(*map));
            return report;
        }
        Report report = examine(source, generated_level(seed_at(index), tuning_), standards, options);
        report.is_tuned = true;
        return report;
    }

    std::string picture_at(std::uint64_t index, const Report& report) const {
        const auto map = map_at(index);
        return picture_of(report, map ? art_of(*maps_, *map, report.loaded) : Art{});
    }

    void write_files(const Report& report, std::uint64_t index) const {
        const Solution& solution = report.solution;
        const std::filesystem::path picture = options_.picture;
        if (!picture.empty() && !is_one_picture_of_several_)
            write_atomically(pictures_.empty() ? picture : picture / picture_name_at(index), picture_at(index, report));
        std::size_t number = 0;
        for (const auto* traps : {&solution.traps, &solution.doubtful_traps})
            for (const Trap& trap : *traps)
                if (!options_.trap_replays.empty() && !trap.walk.inputs.empty())
                    write_replay(trap_file(options_.trap_replays, ++number), report.course, trap.walk);
        while (!options_.trap_replays.empty() && disk::exists(trap_file(options_.trap_replays, ++number)))
            print_error(trap_file(options_.trap_replays, number).string() +
                        ": is from an earlier check, and is left as it is");
        if (options_.route.empty()) return;
        if (solution.route.claim.finished) write_replay(options_.route, report.course, solution.route);
        else print_error(options_.route + ": not written, as there is no route");
    }

    const SourceOptions& sources_;
    const CheckOptions& options_;
    Outputs outputs_;
    Tuning tuning_; ///< For seeds.
    bool is_one_picture_of_several_ = false;
    std::unique_ptr<const MapSources> maps_;
    std::vector<std::string> pictures_; ///< Their names, if they go into a folder.
};

} // namespace

int check_command(const SourceOptions& sources, const CheckOptions& options) {
    if (options.asks && !is_helper()) ask_questions(sources, options);
    const Checker checker(sources, options);
    const std::uint64_t total = checker.count();
    catch_interrupt();
    Tally tally(total, options.junit.empty() && options.picture.empty() ? checker.files() : total, options.json);
    check_all(total, options.jobs, std::bind_front(&Checker::check, &checker), tally);
    tally.hide_progress();

    const auto files = std::span(tally.kept()).first(std::min(checker.files(), tally.kept().size()));
    const std::string summary = total > 1 ? (files.size() > 1 ? verdict_table(files) : "") + tally.summary() : "";
    if (options.json) fmt::print(stderr, "{}", summary);
    else print(summary);
    if (!is_interrupted()) checker.write_tables(tally.kept());
    if (is_interrupted()) print_error("interrupted");
    return is_interrupted() ? exit_interrupted : tally.status();
}

} // namespace ledge
