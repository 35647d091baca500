#include "src/c/checks.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

using PartKind = Snapshot::Kind;

/// Calls `use(state, kind)` with what a snapshot takes of the handle. Returns false if it takes nothing of that type.
template <typename Use> bool with_state(void* part, const Use& use) {
    switch (static_cast<Handle*>(part)->type) {
    case Type::world: use(static_cast<ledge_world*>(part)->get(), PartKind::world); return true;
    case Type::character: use(static_cast<ledge_character*>(part)->value, PartKind::character); return true;
    case Type::mover: use(static_cast<ledge_mover*>(part)->value, PartKind::mover); return true;
    case Type::run: use(static_cast<ledge_run*>(part)->play->run, PartKind::run); return true;
    case Type::camera: use(static_cast<ledge_camera*>(part)->value, PartKind::camera); return true;
    case Type::random: use(static_cast<ledge_random*>(part)->value, PartKind::random); return true;
    case Type::timer: use(static_cast<ledge_timer*>(part)->value, PartKind::timer); return true;
    default: return false;
    }
}

/// Nothing for null, and for a handle that a snapshot cannot take.
std::optional<PartKind> kind_of_part(void* part) {
    std::optional<PartKind> found;
    if (part != nullptr) with_state(part, [&](const auto&, PartKind kind) { found = kind; });
    return found;
}

bool are_parts(void* const* parts, std::size_t count) {
    if (!is_list(static_cast<const void*>(parts), count, Level::most_shapes, "parts")) return false;
    for (std::size_t index = 0; index < count; ++index)
        if (!kind_of_part(parts[index]))
            return refuse({" must be a world, character, mover, run, camera, random generator or timer"}) ||
                   refuse_within("parts", index, "");
    return true;
}

/// The game's own bytes are its last part, if there are any.
std::size_t count_without_own(const Snapshot& snapshot) {
    return snapshot.size() - (snapshot.kind(snapshot.size() - 1) == PartKind::text ? 1 : 0);
}

bool fits(const Snapshot& snapshot, void* const* parts, std::size_t count) {
    if (const std::size_t held = count_without_own(snapshot); held != count)
        return refuse({"the snapshot holds ", decimal(static_cast<double>(held)), " parts, not ",
                       decimal(static_cast<double>(count))});
    for (std::size_t index = 0; index < count; ++index)
        if (snapshot.kind(index) != kind_of_part(parts[index]))
            return refuse({" is of another kind than the snapshot holds there"}) || refuse_within("parts", index, "");
    return true;
}

ledge_status give_bytes(const std::string& held, const void** bytes, std::size_t* size) {
    if (!is_given(static_cast<const void*>(bytes), "bytes") || !is_given(size, "size")) return ledge_bad_argument;
    *bytes = held.data();
    *size = held.size();
    return ledge_ok;
}

} // namespace

ledge_status ledge_snapshot_take(void* const* parts, size_t part_count, const void* own, size_t own_size,
                                 ledge_snapshot** snapshot) {
    if (!are_parts(parts, part_count) || !is_list(own, own_size, Snapshot::most_bytes / 4, "own"))
        return ledge_bad_argument;
    return create(snapshot, "snapshot", [&](ledge_snapshot& made) {
        for (void* part : std::span(parts, part_count))
            with_state(part, [&](const auto& state, PartKind) { made.value.add(state); });
        if (own_size > 0) made.value.add(made.own.assign(static_cast<const char*>(own), own_size));
        made.bytes = made.value.bytes();
    });
}

ledge_status ledge_snapshot_restore(const ledge_snapshot* snapshot, void* const* parts, size_t part_count) {
    if (!is_handle(snapshot, "snapshot") || !are_parts(parts, part_count)) return ledge_bad_argument;
    if (!fits(snapshot->value, parts, part_count)) return ledge_bad_data;
    return guarded([&] {
        for (std::size_t index = 0; index < part_count; ++index)
            with_state(parts[index], [&](auto& state, PartKind) { snapshot->value.restore_part(index, state); });
    });
}

ledge_status ledge_snapshot_own(const ledge_snapshot* snapshot, const void** own, size_t* own_size) {
    return is_handle(snapshot, "snapshot") ? give_bytes(snapshot->own, own, own_size) : ledge_bad_argument;
}

ledge_status ledge_snapshot_equal(const ledge_snapshot* a, const ledge_snapshot* b, bool* are_equal) {
    if (!is_handle(a, "a") || !is_handle(b, "b") || !is_given(are_equal, "are_equal")) return ledge_bad_argument;
    *are_equal = a->value == b->value;
    return ledge_ok;
}

ledge_status ledge_snapshot_hash(const ledge_snapshot* snapshot, uint64_t* hash) {
    if (!is_handle(snapshot, "snapshot") || !is_given(hash, "hash")) return ledge_bad_argument;
    *hash = snapshot->value.hash();
    return ledge_ok;
}

ledge_status ledge_snapshot_bytes(const ledge_snapshot* snapshot, const void** bytes, size_t* size) {
    return is_handle(snapshot, "snapshot") ? give_bytes(snapshot->bytes, bytes, size) : ledge_bad_argument;
}

ledge_status ledge_snapshot_from_bytes(const void* bytes, size_t size, ledge_snapshot** snapshot) {
    if (!is_list(bytes, size, SIZE_MAX, "bytes")) return ledge_bad_argument;
    return guarded([&] {
        const std::string_view given(static_cast<const char*>(bytes), size);
        Result<Snapshot> read = Snapshot::from_bytes(given);
        if (!read) return refuse_data(read.error(), "bytes");
        return create(snapshot, "snapshot", [&](ledge_snapshot& made) {
            made.value = std::move(*read);
            made.bytes = given;
            made.value.restore_part(count_without_own(made.value), made.own);
        });
    });
}
