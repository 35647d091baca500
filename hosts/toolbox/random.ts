// Random numbers that are the same on every machine, and the same as those of the C++ library.
import { number, whole } from "./arguments.js";
import { check, get_flag, get_number, get_signed, get_word, result, wasm } from "./module.js";
import { Value } from "./ownership.js";

const signed = (value: number, name: string): number => whole(value, name, -(2 ** 31), 2 ** 31 - 1);

/** The mulberry32 generator. It is not for secrets. */
export class SeededRandom {
  #value: Value;

  /** `seed` is a whole number from 0 to 4294967295, such as `Date.now() >>> 0`. */
  constructor(seed: number) {
    this.#value = new Value(wasm.ledge_random_new(whole(seed, "seed"), result));
  }

  next_u32(): number {
    return get_word(check(wasm.ledge_random_next_u32(this.#value.change(), result)));
  }

  /** From 0 up to 1, which is not included. */
  next(): number {
    return this.range(0, 1);
  }

  /** From `low` up to `high`, which is not included. */
  range(low: number, high: number): number {
    return get_number(
      check(wasm.ledge_random_range(this.#value.change(), number(low, "low"), number(high, "high"), result)),
    );
  }

  /** A whole number from `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return get_signed(
      check(wasm.ledge_random_integer(this.#value.change(), signed(low, "low"), signed(high, "high"), result)),
    );
  }

  chance(probability: number): boolean {
    return get_flag(check(wasm.ledge_random_chance(this.#value.change(), number(probability, "probability"), result)));
  }

  /** A separate stream, seeded by one draw. However much it is used, this one is not affected. */
  fork(): SeededRandom {
    const fork = new SeededRandom(0);
    fork.#value = new Value(wasm.ledge_random_fork(this.#value.change(), result));
    return fork;
  }

  /** @internal */
  value(): Value {
    return this.#value;
  }
}
