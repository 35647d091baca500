// <tce-side-scroller>: its attributes, properties and events.
/*! Ledge, MIT licence. Contains outlines from Quicksand, (c) The Quicksand Project Authors, SIL Open Font License 1.1. */
import { adoptEarlyProperties, defineProperties, loadingAttributes, Precedence } from "./attributes";
import { fetchText, messageOf } from "./files";
import type { LedgeRefusal, LedgeResult, LedgeState } from "./ledge";
import { calmQuery, Loop } from "./loop";
import { Game, Setting } from "./module";
import { pageFor } from "./requests";
import { applyStyle, buildShadow } from "./shadow";

const tag = "tce-side-scroller";
/** The seed comes after the difficulty, because it may name one of its own. */
const settings = {
  difficulty: Setting.difficulty,
  "init-seed": Setting.seed,
  variant: Setting.variant,
  "init-intro": Setting.intro,
  mode: Setting.mode,
};
const notStarted: LedgeState = { phase: "intro", seed: null, ticks: 0, x: 0, y: 0, coins: 0, falls: 0 };
/** A ghost that is this quick is there from the first frame, so that no other level flashes up before its own. */
const ghostGraceMilliseconds = 250;

function pageLanguage(element: Element): string {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  const named = element.parentElement?.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  return named || (root.host ? root.host.getAttribute("lang") || pageLanguage(root.host) : navigator.language);
}

// A server that renders the page imports this too, and has no DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

class SideScroller extends Base {
  static observedAttributes = [...loadingAttributes, "lang", "aria-label"];

  readonly #parts = buildShadow(this);
  readonly #precedence = new Precedence();
  readonly #warnings = new Set<string>();
  readonly #page = pageFor(this, this.#parts.live, (call) => void this.#answer(call));
  #loading: Promise<Game> | undefined;
  #game: Game | undefined;
  #loop: Loop | undefined;
  #isRunning = false;
  /** Of the newest start. A slow one gives way to a later one. */
  #attempt: AbortController | undefined;
  #choice = "";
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
    adoptEarlyProperties(this);
    if (!this.#attempt) this.#restart();
    this.#syncLoop();
  }

  disconnectedCallback(): void {
    this.#stopLoop();
  }

  adoptedCallback(): void {
    applyStyle(this);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const isReordered = this.#precedence.note(this, name);
    const isRetry = name === "level" && !this.#isRunning && !this.#settle;
    if (!this.#attempt || (before === now && !isReordered && !isRetry)) return;
    if (loadingAttributes.includes(name)) this.#restart();
    else this.#syncLoop(name === "lang");
  }

  #renewReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    ready.catch(() => undefined); // The element shows the error; a page need not listen.
    return ready;
  }

