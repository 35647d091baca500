// What cannot be tried for real here, tried on fakes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { announcement, inBrowser, open, read, script, tag } from "./harness.mjs";

const hears = (until, text) => until(`(${announcement})().includes(${JSON.stringify(text)})`);
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

await inBrowser("chrome", (browser) => {
  test("with no full-screen API there is no button, and no error", async (t) => {
    const before = "delete Element.prototype.requestFullscreen";
    const { page, messages } = await open(t, browser, script + tag(), { before });
    const brightness = () => canvasOf().getContext("2d").getImageData(930, 30, 1, 1).data[2];
    assert.ok((await page.evaluate(brightness)) > 200, "the sky shows where the button would be");
    await page.mouse.click(8 + 930, 8 + 30);
    assert.deepEqual(messages, []);
  });

  test("a refused clipboard is not called copied", async (t) => {
    const before = 'navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))';
    const { page, start, until } = await open(t, browser, script + tag(), { before });
    await start();
    await press(page, "Escape", "ArrowDown", "ArrowDown", "Enter");
    await hears(until, "Copying is not allowed here: 4711-normal");
  });

  test("a copied seed can be pasted, with its difficulty", async (t) => {
    const { page, until } = await open(t, browser, `${script}${tag()}<input value="77-hard">`);
    await page.$eval("input", (input) => input.select());
    await page.keyboard.down("Control");
    await press(page, "c");
    await page.keyboard.up("Control");
    await page.evaluate(() => {
      game.addEventListener("ledge-change", ({ detail }) => Object.assign(window, { choice: detail }));
      game.focus();
    });
    await press(page, "ArrowDown", "ArrowRight", "Enter");
    await page.keyboard.down("Control");
    await press(page, "v");
    await page.keyboard.up("Control");
    await press(page, "Enter");
    await until(() => window.choice?.seed === 77 && choice.difficulty === "hard");
  });

  test("sounds do not pile up while the audio is interrupted, and come back after it", async (t) => {
    const fake = () => {
      window.started = 0;
      window.AudioContext = class extends AudioContext {
        get state() {
          return window.isInterrupted ? "interrupted" : super.state;
        }
        createBuffer(...values) {
          window.started++;
          return super.createBuffer(...values);
        }
      };
      localStorage["ledge/settings"] = "ledge-settings 1\nmusic 0\nend";
    };
    const { page, start, until, ticks } = await open(t, browser, script + tag(), { before: fake });
    await start();
    await press(page, "Space");
    await until(() => started > 0);
    await ticks(120);
    await page.evaluate(() => Object.assign(window, { isInterrupted: true, started: 0 }).started);
    await press(page, "Space");
    await ticks(120);
    await page.evaluate(() => Object.assign(window, { isInterrupted: false }).started);
    await ticks(20);
    assert.equal(await page.evaluate(() => started), 0);
    await press(page, "Space");
    await until(() => started > 0);
  });

  test("a pad without the standard mapping does not run the hero by itself, but its stick works", async (t) => {
    const fake = () => {
      const buttons = Array.from({ length: 20 }, (_, index) => ({ pressed: index === 14 }));
      window.pads = [
        { index: 0, id: "Pedals", mapping: "", axes: [-1, 1], buttons },
        { index: 1, id: "Stick", mapping: "", axes: [0, 0], buttons: [] },
      ];
      navigator.getGamepads = () => pads;
    };
    const { page, start, ticks, until } = await open(t, browser, script + tag(), { before: fake });
    await start();
    assert.equal((await ticks(40)).x, 160);
    await page.evaluate(() => pads[1].axes.fill(1, 0, 1));
    await until(() => game.state.x > 200);
  });

  test("the accessible name follows the language that the player picks", async (t) => {
    const { page, until } = await open(t, browser, script + tag());
    await page.evaluate(() => game.focus());
    await press(
      page,
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
      "ArrowRight",
      "ArrowRight",
      "Enter",
      "ArrowUp",
      "ArrowUp",
      "ArrowLeft",
    );
    await until(() => canvasOf().ariaLabel.includes("Spiel"));
  });

  test("a best run and a record that another tab saves over are stored again", async (t) => {
    const { page, start, until } = await open(
      t,
      browser,
      `${script}${tag('level="short.ledge"')}<iframe src="/short.ledge"></iframe>`,
    );
    await start();
    await page.keyboard.down("ArrowRight");
    await until(() => game.state.phase === "finished");
    const slowerRun = read("tests/data/version-1/best-9a2a0274e85f90fa");
    for (const kind of ["best", "record"]) {
      const stored = await page.evaluate(() => Object.entries(localStorage));
      const [name, text] = stored.find(([key]) => key.startsWith(`ledge/${kind}-`));
      const slower = kind === "best" ? slowerRun : text.replace(/^best \d+/m, "best 9999");
      assert.notEqual(slower, text);
      await page.evaluate((...entry) => frames[0].localStorage.setItem(...entry), name, slower);
      await until((key, own) => localStorage[key] === own, name, text);
    }
  });

  test("the lab takes a dropped tuning, names what is wrong with a bad one, and keeps it over a reload", async (t) => {
    const { page, until } = await open(t, browser, script + tag('mode="lab"'));
    const drop = (text) =>
      page.evaluate((content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], "mine.toml"));
        game.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, text);
    await drop("[movement]\njump_hieght = 90");
    await hears(until, "mine.toml: unknown key 'jump_hieght'; the nearest is jump_height");
    await drop("\ntop_speed = 0,1");
    await hears(until, "mine.toml:2: ");
    await drop(`\uFEFF${read("tests/data/version-1/tuning.toml").replaceAll("\n", "\r\n")}`);
    await until(() => localStorage["ledge/lab"]?.includes("top_speed 330"));
    await page.reload();
    await page.evaluate(() => document.querySelector("tce-side-scroller").ready);
    await page.focus("tce-side-scroller");
    await press(page, "z");
    await until(() => /step current\nwidth.*\nstep\ntop_speed 330/s.test(localStorage["ledge/lab"]));
  });
});
