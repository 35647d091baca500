// The two rules of the element's size that its style sheet cannot express, because they depend on the page's layout.

const widestShare = 960;

function takesRoom(node: Node): boolean {
  return node.nodeType === Node.TEXT_NODE ? !!node.textContent?.trim() : !!(node as Element).getClientRects?.().length;
}

/** The flex row of which the element is an item, itself or inside plain blocks, unless the page sizes that item. */
function rowOf(host: HTMLElement, view: typeof window): HTMLElement | undefined {
  for (let item = host; item.parentElement; item = item.parentElement) {
    const { display, flexDirection } = view.getComputedStyle(item.parentElement);
    if (display === "block") continue;
    const isRow = display.endsWith("flex") && flexDirection.startsWith("row");
    return isRow && view.getComputedStyle(item).flexBasis === "auto" ? item.parentElement : undefined;
  }
  return undefined;
}

export class Fit {
  readonly #host: HTMLElement;
  readonly #strut: HTMLElement;
  readonly #view: typeof window;
  readonly #sizes: ResizeObserver;
  #row: HTMLElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement, strut: HTMLElement, view: typeof window) {
    this.#host = host;
    this.#strut = strut;
    this.#view = view;
    // A change of size inside the observer's own call would be reported to the page as an error.
    this.#sizes = new view.ResizeObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.update());
    });
    this.#sizes.observe(host);
  }

  stop(): void {
    this.#sizes.disconnect();
    clearTimeout(this.#timer);
    this.#strut.style.width = "0";
  }

  update(): void {
    // An element that is pinned between a top and a bottom is meant to stretch.
    const isPinned = ["absolute", "fixed"].includes(this.#view.getComputedStyle(this.#host).position);
    const hostRule = this.#host.shadowRoot?.adoptedStyleSheets[0]?.cssRules[0] as CSSStyleRule | undefined;
    hostRule?.style.setProperty("height", isPinned ? "auto" : "fit-content");

    // A flex row shares its width in proportion to what each item would like, which leaves a few pixels for the element
    // beside a long text. So the element holds on to an equal share.
    const row = rowOf(this.#host, this.#view);
    this.#strut.style.width = "0";
    if (!row) return;
    if (row !== this.#row) this.#sizes.observe(row);
    this.#row = row;
    const items = [...row.childNodes].filter(takesRoom).length;
    if (items > 1) this.#strut.style.width = `${Math.min(row.clientWidth / items, widestShare)}px`;
  }
}
