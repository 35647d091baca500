// ledge-side-scroller/toolbox: Ledge's controller, collision and camera for your own game. docs/toolbox.md is the manual.
/*! Ledge, MIT licence. */
export { Camera2D, type CameraConfig, type Framing, type Transform, type Transformable } from "./camera.js";
export {
  aabb_move,
  aabb_overlaps,
  type CastHit,
  cast_box,
  cast_ray,
  type Found,
  type Hit,
  type MoveResult,
  overlapping,
  type Query,
} from "./casts.js";
export { Character, type CharacterOptions, type Mode } from "./character.js";
export type { Events, Input, Touch } from "./events.js";
export type { Extent, Rect, Vec2 } from "./geometry.js";
export { type Bindings, type KeyboardOptions, KeyboardState, type KeySource } from "./keyboard.js";
export { Mover, type MoverEvents, type MoverOptions } from "./mover.js";
export { SeededRandom } from "./random.js";
export { type Collider, type Lift, type Slant, type Surface, slope, type WholeCollider } from "./shapes.js";
export type { TileKind, TileOptions, Tiles } from "./tiles.js";
export { FixedStep, integrate, type Motion, Timer, tick_seconds, ticks_per_second } from "./time.js";
export { type Physics, Tuning } from "./tuning.js";
export type { TuningValues } from "./tuning_values.js";
export { type Filter, type SolidHandle, type Solids, World } from "./world.js";
