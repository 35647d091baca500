import assert from "node:assert/strict";
import { test } from "node:test";
import { inBrowser, open, read } from "./harness.mjs";

const files = { "/": read("build/web/index.html") };
for (const name of ["demo.js", "demo.css", "ledge.svg", "manual.txt"]) files[`/${name}`] = read(`build/web/${name}`);
const snippet = () => document.querySelector("#snippet").textContent;

await inBrowser("chrome", (browser) => {
  test("Enter in Seed loads that seed, and the form and the snippet follow the game", async (t) => {
    const { page, until, messages } = await open(t, browser, "", { files });
    await page.$eval("input", (input) => input.select());
    await page.keyboard.type("12\n");
    await until(() => game.state.seed === 12 && game.state.phase === "start");
    await page.evaluate(() => game.focus() ?? afterFrames(3));
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.match(
      await page.evaluate(snippet),
      /<tce-side-scroller init-seed="12" difficulty="hard" variant="classic">/,
    );
    assert.deepEqual(messages, []);
  });

  test("a German visitor gets German games until they choose otherwise", async (t) => {
    const before = 'Object.defineProperty(navigator, "language", { value: "de-DE" })';
    const { page, until } = await open(t, browser, "", { files, before });
    await until(() => games.every((each) => canvasOf(each).ariaLabel.includes("Spiel")));
    await page.select("[name=lang]", "en");
    await until(() => games.every((each) => canvasOf(each).ariaLabel.includes("game")));
  });

  test("a time names its difficulty, and every link leads somewhere", async (t) => {
    const { page } = await open(t, browser, "", { files });
    const entry = await page.evaluate((replay) => {
      game.dispatchEvent(new CustomEvent("ledge-finish", { detail: { replay } }));
      return document.querySelector("li").textContent;
    }, read("tests/data/version-1/hard.replay"));
    assert.equal(entry, "259.93 s, 264 coins, seed 4711, hard");
    assert.deepEqual(
      await page.evaluate(() => Promise.all([...document.links].map(async (a) => (await fetch(a.href)).status))),
      [200, 200],
    );
  });
});
