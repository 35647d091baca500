// The toolbox's other calls, each on a small and a large input. c_bench.cpp makes the same ones through C.
import { aabb_move, Camera2D, Character, cast_box, cast_ray, Snapshot, World } from "../build/web/toolbox-full.js";
import { isJumpHeld, platforms } from "./scene.mjs";

const worldOf = (count) => new World(platforms(count).map((box) => ({ box })));
/** Scattered over the first 400 platforms. @param {number} index */
const xOf = (index) => 100 + ((index * 37) % 50_000);

/** Each takes a size, and gives the call that is timed. */
const calls = {
  step: [
    [1, 100],
    (count) => {
      const world = worldOf(400);
      const crowd = [];
      return (index) => {
        const [who, tick] = [index % count, Math.floor(index / count) % 2400];
        if (tick === 0) crowd[who] = new Character({ position: { x: xOf(index), y: 300 } });
        crowd[who].step({ right: true, jump: isJumpHeld(tick) }, world);
        return crowd[who].position;
      };
    },
  ],
  camera: [
    [0, 1000],
    (rooms) => {
      const camera = new Camera2D({ smoothing: 0.85 });
      camera.set_rooms(
        Array.from({ length: rooms }, (_, room) => ({ left: 960 * room, top: 0, width: 960, height: 640 })),
      );
      return (index) => {
        camera.follow({ x: (2.5 * index) % 960_000, y: 300 }, { x: 300, y: 0 });
        return camera.view;
      };
    },
  ],
  ray: [
    [400, 40000],
    (count) => {
      const world = worldOf(count);
      return (index) => cast_ray(world, { x: xOf(index), y: 300 }, { x: 200, y: 300 });
    },
  ],
  box_cast: [
    [400, 40000],
    (count) => {
      const world = worldOf(count);
      return (index) => cast_box(world, { left: xOf(index), top: 250, width: 24, height: 32 }, { x: 200, y: 300 });
    },
  ],
  aabb_move: [
    [4, 1000],
    (count) => {
      const solids = platforms(count);
      return (index) => aabb_move({ left: index % 500, top: 250, width: 24, height: 32 }, { x: 20, y: 400 }, solids);
    },
  ],
  world: [
    [400, 40000],
    (count) => {
      const colliders = platforms(count).map((box) => ({ box }));
      return () => new World(colliders).dispose();
    },
  ],
  tiles: [
    [2000, 1000000],
    (count) => {
      const cells = Array.from({ length: count }, (_, cell) => (cell % 23 < 9 && cell % 700 < 300 ? 1 : 0));
      return () => World.from_tiles(cells, { columns: 100 }).dispose();
    },
  ],
  snapshot: [
    [1, 1000],
    (solids) => {
      const parts = [worldOf(400), new Character()];
      for (const box of platforms(solids).slice(0, solids)) parts[0].solids.add({ box });
      return () => Snapshot.of(parts).restore(parts);
    },
  ],
};

export const callNames = Object.entries(calls).flatMap(([name, [sizes]]) => sizes.map((size) => [name, size]));

/** In nanoseconds: the median of five rounds of at least 60 ms. @param {string} name @param {number} size */
export function timeCall(name, size) {
  const call = calls[name][1](size);
  const times = [];
  for (let repeats = 1, index = 0; times.length < 5; ) {
    const began = performance.now();
    for (let left = repeats; left > 0; left--) call(index++);
    const milliseconds = performance.now() - began;
    if (milliseconds < 60) repeats *= 2;
    else times.push((milliseconds * 1e6) / repeats);
  }
  return times.sort((a, b) => a - b)[2];
}
