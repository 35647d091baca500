// Spare copies of unfinished runs. Chromium writes `localStorage` to disk only about once a minute, so a crash of the whole
// browser would set a run back by that much. IndexedDB is written at once, but the game cannot wait for it on every call.
import { clear, createStore, del, entries, set, type UseStore } from "idb-keyval";
import * as storage from "./storage";

interface Spare {
  text: string;
  /** Fingerprints of what the file held before. A file that holds anything else is no earlier state of this run. */
  replaces: number[];
}

/** Enough for several minutes of play. */
const mostFingerprints = 150;
const fingerprints = new Map<string, number[]>();
let database: UseStore | undefined;

function fingerprint(text: string | null): number {
  return [...(text ?? "")].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** A browser that refuses IndexedDB only goes without the spares. */
async function use<Result>(call: (spares: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    database ??= createStore("ledge", "spare-runs-1");
    return await call(database);
  } catch {
    return undefined;
  }
}

/** Call just before `text` is stored. */
export function keep(name: string, text: string): void {
  if (!name.startsWith("run-")) return;
  // Spares that `restore` did not look at are from before the storage was emptied, and must not come back later.
  if (!database) void use(clear);
  const replaces = [...(fingerprints.get(name) ?? []), fingerprint(storage.load(name))].slice(-mostFingerprints);
  fingerprints.set(name, replaces);
  void use((spares) => set(name, { text, replaces } satisfies Spare, spares));
}

export function drop(name: string): void {
  fingerprints.delete(name);
  if (database) void use((spares) => del(name, spares));
}

/** Brings each run up to date that a crash has set back. A visitor who has never played gets no database. */
export async function restore(): Promise<void> {
  if (storage.names().length === 0) return;
  for (const [name, { text, replaces }] of (await use((spares) => entries<string, Spare>(spares))) ?? [])
    if (replaces.includes(fingerprint(storage.load(name)))) storage.store(name, text);
}
