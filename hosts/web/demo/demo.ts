import type { LedgeElement } from "../ledge";

const game = document.querySelector("#game") as LedgeElement;
const options = document.querySelector("#options") as HTMLFormElement;
const snippet = document.querySelector("#snippet") as HTMLElement;
const times = document.querySelector("#times") as HTMLElement;

function applyOptions(): void {
  if (!options.reportValidity()) return;
  let attributes = "";
  for (const [name, value] of new FormData(options)) {
    game.setAttribute(name, String(value));
    attributes += ` ${name}="${value}"`;
  }
  snippet.textContent = `<script src="ledge.js"></script>\n<tce-side-scroller${attributes}></tce-side-scroller>`;
}

options.addEventListener("change", applyOptions);
applyOptions();

game.addEventListener("ledge-finish", (event) => {
  const result = game.verifyReplay(event.detail.replay);
  if ("error" in result || !result.matches) return;
  const entry = times.appendChild(document.createElement("li"));
  entry.textContent = `${(result.ticks / 120).toFixed(2)} s, ${result.coins} coins, seed ${result.seed}${result.assisted ? ", assisted" : ""}`;
});
