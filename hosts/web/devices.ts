// Passes keys, pointers and gamepads on to the game. Every listener is on the canvas, so the page keeps the rest.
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
  const onKey = (event: KeyboardEvent): void => {
    const down = event.type === "keydown";
    // Scrolled out of view it may still have the focus, but the keys are then the page's.
    if (down && (!isOnScreen() || event.ctrlKey || event.metaKey || event.altKey)) return;
    if (game.send(event.code).key(down, event.repeat)) event.preventDefault();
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
  canvas.addEventListener("pointerdown", (event) => onPointer(event, Kind.down), options);
  canvas.addEventListener("pointermove", (event) => onPointer(event, Kind.move), options);
  canvas.addEventListener("pointerup", (event) => onPointer(event, Kind.up), options);
  canvas.addEventListener("pointercancel", (event) => onPointer(event, Kind.cancel), options);
  canvas.addEventListener("contextmenu", (event) => game.wasm.isPlaying() && event.preventDefault(), options);
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's permissions policy forbids them.
  }
}

/** Of several pads, every button counts, and the stick that is tilted furthest. */
export function reportPads(game: Game, pads: Gamepad[]): void {
  let buttons = 0;
  const stick = [0, 0];
  for (const pad of pads) {
    for (const [index, button] of pad.buttons.slice(0, 16).entries()) buttons |= Number(button.pressed) << index;
    for (const [axis, furthest] of stick.entries()) {
      const tilt = (pad.axes[axis] ?? 0) * 32767;
      if (Math.abs(tilt) > Math.abs(furthest)) stick[axis] = tilt;
    }
  }
  game.wasm.pad(buttons, stick[0] ?? 0, stick[1] ?? 0);
}

export function rumble(strength: number, seconds: number): void {
  const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connectedPads())
    void pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => undefined);
}
