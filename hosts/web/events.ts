// The events that the element sends to its page.

/** The event comes after the present call into the game has returned, so that a listener may call the element. */
export function emit(element: HTMLElement, type: `ledge-${string}`, detail: object | null = null): void {
  queueMicrotask(() => element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
}
