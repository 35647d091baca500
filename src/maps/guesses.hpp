// Keeps what is guessed apart from what is known, and makes a question of each guess.
#pragma once

#include "src/maps/pieces.hpp"
#include "src/maps/roles.hpp"

namespace ledge {

class Guesses {
public:
    struct Guess {
        Assumption assumption;
        Pieces taken_for;
        Pieces area;
    };

    explicit Guesses(double scale) : scale_(scale) {}

    /// For a finding with a stake. `box` is in the editor's pixels. The reference lasts.
    Guess& of(const Finding& finding, const Rect& box);
    /// In the order of what is at stake.
    std::vector<Assumption> finish();

private:
    double scale_;
    std::map<std::tuple<Stake, std::string, std::string>, Guess> guesses_;
};

/// The line of `ledge.toml` that gives a label this role.
std::string role_line(const Finding& finding);

} // namespace ledge
