// A side-scroller on a plain canvas, with a camera, parallax, and a trail that shows what the controller is doing.
import type { Mode, Rect, Vec2, WholeCollider } from "ledge-side-scroller/toolbox";
import {
  aabb_overlaps,
  Camera2D,
  Character,
  FixedStep,
  KeyboardState,
  tick_seconds,
  World,
} from "ledge-side-scroller/toolbox";

const tile_size = 32;
const rows = String.raw`
                                                                     o o
                          o o o                                     =====
                         =======              o o
                  o
                /####\                                         o              F
      o o o    /######\            o                         ####           ######
##############################   #####   ####         ###########  ^^  ###########
##############################   #####   ####         ############################
##############################   #####   ####         ############################
##############################   #####   ####         ############################`.split("\n");

/** The cells that hold this character. The world leaves those empty. */
function cells_with(character: string): Rect[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((one, x) =>
      one === character ? { left: x * tile_size, top: y * tile_size, width: tile_size, height: tile_size } : [],
    ),
  );
}

const bounds = { left: 0, top: -200, width: 82 * tile_size, height: rows.length * tile_size + 200 };
const start = { x: 80, y: 7 * tile_size };
const lift = { box: { left: 1450, top: 224, width: 110, height: 14 }, travel: { x: 160, y: 0 }, seconds: 1.5 };
const ends = [-tile_size, bounds.width].map((left) => ({
  box: { ...bounds, left, width: tile_size },
  wall_jump: false,
}));
const world = World.from_tiles(rows, { tile_size, lifts: [lift], colliders: ends });
const hero = new Character({ position: start, tuning: { jump_height: 112 } });
const camera = new Camera2D({
  viewport: { width: 960, height: 540 },
  bounds,
  dead_zone: { left: -32, top: -80, width: 64, height: 160 },
  look_ahead: { x: 150 },
  smoothing: 0.85,
});
const keys = new KeyboardState();
const clock = new FixedStep();
const ground = world.colliders();
const flags = cells_with("F");
const trail: { at: Vec2; mode: Mode }[] = [];
let coins = cells_with("o");
let has_won = false;
let before = hero.position;

function tick(): void {
  before = hero.position;
  world.advance();
  const events = hero.step(keys.sample(), world);
  const body = hero.box;
  coins = coins.filter((coin) => !aabb_overlaps(body, coin));
  has_won ||= flags.some((flag) => aabb_overlaps(body, flag));
  if (events.hurt || body.top > bounds.top + bounds.height) {
    hero.teleport(start, world);
    camera.center_on(start);
    before = start;
  }
  if (events.dashed) camera.shake(4);
  camera.follow(hero.position, hero.velocity, tick_seconds);
  if (world.tick % 3 === 0 && trail.push({ at: hero.position, mode: hero.mode }) > 80) trail.shift();
}

const context = document.querySelector("canvas")?.getContext("2d") as CanvasRenderingContext2D;
const status = document.querySelector("[role=status]") as HTMLElement;
const trail_colors: Partial<Record<Mode, string>> = { ground: "#ffffff", jump: "#ffd23f", dash: "#ff4fa3" };

function fill(color: string, points: [number, number][]): void {
  context.fillStyle = color;
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.fill();
}

function fill_box(color: string, { left, top, width, height }: Rect, radius = 0): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(left, top, width, height, radius);
  context.fill();
}

function draw_hills(color: string, factor: number, height: number): void {
  const scrolled = camera.parallax(factor, clock.alpha).x;
  const ridge = (x: number): number =>
    540 - height - 46 * Math.sin((x + scrolled) / 130 + height) - 18 * Math.sin((x + scrolled) / 47);
  const points = Array.from({ length: 121 }, (_, index): [number, number] => [8 * index, ridge(8 * index)]);
  fill(color, [...points, [960, 540], [0, 540]]);
}

function draw_collider({ box, top, surface }: WholeCollider): void {
  const [left, right, bottom] = [box.left, box.left + box.width, box.top + box.height];
  if (surface === "one_way") fill_box("#b9803f", { ...box, height: 10 }, 5);
  for (let x = left; surface === "hazard" && x < right; x += 16)
    fill("#e0344b", [
      [x, bottom],
      [x + 8, box.top],
      [x + 16, bottom],
    ]);
  if (surface !== "solid") return;
  const edge: [number, number][] = [
    [left - 0.5, box.top + top.left],
    [right + 0.5, box.top + top.right],
  ];
  fill("#33445c", [...edge, [right + 0.5, bottom + 0.5], [left - 0.5, bottom + 0.5]]);
}

function draw(): void {
  context.resetTransform();
  fill_box("#9fd8f5", { left: 0, top: 0, width: 960, height: 540 });
  draw_hills("#86c0e0", 0.15, 290);
  draw_hills("#69a7b8", 0.4, 190);

  camera.apply(context, clock.alpha);
  for (const collider of ground) if (camera.is_visible(collider.box, tile_size)) draw_collider(collider);
  for (const box of world.lift_boxes()) fill_box("#b9803f", box, 5);
  for (const { left, top } of coins) fill_box("#ffc933", { left: left + 7, top: top + 7, width: 18, height: 18 }, 9);
  for (const { left, top } of flags)
    fill("#e0344b", [
      [left, top + 32],
      [left, top - 32],
      [left + 30, top - 20],
      [left + 4, top - 8],
      [left + 4, top + 32],
    ]);
  for (const { at, mode } of trail)
    fill_box(trail_colors[mode] ?? "#3d6fe0", { left: at.x - 2, top: at.y - 18, width: 4, height: 4 }, 2);

  // The hero is drawn between the last two ticks, as the camera is, so that nothing judders at any frame rate.
  const { position, box, facing } = hero;
  const left = box.left - (position.x - before.x) * (1 - clock.alpha);
  const top = box.top - (position.y - before.y) * (1 - clock.alpha);
  fill_box("#ff6b4a", { ...box, left, top }, 8);
  for (const eye of [6, 14])
    fill_box("#1d1b2e", { left: left + eye + 3 * facing, top: top + 8, width: 4, height: 8 }, 2);

  const text = has_won ? "You made it!" : "Arrows run, Space jumps, Shift dashes.";
  const line = `${text} Coins left: ${coins.length}`;
  if (status.textContent !== line) status.textContent = line;
}

let last_time: number | undefined;
function frame(time: number): void {
  for (let ticks = clock.advance((time - (last_time ?? time)) / 1000); ticks > 0; ticks--) tick();
  last_time = time;
  draw();
  requestAnimationFrame(frame);
}
camera.center_on(start);
requestAnimationFrame(frame);
