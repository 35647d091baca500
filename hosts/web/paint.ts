// Paints the game's draw list; game/view/draw_list.hpp gives its layout.
import type { Game } from "./module";

const wordsPerItem = 5;
const glyphKind = 2;
const glyphs = new Map<number, Path2D>();
const styles = new Map<number, string>();

function styleOf(color: number): string {
  let style = styles.get(color);
  if (style === undefined) {
    // Colours blend and fade all the time, so the cache must not just grow.
    if (styles.size > 2000) styles.clear();
    style = `rgba(${color & 255},${(color >> 8) & 255},${(color >> 16) & 255},${(color >>> 24) / 255})`;
    styles.set(color, style);
  }
  return style;
}

function traceGlyph(game: Game, glyph: number): Path2D {
  const [start, count] = game.view(game.wasm.outline(glyph));
  const kinds = new Uint32Array(game.wasm.memory.buffer, start, count * wordsPerItem);
  const numbers = new Float32Array(game.wasm.memory.buffer, start, count * wordsPerItem);
  const path = new Path2D();
  for (let at = 0; at < kinds.length; at += wordsPerItem) {
    const [controlX = 0, controlY = 0, x = 0, y = 0] = numbers.subarray(at + 1, at + wordsPerItem);
    if (kinds[at] === 0) path.moveTo(x, y);
    else if (kinds[at] === 1) path.lineTo(x, y);
    else path.quadraticCurveTo(controlX, controlY, x, y);
  }
  return path;
}

export function paint(game: Game, context: CanvasRenderingContext2D): void {
  const [figuresAt, count, pointsAt] = game.view(game.wasm.draw());
  let memory = new DataView(game.wasm.memory.buffer);
  const word = (address: number): number => memory.getUint32(address, true);
  const float = (address: number): number => memory.getFloat32(address, true);

  for (let index = 0; index < count; index++) {
    const figure = figuresAt + 4 * wordsPerItem * index;
    const first = pointsAt + 8 * word(figure + 4);
    const size = word(figure + 8);
    const top = word(figure + 12);
    const bottom = word(figure + 16);
    context.fillStyle = styleOf(top);

    if (word(figure) === glyphKind) {
      let path = glyphs.get(size);
      if (!path) {
        path = traceGlyph(game, size);
        glyphs.set(size, path);
        memory = new DataView(game.wasm.memory.buffer); // The call may have grown it.
      }
      context.setTransform(float(first + 8), 0, 0, float(first + 8), float(first), float(first + 4));
      context.fill(path);
      context.resetTransform();
      continue;
    }

    let highest = Number.POSITIVE_INFINITY;
    let lowest = Number.NEGATIVE_INFINITY;
    context.beginPath();
    for (let point = first; point < first + 8 * size; point += 8) {
      const y = float(point + 4);
      highest = Math.min(highest, y);
      lowest = Math.max(lowest, y);
      context.lineTo(float(point), y);
    }
    if (top !== bottom) {
      const gradient = context.createLinearGradient(0, highest, 0, lowest);
      gradient.addColorStop(0, styleOf(top));
      gradient.addColorStop(1, styleOf(bottom));
      context.fillStyle = gradient;
    }
    context.fill();
  }
}
