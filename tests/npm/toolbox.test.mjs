// What the toolbox does. The rules themselves are tested in C++; these tests are about their way into JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { importWatchingMemory } from "./memory.mjs";

const { toolbox, memorySize } = await importWatchingMemory("toolbox.js");
const { aabb_move, aabb_overlaps, Camera2D, Character, cast_box, cast_ray, FixedStep, integrate } = toolbox;
const { KeyboardState, Mover, overlapping, SeededRandom, slope, Timer, Tuning, World } = toolbox;

const box = (left, top, width, height) => ({ left, top, width, height });
const floor = { box: box(-5000, 0, 10000, 64), id: 1 };
const near = (found, wanted) => assert.ok(Math.abs(found - wanted) < 1e-6, `${found} is not ${wanted}`);

/** Returns the names of the events that were set on any tick. */
function hold(hero, world, input, ticks) {
  const seen = new Set();
  for (let tick = 0; tick < ticks; tick++) {
    world.advance();
    for (const [name, value] of Object.entries(hero.step(input, world))) if (value === true) seen.add(name);
  }
  return [...seen].sort().join();
}

function standing(colliders = [], tuning = {}, lifts = []) {
  const world = new World([floor, ...colliders], lifts);
  const hero = new Character({ tuning });
  hold(hero, world, {}, 1);
  return [hero, world];
}

test("a jump is as high as its tuning says, and reports its landing", () => {
  const [hero, world] = standing([], { jump_height: 120 });
  let [highest, events] = [0, {}];
  while (!events.landed) {
    events = hero.step({ jump: true }, world);
    highest = Math.max(highest, -hero.position.y);
  }
  assert.ok(Math.abs(highest - 120) < 0.1);
  assert.deepEqual([events.stood_on, events.bumped, hero.mode], [{ id: 1, normal: { x: 0, y: -1 } }, null, "ground"]);
  assert.ok(events.impact_speed > 500);
});

test("each event has its own name", () => {
  const zone = (surface) => [{ box: box(20, -100, 99, 100), surface }];
  assert.equal(hold(...standing(zone("hazard")), { right: true }, 20), "hurt");
  assert.equal(hold(...standing(zone("water")), { right: true }, 20), "splashed");
  assert.equal(hold(...standing(zone("spring")), { right: true }, 20), "sprung");
  assert.equal(hold(...standing(), { dash: true }, 2), "dashed");
  assert.equal(hold(...standing([{ box: box(-99, -60, 199, 9) }]), { jump: true }, 9), "bumped_head,jumped");
  const press = { box: box(-50, -80, 100, 20), travel: { x: 0, y: 60 }, seconds: 0.2, one_way: false };
  assert.equal(hold(...standing([], {}, [press]), {}, 22), "crushed");
  for (const [colliders, tuning, name] of [
    [zone("solid"), {}, "wall_jumped"],
    [[], { air_jumps: 1 }, "air_jumped"],
  ]) {
    const [hero, world] = standing(colliders, tuning);
    hold(hero, world, { jump: true, right: true }, 20);
    hold(hero, world, {}, 1);
    assert.deepEqual(hold(hero, world, { jump: true }, 1).split(",").sort(), ["jumped", name].sort());
  }
});

test("characters that take turns, each with a tuning of its own, do not disturb each other", () => {
  const world = new World([floor]);
  const make = (index) => new Character({ tuning: { top_speed: 100 + index } });
  const crowd = Array.from({ length: 300 }, (_, index) => make(index));
  for (let tick = 0; tick < 100; tick++) for (const one of crowd) one.step({ right: true, jump: tick > 50 }, world);
  crowd.forEach((one, index) => {
    const alone = make(index);
    for (let tick = 0; tick < 100; tick++) alone.step({ right: true, jump: tick > 50 }, world);
    assert.deepEqual([one.position, one.velocity.x], [alone.position, 100 + index]);
  });
});

