// The element's own markup and style. The style sheet is constructed, which no content security policy forbids.

// The canvas is taken out of the flow, so its pixels can never feed back into the element's size.
const css = `
:host { display: block; position: relative; aspect-ratio: 3 / 2; max-width: 100%; min-width: 0; min-height: 0;
  overflow: hidden; contain: strict; contain-intrinsic-size: 960px 640px; background: #241c3b; }
:host([hidden]), [hidden] { display: none; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline: none; touch-action: pan-y pinch-zoom;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
canvas.playing { touch-action: none; }
:host(:not(:fullscreen)) canvas:focus-visible + .ring { position: absolute; inset: 0; border-radius: inherit;
  border: 3px solid #ffc933; box-shadow: inset 0 0 0 2px #241c3b; pointer-events: none; }
.error { position: absolute; inset: 0; margin: 0; padding: 1.5em; align-content: center; text-align: center;
  overflow: auto; overflow-wrap: anywhere; color: #fff; background: #241c3b; font: 16px/1.4 system-ui, sans-serif; }
.live { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

export interface Parts {
  canvas: HTMLCanvasElement;
  error: HTMLElement;
  live: HTMLElement;
}

export function buildShadow(host: HTMLElement): Parts {
  const root = host.attachShadow({ mode: "open", delegatesFocus: true });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];

  const add = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string>,
  ): HTMLElementTagNameMap[Tag] => {
    const element = root.appendChild(document.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const canvas = add("canvas", { role: "application", tabindex: "0", "aria-label": "Ledge" });
  add("div", { class: "ring" });
  return {
    canvas,
    error: add("p", { class: "error", role: "alert", hidden: "" }),
    live: add("div", { class: "live", role: "status", "aria-live": "polite" }),
  };
}
