import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { countFrames, errorText, inBrowser, isAsleep, open, read, script, serve, tag } from "./harness.mjs";

await inBrowser("chrome", (browser) => {
  test("the bundle is at most 200,000 bytes gzipped", () => {
    assert.ok(gzipSync(read("build/web/ledge.js")).length <= 200_000);
  });

  test("the two lines alone give a 3:2 game that shows its intro and then plays", async (t) => {
    const { page, until, start, state, messages } = await open(
      t,
      browser,
      `${script}<tce-side-scroller init-seed="4711"></tce-side-scroller>`,
    );
    assert.deepEqual(await state(), { phase: "intro", seed: 4711, ticks: 0, x: 160, y: 920, coins: 0, falls: 0 });
    assert.deepEqual(await page.evaluate(() => [game.clientWidth, game.clientHeight]), [960, 640]);
    await until(() => game.state.phase === "start");
    await start();
    assert.equal((await state()).phase, "playing");
    assert.deepEqual(messages, []);
  });

  test("it runs from another origin without CORS headers, and loading it twice is harmless", async (t) => {
    const other = await serve({});
    t.after(other.close);
    const remote = `<script src="${other.url}/ledge.js"></script>`;
    const { state, messages } = await open(t, browser, remote + tag() + remote);
    assert.equal((await state()).phase, "start");
    assert.deepEqual(messages, []);
  });

  test("it runs from file://", async (t) => {
    const folder = mkdtempSync(`${tmpdir()}/ledge-`);
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(`${folder}/ledge.js`, read("build/web/ledge.js"));
    writeFileSync(`${folder}/page.html`, `<script src="ledge.js"></script>${tag()}`);
    const { state } = await open(t, browser, "", { url: `file://${folder}/page.html` });
    assert.equal((await state()).phase, "start");
  });

  test("under a strict content security policy it runs styled, with sound and no violation", async (t) => {
    const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    const { page, start, ticks, messages } = await open(t, browser, script + tag(), { headers });
    await start();
    await ticks(30);
    assert.equal(await page.evaluate(() => game.clientHeight), 640);
    assert.deepEqual(messages, []);
  });

  test("where WebAssembly is forbidden it says why, and ready is rejected", async (t) => {
    const { page } = await open(t, browser, script + tag(), {
      headers: { "content-security-policy": "default-src 'self'" },
    });
    assert.match(await page.evaluate(errorText), /Ledge cannot start .*WebAssembly/s);
    await assert.rejects(page.evaluate(() => game.ready));
  });

  test("a level that is missing or broken is named, as text", async (t) => {
    const files = { "/bad.ledge": "ledge-level 1\n<b>bold</b>\nend\n" };
    const { page, state } = await open(t, browser, script + tag('level="bad.ledge"'), { files });
    assert.equal(
      await page.evaluate(errorText),
      "The level could not be loaded. bad.ledge:2: unknown keyword '<b>bold</b>'",
    );
    const load = (url) =>
      page.evaluate((level) => {
        game.setAttribute("level", level);
        return game.ready.catch(() => undefined);
      }, url);
    await load("gone.ledge");
    assert.match(await page.evaluate(errorText), /gone.ledge: HTTP status 404/);
    await load("short.ledge");
    assert.deepEqual([(await state()).x, (await state()).seed, await page.evaluate(errorText)], [100, null, ""]);
  });

  test("changing init-seed starts that level, and an invalid value warns once and uses the default", async (t) => {
    const { page, state, messages } = await open(t, browser, script + tag('init-seed="1" difficulty="brutal"'));
    const setSeed = (seed) =>
      page.evaluate((value) => {
        game.setAttribute("init-seed", value);
        return game.ready;
      }, seed);
    await setSeed("4294967295");
    assert.equal((await state()).seed, 4294967295);
    await setSeed("-3");
    assert.ok(Number.isInteger((await state()).seed));
    assert.equal(messages.length, 2);
    assert.match(
      messages.join("\n"),
      /difficulty: expected easy, normal or hard, not 'brutal'.*init-seed: expected a whole number/s,
    );
  });

  test("it has a name in the page's language, and a visible focus ring", async (t) => {
    const { page } = await open(t, browser, `${script}<div lang="de-AT">${tag()}</div>`);
    const name = async () =>
      (await page.accessibility.snapshot()).children.find((node) => node.role === "application").name;
    const ring = () => getComputedStyle(game.shadowRoot.querySelector(".ring")).borderTopWidth;
    assert.match(await name(), /Spiel/);
    await page.evaluate(() => game.setAttribute("lang", "en"));
    assert.match(await name(), /platform game/);
    assert.equal(await page.evaluate(ring), "0px");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(ring), "3px");
  });

  test("under prefers-reduced-motion the start screen is still", async (t) => {
    const { page, until } = await open(t, browser, script + tag(), { before: countFrames });
    assert.equal(await page.evaluate(isAsleep), false);
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await until(isAsleep);
  });

  test("the backing store follows the pixel ratio, and a click hits the same button", async (t) => {
    const { page, until, state } = await open(
      t,
      browser,
      script + tag('style="position:fixed;left:0;top:0;width:800px;height:533px"'),
    );
    for (const ratio of [1, 1.25, 2]) {
      await page.setViewport({ width: 900, height: 600, deviceScaleFactor: ratio });
      await until((r) => canvasOf().width === 800 * r && canvasOf().height === Math.round(533 * r), ratio);
      await page.mouse.click(420, 417);
      assert.equal((await state()).phase, "playing");
      await page.mouse.click(770, 30);
      assert.equal((await state()).phase, "paused");
      await page.evaluate((seed) => Object.assign(game, { initSeed: seed }).ready, 8 * ratio);
    }
  });

  test("the size settles in a parent of automatic height, and survives being hidden", async (t) => {
    const body = `${script}<div style="border:1px solid;width:601px">${tag()}</div><div style="display:flex;width:500px">${tag()}</div>`;
    const { page, messages } = await open(t, browser, body, {
      viewport: { width: 800, height: 900, deviceScaleFactor: 1.5 },
    });
    const sizes = await page.evaluate(async () => {
      const seen = new Set();
      for (let frame = 0; frame < 60; frame++) {
        game.hidden = frame >= 20 && frame < 30;
        await afterFrames(2);
        if (!game.hidden)
          seen.add(`${canvasOf().width}x${canvasOf().height} ${games[1].clientWidth}x${games[1].clientHeight}`);
      }
      return [...seen];
    });
    assert.deepEqual(sizes, ["902x601 500x333"]);
    assert.deepEqual(messages, []);
  });

  test("the full-screen button works both ways", async (t) => {
    const { page, until } = await open(t, browser, script + tag('style="width:960px"'));
    await page.mouse.click(8 + 930, 8 + 30);
    await until(() => document.fullscreenElement === game && canvasOf().width === innerWidth);
    const [width, scale] = await page.evaluate(() => [
      innerWidth,
      Math.max(1, Math.min(innerWidth / 960, innerHeight / 640)),
    ]);
    await page.mouse.click(width - 30 * scale, 30 * scale);
    await until(() => document.fullscreenElement === null);
  });
});
