// Makes a tuning, and the map's scale, of a game's own figures for its hero.
#pragma once

#include <ledge/maps/mapping.hpp>
#include <ledge/tuning.hpp>

namespace ledge {

/// The figures that engines use, and every movement key of a tuning file.
const std::vector<std::string>& hero_keys();
bool is_hero_switch(std::string_view key);
/// The two figures that a key such as `size` stands for. Nothing for a key that is one figure.
std::optional<std::array<std::string, 2>> figures_of_pair(std::string_view key);
/// Figures that do not go together.
std::optional<std::string> find_hero_fault(const std::map<std::string, double>& figures);

struct Fit {
    double scale = 1; ///< World units per pixel.
    std::optional<Tuning> hero{};
};

/// Throws InputError if no scale brings the figures into the ranges that Ledge simulates.
Fit fit_hero(const Mapping& mapping, double tile_size);

} // namespace ledge
