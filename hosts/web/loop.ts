// Runs a game on a canvas for as long as both are in the page: frames while there is something to show, none
// otherwise, and nothing left behind after `stop`.
import { learnLayout, listen } from "./devices";
import { type Game, Order } from "./module";
import { connectedPads, Pads } from "./pads";
import { paint } from "./paint";
import { Speaker } from "./speaker";
import { prefix } from "./storage";

const largestSide = 8192;
/** What a finger may do to the page, for each `TouchClaim`. */
const touchActions = ["manipulation", "pan-y pinch-zoom", "none"];
/** How the names begin of the files that `mendRecords` looks after. */
const mendedFiles = ["best-", "record-", "streak", "tips"];

export const calmQuery = "(prefers-reduced-motion: reduce)";

export class Loop {
  readonly #game: Game;
  readonly #host: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  /** The canvas's own, which need not be the one that loaded the script. */
  readonly #window: typeof window;
  readonly #context: CanvasRenderingContext2D;
  readonly #afterInput: () => void;
  readonly #listeners = new AbortController();
  readonly #speaker = new Speaker();
  readonly #pads = new Pads();
  readonly #sizes: ResizeObserver;
  readonly #visibility: IntersectionObserver;
  #isOnScreen = true;
  #isInRun = false;
  #frame = 0;
  #lastTime: number | undefined;
  #ratio = 0;

  constructor(game: Game, host: HTMLElement, canvas: HTMLCanvasElement, view: typeof window, afterInput: () => void) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser gives no 2D canvas");
    this.#game = game;
    this.#host = host;
    this.#canvas = canvas;
    this.#window = view;
    this.#context = context;
    this.#afterInput = afterInput;
    this.#sizes = new view.ResizeObserver((entries) => this.#refit(entries.at(-1)));
    this.#visibility = new view.IntersectionObserver((entries) => this.#setOnScreen(entries.at(-1)?.isIntersecting));

