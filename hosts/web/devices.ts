// Passes keys, pointers and pasted text on to the game. What the game has no use for is left to the page.
import type { Game } from "./module";

enum Kind {
  down,
  move,
  up,
  cancel,
}

enum Tool {
  finger,
  mouse,
  rightButton,
}

/** `onInput` is called after each event that reached the game. */
export function listen(
  canvas: HTMLCanvasElement,
  game: Game,
  signal: AbortSignal,
  isOnScreen: () => boolean,
  onInput: () => void,
): void {
  const claimed = new Set<string>();
  const onKey = (event: KeyboardEvent): void => {
    const down = event.type === "keydown";
    // Scrolled out of view it may still have the focus, but the keys are then the page's.
    if (down && (!isOnScreen() || event.altKey)) return;
    if (down && (!event.shiftKey || /^[a-z]$/i.test(event.key))) game.send(`${event.code} ${event.key}`).learnKey();
    const isShortcut = down && (event.ctrlKey || event.metaKey);
    const wasm = game.send(event.code);
    if (isShortcut ? wasm.shortcut(event.shiftKey) : wasm.key(down, event.repeat)) claimed.add(event.code);
    else if (down) claimed.delete(event.code);
    if (down ? claimed.has(event.code) : claimed.delete(event.code)) {
      event.preventDefault();
      event.stopPropagation();
    }
    onInput();
  };

  // It goes to the page's selection, if there is one, and not to the focus.
  const onPaste = (event: ClipboardEvent): void => {
    if (!canvas.matches(":focus") || !game.send(event.clipboardData?.getData("text") ?? "").paste()) return;
    event.preventDefault();
    event.stopPropagation();
    onInput();
  };

  let mouseButtons = 0;
  const onPointer = (event: PointerEvent, kind: Kind): void => {
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    if (event.pointerType !== "mouse") {
      // Not on the way down: the finger may only be scrolling past.
      if (kind === Kind.up) canvas.focus({ preventScroll: true });
      game.wasm.pointer(kind, Tool.finger, event.pointerId, x, y);
    } else {
      if (kind === Kind.down) canvas.focus({ preventScroll: true });
      if (kind === Kind.down && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      // A second mouse button arrives as a move. A drag that began elsewhere is not a press.
      const buttons = kind === Kind.cancel || (kind === Kind.move && mouseButtons === 0) ? 0 : event.buttons;
      for (const tool of [Tool.mouse, Tool.rightButton]) {
        const changed = (buttons ^ mouseButtons) & tool;
        const released = kind === Kind.cancel ? Kind.cancel : Kind.up;
        game.wasm.pointer(!changed ? Kind.move : buttons & tool ? Kind.down : released, tool, 0, x, y);
      }
      mouseButtons = buttons;
    }
    onInput();
  };

  const options = { signal };
  canvas.addEventListener("keydown", onKey, options);
  canvas.addEventListener("keyup", onKey, options);
  canvas.ownerDocument.addEventListener("paste", onPaste, { signal, capture: true });
  canvas.addEventListener("pointerdown", (event) => onPointer(event, Kind.down), options);
  canvas.addEventListener("pointermove", (event) => onPointer(event, Kind.move), options);
  canvas.addEventListener("pointerup", (event) => onPointer(event, Kind.up), options);
  canvas.addEventListener("pointercancel", (event) => onPointer(event, Kind.cancel), options);
  canvas.addEventListener("contextmenu", (event) => game.wasm.isPlaying() && event.preventDefault(), options);
}

/** Chromium tells what the keys type. Other browsers' layouts are learnt as keys are pressed. */
export async function learnLayout(game: Game): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  for (const [code, typed] of (await keyboard?.getLayoutMap().catch(() => undefined)) ?? [])
    game.send(`${code} ${typed}`).learnKey();
}
