import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, inBothBrowsers, open, pathOf, read } from "./harness.mjs";

const files = { "/": read("build/web/index.html") };
for (const name of readdirSync(pathOf("build/web"), { recursive: true }))
  if (name.includes(".")) files[`/${name}`] = readFileSync(pathOf(`build/web/${name}`));
const snippet = () => document.querySelector("#snippet").textContent;
const speaks = (word) => games.every((each) => canvasOf(each).getAttribute("aria-label").includes(word));

// Puppeteer's own waiting compiles code inside the page, which Firefox 140 refuses under the demo's security policy.
async function openDemo(t, browser, before) {
  const session = await open(t, browser, "", { files, before });
  return { ...session, until: (condition, ...values) => eventually(() => session.page.evaluate(condition, ...values)) };
}

async function typeSeed(page, text) {
  await page.$eval("input", (input) => input.focus() ?? input.select());
  await page.keyboard.type(text);
}

await inBothBrowsers((browser) => {
  test("a typed seed is loaded, and the form and the snippet follow the game", async (t) => {
    const { page, press, until, messages } = await openDemo(t, browser);
    await typeSeed(page, "12\n");
    await until(() => game.state.seed === 12 && game.state.phase === "start");
    await page.evaluate(() => game.focus() ?? afterFrames(3));
    await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    assert.match(
      await page.evaluate(snippet),
      /<tce-side-scroller init-seed="12" difficulty="hard" variant="classic">/,
    );
    assert.deepEqual(messages, []);
  });

  test("a click on Play straight after typing a seed starts that level", async (t) => {
    const { page, until } = await openDemo(t, browser);
    await typeSeed(page, "99");
    const [x, y] = await page.evaluate(async () => {
      game.scrollIntoView({ block: "end" });
      await afterFrames(3);
      const { left, bottom, width } = game.getBoundingClientRect();
      return [left + width / 6, bottom - 116];
    });
    await page.mouse.click(x, y, { delay: 60 });
    await until(() => game.state.phase === "playing" && game.state.seed === 99);
  });

  test("a shared seed fills the form, a wrong one changes nothing, and the next visit remembers", async (t) => {
    const { page, until, visit } = await openDemo(t, browser);
    const expected = /init-seed="815" difficulty="hard" variant="adventure">/;
    await typeSeed(page, "815-Hard-adventure");
    assert.match(await page.evaluate(snippet), expected);
    await typeSeed(page, "-3");
    await page.keyboard.press("Tab");
    assert.match(await page.$eval("[role=alert]", (alert) => alert.textContent), /A seed is a number/);
    await visit();
    assert.match(await page.evaluate(snippet), expected);
    await until(() => game.state.seed === 815 && game.variant === "adventure");
  });

  test("the Language control works after the player has changed the language, and beside a wrong seed", async (t) => {
    const before = 'Object.defineProperty(navigator, "language", { value: "de-DE" })';
    const { page, press, until } = await openDemo(t, browser, before);
    await until(speaks, "Spiel");
    await page.select("[name=lang]", "en");
    await until(speaks, "game");
    await until(() => game.state.phase === "start");
    await page.evaluate(() => game.focus() ?? afterFrames(3));
    await press("ArrowDown", ...Array(4).fill("ArrowRight"), "Enter", "ArrowUp", "ArrowUp", "ArrowRight");
    await until(speaks, "Spiel");
    await typeSeed(page, "x");
    await page.select("[name=lang]", "en");
    await until(speaks, "game");
  });

  test("a button copies the snippet, or selects it where that is refused", async (t) => {
    const before =
      "navigator.clipboard.writeText = async (text) => { if (window.board) throw 0; window.board = text; }";
    const { page, until } = await openDemo(t, browser, before);
    await page.click("#copy");
    await until(() => window.board === document.querySelector("#snippet").textContent);
    await page.click("#copy");
    await until(() => String(getSelection()).includes("<tce-side-scroller"));
  });

  test("a time names its difficulty", async (t) => {
    const { page } = await openDemo(t, browser);
    const entry = await page.evaluate((replay) => {
      game.dispatchEvent(new CustomEvent("ledge-finish", { detail: { replay } }));
      return document.querySelector("li").textContent;
    }, read("tests/data/version-1/hard.replay"));
    assert.equal(entry, "259.93 s, 264 coins, seed 4711, hard");
  });

  test("every link and picture of the demo and its manual leads somewhere", async (t) => {
    const { page } = await openDemo(t, browser);
    const { pages, dead } = await page.evaluate(async () => {
      const urls = new Set([location.href]);
      const found = { pages: new Set(), dead: [] };
      for (const url of urls) {
        const response = await fetch(url);
        const isPage = response.headers.get("content-type").includes("html");
        const parsed = new DOMParser().parseFromString(isPage ? await response.text() : "", "text/html");
        const { hash, pathname } = new URL(url);
        if (!response.ok || (hash && !parsed.getElementById(hash.slice(1)))) found.dead.push(url);
        if (isPage) found.pages.add(pathname);
        for (const link of parsed.querySelectorAll("[href], [src]")) {
          const target = new URL(link.getAttribute("href") ?? link.getAttribute("src"), url);
          if (target.origin === location.origin) urls.add(target.href);
        }
      }
      return { ...found, pages: found.pages.size };
    });
    assert.deepEqual(dead, []);
    assert.ok(pages > readdirSync(pathOf("docs")).length, `${pages} pages`);
  });
});
