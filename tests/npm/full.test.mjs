// What the full toolbox and the replay module add: all that is saved or loaded, and that it matches the native library.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { verifyReplay } from "../../build/web/replay.js";
import { pathOf, read } from "../web/harness.mjs";
import { importWatchingMemory } from "./memory.mjs";

const { toolbox, memorySize } = await importWatchingMemory("toolbox-full.js");
const {
  Camera2D,
  Character,
  cast_ray,
  Level,
  Mover,
  parse_tuning,
  Replay,
  Run,
  SeededRandom,
  Snapshot,
  Timer,
  Tuning,
  World,
} = toolbox;

const box = (left, top, width, height) => ({ left, top, width, height });
const pinned = ["whole-level", "every-mechanic", "every-thing", "third-revision"].map((name, line) => ({
  text: read(`tests/data/${name}.replay`),
  result: JSON.parse(read("tests/data/pinned.txt").split("\n")[line]),
}));
const hall = `ledge-level 2
name "Hall ü"
bounds 0 0 900 500
start 50 400
goal 800 336 32 64
flag 100 0 8 400
solid 0 400 900 100
hazard 500 390 20 10
coin 150 390
key 200 376 24 24 lock "red"
door 300 0 32 400 lock "red"
end
`;

test("replays give the pinned results, in both modules and tick by tick", () => {
  for (const { text, result } of pinned) {
    assert.deepEqual(verifyReplay(text), result);
    const replay = Replay.parse(text);
    const { seed, difficulty, variant } = result;
    assert.deepEqual({ ...replay.verify(), seed, difficulty, variant }, result);
    const run = replay.start();
    for (const input of replay.inputs()) run.step(input);
    assert.deepEqual(
      [run.ticks, run.coins, run.falls, run.finished],
      [result.ticks, result.coins, result.falls, result.finished],
    );
  }
});

test("a replay that was tampered with does not match, and a text that is none is refused", () => {
  assert.equal(verifyReplay(pinned[0].text.replace(/result 1 \d+/, "result 1 99")).matches, false);
  assert.deepEqual(verifyReplay(`\ufeff${pinned[0].text.replaceAll("\n", "\r\n")}`), pinned[0].result);
  for (const text of ["", pinned[0].text.slice(0, 5000), undefined, " ".repeat(33e6)])
    assert.match(verifyReplay(text).error, /^replay/);
  assert.throws(() => Replay.parse("ledge-replay 99"), /replay:1: .*needs a newer Ledge/);
});

test("the game of the C example ends with the same hash", () => {
  const world = new World([{ box: box(0, 560, 400, 80) }, { box: box(560, 560, 600, 80) }]);
  const hero = new Character({ position: { x: 100, y: 560 }, tuning: { jump_height: 120 } });
  for (let tick = 0; tick < 240; tick++) {
    const below = cast_ray(world, { x: hero.position.x + 10, y: hero.position.y - 1 }, { x: 0, y: 200 });
    world.advance();
    hero.step({ right: true, jump: !below }, world);
  }
  const native = execFileSync(pathOf("build/example_c"), { encoding: "utf8" });
  assert.ok(native.endsWith(`hash ${Snapshot.of([world, hero]).hash}\n`), native);
});

test("a snapshot puts every kind of part back, in this game or in a new one", () => {
  const makeGame = () => {
    const run = new Run(Level.parse(hall));
    const crate = box(90, 300, 20, 20);
    const others = [new Character(), new Character({ position: { x: 70, y: 400 } })];
    const mover = new Mover({ box: crate, solid: run.world.solids.add({ box: crate }) });
    const [camera, random, timer] = [new Camera2D({ smoothing: 0.8 }), new SeededRandom(5), new Timer(9)];
    const play = () => {
      for (let tick = 0; tick < 150; tick++) {
        run.world.advance();
        mover.step(run.world);
        for (const one of [run, ...others])
          one.step({ right: random.chance(0.9), jump: random.chance(0.5) }, ...(one === run ? [] : [run.world]));
        camera.follow(run.hero.position);
        timer.advance();
      }
      return [
        run.hero.position,
        run.coins,
        others.map((one) => one.position),
        mover.box,
        camera.center,
        timer.remaining,
      ];
    };
    return { parts: [run, run.world, ...others, mover, camera, random, timer], play };
  };
  const [game, fresh] = [makeGame(), makeGame()];
  game.play();
  const saved = Snapshot.of(game.parts, { hit_points: 2 });
  const later = game.play();
  assert.ok(!saved.equals(Snapshot.of(game.parts, { hit_points: 2 })));
  for (const { parts, play } of [game, fresh]) {
    parts[0].hero.velocity.x = parts[2].position.y = Number.NaN;
    assert.deepEqual(Snapshot.from_bytes(saved.bytes()).restore(parts), { hit_points: 2 });
    assert.ok(saved.equals(Snapshot.of(parts, saved.own)));
    assert.deepEqual(play(), later);
  }
  assert.throws(() => saved.restore(game.parts.slice(1)), /holds 8 parts, not 7/);
  assert.throws(() => saved.restore([...game.parts].reverse()), /parts\[0\] is of another kind/);
  assert.throws(() => Snapshot.of([new Tuning()]), /parts\[0\] must be/);
  assert.throws(() => Snapshot.from_bytes(saved.bytes().subarray(0, 99)), /damaged or cut off/);
});

