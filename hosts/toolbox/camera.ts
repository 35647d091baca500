// A following camera.
import { flag, number, object, refuse } from "./arguments.js";
import {
  type Extent,
  get_box,
  get_point,
  type Rect,
  send_list,
  set_box,
  set_extent,
  set_options,
  set_point,
  type Vec2,
} from "./geometry.js";
import { Size, ViewAt } from "./layouts.js";
import { type Address, check, first, get_flag, get_number, result, second, wasm } from "./module.js";
import { Resource } from "./ownership.js";
import { address_of, to_number } from "./settings.js";
import { tick_seconds } from "./time.js";

/** Every feature is off until you set it. */
export interface CameraConfig {
  /** What it shows at zoom 1, in world units. The default is 960 by 640. */
  viewport?: Extent;
  /** The view stays inside. On an axis where it cannot, it is centred. */
  bounds?: Rect | null;
  /** The target moves freely in this box about the view's centre. */
  dead_zone?: Rect;
  /** How far the view leads in the direction of travel. */
  look_ahead?: Partial<Vec2>;
  /** Share of the distance that is kept per 1/60 s. 0 is rigid, and 0.85 is calm. */
  smoothing?: number;
  /** The same for the vertical axis alone. */
  smoothing_y?: number;
  /** Centres on the height last stood at, so that a jump does not bob the view. Pass `grounded` to `follow`. */
  platform_snap?: boolean;
  /** The target never comes closer than this to the view's edge. */
  hard_margin?: number;
  /** Seconds of travel the other way before the look-ahead turns. */
  turn_delay?: number;
  /** How far to look down in a long fall. */
  fall_look?: number;
  /** Seconds until a fall counts as long. */
  fall_delay?: number;
  /** Seconds for the move to the next room. */
  room_time?: number;
  shake_half_life?: number;
  /** Scrolls by whole pixels. */
  pixel_snap?: boolean;
  /** For pixel art: the world units in one of its pixels. Each is then drawn at a whole number of the stage's. */
  art_pixel?: number;
  /** From the target to the point that is followed: a y of -100 shows more above a hero than below. */
  offset?: Partial<Vec2>;
  zoom?: number;
}

/** How `frame` fits several targets. */
export interface Framing {
  /** World units that are kept round the targets. The default is 80. */
  padding?: number;
  /** The default is 0.25. */
  min_zoom?: number;
  /** The default is 1. */
  max_zoom?: number;
}

/** A point of the world is drawn at `point * scale + offset`, in pixels. */
export interface Transform {
  scale: number;
  offset: Vec2;
}

/** The part of a canvas's 2D context that `apply` needs. */
export interface Transformable {
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
}

const at_rest: Vec2 = { x: 0, y: 0 };

/** Where a method takes `alpha`, pass `FixedStep.alpha` to get the moment between the last two steps. */
export class Camera2D {
  /** @internal */
  readonly resource: Resource;

  constructor(config: CameraConfig = {}) {
    const { viewport = { width: 960, height: 640 } } = object(config, "config");
    this.resource = new Resource(wasm.ledge_camera_new(set_extent(first, viewport, "viewport"), result));
    this.configure(config);
    this.center_on({ x: viewport.width / 2, y: viewport.height / 2 });
  }

