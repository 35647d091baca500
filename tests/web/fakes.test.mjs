// Devices and browsers that are not at hand, tried on fakes in both browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { JSDOM, VirtualConsole } from "jsdom";
import { announcement, inBothBrowsers, open, read, script, tag } from "./harness.mjs";

/** Presses keys of a German keyboard, each given as its place, what it types, and any modifiers. */
const pressOnQwertz = (page, ...keys) =>
  page.evaluate((presses) => {
    for (const [code, key, modifiers] of presses)
      for (const type of ["keydown", "keyup"])
        canvasOf().dispatchEvent(new KeyboardEvent(type, { code, key, ...modifiers }));
  }, keys);

await inBothBrowsers((browser) => {
  test("a stick that is first seen tilted works once it has rested, and a pedal that passes the middle never does", async (t) => {
    const fake = () => {
      window.pad = { index: 0, id: "Old stick", mapping: "", axes: [1, 0], buttons: [] };
      navigator.getGamepads = () => [pad];
    };
    const { page, start, ticks, until } = await open(t, browser, script + tag(), { before: fake });
    const move = (...tilts) =>
      page.evaluate(async (all) => {
        for (const tilt of all) {
          pad.axes[0] = tilt;
          await afterFrames(1);
        }
      }, tilts);
    await start();
    await move(0.6, 0.2, 0, -0.2, -0.6, -1);
    assert.equal((await ticks(20)).x, 160);
    await move(0, 0, 0, 0, 1);
    await until(() => game.state.x > 200);
  });

  test("on QWERTZ, a seed is typed by its letters", async (t) => {
    const { page, press, until } = await open(t, browser, script + tag());
    await page.evaluate(() => {
      game.addEventListener("ledge-change", ({ detail }) => Object.assign(window, { choice: detail }));
      game.focus();
    });
    await press("ArrowDown", "ArrowRight", "Enter");
    await pressOnQwertz(
      page,
      ["Digit8", "8"],
      ["Slash", "-"],
      ["KeyE", "e"],
      ["KeyA", "a"],
      ["KeyS", "s"],
      ["KeyZ", "y"],
    );
    await press("Enter");
    await until(() => window.choice?.seed === 8 && choice.difficulty === "easy");
  });

  test("on QWERTZ, Ctrl+Z undoes in the lab, and Ctrl+Y redoes", async (t) => {
    const before = 'localStorage["ledge/lab"] = "ledge-lab 1\\nstep\\nstep current\\ntop_speed 400\\nend"';
    const { page } = await open(t, browser, script + tag('mode="lab"'), { before });
    const isAtNewest = () => page.evaluate(() => /step current\ntop_speed 400/.test(localStorage["ledge/lab"]));
    await pressOnQwertz(page, ["KeyY", "z", { ctrlKey: true }]);
    assert.equal(await isAtNewest(), false);
    await pressOnQwertz(page, ["KeyZ", "y", { metaKey: true }]);
    assert.equal(await isAtNewest(), true);
  });

  test("with full storage it says so, and a restarted run can still be had back", async (t) => {
    const before = 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }';
    const { start, ticks, press, state, until, messages } = await open(t, browser, script + tag(), { before });
    await start();
    await ticks(60);
    await press("Escape");
    await until(`(${announcement})().includes("Cannot save")`);
    const paused = await state();
    await press("r", "Escape", "ArrowDown", "ArrowDown", "Enter");
    assert.deepEqual(await state(), paused);
    assert.deepEqual(messages, []);
  });

  test("leaving full screen pauses the run and stores it", async (t) => {
    const { page, start, ticks, state } = await open(t, browser, script + tag());
    await start();
    await ticks(10);
    await page.evaluate(() => document.dispatchEvent(new Event("fullscreenchange")));
    const paused = await state();
    assert.equal(paused.phase, "paused");
    assert.match(await page.evaluate(() => localStorage["ledge/run-1"]), new RegExp(`result 0 ${paused.ticks} `));
  });

  test("as Safari needs, a download's URL outlives the click, and the file picker offers every file", async (t) => {
    const spy = () => {
      for (const kind of [HTMLAnchorElement, HTMLInputElement])
        kind.prototype.click = function () {
          window.clicked = this;
        };
    };
    const { page } = await open(t, browser, script + tag('mode="lab" style="width:960px;height:640px"'), {
      before: spy,
    });
    await page.mouse.click(8 + 735, 8 + 476);
    await page.evaluate(() => afterFrames(30));
    assert.match(await page.evaluate(async () => (await fetch(clicked.href)).text()), /jump_height = 108/);
    await page.mouse.click(8 + 875, 8 + 476);
    assert.deepEqual(await page.evaluate(() => [clicked.type, clicked.accept]), ["file", ""]);
  });
});

test("under jsdom the element can be made, set up and removed, and only its promise says that it cannot run", async () => {
  const complaints = [];
  const virtualConsole = new VirtualConsole().on("jsdomError", (error) => complaints.push(error.message));
  const { window } = new JSDOM("", { runScripts: "outside-only", virtualConsole });
  window.eval(read("build/web/ledge.js"));
  const game = Object.assign(window.document.createElement("tce-side-scroller"), { initSeed: 7 });
  window.document.body.append(game);
  await assert.rejects(game.ready);
  game.remove();
  assert.deepEqual([game.getAttribute("init-seed"), game.state.phase, complaints], ["7", "intro", []]);
});
