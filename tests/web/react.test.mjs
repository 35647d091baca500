// A React and TypeScript project that has installed the npm package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import { inBothBrowsers, open, pathOf } from "./harness.mjs";

const project = pathOf("build/react");
const installed = `${project}/node_modules/ledge-side-scroller`;
rmSync(project, { recursive: true, force: true });
cpSync(pathOf("tests/web/react"), project, { recursive: true });
for (const name of ["web/ledge.js", "web/ledge.d.ts", "packaging/npm/package.json"])
  cpSync(pathOf(`build/${name}`), `${installed}/${name.split("/").at(-1)}`);

const run = (program, words, input) =>
  execFileSync(program, words.split(" "), { cwd: project, encoding: "utf8", input, maxBuffer: 1e8 });
const tool = (name, words) => run(pathOf(`node_modules/.bin/${name}`), words);

test("the tag has JSX types", () => {
  const options =
    "--strict --noEmit --jsx react-jsx --target es2022 --module es2022 --moduleResolution bundler --types react";
  assert.equal(tool("tsc", `${options} client.tsx`), "");
});

test("a server can import it and render the tag", () => {
  const server = tool("esbuild", "server.tsx --bundle --jsx=automatic --platform=node --packages=external");
  assert.match(
    run(process.execPath, "--input-type=commonjs -", server),
    /^<tce-side-scroller init-seed="7" difficulty="hard"/,
  );
});

const files = { "/client.js": tool("esbuild", "client.tsx --bundle --jsx=automatic") };

await inBothBrowsers((browser) => {
  test("a level wins over a seed in either order of the props, in the first render and in a later one", async (t) => {
    const { page, until } = await open(t, browser, '<script src="/client.js"></script>', { files });
    for (const [seed, level] of [
      [1, "short.ledge"],
      [2, "/short.ledge"],
    ]) {
      await page.evaluate((...props) => showPair(...props), seed, level);
      await until((url) => document.querySelectorAll(`[level="${url}"]`).length === 2, level);
      const seeds = await page.$$eval("[level]", (all) =>
        Promise.all(all.map((each) => each.ready.then(() => each.state.seed))),
      );
      assert.deepEqual(seeds, [null, null]);
    }
  });

  test("props set it up and change it, and false is false", async (t) => {
    const { page, until, messages } = await open(t, browser, '<script src="/client.js"></script>', { files });
    await until(() => document.querySelector("tce-side-scroller"));
    const state = () => page.$eval("tce-side-scroller", (element) => element.ready.then(() => element.state));
    assert.deepEqual([(await state()).seed, (await state()).phase], [7, "start"]);
    await page.evaluate(() => show(8));
    await until(() => document.querySelector("tce-side-scroller").state.seed === 8);
    assert.deepEqual(
      messages.filter((message) => !message.includes("DevTools")),
      [],
    );

    for (const locked of [true, false, true, undefined]) {
      await page.evaluate((value) => showLocked(value), locked);
      await until((value) => document.querySelector("[mode=watch]")?.hasAttribute("locked") === value, !!locked);
    }
    await until(() => heard.includes("ghost"));
  });
});
