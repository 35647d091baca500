#include "game/app/progress/streak.hpp"

#include <ledge/level/text.hpp>

#include <algorithm>
#include <chrono>

namespace ledge {
namespace {

constexpr std::uint32_t streak_version = 1;
/// Only one stretch is the streak. The others matter if the clock was wrong for a while, and the earliest go first.
constexpr std::size_t most_stretches = 16;
/// This lies past any date that a clock gives, and leaves room to add to it.
constexpr std::uint32_t last_day = 1'000'000'000;

} // namespace

std::uint32_t day_of(std::uint32_t date) {
    constexpr std::uint32_t earliest = 1970'01'01;
    constexpr std::uint32_t latest = 9999'12'31;
    if (date < earliest || date > latest) return 0;
    const auto year = std::chrono::year(static_cast<int>(date / 10'000));
    const auto day = year / std::chrono::month(date / 100 % 100) / std::chrono::day(date % 100);
    return day.ok() ? static_cast<std::uint32_t>(std::chrono::sys_days(day).time_since_epoch().count()) : 0;
}

void Streak::add(Days days) {
    std::erase_if(stretches_, [&](Days other) {
        const bool touches = other.first <= days.last + 1 && days.first <= other.last + 1;
        if (touches) days = {std::min(days.first, other.first), std::max(days.last, other.last)};
        return touches;
    });
    stretches_.insert(std::ranges::upper_bound(stretches_, days.first, {}, &Days::first), days);
    if (stretches_.size() > most_stretches) stretches_.erase(stretches_.begin());
}

void Streak::take_in(const Streak& other) {
    for (const Days days : other.stretches_) add(days);
}

std::uint32_t Streak::length_around(std::uint32_t day) const {
    for (const auto& [first, last] : stretches_)
        if (first <= day && day <= last) return last - first + 1;
    return 0;
}

std::string Streak::text() const {
    std::string out;
    add_line(out, "ledge-streak", {streak_version});
    for (const auto& [first, last] : stretches_) add_line(out, "days", {1.0 * first, 1.0 * last});
    return out += "end\n";
}

Result<Streak> Streak::parse(std::string_view text) {
    Streak streak;
    LineReader reader(text);
    reader.header("ledge-streak", streak_version);
    while (reader.next()) {
        reader.expect("days");
        const Days days{reader.whole(last_day), reader.whole(last_day)};
        if (days.first > days.last) reader.fail("the first day is after the last");
        else streak.add(days);
    }
    reader.finish();
    return reader.result(streak);
}

} // namespace ledge
