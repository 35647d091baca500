// Keys that events set and ticks read, with no press lost in between.
import { array, flag, no_others, object, refuse } from "./arguments.js";
import type { Input } from "./events.js";
import { check, get_flag, result, wasm } from "./module.js";
import { Value } from "./ownership.js";

/** The keys of each button, by `KeyboardEvent.code`. That names a key's place, whatever the layout. */
export type Bindings = { readonly [Button in keyof Input]?: readonly string[] };

/** The part of an `EventTarget` that is needed, so that these types work without the DOM's. */
export interface KeySource {
  addEventListener(type: string, listener: (event: never) => void, options: object): void;
}

export interface KeyboardOptions {
  /** Where it listens. The default is the window. With null, or in a worker, call `set` yourself. */
  target?: KeySource | null;
  /** In place of those of the same button; an empty list unbinds one. The defaults are the arrows or WASD, Space to jump and Shift to dash. */
  bindings?: Bindings;
}

const usual_bindings: Bindings = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  jump: ["Space"],
  dash: ["ShiftLeft", "ShiftRight"],
};

interface Key {
  button: Value;
  is_held: boolean;
  /** These two are as the last `sample` found them. */
  is_down: boolean;
  is_pressed: boolean;
}

/** It leaves typing in a page's fields alone, keeps its bound keys from scrolling, and lets go when the focus is lost. */
export class KeyboardState {
  readonly #keys = new Map<string, Key>();
  readonly #bindings: [string, readonly string[]][];
  readonly #listeners = new AbortController();

  constructor(options: KeyboardOptions = {}) {
    const { target = globalThis.window, bindings = {}, ...rest } = object(options, "options");
    no_others(rest);
    this.#bindings = Object.entries({ ...usual_bindings, ...object(bindings, "bindings") });
    const bound = this.#bindings.flatMap(([button, codes]) => array(codes, `bindings.${button}`));
    for (const code of bound) if (!/^[A-Z]./.test(code)) refuse("each key of bindings", 'a code such as "KeyA"', code);
    const on_key_down = (event: KeyboardEvent): void => {
      const field = event.composedPath()[0] as Partial<HTMLElement> | undefined;
      const is_typing = field?.isContentEditable || field?.matches?.("input, textarea, select");
      if (is_typing || event.ctrlKey || event.metaKey || event.altKey) return;
      this.set(event.code, true);
      if (bound.includes(event.code)) event.preventDefault();
    };
    const source = target as EventTarget | null | undefined;
    const { signal } = this.#listeners;
    source?.addEventListener("keydown", (event) => on_key_down(event as KeyboardEvent), { signal });
    source?.addEventListener("keyup", (event) => this.set((event as KeyboardEvent).code ?? "", false), { signal });
    source?.addEventListener("blur", () => this.clear(), { signal });
  }

  /** For keys that come another way, such as from a worker's page or from buttons on a touch screen. */
  set(code: string, down: boolean): void {
    if (typeof code !== "string") refuse("code", "a string", code);
    const key = this.#keys.get(code) ?? {
      button: new Value(wasm.ledge_button_new(result)),
      is_held: false,
      is_down: false,
      is_pressed: false,
    };
    check(wasm.ledge_button_set(key.button.change(), flag(down, "down")));
    key.is_held = down;
    this.#keys.set(code, key);
  }

  /** Call it once per tick, and pass the result to `step`. A tap between two ticks reads as down for one tick. */
  sample(): Input {
    for (const key of this.#keys.values()) {
      key.is_down = get_flag(check(wasm.ledge_button_read(key.button.change(), result)));
      key.is_pressed = get_flag(result + 1);
    }
    const input: Record<string, boolean> = {};
    for (const [button, codes] of this.#bindings) input[button] = codes.some((code) => this.#keys.get(code)?.is_down);
    return input;
  }

  /** Whether the key is down now. */
  held(code: string): boolean {
    return this.#keys.get(code)?.is_held ?? false;
  }

  /** Whether the last `sample` began a press of the key. */
  pressed(code: string): boolean {
    return this.#keys.get(code)?.is_pressed ?? false;
  }

  /** Lets go of every key. */
  clear(): void {
    this.#keys.clear();
  }

  /** Stops listening, for a game that is taken out of its page. */
  stop(): void {
    this.#listeners.abort();
    this.clear();
  }
}
