// Keeps what is guessed apart from what is known, and words each guess as a question with its answer.
#pragma once

#include "src/maps/import/pieces.hpp"
#include "src/maps/roles/finding.hpp"

namespace ledge {

class Guesses {
public:
    struct Guess {
        Assumption assumption;
        Pieces taken_for;
        Pieces area;
        bool has_an_example = false;

        /// A question about a property is easier with the title of something that has it.
        void name_an_example(const Finding& finding, const std::string& title);
    };

    explicit Guesses(double scale) : scale_(scale) {}

    /// For a finding with a question. `box` is in the editor's pixels. The reference lasts.
    Guess& of(const Finding& finding, const Rect& box);
    /// In the order of what is at stake.
    std::vector<Assumption> finish();

private:
    double scale_;
    std::map<std::pair<Stake, std::string>, Guess> guesses_; ///< By their answers.
};

/// The line of `ledge.toml` that calls these labels notes.
std::string note_line(std::span<const std::string> leftovers);
/// The same labels for a reader.
std::string shown_label(std::span<const std::string> leftovers);
/// A label as a pattern that matches it, and that a TOML file can hold.
std::string as_pattern(std::string_view label);

} // namespace ledge
