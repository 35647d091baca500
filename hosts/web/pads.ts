// Gamepads, which send no events and are read on every frame.
import type { Game } from "./module";

/** In the order of `PadMake`: by the name or the USB vendor in a pad's id. */
const makes = [/xbox|045e/i, /nintendo|057e|joy-con|pro controller/i, /playstation|054c|dualshock|dualsense/i];

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's permissions policy forbids them.
  }
}

/** An axis is near its middle within this, and at rest if it moves less than a twentieth of that in a frame. */
const middle = 0.25;

export class Pads {
  /** For each axis of each pad without the standard mapping: where it was last seen, and whether it is a stick's. */
  readonly #axes = new Map<string, { tilt: number; isStick: boolean }>();
  #make = 0;

  /** Of several pads, every button counts, and the stick that is tilted furthest. */
  report(game: Game, pads: Gamepad[]): void {
    let buttons = 0;
    const stick = [0, 0];
    for (const pad of pads) {
      // On an unknown device only the first four buttons are likely to be what they seem.
      const isOdd = pad.mapping === "";
      const pressed = pad.buttons
        .slice(0, isOdd ? 4 : 16)
        .reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);
      if (pressed)
        this.#make = Math.max(
          makes.findIndex((make) => make.test(pad.id)),
          0,
        );
      buttons |= pressed;
      for (const [axis, furthest] of stick.entries()) {
        const tilt = !isOdd || this.#isStick(pad, axis) ? (pad.axes[axis] ?? 0) * 32767 : 0;
        if (Math.abs(tilt) > Math.abs(furthest)) stick[axis] = tilt;
      }
    }
    game.wasm.pad(buttons, stick[0] ?? 0, stick[1] ?? 0, this.#make);
  }

  /** A stick comes to rest in the middle. A pedal, a throttle or a trigger rests at one end, and only passes by. */
  #isStick(pad: Gamepad, axis: number): boolean {
    const name = `${pad.index} ${pad.id} ${axis}`;
    const tilt = pad.axes[axis] ?? 0;
    const last = this.#axes.get(name) ?? { tilt, isStick: false };
    const isStick = last.isStick || (Math.abs(tilt) < middle && Math.abs(tilt - last.tilt) < middle / 20);
    this.#axes.set(name, { tilt, isStick });
    return isStick;
  }
}

export function rumble(strength: number, seconds: number): void {
  const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connectedPads())
    void pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => undefined);
}
