import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { countFrames, inBrowser, isAsleep, open, pathOf, script, tag } from "./harness.mjs";

await inBrowser("chrome", (browser) => {
  test("the desktop and the browser paint the same start screen", async (t) => {
    const calm = `(${countFrames})(); localStorage["ledge/settings"] = "ledge-settings 1\\nreduced_motion 1\\nend"`;
    const { page, until } = await open(t, browser, script + tag(), { before: calm });
    await page.evaluate(() => game.focus({ focusVisible: false }));
    await until(isAsleep);
    const web = await page.evaluate(() => Array.from(canvasOf().getContext("2d").getImageData(0, 0, 960, 640).data));
    const desktop = execFileSync("xvfb-run", ["-a", pathOf("build/pictures"), "still"], { maxBuffer: 1e7 }).subarray(
      -3 * 960 * 640,
    );

    let differing = 0;
    for (let pixel = 0; pixel < 960 * 640; pixel++)
      if ([0, 1, 2].some((channel) => Math.abs(web[4 * pixel + channel] - desktop[3 * pixel + channel]) > 48))
        differing++;
    // The two smooth edges a little differently.
    assert.ok(differing < 0.005 * 960 * 640, `${differing} pixels differ`);
  });
});
