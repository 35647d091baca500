// mode="watch": a replay as a film.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countFrames, errorText, inBrowser, isAsleep, open, read, recordEvents, script, tag } from "./harness.mjs";

const files = {
  "/long": read("tests/data/version-1/normal.replay"),
  "/short": read("tests/data/version-2/cave.replay"),
  "/junk": "no replay",
};

function noteSound() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.hasSound = true;
    }
  };
}
const before = [countFrames, recordEvents, noteSound].map((script) => `(${script})();`).join("");

await inBrowser("chrome", (browser) => {
  test("a film plays by itself, silently until a click, and rests while it is off screen", async (t) => {
    const body = `${script}${tag('mode="watch" ghost="long"')}<div style="height:3000px"></div>`;
    const { page, ticks, until, messages } = await open(t, browser, body, { files, before });
    await ticks(20);
    await page.evaluate(() => scrollTo(0, 2000));
    await until(isAsleep);
    await page.evaluate(() => scrollTo(0, 0));
    await ticks(10);
    await page.evaluate(() => game.restart());
    assert.deepEqual(
      await page.evaluate(() => [events, !!window.hasSound, document.activeElement.localName, localStorage.length]),
      [["start", "start"], false, "body", 0],
    );
    await page.mouse.click(400, 200);
    await until(() => window.hasSound);
    assert.equal(await page.evaluate(() => canvasOf().style.touchAction), "pan-y pinch-zoom");
    assert.deepEqual(messages, []);
  });

  test("under reduced motion a film starts paused, and at its end it can be started again", async (t) => {
    const { page, visit, press, until, state } = await open(t, browser, "", {
      files: { ...files, "/film.html": script + tag('mode="watch" ghost="short"') },
      before,
    });
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await visit("/film.html");
    await until(isAsleep);
    assert.deepEqual([(await state()).phase, (await state()).ticks], ["paused", 0]);
    await page.evaluate(() => game.start() ?? game.pause() ?? game.start() ?? game.focus());
    await press("ArrowRight");
    assert.equal((await state()).phase, "finished");
    assert.equal(await page.evaluate(() => game.start() ?? game.state.ticks), 0);
    assert.deepEqual(await page.evaluate(() => events), ["start", "pause", "start", "pause", "start"]);
  });

  test("without a usable ghost it is an error", async (t) => {
    const { page, state } = await open(t, browser, script + tag('mode="watch"'), { files, before });
    const outcome = (properties) =>
      page.evaluate(
        (values) =>
          Object.assign(game, values).ready.then(
            () => "runs",
            () => "fails",
          ),
        properties,
      );
    assert.match(await page.evaluate(errorText), /needs a ghost/);
    for (const change of [{ ghost: "gone" }, { ghost: "junk" }, { ghost: "short", initSeed: 1 }])
      assert.equal(await outcome(change), "fails");
    assert.deepEqual(
      await page.evaluate(() => errors.map(({ attribute, url, fatal }) => [attribute, url, fatal])),
      [null, "gone", "junk", "short"].map((url) => ["ghost", url, true]),
    );
    assert.deepEqual([await outcome({ initSeed: null }), (await state()).phase], ["runs", "playing"]);
  });
});
