// <tce-side-scroller>: its properties and methods, and its life in a page.
/*! Ledge, MIT licence. Contains outlines from Quicksand, (c) The Quicksand Project Authors, SIL Open Font License 1.1,
    and idb-keyval, (c) Jake Archibald, Apache License 2.0. */
// This comes first so that the packed module starts the bundle. Gzip codes each block of a file with one table, which
// fits neither script nor base64 where a block has both, and in the middle there would be two such blocks.
import "./unpack";
import { challengeInAddress } from "./address";
import { adoptEarlyProperties, defineProperties, loadingAttributes, switches } from "./attributes";
import { Cover } from "./cover";
import { emit } from "./events";
import { Fit } from "./fit";
import type { LedgeRefusal, LedgeResult, LedgeState } from "./ledge";
import { Loader } from "./loader";
import { Loop } from "./loop";
import { type Game, Order } from "./module";
import { pageFor } from "./requests";
import { applyStyle, buildShadow } from "./shadow";

const tag = "tce-side-scroller";
const notStarted: LedgeState = { phase: "intro", seed: null, ticks: 0, x: 0, y: 0, coins: 0, falls: 0 };

// A server that renders the page imports this too, and has no DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

class SideScroller extends Base {
  static observedAttributes = [...loadingAttributes, ...switches, "lang", "aria-label"];

