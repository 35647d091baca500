// The web examples and the manual's first game, built from the installed package and played to their ends.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { eventually, inBothBrowsers, open, pathOf, read } from "../web/harness.mjs";
import { buildWithVite, project, tool, write } from "./project.mjs";

for (const name of ["canvas", "phaser", "tsconfig.json"])
  cpSync(pathOf(`examples/${name}`), `${project}/${name}`, { recursive: true });
const block = (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(read("docs/toolbox.md"))[1];
write("first/index.html", block("html"));
write("first/game.ts", block("ts"));

test("the examples have the right types", () => assert.equal(tool("tsc", "-p ."), ""));

/** For `before`: frames come only when the test asks for them, at exactly 60 a second. */
function takeOverFrames() {
  let [waiting, now] = [[], 0];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  window.playFrames = (count) => {
    for (let left = count; left > 0; left--) {
      now += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

/** Each has pairs of a number of frames, and the keys that are held for them: r for right, and j for jump. */
const plays = {
  canvas: "180 r  15 rj  30 r  15 rj  30 r  15 rj  30 r  15 rj  45 r  15 rj  30 r  15 rj  30 r  60 rj",
  phaser: "210 r  15 -  15 rj  75 r  15 rj  15 r  15 rj",
  first: "90 rj  15 r  30 rj  60 r  45 rj",
};
const keys = { r: "ArrowRight", j: " " };
const files = Object.fromEntries(Object.keys(plays).map((name) => [name, buildWithVite(name)]));

await inBothBrowsers((browser) => {
  for (const [name, play] of Object.entries(plays))
    test(`the ${name} game can be won`, async (t) => {
      const { page, messages } = await open(t, browser, "", { files: files[name], before: takeOverFrames });
      const status = () => page.evaluate(() => document.querySelector("[role=status]").textContent);
      await eventually(() => page.evaluate(() => playFrames(1)).then(status));
      assert.doesNotMatch(await status(), /You made it/);
      let held = "";
      for (const [, frames, wanted] of play.matchAll(/(\d+) (\S+)/g)) {
        for (const [letter, key] of Object.entries(keys))
          if (held.includes(letter) !== wanted.includes(letter))
            await page.keyboard[wanted.includes(letter) ? "down" : "up"](key);
        held = wanted;
        await page.evaluate((count) => playFrames(count), Number(frames));
      }
      assert.match(await status(), /You made it/);
      assert.deepEqual(
        messages.filter((message) => /error/i.test(message)),
        [],
      );
    });
});
