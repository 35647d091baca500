// All that changes in a game, at one moment.
import { array, refuse } from "../arguments.js";
import type { Camera2D } from "../camera.js";
import type { Character } from "../character.js";
import { Size } from "../layouts.js";
import {
  type Address,
  bytes,
  check,
  encode,
  first,
  get_hash,
  get_text,
  get_word,
  reserve,
  result,
  type Status,
  send_bytes,
  set_word,
  wasm,
  words,
} from "../module.js";
import type { Mover } from "../mover.js";
import { Resource, type Value } from "../ownership.js";
import type { SeededRandom } from "../random.js";
import type { Timer } from "../time.js";
import type { World } from "../world.js";
import type { Run } from "./run.js";

/** Of a world, a snapshot holds the clock and the solids. Fixed colliders, tunings, a camera's settings and a mover's options are no part of it. */
export type SnapshotPart = World | Character | Mover | Camera2D | SeededRandom | Timer | Run;

/** A part has one of the first two. A run has the last, because its hero is a copy. */
interface Holder {
  resource?: Resource;
  value?(): Value;
  copy_hero_out?(): void;
}

/** The handles of values are copies in the reserved room, which start at multiples of this. */
const alignment = 8;

/** Calls `use` with the list of the parts' handles, and with the address of `own` after them. */
function with_parts(parts: readonly SnapshotPart[], own: Uint8Array, use: (list: Address, own: Address) => void): void {
  const held = array(parts as readonly Holder[], "parts").map((part, index) => {
    if (part?.resource instanceof Resource) return part.resource;
    return typeof part?.value === "function"
      ? part.value().off_the_bench()
      : refuse(`parts[${index}]`, "a part of a game", part);
  });
  const room_for = (one: Resource | Uint32Array): number =>
    one instanceof Resource ? 0 : Math.ceil(one.byteLength / alignment) * alignment;
  const list = reserve(held.reduce((size, one) => size + alignment + room_for(one), own.length));
  let next = list + held.length * alignment;
  held.forEach((one, index) => {
    set_word(list + index * Size.word, one instanceof Resource ? one.handle : next);
    if (!(one instanceof Resource)) words.set(one, next / Size.word);
    next += room_for(one);
  });
  bytes.set(own, next);
  use(list, next);
  held.forEach((one, index) => {
    const start = get_word(list + index * Size.word) / Size.word;
    if (!(one instanceof Resource)) one.set(words.subarray(start, start + one.length));
  });
}

/** Calls `use` with the handle that the call with this status has made, and frees it. */
function with_handle<Result>(status: Status, use: (snapshot: Address) => Result): Result {
  const snapshot = get_word(check(status));
  try {
    return use(snapshot);
  } finally {
    wasm.ledge_free(snapshot);
  }
}

/** For a call that gives a pointer and a size. The view is valid until the handle is freed. */
function get_bytes(call: (...values: number[]) => Status, snapshot: Address): [Address, number] {
  check(call(snapshot, result, first));
  return [get_word(result), get_word(first)];
}

/** A bad value that the game has written into a position must not keep a snapshot from replacing it. */
function settle_edits(part: Holder): void {
  try {
    if (!part.resource) part.value?.();
  } catch {
    // Taking the edit has dropped it. A part that is no part is refused afterwards.
  }
}

const nothing = new Uint8Array();

/** For rewind, saved games and rollback networking. `Own` is the type of your game's own state. */
export class Snapshot<Own = unknown> {
  readonly #bytes: Uint8Array;

  private constructor(snapshot: Address) {
    const [start, size] = get_bytes(wasm.ledge_snapshot_bytes, snapshot);
    this.#bytes = bytes.slice(start, start + size);
  }

  /** `own` is any further state of your game that JSON can hold, such as hit points, but no Set or Map. */
  static of<Own = undefined>(parts: readonly SnapshotPart[], own?: Own): Snapshot<Own> {
    const text = own === undefined ? nothing : encode(JSON.stringify(own));
    let status = 0;
    with_parts(parts, text, (list, at) => {
      status = wasm.ledge_snapshot_take(list, parts.length, at, text.length, result);
    });
    return with_handle(status, (snapshot) => new Snapshot(snapshot));
  }

  /** Throws for bytes that are damaged, or that a later Ledge wrote. */
  static from_bytes<Own = unknown>(data: Uint8Array): Snapshot<Own> {
    if (!ArrayBuffer.isView(data)) refuse("bytes", "a Uint8Array", data);
    return with_handle(wasm.ledge_snapshot_from_bytes(send_bytes(data), data.length, result), (at) => new Snapshot(at));
  }

  /** Takes the same kinds of part as `of` did, in the same order, and returns `own`. For any others it throws. */
  restore(parts: readonly SnapshotPart[]): Own {
    for (const part of array(parts, "parts")) settle_edits(part as Holder);
    return this.#open((snapshot) => {
      with_parts(parts, nothing, (list) => check(wasm.ledge_snapshot_restore(snapshot, list, parts.length)));
      for (const part of parts as readonly Holder[]) part.copy_hero_out?.();
      return get_own(snapshot) as Own;
    });
  }

  /** A new copy of your game's own state. Read it first, if it says how many parts there are. */
  get own(): Own {
    return this.#open(get_own) as Own;
  }

  /** The same on every machine and in the native library, so that two can compare their games by sending only this. */
  get hash(): string {
    return this.#open((snapshot) => get_hash(check(wasm.ledge_snapshot_hash(snapshot, result))));
  }

  equals(other: Snapshot): boolean {
    const theirs = other instanceof Snapshot ? other.#bytes : refuse("other", "a Snapshot", other);
    return theirs.length === this.#bytes.length && this.#bytes.every((byte, index) => byte === theirs[index]);
  }

  /** With a version and a checksum. */
  bytes(): Uint8Array {
    return this.#bytes.slice();
  }

  #open<Result>(use: (snapshot: Address) => Result): Result {
    return with_handle(wasm.ledge_snapshot_from_bytes(send_bytes(this.#bytes), this.#bytes.length, result), use);
  }
}

function get_own(snapshot: Address): unknown {
  const [start, size] = get_bytes(wasm.ledge_snapshot_own, snapshot);
  return size > 0 ? JSON.parse(get_text(start, size)) : undefined;
}
