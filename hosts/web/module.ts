// The WebAssembly module: loading it, and passing text across. exports.cpp and page_host.cpp are the other side.
import { sleep } from "./sleep";
import * as spares from "./spares";
import * as storage from "./storage";
import { compile } from "./unpack";

export enum Setting {
  seed,
  intro,
  language,
  difficulty,
  variant,
  mode,
  pageLanguage,
  level,
  ghost,
}

export enum Message {
  announcement,
  copy,
  paste,
  download,
  pickTuning,
  finish,
  start,
  pause,
}

export enum Order {
  start,
  pause,
  restart,
}

type Address = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): Address;
  prepare(random: number): void;
  configure(setting: Setting): Address;
  takeIfShown(setting: Setting): number;
  start(isOnlyGhostNew: boolean, reducedMotion: boolean, isTouched: boolean, hasFocus: boolean): Address;
  takeNewGame(): number;
  setLocked(isLocked: boolean): void;
  obey(order: Order): void;
  setReducedMotion(reduced: boolean): void;
  resize(width: number, height: number, ratio: number): void;
  setFocus(hasFocus: boolean): void;
  mendRecords(): void;
  reportCopy(worked: boolean): void;
  reportRefusedPaste(): void;
  paste(): number;
  openChallenge(): void;
  notify(): void;
  addTuningEntry(value: number, isSwitch: boolean): void;
  loadTuning(): void;
  learnKey(): void;
  key(down: boolean, repeat: boolean): number;
  shortcut(withShift: boolean): number;
  pointer(kind: number, tool: number, finger: number, x: number, y: number): void;
  pad(buttons: number, x: number, y: number, make: number): void;
  advance(seconds: number): void;
  isStill(): number;
  isPlaying(): number;
  isFilm(): number;
  isInRun(): number;
  touchClaim(hasFocus: boolean): number;
  draw(): Address;
  outline(glyph: number): Address;
  isSilent(): number;
  dropSounds(): void;
  render(count: number, sampleRate: number): Address;
  title(): Address;
  choice(): Address;
  state(): Address;
  verifyReplay(): Address;
}

/** What the game asks of the element that it runs in. */
export interface Page {
  receive(message: Message, text: string, more: string): void;
  challengeLink(): string;
  canFullScreen(): boolean;
  isFullScreen(): boolean;
  setFullScreen(full: boolean): void;
  rumble(strength: number, seconds: number): void;
}

/** A database that takes longer to answer must not keep the game from starting. */
const restoreMilliseconds = 1000;
let restored: Promise<void> | undefined;
let compiled: Promise<WebAssembly.Module> | undefined;

/** One instance of the module, with a memory of its own. */
export class Game {
  wasm!: Exports;

  static async create(page: Page): Promise<Game> {
    const game = new Game();
    // A failure is not remembered, so that Retry has a chance after one that passes, such as a lack of memory.
    compiled = compiled?.catch(compile) ?? compile();
    restored ??= Promise.race([spares.restore(), sleep(restoreMilliseconds)]);
    const instance = await WebAssembly.instantiate(await compiled, {
      page: game.#imports(page),
      Math: { pow: Math.pow, sin: Math.sin },
    });
    game.wasm = instance.exports as unknown as Exports;
    game.wasm._initialize();
    await restored;
    return game;
  }

  /** Puts text where the next call will read it. */
  send(text: string): Exports {
    const bytes = new TextEncoder().encode(text);
    const address = this.wasm.reserve(bytes.length);
    new Uint8Array(this.wasm.memory.buffer).set(bytes, address);
    return this.wasm;
  }

  /** Returns a complaint, or nothing. */
  configure(setting: Setting, text: string): string {
    return this.reply(this.send(text).configure(setting));
  }

  /** The three words that a call's result points at. */
  view(address: Address): [number, number, number] {
    const [first = 0, second = 0, third = 0] = new Uint32Array(this.wasm.memory.buffer, address, 3);
    return [first, second, third];
  }

  reply(address: Address): string {
    const [start, size] = this.view(address);
    return this.#text(start, size);
  }

  #text(start: Address, size: number): string {
    return new TextDecoder().decode(new Uint8Array(this.wasm.memory.buffer, start, size));
  }

  #imports(page: Page): WebAssembly.ModuleImports {
    return {
      send: (message: Message, text: Address, size: number, more: Address, moreSize: number): void =>
        page.receive(message, this.#text(text, size), this.#text(more, moreSize)),
      load: (name: Address, size: number): boolean => {
        const text = storage.load(this.#text(name, size));
        this.send(text ?? "");
        return text !== null;
      },
      store: (name: Address, size: number, text: Address, textSize: number): boolean => {
        const file = [this.#text(name, size), this.#text(text, textSize)] as const;
        spares.keep(...file);
        return storage.store(...file);
      },
      remove: (name: Address, size: number): boolean => {
        spares.drop(this.#text(name, size));
        return storage.remove(this.#text(name, size));
      },
      names: (): void => void this.send(storage.names().join(" ")),
      challengeLink: (): void => void this.send(page.challengeLink()),
      canFullScreen: (): boolean => page.canFullScreen(),
      isFullScreen: (): boolean => page.isFullScreen(),
      setFullScreen: (full: number): void => page.setFullScreen(full !== 0),
      rumble: (strength: number, seconds: number): void => page.rumble(strength, seconds),
      today: (): number => Number(new Date().toISOString().slice(0, 10).replaceAll("-", "")),
    };
  }
}