  static {
    defineProperties(SideScroller.prototype, (element) => element.#loader.precedence.noteRender());
  }

  readonly #prototype: object = Object.getPrototypeOf(this);
  readonly #parts = buildShadow(this);
  readonly #cover = new Cover(this, this.#parts, () => this.#loader.retry());
  readonly #page = pageFor(this, this.#parts.live, (call) => void this.#answer(call));
  readonly #loader: Loader = new Loader(this, this.#page, {
    wait: (url) => this.#wait(url),
    showGame: (game) => this.#showGame(game),
    showError: (error) => this.#showError(error),
  });
  #loop: Loop | undefined;
  #fit: Fit | undefined;
  /** While a file is awaited, the last game is covered, and must take no input. */
  #isWaiting = false;
  /** Calls of `start`, `pause` and `restart` that wait for the game that they are meant for. */
  #orders: Order[] = [];
  #choice = "";
  /** The one in the page's address that was opened last. */
  #challenge = "";
  readonly #onAddressChange = (): void => this.#syncLoop(false);
  #view: Window | null = null;

  // React clears a property by setting it to null, which the built-in one would write as a word.
  override get lang(): string {
    return super.lang;
  }

  override set lang(tag: string | null | undefined) {
    if (tag === null || tag === undefined) this.removeAttribute("lang");
    else super.lang = tag;
  }

  get levelText(): string | null {
    return this.#loader.levelText;
  }

  set levelText(value: string | null | undefined) {
    const text = value?.toString() ?? null;
    if (text === this.levelText) return;
    this.#loader.levelText = text;
    if (this.#loader.hasBegun) this.#loader.load();
  }

  get ready(): Promise<void> {
    return this.#loader.ready;
  }

  get state(): LedgeState {
    const game = this.#loader.runningGame;
    return Object.freeze(game ? (JSON.parse(game.reply(game.wasm.state())) as LedgeState) : notStarted);
  }

  start(): void {
    this.#give(Order.start);
  }

  pause(): void {
    this.#give(Order.pause);
  }

  restart(): void {
    this.#give(Order.restart);
  }

  verifyReplay(text: string): LedgeResult | LedgeRefusal {
    const game = this.#loader.game;
    if (!game) throw new Error(`<${tag}>: wait for 'ready' before verifyReplay`);
    const reply = game.reply(game.send(String(text)).verifyReplay());
    return reply.startsWith("{") ? (JSON.parse(reply) as LedgeResult) : { matches: false, error: reply };
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    const view = this.ownerDocument.defaultView;
    this.#view = view;
    view?.addEventListener("hashchange", this.#onAddressChange);
    this.#fit?.stop();
    this.#fit = view?.ResizeObserver && new Fit(this, this.#parts.strut, view);
    if (this.#loader.runningGame) this.#fit?.update();
    this.#loader.fetcher.resume();
    if (!this.#loader.hasBegun) this.#loader.load();
    this.#cover.update();
    this.#syncLoop();
    if (!this.#loader.isPending) this.#obeyWaitingOrders();
  }

  disconnectedCallback(): void {
    this.#view?.removeEventListener("hashchange", this.#onAddressChange);
    this.#stopLoop();
    this.#fit?.stop();
    this.#fit = undefined;
    this.#cover.update();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#loader.fetcher.suspend());
  }

  adoptedCallback(): void {
    // Firefox 140 gives every custom element that moves to another document that document's plain prototype.
    Object.setPrototypeOf(this, this.#prototype);
    applyStyle(this);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    this.#loader.noteAttribute(name, before, now);
    if (name === "lang") this.#cover.update();
    // A switch waits until the script is done, which may go on to name the level that it is meant for.
    if (switches.includes(name)) queueMicrotask(() => this.#syncLoop(false));
    else if (!loadingAttributes.includes(name)) this.#syncLoop(name === "lang");
  }

  #give(order: Order): void {
    // A lock that the same script has just set comes first.
    this.#syncLoop(false);
    const { isPending, runningGame } = this.#loader;
    if (this.#loop && (!isPending || order === Order.pause)) this.#loop.obey(order);
    // A pause during a download is for both games: the one that still runs, and the one that may replace it.
    if (isPending || (runningGame && !this.#loop)) this.#orders.push(order);
  }

  #obeyWaitingOrders(): void {
    for (const order of this.#loop ? this.#orders.splice(0) : []) this.#loop?.obey(order);
  }

  #wait(url: string | null): void {
    this.#isWaiting = true;
    this.#stopLoop();
    this.#cover.show({ url });
  }

  #showGame(game: Game): void {
    this.#isWaiting = false;
    this.#cover.show();
    this.#fit?.update();
    if (game.wasm.takeNewGame()) this.#loop?.greetNewGame();
    // A game that goes on has had its pause already, and the player may have resumed since.
    else if (this.#orders.every((order) => order === Order.pause)) this.#orders = [];
    this.#syncLoop();
    this.#obeyWaitingOrders();
  }

  #showError(error: unknown): void {
    this.#isWaiting = false;
    this.#orders = [];
    this.#stopLoop();
    this.#cover.show({ error });
  }

  #syncLoop(hasNewLanguage = !this.#loop): void {
    const game = this.#loader.runningGame;
    const view = this.ownerDocument.defaultView;
    if (!game || this.#isWaiting || !this.isConnected || !view) return;
    if (hasNewLanguage) this.#loader.setLanguage(game);
    game.wasm.setLocked(this.hasAttribute("locked"));
    this.#openChallenge(game);
    this.#loop ??= new Loop(game, this, this.#parts.canvas, view, () => this.#followGame(game));
    this.#followGame(game);
    this.#loop.wake();
  }

  /** Each is opened once, so that the player and the page can go on to other levels while it stays in the address. */
  #openChallenge(game: Game): void {
    const challenge = challengeInAddress(this);
    if (challenge && challenge !== this.#challenge) game.send(challenge).openChallenge();
    this.#challenge = challenge;
  }

  /** The player may have picked another language or level. */
  #followGame(game: Game): void {
    const { canvas } = this.#parts;
    const label = this.getAttribute("aria-label") ?? game.reply(game.wasm.title());
    if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
    const choice = game.reply(game.wasm.choice());
    if (choice === this.#choice) return;
    this.#choice = choice;
    emit(this, "ledge-change", JSON.parse(choice));
  }

  async #answer(call: (game: Game) => unknown): Promise<void> {
    const game = this.#loader.runningGame;
    if (game) await call(game);
    this.#syncLoop(false);
  }

  #stopLoop(): void {
    this.#loop?.stop();
    this.#loop = undefined;
  }
}

if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, SideScroller);
