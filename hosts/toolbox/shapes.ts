// What a world is made of: colliders and lifts.
import { array, each, flag, number, object, one_of, only, whole } from "./arguments.js";
import { get_box, type Rect, set_box, set_pair, set_point, type Vec2 } from "./geometry.js";
import { ColliderAt, LiftAt, Size } from "./layouts.js";
import {
  type Address,
  check,
  first,
  get_number,
  get_word,
  result,
  second,
  set_number,
  set_word,
  set_words,
  wasm,
} from "./module.js";

/**
 * Only the top of a `one_way` stops anything, and only from above. A `ladder` is climbed with Up, a `spring` throws, a
 * `hazard` sets `hurt` in the events, and `water` is swum in.
 */
export type Surface = "solid" | "one_way" | "ladder" | "spring" | "hazard" | "water";

/** @internal */
export const surfaces: readonly Surface[] = ["solid", "one_way", "ladder", "spring", "hazard", "water"];

/** How far the two ends of an edge lie inside the box. */
export interface Slant {
  left: number;
  right: number;
}

/** A box whose top and bottom may slant. */
export interface Collider {
  box: Rect;
  /** The default is "solid". */
  surface?: Surface;
  top?: Slant;
  bottom?: Slant;
  /** Your own name for it, a whole number from 1. Events and casts hand it back. */
  id?: number;
  /** Times the acceleration and the braking of whoever stands on it. Ice is about 0.1. */
  friction?: number;
  /** The speed at which its top carries to the right. */
  belt?: number;
  /** Whether its sides can be jumped from. The default is true. */
  wall_jump?: boolean;
  /** Anything of your own, such as a colour. The world does not keep it. */
  data?: unknown;
}

/** A platform that goes to and fro, or round a loop, at a steady speed. */
export interface Lift {
  /** Where it starts. */
  box: Rect;
  /** From there to the far end. */
  travel: Vec2;
  /** For one way, or once round. The default is 2. */
  seconds?: number;
  /** Seconds that it waits at each end. */
  rest?: number;
  /** Seconds of its cycle that have passed at tick 0. */
  phase?: number;
  /** The default is true. Otherwise it is solid: it pushes, and can crush. */
  one_way?: boolean;
  /** Corners on the way, measured from the start. */
  via?: readonly Vec2[];
  /** From the far end it goes straight on to the start. */
  loops?: boolean;
  id?: number;
  /** Anything of your own. The world does not keep it. */
  data?: unknown;
}

/** A collider as a world gives it back. */
export type WholeCollider = Required<Omit<Collider, "data">>;

const collider_names = ["box", "surface", "top", "bottom", "id", "friction", "belt", "wall_jump", "data"];
const lift_names = ["box", "travel", "seconds", "rest", "phase", "one_way", "via", "loops", "id", "data"];
/** Higher ids are those of a level's things. */
const highest_id = 2 ** 31 - 1;

const no_slant: Slant = { left: 0, right: 0 };

function set_slant(at: Address, slant: Slant, name: string): void {
  set_pair(at, number(object(slant, name).left, name, ".left"), number(slant.right, name, ".right"));
}

const get_slant = (at: Address): Slant => ({ left: get_number(at), right: get_number(at + Size.number) });

/** @internal */
export function set_collider(at: Address, collider: Collider, name = ""): Address {
  const { box, surface = "solid", id = 0, friction = 1, belt = 0, wall_jump = true } = object(collider, name);
  set_box(at, box, "box");
  only(collider, collider_names);
  set_slant(at + ColliderAt.top, collider.top ?? no_slant, "top");
  set_slant(at + ColliderAt.bottom, collider.bottom ?? no_slant, "bottom");
  // In C a friction of 0 stands for the default.
  set_pair(
    at + ColliderAt.friction,
    friction === 0 ? Number.MIN_VALUE : number(friction, "friction"),
    number(belt, "belt"),
  );
  set_word(at + ColliderAt.surface, one_of(surface, "surface", surfaces));
  set_word(at + ColliderAt.id, whole(id, "id", 0, highest_id));
  set_word(at + ColliderAt.no_wall_jump, 1 - flag(wall_jump, "wall_jump"));
  return at;
}

/** @internal */
export const get_collider = (at: Address): WholeCollider => ({
  box: get_box(at),
  surface: surfaces[get_word(at + ColliderAt.surface)] as Surface,
  top: get_slant(at + ColliderAt.top),
  bottom: get_slant(at + ColliderAt.bottom),
  id: get_word(at + ColliderAt.id),
  friction: get_number(at + ColliderAt.friction),
  belt: get_number(at + ColliderAt.belt),
  wall_jump: !get_word(at + ColliderAt.no_wall_jump),
});

/** @internal The bytes that `set_lifts` needs. */
export function size_of_lifts(lifts: readonly Lift[]): number {
  return lifts.reduce((size, lift) => size + Size.lift + Size.point * (lift?.via?.length ?? 0), 0);
}

/** @internal Their corners follow them. */
export function set_lifts(start: Address, lifts: readonly Lift[]): Address {
  let corners = start + lifts.length * Size.lift;
  each(lifts, "lifts", (lift, index) => {
    const { seconds = 2, rest = 0, phase = 0, id = 0, one_way = true, loops = false, via = [] } = object(lift, "");
    const at = set_box(start + index * Size.lift, lift.box, "box");
    only(lift, lift_names);
    set_point(at + LiftAt.travel, lift.travel, "travel");
    set_pair(at + LiftAt.seconds, number(seconds, "seconds"), number(rest, "rest"));
    set_number(at + LiftAt.phase, number(phase, "phase"));
    const is_solid = 1 - flag(one_way, "one_way");
    set_words(
      at + LiftAt.id,
      whole(id, "id", 0, highest_id),
      is_solid,
      flag(loops, "loops"),
      array(via, "via").length,
      corners,
    );
    each(via, "via", (corner) => {
      corners = set_point(corners, corner, "") + Size.point;
    });
  });
  return start;
}

/** Solid ground under the line from `left` to `right`, down to the height `base`. */
export function slope(left: Vec2, right: Vec2, base: number): Collider {
  set_point(first, left, "left");
  return get_collider(check(wasm.ledge_slope(first, set_point(second, right, "right"), number(base, "base"), result)));
}