test("a snapshot on every tick does not grow the memory", () => {
  const parts = [new World(), new Character()];
  const before = memorySize();
  for (let tick = 0; tick < 30_000; tick++) Snapshot.of(parts, tick).restore(parts);
  assert.equal(memorySize(), before);
});

test("a level gives its parts, and a run plays its things", () => {
  const level = Level.parse(hall);
  assert.deepEqual(
    [level.name, level.start, level.goals, level.coins],
    ["Hall ü", { x: 50, y: 400 }, [box(800, 336, 32, 64)], [{ x: 150, y: 390 }]],
  );
  assert.equal(level.make_world().colliders().length, 3);
  assert.throws(() => Level.parse(hall.replace("solid", "soild")), /^Error: level:7: unknown keyword 'soild'$/);

  const run = new Run(level);
  const door = run.things()[1];
  assert.deepEqual([door.kind, door.word, door.is_there], ["door", "red", true]);
  assert.equal(cast_ray(run.world, { x: 60, y: 380 }, { x: 999, y: 0 }).id, door.id);
  const seen = [];
  while (run.falls === 0) {
    const { flag, coins, things, fate } = run.step({ right: true });
    seen.push(...(flag ? ["flag"] : []), ...(coins ? ["coin"] : []), ...things, ...(fate === "alive" ? [] : [fate]));
  }
  assert.deepEqual(seen, ["flag", "coin", 0, "hurt"]);
  assert.deepEqual([run.hero.position, run.flag, run.coin_boxes()], [{ x: 104, y: 400 }, 0, []]);
  assert.equal(cast_ray(run.world, { x: 60, y: 380 }, { x: 999, y: 0 }), null);

  run.hero.position.x = 400;
  assert.throws(() => Object.assign(run.hero.tuning, { top_speed: 1 }), /pass another to `step`/);
  while (!run.finished) run.step({ right: true }, { tuning: { top_speed: 600 }, hurt_causes_fall: false });
  assert.deepEqual([run.falls, run.hero.velocity.x], [1, 600]);
});

test("a replay that is recorded here is accepted by the native program", () => {
  const inputs = Array.from({ length: 330 }, (_, tick) => ({ right: true, jump: tick > 160, action3: tick < 9 }));
  const replay = Replay.record(Level.parse(hall), { jump_height: 90 }, inputs);
  assert.deepEqual(replay.inputs()[0], { right: true, action3: true });
  const file = pathOf("build/from-toolbox.replay");
  writeFileSync(file, replay.text);
  const native = JSON.parse(execFileSync(pathOf("build/ledge"), ["replay", file, "--json"]));
  assert.deepEqual([native.matches, native.finished, native.hash], [true, true, replay.verify().hash]);
});

test("a tuning file of the lab is read in the game's own units", () => {
  const text =
    "version = 3\ntile_size = 16\n[movement]\njump_height = 90\ndash = false\n[camera]\nlook_ahead.x = 100\n";
  const { tuning, camera } = parse_tuning(text);
  assert.deepEqual([tuning.jump_height, tuning.dash, tuning.unit], [45, false, 0.5]);
  assert.deepEqual([camera.look_ahead, camera.platform_snap], [{ x: 50, y: 0 }, true]);
  assert.deepEqual(new Camera2D(camera).center, { x: 480, y: 264 });
  assert.throws(() => parse_tuning("\njump_height = 9000"), /tuning:2: jump_height must be a number from 16 to 400/);
});
