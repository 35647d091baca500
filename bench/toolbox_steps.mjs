// A step and a read of the position under Node: Ledge's whole controller, and two physics engines doing the plainest part
// of the same job. Each gives a function that plays one lap, and returns the x that it reached.
import RAPIER from "@dimforge/rapier2d-compat";
import * as planck from "planck";
import { Character, Tuning, tick_seconds, World } from "../build/web/toolbox.js";
import { isJumpHeld, lapStart, lapTicks, platforms } from "./scene.mjs";

const tuning = new Tuning();
const { width, height, top_speed, gravity, jump_speed, fall_speed } = tuning;
/** Both engines are made for metres. @param {number} units */
const metres = (units) => units / 32;
const middleOf = (box) => ({ x: metres(box.left + box.width / 2), y: metres(box.top + box.height / 2) });
const isJumpPressed = (tick) => tick % 132 === 0;

function ledge(boxes) {
  const world = new World(boxes.map((box) => ({ box })));
  return (start) => {
    const hero = new Character({ position: start, tuning });
    let x = 0;
    for (let tick = 0; tick < lapTicks; tick++) {
      hero.step({ right: true, jump: isJumpHeld(tick) }, world);
      x = hero.position.x;
    }
    return x;
  };
}

// Its best set-up: every platform is a fixture of one static body, and the box cannot rotate.
function withPlanck(boxes) {
  const world = new planck.World({ gravity: { x: 0, y: metres(gravity) } });
  const ground = world.createBody();
  for (const box of boxes)
    ground.createFixture(new planck.Box(metres(box.width / 2), metres(box.height / 2), middleOf(box)), { friction: 0 });
  return (start) => {
    // A body that is moved far at once would sweep through all the platforms between, so each lap has a new one.
    const hero = world.createDynamicBody({ fixedRotation: true, position: { x: metres(start.x), y: metres(start.y) } });
    hero.createFixture(new planck.Box(metres(width / 2), metres(height / 2)), { density: 1, friction: 0 });
    let x = 0;
    for (let tick = 0; tick < lapTicks; tick++) {
      const falling = hero.getLinearVelocity().y;
      const jumps = isJumpPressed(tick) && Math.abs(falling) < 0.01;
      hero.setLinearVelocity({ x: metres(top_speed), y: jumps ? -metres(jump_speed) : falling });
      world.step(tick_seconds, 6, 2);
      x = hero.getPosition().x * 32;
    }
    world.destroyBody(hero);
    return x;
  };
}

// Its best set-up: only the character controller runs. The world is stepped once, to build its broad phase.
function withRapier(boxes) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const box of boxes) {
    const { x, y } = middleOf(box);
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(metres(box.width / 2), metres(box.height / 2)).setTranslation(x, y),
    );
  }
  const hero = world.createCollider(RAPIER.ColliderDesc.cuboid(metres(width / 2), metres(height / 2)));
  const controller = world.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  world.step();
  return (start) => {
    const position = { x: metres(start.x), y: metres(start.y) };
    let falling = 0;
    for (let tick = 0; tick < lapTicks; tick++) {
      hero.setTranslation(position);
      falling = Math.min(falling + gravity * tick_seconds, fall_speed);
      controller.computeColliderMovement(hero, {
        x: metres(top_speed * tick_seconds),
        y: metres(falling * tick_seconds),
      });
      const moved = controller.computedMovement();
      position.x += moved.x;
      position.y += moved.y;
      const hitsCeiling = falling < 0 && moved.y > metres(falling * tick_seconds) / 2;
      const stands = falling >= 0 && controller.computedGrounded();
      if (hitsCeiling || stands) falling = stands && isJumpPressed(tick + 1) ? -jump_speed : 0;
    }
    return position.x * 32;
  };
}

const rounds = 7;
const millisecondsPerRound = 150;

/** Nanoseconds for a step, as the median of rounds that take turns, and the speed that shows that each hero travels. */
export async function timeSteps() {
  await RAPIER.init();
  const figures = {};
  for (const count of [400, 40000]) {
    const boxes = platforms(count);
    const players = Object.entries({ ledge, planck: withPlanck, rapier: withRapier }).map(([name, setUp]) => ({
      name,
      playLap: setUp(boxes),
      times: [],
      laps: 0,
      distance: 0,
    }));
    for (let round = 0; round < rounds; round++)
      for (const player of players) {
        const [began, lapsBefore] = [performance.now(), player.laps];
        while (performance.now() - began < millisecondsPerRound) {
          const start = lapStart(player.laps++, count);
          player.distance += player.playLap(start) - start.x;
        }
        player.times.push(((performance.now() - began) * 1e6) / ((player.laps - lapsBefore) * lapTicks));
      }
    for (const { name, times, laps, distance } of players) {
      figures[`node_${name}_step_ns_${count}`] = times.sort((a, b) => a - b)[Math.floor(rounds / 2)];
      figures[`node_${name}_units_per_second_${count}`] = distance / (laps * lapTicks * tick_seconds);
    }
  }
  for (const peer of ["planck", "rapier"])
    figures[`toolbox_vs_${peer}`] = Math.min(
      ...[400, 40000].map((count) => figures[`node_${peer}_step_ns_${count}`] / figures[`node_ledge_step_ns_${count}`]),
    );
  return figures;
}
