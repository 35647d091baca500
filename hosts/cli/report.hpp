// The result of checking one level, in words and as JSON.
#pragma once

#include <ledge/maps/import.hpp>
#include <ledge/solver.hpp>

namespace ledge {

struct Report {
    std::string source;
    const LoadedLevel& loaded;
    const Solution& solution;
    double solve_ms;

    /// A failed search proves nothing about a map with things that are not simulated.
    Verdict verdict() const;
    std::string headline() const;
    std::string text() const;
    std::string json() const;
};

/// What was recognised in a map, by which rule, and what was left out: one indented line each.
std::string roles_text(const LoadedLevel& loaded);

} // namespace ledge
