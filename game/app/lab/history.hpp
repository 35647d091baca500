// The tunings that the lab has been through, for undo and redo, and their stored form.
#pragma once

#include <ledge/level/feel.hpp>

#include <vector>

namespace ledge {

class History {
public:
    static constexpr std::size_t most_steps = 200;

    const Feel& current() const { return steps_[at_]; }
    /// Adds a step, unless it changes nothing. What was undone can no longer be redone.
    void push(const Feel& feel);
    /// Changes the newest step, as a slider does while it is dragged.
    void amend(const Feel& feel) { steps_[at_] = feel; }
    void insert_before_current(const Feel& feel);

    bool can_undo() const { return at_ > 0; }
    bool can_redo() const { return at_ + 1 < steps_.size(); }
    void undo() { at_ -= can_undo() ? 1U : 0U; }
    void redo() { at_ += can_redo() ? 1U : 0U; }

    std::string text() const;
    static Result<History> parse(std::string_view text);

private:
    void forget_oldest();

    std::vector<Feel> steps_{1};
    std::size_t at_ = 0;
};

} // namespace ledge
