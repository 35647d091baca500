#include "game/generator/generator.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/outputs.hpp"
#include "hosts/cli/picture.hpp"
#include "hosts/cli/report.hpp"
#include "hosts/desktop/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <climits>
#include <mutex>
#include <thread>

namespace ledge {
namespace {

struct Checked {
    std::string output;
    std::string error;
    std::optional<Verdict> verdict;
    bool has_all_coins = false;
    std::optional<int> window_ms;
    double solve_ms = 0;
};

/// Prints results in the order of the call, whichever finishes first, and sums them up.
class Tally {
public:
    explicit Tally(std::uint64_t total) : total_(total), shows_progress_(total > 1 && isatty(STDERR_FILENO) != 0) {}

    void add(std::uint64_t index, Checked checked) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(index, std::move(checked));
        if (shows_progress_) fmt::print(stderr, "\r\x1B[K");
        for (auto next = waiting_.begin(); next != waiting_.end() && next->first == printed_;
             next = waiting_.erase(next), ++printed_)
            print(next->second);
        const std::uint64_t done = printed_ + waiting_.size();
        if (shows_progress_ && done < total_)
            fmt::print(stderr, "[{:<30}] {} of {}", std::string(done * 30 / total_, '#'), done, total_);
    }

    std::string summary() {
        std::string line = fmt::format("{} levels: {} beatable ({} with every coin), {} no_route, {} undecided", total_,
                                       verdicts_[0], with_all_coins_, verdicts_[1], verdicts_[2]);
        if (unreadable_ > 0) line += fmt::format(", {} unreadable", unreadable_);
        if (tightest_ms_) line += fmt::format("; tightest jump {} ms", *tightest_ms_);
        std::ranges::sort(times_);
        if (!times_.empty())
            line += fmt::format("; solved in a median of {:.0f} ms, at most {:.0f} ms", times_[times_.size() / 2],
                                times_.back());
        return line + "\n";
    }

    int status() const { return unreadable_ > 0 ? exit_bad_input : verdicts_[0] < total_ ? exit_not_shown : exit_fine; }

private:
    void print(const Checked& checked) {
        ledge::print(checked.output);
        if (!checked.error.empty()) {
            print_error(checked.error);
            ++unreadable_;
        }
        if (!checked.verdict) return;
        ++verdicts_[static_cast<std::size_t>(*checked.verdict)];
        with_all_coins_ += checked.has_all_coins ? 1 : 0;
        if (checked.window_ms) tightest_ms_ = std::min(tightest_ms_.value_or(INT_MAX), *checked.window_ms);
        times_.push_back(checked.solve_ms);
    }

    std::mutex mutex_;
    std::uint64_t total_;
    bool shows_progress_;
    std::map<std::uint64_t, Checked> waiting_;
    std::uint64_t printed_ = 0;
    std::array<std::uint64_t, verdict_names.size()> verdicts_{};
    std::uint64_t with_all_coins_ = 0;
    std::uint64_t unreadable_ = 0;
    std::optional<int> tightest_ms_;
    std::vector<double> times_;
};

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

    Checked check(std::uint64_t index) const {
        Checked checked;
        try {
            if (index < sources_.files.size()) {
                solve_into(checked, sources_.files[index], load_level(sources_.files[index], mapping_, reader_));
            } else {
                const Seed seed = seed_at(index - sources_.files.size());
                solve_into(checked, fmt::format("seed {} {}", seed.number, name_of(seed.difficulty)),
                           {generate_level(seed, tuning_)});
            }
        } catch (const std::exception& error) {
            checked.error = error.what();
        }
        return checked;
    }

private:
    Seed seed_at(std::uint64_t index) const {
        if (!sources_.seed.empty() && index-- == 0) return sources_.seed_or(0);
        return sources_.seed_numbered(options_.seeds.value_or(SeedRange{}).first + static_cast<std::uint32_t>(index));
    }

    void solve_into(Checked& checked, const std::string& source, const LoadedLevel& loaded) const {
        const auto began = std::chrono::steady_clock::now();
        const Course course(loaded.level, tuning_);
        const Solution solution = solve(course, options_.budget > 0 ? options_.budget : default_budget);
        const Report report{
            source, loaded, solution,
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count()};

        const bool is_beatable = report.verdict() == Verdict::beatable;
        checked = {options_.json ? report.json() : report.text(), "",           report.verdict(),
                   is_beatable && solution.missed_coins.empty(),  std::nullopt, report.solve_ms};
        if (!solution.windows.empty()) checked.window_ms = solution.windows.front().milliseconds();
        if (!options_.picture.empty())
            write_atomically(options_.picture, solution_svg(course, solution, report.headline(), {1 / loaded.scale}));
        if (options_.route.empty()) return;
        if (!is_beatable) print_error(options_.route + ": not written, as there is no route");
        else if (solution.route.inputs.size() > most_replay_ticks)
            throw InputError(options_.route, "not written: the route is over a replay's limit of two hours");
        else write_atomically(options_.route, replay_text(course, solution.route));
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
    const Checker checker(sources, options, outputs.reader());
    const std::uint64_t total = checker.count();
    if (total == 0) throw std::runtime_error("check needs a level file, --seed N or --seeds A..B");
    if (total > 1 && !(options.route.empty() && options.picture.empty()))
        throw std::runtime_error("--route and --picture need exactly one level");

    Tally tally(total);
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&] {
        for (std::uint64_t index = next++; index < total; index = next++) tally.add(index, checker.check(index));
    };
    std::vector<std::jthread> helpers;
    const std::uint64_t jobs =
        std::min<std::uint64_t>(options.jobs > 0 ? options.jobs : std::thread::hardware_concurrency(), total);
    while (helpers.size() + 1 < jobs) helpers.emplace_back(work);
    work();
    helpers.clear();

    if (total > 1 && options.json) fmt::print(stderr, "{}", tally.summary());
    else if (total > 1) print(tally.summary());
    return tally.status();
}

} // namespace ledge
