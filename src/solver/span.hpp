// Intervals of x, and sets of them.
#pragma once

#include <algorithm>
#include <vector>

namespace ledge::solver {

/// Both ends belong to it. It is empty if `low` is above `high`.
struct Span {
    double low = 1;
    double high = 0;

    bool is_empty() const { return low > high; }
    double length() const { return high - low; }
    double middle() const { return (low + high) / 2; }
    bool contains(double x) const { return low <= x && x <= high; }
    bool contains(Span other) const { return low <= other.low && other.high <= high; }
    bool overlaps(Span other) const { return !within(other).is_empty(); }
    Span grown(double margin) const { return is_empty() ? Span{} : Span{low - margin, high + margin}; }
    Span within(Span other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    /// Like `within`, but what lies outside `other` is moved to its nearer end instead of being dropped.
    Span pressed_into(Span other) const {
        return {std::clamp(low, other.low, other.high), std::clamp(high, other.low, other.high)};
    }
    Span joined(Span other) const {
        if (is_empty() || other.is_empty()) return is_empty() ? other : *this;
        return {std::min(low, other.low), std::max(high, other.high)};
    }
};

/// Spans that do not touch, from left to right.
class Spans {
public:
    bool empty() const { return spans_.empty(); }
    auto begin() const { return spans_.begin(); }
    auto end() const { return spans_.end(); }
    void clear() { spans_.clear(); }

    void add(Span span) {
        if (span.is_empty()) return;
        const auto first = std::ranges::lower_bound(spans_, span.low, {}, &Span::high);
        auto last = first;
        for (; last != spans_.end() && last->low <= span.high; ++last) span = span.joined(*last);
        if (first == last) {
            spans_.insert(first, span);
            return;
        }
        *first = span;
        spans_.erase(first + 1, last);
    }

    bool covers(Span span) const {
        const auto found = first_reaching(span.low);
        return found != spans_.end() && found->contains(span);
    }
    bool overlaps(Span span) const {
        const auto found = first_reaching(span.low);
        return found != spans_.end() && found->overlaps(span);
    }
    /// Calls `visit` with the whole of each span that overlaps `range`.
    template <typename Visit> void each_at(Span range, Visit visit) const {
        if (range.is_empty()) return;
        for (auto at = first_reaching(range.low); at != spans_.end() && at->low <= range.high; ++at) visit(*at);
    }
    /// Calls `visit` with each part of `range` that the set does not cover, together with its ends.
    template <typename Visit> void each_gap_in(Span range, Visit visit) const {
        bool is_touched = false;
        double from = range.low;
        each_at(range, [&](Span span) {
            if (span.low > from) visit(Span{from, span.low});
            from = span.high;
            is_touched = true;
        });
        if (from < range.high || (!is_touched && !range.is_empty())) visit(Span{from, range.high});
    }

private:
    std::vector<Span>::const_iterator first_reaching(double x) const {
        return std::ranges::lower_bound(spans_, x, {}, &Span::high);
    }

    std::vector<Span> spans_;
};

} // namespace ledge::solver
