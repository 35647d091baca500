// Times the checker under Node beside the native program, and its page in Chromium.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { copyOf, filesBelow, openChecker } from "../tests/web/checker_page.mjs";
import { launch, pathOf, sleep } from "../tests/web/harness.mjs";

/** @param {number[]} values @param {number} share */
const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

/** The milliseconds of a whole call, natively and under Node. The two take turns. @param {string[]} words */
function timeBoth(words, rounds = 3) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++)
    ["build/ledge", "build/node/command.js"].forEach((program, index) => {
      const began = performance.now();
      const { status } = spawnSync(pathOf(program), words, { cwd: pathOf(""), stdio: "ignore" });
      if (status !== 0 && status !== 1) throw new Error(`${program} ${words.join(" ")} ended with status ${status}`);
      times[index].push(performance.now() - began);
    });
  return times.map((all) => quantile(all, 0.5));
}

/** A map of 300 by 300 tiles with the sample's tileset: a sky in every cell, and fifty floors with gaps. */
function largeMap() {
  const side = 300;
  const layer = (name, tileAt) => {
    const cells = Array.from({ length: side * side }, (_, cell) => tileAt(cell % side, Math.floor(cell / side)));
    return `<layer name="${name}" width="${side}" height="${side}"><data encoding="csv">${cells}</data></layer>`;
  };
  const isFloor = (x, y) => y % 6 === 5 && (y === side - 1 || (x + 7 * y) % 60 > 2);
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="meadow.tsx"/>
    ${layer("Background", () => 17)}${layer("Ground", (x, y) => (isFloor(x, y) ? 2 : 0))}
    <objectgroup><object gid="13" x="16" y="80"/><object gid="12" x="2400" y="4784"/></objectgroup></map>`;
}

function measureCommand(largeGame) {
  const calls = {
    seeds: ["--seeds", "101..140", "--jobs", "1"],
    sprints: ["--seeds", "101..120", "--variant", "sprint", "--jobs", "1"],
    jobs: ["--seeds", "101..120", "--variant", "adventure"],
  };
  const ratios = Object.entries(calls).map(([name, words]) => {
    const [native, node] = timeBoth(["check", ...words]);
    return [`node_vs_native_${name}`, node / native];
  });
  const [largeNative, largeNode] = timeBoth(["check", `${largeGame}/0-large.tmx`], 5);
  const [smallNative, smallNode] = timeBoth(["check", "examples/maps/garden.tmx"], 9);
  return {
    ...Object.fromEntries(ratios),
    node_start_ms: timeBoth(["--version"], 9)[1],
    node_small_map_ms: smallNode,
    native_small_map_ms: smallNative,
    node_large_map_ms: largeNode,
    native_large_map_ms: largeNative,
  };
}

/** Notes when the first level has its verdict, counted from the request for the page. */
function noteVerdict() {
  new MutationObserver(() => {
    if (document.querySelector(".verdict.good")) window.verdictAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

/** The times between frames while the map is dragged round in circles. */
async function timePanning(page) {
  await page.evaluate(() => {
    const times = [];
    window.frameTimes = times;
    const note = (time) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await page.mouse.move(640, 440);
  await page.mouse.down();
  for (let step = 0; step < 240; step++) {
    await page.mouse.move(640 + 350 * Math.sin(step / 20), 440 + 300 * Math.sin(step / 13));
    await sleep(8);
  }
  await page.mouse.up();
  return page.evaluate(() => frameTimes.slice(1).map((time, index) => time - frameTimes[index]));
}

export async function measureChecker() {
  console.error("Running the checker under Node and in its page");
  const cleanups = [];
  const test = { after: (cleanup) => cleanups.push(cleanup) };
  const largeGame = copyOf(test, "examples/meadow");
  writeFileSync(`${largeGame}/0-large.tmx`, largeMap());
  const command = measureCommand(largeGame);

  const browser = await launch();
  const verdicts = [];
  for (let round = 0; round < 5; round++) {
    const { page, until } = await openChecker(test, browser, { path: "?sample", before: noteVerdict });
    verdicts.push(await (await until(() => window.verdictAt)).jsonValue());
    await page.close();
  }
  const { page, drop, click, verdicts: checked } = await openChecker(test, browser);
  await drop(largeGame);
  await checked();
  const frames = [];
  for (const zooms of [0, 2, 4]) {
    for (let zoom = 0; zoom < zooms; zoom++) await click(/\+/, ".zoom").then(() => sleep(400));
    frames.push(...(await timePanning(page)));
  }
  for (const cleanup of cleanups.reverse()) await cleanup();
  await browser.close();

  const sizeOf = (name) => gzipSync(readFileSync(pathOf(`build/web/check/${name}`))).length;
  const own = filesBelow(pathOf("build/web/check")).filter((name) => name !== "NOTICES.txt");
  return {
    ...command,
    page_gzip_bytes: [...own, "../ledge.js"].map(sizeOf).reduce((sum, size) => sum + size),
    page_verdict_ms: quantile(verdicts, 0.5),
    page_pan_frame_ms: quantile(frames, 0.5),
    page_pan_frame_ms_slow: quantile(frames, 0.99),
  };
}
