// How a character moves.
import { number, object } from "./arguments.js";
import { set_options } from "./geometry.js";
import { Size } from "./layouts.js";
import { bytes, check, first, get_number, result, wasm } from "./module.js";
import { Value } from "./ownership.js";
import { address_of, from_number, settings, to_number } from "./settings.js";
import type { TuningValues } from "./tuning_values.js";

/** The figures that most engines are set up with, in your own units and seconds. */
export interface Physics {
  gravity: number;
  /** Upwards at the take-off, as a positive number. */
  jump_speed: number;
  run_speed: number;
  /** Of the body. Left out, they are in proportion to the jump. */
  width?: number;
  height?: number;
}

const physics_members = ["gravity", "jump_speed", "run_speed", "width", "height"];
const keys = [...settings.filter(({ is_of_camera }) => !is_of_camera).map(({ key }) => key), "unit"];

/** They belong to each tuning, and not to the class, so that a tuning can be spread, cloned and written as JSON. */
const properties: PropertyDescriptorMap = {};
for (const key of keys)
  properties[key] = {
    enumerable: true,
    get(this: Tuning) {
      return from_number(key, get_number(check(wasm.ledge_tuning_get(this.value.read(), address_of(key), result))));
    },
    set(this: Tuning, value: unknown) {
      set_value(this, key, value);
    },
  };

function set_value(tuning: Tuning, key: string, value: unknown): void {
  tuning.require_unlocked();
  if (physics_members.includes(key) && !keys.includes(key)) throw new TypeError(`${key} is for Tuning.from`);
  check(wasm.ledge_tuning_set(tuning.value.change(), address_of(key), to_number(key, value)));
}

// The constructor below adds a property for each of those values.
const WithValues = class {} as new () => TuningValues;

/** Each key of a tuning file is a property, which you can change on any tick: `hero.tuning.top_speed = 450`. */
export class Tuning extends WithValues {
  readonly #value = new Value(wasm.ledge_tuning_new(result));
  #reason_for_lock = "";

  /** The defaults with these values, or a copy of another tuning. */
  constructor(values: Partial<TuningValues> = {}) {
    super();
    // A misspelt property then throws.
    Object.preventExtensions(Object.defineProperties(this, properties));
    if (values instanceof Tuning) this.value.off_the_bench().set(values.value.off_the_bench());
    else
      for (const [key, value] of Object.entries(object(values, "tuning")))
        if (value !== undefined) set_value(this, key, value);
  }

  /** One with exactly these figures: a plain parabola, full speed at once, and no coyote time, wall moves or dash. */
  static from(physics: Physics): Tuning {
    const tuning = new Tuning();
    bytes.fill(0, first, first + physics_members.length * Size.number);
    check(wasm.ledge_tuning_set_physics(tuning.value.change(), set_options(first, physics, physics_members)));
    return tuning;
  }

  /** The same feel in other units: every length, speed and acceleration times `factor`. 0.5 suits tiles of 16. */
  scaled(factor: number): Tuning {
    const copy = new Tuning(this);
    check(wasm.ledge_tuning_scale(copy.value.change(), number(factor, "factor")));
    return copy;
  }

  /** The pull on a rising character, which follows from `jump_height` and `time_to_apex`. */
  get gravity(): number {
    return get_number(check(wasm.ledge_tuning_physics(this.value.read(), result)));
  }

  /** The upward speed at which a jump starts. */
  get jump_speed(): number {
    return get_number(check(wasm.ledge_tuning_physics(this.value.read(), result)) + Size.number);
  }

  /** @internal */
  get value(): Value {
    return this.#value;
  }

  /** @internal Refuses every change from now on. */
  lock(reason: string): void {
    this.#reason_for_lock = reason;
  }

  /** @internal */
  require_unlocked(): void {
    if (this.#reason_for_lock) throw new TypeError(this.#reason_for_lock);
  }
}

/** @internal A `Tuning` is shared, and plain values are copied. */
export const as_tuning = (values: Partial<TuningValues>): Tuning =>
  values instanceof Tuning ? values : new Tuning(values);
