#include "game/generator/promise.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/outputs.hpp"
#include "hosts/cli/picture.hpp"
#include "hosts/cli/report.hpp"
#include "hosts/cli/tally.hpp"
#include "hosts/desktop/files.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace ledge {
namespace {

std::atomic<bool> is_interrupted = false;

void interrupt(int signal) {
    is_interrupted = true;
    std::signal(signal, SIG_DFL); // A second one ends the program at once.
}

std::filesystem::path trap_file(const std::filesystem::path& folder, std::size_t number) {
    return folder / fmt::format("trap-{}.replay", number);
}

void write_replay(const std::filesystem::path& file, const Course& course, const Recording& recording) {
    if (recording.inputs.size() > most_replay_ticks)
        throw InputError(file, "not written: it is over a replay's limit of two hours");
    write_atomically(file, replay_text(course, recording));
}

/// The files come first, then `--seed`, then `--seeds`.
class Checker {
public:
    Checker(const SourceOptions& sources, const CheckOptions& options, FileReader reader)
        : sources_(sources), options_(options), reader_(std::move(reader)),
          tuning_(sources.read_feel(reader_).movement), mapping_(sources.read_mapping(reader_)) {}

    std::uint64_t count() const {
        const std::uint64_t range =
            options_.seeds ? std::uint64_t{options_.seeds->last} - options_.seeds->first + 1 : 0;
        return sources_.files.size() + (sources_.seed.empty() ? 0 : 1) + range;
    }

    Checked check(std::uint64_t index, Tally& tally) const {
        try {
            if (index < sources_.files.size())
                return check(sources_.files[index], load_level(sources_.files[index], mapping_, reader_), {}, tally);
            const Seed seed = seed_at(index - sources_.files.size());
            const Standards promise{.least_window_ms = promised_window_ms(seed.difficulty),
                                    .coins = Standards::Coins::in_one_run};
            return check(fmt::format("seed {} {}{}", seed.number, name_of(seed.difficulty),
                                     seed.variant == Variant::classic ? "" : " adventure"),
                         generated_level(seed, tuning_), promise, tally);
        } catch (const std::exception& error) {
            return {.error = error.what()};
        }
    }

private:
    Seed seed_at(std::uint64_t index) const {
        if (!sources_.seed.empty() && index-- == 0) return sources_.seed_or(0);
        return sources_.seed_numbered(options_.seeds.value_or(SeedRange{}).first + static_cast<std::uint32_t>(index));
    }

    Checked check(const std::string& source, const LoadedLevel& loaded, Standards standards, Tally& tally) const {
        standards.allows_traps = options_.allows_traps;
        standards.least_window_ms = options_.min_window.value_or(standards.least_window_ms);
        if (options_.all_coins && standards.coins == Standards::Coins::any)
            standards.coins = Standards::Coins::each_reached;
        const auto on_progress = [&](std::uint64_t steps) {
            tally.show_progress(steps);
            return !is_interrupted;
        };

        const auto began = std::chrono::steady_clock::now();
        const Course course(loaded.level, tuning_);
        const Solution solution = solve(course, {.budget = options_.budget > 0 ? options_.budget : default_budget,
                                                 .finds_traps = !options_.quick,
                                                 .has_unknowns = loaded.has_unknowns(),
                                                 .on_progress = on_progress});
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - began;
        if (is_interrupted) return {};

        const Report report{source, loaded, course, solution, standards, !options_.quick, time.count()};
        write_files(report);
        const bool is_beatable = solution.verdict == Verdict::beatable;
        return {.output = options_.json ? json_of(report) : text_of(report),
                .verdict = solution.verdict,
                .passes = !find_shortfalls(solution, standards).any(),
                .has_all_coins = is_beatable && std::ranges::all_of(solution.coins, is_reached),
                .has_traps = !solution.traps.empty(),
                .has_doubts = !solution.doubtful_traps.empty() || report.lacks_survey(),
                .window_ms =
                    solution.windows.empty() ? std::nullopt : std::optional(solution.windows.front().milliseconds()),
                .solve_ms = time.count()};
    }

    void write_files(const Report& report) const {
        const Solution& solution = report.solution;
        if (!options_.picture.empty()) write_atomically(options_.picture, picture_of(report));
        std::size_t number = 0;
        for (const auto* traps : {&solution.traps, &solution.doubtful_traps})
            for (const Trap& trap : *traps)
                if (!options_.trap_replays.empty())
                    write_replay(trap_file(options_.trap_replays, ++number), report.course, trap.walk);
        if (options_.route.empty()) return;
        if (solution.verdict == Verdict::beatable) write_replay(options_.route, report.course, solution.route);
        else print_error(options_.route + ": not written, as there is no route");
    }

    const SourceOptions& sources_;
    const CheckOptions& options_;
    FileReader reader_;
    Tuning tuning_;
    Mapping mapping_;
};

} // namespace

int check_command(const SourceOptions& sources, const CheckOptions& options) {
    Outputs outputs;
    outputs.claim(options.route, OutputKind::route);
    outputs.claim(options.picture, OutputKind::picture);
    if (!options.trap_replays.empty()) {
        outputs.claim(trap_file(options.trap_replays, 1), OutputKind::route);
        for (const auto& entry : std::filesystem::directory_iterator(options.trap_replays))
            if (const std::string name = entry.path().filename().string();
                name.starts_with("trap-") && name.ends_with(".replay") && name != "trap-1.replay")
                outputs.claim(entry.path(), OutputKind::route);
    }
    const Checker checker(sources, options, outputs.reader());
    const std::uint64_t total = checker.count();
    if (total == 0) throw std::runtime_error("check needs a level file, --seed N or --seeds A..B");
    if (total > 1 && !(options.route.empty() && options.picture.empty() && options.trap_replays.empty()))
        throw std::runtime_error("--route, --trap-replays and --picture need exactly one level");

    std::signal(SIGINT, interrupt);
    Tally tally(total);
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&] {
        for (std::uint64_t index = next++; index < total; index = next++) {
            Checked checked = checker.check(index, tally);
            if (is_interrupted) return;
            tally.add(index, std::move(checked));
        }
    };
    std::vector<std::jthread> helpers;
    const std::uint64_t jobs =
        std::min<std::uint64_t>(options.jobs > 0 ? options.jobs : std::thread::hardware_concurrency(), total);
    while (helpers.size() + 1 < jobs) helpers.emplace_back(work);
    work();
    helpers.clear();
    tally.hide_progress();

    if (total > 1 && options.json) fmt::print(stderr, "{}", tally.summary());
    else if (total > 1) print(tally.summary());
    if (is_interrupted) print_error("interrupted");
    return is_interrupted ? exit_interrupted : tally.status();
}

} // namespace ledge
