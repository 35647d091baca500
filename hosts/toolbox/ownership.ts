// Keeps the handles of the C interface for as long as JavaScript needs them, so that nothing is freed by hand.
import { type Address, check, get_word, type Status, wasm, words } from "./module.js";

/** A place in the module's memory where a value is worked on. */
interface Seat {
  readonly address: Address;
  occupant: Uint32Array | undefined;
  is_changed: boolean;
}

function vacate(seat: Seat): void {
  const { occupant, address } = seat;
  if (occupant && seat.is_changed) occupant.set(words.subarray(address / 4, address / 4 + occupant.length));
  seat.occupant = undefined;
  seat.is_changed = false;
}

/** Up to this many values of one type can take turns without being copied. */
const seats_per_type = 256;

/** The seats for the values of one type, which are handed out in turn. */
class Bench {
  readonly #seats: Seat[];
  #next = 0;

  constructor(size: number) {
    const start = wasm.malloc(seats_per_type * size);
    this.#seats = Array.from({ length: seats_per_type }, (_, index) => ({
      address: start + index * size,
      occupant: undefined,
      is_changed: false,
    }));
  }

  seat(value: Uint32Array): Seat {
    this.#next = (this.#next + 1) % seats_per_type;
    const seat = this.#seats[this.#next] as Seat;
    vacate(seat);
    words.set(value, seat.address / 4);
    seat.occupant = value;
    return seat;
  }
}

/** By the word that every handle of that type begins with. */
const benches = new Map<number, Bench>();

/**
 * A handle that owns no further memory, such as a character's. It is kept as a copy in JavaScript's own memory, where the
 * garbage collector sees it. To be used, it takes a seat in the module's memory, and stays there until that is needed again.
 */
export class Value {
  readonly #copy: Uint32Array;
  readonly #bench: Bench;
  #seat: Seat;

  /** Takes the status of the call that made the handle. */
  constructor(status: Status) {
    const handle = get_word(check(status));
    const type = get_word(handle);
    this.#copy = words.slice(handle / 4, (handle + wasm.size_of(handle)) / 4);
    wasm.ledge_free(handle);
    this.#bench = benches.get(type) ?? new Bench(this.#copy.byteLength);
    benches.set(type, this.#bench);
    this.#seat = this.#bench.seat(this.#copy);
  }

  /** The handle, for a call that only reads it. It is valid until another value of this type is used. */
  read(): Address {
    if (this.#seat.occupant !== this.#copy) this.#seat = this.#bench.seat(this.#copy);
    return this.#seat.address;
  }

  /** The same for a call that changes it. */
  change(): Address {
    const address = this.read();
    this.#seat.is_changed = true;
    return address;
  }

  /** The handle's bytes, to be read or replaced, for a call that takes any number of handles of one type. */
  off_the_bench(): Uint32Array {
    if (this.#seat.occupant === this.#copy) vacate(this.#seat);
    return this.#copy;
  }
}

const finalizer = new FinalizationRegistry<Address>((handle) => wasm.ledge_free(handle));

/** A handle that owns further memory, such as a world's. It is freed after the garbage collector has taken this. */
export class Resource {
  #handle: Address;
  /** The collector does not see the module's memory. This stands in for it, so that large worlds are collected soon. */
  ballast: ArrayBuffer | undefined;

  /** Takes the status of the call that made the handle. */
  constructor(status: Status) {
    this.#handle = get_word(check(status));
    finalizer.register(this, this.#handle, this);
  }

  /** Says about how many bytes the handle holds. */
  weighing(size: number): this {
    this.ballast = new ArrayBuffer(size);
    return this;
  }

  get handle(): Address {
    if (!this.#handle) throw new Error("this was disposed of");
    return this.#handle;
  }

  dispose(): void {
    finalizer.unregister(this);
    wasm.ledge_free(this.#handle);
    this.#handle = 0;
    this.ballast = undefined;
  }
}
