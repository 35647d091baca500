// A new project away from the checkout, with the npm tarball installed.
import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { pathOf } from "../web/harness.mjs";

export const project = mkdtempSync(`${tmpdir()}/ledge-`);
process.on("exit", () => rmSync(project, { recursive: true }));

/** Gives what it printed, and throws that if it fails. */
export function run(program, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: project, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ${words.join(" ")}: ${stdout}${stderr}`);
  return stdout;
}

export const tool = (name, words) => run(pathOf(`node_modules/.bin/${name}`), ...words.split(" "));
export const readBack = (name) => readFileSync(`${project}/${name}`, "utf8");

export function write(name, text) {
  mkdirSync(dirname(`${project}/${name}`), { recursive: true });
  writeFileSync(`${project}/${name}`, text);
}

/** Builds the page in that folder with Vite's defaults, and gives its files as `open` takes them. */
export function buildWithVite(folder) {
  tool("vite", `build ${folder} --logLevel error`);
  const built = `${folder}/dist`;
  const names = readdirSync(`${project}/${built}/assets`).map((name) => `/assets/${name}`);
  return Object.fromEntries([
    ["/", readBack(`${built}/index.html`)],
    ...names.map((name) => [name, readBack(built + name)]),
  ]);
}

const [newest] = readdirSync(pathOf("build/dist"))
  .filter((name) => name.endsWith(".tgz"))
  .map((name) => pathOf(`build/dist/${name}`))
  .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", newest);
symlinkSync(pathOf("node_modules/phaser"), `${project}/node_modules/phaser`);
