// <tce-side-scroller>: its attributes, properties and events.
/*! Ledge, MIT licence. Contains outlines from Quicksand, (c) The Quicksand Project Authors, SIL Open Font License 1.1,
    and idb-keyval, (c) Jake Archibald, Apache License 2.0. */
import { adoptEarlyProperties, defineProperties, loadingAttributes, Precedence } from "./attributes";
import { Fetcher } from "./fetcher";
import { messageOf } from "./files";
import { Fit } from "./fit";
import type { LedgeRefusal, LedgeResult, LedgeState } from "./ledge";
import { calmQuery, Loop } from "./loop";
import { Game, Setting } from "./module";
import { pageFor } from "./requests";
import { applyStyle, buildShadow } from "./shadow";
import { sleep } from "./sleep";

const tag = "tce-side-scroller";
const settings = new Map([
  ["difficulty", Setting.difficulty],
  ["init-seed", Setting.seed],
  ["variant", Setting.variant],
  ["init-intro", Setting.intro],
  ["mode", Setting.mode],
]);
const notStarted: LedgeState = { phase: "intro", seed: null, ticks: 0, x: 0, y: 0, coins: 0, falls: 0 };
/** A ghost that is this quick is there from the first frame. A slower one joins later, if it need not bring the level. */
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

  static {
    defineProperties(SideScroller.prototype, (element) => element.#precedence.noteRender());
  }

  readonly #prototype: object = Object.getPrototypeOf(this);
  readonly #parts = buildShadow(this);
  readonly #precedence = new Precedence();
  readonly #fetcher = new Fetcher();
  readonly #warnings = new Set<string>();
  readonly #page = pageFor(this, this.#parts.live, (call) => void this.#answer(call));
  #loading: Promise<Game> | undefined;
  #game: Game | undefined;
  #loop: Loop | undefined;
  #fit: Fit | undefined;
  #isRunning = false;
  /** While a file is awaited, the last game is covered, and must take no input. */
  #isWaiting = false;
  /** Of the newest start. A slow one gives way to a later one. */
  #attempt: AbortController | undefined;
  #choice = "";
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  #ready = this.#renewReady();

  // React clears a property by setting it to null, which the built-in one would write as a word.
  override get lang(): string {
    return super.lang;
  }

  override set lang(tag: string | null | undefined) {
    if (tag === null || tag === undefined) this.removeAttribute("lang");
    else super.lang = tag;
  }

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
    const view = this.ownerDocument.defaultView;
    this.#fit?.stop();
    this.#fit = view?.ResizeObserver && new Fit(this, this.#parts.strut, view);
    if (this.#isRunning) this.#fit?.update();
    this.#fetcher.resume();
    if (!this.#attempt) this.#restart();
    this.#syncLoop();
  }

  disconnectedCallback(): void {
    this.#stopLoop();
    this.#fit?.stop();
    this.#fit = undefined;
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#fetcher.suspend());
  }

  adoptedCallback(): void {
    // Firefox 140 gives every custom element that moves to another document that document's plain prototype.
    Object.setPrototypeOf(this, this.#prototype);
    applyStyle(this);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const outcomeBefore = this.#precedence.outcome;
    this.#precedence.note(name, now !== null, !this.#attempt);
    if (!this.#attempt) return;
    if (!loadingAttributes.includes(name)) {
      this.#syncLoop(name === "lang");
      return;
    }
    const isRetry = name === "level" && !this.#isRunning && !this.#settle;
    const hasChanged = before !== now || this.#precedence.outcome !== outcomeBefore;
    if (isRetry || (hasChanged && !this.#showsAlready(name, now))) this.#restart();
  }

  /** A page that mirrors `ledge-change` in the attributes must not undo the player's other choices, or end their run. */
  #showsAlready(name: string, value: string | null): boolean {
    const setting = settings.get(name);
    const game = this.#isRunning && !this.#settle ? this.#game : undefined;
    return setting !== undefined && value !== null && !!game?.send(value).shows(setting);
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
      this.#isRunning = this.#isWaiting = false;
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
      ? this.#fetcher.text(ghostUrl, signal).catch((error: unknown) => complain(messageOf(error)))
      : undefined;
    const ghostBringsLevel = !levelUrl && !this.hasAttribute("init-seed");
    const grace = ghost && !ghostBringsLevel ? sleep(ghostGraceMilliseconds) : ghost;
    if (levelUrl || ghostUrl) this.#wait(ghostBringsLevel ? ghostUrl : levelUrl);
    const level = levelUrl && (await this.#fetcher.text(levelUrl, signal));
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

  /** Stops the last game until the next can start, and names the file that this needs, if any. */
  #wait(url: string | null): void {
    this.#isWaiting = true;
    this.#stopLoop();
    const isGerman = /^de\b/i.test(this.lang || pageLanguage(this));
    if (url) this.#cover("loading", isGerman ? `${url} wird geladen …` : `Loading ${url} …`);
    else this.#cover("loading");
  }

  #configureSettings(game: Game): void {
    game.wasm.prepare(Math.random() * 2 ** 32);
    // A seed may name a difficulty too, and then the one that is configured last counts.
    const order = new Map(settings);
    if (this.#precedence.isLater("difficulty", "init-seed")) {
      order.delete("difficulty");
      order.set("difficulty", Setting.difficulty);
    }
    for (const [name, setting] of order) {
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
    this.#isWaiting = false;
    this.#cover();
    this.#fit?.update();
    this.#loop?.greetNewGame();
    this.#syncLoop();
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  #syncLoop(hasNewLanguage = !this.#loop): void {
    const game = this.#game;
    const view = this.ownerDocument.defaultView;
    if (!game || !this.#isRunning || this.#isWaiting || !this.isConnected || !view) return;
    if (hasNewLanguage) this.#setLanguage(game);
    this.#loop ??= new Loop(game, this, this.#parts.canvas, view, () => this.#followGame(game));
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

if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, SideScroller);
