// What outlasts a reload, in an IndexedDB database of this browser: each game's answers, and the game that is open.
import type { ReadonlySignal } from "@preact/signals";
import { createStore, del, get, set } from "idb-keyval";
import type { Answers } from "./answers";
import type { GameFiles } from "./thread";

const version = 1;
const openGameKey = "open game";
/** A larger game has to be dropped again. Its answers are kept all the same. */
const mostCopiedBytes = 64_000_000;

const store = createStore("ledge-check", "kept");

async function load<Value>(key: string): Promise<Value | undefined> {
  const kept = await get<{ version: number; value: Value }>(key, store);
  if (kept && kept.version > version) throw new Error("a newer version of this page stored them");
  return kept?.value;
}

async function keep(key: string, value: unknown): Promise<void> {
  // This throws for what a newer version has stored, which must not be lost.
  await load(key);
  await set(key, { version, value }, store);
}

// A browser does not tell a folder's whole path, so the name is all that there is to go by.
const answersKey = ({ game, projectFolder }: GameFiles): string => `answers/${game.name}/${projectFolder}`;

const tabs = new BroadcastChannel("ledge-check");

/** Loose files are named after their first map. That may have been another of them the last time. */
export async function loadAnswers(files: GameFiles): Promise<Answers | undefined> {
  const { game } = files;
  const names = game.files.has(game.name) ? [game.name, ...game.files.keys()] : [game.name];
  for (const name of names) {
    const answers = await load<Answers>(answersKey({ ...files, game: { ...game, name } }));
    if (answers) return answers;
  }
  return undefined;
}

export function keepAnswers(files: GameFiles, answers: Answers): Promise<void> {
  tabs.postMessage({ key: answersKey(files), answers });
  return keep(answersKey(files), answers);
}

export function onAnswersOfOtherTabs(
  open: ReadonlySignal<GameFiles | undefined>,
  take: (answers: Answers) => void,
): void {
  tabs.onmessage = ({ data }: MessageEvent<{ key: string; answers: Answers }>) => {
    if (open.value && data.key === answersKey(open.value)) take(data.answers);
  };
}

export const loadOpenGame = (): Promise<GameFiles | undefined> => load(openGameKey);
export const forgetOpenGame = (): Promise<void> => del(openGameKey, store);

export async function keepOpenGame(files: GameFiles): Promise<void> {
  const blobs = new Set([...files.game.files.values(), ...files.game.loose.values()]);
  const bytes = [...blobs].reduce((sum, blob) => sum + blob.size, 0);
  await forgetOpenGame();
  if (bytes > mostCopiedBytes) return;
  // A file itself would be kept as a pointer to the disk, which ends with the editor's next save.
  const copies = new Map<Blob, Blob>();
  for (const blob of blobs) copies.set(blob, new Blob([await blob.arrayBuffer()]));
  const copied = (all: Map<string, Blob>): Map<string, Blob> =>
    new Map([...all].map(([path, blob]) => [path, copies.get(blob) ?? blob]));
  await keep(openGameKey, {
    ...files,
    game: { ...files.game, files: copied(files.game.files), loose: copied(files.game.loose) },
  });
}
