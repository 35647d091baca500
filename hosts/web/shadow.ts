// The element's own markup and style. The style sheet is constructed, which no content security policy forbids.

// The sizer lays out as an image of 960 by 640 at a width of 100%, so the element fits wherever that would. The canvas
// is taken out of the flow, so its pixels can never feed back into the element's size. A height of `fit-content` keeps
// a grid or a flex row from stretching the element to the height of its neighbours.
const css = `
:host { display: block; position: relative; max-width: 100%; height: fit-content; min-height: 0;
  contain: layout paint; background: #241c3b; }
:host([hidden]), [hidden] { display: none; }
svg { display: block; width: 100%; height: auto; max-height: 100vh; max-height: 100svh; }
:host([mode="lab" i]) svg { min-height: min(560px, 100svh); }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline: none; touch-action: manipulation;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
:host(:not(:fullscreen)) canvas:focus-visible + .ring { position: absolute; inset: 0; border-radius: inherit;
  border: 3px solid #ffc933; box-shadow: inset 0 0 0 2px #241c3b; pointer-events: none; }
.cover { position: absolute; inset: 0; display: flex; flex-direction: column; align-items: center;
  justify-content: center; gap: 14px; padding: 12px 16px; text-align: center; overflow-wrap: anywhere; color: #fff;
  background: #241c3b; font: 16px/1.4 system-ui, sans-serif; }
.cover[hidden] { display: none; }
[role=alert] { max-width: 36em; overflow: auto; color: #cfc8ea; font-size: 14px; }
b { display: block; margin-bottom: 4px; color: #fff; font-size: 18px; }
button { flex: none; min-height: 44px; padding: 0 28px; border: 0; border-radius: 12px; color: #241c3b;
  background: #ffc933; font: inherit; font-weight: 700; cursor: pointer; outline-offset: 2px; }
button:focus-visible { outline: 3px solid #fff; }
.live { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

export interface Parts {
  canvas: HTMLCanvasElement;
  loading: HTMLElement;
  /** Holds `alert` and `retry`. */
  error: HTMLElement;
  alert: HTMLElement;
  retry: HTMLElement;
  live: HTMLElement;
  /** Has no height. Its width is the least to which a flex row shrinks the element. */
  strut: HTMLElement;
}

/** A constructed sheet belongs to one document, so this is needed again after a move to another. */
export function applyStyle(host: HTMLElement): void {
  const view = host.ownerDocument.defaultView;
  if (!view || !host.shadowRoot) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync?.(css); // The DOM of a page's unit tests may lack it.
  host.shadowRoot.adoptedStyleSheets = [sheet];
}

export function buildShadow(host: HTMLElement): Parts {
  const root = host.attachShadow({ mode: "open", delegatesFocus: true });
  applyStyle(host);
  const add = <Part extends Element>(part: Part, attributes: Record<string, string>, parent: Node = root): Part => {
    for (const [name, value] of Object.entries(attributes)) part.setAttribute(name, value);
    return parent.appendChild(part);
  };
  const sizer = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  add(sizer, { width: "960", height: "640", viewBox: "0 0 960 640", "aria-hidden": "true" });
  const canvas = add(document.createElement("canvas"), { role: "application", tabindex: "0", "aria-label": "Ledge" });
  add(document.createElement("div"), { class: "ring" });
  const error = add(document.createElement("div"), { class: "cover", hidden: "" });
  return {
    canvas,
    loading: add(document.createElement("div"), { class: "cover loading", hidden: "" }),
    error,
    alert: add(document.createElement("div"), { role: "alert" }, error),
    retry: add(document.createElement("button"), { type: "button" }, error),
    live: add(document.createElement("div"), { class: "live", role: "status", "aria-live": "polite" }),
    strut: add(document.createElement("div"), {}),
  };
}
