#include "src/level/snapshot/states.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/level/snapshot.hpp>

namespace ledge {
namespace {

using PartKind = Snapshot::Kind;

constexpr std::string_view signature = "ledgesnp";
constexpr std::array<std::string_view, 12> part_names{"world",  "character",    "mover", "run",
                                                      "camera", "random",       "timer", "solid",
                                                      "number", "whole number", "text",  "list"};

template <typename State> void append(std::string& out, State state) {
    Archive archive(out);
    transfer(archive, state);
}

template <typename State> State state_from(Archive& archive) {
    State state{};
    transfer(archive, state);
    return state;
}

void check_part(Archive& archive, PartKind kind) {
    switch (kind) {
    case PartKind::world: state_from<WorldState>(archive); return;
    case PartKind::character: state_from<Character>(archive); return;
    case PartKind::mover: state_from<Mover>(archive); return;
    case PartKind::run: state_from<Run>(archive); return;
    case PartKind::camera: state_from<Camera2D::State>(archive); return;
    case PartKind::random: state_from<std::uint32_t>(archive); return;
    case PartKind::timer: state_from<Timer>(archive); return;
    case PartKind::solid: state_from<SolidHandle>(archive); return;
    case PartKind::text: state_from<std::string>(archive); return;
    case PartKind::number:
    case PartKind::whole:
    case PartKind::list: state_from<std::uint64_t>(archive); return;
    }
    archive.require(false);
}

} // namespace

template <typename State> void Snapshot::write(Kind kind, State state) {
    starts_.push_back(data_.size());
    data_ += static_cast<char>(kind);
    append(data_, std::move(state));
}

template <typename State> State Snapshot::read(std::size_t index) const {
    Archive archive(std::string_view(data_).substr(starts_[index] + sizeof(Kind)));
    return state_from<State>(archive);
}

void Snapshot::add(const World& world) { write(Kind::world, WorldState{world.tick(), world.solids().state()}); }
void Snapshot::add(const Character& character) { write(Kind::character, character); }
void Snapshot::add(const Mover& mover) { write(Kind::mover, mover); }
void Snapshot::add(const Run& run) { write(Kind::run, run); }
void Snapshot::add(const Camera2D& camera) { write(Kind::camera, camera.state()); }
void Snapshot::add(const SeededRandom& random) { write(Kind::random, random.state()); }
void Snapshot::add(const Timer& timer) { write(Kind::timer, timer); }
void Snapshot::add(SolidHandle solid) { write(Kind::solid, solid); }
void Snapshot::add(std::string_view text) { write(Kind::text, std::string(text)); }
void Snapshot::add_number(double number) { write(Kind::number, std::bit_cast<std::uint64_t>(number + 0.0)); }
void Snapshot::add_whole(Kind kind, std::uint64_t whole) { write(kind, whole); }

void Snapshot::take(std::size_t& index, World& world) const {
    const auto state = read<WorldState>(index++);
    world.set_tick(state.tick);
    world.solids().restore(state.solids);
}
void Snapshot::take(std::size_t& index, Character& character) const { character = read<Character>(index++); }
void Snapshot::take(std::size_t& index, Mover& mover) const { mover = read<Mover>(index++); }
void Snapshot::take(std::size_t& index, Run& run) const { run = read<Run>(index++); }
void Snapshot::take(std::size_t& index, Camera2D& camera) const { camera.restore(read<Camera2D::State>(index++)); }
void Snapshot::take(std::size_t& index, SeededRandom& random) const {
    random = SeededRandom(read<std::uint32_t>(index++));
}
void Snapshot::take(std::size_t& index, Timer& timer) const { timer = read<Timer>(index++); }
void Snapshot::take(std::size_t& index, SolidHandle& solid) const { solid = read<SolidHandle>(index++); }
void Snapshot::take(std::size_t& index, std::string& text) const { text = read<std::string>(index++); }
double Snapshot::number_at(std::size_t index) const { return std::bit_cast<double>(whole_at(index)); }
std::uint64_t Snapshot::whole_at(std::size_t index) const { return read<std::uint64_t>(index); }

std::optional<Snapshot::Kind> Snapshot::kind(std::size_t index) const {
    if (index >= size()) return std::nullopt;
    return static_cast<Kind>(data_[starts_[index]]);
}

Error Snapshot::mismatch() const {
    constexpr std::size_t most_named = 20;
    std::string held;
    for (std::size_t index = 0; index < std::min(size(), most_named); ++index)
        held += join({index == 0 ? "" : ", ", part_names[static_cast<std::size_t>(kind(index).value_or(Kind{}))]});
    return {
        join({"the snapshot holds other parts: ", size() == 0 ? "none" : held, size() > most_named ? ", ..." : ""})};
}

std::uint64_t Snapshot::hash() const {
    Hash hash;
    const std::size_t in_words = data_.size() - data_.size() % sizeof(std::uint64_t);
    for (std::size_t at = 0; at < in_words; at += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        std::memcpy(&word, &data_[at], sizeof word);
        hash.add(word);
    }
    return hash.add_text(std::string_view(data_).substr(in_words)).value();
}

std::string Snapshot::bytes() const {
    std::string out(signature);
    append(out, version);
    append(out, hash());
    return out += data_;
}

Result<Snapshot> Snapshot::from_bytes(std::string_view bytes) {
    if (!bytes.starts_with(signature)) return Error{"these bytes are no snapshot"};
    if (bytes.size() > most_bytes) return Error{"a snapshot holds at most 100 MB"};
    Archive archive(bytes.substr(signature.size()));
    const auto format = state_from<std::uint32_t>(archive);
    if (format > version) return Error{join({"snapshot version ", decimal(format), " needs a newer Ledge"}), 0, true};
    const auto checksum = state_from<std::uint64_t>(archive);

    Snapshot snapshot;
    snapshot.data_ = bytes.substr(bytes.size() - archive.bytes_left());
    if (!archive.is_sound() || format == 0 || snapshot.hash() != checksum)
        return Error{"the snapshot is damaged or cut off"};
    while (archive.bytes_left() > 0) {
        snapshot.starts_.push_back(snapshot.data_.size() - archive.bytes_left());
        Kind kind{};
        archive.whole(kind);
        check_part(archive, kind);
        if (!archive.is_sound())
            return Error{join({"part ", decimal(static_cast<double>(snapshot.size())),
                               " of the snapshot is in a state that cannot be"})};
    }
    return snapshot;
}

} // namespace ledge
