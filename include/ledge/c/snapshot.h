// All that changes in a game, at one moment: for rewind, saved games and rollback networking.
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Each part is a world, a character, a mover, a run, a camera, a random generator or a timer. Of a world it takes the
/// clock and the solids. Fixed colliders, tunings and settings are no part of it. `own` is any bytes of your game's,
/// and may be null if `own_size` is 0.
ledge_status ledge_snapshot_take(void* const* parts, size_t part_count, const void* own, size_t own_size,
                                 ledge_snapshot** snapshot);
/// Takes the same kinds of part in the same order. For any others it changes nothing, and returns `ledge_bad_data`.
ledge_status ledge_snapshot_restore(const ledge_snapshot* snapshot, void* const* parts, size_t part_count);
/// Your game's own bytes, which are valid as long as the snapshot is.
ledge_status ledge_snapshot_own(const ledge_snapshot* snapshot, const void** own, size_t* own_size);

ledge_status ledge_snapshot_equal(const ledge_snapshot* a, const ledge_snapshot* b, bool* are_equal);
/// The same on every machine, so that two can compare their games by sending only this.
ledge_status ledge_snapshot_hash(const ledge_snapshot* snapshot, uint64_t* hash);
/// With a version and a checksum. They are valid as long as the snapshot is.
ledge_status ledge_snapshot_bytes(const ledge_snapshot* snapshot, const void** bytes, size_t* size);
ledge_status ledge_snapshot_from_bytes(const void* bytes, size_t size, ledge_snapshot** snapshot);

#ifdef __cplusplus
}
#endif
