// The tunings that the lab has been through, for undo and redo, and their stored form. Steps are only ever added at the
// end, so no undo and no second lab can erase one.
#pragma once

#include <ledge/level/feel.hpp>

#include <vector>

namespace ledge {

class History {
public:
    static constexpr std::size_t most_steps = 1000; ///< Beyond these, the oldest are forgotten.

    const Feel& current() const { return step(at_); }
    /// Adds a step, unless it changes nothing. After an undo, the current step is first added again: one undo then
    /// takes back the change, and further ones lead through all that was undone.
    void push(const Feel& feel);
    /// Becomes `stored`, followed by the steps that only this history has. The current tuning stays the same.
    void take_in(const History& stored);

    bool can_undo() const { return at_ > forgotten_; }
    bool can_redo() const { return at_ + 1 < end(); }
    void undo() { at_ -= can_undo() ? 1U : 0U; }
    void redo() { at_ += can_redo() ? 1U : 0U; }

    std::string text() const;
    static Result<History> parse(std::string_view text);

private:
    // Steps are numbered from the first that there ever was, so that two labs mean the same step by a number.
    const Feel& step(std::size_t number) const { return steps_[number - forgotten_]; }
    std::size_t end() const { return forgotten_ + steps_.size(); }
    /// Unless it is the same as the last. Returns its number.
    std::size_t append(const Feel& feel);

    std::vector<Feel> steps_{1};
    std::size_t forgotten_ = 0;
    std::size_t at_ = 0;
};

} // namespace ledge
