// Runs the benchmarks, measures the bundle in Chromium and the paused window, and prints the figures.
import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { launch, open, pathOf, read, script, sleep, tag } from "../tests/web/harness.mjs";
import { measureChecker } from "./checker.mjs";
import { callNames, timeCall } from "./toolbox_calls.mjs";
import { timeSteps } from "./toolbox_steps.mjs";

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {string} program @param {string[]} options */
function runBenchmarks(program, ...options) {
  console.error(`Running ${program}`);
  const { benchmarks } = JSON.parse(execFileSync(pathOf(`build/${program}`), ["--benchmark_format=json", ...options]));
  const failed = benchmarks.find((run) => run.error_occurred);
  if (failed) throw new Error(`${failed.name}: ${failed.error_message}`);
  return (name, key = "cpu_time") =>
    median(
      benchmarks
        .filter((run) => run.run_type === "iteration" && `${run.run_name}/`.startsWith(`${name}/`))
        .map((run) => run[key]),
    );
}

/** The milliseconds that one core takes for a project of this many small maps, each with a line of its own. @param {number} maps */
function timeProject(maps) {
  const folder = mkdtempSync(`${tmpdir()}/ledge-`);
  const lines = ['hero = "ledge"', 'roles.Palm = "ignore"'];
  for (let index = 0; index < maps; index++) {
    copyFileSync(pathOf("examples/island/cliff.tmx"), `${folder}/${index}.tmx`);
    lines.push(`map."${index}.tmx".min_window = 1`);
  }
  writeFileSync(`${folder}/ledge.toml`, lines.join("\n"));
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    execFileSync(pathOf("build/ledge"), ["check", "--quick", "--jobs", "1"], { cwd: folder, stdio: "ignore" });
    return performance.now() - began;
  });
  rmSync(folder, { recursive: true });
  return median(times);
}

/** For each of 300 seeds, the milliseconds from asking the element for its sprint until that is ready. */
async function timeSprints(page) {
  await sleep(2000); // The page first finds the par of the level that it opened with.
  return page.evaluate(async () => {
    const times = [];
    for (let seed = 1; seed <= 300; seed++) {
      const began = performance.now();
      game.setAttribute("init-seed", `${seed}-${["easy", "normal", "hard"][seed % 3]}-sprint`);
      await game.ready;
      times.push(performance.now() - began);
    }
    return times;
  });
}

async function measureBrowser() {
  console.error("Running Chromium");
  const browser = await launch();
  const cleanups = [];
  const test = { after: (cleanup) => cleanups.push(cleanup) };
  const timeFrames = () => {
    const real = requestAnimationFrame.bind(window);
    window.costs = [];
    window.requestAnimationFrame = (callback) =>
      real((time) => {
        const began = performance.now();
        callback(time);
        canvasOf().getContext("2d").getImageData(0, 0, 1, 1); // Makes the browser finish painting.
        costs.push(performance.now() - began);
      });
  };
  // The clock starts when the script has arrived, and stops at the frame after the first paint.
  const timeStart = `<script>const began = performance.now();</script><script>${read("build/web/ledge.js")}</script>${tag()}
    <script>window.firstFrame = document.querySelector("tce-side-scroller").ready
      .then(() => new Promise(requestAnimationFrame)).then(() => performance.now() - began);</script>`;
  const starts = [];
  for (let round = 0; round < 5; round++) {
    const { page } = await open(test, browser, timeStart);
    starts.push(await page.evaluate(() => firstFrame));
    await cleanups.pop()();
  }
  const { page, start, ticks } = await open(test, browser, script + tag(), {
    before: `window.canvasOf = () => document.querySelector("tce-side-scroller").shadowRoot.querySelector("canvas"); (${timeFrames})()`,
  });
  await start();
  await page.keyboard.down("KeyD");
  await ticks(600);
  const frame = median(await page.evaluate(() => costs.slice(-200)));
  await cleanups.pop()();
  const sprints = await timeSprints((await open(test, browser, script + tag())).page);
  await cleanups.pop()();
  await browser.close();
  return {
    web_frame_ms: frame,
    web_first_frame_ms: median(starts),
    web_sprint_ms: median(sprints),
    web_sprint_ms_slowest: Math.max(...sprints),
  };
}

