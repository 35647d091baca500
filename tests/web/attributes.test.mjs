import assert from "node:assert/strict";
import { test } from "node:test";
import { errorText, held, inBrowser, open, read, script, shortLevel, tag } from "./harness.mjs";

const gardenGhost = read("tests/data/version-1/map.replay");
const loadingText = () => game.shadowRoot.querySelector(".loading:not([hidden])")?.textContent;

/** Sets the attributes in this order within one tick. Gives the seed that is played, or null for a file's level. */
const seedAfter = (page, ...attributes) =>
  page.evaluate(async (pairs) => {
    for (const [name, value] of pairs) game.setAttribute(name, value);
    await game.ready.catch(() => undefined);
    return game.state.seed;
  }, attributes);
const level = ["level", "short.ledge"];
const seed = ["init-seed", "5"];

await inBrowser("chrome", (browser) => {
  test("in one tag the level wins, in either order", async (t) => {
    const both = tag('level="short.ledge" init-seed="5"') + tag('init-seed="5" level="short.ledge"');
    const { page } = await open(t, browser, both + script + both);
    assert.deepEqual(await page.evaluate(() => games.map((each) => each.state.x)), [100, 100, 100, 100]);
  });

  test("of a seed and a level, the one set later wins: in one tick, and when set again", async (t) => {
    const { page, messages } = await open(t, browser, script + tag(""), { files: { "/ghost": gardenGhost } });
    assert.equal(await seedAfter(page, level, seed), 5);
    assert.equal(await seedAfter(page, level), null);
    assert.equal(await seedAfter(page, seed), 5);
    assert.equal(await seedAfter(page, seed, level), null);
    assert.equal(await seedAfter(page, ["ghost", "ghost"], ["init-seed", "6"]), 6);
    assert.deepEqual(messages, []);
  });

  test("a seed wins during a download and after a 404, and a level is tried again when set again", async (t) => {
    const slow = held(shortLevel);
    const { page, until, state } = await open(t, browser, script + tag('level="slow.ledge"'), {
      files: { "/slow.ledge": slow.file },
      wait: false,
    });
    await until(`(${loadingText})() === "Loading slow.ledge …"`);
    assert.equal(await seedAfter(page, seed), 5);
    slow.release();
    await page.evaluate(() => fetch("slow.ledge").then(() => afterFrames(3)));
    assert.deepEqual([(await state()).seed, await page.evaluate(loadingText)], [5, undefined]);

    await seedAfter(page, ["level", "gone.ledge"]);
    assert.match(await page.evaluate(errorText), /gone.ledge: HTTP status 404/);
    assert.ok(await page.evaluate(() => game.ready !== Object.assign(game, { level: "gone.ledge" }).ready));
    assert.equal(await seedAfter(page, seed), 5);
    assert.equal(await page.evaluate(errorText), "");
  });

  test("a level that never comes is given up, by name", async (t) => {
    const hasty = () => {
      const real = setTimeout;
      window.setTimeout = (call, delay) => real(call, delay >= 10_000 ? 200 : delay);
    };
    const { page } = await open(t, browser, script + tag('level="never"'), {
      files: { "/never": held().file },
      before: hasty,
    });
    assert.equal(await page.evaluate(errorText), "Ledge cannot start: never: no answer for 10 seconds");
  });

  test("a slow ghost is not waited for, and brings its level when it comes", async (t) => {
    const slow = held(gardenGhost);
    const { state, until, messages } = await open(t, browser, script + tag('ghost="slow"'), {
      files: { "/slow": slow.file },
    });
    assert.ok(Number.isInteger((await state()).seed));
    slow.release();
    await until(() => game.state.seed === null && game.state.phase === "start");
    assert.deepEqual(messages, []);
  });

  test("every attribute is a property, also before the script has arrived", async (t) => {
    const early =
      '<script>Object.assign(document.querySelector("tce-side-scroller"), { initSeed: "9-hard", initIntro: false })</script>';
    const { page, state } = await open(t, browser, `<tce-side-scroller></tce-side-scroller>${early}${script}`);
    assert.deepEqual([(await state()).seed, (await state()).phase], [9, "start"]);
    const result = await page.evaluate(async () => {
      const changed = new Promise((resolve) => game.addEventListener("ledge-change", (event) => resolve(event.detail)));
      Object.assign(game, {
        "init-seed": 3,
        difficulty: "easy",
        variant: "adventure",
        mode: "play",
        level: null,
        ghost: undefined,
      });
      return [await changed, game.initSeed, game.initIntro, game.getAttributeNames().sort()];
    });
    assert.deepEqual(result, [
      { lang: "en", seed: 3, difficulty: "easy", variant: "adventure" },
      3,
      false,
      ["difficulty", "init-intro", "init-seed", "mode", "variant"],
    ]);
  });

  test("the first release's replays give the same results here", async (t) => {
    const { page } = await open(t, browser, script + tag());
    for (const line of read("tests/data/version-1/replays.txt").trim().split("\n")) {
      const [name, json] = line.split(" ");
      const result = await page.evaluate((text) => game.verifyReplay(text), read(`tests/data/version-1/${name}`));
      assert.deepEqual(result, { ...result, ...JSON.parse(json) }, name);
    }
  });
});