test("writing into the position or the velocity counts, and an old position stays as it was", () => {
  const [hero, world] = standing();
  const before = hero.position;
  hero.velocity.y = -400;
  hero.step({}, world);
  assert.deepEqual(before, { x: 0, y: 0 });
  assert.ok(hero.position.y < -3);
  hero.position.x = 70;
  assert.equal(hero.box.left, 58);
  hero.position.x = Number.NaN;
  assert.throws(() => hero.step({}, world), /position\.x .* not NaN/);
  hero.step({}, world);
  assert.equal(hero.position.x, 70);
});

test("a game can drive, launch and teleport a character, and change its tuning on any tick", () => {
  const [hero, world] = standing([{ box: box(500, -500, 200, 500) }]);
  hero.drive({ x: 0, y: -120 });
  assert.equal(hero.velocity.y, -120);
  hero.step({}, world);
  near(hero.position.y, -1);
  assert.equal(hero.teleport({ x: 600, y: -200 }, world), false);
  assert.equal(hero.teleport({ x: 100, y: 0 }, world), true);
  hero.tuning.top_speed = 450;
  hold(hero, world, { left: true }, 60);
  assert.deepEqual([hero.velocity.x, hero.facing], [-450, -1]);
  hero.launch({ x: 50, y: -300 }, 1);
  hold(hero, world, { left: true }, 10);
  assert.deepEqual([hero.velocity.x, hero.grounded], [50, false]);
});

test("a crate is pushed smoothly, and its solid goes along", () => {
  const [hero, world] = standing();
  const start = box(12, -32, 32, 32);
  const crate = new Mover({ box: start, solid: world.solids.add({ box: start, id: 7 }) });
  for (let tick = 0; tick < 120; tick++) {
    world.advance();
    assert.ok(hero.push(crate, { right: true }, 100));
    crate.step(world);
    hero.step({ right: true }, world);
  }
  near(crate.box.left, 112);
  assert.deepEqual(world.solids.find(crate.solid).box, crate.box);
  assert.ok(world.solids.remove(crate.solid));
  assert.deepEqual([world.solids.remove(crate.solid), world.solids.find(crate.solid)], [false, null]);
});

test("a shot flies level, and passes what it is told to ignore", () => {
  const world = new World([1, 2].map((id) => ({ box: box(100 * id, -50, 1, 100), id })));
  const shot = new Mover({ box: box(0, 0, 4, 4), gravity: 0 });
  shot.velocity.x = 60_000;
  assert.deepEqual(shot.step(world, { ignore: [1] }).bumped, { id: 2, normal: { x: -1, y: 0 } });
  assert.deepEqual([shot.box, shot.grounded], [box(196, 0, 4, 4), false]);
});

test("a lift follows its corners and carries its rider, who may come from another world", () => {
  const lift = { box: box(-50, 0, 100, 9), via: [{ x: 100, y: 0 }], travel: { x: 100, y: -100 }, seconds: 1 };
  const world = new World([], [lift]);
  const [hero, worldBefore] = standing();
  hold(hero, worldBefore, {}, 200);
  hold(hero, world, {}, 90);
  assert.deepEqual(world.lift_boxes(), [box(50, -50, 100, 9)]);
  near(hero.position.y, -50);
});

test("tiles as text, as rows of numbers and as one flat list give the same world", () => {
  const options = { tile_size: { width: 16, height: 8 }, origin: { x: -16, y: 0 } };
  const boxes = (tiles, more) =>
    World.from_tiles(tiles, { ...options, ...more })
      .colliders()
      .map((one) => one.box);
  const wanted = [box(0, 0, 32, 16), box(-16, 16, 16, 8)];
  for (const tiles of [[" ##", "🌲##", "#"], "\ufeff ##\r\n ##\r#", [["0", "1", "12"], "011", "1"]])
    assert.deepEqual(boxes(tiles), wanted);
  assert.deepEqual(boxes([[-1, 3, 9], [0, 1, 1], [5]]), wanted);
  assert.deepEqual(boxes(Uint8Array.of(9, 2, 2, 0, 2, 2, 2, 0, 0), { columns: 3, legend: { 2: "solid" } }), wanted);
  const [ramp, ice] = World.from_tiles(["/i"], {
    legend: { "/": "slope_up", i: { friction: 0.1, id: 4 } },
  }).colliders();
  assert.deepEqual(ramp, slope({ x: 0, y: 32 }, { x: 32, y: 0 }, 32));
  assert.deepEqual([ice.box, ice.friction, ice.id], [box(32, 0, 32, 32), 0.1, 4]);
});

