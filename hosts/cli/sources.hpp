// Where a command gets its level and tuning from.
#pragma once

#include <ledge/level/feel.hpp>
#include <ledge/maps/import.hpp>
#include <ledge/report/map_sources.hpp>

namespace ledge {

/// As given on the command line.
struct SourceOptions : MapOptions {
    std::string seed{}; ///< As typed: a number, perhaps with its difficulty.
    std::optional<Difficulty> difficulty{};
    std::optional<Variant> variant{};

    /// What `--seed`, `--difficulty` and `--variant` say, with `number` where no seed is given. Throws
    /// std::runtime_error.
    Seed seed_or(std::uint32_t number) const;
    /// The same for a seed of a range.
    Seed seed_numbered(std::uint32_t number) const {
        return {number, difficulty.value_or(Difficulty::normal), variant.value_or(Variant::classic)};
    }

    // These throw InputError.
    Feel read_feel(const FileReader& reader = read_file) const;
    /// The one file or seed, if there is one. A map may lack its start or goal.
    std::optional<LoadedLevel> read_level(const Tuning& movement, const FileReader& reader = read_file) const;
};

/// With a note on any value of the tuning that the variant cannot promise for.
LoadedLevel generated_level(Seed seed, const Tuning& tuning);

} // namespace ledge