    const signal = this.#listeners.signal;
    const onInput = (): void => this.#followInput();
    listen(canvas, game, signal, () => this.#isOnScreen, onInput);
    canvas.addEventListener("focus", () => this.#setFocus(true), { signal });
    canvas.addEventListener("blur", () => this.#setFocus(false), { signal });
    canvas.addEventListener("contextrestored", () => this.wake(), { signal });
    this.#watchPage(signal);
    this.#watchRatio();
    this.#sizes.observe(canvas);
    this.#visibility.observe(canvas);
    this.greetNewGame();
  }

  /** Tells a game that has just started what the last one knew. */
  greetNewGame(): void {
    this.#setFocus(this.#isFocused());
    this.#refit();
    void learnLayout(this.#game).then(() => this.wake());
  }

  /** Carries out what a script asked for in the player's place. */
  obey(order: Order): void {
    const { wasm } = this.#game;
    // A hero who runs needs the keys. A film does not, so it leaves the focus where it is.
    const needsPlayer = order !== Order.pause && !wasm.isFilm();
    if (needsPlayer) {
      // It is about to be scrolled into view, so older news that it is off screen must not pause the run.
      this.#setOnScreen(this.#visibility.takeRecords().at(-1)?.isIntersecting ?? this.#isOnScreen);
      this.#isInRun = false;
      this.#canvas.focus({ preventScroll: true });
    }
    wasm.obey(order);
    // A run that nobody can see would otherwise go on by surprise when it is shown.
    if (needsPlayer && (this.#window.document.hidden || this.#canvas.clientWidth === 0)) this.pause();
    this.#followInput();
  }

  #followInput(): void {
    this.#speaker.feed(this.#game, 0);
    this.#claimTouches();
    this.#showNewRun();
    this.#afterInput();
    this.wake();
  }

  #watchPage(signal: AbortSignal): void {
    const view = this.#window;
    const page = view.document;
    page.addEventListener("visibilitychange", () => this.#setOnScreen(this.#isOnScreen), { signal });
    view.addEventListener("pagehide", () => this.pause(), { signal });
    // The browser keeps the Escape that leaves full screen.
    page.addEventListener("fullscreenchange", () => page.fullscreenElement ?? this.pause(), { signal });
    view.addEventListener("gamepadconnected", () => this.wake(), { signal });
    // Of two tabs that saved at once, one may have written over the other's best run or progress.
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (newValue !== null && mendedFiles.some((name) => key?.startsWith(prefix + name)))
        this.#game.wasm.mendRecords();
    };
    view.addEventListener("storage", onStorage, { signal });
    const onCalm = (event: MediaQueryListEvent): void => {
      this.#game.wasm.setReducedMotion(event.matches);
      this.wake();
    };
    view.matchMedia(calmQuery).addEventListener("change", onCalm, { signal });
    // Turning a phone lays the page out anew, and a finger cannot scroll it back during a run.
    const onTurn = (): void => {
      if (this.#isFocused() && this.#game.wasm.isPlaying()) this.#scrollIntoView();
    };
    view.matchMedia("(orientation: portrait)").addEventListener("change", onTurn, { signal });
  }

  stop(): void {
    this.#listeners.abort();
    this.#sizes.disconnect();
    this.#visibility.disconnect();
    this.#speaker.close();
    this.#window.cancelAnimationFrame(this.#frame);
    this.#game.wasm.setFocus(false);
    this.#canvas.width = this.#canvas.height = 0;
  }

  wake(): void {
    if (this.#frame === 0 && this.#isOnScreen && !this.#window.document.hidden && !this.#listeners.signal.aborted)
      this.#frame = this.#window.requestAnimationFrame((time) => this.#show(time));
  }

  #show(time: number): void {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    const game = this.#game;
    const pads = this.#isFocused() ? connectedPads() : [];
    this.#frame = 0;
    if (this.#ratio !== this.#window.devicePixelRatio) this.#refit();
    this.#pads.report(game, pads);
    if (pads.length > 0) this.#afterInput();
    this.#showNewRun();
    game.wasm.advance(seconds);
    this.#speaker.feed(game, seconds);
    paint(game, this.#context);
    this.#claimTouches();

    const isStill = game.wasm.isStill() !== 0;
    this.#lastTime = isStill ? undefined : time;
    if (isStill) this.#speaker.rest();
    // A gamepad sends no events, so it is watched for as long as the game has the focus.
    if (!isStill || pads.length > 0) this.wake();
  }

  #isFocused(): boolean {
    return this.#canvas.matches(":focus");
  }

  /** During a run, the keys and fingers that would scroll the page belong to the game. So all of it must be in view. */
  #showNewRun(): void {
    const wasInRun = this.#isInRun;
    this.#isInRun = this.#game.wasm.isInRun() !== 0;
    if (this.#isInRun && !wasInRun) this.#scrollIntoView();
  }

  #scrollIntoView(): void {
    this.#host.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }

  /** Until the game is played, a finger on it scrolls the page. */
  #claimTouches(): void {
    this.#canvas.style.touchAction = touchActions[this.#game.wasm.touchClaim(this.#isFocused())] ?? "";
  }

  pause(): void {
    this.#game.wasm.setFocus(false);
    this.#setFocus(this.#isFocused());
  }

  #setFocus(hasFocus: boolean): void {
    this.#game.wasm.setFocus(hasFocus);
    this.#claimTouches();
    this.wake();
  }

  #setOnScreen(isOnScreen = true): void {
    this.#isOnScreen = isOnScreen;
    if (isOnScreen && !this.#window.document.hidden) {
      this.wake();
      return;
    }
    this.#window.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastTime = undefined;
    this.#speaker.rest();
    this.pause();
  }

  #watchRatio(): void {
    const onChange = (): void => {
      this.#refit();
      this.#watchRatio();
    };
    const query = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal: this.#listeners.signal, once: true });
  }

  /** Matches the canvas's pixels to its size in the page. */
  #refit(entry?: ResizeObserverEntry): void {
    const canvas = this.#canvas;
    const width = entry?.contentRect.width ?? canvas.clientWidth;
    const height = entry?.contentRect.height ?? canvas.clientHeight;
    this.#ratio = this.#window.devicePixelRatio;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(this.#window.devicePixelRatio, largestSide / Math.max(width, height));
    canvas.width = Math.max(Math.round(width * ratio), 1);
    canvas.height = Math.max(Math.round(height * ratio), 1);
    this.#game.wasm.resize(canvas.width, canvas.height, ratio);
    // At once, because a resized canvas is blank.
    paint(this.#game, this.#context);
    this.wake();
  }
}
