// The element's attributes: their properties, and which of those that name a level counts.
import { linksAttribute } from "./address";

/** A change of one of these can load another game. */
export const loadingAttributes = ["init-seed", "difficulty", "variant", "mode", "level", "ghost"];

/** These have no value. They count for as long as they are there. */
export const switches = ["locked", linksAttribute];

const reflected = [...loadingAttributes, "init-intro", ...switches];

/** In camel case, and as it is: React looks for a property of the attribute's own name. */
function propertiesOf(attribute: string): string[] {
  return [...new Set([attribute, attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())])];
}

function typed(attribute: string, text: string | null): string | number | boolean | null {
  if (switches.includes(attribute)) return text !== null;
  if (attribute === "init-intro") return text?.trim().toLowerCase() !== "false";
  return attribute === "init-seed" && text !== null && /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

/** `onRender` is told when a framework sets a property by its attribute's name, which a script has no reason to do. */
export function defineProperties<Host extends HTMLElement>(prototype: Host, onRender: (host: Host) => void): void {
  for (const attribute of reflected)
    for (const property of propertiesOf(attribute))
      Object.defineProperty(prototype, property, {
        configurable: true,
        get(this: HTMLElement) {
          return typed(attribute, this.getAttribute(attribute));
        },
        set(this: Host, value: unknown) {
          if (property.includes("-")) onRender(this);
          // React passes `locked=""` on as it is, and in a tag that means true.
          if (switches.includes(attribute)) this.toggleAttribute(attribute, value === "" || !!value);
          else if (value === null || value === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, String(value));
        },
      });
}

/** Properties that were set before the script arrived hide the real ones. */
export function adoptEarlyProperties(element: HTMLElement): void {
  const known = [...reflected.flatMap(propertiesOf), "levelText"];
  for (const [property, value] of Object.entries(element)) {
    if (!known.includes(property)) continue;
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}

/**
 * Of two attributes that name different levels, the one that was set later wins. Those of one tag count as set together,
 * and so do the props of one render, since their order is an accident.
 */
export class Precedence {
  readonly #setAt = new Map<string, number>();
  /** Those that the script which is running now has set. */
  readonly #recent = new Set<string>();
  #moment = 0;
  #isRendering = false;

  isLater(attribute: string, other: string): boolean {
    return (this.#setAt.get(attribute) ?? -1) > (this.#setAt.get(other) ?? Number.POSITIVE_INFINITY);
  }

  isOutranked(file: "level" | "ghost"): boolean {
    return this.isLater("init-seed", file);
  }

  /** All that this order decides, so that a change of it can be noticed. */
  get outcome(): string {
    return [this.isOutranked("level"), this.isOutranked("ghost"), this.isLater("difficulty", "init-seed")].join();
  }

  /** Call for each attribute that is set or removed. Until the element is first in a page, it is still one tag. */
  note(attribute: string, isSet: boolean, isFirstTag: boolean): void {
    if (!isFirstTag && !this.#isRendering) this.#moment++;
    if (isSet) this.#setAt.set(attribute, this.#moment);
    else this.#setAt.delete(attribute);
    this.#recent.add(attribute);
    queueMicrotask(() => this.#recent.clear());
  }

  noteRender(): void {
    this.#isRendering = true;
    this.#moment++;
    for (const attribute of this.#recent) if (this.#setAt.has(attribute)) this.#setAt.set(attribute, this.#moment);
    queueMicrotask(() => {
      this.#isRendering = false;
    });
  }
}
