import type { LedgeElement } from "../ledge";

const games = [...document.querySelectorAll("tce-side-scroller")];
const game = document.querySelector("#game") as LedgeElement;
const options = document.querySelector("#options") as HTMLFormElement;
const snippet = document.querySelector("#snippet") as HTMLElement;
const times = document.querySelector("#times") as HTMLElement;

const field = (name: string): HTMLInputElement => options.elements.namedItem(name) as HTMLInputElement;

function showSnippet(): void {
  let attributes = "";
  for (const [name, value] of new FormData(options)) if (value !== "") attributes += ` ${name}="${value}"`;
  snippet.textContent = `<script src="ledge.js"></script>\n<tce-side-scroller${attributes}></tce-side-scroller>`;
}

// The page's text is English, but a game goes by its visitor: their setting, or else their browser's language.
for (const each of games) each.parentElement?.setAttribute("lang", navigator.language);

options.addEventListener("submit", (event) => event.preventDefault());
options.addEventListener("change", ({ target }) => {
  if (!options.reportValidity()) return;
  const language = field("lang").value;
  if (target !== field("lang")) {
    // The player may have left the level that the attributes name, so they are set afresh.
    game.initSeed = null;
    for (const name of ["difficulty", "variant"]) game.setAttribute(name, field(name).value);
    game.initSeed = field("init-seed").value;
  } else {
    for (const each of games) each.lang = language;
  }
  showSnippet();
});

game.addEventListener("ledge-change", ({ detail }) => {
  if (detail.seed !== null) field("init-seed").value = String(detail.seed);
  if (detail.difficulty !== null) field("difficulty").value = detail.difficulty;
  if (detail.variant !== null) field("variant").value = detail.variant;
  if (field("lang").value !== "") field("lang").value = detail.lang;
  showSnippet();
});
showSnippet();

game.addEventListener("ledge-finish", (event) => {
  const result = game.verifyReplay(event.detail.replay);
  if ("error" in result || !result.matches) return;
  const parts = [
    `${(result.ticks / 120).toFixed(2)} s`,
    `${result.coins} coins`,
    `seed ${result.seed}`,
    result.difficulty,
  ];
  if (result.variant === "adventure") parts.push(result.variant);
  if (result.assisted) parts.push("assisted");
  times.appendChild(document.createElement("li")).textContent = parts.join(", ");
});
