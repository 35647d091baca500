// The character controller.
import { no_others, number, object, refuse } from "./arguments.js";
import { bits_of, type Events, get_events, type Input } from "./events.js";
import { get_box, get_point, type Rect, set_point, type Vec2 } from "./geometry.js";
import { CharacterAt, HandleAt } from "./layouts.js";
import { type Address, check, first, get_flag, get_number, get_signed, get_word, result, wasm } from "./module.js";
import { Mover } from "./mover.js";
import { Value } from "./ownership.js";
import { as_tuning, type Tuning } from "./tuning.js";
import type { TuningValues } from "./tuning_values.js";
import { type Filter, handle_of, set_filter, type World } from "./world.js";

/** "jump" lasts while a jump is held, up to its top. "crushed" is squeezed by a lift or a solid. */
export type Mode = "air" | "ground" | "jump" | "wall_slide" | "dash" | "ladder" | "crushed" | "swim";

const modes: readonly Mode[] = ["air", "ground", "jump", "wall_slide", "dash", "ladder", "crushed", "swim"];

export interface CharacterOptions {
  /** The middle of the feet. */
  position?: Vec2;
  /** A `Tuning`, which is then shared, or the values that differ from the defaults. */
  tuning?: Partial<TuningValues>;
}

/** A point that was handed to the game, which may write into it: `hero.velocity.y = -400`. */
class LentPoint {
  point: Vec2 | undefined;
  #x = Number.NaN;
  #y = Number.NaN;

  lend(at: Address): Vec2 {
    const point = get_point(at);
    this.#x = point.x;
    this.#y = point.y;
    this.point = point;
    return point;
  }

  /** Gives the point if the game has changed it. */
  take_back(): Vec2 | undefined {
    const { point } = this;
    this.point = undefined;
    return point && (point.x !== this.#x || point.y !== this.#y) ? point : undefined;
  }
}

/** A body that runs, jumps, climbs and dashes. The same calls give the same bits on every machine. */
export class Character {
  readonly #value: Value;
  #tuning: Tuning;
  readonly #position = new LentPoint();
  readonly #velocity = new LentPoint();

  constructor(options: CharacterOptions = {}) {
    const { position = { x: 0, y: 0 }, tuning = {}, ...rest } = object(options, "options");
    no_others(rest);
    this.#tuning = as_tuning(tuning);
    this.#value = new Value(wasm.ledge_character_new(set_point(first, position, "position"), result));
  }

  /** Advances by one tick of 1/120 s. */
  step(input: Input, world: World, filter?: Filter): Events {
    const bits = bits_of(input);
    const handle = this.value().change();
    const tuning = this.#tuning.value.read();
    return get_events(
      check(wasm.ledge_character_step(handle, bits, tuning, handle_of(world), set_filter(filter), result)),
    );
  }

  /** The middle of the feet. Each step gives a new point, so you can keep the old one. */
  get position(): Vec2 {
    return this.#position.point ?? this.#position.lend(this.#value.read() + HandleAt.position);
  }

  /** Only moves it. `teleport` also finds room, and stops it. */
  set position(position: Vec2) {
    check(wasm.ledge_character_set_position(this.value().change(), set_point(first, position, "position")));
  }

  /** In units per second. On a lift, it is relative to the lift. */
  get velocity(): Vec2 {
    return this.#velocity.point ?? this.#velocity.lend(this.#value.read() + HandleAt.velocity);
  }

  set velocity(velocity: Vec2) {
    check(wasm.ledge_character_set_velocity(this.value().change(), set_point(first, velocity, "velocity")));
  }

  get tuning(): Tuning {
    return this.#tuning;
  }

  /** Replaces the whole tuning. To change one value, write `hero.tuning.top_speed = 200`. */
  set tuning(tuning: Partial<TuningValues>) {
    this.#tuning.require_unlocked();
    this.#tuning = as_tuning(tuning);
  }

  /** A copy of the body's box. */
  get box(): Readonly<Rect> {
    return get_box(check(wasm.ledge_character_box(this.value().read(), this.#tuning.value.read(), result)));
  }

  get mode(): Mode {
    return modes[get_word(this.#state() + CharacterAt.mode)] as Mode;
  }

  get grounded(): boolean {
    return this.mode === "ground";
  }

  /** -1 or 1. */
  get facing(): number {
    return get_signed(this.#state() + CharacterAt.facing);
  }

  set facing(facing: number) {
    check(wasm.ledge_character_set_facing(this.#value.change(), number(facing, "facing")));
  }

  /** A sideways speed that is added to its own for as long as it stays. */
  get wind(): number {
    return get_number(this.#state() + CharacterAt.wind);
  }

  set wind(wind: number) {
    check(wasm.ledge_character_set_wind(this.#value.change(), number(wind, "wind")));
  }

  get crouching(): boolean {
    return get_flag(this.#state() + CharacterAt.crouching);
  }

  get dash_ready(): boolean {
    return get_flag(this.#state() + CharacterAt.dash_ready);
  }

  get air_jumps_used(): number {
    return get_word(this.#state() + CharacterAt.air_jumps_used);
  }

  /** The world's, at its last step. */
  get tick(): number {
    return get_word(this.#state() + CharacterAt.tick);
  }

  /** Throws it, whatever it was doing: for knockback or a stomp. Steering is ignored for `lock_seconds`. */
  launch(velocity: Vec2, lock_seconds = 0): void {
    const handle = this.value().change();
    check(
      wasm.ledge_character_launch(handle, set_point(first, velocity, "velocity"), number(lock_seconds, "lock_seconds")),
    );
  }

  /**
   * Makes the next step move it at exactly this velocity, with collision and without gravity: for a wall climb, a ledge
   * grab or a grapple. Call it before every step that it should last for.
   */
  drive(velocity: Vec2): void {
    check(wasm.ledge_character_drive(this.value().change(), set_point(first, velocity, "velocity")));
  }

  /** Puts the feet there, at rest, or as near as there is room. With no room, it returns false and changes nothing. */
  teleport(position: Vec2, world: World): boolean {
    const handle = this.value().change();
    set_point(first, position, "position");
    return get_flag(
      check(wasm.ledge_character_teleport(handle, first, this.#tuning.value.read(), handle_of(world), result)),
    );
  }

  /**
   * If it stands against the crate and steers into it, gives both this speed for one tick, and returns true. Call it on
   * every tick for whoever can push, then step the crate, and then the characters.
   */
  push(crate: Mover, input: Input, speed: number): boolean {
    const other = crate instanceof Mover ? crate.value().change() : refuse("crate", "a Mover", crate);
    const handle = this.value().change();
    const tuning = this.#tuning.value.read();
    return get_flag(
      check(wasm.ledge_character_push(handle, bits_of(input), tuning, other, number(speed, "speed"), result)),
    );
  }

  /** Gives back the dash and the air jumps, as a landing does. */
  refill(): void {
    check(wasm.ledge_character_refill(this.#value.change()));
  }

  /** @internal For a call that may move it. */
  value(): Value {
    const position = this.#position.take_back();
    const velocity = this.#velocity.take_back();
    if (position) this.position = position;
    if (velocity) this.velocity = velocity;
    return this.#value;
  }

  #state(): Address {
    return check(wasm.ledge_character_get(this.#value.read(), result));
  }
}
