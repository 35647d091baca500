// What the element shows in place of the game: that a file is loading, or why the game cannot run.
import { Fault } from "./fault";
import { messageOf } from "./files";
import { languageOf } from "./language";
import type { Parts } from "./shadow";

const words = {
  en: {
    loading: (url: string) => `Loading ${url} …`,
    level: "The level could not be loaded.",
    ghost: "The replay could not be loaded.",
    game: "Ledge cannot start in this browser or on this page.",
    retry: "Retry",
  },
  de: {
    loading: (url: string) => `${url} wird geladen …`,
    level: "Das Level konnte nicht geladen werden.",
    ghost: "Das Replay konnte nicht geladen werden.",
    game: "Ledge kann in diesem Browser oder auf dieser Seite nicht starten.",
    retry: "Erneut versuchen",
  },
};

/** A wait, which may name a file, or an error. */
type Subject = { url: string | null } | { error: unknown };

export class Cover {
  readonly #host: HTMLElement;
  readonly #parts: Parts;
  readonly #languageChanges = new MutationObserver(() => this.update());

  #shown: Subject | undefined;

  constructor(host: HTMLElement, parts: Parts, retry: () => void) {
    this.#host = host;
    this.#parts = parts;
    parts.retry.addEventListener("click", retry);
  }

  /** With no argument, the game is shown again. */
  show(subject?: Subject): void {
    const { canvas, loading, error, retry } = this.#parts;
    const hadFocus = !!this.#host.shadowRoot?.activeElement;
    const isError = !!subject && "error" in subject;
    this.#shown = subject;
    loading.hidden = !subject || isError;
    error.hidden = !isError;
    canvas.hidden = isError;
    this.update();
    // The focus must not be lost with the part that is hidden, or a keyboard would start at the top of the page.
    if (hadFocus) (isError ? retry : canvas).focus({ preventScroll: true });
  }

  /** Call when the element's `lang` changes, and when it enters or leaves a page. */
  update(): void {
    const { loading, error, alert, retry } = this.#parts;
    const shown = this.#shown;
    this.#languageChanges.disconnect();
    if (!shown) {
      alert.replaceChildren();
      return;
    }
    if (this.#host.isConnected)
      this.#languageChanges.observe(this.#host.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    const language = languageOf(this.#host);
    const said = words[language];
    loading.lang = error.lang = language;
    if ("url" in shown) {
      loading.textContent = shown.url && said.loading(shown.url);
      alert.replaceChildren();
      return;
    }
    const fault = shown.error instanceof Fault ? shown.error : undefined;
    const heading = document.createElement("b");
    heading.textContent = `${said[fault?.attribute ?? "game"]} `;
    const detail = fault && language === "de" ? fault.german : messageOf(shown.error);
    // A screen reader would read an alert again that is only written again.
    if (alert.textContent !== heading.textContent + detail) alert.replaceChildren(heading, detail);
    retry.textContent = said.retry;
  }
}
