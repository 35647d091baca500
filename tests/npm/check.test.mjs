// The installed package's command, and `ledge-side-scroller/check`.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { test } from "node:test";
import { pathOf, read } from "../web/harness.mjs";
import { project, readBack, run, tool, write } from "./project.mjs";

cpSync(pathOf("examples/meadow"), `${project}/examples/meadow`, { recursive: true });
const { check } = await import(`${project}/node_modules/ledge-side-scroller/esm/check.js`);
const cwd = `${project}/examples/meadow`;
const call = (program, words, folder = project) => spawnSync(program, words, { cwd: folder, encoding: "utf8" });

test("npx runs the command, with the native program's status", () => {
  const { status, stdout } = call("npx", ["--no", "ledge", "check"], cwd);
  assert.equal(status, 1);
  assert.match(stdout, /ok +1-meadow.tmx.*FAIL +2-hollow.tmx +beatable .* 1 trap/s);
});

test("the manual's job for GitHub works", () => {
  const [, command] = /run: (npx .*)/.exec(read("docs/ci.md"));
  const game = `${project}/job`;
  cpSync(cwd, game, { recursive: true });
  cpSync(pathOf("build/dist"), `${game}/tools`, { recursive: true });
  write("job/package.json", "{}");
  const { status, stderr } = call(
    "env",
    [`npm_config_cache=${project}/cache`, "npm_config_offline=true", ...command.split(" ")],
    game,
  );
  assert.equal(status, 1, stderr);
  assert.match(readBack("job/levels.xml"), /tests="3" failures="2"/);
  assert.ok(existsSync(`${game}/pictures/index.html`));
});

test("the manual's script prints each verdict, and ends", () => {
  write("script.js", /^```js\n(.*?)^```/ms.exec(read("docs/ci.md"))[1]);
  const { status, stdout } = call(process.execPath, ["script.js"]);
  assert.deepEqual(
    [status, stdout.split("\n").slice(0, 2)],
    [1, ["1-meadow.tmx beatable true", "2-hollow.tmx beatable false"]],
  );
});

test("check takes the command's options, and several can run at once", async () => {
  const [allowed, moved, unreadable] = await Promise.all([
    check("2-hollow.tmx", { cwd, allowTraps: true, quick: false, junit: undefined }),
    check(["2-hollow.tmx"], { cwd, start: [200, 272], junit: null, minWindow: "" }),
    check(["--odd name.tmx"], { cwd }),
  ]);
  assert.deepEqual([allowed.passes, allowed.levels[0].traps[0].kind], [true, "soft_lock"]);
  assert.deepEqual([moved.status, moved.levels[0].verdict], [1, "no_route"]);
  assert.deepEqual([unreadable.passes, unreadable.status, unreadable.levels[0].verdict], [false, 2, "unreadable"]);
});

test("an empty value does not switch an option on", async () => {
  assert.equal((await check("2-hollow.tmx", { cwd, allowTraps: "" })).passes, false);
});

test("check is rejected if nothing could be checked, and when it is cancelled", async () => {
  await assert.rejects(check([], { cwd, minWindw: 1 }), /--min-windw/);
  await assert.rejects(check([], { cwd: project }), /check needs a level file/);
  await assert.rejects(check([], { seeds: "1..1000000", signal: AbortSignal.timeout(500) }), { name: "TimeoutError" });
});

test("its types are strict and whole, without Node's", () => {
  write(
    "checks.ts",
    `import { check } from "ledge-side-scroller/check";
     export const traps = check("a.tmx", { quick: true }).then(({ levels: [level] }) =>
       level?.verdict === "unreadable" ? level.error.length : level?.traps.length);
     // @ts-expect-error
     check("a.tmx", { qiuck: true });`,
  );
  for (const modules of ["node16 --moduleResolution node16", "es2022 --moduleResolution node10"])
    assert.equal(tool("tsc", `--strict --noEmit --target es2022 --module ${modules} checks.ts`), "");
});

test("a bundle of the element and the toolbox has nothing of the checker", () => {
  write("game.js", 'import "ledge-side-scroller"; export * from "ledge-side-scroller/toolbox";');
  run(pathOf("node_modules/.bin/esbuild"), "game.js", "--bundle", "--outfile=out.js", "--metafile=out.json");
  const inputs = Object.keys(JSON.parse(readBack("out.json")).inputs).map((path) => path.split("/").at(-1));
  assert.deepEqual(inputs.sort(), ["game.js", "ledge.js", "toolbox.js"]);
});

test("ledge page serves the checker, its game and its manual, and nothing outside the package", async (t) => {
  const server = spawn(`${project}/node_modules/.bin/ledge`, ["page", "0"]);
  t.after(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  assert.match(await (await fetch(address)).text(), /<title>Ledge level checker/);
  const paths = [
    "check/checker.lzma",
    "check/sample/meadow.png",
    "ledge.js",
    "manual/docs/checker-page.html",
    "..%2f..%2fscript.js",
  ];
  const answers = await Promise.all(paths.map((path) => fetch(address + path, { method: "HEAD" })));
  assert.deepEqual(
    answers.map(({ status }) => status),
    [200, 200, 200, 200, 404],
  );
});
