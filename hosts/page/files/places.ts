// Where the checker finds a game's files. To the C++, the game is a folder at the root of an otherwise empty disk.
import { type Game, nameOf } from "./game";

/** Without `.`, `..` and double slashes. */
function tidied(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/"))
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  return `/${parts.join("/")}`;
}

export class Places {
  readonly #game: Game;
  readonly #root: string;
  readonly #current: string;
  readonly #folders = new Map<string, Set<string>>();

  /** `current` is the folder of `ledge.toml`, as `projectFolders` gives it. */
  constructor(game: Game, current: string) {
    this.#game = game;
    this.#root = `/${game.name}/`;
    this.#current = this.#root + current;
    for (const path of game.files.keys()) {
      let folder = "/";
      for (const name of [game.name, ...path.split("/")]) {
        this.#folders.set(folder, (this.#folders.get(folder) ?? new Set()).add(name));
        folder = tidied(`${folder}/${name}`);
      }
    }
  }

  /** A loose file that stands in for a missing one is known by its own place, so that it is one file under both names. */
  truePath(path: string): string {
    const whole = this.#whole(path);
    const standIn = this.#own(whole) ? undefined : this.file(whole);
    const twin = standIn && [...this.#game.files].find(([, file]) => file === standIn);
    return twin ? this.#root + twin[0] : whole;
  }

  file(path: string): Blob | undefined {
    const whole = this.#whole(path);
    return this.#own(whole) ?? this.#game.loose.get(nameOf(whole).toLowerCase());
  }

  isInPlace(path: string): boolean {
    return !!this.#own(this.#whole(path));
  }

  /** Undefined if it is no folder. */
  namesIn(folder: string): Set<string> | undefined {
    return this.#folders.get(this.#whole(folder));
  }

  /** As a designer would name it: from the game's folder. */
  shown(path: string): string {
    const whole = this.#whole(path);
    return whole.startsWith(this.#root) ? whole.slice(this.#root.length) : `..${whole}`;
  }

  #whole(path: string): string {
    return tidied(path.startsWith("/") ? path : this.#current + path);
  }

  #own(whole: string): Blob | undefined {
    return whole.startsWith(this.#root) ? this.#game.files.get(whole.slice(this.#root.length)) : undefined;
  }
}
