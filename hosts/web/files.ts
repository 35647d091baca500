// Files in and out of the page: a level or ghost from a URL, a download, and a tuning from the player's disk.
import { parse } from "smol-toml";
import type { Game } from "./module";

const patienceSeconds = 10;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A slow download may take as long as it needs; one that stalls is given up. Errors name the URL. */
export async function fetchText(url: string, cancelled: AbortSignal): Promise<string> {
  const download = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const renewPatience = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(`no answer for ${patienceSeconds} seconds`), 1000 * patienceSeconds);
  };
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      renewPatience();
      next.enqueue(chunk);
    },
  });
  cancelled.addEventListener("abort", () => download.abort());
  renewPatience();
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await new Response(response.body?.pipeThrough(watch)).text();
  } catch (error) {
    throw new Error(`${url}: ${messageOf(download.signal.reason ?? error)}`);
  } finally {
    clearTimeout(timer);
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function pickFile(owner: Document, use: (file: File) => void): void {
  const input = owner.createElement("input");
  input.type = "file";
  input.accept = ".toml";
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
