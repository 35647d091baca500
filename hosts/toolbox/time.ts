// Ticks from frames, countdowns, and motion that does not depend on how time is sliced.
import { number, object, whole } from "./arguments.js";
import { set_pair, type Vec2 } from "./geometry.js";
import { Size, TimerAt } from "./layouts.js";
import { type Address, check, first, get_flag, get_number, get_word, result, wasm } from "./module.js";
import { Value } from "./ownership.js";

export const ticks_per_second = 120;
export const tick_seconds: number = 1 / ticks_per_second;

/** Turns frames of any length into ticks of 1/120 s, so that play is the same at every frame rate. */
export class FixedStep {
  readonly #value: Value;

  /** Time beyond `most_ticks` in one frame is dropped, so a stall is never made up for by a leap. */
  constructor(most_ticks = 8) {
    this.#value = new Value(wasm.ledge_fixed_step_new(whole(most_ticks, "most_ticks"), result));
  }

  /** Adds a frame's time, and returns the number of ticks to run now. */
  advance(seconds: number): number {
    return get_word(check(wasm.ledge_fixed_step_advance(this.#value.change(), number(seconds, "seconds"), result)));
  }

  /** Where to draw between the last two ticks: 0 is the older, and 1 the newer. */
  get alpha(): number {
    return get_number(check(wasm.ledge_fixed_step_alpha(this.#value.read(), result)));
  }
}

/** A countdown that goes by the game's time, so it stops when the game does. */
export class Timer {
  readonly #value = new Value(wasm.ledge_timer_new(result));

  /** With `seconds`, it is running already. */
  constructor(seconds = 0) {
    this.start(seconds);
  }

  start(seconds: number): void {
    check(wasm.ledge_timer_start(this.#value.change(), number(seconds, "seconds")));
  }

  stop(): void {
    check(wasm.ledge_timer_stop(this.#value.change()));
  }

  /** Returns true on the one call in which the time runs out. */
  advance(seconds: number = tick_seconds): boolean {
    return get_flag(check(wasm.ledge_timer_advance(this.#value.change(), number(seconds, "seconds"), result)));
  }

  get running(): boolean {
    return get_flag(this.#state() + TimerAt.running);
  }

  get remaining(): number {
    return get_number(this.#state());
  }

  /** From 0 at the start to 1 at the end. */
  get progress(): number {
    return get_number(this.#state() + TimerAt.progress);
  }

  /** @internal */
  value(): Value {
    return this.#value;
  }

  #state(): Address {
    return check(wasm.ledge_timer_get(this.#value.read(), result));
  }
}

export interface Motion<Quantity> {
  position: Quantity;
  velocity: Quantity;
}

/** Advances under constant acceleration, and returns the new values. It is exact, so two half steps equal one whole. */
export function integrate(position: number, velocity: number, acceleration: number, seconds: number): Motion<number>;
export function integrate(position: Vec2, velocity: Vec2, acceleration: Vec2, seconds: number): Motion<Vec2>;
export function integrate(
  position: number | Vec2,
  velocity: number | Vec2,
  acceleration: number | Vec2,
  seconds: number,
): Motion<number | Vec2> {
  const along = (axis?: "x" | "y"): Motion<number> => {
    const part = (value: unknown, name: string): number =>
      axis ? number(object(value as Vec2, name)[axis], name, `.${axis}`) : number(value, name);
    set_pair(first, part(position, "position"), part(velocity, "velocity"));
    check(
      wasm.ledge_integrate(first, first + Size.number, part(acceleration, "acceleration"), number(seconds, "seconds")),
    );
    return { position: get_number(first), velocity: get_number(first + Size.number) };
  };
  if (typeof position === "number") return along();
  const x = along("x");
  const y = along("y");
  return { position: { x: x.position, y: y.position }, velocity: { x: x.velocity, y: y.velocity } };
}
