// Keeps the handles of the C interface for as long as JavaScript needs them, so that nothing is freed by hand.
import { type Address, check, get_word, type Status, wasm, words } from "./module.js";

/** The one place in the module's memory where the values of a type are worked on. */
interface Workbench {
  readonly address: Address;
  occupant: Uint32Array | undefined;
  is_changed: boolean;
}

/** By the word that every handle of that type begins with. */
const workbenches = new Map<number, Workbench>();

/**
 * A handle that owns no further memory, such as a character's. It is kept as a copy in JavaScript's own memory, where the
 * garbage collector sees it, and is moved onto its type's workbench to be used. The one that was used last stays there,
 * so a game with one character copies nothing.
 */
export class Value {
  readonly #copy: Uint32Array;
  readonly #bench: Workbench;

  /** Takes the status of the call that made the handle. */
  constructor(status: Status) {
    const handle = get_word(check(status));
    const type = get_word(handle);
    this.#copy = words.slice(handle / 4, (handle + wasm.size_of(handle)) / 4);
    if (workbenches.has(type)) wasm.ledge_free(handle);
    else workbenches.set(type, { address: handle, occupant: undefined, is_changed: false });
    this.#bench = workbenches.get(type) as Workbench;
  }

  /** The handle, for a call that only reads it. It is valid until another value of this type is used. */
  read(): Address {
    const bench = this.#bench;
    if (bench.occupant !== this.#copy) {
      this.#clear_bench();
      words.set(this.#copy, bench.address / 4);
      bench.occupant = this.#copy;
    }
    return bench.address;
  }

  /** The same for a call that changes it. */
  change(): Address {
    const address = this.read();
    this.#bench.is_changed = true;
    return address;
  }

  /** The handle's bytes, to be read or replaced, for a call that takes several handles of one type. */
  off_the_bench(): Uint32Array {
    this.#clear_bench();
    return this.#copy;
  }

  #clear_bench(): void {
    const bench = this.#bench;
    const { occupant } = bench;
    if (occupant && bench.is_changed)
      for (let index = 0; index < occupant.length; index++) occupant[index] = get_word(bench.address + 4 * index);
    bench.is_changed = false;
    bench.occupant = undefined;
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
