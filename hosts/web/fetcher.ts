// Fetches a level or a ghost, but only while the element is in a page.
import { Fault, type FileAttribute } from "./fault";
import { messageOf } from "./files";

const patienceSeconds = 10;

/** A slow download may take as long as it needs; one that stalls is given up. */
async function fetchText(
  attribute: FileAttribute,
  url: string,
  cache: RequestCache,
  cancellers: AbortSignal[],
): Promise<string> {
  const download = new AbortController();
  const fault = (english: string, german: string): Fault => new Fault(attribute, url, `: ${english}`, `: ${german}`);
  const stall = fault(`no answer for ${patienceSeconds} seconds`, `${patienceSeconds} Sekunden lang keine Antwort`);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const renewPatience = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(stall), 1000 * patienceSeconds);
  };
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      renewPatience();
      next.enqueue(chunk);
    },
  });
  for (const signal of cancellers)
    signal.addEventListener("abort", () => download.abort(), { signal: download.signal });
  renewPatience();
  try {
    const response = await fetch(url, { cache, signal: download.signal });
    if (!response.ok) throw fault(`HTTP status ${response.status}`, `HTTP-Status ${response.status}`);
    return await new Response(response.body?.pipeThrough(watch)).text();
  } catch (error) {
    const cause: unknown = download.signal.reason ?? error;
    if (cause instanceof Fault) throw cause;
    throw fault(`no connection, or no access (${messageOf(cause)})`, "keine Verbindung oder kein Zugriff");
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

export class Fetcher {
  cache: RequestCache = "default";
  #stay = new AbortController();
  #presence = Promise.resolve();
  #comeBack: (() => void) | undefined;

  /** Stops every download. Each begins again at `resume`. */
  suspend(): void {
    if (this.#stay.signal.aborted) return;
    this.#presence = new Promise((resolve) => {
      this.#comeBack = resolve;
    });
    this.#stay.abort();
  }

  resume(): void {
    if (this.#stay.signal.aborted) this.#stay = new AbortController();
    this.#comeBack?.();
  }

  /** Fails with a `Fault`, unless it is cancelled. */
  async text(attribute: FileAttribute, url: string, cancelled: AbortSignal): Promise<string> {
    await this.#presence;
    cancelled.throwIfAborted();
    const stay = this.#stay.signal;
    try {
      stay.throwIfAborted();
      return await fetchText(attribute, url, this.cache, [cancelled, stay]);
    } catch (error) {
      if (!stay.aborted) throw error;
      return this.text(attribute, url, cancelled);
    }
  }
}
