// Checks the levels in workers, and keeps what is known of each.
import { computed, signal } from "@preact/signals";
import type { LevelName, Result, Version } from "../protocol";
import { type GameFiles, Stopped, Thread } from "./thread";

export interface Level extends LevelName {
  state: "waiting" | "checking" | "checked" | "failed" | "cancelled";
  /** While the level is checked again, this is still the last result, so that the map does not flicker. */
  result?: Result;
  error?: string;
  steps?: number;
  /** The search's budget, as a multiple of the usual one. */
  effort: number;
}

export const isPending = (level: Level): boolean => level.state === "waiting" || level.state === "checking";

export const levels = signal<Level[]>([]);
export const selectedName = signal("");
export const selected = computed(() => levels.value.find((level) => level.name === selectedName.value));

/** One core is left for the page, and each thread holds a copy of all the maps. With two, one slow level blocks no other. */
const threadCount = Math.max(2, Math.min(navigator.hardwareConcurrency - 1, 4));
const threads = Array.from({ length: threadCount }, () => new Thread());
let job: { project: Version; files: GameFiles } | undefined;

function update(name: string, change: Partial<Level>): void {
  levels.value = levels.value.map((level) => (level.name === name ? { ...level, ...change } : level));
}

async function work(thread: Thread): Promise<void> {
  const waiting = levels.value.filter((level) => level.state === "waiting");
  const level = waiting.find(({ name }) => name === selectedName.value) ?? waiting[0];
  const ownJob = job;
  if (!level || !ownJob || thread.isBusy) return;
  const { name, effort } = level;
  const report = (change: Partial<Level>): void => {
    if (job === ownJob) update(name, change);
  };
  report({ state: "checking", steps: 0 });
  try {
    const details = { project: ownJob.project, level: name, effort };
    report({
      state: "checked",
      result: await thread.ask("check", details, ownJob.files, (steps) => report({ steps })),
    });
  } catch (error) {
    if (error instanceof Stopped) return;
    report({ state: "failed", result: undefined, error: (error as Error).message });
  }
  void work(thread);
}

function stopThreads(): void {
  job = undefined;
  for (const thread of threads) if (thread.isBusy) thread.stop();
}

export function prepareChecks(): void {
  // A failure shows when the first level is checked.
  threads[0]?.prepare().catch(() => undefined);
}

/** From now on no result counts, since the files or the answers have changed. */
export function outdateChecks(): void {
  stopThreads();
  levels.value = levels.value.map((level) => ({ ...level, state: "waiting" }));
}

export function checkAll(names: LevelName[], project: Version, files: GameFiles): void {
  stopThreads();
  job = { project, files };
  const earlier = new Map(levels.value.map((level) => [level.name, level.result]));
  levels.value = names.map(({ name, file }) => ({
    name,
    file,
    state: "waiting",
    result: earlier.get(name),
    effort: 1,
  }));
  if (!selected.value) selectedName.value = names[0]?.name ?? "";
  for (const thread of threads) void work(thread);
}

export function searchLonger(level: Level): void {
  if (!job) return;
  update(level.name, { state: "waiting", effort: level.effort * 10 });
  for (const thread of threads) void work(thread);
}

export function cancelChecks(): void {
  for (const thread of threads) if (thread.isBusy) thread.stop();
  levels.value = levels.value.map((level) =>
    isPending(level) ? { ...level, state: "cancelled", result: undefined } : level,
  );
}
