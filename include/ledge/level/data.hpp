// A level as plain data, wherever it came from, and its text form: the `.ledge` format.
#pragma once

#include <ledge/level/thing.hpp>
#include <ledge/world.hpp>

#include <array>
#include <optional>
#include <vector>

namespace ledge {

inline constexpr Vec2 screen_size{960, 640};

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};
/// Of those that a level's colliders may have. Water is a thing.
inline constexpr std::array<std::string_view, 5> surface_names{"solid", "one_way", "ladder", "spring", "hazard"};
static_assert(static_cast<std::size_t>(Surface::water) == surface_names.size());

inline std::string_view name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<std::size_t>(difficulty)];
}
inline std::string_view name_of(Surface surface) {
    return surface == Surface::water ? "water" : surface_names[static_cast<std::size_t>(surface)];
}
std::optional<Difficulty> parse_difficulty(std::string_view name);

enum class Variant : std::uint8_t { classic, adventure, sprint };
inline constexpr std::array<std::string_view, 3> variant_names{"classic", "adventure", "sprint"};
inline std::string_view name_of(Variant variant) { return variant_names[static_cast<std::size_t>(variant)]; }
std::optional<Variant> parse_variant(std::string_view name);

struct Seed {
    std::uint32_t number = 0;
    Difficulty difficulty = Difficulty::normal;
    Variant variant = Variant::classic;

    friend bool operator==(Seed, Seed) = default;
};

struct Level {
    static constexpr std::size_t most_coins = 16'384;
    static constexpr std::size_t most_shapes = 500'000; ///< Colliders and lifts.
    static constexpr std::size_t most_things = 16'384;
    static constexpr std::size_t most_markers = 4'096; ///< Goals, flags and rooms.
    static constexpr std::size_t most_text_bytes = 32'000'000;
    static constexpr double most_seconds = 3600; ///< Of any time that a level states.

    std::string name{};
    std::optional<Seed> seed{}; ///< What the generator made it from.
    Rect bounds{};              ///< The sides hold the hero in; leaving by the bottom is a fall.
    Vec2 start{};               ///< The hero's feet.
    std::vector<Rect> goals{};  ///< Touching any of them ends the run.
    std::vector<Rect> flags{};  ///< After a fall, the hero returns to the foot of the last one touched.
    std::vector<Rect> rooms{};  ///< For the camera.
    std::vector<Collider> colliders{};
    std::vector<Lift> lifts{};
    std::vector<Vec2> coins{};
    std::vector<Thing> things{};
    bool is_won_by_coins = false; ///< Taking the last coin ends the run, so the level needs no goal.

    friend bool operator==(const Level&, const Level&) = default;
};

inline bool is_adventure(const Level& level) { return level.seed && level.seed->variant == Variant::adventure; }
/// A sprint's rooms are in the order of play, and each but the first begins at a flag.
inline bool is_sprint(const Level& level) { return level.seed && level.seed->variant == Variant::sprint; }

/// Whether a run can end: at a goal, or with the last coin.
inline bool has_end(const Level& level) {
    return !level.goals.empty() || (level.is_won_by_coins && !level.coins.empty());
}

/// Whether any collider, lift or thing has an id.
bool has_ids(const Level& level);
/// Rounds every number as a file would, so that a saved level plays exactly like the one in memory.
void round_as_stored(Level& level);
/// What a `.ledge` file would be refused for, if anything.
std::optional<Error> find_fault(const Level& level);
std::optional<Error> find_fault(const Collider& c);
/// The part of that check which only counts.
std::optional<Error> find_excess(const Level& level);
/// What keeps a level from being played at all. One that is made in code may lack a goal, or be larger than a file
/// allows.
std::optional<Error> find_unplayable(const Level& level);
/// A name as one line of a file can hold it.
std::string storable_name(std::string_view name);

/// In the lowest version of the format that holds the level.
std::string level_text(const Level& level);
Result<Level> parse_level(std::string_view text);
/// Reads a level that is part of a longer file, from its header to its "end".
Level read_level(LineReader& reader);
/// Reads the rest of a line such as "seed 4711 hard adventure".
Seed read_seed(LineReader& reader);

} // namespace ledge