test("casts and overlaps find what they are asked for", () => {
  const spikes = Array.from({ length: 300 }, (_, index) => ({
    box: box(index, -9, 1, 9),
    surface: "hazard",
    id: index + 2,
  }));
  const world = new World([floor, ...spikes]);
  const [from, down] = [
    { x: 0.5, y: -100 },
    { x: 0, y: 200 },
  ];
  assert.deepEqual(cast_ray(world, from, down), {
    ...floor,
    surface: "solid",
    share: 0.5,
    position: { x: 0.5, y: 0 },
    normal: { x: 0, y: -1 },
  });
  assert.equal(cast_ray(world, from, down, { surfaces: ["hazard", "solid"] }).id, 2);
  assert.equal(cast_box(world, box(0, -50, 9, 9), down, { ignore: [1] }), null);
  assert.equal(overlapping(world, box(0, -5, 999, 1), { surfaces: ["hazard"], ignore: [2, 3] }).length, 298);
  assert.deepEqual(aabb_move(box(0, -20, 8, 8), { x: 50, y: 50 }, [box(30, -99, 9, 99), floor.box]), {
    rect: box(22, -8, 8, 8),
    hits: [
      { normal: { x: 0, y: -1 }, solid: 1 },
      { normal: { x: -1, y: 0 }, solid: 0 },
    ],
  });
  assert.deepEqual(
    [7, 8].map((left) => aabb_overlaps(box(0, 0, 8, 8), box(left, 0, 8, 8))),
    [true, false],
  );
});

test("the camera keeps its dead zone and its bounds, and maps points both ways", () => {
  const camera = new Camera2D({ bounds: box(0, 0, 9600, 640), dead_zone: box(-100, -80, 200, 160) });
  camera.center_on({ x: 1000, y: 0 });
  camera.follow({ x: 1130, y: 320 });
  assert.deepEqual(
    [camera.center, camera.position, camera.view],
    [{ x: 1030, y: 320 }, { x: 550, y: 0 }, box(550, 0, 960, 640)],
  );
  assert.deepEqual(
    [camera.parallax(0.5), camera.parallax(1, 0.5)],
    [
      { x: 275, y: 0 },
      { x: 535, y: 0 },
    ],
  );
  camera.zoom = 2;
  assert.deepEqual(camera.world_to_screen({ x: 1040, y: 320 }), { x: 500, y: 320 });
  assert.deepEqual(camera.screen_to_world({ x: 500, y: 320 }), { x: 1040, y: 320 });
  assert.deepEqual(
    [0, 200].map((margin) => camera.is_visible(box(600, 300, 9, 9), margin)),
    [false, true],
  );
  const calls = [];
  camera.apply({ transform: (...values) => calls.push(values) });
  assert.deepEqual(calls, [[2, 0, 0, 2, -1580, -320]]);
  camera.frame(
    [
      { x: 1000, y: 320 },
      { x: 2920, y: 320 },
    ],
    1,
    { padding: 0 },
  );
  assert.equal(camera.zoom, 0.5);
});

