// What goes into a step, and what comes out of it.
import { object, refuse } from "./arguments.js";
import { get_point, type Vec2 } from "./geometry.js";
import { EventsAt, TouchAt } from "./layouts.js";
import { type Address, bytes, get_flag, get_number, get_signed, get_word } from "./module.js";

/** What is held during one tick. The controller finds the presses itself. */
export interface Input {
  left?: boolean | undefined;
  right?: boolean | undefined;
  up?: boolean | undefined;
  down?: boolean | undefined;
  jump?: boolean | undefined;
  dash?: boolean | undefined;
  /** This and the next three are for your own use. The controller ignores them, and a replay keeps them. */
  action?: boolean | undefined;
  action2?: boolean | undefined;
  action3?: boolean | undefined;
  action4?: boolean | undefined;
}

/** A key's object, as Phaser has them, would count as held for ever. */
function is_held(value: unknown, name: string): boolean {
  return value === true || typeof value === "number" || refuse(`input.${name}`, "true or false", value);
}

/** @internal */
export function bits_of(input: Input): number {
  const { left, right, up, down, jump, dash, action, action2, action3, action4 } = object(input, "input");
  if ("sample" in input) refuse("input", "what `sample()` returns", input);
  let bits = 0;
  if (left && is_held(left, "left")) bits |= 1 << 0;
  if (right && is_held(right, "right")) bits |= 1 << 1;
  if (up && is_held(up, "up")) bits |= 1 << 2;
  if (down && is_held(down, "down")) bits |= 1 << 3;
  if (jump && is_held(jump, "jump")) bits |= 1 << 4;
  if (dash && is_held(dash, "dash")) bits |= 1 << 5;
  if (action && is_held(action, "action")) bits |= 1 << 6;
  if (action2 && is_held(action2, "action2")) bits |= 1 << 7;
  if (action3 && is_held(action3, "action3")) bits |= 1 << 8;
  if (action4 && is_held(action4, "action4")) bits |= 1 << 9;
  return bits;
}

/** Something that a body met. */
export interface Touch {
  /** Of the collider, lift or solid. 0 if it has none. */
  id: number;
  /** Of length 1, pointing from it to the body. */
  normal: Vec2;
}

/** What happened in one tick: hang sound, particles and rules on these. */
export interface Events {
  /** Any jump, one from a wall or the air too. */
  jumped: boolean;
  wall_jumped: boolean;
  air_jumped: boolean;
  /** The jump came after the edge. */
  used_coyote: boolean;
  /** The jump was pressed early. */
  used_buffer: boolean;
  landed: boolean;
  bumped_head: boolean;
  dashed: boolean;
  /** Through a one-way platform. */
  dropped: boolean;
  sprung: boolean;
  /** Into water, or out of it. */
  splashed: boolean;
  /** On every tick that touches a hazard. What follows is your rule. */
  hurt: boolean;
  /** Once, when a squeeze begins. */
  crushed: boolean;
  /** The side on which a wall stopped the move: -1, 0 or 1. */
  wall: number;
  /** Downward speed at the landing. */
  impact_speed: number;
  /** dy/dx of the ground underfoot. */
  floor_slope: number;
  /** On every tick that ends on the ground. */
  stood_on: Touch | null;
  /** A wall or a ceiling that stopped the move. */
  bumped: Touch | null;
  hurt_by: Touch | null;
}

/** @internal */
export const get_touch = (at: Address): Touch | null =>
  get_flag(at + TouchAt.happened) ? { id: get_word(at + TouchAt.id), normal: get_point(at) } : null;

/** @internal */
export const get_events = (at: Address): Events => ({
  jumped: bytes[at + EventsAt.jumped] === 1,
  wall_jumped: bytes[at + EventsAt.wall_jumped] === 1,
  air_jumped: bytes[at + EventsAt.air_jumped] === 1,
  used_coyote: bytes[at + EventsAt.used_coyote] === 1,
  used_buffer: bytes[at + EventsAt.used_buffer] === 1,
  landed: bytes[at + EventsAt.landed] === 1,
  bumped_head: bytes[at + EventsAt.bumped_head] === 1,
  dashed: bytes[at + EventsAt.dashed] === 1,
  dropped: bytes[at + EventsAt.dropped] === 1,
  sprung: bytes[at + EventsAt.sprung] === 1,
  splashed: bytes[at + EventsAt.splashed] === 1,
  hurt: bytes[at + EventsAt.hurt] === 1,
  crushed: bytes[at + EventsAt.crushed] === 1,
  wall: get_signed(at + EventsAt.wall),
  impact_speed: get_number(at + EventsAt.impact_speed),
  floor_slope: get_number(at + EventsAt.floor_slope),
  stood_on: get_touch(at),
  bumped: get_touch(at + EventsAt.bumped),
  hurt_by: get_touch(at + EventsAt.hurt_by),
});
