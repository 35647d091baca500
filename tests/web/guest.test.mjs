import assert from "node:assert/strict";
import { test } from "node:test";
import { countFrames, inBrowser, isAsleep, open, script, sleep, tag } from "./harness.mjs";

const tallPage = `${script}${tag()}<input><div style="height:3000px"></div>`;

await inBrowser("chrome", (browser) => {
  test("its own keys do not scroll the page while it has the focus, and do otherwise", async (t) => {
    const { page, start, ticks, until } = await open(t, browser, tallPage);
    await start();
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Space");
    await page.keyboard.press("ArrowDown");
    await ticks(110);
    await page.keyboard.down("Space");
    assert.equal((await ticks(10)).y, 920, "auto-repeat must not jump again");
    await page.keyboard.up("Space");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Space");
    await until(() => scrollY > 0);
  });

  test("Tab, shortcuts and other keys are left alone", async (t) => {
    const { page, start } = await open(t, browser, tallPage);
    await start();
    const prevented = await page.evaluate(() =>
      [
        { code: "KeyD" },
        { code: "KeyD", ctrlKey: true },
        { code: "ArrowLeft", altKey: true },
        { code: "KeyR", metaKey: true },
        { code: "F5" },
        { code: "PageDown" },
      ].map((key) => !canvasOf().dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }))),
    );
    assert.deepEqual(prevented, [true, false, false, false, false, false]);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  });

  test("typing beside it is untouched, before and after its removal", async (t) => {
    const { page, start, state } = await open(t, browser, tallPage);
    await start();
    await page.type("input", "wad d");
    assert.deepEqual([(await state()).x, (await state()).phase], [160, "paused"]);
    await page.evaluate(() => game.remove());
    await page.type("input", "wad d");
    assert.equal(await page.$eval("input", (input) => input.value), "wad dwad d");
  });

  test("a key released elsewhere is not stuck, and a paused game asks for no frames", async (t) => {
    const { page, start, ticks, until } = await open(t, browser, tallPage, { before: countFrames });
    await start();
    await page.keyboard.down("ArrowRight");
    await ticks(20);
    await page.focus("input");
    await page.keyboard.up("ArrowRight");
    await until(isAsleep);
    await start();
    assert.equal((await ticks(20)).x, (await ticks(20)).x);
  });

  test("a hidden tab pauses a jump, and its time is left out", async (t) => {
    const { page, start, until, state } = await open(t, browser, script + tag());
    await start();
    await page.keyboard.down("Space");
    await until(() => game.state.y < 900);
    const other = await page.browserContext().newPage();
    await other.bringToFront();
    await until(() => document.hidden);
    const hidden = await state();
    await sleep(400);
    await page.bringToFront();
    await page.evaluate(() => afterFrames(3));
    assert.deepEqual(await state(), { ...hidden, phase: "paused" });
  });

  test("off screen it does no work", async (t) => {
    const { page, until } = await open(t, browser, tallPage, { before: countFrames });
    await page.evaluate(() => scrollTo(0, 2000));
    await until(isAsleep);
    await page.evaluate(() => scrollTo(0, 0));
    await until(`(${isAsleep})().then((asleep) => !asleep)`);
  });

  test("scrolled out of view with the focus, it leaves the keys to the page", async (t) => {
    const { page, start, until } = await open(t, browser, tallPage);
    await start();
    await page.evaluate(() => scrollTo(0, 1000));
    await until(() => game.state.phase === "paused");
    await page.keyboard.press("Space");
    await until(() => scrollY > 1000);
  });

  test("two games are independent, one of them inside another shadow root", async (t) => {
    const { page, start, ticks } = await open(
      t,
      browser,
      `${script}${tag('init-seed="1" style="width:450px"')}<div></div>`,
    );
    await page.evaluate((html) => {
      const root = document.querySelector("div").attachShadow({ mode: "open" });
      root.innerHTML = html;
      window.inner = root.firstChild;
      return inner.ready;
    }, tag('init-seed="2" style="width:450px"'));
    await start();
    await page.keyboard.down("KeyD");
    assert.ok((await ticks(30)).x > 200);
    const inner = await page.evaluate(() => ({
      ...inner.state,
      samePicture: canvasOf(inner).toDataURL() === canvasOf().toDataURL(),
    }));
    assert.deepEqual([inner.seed, inner.phase, inner.x, inner.samePicture], [2, "start", 160, false]);
  });

  test("moving it keeps the run", async (t) => {
    const { page, start, ticks, state } = await open(t, browser, `${script}${tag()}<div></div>`);
    await start();
    const before = await ticks(20);
    await page.evaluate(() => document.querySelector("div").append(game));
    assert.ok((await state()).ticks >= before.ticks);
    await start();
    await page.keyboard.down("KeyD");
    assert.ok((await ticks(30)).x > 200);
    assert.equal(await page.evaluate(() => canvasOf().width), 960);
  });

  test("a hundred removed games leave no frame callback, listener, sound or memory", async (t) => {
    const { page, start, ticks, until } = await open(t, browser, script + tag(), {
      before: `(${countFrames})(); const Real = AudioContext; window.AudioContext = class extends Real { constructor() { super(); window.audio = this; } };`,
    });
    await start();
    await ticks(10);
    await page.evaluate(async (html) => {
      game.remove();
      window.gone = [];
      for (let round = 0; round < 100; round++) {
        document.body.insertAdjacentHTML("beforeend", html);
        const element = document.body.lastChild;
        if (round % 10 !== 0) await element.ready;
        element.remove();
        await element.ready;
        gone.push(new WeakRef(element));
      }
    }, tag('style="width:90px"'));
    assert.ok(await page.evaluate(isAsleep));
    await until(() => audio.state === "closed");

    const devtools = await page.createCDPSession();
    for (const expression of ["window", "document"]) {
      const { result } = await devtools.send("Runtime.evaluate", { expression });
      assert.deepEqual(
        (await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners,
        [],
      );
    }
    for (let round = 0; round < 3; round++) await devtools.send("HeapProfiler.collectGarbage");
    assert.ok((await page.evaluate(() => gone.filter((element) => element.deref()).length)) <= 1);
  });
});