test("a tuning can be scaled, copied, and made of another engine's figures", () => {
  const small = new Tuning({ dash: false }).scaled(0.5);
  assert.deepEqual([small.jump_height, small.time_to_apex, small.unit, small.dash], [54, 0.38, 0.5, false]);
  assert.deepEqual({ ...new Tuning(JSON.parse(JSON.stringify(small))) }, { ...new Tuning(small) });
  assert.equal(new Character({ tuning: { ...small, air_jumps: 1 } }).box.width, 12);
  const other = Tuning.from({ gravity: 900, jump_speed: 300, run_speed: 120, height: 14 });
  near(other.gravity, 900);
  near(other.jump_speed, 300);
  assert.deepEqual([other.top_speed, other.height], [120, 14]);
});

test("time and random numbers are those of the library", () => {
  const clock = new FixedStep();
  assert.deepEqual([clock.advance(1 / 48), clock.alpha, clock.advance(10)], [2, 0.5, 8]);
  const timer = new Timer(1);
  assert.deepEqual(
    [timer.advance(0.75), timer.progress, timer.remaining, timer.advance(1), timer.running],
    [false, 0.75, 0.25, true, false],
  );
  assert.deepEqual(integrate(1, 2, 10, 1), { position: 8, velocity: 12 });
  assert.deepEqual(integrate({ x: 1, y: 0 }, { x: 2, y: 0 }, { x: 0, y: 10 }, 1).position, { x: 3, y: 5 });
  // The first number of mulberry32 for this seed is well known.
  const [random, twin] = [new SeededRandom(0), new SeededRandom(0)];
  const fork = random.fork();
  assert.equal(twin.next_u32(), 1144304738);
  assert.equal(fork.next(), new SeededRandom(1144304738).next());
  assert.equal(random.integer(-9, -2), twin.integer(-9, -2));
});

test("a tap between two ticks is not lost, and a lost focus lets go", () => {
  const target = new EventTarget();
  const keys = new KeyboardState({ target, bindings: { action: ["KeyX"] } });
  const send = (type, code, more) =>
    target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, ...more }));
  assert.deepEqual(
    [send("keydown", "KeyX"), send("keydown", "KeyQ"), send("keydown", "KeyD", { ctrlKey: true })],
    [false, true, true],
  );
  send("keyup", "KeyX");
  assert.deepEqual(
    [keys.sample().action, keys.pressed("KeyX"), keys.sample().action, keys.held("KeyQ")],
    [true, true, false, true],
  );
  send("keydown", "ArrowRight");
  send("blur");
  assert.equal(keys.sample().right, false);
  keys.stop();
  send("keydown", "KeyQ");
  assert.equal(keys.held("KeyQ"), false);
});