  #restart(): void {
    this.#attempt?.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    if (!this.#settle) this.#ready = this.#renewReady();
    this.#start(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#isRunning = false;
      this.#stopLoop();
      this.#cover("error", `Ledge cannot start: ${messageOf(error)}`);
      this.#settle?.reject(error);
      this.#settle = undefined;
    });
  }

  async #start(signal: AbortSignal): Promise<void> {
    this.#loading ??= Game.create(this.#page);
    const game = await this.#loading;
    this.#game = game;
    signal.throwIfAborted();
    const levelUrl = this.#precedence.isOutranked("level") ? null : this.getAttribute("level") || null;
    const ghostUrl = this.getAttribute("ghost") || null;
    // An outranked ghost is still raced if it fits the seed, and nothing is said if it does not.
    const complain = (text: string): void => {
      if (!signal.aborted && !this.#precedence.isOutranked("ghost")) this.#warn("ghost", text);
    };
    const ghost = ghostUrl
      ? fetchText(ghostUrl, signal).catch((error: unknown) => complain(messageOf(error)))
      : undefined;
    const grace = ghost && new Promise<void>((resolve) => setTimeout(resolve, ghostGraceMilliseconds));
    if (levelUrl) {
      this.#loop?.pause();
      const isGerman = /^de\b/i.test(this.lang || pageLanguage(this));
      this.#cover("loading", isGerman ? `${levelUrl} wird geladen …` : `Loading ${levelUrl} …`);
    }
    const level = levelUrl && (await fetchText(levelUrl, signal));
    const earlyGhost = await Promise.race([ghost, grace]);
    signal.throwIfAborted();

    this.#configureSettings(game);
    const levelFault = level === null ? "" : game.configure(Setting.level, level);
    if (levelFault) throw new Error(levelUrl + levelFault);
    const offerGhost = (text: string): boolean => {
      const fault = game.configure(Setting.ghost, text);
      if (fault) complain(ghostUrl + fault);
      return !fault;
    };
    if (typeof earlyGhost === "string") offerGhost(earlyGhost);
    complain(game.reply(game.wasm.start(matchMedia(calmQuery).matches, matchMedia("(pointer: coarse)").matches)));
    this.#showGame();

    const lateGhost = earlyGhost === undefined ? await ghost : undefined;
    if (typeof lateGhost === "string" && !signal.aborted && offerGhost(lateGhost))
      await this.#answer(() => complain(game.reply(game.wasm.adoptGhost())));
  }

  #configureSettings(game: Game): void {
    game.wasm.prepare(Math.random() * 2 ** 32);
    for (const [name, setting] of Object.entries(settings)) {
      const value = this.getAttribute(name);
      if (value !== null) this.#warn(name, game.configure(setting, value.trim()));
    }
    if (this.#isRunning) game.configure(Setting.intro, "false");
    this.#setLanguage(game);
  }

  #setLanguage(game: Game): void {
    game.configure(Setting.pageLanguage, pageLanguage(this));
    if (this.lang) this.#warn("lang", game.configure(Setting.language, this.lang));
  }

  #showGame(): void {
    this.#isRunning = true;
    this.#cover();
    this.#loop?.greetNewGame();
    this.#syncLoop();
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  #syncLoop(hasNewLanguage = !this.#loop): void {
    const game = this.#game;
    const view = this.ownerDocument.defaultView;
    if (!game || !this.#isRunning || !this.isConnected || !view) return;
    if (hasNewLanguage) this.#setLanguage(game);
    this.#loop ??= new Loop(game, this.#parts.canvas, view, () => this.#followGame(game));
    this.#followGame(game);
    this.#loop.wake();
  }

  /** The player may have picked another language or level. */
  #followGame(game: Game): void {
    const { canvas } = this.#parts;
    const label = this.getAttribute("aria-label") ?? game.reply(game.wasm.title());
    if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
    const choice = game.reply(game.wasm.choice());
    if (choice === this.#choice) return;
    this.#choice = choice;
    const event = new CustomEvent("ledge-change", { detail: JSON.parse(choice), bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
  }

  async #answer(call: (game: Game) => unknown): Promise<void> {
    if (this.#game && this.#isRunning) await call(this.#game);
    this.#syncLoop(false);
  }

  #stopLoop(): void {
    this.#loop?.stop();
    this.#loop = undefined;
  }

  /** Shows a text in place of the game; with no arguments, the game. */
  #cover(kind?: "loading" | "error", text = ""): void {
    for (const part of ["loading", "error"] as const) {
      this.#parts[part].textContent = part === kind ? text : "";
      this.#parts[part].hidden = part !== kind;
    }
    this.#parts.canvas.hidden = kind === "error";
  }

  #warn(attribute: string, complaint: string): void {
    const warning = `<${tag}> ${attribute}: ${complaint}`;
    if (complaint && !this.#warnings.has(warning)) console.warn(warning);
    this.#warnings.add(warning);
  }
}

if (globalThis.customElements && !customElements.get(tag)) {
  defineProperties(SideScroller.prototype);
  customElements.define(tag, SideScroller);
}
