// ledge-side-scroller/replay: verifies a replay with no browser and no native program. exports.cpp is the other side.
/*! Ledge, MIT licence. */
import packed from "module.wasm.lzma";
import type { Verification } from "../toolbox/full/replay.js";
import { start_module } from "../toolbox/unpack.js";

export interface LedgeResult extends Verification {
  /** These three are null unless the course is the standard one for that seed. */
  seed: number | null;
  difficulty: "easy" | "normal" | "hard" | null;
  variant: "classic" | "adventure" | "sprint" | null;
}

/** For a text that is not a whole replay of a known version. */
export interface LedgeRefusal {
  matches: false;
  error: string;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  verify(text: number, size: number): number;
}

/** A replay holds at most 32 MB. Of a longer text, this much is enough to have it refused. */
const most_characters = 32_000_001;

const imports = { toolbox: { on_growth: () => undefined }, Math: { pow: Math.pow, sin: Math.sin } };
const wasm = start_module(packed, imports) as Exports;
wasm._initialize();

/**
 * Plays a replay's inputs again, and gives what `ledge replay --json` prints. For a text that is no replay it gives
 * `{ matches: false, error }`.
 */
export function verifyReplay(text: string): LedgeResult | LedgeRefusal {
  const data = new TextEncoder().encode(String(text).slice(0, most_characters));
  const address = wasm.malloc(data.length);
  new Uint8Array(wasm.memory.buffer).set(data, address);
  const start = wasm.verify(address, data.length);
  wasm.free(address);
  const bytes = new Uint8Array(wasm.memory.buffer);
  const reply = new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start)));
  return reply.startsWith("{") ? (JSON.parse(reply) as LedgeResult) : { matches: false, error: reply };
}
