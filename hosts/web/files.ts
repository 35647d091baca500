// Files in and out of the page: a download, and a tuning from the player's disk.
import { parse } from "smol-toml";
import type { Game } from "./module";

/** Safari reads a download's URL some time after the click, and only once the user has agreed to it. */
const downloadLifeSeconds = 300;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000 * downloadLifeSeconds);
}

/** It offers every file, because iOS knows no type for .toml and would offer none. */
export function pickFile(owner: Document, use: (file: File) => void): void {
  const input = owner.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** The game checks the keys and values, as it does on the desktop. */
export async function loadTuning(game: Game, file: File): Promise<void> {
  const addEntries = (table: object, prefix: string): void => {
    for (const [name, value] of Object.entries(table)) {
      const isSwitch = typeof value === "boolean";
      if (typeof value === "object" && !Array.isArray(value) && !(value instanceof Date))
        addEntries(value, `${prefix}${name}.`);
      else
        game
          .send(prefix + name)
          .addTuningEntry(isSwitch || typeof value === "number" ? Number(value) : Number.NaN, isSwitch);
    }
  };
  try {
    if (file.size > 1_000_000) throw new Error("the file is over the limit of 1 MB");
    addEntries(parse(await file.text()), "");
    game.send(file.name).loadTuning();
  } catch (error) {
    const line = error instanceof Error && "line" in error ? `:${error.line}` : "";
    game.send(`${file.name}${line}: ${messageOf(error).split("\n")[0]}`).notify();
  }
}
