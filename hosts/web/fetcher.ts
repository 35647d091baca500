// Fetches a level or a ghost, but only while the element is in a page.
import { messageOf } from "./files";

const patienceSeconds = 10;

/** A slow download may take as long as it needs; one that stalls is given up. Errors name the URL. */
async function fetchText(url: string, cancellers: AbortSignal[]): Promise<string> {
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
  for (const signal of cancellers)
    signal.addEventListener("abort", () => download.abort(), { signal: download.signal });
  renewPatience();
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await new Response(response.body?.pipeThrough(watch)).text();
  } catch (error) {
    throw new Error(`${url}: ${messageOf(download.signal.reason ?? error)}`);
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

export class Fetcher {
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

  async text(url: string, cancelled: AbortSignal): Promise<string> {
    await this.#presence;
    cancelled.throwIfAborted();
    const stay = this.#stay.signal;
    try {
      stay.throwIfAborted();
      return await fetchText(url, [cancelled, stay]);
    } catch (error) {
      if (!stay.aborted) throw error;
      return this.text(url, cancelled);
    }
  }
}