async function measurePausedWindow() {
  console.error("Running the window");
  const game = spawn(pathOf("build/ledge"), ["--seed", "1", "--no-intro"], {
    env: { ...process.env, SDL_AUDIODRIVER: "dummy" },
    stdio: "ignore",
  });
  execFileSync(
    "xdotool",
    "search --sync --onlyvisible --name ^Ledge$ windowfocus --sync sleep 1 key Return sleep 1 key Escape sleep 5".split(
      " ",
    ),
  );
  const hundredths = () => {
    const fields = readFileSync(`/proc/${game.pid}/stat`, "utf8").split(" ");
    return Number(fields[13]) + Number(fields[14]);
  };
  const before = hundredths();
  await sleep(5000);
  const result = {
    paused_cpu_percent: (hundredths() - before) / 5,
    desktop_resident_mb: Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${game.pid}/status`, "utf8"))[1]) / 1000,
  };
  game.kill();
  return result;
}

async function measureToolbox() {
  const throughC = runBenchmarks("c_bench", "--benchmark_min_time=0.2");
  console.error("Running the toolbox and its peers");
  const gzipped = (name) => gzipSync(read(`build/web/${name}.js`)).length;
  return {
    ...(await timeSteps()),
    toolbox_gzip_bytes: gzipped("toolbox"),
    toolbox_full_gzip_bytes: gzipped("toolbox-full"),
    ...Object.fromEntries(
      callNames.flatMap(([name, size]) => [
        [`c_${name}_ns_${size}`, throughC(`${name}/${size}`)],
        [`ts_${name}_ns_${size}`, timeCall(name, size)],
      ]),
    ),
  };
}

const steps = runBenchmarks(
  "step_bench",
  "--benchmark_repetitions=5",
  "--benchmark_min_time=0.3",
  "--benchmark_enable_random_interleaving",
);
const game = runBenchmarks("game_bench");
const levels = runBenchmarks("solver_bench");
const solver = (name, key) => levels(`solve_levels/${name}`, key);
const shape = (name, key = "mean_ms") => levels(`survey_shape/${name}`, key);
const sizes = [400, 4000, 40000];
const figures = {
  step_vs_box2d: Math.min(...sizes.map((size) => steps(`box2d_step/${size}`) / steps(`ledge_step/${size}`))),
  step_growth: steps("ledge_step/40000") / steps("ledge_step/400"),
  step_with_things: game("step_among_things/2000") / game("step_among_things/0"),
  route_vs_replay: solver("route/60", "vs_replay"),
  survey_vs_replay: solver("survey/60", "vs_replay"),
  refute_vs_replay: solver("refute/60", "vs_replay"),
  solve_ms_median: solver("route/60", "median_ms"),
  survey_ms_median: solver("survey/60", "median_ms"),
  solve_growth: solver("survey/600", "median_ms") / solver("survey/60", "median_ms"),
  solve_mb: solver("refute/60", "peak_mb"),
  solve_memory_growth: solver("survey/600", "peak_mb") / solver("survey/60", "peak_mb"),
  adventure_ms: shape("adventure/60"),
  sprint_ms: shape("sprint/10"),
  ...Object.fromEntries(
    ["cave", "tower", "crowded"].map((name) => [`${name}_growth`, shape(`${name}/50`) / shape(`${name}/5`)]),
  ),
  rooms_growth: shape("rooms/200") / shape("rooms/20"),
  rooms_ms: shape("rooms_with_keys/200"),
  rooms_keys_vs_none: shape("rooms_with_keys/200") / shape("rooms/200"),
  rooms_mb: shape("rooms_with_keys/200", "peak_mb"),
  project_growth: timeProject(200) / timeProject(20),
  generate_ms: game("generate_adventures"),
  sprint_generate_ms: game("generate_sprints"),
  sprint_generate_ms_slowest: game("generate_sprints", "slowest_ms"),
  frame_us: game("play_busiest_screen/adventure", "busiest_us"),
  sprint_frame_us: game("play_busiest_screen/sprint", "busiest_us"),
  classic_frame_us: game("play_frame"),
  frame_allocations: ["play_frame", "play_busiest_screen/adventure", "play_busiest_screen/sprint"]
    .map((name) => game(name, "allocations"))
    .reduce((sum, count) => sum + count),
  web_gzip_bytes: gzipSync(read("build/web/ledge.js")).length,
  ...Object.fromEntries(
    ["ledge", "box2d"].flatMap((who) => sizes.map((size) => [`${who}_step_ns_${size}`, steps(`${who}_step/${size}`)])),
  ),
  ledge_units_per_second: steps("ledge_step/400", "units_per_second"),
  box2d_units_per_second: steps("box2d_step/400", "units_per_second"),
  hour_memory_growth_mb: game("play_an_hour", "growth_mb"),
  ...(await measureToolbox()),
  ...(await measureBrowser()),
  ...(await measureChecker()),
  ...(await measurePausedWindow()),
};
for (const [name, value] of Object.entries(figures))
  figures[name] = value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
if (!process.argv.includes("--json"))
  for (const [name, value] of Object.entries(figures)) console.log(name.padEnd(30), value);
console.log(JSON.stringify(figures));
