// The lab and the menus, worked by keys and clicks as a player would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { announcement, inBothBrowsers, open, script, tag } from "./harness.mjs";

const fullSize = 'style="width:960px;height:640px"';
const lab = script + tag(`mode="lab" ${fullSize}`);
const storedSpeeds = () => localStorage["ledge/lab"].match(/(?<=top_speed )\d+/g).map(Number);

/** Holds a key for so many of its repeats. */
const keepDown = (page, code, repeats) =>
  page.evaluate(
    (key, count) => {
      for (let sent = 0; sent <= count; sent++)
        canvasOf().dispatchEvent(new KeyboardEvent("keydown", { code: key, repeat: sent > 0 }));
      canvasOf().dispatchEvent(new KeyboardEvent("keyup", { code: key }));
    },
    code,
    repeats,
  );

/** Opens the lab with the keys on the first row of its panel, and that many pages turned. */
async function openPanel(t, browser, pages) {
  const before = "HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }";
  const session = await open(t, browser, lab, { before });
  await session.page.evaluate(() => game.focus());
  await session.press("Escape", ...Array(pages).fill("ArrowRight"));
  return session;
}

await inBothBrowsers((browser) => {
  test("the dash's directions go from 2 to 8, and the saved file loads", async (t) => {
    const { page, press, until } = await openPanel(t, browser, 6);
    await press("ArrowUp");
    await keepDown(page, "ArrowRight", 5);
    await press("ArrowDown", ...Array(6).fill("ArrowLeft"));
    await page.mouse.click(8 + 735, 8 + 476);
    const text = await page.evaluate(async () => {
      const file = new File([await (await fetch(saved)).blob()], "saved.toml");
      const dataTransfer = { types: ["Files"], files: [file] };
      game.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      return file.text();
    });
    assert.match(text, /dash_directions = 8/);
    await until(`(${announcement})() === "Reloaded saved.toml"`);
  });

  test("each trial is a step, a held key is one, and a change after a held Z erases none", async (t) => {
    const { page, press } = await openPanel(t, browser, 2);
    await press("ArrowDown", "ArrowRight", "ArrowRight");
    await keepDown(page, "ArrowRight", 4);
    await keepDown(page, "KeyZ", 20);
    await press("ArrowLeft");
    assert.deepEqual(await page.evaluate(storedSpeeds), [300, 310, 320, 370, 300, 290]);
  });

  test("a held key on Preset is one step", async (t) => {
    const { page, press } = await openPanel(t, browser, 0);
    await press("ArrowDown");
    await keepDown(page, "ArrowRight", 249);
    assert.deepEqual(await page.evaluate(storedSpeeds), [300, 330]);
  });

  test("after a value is typed, the keys still work that value", async (t) => {
    const { page, press } = await openPanel(t, browser, 2);
    await press("ArrowDown", "Enter", "4", "0", "0", "Enter", "ArrowRight");
    assert.deepEqual(await page.evaluate(storedSpeeds), [300, 400, 410]);
  });

  test("a single step with Up held takes hold of a ladder, as running play does", async (t) => {
    const level =
      "ledge-level 1\nbounds 0 0 960 640\nstart 100 400\ngoal 900 0 32 64\nsolid 0 400 960 240\nladder 84 100 32 300\nend\n";
    const body = script + tag(`mode="lab" level="ladder" ${fullSize}`);
    const { page, press, state } = await open(t, browser, body, { files: { "/ladder": level } });
    await page.evaluate(() => game.focus());
    await press("p");
    await page.keyboard.down("ArrowUp");
    await keepDown(page, "Period", 11);
    assert.equal((await state()).y, 400 - 17);
  });

  test("a seed is typed with its difficulty and its variant, in either language", async (t) => {
    const { page, press } = await open(t, browser, script + tag(fullSize));
    await page.evaluate(() => {
      game.addEventListener("ledge-change", ({ detail }) => Object.assign(window, { choice: detail }));
      game.focus();
    });
    for (const [text, seed, variant] of [
      ["4711-hard-adventure", 4711, "adventure"],
      ["815 hard", 815, "classic"],
      ["16 Schwer Abenteuer", 16, "adventure"],
    ]) {
      await press("ArrowDown", "ArrowRight", "Enter");
      await page.keyboard.type(`${text}\n`);
      assert.deepEqual(await page.evaluate(() => choice), { lang: "en", seed, difficulty: "hard", variant });
    }
  });

  test("a second click on the same place changes the difficulty again", async (t) => {
    const { page } = await open(t, browser, script + tag(`init-seed="1" ${fullSize}`));
    await page.evaluate(() => {
      window.seen = [];
      game.addEventListener("ledge-change", ({ detail }) => seen.push(detail.difficulty));
    });
    for (let clicks = 0; clicks < 3; clicks++) await page.mouse.click(8 + 400, 8 + 574);
    assert.deepEqual(await page.evaluate(() => seen), ["hard", "easy", "normal"]);
  });
});
