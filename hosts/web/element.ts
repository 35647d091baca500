// <tce-side-scroller>: its attributes, properties and event.
/*! Ledge, MIT licence. Contains outlines from Quicksand, (c) The Quicksand Project Authors, SIL Open Font License 1.1. */
import { rumble } from "./devices";
import type { LedgeElement, LedgeRefusal, LedgeResult, LedgeState } from "./ledge";
import { calmQuery, Loop } from "./loop";
import { Game, Message, type Page, Setting } from "./module";
import { buildShadow } from "./shadow";

const tag = "tce-side-scroller";
const settings = {
  "init-seed": Setting.seed,
  "init-intro": Setting.intro,
  difficulty: Setting.difficulty,
  mode: Setting.mode,
};
const notStarted: LedgeState = { phase: "intro", seed: null, ticks: 0, x: 0, y: 0, coins: 0, falls: 0 };

function pageLanguage(element: Element): string {
  for (
    let node: Node | null = element.parentNode;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  )
    if (node instanceof HTMLElement && node.lang) return node.lang;
  return navigator.language;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch((error: unknown) => {
    throw new Error(`${url}: ${messageOf(error)}`);
  });
  if (!response.ok) throw new Error(`${url}: HTTP status ${response.status}`);
  return response.text();
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

class SideScroller extends HTMLElement implements LedgeElement {
  static observedAttributes = ["init-seed", "difficulty", "mode", "level", "ghost", "lang", "aria-label"];

  readonly #parts = buildShadow(this);
  readonly #warnings = new Set<string>();
  #loading: Promise<Game> | undefined;
  #game: Game | undefined;
  #loop: Loop | undefined;
  #isRunning = false;
  /** Counts starts, so that a slow one gives way to a later one. */
  #starts = 0;
  /** The seed was changed after the files were named, and wins over them. */
  #seedIsNewest = false;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  #ready = this.#renewReady();

  get ready(): Promise<void> {
    return this.#ready;
  }

  get state(): LedgeState {
    const game = this.#isRunning ? this.#game : undefined;
    return Object.freeze(game ? (JSON.parse(game.reply(game.wasm.state())) as LedgeState) : notStarted);
  }

  verifyReplay(text: string): LedgeResult | LedgeRefusal {
    const game = this.#game;
    if (!game) throw new Error(`<${tag}>: wait for 'ready' before verifyReplay`);
    const reply = game.reply(game.send(String(text)).verifyReplay());
    return reply.startsWith("{") ? (JSON.parse(reply) as LedgeResult) : { matches: false, error: reply };
  }

  connectedCallback(): void {
    if (this.#starts === 0) this.#restart();
    this.#syncLoop();
  }

  disconnectedCallback(): void {
    this.#stopLoop();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (this.#starts === 0 || before === now) return;
    if (name === "lang" || name === "aria-label") {
      this.#syncLoop();
      return;
    }
    if (name === "level" || name === "ghost") this.#seedIsNewest = false;
    if (name === "init-seed" && this.#isRunning && !this.#settle) this.#seedIsNewest = now !== null;
    this.#restart();
  }

  #renewReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    ready.catch(() => undefined); // The element shows the error; a page need not listen.
    return ready;
  }

  #restart(): void {
    const start = ++this.#starts;
    if (!this.#settle) this.#ready = this.#renewReady();
    this.#start(start).catch((error: unknown) => {
      if (start !== this.#starts) return;
      this.#isRunning = false;
      this.#stopLoop();
      this.#showError(`Ledge cannot start: ${messageOf(error)}`);
      this.#settle?.reject(error);
      this.#settle = undefined;
    });
  }

  async #start(start: number): Promise<void> {
    this.#loading ??= Game.create(this.#page());
    const game = await this.#loading;
    this.#game = game;
    const urlOf = (name: string): string | null => (this.#seedIsNewest ? null : this.getAttribute(name) || null);
    const levelUrl = urlOf("level");
    const ghostUrl = urlOf("ghost");
    const [level, ghost] = await Promise.all([
      levelUrl && fetchText(levelUrl),
      ghostUrl && fetchText(ghostUrl).catch((error: unknown) => this.#warn("ghost", messageOf(error))),
    ]);
    if (start !== this.#starts) return;

    game.wasm.prepare(Math.random() * 2 ** 32);
    const configure = (setting: Setting, text: string): string => game.reply(game.send(text).configure(setting));
    for (const [name, setting] of Object.entries(settings)) {
      const value = this.getAttribute(name);
      if (value !== null) this.#warn(name, configure(setting, value.trim()));
    }
    if (this.#isRunning) configure(Setting.intro, "false");
    const levelFault = level === null ? "" : configure(Setting.level, level);
    if (levelFault) throw new Error(levelUrl + levelFault);
    const ghostFault = typeof ghost === "string" ? configure(Setting.ghost, ghost) : "";
    this.#warn("ghost", ghostFault && ghostUrl + ghostFault);
    this.#setLanguage(game);
    this.#warn("ghost", game.reply(game.wasm.start(matchMedia(calmQuery).matches)));

    this.#isRunning = true;
    this.#showError("");
    this.#loop?.refit();
    this.#syncLoop();
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  #setLanguage(game: Game): void {
    game.send(pageLanguage(this)).configure(Setting.pageLanguage);
    if (this.lang) this.#warn("lang", game.reply(game.send(this.lang).configure(Setting.language)));
  }

  #syncLoop(): void {
    const game = this.#game;
    if (!game || !this.#isRunning || !this.isConnected) return;
    this.#setLanguage(game);
    this.#parts.canvas.setAttribute("aria-label", this.getAttribute("aria-label") ?? game.reply(game.wasm.title()));
    this.#loop ??= new Loop(game, this.#parts.canvas);
    this.#loop.wake();
  }

  #stopLoop(): void {
    this.#loop?.stop();
    this.#loop = undefined;
  }

  #showError(text: string): void {
    this.#parts.error.textContent = text;
    this.#parts.error.hidden = !text;
    this.#parts.canvas.hidden = !!text;
  }

  #warn(attribute: string, complaint: string): void {
    const warning = `<${tag}> ${attribute}: ${complaint}`;
    if (complaint && !this.#warnings.has(warning)) console.warn(warning);
    this.#warnings.add(warning);
  }

  #page(): Page {
    const ignore = (): void => undefined;
    return {
      receive: (message, text, more) => {
        if (message === Message.clipboard) return navigator.clipboard?.writeText(text).catch(ignore) !== undefined;
        if (message === Message.announcement) this.#parts.live.textContent = text;
        if (message === Message.download) download(text, more);
        if (message === Message.finish) {
          const detail = { ...(JSON.parse(text) as LedgeResult), replay: more };
          // Later, so that a listener never calls into a game that is in the middle of a tick.
          queueMicrotask(() =>
            this.dispatchEvent(new CustomEvent("ledge-finish", { detail, bubbles: true, composed: true })),
          );
        }
        return true;
      },
      isFullScreen: () => this.matches(":fullscreen"),
      setFullScreen: (full) => void (full ? this.requestFullscreen?.() : document.exitFullscreen())?.catch(ignore),
      rumble,
    };
  }
}

if (!customElements.get(tag)) customElements.define(tag, SideScroller);
