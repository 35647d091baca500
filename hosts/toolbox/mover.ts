// A box that is simpler than a character.
import { object } from "./arguments.js";
import { get_touch, type Touch } from "./events.js";
import { get_box, get_point, type Rect, set_box, set_options, set_point, type Vec2 } from "./geometry.js";
import { MoverAt, MoverEventsAt } from "./layouts.js";
import { type Address, check, first, get_flag, result, second, wasm } from "./module.js";
import { Value } from "./ownership.js";
import { type Filter, handle_of, type SolidHandle, set_filter, set_solid, type World } from "./world.js";

export interface MoverOptions {
  box: Rect;
  velocity?: Vec2;
  /** If it is one of the world's solids too, as a crate is. Each step then moves that solid along. */
  solid?: SolidHandle;
  /** The default is 1800. 0 suits a shot or a flier. */
  gravity?: number;
  /** The default is 620. */
  fall_speed?: number;
  /** Steeper slopes are walls. The default of 1 is 45 degrees. */
  max_slope?: number;
  /** Bumps up to this high are walked over. The default is 0. */
  step_height?: number;
  /** As in a tuning. */
  unit?: number;
}

export interface MoverEvents {
  stood_on: Touch | null;
  /** A wall or a ceiling. */
  bumped: Touch | null;
  hurt_by: Touch | null;
  landed: boolean;
  /** On every tick that it is squeezed. */
  crushed: boolean;
}

const setting_names = ["gravity", "fall_speed", "max_slope", "step_height", "unit"];

/** A crate, a shot or an enemy. It knows slopes, one-way platforms, belts, lifts and solids, and leaves its speed to you. */
export class Mover {
  readonly #value: Value;
  /** The world's solid that each step moves along. That keeps its size. */
  solid: SolidHandle | undefined;
  // As in a character, these were handed out and may have been written to.
  #box: Rect | undefined;
  #velocity: Vec2 | undefined;

  constructor(options: MoverOptions) {
    const { box, velocity, solid, ...settings } = object(options, "options");
    check(wasm.ledge_mover_defaults(second));
    set_options(second, settings, setting_names);
    this.#value = new Value(wasm.ledge_mover_new(set_box(first, box, "box"), second, result));
    this.solid = solid;
    if (velocity !== undefined) this.velocity = velocity;
  }

  /** Advances by one tick of 1/120 s. */
  step(world: World, filter?: Filter): MoverEvents {
    const handle = this.value().change();
    const solid = this.solid === undefined ? 0 : set_solid(this.solid);
    check(wasm.ledge_mover_step(handle, handle_of(world), solid, set_filter(filter), result));
    return {
      stood_on: get_touch(result),
      bumped: get_touch(result + MoverEventsAt.bumped),
      hurt_by: get_touch(result + MoverEventsAt.hurt_by),
      landed: get_flag(result + MoverEventsAt.landed),
      crushed: get_flag(result + MoverEventsAt.crushed),
    };
  }

  get box(): Rect {
    this.#box ??= get_box(this.#state());
    return this.#box;
  }

  set box(box: Rect) {
    check(wasm.ledge_mover_set_box(this.value().change(), set_box(first, box, "box")));
  }

  /** The part of it that something stops becomes zero, so turn an enemy round by the `normal` of `bumped`. */
  get velocity(): Vec2 {
    this.#velocity ??= get_point(this.#state() + MoverAt.velocity);
    return this.#velocity;
  }

  set velocity(velocity: Vec2) {
    check(wasm.ledge_mover_set_velocity(this.value().change(), set_point(first, velocity, "velocity")));
  }

  get grounded(): boolean {
    return get_flag(this.#state() + MoverAt.grounded);
  }

  /** @internal For a call that may move it. */
  value(): Value {
    const box = this.#box;
    const velocity = this.#velocity;
    this.#box = this.#velocity = undefined;
    if (box) this.box = box;
    if (velocity) this.velocity = velocity;
    return this.#value;
  }

  #state(): Address {
    return check(wasm.ledge_mover_get(this.#value.read(), result));
  }
}
