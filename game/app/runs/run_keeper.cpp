#include "game/app/runs/run_keeper.hpp"

namespace ledge {
namespace {

constexpr std::string_view name_prefix = "run-";
constexpr std::uint32_t ticks_between_saves = to_ticks(2);
/// A shorter run is taken for the moment between two slips of a finger, and must not displace the one before it.
constexpr std::uint32_t least_deliberate_ticks = to_ticks(10);
/// Room for the text of half an hour of busy play, so that it need not grow during a run.
constexpr std::size_t usual_text_size = 128'000;

ShortText name_of_run(std::uint32_t number) { return ShortText(name_prefix) << number; }

bool contains(const std::vector<std::uint32_t>& numbers, std::uint32_t number) {
    return std::ranges::find(numbers, number) != numbers.end();
}

bool can_be_kept(const Session& session) {
    return session.is_recorded() && !session.run().finished && session.run().ticks() > 0;
}

/// The indices of those that are worth keeping, out of `runs`, which has the latest first. Of each level those are the
/// longest, and the latest unless it lasted only a few seconds. If they are too many, the shortest go, apart from the
/// latest of all.
std::vector<std::size_t> runs_worth_keeping(std::span<const KeptRun> runs) {
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const KeptRun& run = runs[index];
        bool is_longest = true;
        bool is_latest = run.ticks() >= least_deliberate_ticks;
        for (std::size_t other = 0; other < runs.size(); ++other) {
            if (other == index || runs[other].place.course != run.place.course) continue;
            const std::uint32_t ticks = runs[other].ticks();
            const bool is_later = other < index;
            is_longest = is_longest && (is_later ? ticks < run.ticks() : ticks <= run.ticks());
            is_latest = is_latest && !(is_later && ticks >= least_deliberate_ticks);
        }
        if (is_longest || is_latest) kept.push_back(index);
    }
    const auto length_and_age = [&](std::size_t index) { return std::pair(runs[index].ticks(), runs.size() - index); };
    while (kept.size() > 1 + RunKeeper::most_runs)
        kept.erase(std::ranges::min_element(kept.begin() + 1, kept.end(), {}, length_and_age));
    return kept;
}

} // namespace

std::vector<std::uint32_t> RunKeeper::stored_numbers() {
    std::vector<std::uint32_t> numbers;
    for (const std::string& name : host_.names(name_prefix))
        if (const auto number = parse_whole(name.substr(name_prefix.size())); number > 0U)
            numbers.push_back(number.value_or(0));
    return numbers;
}

void RunKeeper::reload() {
    std::vector<KeptRun> all = std::move(runs_);
    const auto is_own = [&](std::uint32_t number) { return own_ && own_->number == number; };
    std::erase_if(all, [&](const KeptRun& run) { return run.is_stored || is_own(run.number); });
    const std::vector<std::uint32_t> stored = stored_numbers();
    std::erase_if(unreadable_, [&](std::uint32_t number) { return !contains(stored, number); });
    for (const std::uint32_t number : stored) {
        if (is_own(number) || contains(unreadable_, number) || std::ranges::count(all, number, &KeptRun::number) > 0)
            continue;
        auto [run, is_readable] = files_.load<KeptRun>(name_of_run(number), parse_kept_run);
        if (run) all.emplace_back(std::move(*run)).number = number;
        else if (!is_readable) unreadable_.push_back(number);
    }
    std::ranges::sort(all, std::greater(), [](const KeptRun& run) { return std::pair(run.order, run.number); });

    runs_.clear();
    superseded_.clear();
    const std::vector<std::size_t> kept = runs_worth_keeping(all);
    for (std::size_t index = 0; index < all.size(); ++index)
        if (std::ranges::binary_search(kept, index)) runs_.push_back(std::move(all[index]));
        else superseded_.push_back(all[index].number);
}

std::optional<KeptRun> RunKeeper::read_again(std::uint32_t number) {
    reload();
    const auto found = std::ranges::find(runs_, number, &KeptRun::number);
    return found == runs_.end() ? std::nullopt : std::optional(*found);
}

void RunKeeper::begin(const RunPlace& place) {
    const SaveFiles::Lock lock(files_, name_prefix);
    if (!own_) own_.emplace();
    KeptRun& own = *own_;
    // While play stood still, another game may have taken up this run and played on. Then this one goes its own way.
    if (own.number != 0 && own.is_stored) {
        const auto stored = files_.load<KeptRun>(name_of_run(own.number), parse_kept_run).value;
        if (!stored || stored->recording.inputs != own.recording.inputs) own.number = 0;
    }
    reload();

    std::vector<std::uint32_t> taken = stored_numbers();
    for (const KeptRun& run : runs_) taken.push_back(run.number);
    for (std::uint32_t number = 1; own.number == 0; ++number)
        if (!contains(taken, number)) own.number = number;
    for (const std::uint32_t number : std::exchange(superseded_, {})) remove(number);

    own.order = runs_.empty() ? 1 : runs_.front().order + 1;
    own.place = place;
    heading_ = kept_run_heading(own.order, place);
    text_.reserve(usual_text_size);
}

void RunKeeper::write(const Session& session) {
    text_ = heading_;
    write_recording(text_, session.course(), session.run(), session.inputs());
}

// Saying it once is enough: a storage that is full would otherwise interrupt the run every few seconds.
void RunKeeper::note_store(bool worked) {
    if (own_) own_->is_stored = worked;
    if (!worked && !std::exchange(has_reported_failure_, true)) files_.report_failure();
}

void RunKeeper::follow(const Session& session) {
    if (!own_ || session.run().ticks() % ticks_between_saves != 0 || !can_be_kept(session)) return;
    write(session);
    note_store(host_.store_in_passing(name_of_run(own_->number), text_));
}

void RunKeeper::save(const Session& session) {
    if (!own_ || !can_be_kept(session) || own_->ticks() == session.run().ticks()) return;
    write(session);
    own_->recording = parse_kept_run(text_)->recording;
    note_store(host_.store(name_of_run(own_->number), text_));
}

bool RunKeeper::has_stored(const Session& session) const {
    return own_ && own_->is_stored && own_->ticks() == session.run().ticks();
}

std::uint32_t RunKeeper::set_aside(const Session& session) {
    save(session);
    auto run = std::exchange(own_, std::nullopt);
    if (!run) return 0;
    const std::uint32_t number = run->number;
    if (run->ticks() > 0) runs_.push_back(std::move(*run));
    reload();
    return number;
}

void RunKeeper::take_up(const KeptRun& run) {
    own_ = run;
    reload();
}

void RunKeeper::finish(const Session& session) {
    const auto own = std::exchange(own_, std::nullopt);
    if (!own) return;
    remove(own->number);
    reload();
    for (const std::uint32_t number : std::exchange(superseded_, {})) remove(number);
    std::erase_if(runs_, [&](const KeptRun& run) {
        const bool is_overtaken = run.place.course == own->place.course && run.ticks() <= session.run().ticks();
        if (is_overtaken) remove(run.number);
        return is_overtaken;
    });
}

void RunKeeper::reject(std::uint32_t number) {
    files_.report_unreadable(name_of_run(number), {"its inputs do not lead to where it says"});
    unreadable_.push_back(number);
    std::erase_if(runs_, [&](const KeptRun& run) { return run.number == number; });
}

void RunKeeper::remove(std::uint32_t number) { host_.remove(name_of_run(number)); }

} // namespace ledge
