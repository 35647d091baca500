// Runs a game on a canvas for as long as both are in the page: frames while there is something to show, none
// otherwise, and nothing left behind after `stop`.
import { connectedPads, listen, reportPads } from "./devices";
import type { Game } from "./module";
import { paint } from "./paint";
import { Speaker } from "./speaker";

const largestSide = 8192;

export const calmQuery = "(prefers-reduced-motion: reduce)";

export class Loop {
  readonly #game: Game;
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #listeners = new AbortController();
  readonly #speaker = new Speaker();
  readonly #sizes = new ResizeObserver((entries) => this.refit(entries.at(-1)));
  readonly #visibility = new IntersectionObserver((entries) => this.#setOnScreen(entries.at(-1)?.isIntersecting));
  #isOnScreen = true;
  #frame = 0;
  #lastTime: number | undefined;
  #ratio = 0;

  constructor(game: Game, canvas: HTMLCanvasElement) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser gives no 2D canvas");
    this.#game = game;
    this.#canvas = canvas;
    this.#context = context;

    const signal = this.#listeners.signal;
    listen(
      canvas,
      game,
      signal,
      () => this.#isOnScreen,
      () => {
        this.#speaker.feed(game, 0);
        this.#claimTouches();
        this.wake();
      },
    );
    canvas.addEventListener("focus", () => this.wake(), { signal });
    canvas.addEventListener("blur", () => this.#pause(), { signal });
    canvas.addEventListener("contextrestored", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#setOnScreen(this.#isOnScreen), { signal });
    // The browser keeps the Escape that leaves full screen.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? this.#pause(), { signal });
    window.addEventListener("gamepadconnected", () => this.wake(), { signal });
    const onCalm = (event: MediaQueryListEvent): void => {
      game.wasm.setReducedMotion(event.matches);
      this.wake();
    };
    matchMedia(calmQuery).addEventListener("change", onCalm, { signal });
    this.#watchRatio();
    this.#sizes.observe(canvas);
    this.#visibility.observe(canvas);
    this.refit();
  }

  stop(): void {
    this.#listeners.abort();
    this.#sizes.disconnect();
    this.#visibility.disconnect();
    this.#speaker.close();
    cancelAnimationFrame(this.#frame);
    this.#game.wasm.loseFocus();
    this.#canvas.width = this.#canvas.height = 0;
  }

  wake(): void {
    if (this.#frame === 0 && this.#isOnScreen && !document.hidden && !this.#listeners.signal.aborted)
      this.#frame = requestAnimationFrame((time) => this.#show(time));
  }

  #show(time: number): void {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    const game = this.#game;
    const pads = this.#isFocused() ? connectedPads() : [];
    this.#frame = 0;
    if (this.#ratio !== devicePixelRatio) this.refit();
    reportPads(game, pads);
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

  /** Until the game is played, a finger on it scrolls the page. */
  #claimTouches(): void {
    this.#canvas.classList.toggle("playing", this.#game.wasm.isPlaying() !== 0 && this.#isFocused());
  }

  #pause(): void {
    this.#game.wasm.loseFocus();
    this.#claimTouches();
    this.wake();
  }

  #setOnScreen(isOnScreen = true): void {
    this.#isOnScreen = isOnScreen;
    if (isOnScreen && !document.hidden) {
      this.wake();
      return;
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastTime = undefined;
    this.#speaker.rest();
    this.#pause();
  }

  #watchRatio(): void {
    const onChange = (): void => {
      this.refit();
      this.#watchRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal: this.#listeners.signal, once: true });
  }

  /** Matches the canvas's pixels to its size in the page. */
  refit(entry?: ResizeObserverEntry): void {
    const canvas = this.#canvas;
    const width = entry?.contentRect.width ?? canvas.clientWidth;
    const height = entry?.contentRect.height ?? canvas.clientHeight;
    this.#ratio = devicePixelRatio;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(devicePixelRatio, largestSide / Math.max(width, height));
    canvas.width = Math.max(Math.round(width * ratio), 1);
    canvas.height = Math.max(Math.round(height * ratio), 1);
    this.#game.wasm.resize(canvas.width, canvas.height, ratio);
    // At once, because a resized canvas is blank.
    paint(this.#game, this.#context);
    this.wake();
  }
}
