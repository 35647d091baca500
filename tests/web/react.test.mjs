// A React and TypeScript project that has installed the npm package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import { inBrowser, open, pathOf } from "./harness.mjs";

const project = pathOf("build/react");
const installed = `${project}/node_modules/ledge-side-scroller`;
rmSync(project, { recursive: true, force: true });
cpSync(pathOf("tests/web/react"), project, { recursive: true });
for (const name of ["web/ledge.js", "web/ledge.d.ts", "packaging/npm/package.json"])
  cpSync(pathOf(`build/${name}`), `${installed}/${name.split("/").at(-1)}`);

const run = (program, words, input) =>
  execFileSync(program, words.split(" "), { cwd: project, encoding: "utf8", input, maxBuffer: 1e8 });
const tool = (name, words) => run(pathOf(`node_modules/.bin/${name}`), words);

await inBrowser("chrome", (browser) => {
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

  test("props set it up and change it, and false is false", async (t) => {
    const files = { "/client.js": tool("esbuild", "client.tsx --bundle --jsx=automatic") };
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
  });
});
