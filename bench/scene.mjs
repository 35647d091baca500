// The scene of scene.hpp, for the benchmarks that run under Node.
import { SeededRandom } from "../build/web/toolbox.js";

const unitsPerPlatform = 144;
export const lapTicks = 2400;

/** Ground in steps that a jump clears, with a ledge floating over each stretch. @param {number} count */
export function platforms(count) {
  const random = new SeededRandom(4711);
  const boxes = [];
  for (let left = 0; boxes.length < count; left += 2 * unitsPerPlatform) {
    const top = 560 - 16 * random.integer(0, 3);
    boxes.push({ left, top, width: 2 * unitsPerPlatform, height: 640 - top });
    boxes.push({
      left: left + 8 * random.integer(0, 20),
      top: top - 8 * random.integer(16, 24),
      width: 120,
      height: 20,
    });
  }
  return boxes;
}

/** Right is always held. Jump is held for half a second in every 1.1. @param {number} tick */
export const isJumpHeld = (tick) => tick % 132 < 60;

/** Laps start at scattered places, so that a large level is crossed all over. @param {number} lap @param {number} count */
export const lapStart = (lap, count) => ({
  x: 100 + (count * unitsPerPlatform - 7000) * new SeededRandom(lap).next(),
  y: 300,
});
