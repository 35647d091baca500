// The level as square pieces of canvas. Panning only moves the pieces, and new ones are painted a little on each frame.
import * as L from "leaflet";
import type { Box } from "../protocol";
import type { Painter } from "./painter";
import { flatWorld } from "./places";

const side = 256;
const millisecondsPerFrame = 7;

interface Piece {
  part: Box;
  /** Tells Leaflet that the piece can be shown. */
  onPainted?: () => void;
}

export class PictureLayer extends L.GridLayer {
  readonly #pieces = new Map<HTMLCanvasElement, Piece>();
  /** Those that have yet to be painted, in order. */
  #jobs = new Map<HTMLCanvasElement, Generator<void>>();
  #painter: Painter | undefined;
  #frame = 0;

  constructor(minZoom: number, maxZoom: number) {
    super({ tileSize: side, minZoom, maxZoom, updateWhenZooming: false, updateWhenIdle: false, updateInterval: 60 });
    this.on("tileunload", ({ tile }) => {
      const canvas = tile as HTMLElement as HTMLCanvasElement;
      this.#pieces.delete(canvas);
      this.#jobs.delete(canvas);
    });
  }

  /** Each piece keeps its old picture until the new one is ready. */
  show(painter: Painter | undefined): void {
    this.#painter = painter;
    this.#jobs = new Map([...this.#pieces].map(([canvas, piece]) => [canvas, this.#paint(canvas, piece)]));
    this.#workSoon();
  }

  protected override createTile({ x, y, z }: L.Coords, done: L.DoneCallback): HTMLElement {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = Math.round(side * devicePixelRatio);
    const length = side / flatWorld.scale(z);
    const piece = { part: [x * length, y * length, length, length] as Box, onPainted: () => done(undefined, canvas) };
    this.#pieces.set(canvas, piece);
    this.#jobs.set(canvas, this.#paint(canvas, piece));
    this.#workSoon();
    return canvas;
  }

  *#paint(canvas: HTMLCanvasElement, piece: Piece): Generator<void> {
    const draft = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    if (this.#painter) yield* this.#painter.paint(draft, piece.part, canvas.width / side);
    const context = canvas.getContext("2d");
    context?.clearRect(0, 0, canvas.width, canvas.height);
    context?.drawImage(draft, 0, 0);
    piece.onPainted?.();
    piece.onPainted = undefined;
  }

  #workSoon(): void {
    this.#frame ||= requestAnimationFrame(() => this.#work());
  }

  #work(): void {
    this.#frame = 0;
    const deadline = performance.now() + millisecondsPerFrame;
    for (const [canvas, job] of this.#jobs) {
      while (!job.next().done) if (performance.now() > deadline) return void this.#workSoon();
      this.#jobs.delete(canvas);
    }
  }
}
