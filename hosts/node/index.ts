// `ledge-side-scroller/check`: `ledge check` for build scripts and tests.
import { resolve } from "node:path";
import { Board } from "./board";
import type { LevelReport } from "./report.js";
import { runCommand } from "./thread";

export type * from "./report.js";

/** All but the last two are the options of `ledge check` with the same names. */
export interface CheckOptions {
  mapping?: string;
  tuning?: string;
  level?: string;
  start?: string | [x: number, y: number];
  goal?: string | [x: number, y: number];
  seed?: number | string;
  /** Such as "1..100". */
  seeds?: string;
  difficulty?: "easy" | "normal" | "hard";
  variant?: "classic" | "adventure" | "sprint";
  jobs?: number;
  budget?: number;
  quick?: boolean;
  allowTraps?: boolean;
  allCoins?: boolean;
  minWindow?: number;
  route?: string;
  trapReplays?: string;
  picture?: string;
  junit?: string;
  /** The folder from which names are taken, and where `ledge.toml` is looked for. */
  cwd?: string;
  signal?: AbortSignal;
}

export interface CheckResult {
  /** Whether every level passes. */
  passes: boolean;
  /** The command's exit status: 0, 1 or 2. */
  status: number;
  /** What `ledge check --json` prints, one for each level. */
  levels: LevelReport[];
  /** What it prints on standard error: skipped maps, errors, and the table of verdicts. */
  messages: string;
}

function wordsFor(name: string, value: unknown): string[] {
  const option = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  // An empty variable of a CI job must not switch an option on.
  if (value === undefined || value === null || value === false || value === "") return [];
  return [value === true ? option : `${option}=${value}`];
}

/**
 * Checks these maps, or with none the maps of the nearest `ledge.toml`. A level that fails or cannot be read is part of
 * the result. The promise is rejected if nothing could be checked, as with an error in `ledge.toml`.
 */
export async function check(sources: string | string[] = [], options: CheckOptions = {}): Promise<CheckResult> {
  const { cwd = ".", signal, ...rest } = options;
  signal?.throwIfAborted();
  const files = [sources].flat();
  const words = ["check", "--json", ...Object.entries(rest).flatMap(([name, value]) => wordsFor(name, value))];
  if (files.length > 0) words.push("--", ...files);

  const board = new Board();
  const interrupt = (): boolean => board.interrupt();
  const [output, errors]: [Uint8Array[], Uint8Array[]] = [[], []];
  signal?.addEventListener("abort", interrupt);
  const status = await runCommand(
    { words, folder: resolve(cwd), board: board.buffer, isCaptured: true },
    (descriptor, bytes) => (descriptor === 1 ? output : errors).push(bytes),
  ).finally(() => signal?.removeEventListener("abort", interrupt));
  signal?.throwIfAborted();

  const rows = Buffer.concat(output).toString().split("\n").filter(Boolean);
  const messages = Buffer.concat(errors).toString();
  if (rows.length === 0) throw new Error(messages.trim());
  return { passes: status === 0, status, levels: rows.map((row) => JSON.parse(row) as LevelReport), messages };
}
