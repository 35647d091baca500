// A level in the `.ledge` format.
import { refuse } from "../arguments.js";
import { get_box, get_point, type Rect, type Vec2 } from "../geometry.js";
import { LevelAt, Size } from "../layouts.js";
import { type Address, check, get_list, get_text, get_word, result, wasm } from "../module.js";
import { Resource } from "../ownership.js";
import { World } from "../world.js";
import { send_text } from "./text.js";

enum List {
  goals,
  flags,
  rooms,
  coins,
}

/** @internal About what a level, or a world or a run of it, takes for each character of its text. */
export const bytes_per_character = 20;

/** `ledge export` writes one from a Tiled or LDtk map. */
export class Level {
  /** @internal */
  readonly resource: Resource;
  /** @internal */
  readonly weight: number;
  readonly name: string;
  readonly bounds: Readonly<Rect>;
  /** The hero's feet. */
  readonly start: Readonly<Vec2>;
  readonly goals: readonly Rect[];
  /** After a fall, the hero returns to the foot of the last one touched. */
  readonly flags: readonly Rect[];
  /** For `Camera2D.set_rooms`. */
  readonly rooms: readonly Rect[];
  readonly coins: readonly Vec2[];

  private constructor(text: string) {
    this.resource = new Resource(wasm.ledge_level_parse(...send_text(text), result));
    this.weight = text.length * bytes_per_character;
    const { handle } = this.resource.weighing(this.weight);
    this.bounds = get_box(check(wasm.ledge_level_get(handle, result)));
    this.start = get_point(result + LevelAt.start);
    this.name = get_text(get_word(result + LevelAt.name));
    const list = <Item>(which: List, get_item: (at: Address) => Item): Item[] =>
      get_list(Size.box, (...room) => wasm.ledge_level_boxes(handle, which, ...room), get_item);
    this.goals = list(List.goals, get_box);
    this.flags = list(List.flags, get_box);
    this.rooms = list(List.rooms, get_box);
    this.coins = list(List.coins, get_point);
  }

  /** Throws an error with the line for a text that is not a level. */
  static parse(text: string): Level {
    return new Level(text);
  }

  /** A new world of its colliders and lifts, for a game with rules of its own. Doors and blocks are solid there for good. */
  make_world(): World {
    return new World(new Resource(wasm.ledge_level_world(this.resource.handle, result)).weighing(this.weight));
  }

  /** Frees it at once, as `World.dispose` does. Worlds and runs that were made of it go on. */
  dispose(): void {
    this.resource.dispose();
  }
}

/** @internal */
export const as_level = (level: Level): Level => (level instanceof Level ? level : refuse("level", "a Level", level));
