// The element's attributes: their properties, and which of those that name a level counts.

/** A change of one of these loads another game. */
export const loadingAttributes = ["init-seed", "difficulty", "variant", "mode", "level", "ghost"];

const reflected = [...loadingAttributes, "init-intro"];

/** In camel case, and as it is: React looks for a property of the attribute's own name. */
function propertiesOf(attribute: string): string[] {
  return [...new Set([attribute, attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())])];
}

function typed(attribute: string, text: string | null): string | number | boolean | null {
  if (attribute === "init-intro") return text?.trim().toLowerCase() !== "false";
  return attribute === "init-seed" && text !== null && /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

export function defineProperties(prototype: HTMLElement): void {
  for (const attribute of reflected)
    for (const property of propertiesOf(attribute))
      Object.defineProperty(prototype, property, {
        configurable: true,
        get(this: HTMLElement) {
          return typed(attribute, this.getAttribute(attribute));
        },
        set(this: HTMLElement, value: unknown) {
          if (value === null || value === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, String(value));
        },
      });
}

/** Properties that were set before the script arrived hide the real ones. */
export function adoptEarlyProperties(element: HTMLElement): void {
  const known = reflected.flatMap(propertiesOf);
  for (const [property, value] of Object.entries(element)) {
    if (!known.includes(property)) continue;
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}

/** A seed wins over a `level` or `ghost` that was set before it. This goes by the order of setting alone. */
export class Precedence {
  readonly #outranked = new Set<string>();
  /** Those that have been reported as present. */
  readonly #reported = new Set<string>();
  /** The attributes of one tag are all there before the first is reported, and count as set together. */
  #seedCameAlong = false;

  isOutranked(attribute: string): boolean {
    return this.#outranked.has(attribute);
  }

  /** Call for each attribute that is set or removed. Returns whether that changed what counts. */
  note(element: HTMLElement, attribute: string): boolean {
    const hasSeed = element.hasAttribute("init-seed");
    if (element.hasAttribute(attribute)) this.#reported.add(attribute);
    else this.#reported.delete(attribute);
    if (attribute !== "init-seed") {
      this.#seedCameAlong ||= hasSeed && !this.#reported.has("init-seed");
      return this.#outranked.delete(attribute);
    }
    const before = this.#outranked.size;
    this.#outranked.clear();
    if (hasSeed && !this.#seedCameAlong)
      for (const file of ["level", "ghost"]) if (this.#reported.has(file)) this.#outranked.add(file);
    this.#seedCameAlong = false;
    return this.#outranked.size !== before;
  }
}
