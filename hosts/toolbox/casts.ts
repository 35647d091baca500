// Rays, swept boxes and overlaps in a world, and collision between plain boxes.
import { array, object, one_of } from "./arguments.js";
import { get_box, get_point, type Rect, send_list, set_box, set_point, type Vec2 } from "./geometry.js";
import { CastHitAt, FoundAt, HitAt, MoveResultAt, Size } from "./layouts.js";
import {
  type Address,
  check,
  first,
  get_flag,
  get_list,
  get_number,
  get_word,
  result,
  type Status,
  second,
  set_words,
  third,
  wasm,
} from "./module.js";
import { type Surface, surfaces } from "./shapes.js";
import { type Filter, handle_of, set_filter, type World } from "./world.js";

/** What a cast looks for. */
export interface Query extends Filter {
  /** The default is ["solid"]. A cast meets a one-way platform only from above. */
  surfaces?: readonly Surface[];
}

export interface Found {
  /** 0 if it has none. */
  id: number;
  surface: Surface;
  box: Rect;
}

export interface CastHit extends Found {
  /** Of `delta`, from 0 to 1. */
  share: number;
  /** Where the ray, or the box's top left corner, stops. */
  position: Vec2;
  /** Of length 1, pointing away from what was hit. Zero for a cast that starts inside it. */
  normal: Vec2;
}

const query_names = ["surfaces", "ignore"];

function set_query(query: Query | undefined): Address {
  if (query === undefined) return 0;
  const wanted = array(object(query, "query").surfaces ?? ["solid"], "surfaces");
  if (wanted.length === 0) throw new RangeError("surfaces must not be empty");
  const bits = wanted.reduce((sum, surface) => sum | (1 << one_of(surface, "each of surfaces", surfaces)), 0);
  set_words(third, bits, 0, 0);
  set_filter(query, third + Size.word, query_names);
  return third;
}

const get_surface = (at: Address): Surface => surfaces[get_word(at + FoundAt.surface)] as Surface;

function get_hit(status: Status): CastHit | null {
  if (!get_flag(check(status) + CastHitAt.happened)) return null;
  return {
    id: get_word(result + FoundAt.id),
    surface: get_surface(result),
    box: get_box(result),
    share: get_number(result + CastHitAt.share),
    position: get_point(result + CastHitAt.position),
    normal: get_point(result + CastHitAt.normal),
  };
}

/** The first thing on the way, or null. Tiles that touch count as one shape. */
export function cast_ray(world: World, from: Vec2, delta: Vec2, query?: Query): CastHit | null {
  set_point(first, from, "from");
  set_point(second, delta, "delta");
  return get_hit(wasm.ledge_cast_ray(handle_of(world), first, second, set_query(query), result));
}

/** The first thing that the box would run into, or null. */
export function cast_box(world: World, box: Rect, delta: Vec2, query?: Query): CastHit | null {
  set_box(first, box, "box");
  set_point(second, delta, "delta");
  return get_hit(wasm.ledge_cast_box(handle_of(world), first, second, set_query(query), result));
}

/** All that overlaps the area, in no stated order. Touching is not overlapping. */
export function overlapping(world: World, area: Rect, query?: Query): Found[] {
  set_box(first, area, "area");
  const wanted = set_query(query);
  return get_list(
    Size.found,
    (room, list, count) => wasm.ledge_overlapping(handle_of(world), first, wanted, room, list, count),
    (at) => ({ id: get_word(at + FoundAt.id), surface: get_surface(at), box: get_box(at) }),
  );
}

export interface Hit {
  /** Points away from the solid: a floor has y < 0. */
  normal: Vec2;
  /** Its index among the solids. */
  solid: number;
}

export interface MoveResult {
  rect: Rect;
  /** In order. Each stops one axis, so there are at most two. */
  hits: Hit[];
}

/** Sweeps `box` along `delta`, stops it flush at the first solid, and slides it along that. No speed tunnels. */
export function aabb_move(box: Rect, delta: Vec2, solids: readonly Rect[]): MoveResult {
  set_box(first, box, "box");
  set_point(second, delta, "delta");
  check(wasm.ledge_aabb_move(first, second, send_list(solids, "solids", Size.box, set_box), solids.length, result));
  const hits: Hit[] = [];
  for (let index = 0; index < get_word(result + MoveResultAt.hit_count); index++) {
    const at = result + MoveResultAt.hits + index * Size.hit;
    hits.push({ normal: get_point(at), solid: get_word(at + HitAt.solid) });
  }
  return { rect: get_box(result), hits };
}

/** Touching is not overlapping. */
export function aabb_overlaps(a: Rect, b: Rect): boolean {
  return get_flag(check(wasm.ledge_aabb_overlaps(set_box(first, a, "a"), set_box(second, b, "b"), result)));
}
