// The UTC days on which the player has finished that day's sprint, and their stored form.
#pragma once

#include <ledge/level/result.hpp>

#include <cstdint>
#include <vector>

namespace ledge {

/// The days since the start of 1970, for a date that is given as the number yyyymmdd. 0 for any other number.
std::uint32_t day_of(std::uint32_t date);

/// It keeps stretches of days, and not one count, so that neither a wrong clock nor a second game can shorten a streak.
class Streak {
public:
    friend bool operator==(const Streak&, const Streak&) = default;

    void add(std::uint32_t day) { add({day, day}); }
    void take_in(const Streak& other);

    bool has(std::uint32_t day) const { return length_around(day) > 0; }
    /// The days in a row. A streak that ends yesterday still stands, since today's sprint can yet be finished.
    std::uint32_t length(std::uint32_t today) const { return length_around(has(today) ? today : today - 1); }

    std::string text() const;
    static Result<Streak> parse(std::string_view text);

private:
    struct Days {
        std::uint32_t first;
        std::uint32_t last;

        friend bool operator==(Days, Days) = default;
    };

    void add(Days days);
    std::uint32_t length_around(std::uint32_t day) const;

    std::vector<Days> stretches_; ///< In order, with a gap between any two.
};

} // namespace ledge
