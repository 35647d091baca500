// The installed package works with no configuration, wherever a game developer would use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { eventually, inBothBrowsers, open, read } from "../web/harness.mjs";
import { buildWithVite, readBack, run, tool, write } from "./project.mjs";

const installed = "node_modules/ledge-side-scroller/esm";
const blocksOf = (page) => [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
const jump = (from) => `
  import { Character, World } from "${from}";
  const world = new World([{ box: { left: 0, top: 560, width: 9600, height: 80 } }]);
  const hero = new Character({ position: { x: 100, y: 560 } });
  for (let tick = 0; tick < 30; tick++) hero.step({ right: true, jump: true }, world);
  const answer = hero.mode + " " + hero.position.x.toFixed(3);`;
const wanted = run(
  process.execPath,
  "--input-type=module",
  "-e",
  `${jump("ledge-side-scroller/toolbox")} console.log(answer);`,
).trim();

test("the toolbox is at most 50,000 bytes gzipped", () => {
  assert.ok(gzipSync(readBack(`${installed}/toolbox.js`)).length <= 50_000);
});

test("it works under Node, in a worker too, and the element can still be required", () => {
  assert.match(wanted, /^jump 15\d\.\d+$/);
  write("worker.js", `${jump("ledge-side-scroller/toolbox/full")} console.log(answer);`);
  assert.equal(
    run(
      process.execPath,
      "-e",
      'require("ledge-side-scroller"); new (require("worker_threads").Worker)("./worker.js")',
    ).trim(),
    wanted,
  );
});

test("its types are strict and whole, without the DOM's, however modules are resolved", () => {
  const tuning = 'import { Tuning } from "ledge-side-scroller/toolbox"; console.log(JSON.stringify(new Tuning()));';
  write(
    "types.ts",
    `import { Character, type TuningValues } from "ledge-side-scroller/toolbox";
     import { Snapshot } from "ledge-side-scroller/toolbox/full";
     import { verifyReplay } from "ledge-side-scroller/replay";
     export const every_key: TuningValues = ${run(process.execPath, "--input-type=module", "-e", tuning)};
     export const matches: boolean = verifyReplay("").matches;
     export const lives: number = Snapshot.of([], { lives: 3 }).own.lives;
     // @ts-expect-error
     new Character({ tuning: { jump_hieght: 1 } });`,
  );
  for (const modules of ["node16 --moduleResolution node16", "es2022 --moduleResolution node10"])
    assert.equal(tool("tsc", `--strict --noEmit --lib es2022 --target es2022 --module ${modules} types.ts`), "");
});

const samples = ["README.md", "docs/toolbox.md"].flatMap(blocksOf);

test("every sample of the manual has the right types, and those that need no page run", () => {
  const names = samples.map((code, index) => {
    write(`sample_${index}.ts`, code);
    return `sample_${index}.ts`;
  });
  assert.equal(tool("tsc", `--strict --skipLibCheck --target es2022 --module node16 ${names.join(" ")}`), "");
  samples.forEach((code, index) => {
    if (!/document\.|declare /.test(code)) run(process.execPath, `sample_${index}.js`);
  });
});

const report = "globalThis.answer = answer;";
write("bundled.js", jump("ledge-side-scroller/toolbox") + report);
write("site/index.html", '<script type="module" src="../bundled.js"></script>');
const plain = `/${installed}/toolbox.js`;
const pages = {
  "a plain module script, under a strict content policy": {
    files: { "/main.js": jump(plain) + report, [plain]: readBack(plain) },
    body: '<script type="module" src="/main.js"></script>',
    headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
  },
  "a worker": {
    files: { "/worker.js": `${jump(plain)} postMessage(answer);`, [plain]: readBack(plain) },
    body: '<script>new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => { window.answer = data; };</script>',
  },
  esbuild: { files: { "/main.js": tool("esbuild", "bundled.js --bundle") }, body: '<script src="/main.js"></script>' },
  Vite: { files: buildWithVite("site") },
};

await inBothBrowsers((browser) => {
  for (const [name, { body, ...options }] of Object.entries(pages))
    test(`it works in ${name}`, async (t) => {
      const { page, messages } = await open(t, browser, body, options);
      await eventually(() => page.evaluate(() => window.answer));
      assert.deepEqual([await page.evaluate(() => window.answer), messages], [wanted, []]);
    });
});