test("a bad argument throws an error that names it and its value", () => {
  const [hero, world] = standing();
  for (const [call, message] of [
    [() => new World([floor, { box: box(0, 0, -5, 1) }]), /^colliders\[1\]\.box\.width must be .* not -5$/],
    [
      () => new World([{ box: { x: 0, y: 0, width: 1, height: 1 } }]),
      /^colliders\[0\]\.box\.left must be a number, not undefined$/,
    ],
    [() => new World([null]), /^colliders\[0\] must be an object, not null$/],
    [() => new World([{ ...floor, surface: "lava" }]), /^colliders\[0\]\.surface must be one of .* not "lava"$/],
    [() => new World([{ ...floor, id: 1.5 }]), /^colliders\[0\]\.id must be a whole number .* not 1\.5$/],
    [
      () => new World([], [{ ...floor, travel: { x: 1, y: "2" } }]),
      /^lifts\[0\]\.travel\.y must be a number, not "2"$/,
    ],
    [() => new World([{ ...floor, surfce: "hazard" }]), /^colliders\[0\]\.surfce is unknown/],
    [() => new World([], [{ ...floor, travel: { x: 1, y: 2 }, oneWay: false }]), /^lifts\[0\]\.oneWay is unknown/],
    [() => cast_ray(world, { x: 0, y: 0 }, { x: 0, y: 0 }, { surface: ["hazard"] }), /^surface is unknown/],
    [() => hero.step({ jump: { isDown: false } }, world), /^input\.jump must be true or false/],
    [() => hero.step(new KeyboardState(), world), /sample/],
    [() => hero.step({}, new World([], [{ ...floor, travel: { x: 1, y: 2 } }])), /has lifts, so call its advance/],
    [() => new KeyboardState({ bindings: { left: ["a"] } }), /not "a"$/],
    [() => new Tuning({ gravity: 900 }), /Tuning\.from/],
    [() => World.from_tiles([1, 1, 1], { columns: 2 }), /divided by columns/],
    [() => World.from_tiles([1, 1]), /^columns must be/],
    [() => World.from_tiles("0,0,1\n1,1,1"), /^tiles\[0\] must be split into its numbers, not "0,0,1"/],
    [() => World.from_tiles(["#"], { tilesize: 8 }), /no option "tilesize"/],
    [
      () => World.from_tiles(["#"], { legend: { "#": "rock" } }),
      /^legend\["#"\]\.surface must be one of .* not "rock"$/,
    ],
    [() => World.from_tiles(["#"], { tile_size: 0 }), /^tile_size\.width must be .* not 0$/],
    [() => new Character({ tuning: { jump_hieght: 9 } }), /no 'jump_hieght'; the nearest key is jump_height$/],
    [() => new Character({ tuning: { jump_height: 0 } }), /^jump_height must be .* not 0$/],
    [() => new Character({ tuning: { dash: 1 } }), /^dash must be true or false, not 1$/],
    [() => Object.assign(hero.tuning, { top_sped: 1 }), /top_sped/],
    [() => hero.step({}), /^world must be a World from the same import, not undefined$/],
    [() => hero.step(world), /^world must be a World/],
    [() => hero.drive({ x: Number.POSITIVE_INFINITY, y: 0 }), /^velocity\.x must be .* not Infinity$/],
    [() => new Camera2D({ dead_zone: { x: 1 } }), /no 'dead_zone\.x'/],
    [() => new Camera2D({ smoothing: 2 }), /^smoothing must be a number from 0 to 1, not 2$/],
    [() => new Camera2D({ viewport: { x: 1, y: 1 } }), /^viewport\.width must be a number/],
    [() => new Mover({ box: floor.box, gravty: 1 }), /not "gravty"$/],
    [() => new SeededRandom(-1), /^seed must be .* not -1$/],
    [() => aabb_move(floor.box, { x: 0, y: 0 }, [floor]), /^solids\[0\]\.left must be a number/],
  ])
    assert.throws(call, { message }, String(call));
  assert.equal(hold(hero, world, { jump: true }, 1), "jumped");
});

test("an hour of play does not grow the memory, even if it never pauses", () => {
  const [, world] = standing();
  const camera = new Camera2D();
  let [hero, shot, solid] = [];
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      if (tick % 120 === 0) {
        hero = new Character({ tuning: { top_speed: 200 } });
        shot = new Mover({ box: box(0, -9, 4, 4), velocity: { x: 99, y: 0 } });
        if (solid) world.solids.remove(solid);
        solid = world.solids.add({ box: box(tick % 999, -200, 50, 9) });
      }
      world.advance();
      shot.step(world);
      hero.step({ right: true, jump: tick % 50 < 30 }, world);
      camera.follow(hero.position, hero.velocity);
      if (tick % 10 === 0) cast_ray(world, hero.position, { x: 99, y: 99 });
    }
  };
  play(12_000);
  const before = memorySize();
  play(3600 * 120);
  assert.equal(memorySize(), before);
});

test("worlds that are dropped are freed by themselves", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const colliders = Array.from({ length: 2000 }, (_, index) => ({ box: box(50 * index, 0, 40, 9) }));
  const sizes = [];
  for (let round = 0; round < 30; round++) {
    new World(colliders).advance();
    collectGarbage();
    await new Promise((resolve) => setTimeout(resolve));
    sizes.push(memorySize());
  }
  assert.ok(sizes.at(-1) < 2 * sizes[4], String(sizes));
  const world = new World();
  world.dispose();
  assert.throws(() => world.advance(), /disposed/);
});
