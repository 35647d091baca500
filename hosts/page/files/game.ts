// The files of a game that was dropped or chosen, and the limits on them.

export interface Game {
  name: string;
  /** By their paths from the game's folder, with slashes. */
  files: Map<string, Blob>;
  /** Files that came with no folder, by their names in small letters. They stand in for any missing file of that name. */
  loose: Map<string, Blob>;
  /** Where the browser lets the page watch the folder, and save into it. */
  folder?: FileSystemDirectoryHandle;
}

export const limits = {
  /** Files and folders that are looked at. */
  entries: 100_000,
  /** Those of them that Ledge might read. */
  files: 20_000,
  fileBytes: 64_000_000,
  zipBytes: 1_000_000_000,
  unpackedBytes: 256_000_000,
};

export const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const isImage = (path: string): boolean => /\.(png|jpe?g|gif|bmp)$/i.test(path);
export const isProjectFile = (path: string): boolean => nameOf(path).toLowerCase() === "ledge.toml";
/** An image, a tileset or a template: it is never a level itself. */
export const isOnlyReferredTo = (path: string): boolean => isImage(path) || /\.(tsx|tsj|tx|tj)$/i.test(path);
export const isWorthEntering = (name: string): boolean => !/^(\..*|node_modules|__MACOSX)$/.test(name);

const dataEndings = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml|world|tiled-project|ldtk|ldtkl|ledge)$/i;

/** Whether Ledge might read it. */
export function isOfUse(path: string): boolean {
  return (dataEndings.test(path) || isImage(path) || isProjectFile(path)) && path.split("/").every(isWorthEntering);
}

/** Cargo and other tools put this file into their caches, which are vast. */
export const cacheMark = "CACHEDIR.TAG";

/** Counts what is looked at, and throws past a limit. */
export class Allowance {
  #entries = 0;
  #files = 0;

  /** Returns whether the file is of use. */
  count(path: string): boolean {
    if (++this.#entries > limits.entries)
      throw new Error(
        `There are more than ${limits.entries} files. Choose just the folder with the maps and tilesets.`,
      );
    if (!isOfUse(path)) return false;
    if (++this.#files > limits.files)
      throw new Error(`There are more than ${limits.files} maps, tilesets and images. Choose a smaller folder.`);
    return true;
  }
}

/** Where all the files lie in one folder, that is the game's. Where they lie in none, they are loose. */
export function gameOf(files: Map<string, Blob>, name: string): Game {
  const paths = [...files.keys()];
  const top = paths[0]?.split("/")[0] ?? "";
  if (paths.length > 0 && paths.every((path) => path.startsWith(`${top}/`)))
    return {
      name: top,
      files: new Map([...files].map(([path, file]) => [path.slice(top.length + 1), file])),
      loose: new Map(),
    };
  const loose = [...files].filter(([path]) => !path.includes("/"));
  return { name, files, loose: new Map(loose.map(([path, file]) => [path.toLowerCase(), file])) };
}

/** The folders that have a `ledge.toml`, the topmost first. Each ends with a slash, or is empty for the game's own. */
export function projectFolders(game: Game): string[] {
  const folders = [...game.files.keys()].filter(isProjectFile).map((path) => path.slice(0, -nameOf(path).length));
  return folders.sort((a, b) => a.split("/").length - b.split("/").length || a.localeCompare(b));
}
