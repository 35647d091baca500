// What the checker's page does with the files that it is given, sound or not.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { copyOf, filesBelow, openChecker, scratch } from "./checker_page.mjs";
import { inBothBrowsers, pathOf, read } from "./harness.mjs";

const meadow = pathOf("examples/meadow");
const meadowFiles = Object.fromEntries(filesBelow(meadow).map((name) => [name, readFileSync(`${meadow}/${name}`)]));
const meadowVerdicts = [
  "1-meadow.tmx: Beatable, no trap found",
  "2-hollow.tmx: Beatable, but 1 trap",
  "3-thicket.tmx: Beatable, but 2 questions",
];

async function zipOf(files, folder = "") {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, bytes] of Object.entries(files))
    await writer.add(folder + name, new Uint8ArrayReader(new Uint8Array(bytes)));
  return Buffer.from(await writer.close());
}

function fileOf(t, name, bytes) {
  const path = `${scratch(t)}/${name}`;
  writeFileSync(path, bytes);
  return path;
}

function rewrite(path, from, to) {
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

/** The checker, with the limit of its memory lowered from 65,536 pages of 64 KB to 640. */
function crampedChecker() {
  const module = readFileSync(pathOf("build/checker/modules/page.wasm"));
  // The memory's section has its id and length, one memory with a limit, two bytes for its first size, and the limit.
  const limit = module.indexOf(Buffer.from([5, 7, 1, 1])) + 6;
  assert.deepEqual([...module.subarray(limit, limit + 3)], [0x80, 0x80, 0x04]);
  module.set([0x80, 0x85, 0x00], limit);
  return execFileSync("xz", ["--format=lzma", "-0"], { input: module });
}

await inBothBrowsers((browser, kind) => {
  test("a zip opens as its folder does", async (t) => {
    const { choose, verdicts, sees, messages } = await openChecker(t, browser);
    await choose("files", fileOf(t, "Game.ZIP", await zipOf({ ...meadowFiles, "__MACOSX/._x.tmx": [] }, "my game/")));
    assert.deepEqual(await verdicts(), meadowVerdicts);
    await sees(".game-name", /my game/);
    assert.deepEqual(messages, []);
  });

  test("a missing tileset is named, and can be added", async (t) => {
    const game = copyOf(t, "examples/meadow");
    rewrite(`${game}/1-meadow.tmx`, "meadow.tsx", "../tilesets/meadow.tsx");
    const { choose, sees, verdicts } = await openChecker(t, browser);
    await choose("files", `${game}/1-meadow.tmx`, `${game}/ledge.toml`);
    await sees(".card.warning", /\.\.\/tilesets\/meadow.tsx/);
    assert.deepEqual(await verdicts(), ["1-meadow.tmx: Cannot be checked"]);
    await choose("missing", `${game}/meadow.tsx`);
    await sees(".verdict", /no trap found/);
    await sees(".files", /meadow.png/);
  });

  if (kind !== "chrome") return;

  test("a zip that is broken, or past a limit, is refused", async (t) => {
    const { choose, sees, click } = await openChecker(t, browser);
    const sound = await zipOf({ "a.tmx": meadowFiles["1-meadow.tmx"] });
    const listedSize = sound.lastIndexOf("PK\x01\x02") + 24;
    const changed = (change) => {
      const zip = Buffer.from(sound);
      change(zip);
      return zip;
    };
    for (const [zip, reason] of [
      [changed((zip) => zip.writeUInt32LE(65e6, listedSize)), /a.tmx is over the limit of 64 MB/],
      [changed((zip) => zip.writeUInt32LE(10, listedSize)), /cannot be opened/],
      [changed((zip) => zip.writeUInt32LE(0, listedSize - 8)), /cannot be opened/],
      [sound.subarray(0, 100), /cannot be opened/],
      [await zipOf({ "notes.txt": [] }), /no Tiled map/],
    ]) {
      await choose("files", fileOf(t, "game.zip", zip));
      await sees(".notice.error", reason);
      await click(/✕/, ".notice");
    }
  });

  test("files with no level among them are said to have none", async (t) => {
    const { choose, sees } = await openChecker(t, browser);
    await choose("files", `${meadow}/meadow.tsx`);
    await sees(".verdict", /Nothing was checked.*no Tiled map/);
  });

  test("every name in a map stays text", async (t) => {
    const game = copyOf(t, "examples/meadow");
    rewrite(`${game}/meadow.tsx`, "Thistle", "&lt;img class='own' src='x'&gt;");
    copyFileSync(`${game}/3-thicket.tmx`, `${game}/0<b class=own>.tmx`);
    const { page, drop, sees, messages } = await openChecker(t, browser);
    await drop(game);
    for (const place of [".mark", ".questions"]) await sees(place, /<img class/);
    await sees(".levels", /0<b class=own>/);
    assert.deepEqual([await page.$(".own"), messages], [null, []]);
  });

  test("a save in the editor checks again, and the page's answers stay", async (t) => {
    const game = copyOf(t, "examples/meadow");
    const { drop, click, answer, sees } = await openChecker(t, browser);
    await drop(game);
    await click(/3-thicket/);
    await answer(/Thistle/, /Hazard/);
    rewrite(`${game}/ledge.toml`, "jump_height = 54", "jump_height = 20 # lower");
    await sees(".levels li", /1-meadow.*No route/);
    await sees(".panel pre", /Thistle = "hazard".*\s+\[hero\][\s\S]*20 # lower/);
  });

  test("the answers are saved in place, with what the file had, and can still be undone", async (t) => {
    // No test can click the browser's own dialog, so the folder is one that the page's origin owns.
    const { page, click, answer, sees } = await openChecker(t, browser);
    const own = {
      ...meadowFiles,
      "ledge.toml": Buffer.from(`\uFEFF${read("examples/meadow/ledge.toml").replaceAll("\n", "\r\n")}`),
    };
    const fill = async (files) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
      for (const [name, bytes] of files) {
        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
      }
      const savedBytes = async () => [
        ...new Uint8Array(await (await (await folder.getFileHandle("ledge.toml")).getFile()).arrayBuffer()),
      ];
      Object.assign(window, { showDirectoryPicker: async () => folder, savedBytes });
    };
    await page.evaluate(
      fill,
      Object.entries(own).map(([name, bytes]) => [name, [...bytes]]),
    );
    const saved = async () => {
      await click(/Save ledge.toml/);
      await sees(".notice", /Saved game\/ledge.toml/);
      return Buffer.from(await page.evaluate(() => savedBytes())).toString();
    };
    await click(/Choose a folder/);
    await click(/3-thicket/);
    await answer(/Thistle/, /Hazard/);
    assert.equal(await saved(), own["ledge.toml"].toString().replace("= 2\r\n", '= 2\r\nroles.Thistle = "hazard"\r\n'));
    await click(/Undo/);
    await sees(".notice", /Undone/);
    assert.equal(await saved(), own["ledge.toml"].toString());
  });

  test("a drop with a new map is checked whole, even if it also brings what was missing", async (t) => {
    const { drop, sees, verdicts } = await openChecker(t, browser);
    const some = ["1-meadow.tmx", "meadow.tsx", "ledge.toml"];
    await drop(...some.map((name) => `${meadow}/${name}`));
    await sees(".files", /meadow.png/);
    await drop(...[...some, "meadow.png", "2-hollow.tmx"].map((name) => `${meadow}/${name}`));
    await sees(".levels", /2-hollow/);
    assert.deepEqual(await verdicts(), meadowVerdicts.slice(0, 2));
  });

  test("no verdict outlasts the file that it was for", async (t) => {
    const game = copyOf(t, "examples/meadow");
    const { drop, click, sees, verdicts } = await openChecker(t, browser);
    await drop(...["1-meadow.tmx", "meadow.tsx", "ledge.toml"].map((name) => `${game}/${name}`));
    await verdicts();
    copyFileSync(`${game}/2-hollow.tmx`, `${game}/1-meadow.tmx`);
    await click(/Check again/);
    await sees(".card.warning", /Saved since you opened them1-meadow.tmx/);
    assert.deepEqual(await verdicts(), ["1-meadow.tmx: Cannot be checked"]);

    await drop(game);
    await sees(".levels", /3-thicket/);
    writeFileSync(`${game}/ledge.toml`, "# caf\xE9", "latin1");
    await sees(".verdict", /Nothing was checked.*not in UTF-8/);
  });

  test("a level that runs out of memory does not take the others with it", async (t) => {
    const game = copyOf(t, "examples/meadow");
    const vast = "1,0,".repeat(5e6).slice(0, -1);
    const layer = `<layer name="Ground" width="10000" height="1000"><data encoding="csv">${vast}</data></layer>`;
    writeFileSync(
      `${game}/0-vast.tmx`,
      `<map orientation="orthogonal" width="10000" height="1000" tilewidth="16" tileheight="16">${layer}</map>`,
    );
    const { drop, verdicts, sees } = await openChecker(t, browser, {
      files: { "/check/checker.lzma": crampedChecker() },
    });
    await drop(game);
    assert.deepEqual(await verdicts(), ["0-vast.tmx: Cannot be checked", ...meadowVerdicts]);
    await sees(".verdict", /memory ran out/);
  });

  test("Cancel stops the checks, and no level that it stopped has a verdict", async (t) => {
    const game = copyOf(t, "examples/meadow");
    for (let copy = 0; copy < 200; copy++) copyFileSync(`${game}/1-meadow.tmx`, `${game}/copy-${copy}.tmx`);
    const { drop, click, verdicts, sees } = await openChecker(t, browser);
    await drop(game);
    await sees(".levels li", /no trap found/);
    await click(/Cancel/);
    assert.match((await verdicts()).at(-1), /Not checked$/);
    await click(/Check again/);
    await sees(".progress", /Checked [1-9]/);
  });
});
