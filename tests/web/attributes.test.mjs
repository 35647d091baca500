import assert from "node:assert/strict";
import { test } from "node:test";
import {
  errorText,
  eventually,
  held,
  inBothBrowsers,
  loadingText,
  open,
  read,
  script,
  shortLevel,
  sleep,
  tag,
} from "./harness.mjs";

const gardenGhost = read("tests/data/version-1/map.replay");

/** Sets the attributes in this order within one tick. Gives the seed that is played, or null for a file's level. */
const seedAfter = (page, ...attributes) =>
  page.evaluate(async (pairs) => {
    for (const [name, value] of pairs) game.setAttribute(name, value);
    await game.ready.catch(() => undefined);
    return game.state.seed;
  }, attributes);
const level = ["level", "short.ledge"];
const seed = ["init-seed", "5"];

await inBothBrowsers((browser) => {
  test("in one tag the level wins, in either order", async (t) => {
    const both = tag('level="short.ledge" init-seed="5"') + tag('init-seed="5" level="short.ledge"');
    const { page } = await open(t, browser, both + script + both);
    assert.deepEqual(await page.evaluate(() => games.map((each) => each.state.x)), [100, 100, 100, 100]);
  });

  test("a level given as text goes before the file, until it is removed", async (t) => {
    const { page } = await open(t, browser, script + tag('level="short.ledge"'));
    const startWith = (text) =>
      page.evaluate(
        (levelText) =>
          Object.assign(game, { levelText }).ready.then(
            () => game.state.x,
            (error) => error.message,
          ),
        text,
      );
    assert.equal(await startWith(shortLevel.replace("start 100", "start 150")), 150);
    assert.match(await startWith("ledge-level 1\nfrob"), /^levelText:2: /);
    assert.equal(await startWith(null), 100);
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
    assert.equal(await page.evaluate(errorText), "The level could not be loaded. never: no answer for 10 seconds");
  });

  test("a slow ghost is waited for if only it names the level, so that no other level is played", async (t) => {
    const slow = held(gardenGhost);
    const { start, state, until, messages } = await open(t, browser, script + tag('ghost="slow"'), {
      files: { "/slow": slow.file },
      wait: false,
    });
    await until(`(${loadingText})() === "Loading slow …"`);
    await sleep(400);
    await start();
    assert.equal((await state()).phase, "intro");
    slow.release();
    await until(() => game.state.seed === null && game.state.phase === "start");
    assert.deepEqual(messages, []);
  });

  test("beside a seed, a slow ghost is not waited for", async (t) => {
    const files = { "/slow": held().file };
    const { state } = await open(t, browser, script + tag('init-seed="4711" ghost="slow"'), { files });
    assert.equal((await state()).phase, "start");
  });

  test("the old run takes no input behind the notice of a download, and is kept", async (t) => {
    const slow = held(shortLevel);
    const { page, start, ticks, state, until } = await open(t, browser, script + tag(), {
      files: { "/slow": slow.file },
    });
    await start();
    await ticks(10);
    await page.evaluate(() => game.setAttribute("level", "slow"));
    await until(loadingText);
    const covered = await state();
    await start();
    await page.keyboard.down("ArrowRight");
    await page.evaluate(() => afterFrames(10));
    await page.keyboard.up("ArrowRight");
    assert.deepEqual(await state(), { ...covered, phase: "paused" });
    slow.release();
    await until(() => game.state.x === 100);
    await seedAfter(page, ["init-seed", "4711"]);
    await start();
    assert.equal((await state()).ticks, covered.ticks);
  });

  for (const attributes of ['level="slow"', 'ghost="slow"', 'init-seed="1" ghost="slow"'])
    test(`the download for ${attributes} ends when the element is removed, and not when it is moved`, async (t) => {
      const slow = held(attributes.includes("level") ? shortLevel : gardenGhost);
      const { page, requests, until } = await open(t, browser, script + tag(attributes), {
        files: { "/slow": slow.file },
        wait: false,
      });
      const downloads = () => requests.filter(({ url }) => url === "/slow").map(({ isOver }) => isOver);
      await eventually(() => downloads().length === 1);
      await page.evaluate(() => document.body.prepend(game) ?? afterFrames(5));
      assert.deepEqual(downloads(), [false]);
      await page.evaluate(() => game.remove());
      await eventually(() => downloads()[0]);
      await page.evaluate(() => document.body.append(game));
      await eventually(() => downloads().length === 2);
      slow.release();
      await until(() => game.state.phase === "start");
    });

  test("until it is first in a page, the order of setting does not count", async (t) => {
    const { page } = await open(t, browser, script);
    const seeds = await page.evaluate(
      (orders) =>
        Promise.all(
          orders.map(async (pairs) => {
            const element = document.createElement("tce-side-scroller");
            for (const [name, value] of pairs) element.setAttribute(name, value);
            await document.body.appendChild(element).ready;
            return element.state.seed;
          }),
        ),
      [
        [level, seed],
        [seed, level],
      ],
    );
    assert.deepEqual(seeds, [null, null]);
  });

  test("a page that mirrors the player's choices in the attributes changes nothing", async (t) => {
    const { page, press, start, ticks, state } = await open(t, browser, script + tag());
    await page.evaluate(() => {
      game.addEventListener("ledge-change", ({ detail }) => Object.assign(window, { choice: detail }));
      game.focus();
    });
    await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Enter");
    await start();
    await ticks(10);
    await page.evaluate(() => Object.assign(game, { initSeed: choice.seed }).ready);
    assert.deepEqual([(await state()).phase, await page.evaluate(() => choice.difficulty)], ["playing", "hard"]);
    await page.evaluate(() => Object.assign(game, { difficulty: choice.difficulty, variant: choice.variant }).ready);
    assert.equal((await state()).phase, "playing");
  });

  test("a difficulty that is set after a shared seed counts, and one beside it is warned of", async (t) => {
    const { page, until, messages } = await open(t, browser, script + tag('difficulty="easy" init-seed="7-hard"'));
    assert.match(messages.join(), /'7-hard' names a difficulty, so difficulty="easy" is ignored/);
    await page.evaluate(() => {
      game.addEventListener("ledge-change", ({ detail }) => Object.assign(window, { choice: detail }));
      game.difficulty = "normal";
    });
    await until(() => window.choice?.difficulty === "normal" && choice.seed === 7);
    assert.equal(messages.length, 1);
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
        lang: null,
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

  test("the replays of earlier releases give the same results here", async (t) => {
    const { page } = await open(t, browser, script + tag());
    for (const folder of ["tests/data/version-1", "tests/data/version-2"])
      for (const line of read(`${folder}/replays.txt`).trim().split("\n")) {
        const [name, json] = line.split(" ");
        const result = await page.evaluate((text) => game.verifyReplay(text), read(`${folder}/${name}`));
        assert.deepEqual(result, { ...result, ...JSON.parse(json) }, name);
      }
  });
});
