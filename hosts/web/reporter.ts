// Tells a page's developer what went wrong, in the console and by `ledge-error`.
import { emit } from "./events";
import { Fault } from "./fault";
import { messageOf } from "./files";

export class Reporter {
  readonly #element: HTMLElement;
  readonly #warnings = new Set<string>();
  /** Every load reads all attributes again, but an invalid value is an event only once. */
  readonly #invalid = new Set<string>();

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  noteNewValue(attribute: string): void {
    this.#invalid.delete(attribute);
  }

  /** Takes the game's answer to an attribute's value. Two valid values that disagree are only a warning. */
  complain(attribute: string, complaint: string): void {
    if (complaint) this.#warn(attribute, complaint);
    if (!complaint.startsWith("expected ") || this.#invalid.has(attribute)) return;
    this.#invalid.add(attribute);
    emit(this.#element, "ledge-error", { attribute, url: null, message: complaint, fatal: false });
  }

  /** A fatal error is shown in the element, so the console is spared it. */
  fail(error: unknown, fatal: boolean): void {
    const { attribute = null, url = null } = error instanceof Fault ? error : {};
    const message = messageOf(error);
    if (!fatal) this.#warn(attribute, message);
    emit(this.#element, "ledge-error", { attribute, url, message, fatal });
  }

  #warn(attribute: string | null, complaint: string): void {
    const warning = `<${this.#element.localName}> ${attribute}: ${complaint}`;
    if (!this.#warnings.has(warning)) console.warn(warning);
    this.#warnings.add(warning);
  }
}
