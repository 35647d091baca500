// Paints any part of a level at any size: its art, and the figures over it.
import { type Box, type Figure, type Legend, spriteLength } from "../protocol";
import type { View } from "../state/viewing";

/** The side of the squares by which sprites are found, in the map's pixels. */
const square = 256;
/** A sprite that covers more squares than this is looked at for every part. */
const mostSquares = 64;

const touches = (a: Box, b: Box): boolean =>
  a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];

/** Which sprites lie in which square. */
class SpriteIndex {
  readonly #bySquare = new Map<number, number[]>();
  readonly #large: number[] = [];

  constructor(sprites: ArrayLike<number>) {
    for (let at = 0; at < sprites.length; at += spriteLength) {
      const number = (offset: number): number => sprites[at + offset] as number;
      const width = Math.abs(number(0)) + Math.abs(number(2));
      const height = Math.abs(number(1)) + Math.abs(number(3));
      const left = number(4) + (number(0) + number(2) - width) / 2;
      const top = number(5) + (number(1) + number(3) - height) / 2;
      if ((width / square + 1) * (height / square + 1) > mostSquares) this.#large.push(at);
      else
        this.#eachSquare(
          [left, top, width, height],
          (key) => this.#bySquare.get(key)?.push(at) ?? this.#bySquare.set(key, [at]),
        );
    }
  }

  /** Where each sprite that may touch the part begins, from the back to the front. */
  near(part: Box): Uint32Array {
    const lists = [this.#large];
    const isWide = (part[2] / square) * (part[3] / square) > this.#bySquare.size;
    if (isWide) for (const list of this.#bySquare.values()) lists.push(list);
    else this.#eachSquare(part, (key) => lists.push(this.#bySquare.get(key) ?? []));
    return Uint32Array.from(lists.flat())
      .sort()
      .filter((at, index, all) => at !== all[index - 1]);
  }

  #eachSquare([left, top, width, height]: Box, visit: (key: number) => unknown): void {
    for (let y = Math.floor(top / square); y * square < top + height; y++)
      for (let x = Math.floor(left / square); x * square < left + width; x++) visit(y * 2 ** 24 + x);
  }
}

const indices = new WeakMap<View, SpriteIndex>();
const paths = new WeakMap<Figure, Path2D>();

export class Painter {
  readonly #figures: Figure[];

  constructor(
    private readonly legend: Legend,
    private readonly view: View,
    findings: Figure[],
    private readonly showsArt: boolean,
  ) {
    this.#figures = [...view.scene.figures, ...findings].sort((a, b) => a.ink - b.ink);
  }

  /** Fills the canvas with `part`. It yields now and then, so that a crowded part does not hold up the page. */
  *paint(canvas: HTMLCanvasElement, part: Box, pixelRatio: number): Generator<void> {
    const context = canvas.getContext("2d");
    if (!context) return;
    const zoom = canvas.width / part[2];
    const toCanvas = (scale: number): void =>
      context.setTransform(zoom / scale, 0, 0, zoom / scale, -part[0] * zoom, -part[1] * zoom);
    const layPaper = (opacity: number): void => {
      toCanvas(1);
      context.globalAlpha = opacity;
      context.fillStyle = this.legend.paper;
      context.fillRect(...this.view.scene.bounds);
    };
    toCanvas(1);
    context.beginPath();
    context.rect(...this.view.scene.bounds);
    context.clip();
    layPaper(1);
    if (this.showsArt) yield* this.#paintArt(context, part, zoom);
    layPaper(this.legend.veil);

    const margin = (4 * pixelRatio) / zoom;
    const near: Box = [part[0] - margin, part[1] - margin, part[2] + 2 * margin, part[3] + 2 * margin];
    for (const figure of this.#figures) {
      if (!touches(figure.box, near)) continue;
      toCanvas(figure.scale);
      this.#paintFigure(context, figure, (pixelRatio * figure.scale) / zoom);
      yield;
    }
  }

  *#paintArt(context: CanvasRenderingContext2D, part: Box, zoom: number): Generator<void> {
    const { sprites, tiles } = this.view.scene.art;
    if (!indices.has(this.view)) indices.set(this.view, new SpriteIndex(sprites));
    context.imageSmoothingEnabled = zoom < 1;
    const snappedX = (x: number): number => Math.round((x - part[0]) * zoom);
    const snappedY = (y: number): number => Math.round((y - part[1]) * zoom);
    let painted = 0;
    for (const at of indices.get(this.view)?.near(part) ?? []) {
      const number = (offset: number): number => sprites[at + offset] as number;
      const tile = tiles[number(6)];
      const image = tile && this.view.images[tile.image];
      if (!image) continue;
      // Each corner lies on a whole pixel, or the paper would show between the tiles as a fine grid.
      const [x, y] = [snappedX(number(4)), snappedY(number(5))];
      const across = [snappedX(number(4) + number(0)) - x, snappedY(number(5) + number(1)) - y] as const;
      const down = [snappedX(number(4) + number(2)) - x, snappedY(number(5) + number(3)) - y] as const;
      context.setTransform(...across, ...down, x, y);
      context.globalAlpha = number(7);
      context.drawImage(image, ...tile.source, 0, 0, 1, 1);
      if (++painted % 256 === 0) yield;
    }
  }

  /** `pixel` is one CSS pixel in the units of the figure. */
  #paintFigure(context: CanvasRenderingContext2D, figure: Figure, pixel: number): void {
    const ink = this.legend.inks[figure.ink];
    const path = paths.get(figure) ?? new Path2D(figure.path);
    paths.set(figure, path);
    if (ink?.fill) {
      context.globalAlpha = this.showsArt && this.view.scene.art.isWhole ? ink.opacityOverArt : ink.opacity;
      context.fillStyle = ink.fill;
      context.fill(path);
    }
    if (!ink?.line) return;
    context.globalAlpha = 1;
    context.strokeStyle = ink.line;
    context.lineWidth = ink.lineWidth * pixel;
    context.lineJoin = "round";
    context.setLineDash(ink.dash ? [ink.dash * pixel] : []);
    context.stroke(path);
  }
}
