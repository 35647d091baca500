import type { LedgeElement } from "../ledge";
import * as storage from "../storage";

const games = [...document.querySelectorAll("tce-side-scroller")];
const game = document.querySelector("#game") as LedgeElement;
const options = document.querySelector("#options") as HTMLFormElement;
const snippet = document.querySelector("#snippet") as HTMLElement;
const copied = document.querySelector("#copied") as HTMLElement;
const times = document.querySelector("#times") as HTMLElement;

const field = (name: string): HTMLInputElement => options.elements.namedItem(name) as HTMLInputElement;
const seedFault = document.querySelector("#seed-fault") as HTMLElement;
const sharedSeed = /^\s*(?:seed\s+)?(\d+)(?:[-·,\s]+(easy|normal|hard))?(?:[-·,\s]+(classic|adventure|sprint))?\s*$/;
const storedName = "demo";
const highestSeed = 2 ** 32 - 1;
let seedNumber = field("init-seed").value;

/** Takes the number from the Seed field, and moves the rest of a seed such as 4711-hard to the other fields. */
function readSeed(): boolean {
  const [, number, difficulty, variant] = sharedSeed.exec(field("init-seed").value.toLowerCase()) ?? [];
  const isValid = Number(number) <= highestSeed;
  seedFault.textContent = isValid ? "" : `A seed is a number from 0 to ${highestSeed}, alone or as in 4711-hard.`;
  field("init-seed").setCustomValidity(seedFault.textContent);
  if (!isValid) return false;
  seedNumber = String(Number(number));
  if (difficulty) field("difficulty").value = difficulty;
  if (difficulty || variant) field("variant").value = variant ?? "classic";
  return true;
}

// The player may have left the level that the attributes name, so they are set afresh.
function loadLevel(): void {
  game.initSeed = null;
  for (const name of ["difficulty", "variant"]) game.setAttribute(name, field(name).value);
  game.initSeed = seedNumber;
}

function setLanguage(): void {
  for (const each of games) each.lang = field("lang").value;
}

function choices(): URLSearchParams {
  const chosen = new URLSearchParams({ "init-seed": seedNumber });
  for (const name of ["difficulty", "variant", "lang"]) if (field(name).value) chosen.set(name, field(name).value);
  return chosen;
}

/** Shows the choices in the snippet, and keeps them for the next visit. */
function showChoices(): void {
  const attributes = [...choices()].map(([name, value]) => ` ${name}="${value}"`).join("");
  snippet.textContent = `<script src="ledge.js"></script>\n<tce-side-scroller${attributes}></tce-side-scroller>`;
  copied.textContent = "";
  storage.store(storedName, `version=1&${choices()}`);
}

function restoreChoices(): void {
  const stored = new URLSearchParams(storage.load(storedName) ?? "");
  if (stored.get("version") !== "1") return;
  for (const name of ["init-seed", "difficulty", "variant", "lang"]) field(name).value = stored.get(name) ?? "";
  readSeed();
  loadLevel();
  setLanguage();
}

// The page's text is English, but a game goes by its visitor: their setting, or else their browser's language.
for (const each of games) each.parentElement?.setAttribute("lang", navigator.language);
restoreChoices();
showChoices();

// A seed is loaded as it is typed. Loading it only when the field is left would swallow the click that leaves it.
for (const type of ["input", "change"])
  field("init-seed").addEventListener(type, () => {
    const before = String(choices());
    if (readSeed() && String(choices()) !== before) loadLevel();
  });
for (const name of ["difficulty", "variant"]) field(name).addEventListener("change", loadLevel);
field("lang").addEventListener("change", setLanguage);
for (const type of ["input", "change"]) options.addEventListener(type, showChoices);
options.addEventListener("submit", (event) => event.preventDefault());
field("init-seed").addEventListener("blur", () => {
  if (field("init-seed").validity.valid) field("init-seed").value = seedNumber;
});

game.addEventListener("ledge-change", ({ detail }) => {
  // Text that is being typed, or is wrong, stays until the player picks another seed in the game.
  if (detail.seed !== null && String(detail.seed) !== seedNumber && document.activeElement !== field("init-seed")) {
    field("init-seed").value = String(detail.seed);
    readSeed();
  }
  if (detail.difficulty !== null) field("difficulty").value = detail.difficulty;
  if (detail.variant !== null) field("variant").value = detail.variant;
  // A language that the player picks in the game must outlast the next change of level.
  if (field("lang").value !== "" && field("lang").value !== detail.lang) {
    field("lang").value = detail.lang;
    setLanguage();
  }
  showChoices();
});

document.querySelector("#copy")?.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(snippet.textContent ?? "");
    copied.textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    copied.textContent = "This browser does not allow it. The snippet is selected, so you can copy it yourself.";
  }
});

game.addEventListener("ledge-finish", (event) => {
  const result = game.verifyReplay(event.detail.replay);
  if ("error" in result || !result.matches) return;
  const parts = [
    `${(result.ticks / 120).toFixed(2)} s`,
    `${result.coins} coins`,
    `seed ${result.seed}`,
    result.difficulty,
  ];
  if (result.variant !== "classic") parts.push(result.variant);
  if (result.assisted) parts.push("assisted");
  times.appendChild(document.createElement("li")).textContent = parts.join(", ");
});
