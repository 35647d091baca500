// What a page can do to a run: start, pause and restart it, lock its level, and change its ghost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, held, inBrowser, open, read, recordEvents, script, tag } from "./harness.mjs";

const files = {
  "/garden": read("tests/data/version-1/garden.ledge"),
  "/ghost": read("tests/data/version-1/map.replay"),
  "/floaty": read("tests/data/version-1/floaty.replay"),
  "/cave": read("tests/data/version-2/cave.replay"),
};
const options = { files, before: recordEvents };

/** Calls these methods in one go. Gives the phase that this leads to, and the events since the last call. */
const call = (page, ...methods) =>
  page.evaluate(async (names) => {
    for (const name of names) game[name]();
    await game.ready;
    return [game.state.phase, ...events.splice(0)].join(" ");
  }, methods);
const set = (page, properties) => page.evaluate((values) => Object.assign(game, values).ready, properties);
const storedRuns = () => Object.keys(localStorage).filter((key) => key.startsWith("ledge/run-")).length;
const picture = () => canvasOf().toDataURL();

await inBrowser("chrome", (browser) => {
  test("the methods do what the keys do, and both fire the events", async (t) => {
    const body = `${script}<input><div style="height:2000px"></div><tce-side-scroller init-seed="4711"></tce-side-scroller>
      <script>document.querySelector("tce-side-scroller").start()</script>`;
    const { page, press, ticks, state } = await open(t, browser, body, options);
    assert.equal(await call(page), "playing start", "a call before ready skips the intro");
    await page.keyboard.down("ArrowRight");
    assert.ok((await ticks(20)).x > 160, "it has taken the focus, and is in view");
    await page.keyboard.up("ArrowRight");
    assert.equal(await call(page, "start"), "playing");
    assert.equal(await call(page, "pause", "pause"), "paused pause");
    assert.equal(await call(page, "start", "pause"), "paused start pause");

    const paused = await state();
    assert.equal(await call(page, "restart", "pause"), "paused start pause");
    assert.equal((await state()).ticks, 0);
    await press("ArrowDown", "ArrowDown", "Enter");
    assert.deepEqual(await state(), paused, "the old run is in the pause menu");

    await press("Escape", "r");
    assert.equal(await call(page, "restart"), "playing start start start");
    await page.focus("input");
    assert.equal(await call(page), "paused pause");
    await page.evaluate(() => Object.assign(game, { initSeed: 5 }).start());
    assert.deepEqual([await call(page), (await state()).seed], ["playing start", 5]);
  });

  test("in the lab the methods work its own pause button", async (t) => {
    const { page, press, ticks } = await open(t, browser, script + tag('mode="lab"'), options);
    assert.equal(await call(page), "paused");
    assert.equal(await call(page, "start"), "playing start");
    await ticks(5);
    assert.equal(await page.evaluate(() => game.restart() ?? game.state.ticks), 0);
    assert.equal(await call(page, "pause"), "paused start pause");
    await press("ArrowRight");
    assert.equal(await call(page), "paused");
    await press("p", "p");
    assert.equal(await call(page, "start"), "playing start pause start");
  });

  test("a lock brings the player back from another level, and keeps that run for later", async (t) => {
    const { page, press, ticks, state } = await open(t, browser, script + tag(""), options);
    const { seed } = await state();
    await page.evaluate(() => game.focus());
    await press("ArrowDown", "Enter");
    await call(page, "start");
    const elsewhere = await ticks(10);
    assert.notEqual(elsewhere.seed, seed);
    await set(page, { locked: true });
    assert.deepEqual([await call(page), (await state()).seed], ["start pause", seed]);

    // Each button of the start screen is tried. Escape closes a card or pauses, and the lock's return resets the focus.
    for (let moves = 0; moves < 4; moves++) {
      await press(...Array(moves).fill("ArrowRight"), "Enter", "7", "Enter");
      assert.equal((await state()).seed, seed);
      if ((await state()).phase === "playing") await press("Escape", "ArrowUp", "Enter");
      assert.equal((await state()).phase, "start");
      await set(page, { locked: false });
      await set(page, { locked: true });
    }
    const runs = await page.evaluate(() => Object.values(localStorage).join());
    assert.match(runs, new RegExp(`seed ${elsewhere.seed}`));
  });

  test("a lock closes the seed's keypad, and ends no run on a level that the page has mirrored", async (t) => {
    const { page, press, ticks, state } = await open(t, browser, script + tag(), options);
    await page.evaluate(() => game.focus());
    await press("ArrowDown", "ArrowRight", "Enter", "7");
    await set(page, { locked: true });
    await set(page, { locked: false });
    await press("8");
    assert.equal((await state()).seed, 4711);
    await press("ArrowDown", "ArrowRight", "Enter", "9", "Enter");
    await call(page, "start");
    await ticks(5);
    for (const change of [{ locked: true, initSeed: 9 }, { locked: false }, { locked: "" }]) await set(page, change);
    assert.deepEqual([await call(page), (await state()).seed], ["playing", 9]);
    assert.equal(await page.evaluate(() => game.locked && game.getAttribute("locked")), "");
  });

  test("a locked result offers no new level", async (t) => {
    const level =
      "ledge-level 1\nseed 3 normal\nbounds 0 0 960 640\nstart 100 400\ngoal 90 336 32 64\nsolid 0 400 960 240\nend\n";
    const { page, press, until, state } = await open(t, browser, script + tag('level="near" locked'), {
      files: { "/near": level },
      before: "navigator.clipboard.writeText = async () => { window.isCopied = true; }",
    });
    await page.evaluate(() => game.start());
    await until(() => game.state.phase === "finished" && game.state.ticks > 0);
    // The second button is then Challenge. It takes keys once the card has appeared.
    await eventually(async () => {
      await press("ArrowRight", "Enter");
      return page.evaluate(() => window.isCopied || game.state.seed !== 3);
    });
    assert.equal((await state()).seed, 3);
    await set(page, { locked: false });
    await press("Enter");
    assert.equal((await state()).seed, 4);
  });

  test("a ghost that comes, changes, fails or goes interrupts no run, and is raced at once", async (t) => {
    const { page, ticks, until, state } = await open(t, browser, script + tag('level="garden"'), options);
    await call(page, "start");
    await ticks(30);
    await call(page, "pause");
    await page.evaluate(() => afterFrames(2));
    const [paused, alone] = [await state(), await page.evaluate(picture)];
    await set(page, { ghost: "ghost" });
    await until(`(${picture})() !== "${alone}"`);
    await set(page, { ghost: null });
    await until(`(${picture})() === "${alone}"`);
    assert.deepEqual(await state(), paused);

    await call(page, "start");
    for (const [index, ghost] of ["cave", "gone"].entries()) {
      await set(page, { ghost });
      await until((count) => errors.length > count, index);
    }
    assert.deepEqual(await page.evaluate(() => errors.map(({ url, fatal }) => `${url} ${fatal}`)), [
      "cave false",
      "gone false",
    ]);
    assert.equal(await call(page), "playing");
  });

  test("a ghost that brings the level replaces the game only if that is another level", async (t) => {
    const slow = held(files["/cave"]);
    const { page, ticks, state } = await open(t, browser, script + tag('ghost="ghost" locked'), {
      ...options,
      files: { ...files, "/slow": slow.file },
    });
    await call(page, "start");
    for (const ghost of ["floaty", null, "ghost"]) await set(page, { ghost });
    await page.evaluate(() => game.setAttribute("ghost", "slow"));
    const inGarden = await ticks(10);
    assert.deepEqual(await page.evaluate(() => events), []);
    slow.release();
    assert.equal(await call(page), "start pause");
    assert.notEqual((await state()).y, inGarden.y);
    assert.equal(await page.evaluate(storedRuns), 1);
  });
});
