// All that changes in a game, at one moment: for rewind, saved games and rollback networking.
#pragma once

#include <ledge/camera.hpp>
#include <ledge/level/run.hpp>
#include <ledge/mover.hpp>
#include <ledge/random.hpp>

#include <concepts>

namespace ledge {

/// Holds the state of any list of parts. A part is a `World`, `Character`, `Mover`, `Run`, `Camera2D`, `SeededRandom`,
/// `Timer`, `SolidHandle`, number, bool or string, or a vector of any of those.
///
/// Of a world it holds the clock and the solids. The fixed colliders, a course, a tuning and a camera's settings are no
/// part of it, so restore it into parts that were set up as the originals were.
class Snapshot {
public:
    static constexpr std::uint32_t version = 1;
    static constexpr std::size_t most_bytes = 100'000'000;

    enum class Kind : std::uint8_t {
        world,
        character,
        mover,
        run,
        camera,
        random,
        timer,
        solid,
        number,
        whole,
        text,
        list
    };

    template <typename... Parts> static Snapshot of(const Parts&... parts) {
        Snapshot snapshot;
        (snapshot.add(parts), ...);
        return snapshot;
    }

    /// Takes the same parts as `of` did, in the same order. For any others it changes nothing, and returns an error.
    template <typename... Parts> [[nodiscard]] std::optional<Error> restore(Parts&... parts) const {
        std::size_t index = 0;
        if (!(skip(index, parts) && ...) || index != size()) return mismatch();
        index = 0;
        (take(index, parts), ...);
        return std::nullopt;
    }

    friend bool operator==(const Snapshot& a, const Snapshot& b) { return a.data_ == b.data_; }
    /// The same on every machine, so that two can compare their games by sending only this.
    std::uint64_t hash() const;

    /// The same on every machine, with a version and a checksum.
    std::string bytes() const;
    /// Refuses bytes that are damaged, or that describe a state which cannot be.
    static Result<Snapshot> from_bytes(std::string_view bytes);

    // One part at a time.

    void add(const World& world);
    void add(const Character& character);
    void add(const Mover& mover);
    void add(const Run& run);
    void add(const Camera2D& camera);
    void add(const SeededRandom& random);
    void add(const Timer& timer);
    void add(SolidHandle solid);
    void add(std::string_view text);
    void add(std::floating_point auto number) { add_number(static_cast<double>(number)); }
    void add(std::integral auto whole) { add_whole(Kind::whole, static_cast<std::uint64_t>(whole)); }
    template <typename Part> void add(const std::vector<Part>& list) {
        add_whole(Kind::list, list.size());
        for (const Part& part : list) add(part);
    }

    /// The number of parts. A vector counts as one, and each of its elements as another.
    std::size_t size() const { return starts_.size(); }
    /// Nothing past the last.
    std::optional<Kind> kind(std::size_t index) const;
    /// Returns false, and changes nothing, unless the part with this index is of that kind.
    template <typename Part> bool restore_part(std::size_t index, Part& part) const {
        if (std::size_t next = index; !skip(next, part)) return false;
        take(index, part);
        return true;
    }

private:
    static Kind kind_of(const World&) { return Kind::world; }
    static Kind kind_of(const Character&) { return Kind::character; }
    static Kind kind_of(const Mover&) { return Kind::mover; }
    static Kind kind_of(const Run&) { return Kind::run; }
    static Kind kind_of(const Camera2D&) { return Kind::camera; }
    static Kind kind_of(const SeededRandom&) { return Kind::random; }
    static Kind kind_of(const Timer&) { return Kind::timer; }
    static Kind kind_of(SolidHandle) { return Kind::solid; }
    static Kind kind_of(const std::string&) { return Kind::text; }
    static Kind kind_of(std::floating_point auto) { return Kind::number; }
    static Kind kind_of(std::integral auto) { return Kind::whole; }

    /// What stands in a vector until it is restored.
    template <typename Part> static Part blank() {
        if constexpr (std::same_as<Part, SeededRandom>) return SeededRandom(0);
        else return Part();
    }

    // `skip` moves `index` past a part if it fits. `take` restores one that does, and moves past it.
    bool skip(std::size_t& index, const auto& part) const { return kind(index++) == kind_of(part); }
    template <typename Part> bool skip(std::size_t& index, const std::vector<Part>&) const {
        if (kind(index) != Kind::list) return false;
        for (std::uint64_t left = whole_at(index++); left > 0; --left)
            if (!skip(index, blank<Part>())) return false;
        return true;
    }
    void take(std::size_t& index, World& world) const;
    void take(std::size_t& index, Character& character) const;
    void take(std::size_t& index, Mover& mover) const;
    void take(std::size_t& index, Run& run) const;
    void take(std::size_t& index, Camera2D& camera) const;
    void take(std::size_t& index, SeededRandom& random) const;
    void take(std::size_t& index, Timer& timer) const;
    void take(std::size_t& index, SolidHandle& solid) const;
    void take(std::size_t& index, std::string& text) const;
    template <std::floating_point Number> void take(std::size_t& index, Number& number) const {
        number = static_cast<Number>(number_at(index++));
    }
    template <std::integral Whole> void take(std::size_t& index, Whole& whole) const {
        whole = static_cast<Whole>(whole_at(index++));
    }
    template <typename Part> void take(std::size_t& index, std::vector<Part>& list) const {
        list.resize(static_cast<std::size_t>(whole_at(index++)), blank<Part>());
        for (Part& part : list) take(index, part);
    }

    void add_number(double number);
    void add_whole(Kind kind, std::uint64_t whole);
    double number_at(std::size_t index) const;
    std::uint64_t whole_at(std::size_t index) const;
    template <typename State> void write(Kind kind, State state);
    template <typename State> State read(std::size_t index) const;
    Error mismatch() const;

    std::string data_;                ///< Each part as its kind and its state.
    std::vector<std::size_t> starts_; ///< Where each begins in `data_`.
};

} // namespace ledge
