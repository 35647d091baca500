// A run as a text that stands alone.
import { array, each } from "../arguments.js";
import { bits_of, type Input } from "../events.js";
import { VerificationAt } from "../layouts.js";
import {
  bytes,
  check,
  first,
  get_flag,
  get_hash,
  get_list,
  get_text,
  get_word,
  result,
  send_bytes,
  wasm,
} from "../module.js";
import { Resource } from "../ownership.js";
import { as_tuning } from "../tuning.js";
import type { TuningValues } from "../tuning_values.js";
import { as_level, bytes_per_character, type Level } from "./level.js";
import { Run } from "./run.js";
import { send_text } from "./text.js";

/** What a replay's inputs really achieve. */
export interface Verification {
  /** Whether that is what the replay claims. */
  matches: boolean;
  finished: boolean;
  ticks: number;
  coins: number;
  falls: number;
  hash: string;
  assisted: boolean;
  /** Names the level and the tuning together. Compare times only where it is equal. */
  course: string;
}

/** In the order of their bits. */
const buttons = ["left", "right", "up", "down", "jump", "dash", "action", "action2", "action3", "action4"];

function get_input(at: number): Input {
  const bits = (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);
  return Object.fromEntries(buttons.filter((_, place) => (bits >> place) & 1).map((button) => [button, true]));
}

/** It holds its tuning, its level, its inputs and the result that it claims. `ledge replay` verifies and shows it. */
export class Replay {
  readonly #resource: Resource;
  readonly text: string;

  private constructor(resource: Resource) {
    check(wasm.ledge_replay_text(resource.handle, result, first));
    this.text = get_text(get_word(result), get_word(first));
    this.#resource = resource.weighing(this.text.length * bytes_per_character);
  }

  /** Throws an error with the line for a text that is not a replay. */
  static parse(text: string): Replay {
    return new Replay(new Resource(wasm.ledge_replay_parse(...send_text(text), result)));
  }

  /** Plays one input for each tick under Ledge's own rules, up to two hours of them. */
  static record(level: Level, tuning: Partial<TuningValues>, inputs: readonly Input[]): Replay {
    const bits = new Uint16Array(array(inputs, "inputs").length);
    each(inputs, "inputs", (input, tick) => bits.fill(bits_of(input), tick, tick + 1));
    const handles = [as_level(level).resource.handle, as_tuning(tuning).value.read()];
    const list = send_bytes(new Uint8Array(bits.buffer));
    return new Replay(new Resource(wasm.ledge_replay_record(...handles, list, bits.length, result)));
  }

  /** Plays it again. */
  verify(): Verification {
    check(wasm.ledge_replay_verify(this.#resource.handle, result));
    return {
      matches: get_flag(result + VerificationAt.matches),
      finished: get_flag(result + VerificationAt.finished),
      ticks: get_word(result + VerificationAt.ticks),
      coins: get_word(result + VerificationAt.coins),
      falls: get_word(result + VerificationAt.falls),
      hash: get_hash(result),
      assisted: get_flag(result + VerificationAt.assisted),
      course: get_hash(result + VerificationAt.course),
    };
  }

  /** A new list, with one for each tick. */
  inputs(): Input[] {
    const size = Uint16Array.BYTES_PER_ELEMENT;
    return get_list(size, (...list) => wasm.ledge_replay_inputs(this.#resource.handle, ...list), get_input);
  }

  /** A run at the start of its course. Step that with its inputs to show a ghost. */
  start(): Run {
    const resource = new Resource(wasm.ledge_replay_start(this.#resource.handle, result));
    return new Run(resource.weighing(this.text.length * bytes_per_character));
  }

  /** Frees it at once, as `World.dispose` does. */
  dispose(): void {
    this.#resource.dispose();
  }
}
