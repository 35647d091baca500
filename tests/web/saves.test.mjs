// Runs and tunings outlive the page, and other tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { announcement, inBothBrowsers, open, read, script, tag } from "./harness.mjs";

const pageWith = (attributes) => `<!doctype html><html lang="en"><body>${script}${tag(attributes)}`;

/** Starts a run, and is still running to the right when it returns. */
async function runFor({ page, start, ticks }, count) {
  await start();
  await page.keyboard.down("ArrowRight");
  const state = await ticks(count);
  await page.keyboard.up("ArrowRight");
  return state;
}

await inBothBrowsers((browser) => {
  test("a run on a random level survives a reload, whole, and Continue comes first", async (t) => {
    const session = await open(t, browser, script + tag(""));
    const before = await runFor(session, 60);
    await session.visit();
    await session.start();
    const after = await session.state();
    assert.deepEqual([after.phase, after.seed], ["paused", before.seed]);
    assert.ok(after.ticks >= before.ticks && after.x >= before.x);
  });

  test("a run survives a closed tab, and a page that names another level", async (t) => {
    const files = { "/other.html": pageWith('init-seed="5"') };
    const session = await open(t, browser, script + tag(), { files });
    await session.visit("/other.html");
    const tab = await session.page.browserContext().newPage();
    await tab.goto(new URL("/", session.page.url()).href);
    await tab.$eval("tce-side-scroller", (game) => game.ready.then(() => game.focus()));
    await tab.keyboard.press("Enter");
    await tab.waitForFunction(() => document.querySelector("tce-side-scroller").state.ticks > 300);
    await tab.close();

    await session.page.bringToFront();
    await session.visit("/other.html");
    assert.equal((await runFor(session, 30)).seed, 5);
    await session.visit();
    await session.start();
    const { seed, ticks } = await session.state();
    assert.ok(seed === 4711 && ticks >= 240, `${seed} after ${ticks} ticks`);
  });

  test("a crash, which gives no warning, costs at most two seconds", async (t) => {
    const session = await open(t, browser, script + tag());
    await runFor(session, 250);
    const crashedAt = await session.page.evaluate(() => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => undefined;
      return game.state.ticks;
    });
    await session.visit();
    await session.start();
    const { ticks } = await session.state();
    assert.ok(ticks <= crashedAt && ticks > crashedAt - 240, `${ticks} of ${crashedAt}`);
  });

  for (const [name, setBack, expected] of [
    [
      "whose localStorage was set back, as by a crash of the browser, is whole",
      "localStorage.setItem(name, early)",
      true,
    ],
    ["does not come back once localStorage has been emptied", "localStorage.clear()", false],
  ])
    test(`a run ${name}`, async (t) => {
      const { page, start, ticks, press, state, visit } = await open(t, browser, script + tag());
      await start();
      await ticks(10);
      await press("Escape");
      await page.evaluate(
        () => Object.assign(window, { name: "ledge/run-1", early: localStorage["ledge/run-1"] }).name,
      );
      await press("Escape");
      await ticks(60);
      await press("Escape");
      const paused = await state();
      await page.evaluate(`afterFrames(20).then(() => ${setBack})`);
      await visit();
      await start();
      assert.equal((await state()).phase === "paused" && (await state()).ticks === paused.ticks, expected);
    });

  test("a restart says that the old run can be had back, and it can", async (t) => {
    const session = await open(t, browser, script + tag());
    const before = await runFor(session, 120);
    await session.press("r");
    assert.match(await session.page.evaluate(announcement), /old run is kept/);
    await session.press("Escape", "ArrowDown", "ArrowDown", "Enter");
    assert.ok((await session.state()).x >= before.x);
  });

  test("an assist applies to the run that is under way, and marks it", async (t) => {
    const { page, start, ticks, press, until } = await open(t, browser, script + tag('level="short.ledge"'));
    await page.evaluate(() => game.addEventListener("ledge-finish", ({ detail }) => Object.assign(window, { detail })));
    await start();
    await ticks(10);
    await press("Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
    assert.match(await page.evaluate(announcement), /now counts as assisted/);
    await press("Escape", "Escape", "Escape");
    await page.keyboard.down("ArrowRight");
    await until(() => window.detail);
    const result = await page.evaluate(() => [detail.assisted, game.verifyReplay(detail.replay).matches]);
    assert.deepEqual(result, [true, true]);
  });

  test("a lab opens the last release's history, and two labs keep all of each other's", async (t) => {
    const before = `localStorage["ledge/lab"] ??= ${JSON.stringify(read("tests/data/version-2/lab"))}`;
    const { page, press, messages } = await open(
      t,
      browser,
      script + tag('mode="lab" style="width:460px;float:left"').repeat(2),
      { before },
    );
    const changeTopSpeed = async (lab, ...keys) => {
      await page.evaluate((index) => games[index].focus(), lab);
      await press("Escape", "ArrowRight", "ArrowRight", "ArrowDown", ...keys);
    };
    await changeTopSpeed(0, "ArrowRight", "ArrowRight");
    await changeTopSpeed(1, "ArrowLeft");
    const stored = await page.evaluate(() => localStorage["ledge/lab"]);
    assert.deepEqual(stored.match(/(?<=top_speed )\d+/g).map(Number), [300, 330, 300, 310, 320, 300, 290]);
    assert.doesNotMatch(stored, /dash_directions 6/);
    assert.deepEqual(messages, []);
  });
});
