// A world, and the solids that a game changes in it.
import { array, each, flag, object, only, refuse, whole } from "./arguments.js";
import { get_box, type Rect, send_list, set_extent, set_point, type Vec2 } from "./geometry.js";
import { Size, TilesAt } from "./layouts.js";
import {
  type Address,
  bytes,
  check,
  first,
  get_list,
  get_word,
  reserve,
  result,
  Status,
  second,
  set_word,
  set_words,
  third,
  wasm,
} from "./module.js";
import { Resource } from "./ownership.js";
import {
  type Collider,
  get_collider,
  type Lift,
  set_collider,
  set_lifts,
  size_of_lifts,
  type WholeCollider,
} from "./shapes.js";
import { type Grid, grid_of, type TileOptions, type Tiles } from "./tiles.js";

/** Names a solid of a world. It stays harmless after that is removed, but means nothing in another world. */
export interface SolidHandle {
  readonly slot: number;
  readonly generation: number;
}

/** Leaves things out of one step or cast. */
export interface Filter {
  /** The ids of colliders, lifts and solids that are not there for it. */
  ignore?: readonly number[];
}

/** About what a world takes for each collider, with its share of the broad phase. */
const bytes_per_shape = 400;

function build(colliders: readonly Collider[], lifts: readonly Lift[], grid?: Grid): Resource {
  // The reserved room holds the colliders, the kinds of tile, the lifts and the cells, in that order.
  const kinds = grid?.kinds ?? [];
  const kinds_after = array(colliders, "colliders").length * Size.collider;
  const lifts_after = kinds_after + kinds.length * Size.collider;
  const cells_after = lifts_after + size_of_lifts(array(lifts, "lifts"));
  const start = reserve(cells_after + (grid?.cells.byteLength ?? 0));
  each(colliders, "colliders", (collider, index) => set_collider(start + index * Size.collider, collider));
  each(kinds, "legend", (kind, index) => set_collider(start + kinds_after + index * Size.collider, kind), grid?.keys);
  set_lifts(start + lifts_after, lifts);
  if (grid) {
    bytes.set(new Uint8Array(grid.cells.buffer), start + cells_after);
    set_extent(second, grid.tile_size, "tile_size");
    set_point(second + TilesAt.origin, grid.origin, "origin");
    set_words(
      second + TilesAt.columns,
      grid.columns,
      grid.rows,
      start + cells_after,
      start + kinds_after,
      kinds.length,
    );
  }
  set_words(first, start, colliders.length, start + lifts_after, lifts.length, grid ? second : 0);

  const resource = new Resource(wasm.ledge_world_new(first, result));
  const count = get_word(check(wasm.ledge_world_colliders(resource.handle, 0, 0, result)));
  return resource.weighing((count + lifts.length) * bytes_per_shape);
}

/** All that bodies can touch: fixed colliders, lifts, and your own solids. */
export class World {
  /** @internal */
  readonly resource: Resource;
  /** The colliders that you add, remove, switch and move while the game runs: doors, rafts, crates. */
  readonly solids: Solids = new Solids(this);

  /** It copies what it needs. Everything must lie within 10,000,000 units of the origin. */
  constructor(colliders?: readonly Collider[], lifts?: readonly Lift[]);
  /** @internal */
  constructor(resource: Resource);
  constructor(colliders: readonly Collider[] | Resource = [], lifts: readonly Lift[] = []) {
    this.resource = colliders instanceof Resource ? colliders : build(colliders, lifts);
  }

  /** Like tiles that lie side by side become one collider. */
  static from_tiles(tiles: Tiles, options: TileOptions = {}): World {
    const { colliders = [], lifts = [], ...rest } = object(options, "options");
    return new World(build(colliders, lifts, grid_of(tiles, rest)));
  }

  /** Begins the next tick. With lifts or solids, call it first, then move your solids, and then step each body once. */
  advance(): void {
    check(wasm.ledge_world_advance(this.resource.handle));
  }

  /** How often `advance` has been called. */
  get tick(): number {
    return get_word(check(wasm.ledge_world_tick(this.resource.handle, result)));
  }

  /** A new list of the fixed colliders. */
  colliders(): WholeCollider[] {
    return get_list(
      Size.collider,
      (...list) => wasm.ledge_world_colliders(this.resource.handle, ...list),
      get_collider,
    );
  }

  /** Where each lift is at this tick. */
  lift_boxes(): Rect[] {
    return get_list(Size.box, (...list) => wasm.ledge_world_lift_boxes(this.resource.handle, ...list), get_box);
  }

  /** Frees it at once. Only a script that builds thousands of worlds without ever pausing needs this. */
  dispose(): void {
    this.resource.dispose();
  }
}

/** @internal */
export function handle_of(world: World): Address {
  return world instanceof World ? world.resource.handle : refuse("world", "a World from the same import", world);
}

/** @internal */
export function set_solid(solid: SolidHandle): Address {
  set_word(second, whole(object(solid, "solid").slot, "solid.slot"));
  set_word(second + Size.word, whole(solid.generation, "solid.generation"));
  return second;
}

const filter_names = ["ignore"];
const set_id = (at: Address, id: number, name: string): void => set_word(at, whole(id, name));

/** @internal Null for none. */
export function set_filter(filter: Filter | undefined, at: Address = third, names = filter_names): Address {
  if (filter === undefined) return 0;
  only(object(filter, "filter"), names);
  const ids = filter.ignore;
  return ids ? set_words(at, send_list(ids, "ignore", Size.word, set_id), ids.length) : 0;
}

const was_found = (status: Status): boolean => status !== Status.not_found && check(status) > 0;

/** The calls that take a handle return whether its solid is still there. */
export class Solids {
  readonly #world: World;

  /** @internal */
  constructor(world: World) {
    this.#world = world;
  }

  add(collider: Collider): SolidHandle {
    check(wasm.ledge_solid_add(handle_of(this.#world), set_collider(first, collider, "collider"), result));
    return { slot: get_word(result), generation: get_word(result + Size.word) };
  }

  remove(solid: SolidHandle): boolean {
    return was_found(wasm.ledge_solid_remove(handle_of(this.#world), set_solid(solid)));
  }

  /** One that is off is not there for anything. */
  set_enabled(solid: SolidHandle, enabled: boolean): boolean {
    return was_found(wasm.ledge_solid_set_enabled(handle_of(this.#world), set_solid(solid), flag(enabled, "enabled")));
  }

  /** Moves its top left corner. It carries and pushes as a lift does, by as far as it has moved since `advance`. */
  move_to(solid: SolidHandle, position: Vec2): boolean {
    set_point(first, position, "position");
    return was_found(wasm.ledge_solid_move_to(handle_of(this.#world), set_solid(solid), first));
  }

  /** A copy of it as it is now, or null. */
  find(solid: SolidHandle): WholeCollider | null {
    return was_found(wasm.ledge_solid_find(handle_of(this.#world), set_solid(solid), result))
      ? get_collider(result)
      : null;
  }
}
