// The error panel, its Retry button, and ledge-error.
import assert from "node:assert/strict";
import { test } from "node:test";
import { errorText, inBrowser, open, read, recordEvents, script, tag } from "./harness.mjs";

const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const buttonText = () => game.shadowRoot.querySelector("button").textContent;

await inBrowser("chrome", (browser) => {
  test("Retry works by mouse, finger and keyboard under the strict policy", async (t) => {
    const { page, press, until, state, messages } = await open(t, browser, script + tag('level="gone"'), {
      headers,
      before: recordEvents,
      viewport: { width: 360, height: 300, hasTouch: true },
    });
    assert.deepEqual(await page.evaluate(() => errors), [
      { attribute: "level", url: "gone", message: "gone: HTTP status 404", fatal: true },
    ]);
    await press("Tab", "Enter");
    await until(() => errors.length === 2 && game.shadowRoot.activeElement.localName === "button");
    const button = await page.$("tce-side-scroller >>> button");
    assert.ok((await button.boundingBox()).height >= 44);
    await button.click();
    await until(() => errors.length === 3);
    await button.tap();
    await until(() => errors.length === 4);

    await page.evaluate(() => {
      const realFetch = fetch;
      window.fetch = () => realFetch("short.ledge");
    });
    await press(" ");
    await until(() => game.state.phase === "start");
    await press(" ");
    assert.deepEqual([(await state()).phase, await page.evaluate(errorText)], ["playing", ""]);
    assert.deepEqual(
      messages.filter((message) => !message.includes("404")),
      [],
    );
  });

  test("an error follows the page's language, the player's setting and lang, and a URL stays text", async (t) => {
    const { page } = await open(t, browser, script + tag('level="<b>gone"'));
    const english = ["The level could not be loaded. <b>gone: HTTP status 404", "Retry"];
    const german = ["Das Level konnte nicht geladen werden. <b>gone: HTTP-Status 404", "Erneut versuchen"];
    const shown = async () => [await page.evaluate(errorText), await page.evaluate(buttonText)];
    assert.deepEqual(await shown(), english);
    await page.evaluate(() => document.documentElement.setAttribute("lang", "de-AT"));
    assert.deepEqual(await shown(), german);
    await page.evaluate(() => game.setAttribute("lang", "en"));
    assert.deepEqual(await shown(), english);
    const settings = read("tests/data/version-2/settings").replace(/language \d/, "language 2");
    await page.evaluate((text) => {
      localStorage["ledge/settings"] = text;
      document.documentElement.lang = "en";
      game.lang = null;
    }, settings);
    assert.deepEqual(await shown(), german);
  });

  test("each invalid value and each failed ghost is one event, and the game runs", async (t) => {
    const body = script + tag('init-seed="7-hard" difficulty="easy" mode="film" lang="fr" ghost="gone"');
    const { page, until, state } = await open(t, browser, body, { before: recordEvents });
    const named = () => page.evaluate(() => errors.splice(0).map(({ attribute, url }) => `${attribute} ${url}`));
    await until(() => errors.length === 3);
    assert.deepEqual(await named(), ["mode null", "lang null", "ghost gone"]);
    await page.evaluate(() => Object.assign(game, { ghost: null, variant: "odd" }).ready);
    assert.deepEqual([await named(), (await state()).phase], [["variant null"], "start"]);
  });
});
