// A run through a level under Ledge's own rules.
import { flag, no_others, object } from "../arguments.js";
import { Character } from "../character.js";
import { bits_of, type Events, get_events, type Input } from "../events.js";
import { get_box, get_point, type Rect, type Vec2 } from "../geometry.js";
import { RunAt, RunEventsAt, Size, ThingAt } from "../layouts.js";
import {
  type Address,
  check,
  get_flag,
  get_list,
  get_number,
  get_signed,
  get_text,
  get_word,
  result,
  second,
  set_words,
  wasm,
} from "../module.js";
import { Resource } from "../ownership.js";
import { as_tuning } from "../tuning.js";
import type { TuningValues } from "../tuning_values.js";
import { World } from "../world.js";
import { as_level, type Level } from "./level.js";

/** After "fell", "hurt" and "crushed", the hero is back at the last flag. */
export type Fate = "alive" | "finished" | "fell" | "hurt" | "crushed";

const fates: readonly Fate[] = ["alive", "finished", "fell", "hurt", "crushed"];

/** What a game may decide for itself, anew on every tick. */
export interface StepOptions {
  /** In place of the run's own. Begin with a copy of `run.hero.tuning`, which has the moves that were picked up. */
  tuning?: Partial<TuningValues> | undefined;
  /** With false, a hazard or an enemy only sets `hurt` and `hurt_by` in the events, and the rest is up to you. */
  hurt_causes_fall?: boolean;
}

export interface RunEvents {
  hero: Events;
  fate: Fate;
  /** Taken during this tick. */
  coins: number;
  /** Another one was touched. */
  flag: boolean;
  teleported: boolean;
  /** Off an enemy. */
  bounced: boolean;
  /** Where the move ended, before any teleport or return to a flag. */
  place: Vec2;
  /** The indices of those things that did something to show or to sound. */
  things: number[];
}

/** An enemy, a key, a door or the like, as it is now. */
export interface Thing {
  kind: string;
  box: Rect;
  /** False for a beaten enemy, a key that was taken or an open door. */
  is_there: boolean;
  /** Its kind says what these two mean, such as a door's lock or a conveyor's speed. */
  word: string;
  number: number;
  /** That events and casts give for it. */
  id: number;
}

const get_thing = (at: Address): Thing => ({
  kind: get_text(get_word(at + ThingAt.kind)),
  box: get_box(at),
  is_there: get_flag(at + ThingAt.is_there),
  word: get_text(get_word(at + ThingAt.word)),
  number: get_number(at + ThingAt.number),
  id: get_word(at + ThingAt.id),
});

/** It has coins, flags, enemies, doors and the goal, and plays exactly as Ledge's own game does. */
export class Run {
  readonly #resource: Resource;
  /** You can launch, drive and move them between two steps. Step the run, and not the hero. */
  readonly hero: Character = new Character();
  /** For casts, and for your own solids. Doors are as the run has left them. */
  readonly world: World;

  constructor(level: Level, tuning?: Partial<TuningValues>);
  /** @internal */
  constructor(resource: Resource);
  constructor(level: Level | Resource, tuning: Partial<TuningValues> = {}) {
    if (level instanceof Resource) {
      this.#resource = level;
    } else {
      const { resource, weight } = as_level(level);
      this.#resource = new Resource(wasm.ledge_run_new(resource.handle, as_tuning(tuning).value.read(), result));
      this.#resource.weighing(weight);
    }
    this.world = new World(new Resource(wasm.ledge_run_world(this.#resource.handle, result)));
    this.hero.tuning.lock("a run's hero has the run's tuning; pass another to `step`");
    this.copy_hero_out();
  }

  /** Advances by one tick of 1/120 s. A finished run stays as it is. */
  step(input: Input, options?: StepOptions): RunEvents {
    const bits = bits_of(input);
    const { handle } = this.resource;
    check(wasm.ledge_run_step(handle, bits, options === undefined ? 0 : set_options(options), result));
    const things: number[] = [];
    for (let index = 0; index < get_word(result + RunEventsAt.thing_count); index++)
      things.push(get_word(result + RunEventsAt.things + index * Size.word));
    const events = {
      hero: get_events(result),
      fate: fates[get_word(result + RunEventsAt.fate)] as Fate,
      coins: get_word(result + RunEventsAt.coins),
      flag: get_flag(result + RunEventsAt.flag),
      teleported: get_flag(result + RunEventsAt.teleported),
      bounced: get_flag(result + RunEventsAt.bounced),
      place: get_point(result + RunEventsAt.place),
      things,
    };
    this.copy_hero_out();
    return events;
  }

  /** Sends the hero back to the last flag, as a pit does. */
  fall(): void {
    check(wasm.ledge_run_fall(this.resource.handle));
    this.copy_hero_out();
  }

  get ticks(): number {
    return get_word(this.#state());
  }

  /** How many were taken. */
  get coins(): number {
    return get_word(this.#state() + RunAt.coins);
  }

  get falls(): number {
    return get_word(this.#state() + RunAt.falls);
  }

  /** The index of the last one touched, or -1. */
  get flag(): number {
    return get_signed(this.#state() + RunAt.flag);
  }

  get finished(): boolean {
    return get_flag(this.#state() + RunAt.finished);
  }

  /** A new list, in the level's order. */
  things(): Thing[] {
    return get_list(Size.thing, (...list) => wasm.ledge_run_things(this.#resource.handle, ...list), get_thing);
  }

  /** Of the coins that are still there. */
  coin_boxes(): Rect[] {
    return get_list(Size.box, (...list) => wasm.ledge_run_coins(this.#resource.handle, ...list), get_box);
  }

  /** Frees it at once, as `World.dispose` does. */
  dispose(): void {
    this.#resource.dispose();
    this.world.dispose();
  }

  /** @internal The run, with whatever the game has done to its hero. */
  get resource(): Resource {
    check(wasm.ledge_run_set_hero(this.#resource.handle, this.hero.value().read()));
    return this.#resource;
  }

  /** @internal */
  copy_hero_out(): void {
    const hero = this.hero.value().change();
    check(wasm.ledge_run_get_hero(this.#resource.handle, hero, this.hero.tuning.value.change()));
  }

  #state(): Address {
    return check(wasm.ledge_run_get(this.#resource.handle, result));
  }
}

function set_options(options: StepOptions): Address {
  const { tuning, hurt_causes_fall = true, ...rest } = object(options, "options");
  no_others(rest);
  const survives_hurt = 1 - flag(hurt_causes_fall, "hurt_causes_fall");
  return set_words(second, tuning === undefined ? 0 : as_tuning(tuning).value.read(), survives_hurt);
}