  get #handle(): Address {
    return this.resource.handle;
  }

  /** Changes the settings that you name, without losing the place. */
  configure(config: CameraConfig): void {
    const { viewport, bounds, zoom, ...rest } = object(config, "config");
    if (viewport !== undefined)
      check(wasm.ledge_camera_set_viewport(this.#handle, set_extent(first, viewport, "viewport")));
    if (bounds !== undefined)
      check(wasm.ledge_camera_set_bounds(this.#handle, bounds === null ? 0 : set_box(first, bounds, "bounds")));
    if (zoom !== undefined) this.zoom = zoom;
    this.#set_all(rest, "");
  }

  /** The canvas's size in pixels. The viewport is fitted into it. Without this, the stage is the viewport. */
  set_stage(pixels: Extent): void {
    check(wasm.ledge_camera_set_stage(this.#handle, set_extent(first, pixels, "pixels")));
  }

  /** The view stays inside whichever room holds the target, and follows freely outside them all. */
  set_rooms(rooms: readonly Rect[]): void {
    check(wasm.ledge_camera_set_rooms(this.#handle, send_list(rooms, "rooms", Size.box, set_box), rooms.length));
  }

  /** Cuts to a target there. Use it at the start, and after a teleport. */
  center_on(point: Vec2): void {
    check(wasm.ledge_camera_center_on(this.#handle, set_point(first, point, "point")));
  }

  /** Call it once per tick. The look-ahead goes by `velocity`, and `grounded` matters only to `platform_snap`. */
  follow(target: Vec2, velocity: Vec2 = at_rest, seconds: number = tick_seconds, grounded = false): void {
    set_point(first, target, "target");
    set_point(second, velocity, "velocity");
    check(
      wasm.ledge_camera_follow(this.#handle, first, second, number(seconds, "seconds"), flag(grounded, "grounded")),
    );
  }

  /** Follows several targets, and zooms to hold them all. */
  frame(targets: readonly Vec2[], seconds: number = tick_seconds, framing: Framing = {}): void {
    check(wasm.ledge_framing_defaults(first));
    set_options(first, framing, ["padding", "min_zoom", "max_zoom"]);
    const list = send_list(targets, "targets", Size.point, set_point);
    check(wasm.ledge_camera_frame(this.#handle, list, targets.length, number(seconds, "seconds"), first));
  }

  /** Shakes the picture by up to this many world units. */
  shake(amplitude: number): void {
    check(wasm.ledge_camera_shake(this.#handle, number(amplitude, "amplitude")));
  }

  /** The middle of the view. */
  get center(): Readonly<Vec2> {
    return get_point(this.#view(1) + ViewAt.center);
  }

  /** The view's top left corner. */
  get position(): Readonly<Vec2> {
    return get_point(this.#view(1));
  }

  /** All of the world that the stage shows. */
  get view(): Readonly<Rect> {
    return get_box(this.#view(1));
  }

  get zoom(): number {
    return get_number(this.#view(1) + ViewAt.zoom);
  }

  set zoom(zoom: number) {
    check(wasm.ledge_camera_set_zoom(this.#handle, number(zoom, "zoom")));
  }

  /** From world units to pixels. */
  transform(alpha = 1): Transform {
    const at = this.#view(alpha);
    return { scale: get_number(at + ViewAt.scale), offset: get_point(at + ViewAt.offset) };
  }

  /** Multiplies `transform` onto a canvas context's own, so that you can then draw in world units. */
  apply(context: Transformable, alpha = 1): void {
    if (typeof context?.transform !== "function") refuse("context", "a canvas's 2D context", context);
    const { scale, offset } = this.transform(alpha);
    context.transform(scale, 0, 0, scale, offset.x, offset.y);
  }

  /** How far a layer has scrolled: a factor of 0 is fixed to the screen, and 1 to the world. */
  parallax(factor: number, alpha = 1): Vec2 {
    return get_point(
      check(wasm.ledge_camera_parallax(this.#handle, number(factor, "factor"), number(alpha, "alpha"), result)),
    );
  }

  /** Where to draw the followed sprite. Under `pixel_snap` this is a whole pixel that holds still in a steady run. */
  sprite_position(point: Vec2, alpha = 1): Vec2 {
    set_point(first, point, "point");
    return get_point(check(wasm.ledge_camera_sprite_position(this.#handle, first, number(alpha, "alpha"), result)));
  }

  world_to_screen(point: Vec2): Vec2 {
    return get_point(check(wasm.ledge_camera_world_to_screen(this.#handle, set_point(first, point, "point"), result)));
  }

  screen_to_world(pixel: Vec2): Vec2 {
    return get_point(check(wasm.ledge_camera_screen_to_world(this.#handle, set_point(first, pixel, "pixel"), result)));
  }

  /** Whether the box overlaps the view, or comes within `margin` of it. */
  is_visible(box: Rect, margin = 0): boolean {
    set_box(first, box, "box");
    return get_flag(check(wasm.ledge_camera_is_visible(this.#handle, first, number(margin, "margin"), result)));
  }

  #view(alpha: number): Address {
    return check(wasm.ledge_camera_view(this.#handle, number(alpha, "alpha"), result));
  }

  /** The module knows a member of a point or a box by a key such as "look_ahead.x". */
  #set_all(values: object, prefix: string): void {
    for (const [name, value] of Object.entries(values)) {
      const key = prefix + name;
      if (value && typeof value === "object" && !prefix) this.#set_all(value, `${key}.`);
      else if (value !== undefined) check(wasm.ledge_camera_set(this.#handle, address_of(key), to_number(key, value)));
    }
  }
}
