// The checker's page, from a game's folder to a verdict and a `ledge.toml`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { copyOf, downloaded, filesBelow, openChecker } from "./checker_page.mjs";
import { eventually, inBothBrowsers, pathOf } from "./harness.mjs";

const withoutTimes = (json) => json.replace(/"solve_ms":[\d.]+/g, "");
const sample = { path: "?sample" };

test("the page is at most 1 MB gzipped, with the game that it plays in", () => {
  const files = [...filesBelow(pathOf("build/web/check")).filter((name) => name !== "NOTICES.txt"), "../ledge.js"];
  const sizes = files.map((name) => gzipSync(readFileSync(pathOf(`build/web/check/${name}`))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert.ok(bytes <= 1_000_000, `${bytes} bytes`);
});

await inBothBrowsers((browser, kind) => {
  test("a dropped folder is answered by clicks, and the command line then says the same", async (t) => {
    const island = copyOf(t, "examples/island");
    const checker = await openChecker(t, browser);
    const { page, click, sees, verdicts } = checker;
    await checker.drop(island);
    await click(/Give my hero's figures/);
    await checker.until(() => document.activeElement.name === "width");
    for (const figure of [12, 16, 120, 900, 44]) {
      await page.keyboard.type(String(figure));
      await page.keyboard.press("Tab");
    }
    await sees(".panel pre", /jump_height = 44/);
    await sees(".questions li", /Urchin/);
    await checker.answer(/Urchin/, /Hazard/);
    await checker.answer(/Palm/, /Scenery/);
    await sees(".verdict", /no trap found/);
    assert.deepEqual(await verdicts(), ["beach.tmx: Beatable, no trap found", "cliff.tmx: Beatable, but 1 trap"]);

    await click(/Download ledge.toml/);
    copyFileSync(await downloaded(checker, "ledge.toml"), `${island}/ledge.toml`);
    await click(/Download the report/);
    const words = ["check", "--json", "--picture", `${checker.downloads}/pictures/`];
    const { status, stdout } = spawnSync(pathOf("build/ledge"), words, { cwd: island, encoding: "utf8" });
    assert.equal(status, 1);
    assert.equal(
      withoutTimes(readFileSync(await downloaded(checker, "ledge-report.jsonl"), "utf8")),
      withoutTimes(stdout),
    );
    assert.deepEqual([checker.messages, checker.otherOrigins()], [[], []]);
  });

  test("answers outlast a reload, and can be undone", async (t) => {
    const { page, click, sees, verdicts, answer, isStored } = await openChecker(t, browser, sample);
    await click(/3-thicket/);
    await answer(/Thistle/, /Hazard/);
    await answer(/Toadstool/, /Scenery/);
    await sees(".verdict", /no trap found/);
    await isStored();
    await page.reload();
    assert.equal((await verdicts())[2], "3-thicket.tmx: Beatable, no trap found");
    await click(/Undo/);
    await sees(".levels li", /thicket.*1 question$/);
  });

  test("the keyboard alone places the goal and plays the level", async (t) => {
    const { page, sees, until, verdicts, messages } = await openChecker(t, browser);
    const press = async (pattern) => {
      await sees("button:enabled", pattern);
      const label = () =>
        page.evaluate(() => document.activeElement.matches("button") && document.activeElement.textContent);
      for (let tabs = 0; !pattern.test(await label()); tabs++) {
        assert.ok(tabs < 40, `Tab does not lead to ${pattern}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    await press(/Try the sample/);
    await verdicts();
    await press(/▶ Play/);
    await until(() => document.querySelector("tce-side-scroller")?.state.phase === "playing");
    await page.keyboard.down("ArrowRight");
    await until(() => document.querySelector("tce-side-scroller").state.x > 100);
    await page.keyboard.up("ArrowRight");
    await press(/Back to the map/);
    await press(/Place the goal/);
    await until(() => document.activeElement.matches(".leaflet-container"));
    await page.keyboard.press("Enter");
    await sees(".panel pre", /map."1-meadow.tmx".goal = \[27\d, 15\d\]/);
    assert.deepEqual(messages, []);
  });

  if (kind !== "chrome") return;

  test("a trap leads to its place, and its run can be watched", async (t) => {
    const { page, click, sees, until } = await openChecker(t, browser, sample);
    await click(/2-hollow/);
    await sees(".findings", /Soft lock/);
    await click(/Show/, ".findings");
    const middleOf = (selector) => {
      const box = document.querySelector(selector).getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    await page.evaluate(`window.middleOf = ${middleOf}`);
    const areNear = (a, b) => middleOf(a).every((value, axis) => Math.abs(value - middleOf(b)[axis]) < 30);
    await until(areNear, ".mark.alarm", ".leaflet-container");
    await click(/Watch the run/);
    await sees(".film-bar", /Go on/);
    await until(areNear, ".mark.alarm", "path.hero");
  });

  test("the map shows the art, a question lights its objects, and the form draws the jump", async (t) => {
    const { page, click, sees, until } = await openChecker(t, browser, sample);
    await click(/3-thicket/);
    const hasSky = () =>
      [...document.querySelectorAll("canvas.leaflet-tile")].some((canvas) => {
        const [red, , blue] = canvas.getContext("2d").getImageData(4, 4, 1, 1).data;
        return blue - red > 50;
      });
    await until(hasSky);
    await (await sees(".questions li", /Toadstool/)).hover();
    await until(() => document.querySelector("path.lit")?.getAttribute("d").match(/M/g).length === 2);
    await click(/The hero/);
    await page.mouse.move(600, 400);
    await page.waitForSelector("path.arc");
  });

  test("the map follows the mouse, a finger, the wheel and the keys", async (t) => {
    const { page, sees, verdicts } = await openChecker(t, browser, { ...sample, hasTouch: true });
    await verdicts();
    const goalX = async () => (await (await sees(".mark .label", /^goal$/)).boundingBox()).x;
    const movesRight = async (gesture) => {
      const before = await goalX();
      await gesture();
      await eventually(async () => (await goalX()) > before + 30);
      await page.waitForSelector(".leaflet-pan-anim, .leaflet-zoom-anim", { hidden: true });
    };
    // The keys go first, since the map takes none while it still glides after a drag.
    await page.focus(".leaflet-container");
    await movesRight(() => page.keyboard.press("ArrowLeft"));
    await movesRight(async () => {
      await page.mouse.move(400, 500);
      await page.mouse.down();
      await page.mouse.move(460, 500, { steps: 5 });
      await page.mouse.up();
    });
    await movesRight(async () => {
      await page.touchscreen.touchStart(400, 500);
      for (const x of [420, 440, 460]) await page.touchscreen.touchMove(x, 500);
      await page.touchscreen.touchEnd();
    });
    await movesRight(() => page.mouse.wheel({ deltaY: -100 }));
  });

  test("one can play from a place, with the project's hero", async (t) => {
    const { page, click, sees, until, verdicts } = await openChecker(t, browser, sample);
    await verdicts();
    const goal = await (await sees(".mark .label", /^goal$/)).boundingBox();
    await click(/Play from/);
    await page.mouse.click(goal.x - 40, goal.y - 30);
    await until(() => document.querySelector("tce-side-scroller")?.state.phase === "playing");
    const x = await page.$eval("tce-side-scroller", (game) => {
      const finish = new Promise((resolve) =>
        game.addEventListener("ledge-finish", ({ detail }) => resolve(detail.replay)),
      );
      Object.assign(window, { finish });
      return game.state.x;
    });
    assert.ok(x > 900, `the hero starts at ${x}`);
    await page.keyboard.down("ArrowRight");
    assert.match(await page.evaluate(() => finish), /^top_speed 240$/m);
  });

  test("figures that are out of range are named, and change nothing", async (t) => {
    const { page, click, sees, texts, verdicts } = await openChecker(t, browser, sample);
    await click(/The hero/);
    await page.focus("input[name=width]");
    for (const key of ["Tab", "Tab", "1", "Tab"]) await page.keyboard.press(key);
    await sees(".fault", /run_speed must come to between/);
    assert.match((await texts(".panel pre")).join(), /run_speed = 120/);
    assert.equal((await verdicts())[0], "1-meadow.tmx: Beatable, no trap found");
  });
});
