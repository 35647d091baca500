#include "game/app/runs/run_keeper.hpp"

#include "game/app/runs/retention.hpp"

namespace ledge {
namespace {

constexpr std::string_view name_prefix = "run-";
constexpr std::uint32_t ticks_between_saves = to_ticks(2);
/// Room for the text of half an hour of busy play, so that it need not grow during a run.
constexpr std::size_t usual_text_size = 128'000;

ShortText name_of_run(std::uint32_t number) { return ShortText(name_prefix) << number; }

bool contains(const std::vector<std::uint32_t>& numbers, std::uint32_t number) {
    return std::ranges::find(numbers, number) != numbers.end();
}

bool can_be_kept(const Session& session) {
    return session.is_recorded() && !session.run().finished && session.run().ticks() > 0;
}

bool goes_on_from(const KeptRun& run, const KeptRun& earlier) {
    const Inputs& opening = earlier.recording.inputs;
    return run.place.course == earlier.place.course &&
           std::ranges::mismatch(opening, run.recording.inputs).in1 == opening.end();
}

} // namespace

// The files

std::vector<std::uint32_t> RunKeeper::stored_numbers() {
    std::vector<std::uint32_t> numbers;
    for (const std::string& name : host_.names(name_prefix))
        if (const std::uint32_t number = parse_whole(name.substr(name_prefix.size())).value_or(0); number > 0)
            numbers.push_back(number);
    return numbers;
}

// While play stood still here, another game may have played on from this run, or stored another under its number.
bool RunKeeper::may_write(const KeptRun& run) {
    if (run.number == 0 || contains(unreadable_, run.number)) return false;
    const auto [stored, is_writable] = files_.load<KeptRun>(name_of_run(run.number), parse_kept_run);
    return stored ? goes_on_from(run, *stored) : is_writable;
}

void RunKeeper::give_number(KeptRun& run) {
    if (may_write(run)) return;
    std::vector<std::uint32_t> taken = stored_numbers();
    for (const KeptRun& other : runs_) taken.push_back(other.number);
    if (own_) taken.push_back(own_->number);
    run.number = 1;
    while (contains(taken, run.number)) ++run.number;
}

void RunKeeper::store(KeptRun& run) {
    text_ = kept_run_heading(run.order, run.place);
    write_recording(text_, run.recording);
    note_store(run, host_.store(name_of_run(run.number), text_));
}

// Saying it once is enough: a storage that is full would otherwise interrupt the run every few seconds.
void RunKeeper::note_store(KeptRun& run, bool worked) {
    run.is_stored = worked;
    if (!worked && !std::exchange(has_reported_failure_, true)) files_.report_failure();
}

void RunKeeper::reload() {
    const auto is_own = [&](std::uint32_t number) { return own_ && own_->number == number; };
    std::erase_if(runs_, [&](const KeptRun& run) { return run.is_stored || is_own(run.number); });
    for (KeptRun& run : runs_) {
        give_number(run);
        store(run);
    }
    std::vector<KeptRun> all = std::exchange(runs_, {});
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

    superseded_.clear();
    const std::vector<bool> is_kept = worth_keeping(all);
    for (std::size_t index = 0; index < all.size(); ++index)
        if (is_kept[index]) runs_.push_back(std::move(all[index]));
        else superseded_.push_back(all[index].number);
}

// A file must not give way to a run that will be gone when the game is closed.
void RunKeeper::remove_superseded() {
    if (!std::ranges::all_of(runs_, &KeptRun::is_stored)) return;
    for (const std::uint32_t number : std::exchange(superseded_, {})) host_.remove(name_of_run(number));
}

// The run in play

void RunKeeper::begin(const RunPlace& place) {
    const SaveFiles::Lock lock(files_, name_prefix);
    KeptRun& own = own_ ? *own_ : own_.emplace();
    own.place = place;
    give_number(own);
    reload();
    remove_superseded();
    own.order = runs_.empty() ? 1 : std::min(runs_.front().order + 1, KeptRun::highest_order);
    heading_ = kept_run_heading(own.order, place);
    text_.reserve(usual_text_size);
}

void RunKeeper::follow(const Session& session) {
    if (!own_ || session.run().ticks() % ticks_between_saves != 0 || !can_be_kept(session)) return;
    text_ = heading_;
    write_recording(text_, session.course(), session.run(), session.inputs());
    note_store(*own_, host_.store_in_passing(name_of_run(own_->number), text_));
}

void RunKeeper::save(const Session& session) {
    if (own_ && can_be_kept(session) && !(own_->is_stored && own_->ticks() == session.run().ticks())) {
        const Course& course = session.course();
        const Run& run = session.run();
        own_->recording = {course.assists(),
                           {false, run.ticks(), run.coins, run.falls},
                           session.inputs(),
                           course.tuning().revision,
                           course.assist_changes()};
        give_number(*own_);
        store(*own_);
    }
    if (!std::ranges::all_of(runs_, &KeptRun::is_stored)) reload();
}

bool RunKeeper::has_stored_all(const Session& session) const {
    const std::uint32_t ticks = session.run().ticks();
    return (ticks == 0 || (own_ && own_->is_stored && own_->ticks() == ticks)) &&
           std::ranges::all_of(runs_, &KeptRun::is_stored);
}

bool RunKeeper::set_aside(const Session& session) {
    save(session);
    const auto run = std::exchange(own_, std::nullopt);
    if (!run || run->ticks() == 0) return false;
    runs_.push_back(*run);
    reload();
    return std::ranges::any_of(
        runs_, [&](const KeptRun& kept) { return kept.ticks() == run->ticks() && goes_on_from(kept, *run); });
}

void RunKeeper::take_up(const KeptRun& run) {
    own_ = run;
    reload();
}

void RunKeeper::finish(const Session& session) {
    const auto own = std::exchange(own_, std::nullopt);
    if (!own) return;
    host_.remove(name_of_run(own->number));
    forget(own->place.course, session.run().ticks());
}

// The other runs

std::optional<KeptRun> RunKeeper::read_again(std::uint32_t number) {
    reload();
    const auto found = std::ranges::find(runs_, number, &KeptRun::number);
    return found == runs_.end() ? std::nullopt : std::optional(*found);
}

void RunKeeper::forget(std::uint64_t course, std::uint32_t most_ticks) {
    reload();
    remove_superseded();
    std::erase_if(runs_, [&](const KeptRun& run) {
        const bool goes = run.place.course == course && run.ticks() <= most_ticks;
        if (goes) host_.remove(name_of_run(run.number));
        return goes;
    });
}

void RunKeeper::reject(std::uint32_t number) {
    files_.report_unreadable(name_of_run(number), {"its inputs do not lead to where it says"});
    unreadable_.push_back(number);
    std::erase_if(runs_, [&](const KeptRun& run) { return run.number == number; });
}

} // namespace ledge
