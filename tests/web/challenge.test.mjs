// Challenges: copying one, and opening one from the page's address or by pasting.
import assert from "node:assert/strict";
import { it } from "node:test";
import { announcement, eventually, inBrowser, open, script, tag } from "./harness.mjs";

const page = (attributes) => script + tag(`level="/short.ledge" ${attributes}`);

function fakeClipboard() {
  navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
}

/** Finishes the short level, and presses Challenge, which is the second button of its result. */
async function copyChallenge(tab) {
  await tab.start();
  await tab.page.keyboard.down("d");
  await tab.until(() => game.state.phase === "finished");
  await tab.page.keyboard.up("d");
  await tab.page.evaluate(() => afterFrames(50));
  await tab.press("ArrowRight", "Enter");
  await tab.until(() => window.copied);
  return tab.page.evaluate(() => copied);
}

const hears = (tab, words) => eventually(async () => (await tab.page.evaluate(announcement)).includes(words));

await inBrowser("chrome", (browser) => {
  it("copies a link that opens the race, and leaves the address and the history alone", async (test) => {
    const files = { "/friend.html": page("challenge-links") };
    const tab = await open(test, browser, page("challenge-links"), { files, before: fakeClipboard });
    const before = await tab.page.evaluate(() => [location.href, history.length]);
    const link = await copyChallenge(tab);
    assert.match(link.replace(before[0], ""), /^#challenge=LDGvs[0-9A-Za-z]+$/);
    assert.deepEqual(await tab.page.evaluate(() => [location.href, history.length]), before);

    await tab.visit(`/friend.html${new URL(link).hash}`);
    await hears(tab, "Beat 0:0");
    await tab.page.evaluate(() => location.replace(location.hash.slice(0, -3)));
    await hears(tab, "cut off");
    assert.deepEqual(tab.messages, []);
  });

  it("without the attribute copies a code, takes it by pasting, and ignores the address", async (test) => {
    const tab = await open(test, browser, page(""), { files: { "/friend.html": page("") }, before: fakeClipboard });
    const code = await copyChallenge(tab);
    assert.match(code, /^LDGvs[0-9A-Za-z]+$/);

    await tab.visit(`/friend.html#challenge=${code.slice(0, -3)}`);
    assert.equal(await tab.page.evaluate(announcement), "");
    await tab.page.evaluate((text) => {
      game.focus();
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", `Beat this:\n${text}`);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, code);
    await hears(tab, "Beat 0:0");
    await tab.page.evaluate(() => Object.assign(game, { challengeLinks: true }));
    await hears(tab, "cut off");
  });
});
