// Remembers where the relaxed hero has been, and with what powers, so that nothing is swept twice.
#pragma once

#include "src/solver/span.hpp"

#include <cmath>
#include <cstdint>
#include <deque>
#include <utility>

namespace ledge::solver {

/// What the relaxed hero has left.
struct Powers {
    double speed = 0;  ///< Sideways, to either side. It fades to `cruise`.
    double cruise = 0; ///< The run speed, plus what a belt or a lift has lent to this flight.
    int air_jumps = 0;
    bool has_dash = false;
    bool hangs = false; ///< This flight may have the light apex of a held jump.

    friend bool operator==(const Powers&, const Powers&) = default;
    bool include(const Powers& other) const {
        return speed >= other.speed && cruise >= other.cruise && air_jumps >= other.air_jumps &&
               (has_dash || !other.has_dash) && (hangs || !other.hangs);
    }
};

/// What the relaxed hero is doing.
struct Phase {
    enum class Kind : std::uint8_t {
        passing,    ///< Anything at all. This is where the hero can be.
        standing,   ///< On ground, a lift or a ladder.
        swimming,   ///< In water.
        dashing,    ///< About to.
        at_apex,    ///< At the start of a fall.
        plunging,   ///< At the top speed of a fall.
        held_jump,  ///< Taking off. The jump hangs only if it reaches its full height.
        any_rise,   ///< Rising at any speed that `rows` allows, so it may hang at any height.
        plain_rise, ///< Thrown, as by a spring.
        flying,
    };

    Kind kind;
    Powers powers{};
    int rows = 0; ///< How high a take-off can lead.

    friend bool operator==(const Phase&, const Phase&) = default;
    bool includes(const Phase& other) const {
        return kind == other.kind && rows == other.rows && powers.include(other.powers);
    }
    bool is_take_off() const { return kind == Kind::held_jump || kind == Kind::any_rise || kind == Kind::plain_rise; }
};

class Ledger {
public:
    struct Entry {
        int row;
        Phase phase;
        Spans known{};
        Spans waiting{}; ///< The part of `known` that has yet to be swept.
    };

    explicit Ledger(int rows) : rows_(static_cast<std::size_t>(rows)) {}

    /// Notes the span, and calls `on_new(entry, part)` for each part where no phase of its kind had these powers yet.
    template <typename OnNew> void note(int row, const Phase& phase, Span span, OnNew on_new) {
        Entry& own = entry_for(row, phase);
        if (own.known.covers(span)) return;
        // Rounding outwards keeps a sweep from creeping on by ever smaller parts.
        constexpr double grain = 64;
        span = {std::floor(span.low * grain) / grain, std::ceil(span.high * grain) / grain};
        Spans covered = std::move(spare_);
        covered.clear();
        for (const Entry* other : rows_[static_cast<std::size_t>(row)])
            if (other->phase.includes(phase)) other->known.each_at(span, [&](Span part) { covered.add(part); });
        own.known.add(span);
        covered.each_gap_in(span, [&](Span part) { on_new(own, part); });
        spare_ = std::move(covered);
    }

    /// Leaves out what a phase with more powers has come to cover meanwhile.
    Spans take_waiting(Entry& entry) const {
        Spans covered;
        for (const Entry* other : rows_[static_cast<std::size_t>(entry.row)])
            if (other != &entry && other->phase.includes(entry.phase))
                for (const Span span : entry.waiting) other->known.each_at(span, [&](Span part) { covered.add(part); });
        Spans waiting = std::exchange(entry.waiting, {});
        if (covered.empty()) return waiting;
        Spans left;
        for (const Span span : waiting) covered.each_gap_in(span, [&](Span part) { left.add(part); });
        return left;
    }

    const std::vector<Entry*>& entries_in(int row) const { return rows_[static_cast<std::size_t>(row)]; }

private:
    Entry& entry_for(int row, const Phase& phase) {
        auto& entries = rows_[static_cast<std::size_t>(row)];
        for (Entry* entry : entries)
            if (entry->phase == phase) return *entry;
        return *entries.emplace_back(&entries_.emplace_back(Entry{row, phase}));
    }

    Spans spare_; ///< Only its memory is kept. `on_new` may note more, so it cannot be used in place.
    std::deque<Entry> entries_;
    std::vector<std::vector<Entry*>> rows_;
};

} // namespace ledge::solver
