// The things in a level that have rules of their own, and the description of a kind of them. The text formats, the map
// readers, the step and the solver all go by that description. Only the guesses about foreign maps know kinds by name.
#pragma once

#include <ledge/level/text.hpp>
#include <ledge/world.hpp>

#include <optional>
#include <span>

namespace ledge {

struct ThingKind;
struct Encounter;
struct PlacedThing;
struct Run;

/// A named value of a thing of a game's own kind, as its map has it.
struct Property {
    std::string name;
    std::string value;

    friend bool operator==(const Property&, const Property&) = default;
};

/// Its kind says which of the members after `box` it has, and what they are called.
struct Thing {
    const ThingKind* kind = nullptr;
    Rect box{};
    std::string word{};
    double number = 0;
    Vec2 target{};
    std::optional<Way> way{};
    bool wall_jump = true;              ///< Whether its sides can be jumped from, if it is solid.
    Id id = no_id;                      ///< Of the map's object that it was made of.
    std::vector<Property> properties{}; ///< Only a kind that a game has registered keeps these.

    friend bool operator==(const Thing&, const Thing&) = default;

    /// Whatever the case of its name.
    std::optional<std::string_view> property(std::string_view name) const;
    /// Nothing if it is missing, or is no number. `true` and `false` are 1 and 0.
    std::optional<double> number_property(std::string_view name) const;

    Rect box_at(std::uint32_t tick) const { return way ? box.moved(way->offset_at(tick)) : box; }
    /// All the room that it ever takes.
    Rect area() const { return way ? way->sweep(box) : box; }
};

/// What a kind can do to a run. The solver uses this to rule places out, so a kind that is unsure says `anything`.
/// Nothing is then ruled out in a level that has one.
enum class Influence : std::uint8_t {
    anything,
    none,       ///< It never moves or hurts the hero, and its collider, if it has one, is always there.
    hurts,      ///< Unless its `number` is 0, it may be beaten until the next fall, and throw the hero a jump high.
    opens,      ///< It opens the doors of its lock; for `number` seconds, if it is timed.
    bars,       ///< It is there until its lock is opened.
    gives_way,  ///< It is there until the hero does something to it.
    gives_move, ///< One of `move_names`.
    sends,      ///< To its target.
};

struct NumberProperty {
    enum class Unit : std::uint8_t { plain, length, seconds, yes_no };

    std::string_view name{}; ///< Empty if the kind has none.
    double usual = 0, low = 0, high = 0;
    Unit unit = Unit::plain;
};

struct ThingKind {
    enum class Moves : std::uint8_t { never, may, must };
    /// Where a run notes what became of such a thing.
    enum class Slot : std::uint8_t { own, of_lock, of_move };

    std::string_view name; ///< Its class in a map, and its keyword in a `.ledge` file.
    Vec2 size{32, 32};     ///< Of one that a map gives as a point.
    std::string_view word_name{};
    NumberProperty number{};
    bool has_target = false;
    Moves moves = Moves::never;
    Slot slot = Slot::own;
    Influence influence = Influence::anything;

    /// The collider that it is, if it is one.
    Collider (*collider)(const Thing&) = nullptr;
    /// Completes it from the world that it stands in.
    void (*settle)(Thing&, const World&) = nullptr;
    /// Whether it is in the world now. Null: always.
    bool (*is_there)(const PlacedThing&, const Run&) = nullptr;
    /// Its rule: called after the hero's move, on every tick on which they are near.
    void (*meet)(Encounter&) = nullptr;

    bool is_registered = false; ///< Set by `register_kind`.

    bool is_timed() const { return number.unit == NumberProperty::Unit::seconds; }
};

/// The moves that a level can give. Each is also the number of its slot in a run's progress.
enum class GivenMove : std::uint8_t { dash, wall_jump, air_jump };
inline constexpr std::array<std::string_view, 3> move_names{"dash", "wall_jump", "air_jump"};
inline std::string_view name_of(GivenMove move) { return move_names[static_cast<std::size_t>(move)]; }
std::optional<GivenMove> parse_move(std::string_view name);

/// Ledge's own.
std::span<const ThingKind> thing_kinds();
/// Adds a kind of a game's own, for as long as the program runs. Maps, levels and replays that are read afterwards may
/// have things of it, with any properties. The names are copied. Call it before other threads use Ledge. It fails if
/// the name is taken or is not one word, for a collider that moves, and for an influence other than `anything` or
/// `none`.
Result<const ThingKind*> register_kind(const ThingKind& kind);
std::span<const ThingKind* const> registered_kinds();
/// Ledge's own or a registered one, whatever the case of its letters. Null if there is none.
const ThingKind* find_kind(std::string_view name);
/// With its kind's usual number. One of an unknown kind keeps that name as its `word`, for the error that `find_fault`
/// and `Course::fault` then give.
Thing make_thing(std::string_view kind, const Rect& box, std::string_view word = {});

std::optional<Error> find_fault(const Way& way);
std::optional<Error> find_fault(const Thing& thing);

} // namespace ledge
