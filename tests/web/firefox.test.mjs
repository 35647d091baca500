import assert from "node:assert/strict";
import { test } from "node:test";
import { inBrowser, open, read, script, tag } from "./harness.mjs";

await inBrowser("firefox", (browser) => {
  test("Firefox plays by keys and by touch, and gives the pinned hash", async (t) => {
    const { page, start, until, messages } = await open(t, browser, script + tag());
    await start();
    await page.keyboard.down("ArrowRight");
    await until(() => game.state.x > 220);
    await page.keyboard.up("ArrowRight");
    await page.touchscreen.touchStart(400, 100);
    await until(() => game.state.y < 860);
    await page.touchscreen.touchEnd();
    const result = await page.evaluate((text) => game.verifyReplay(text), read("tests/data/every-mechanic.replay"));
    assert.deepEqual(result, JSON.parse(read("tests/data/pinned.txt").split("\n")[1]));
    assert.deepEqual(messages, []);
  });
});
