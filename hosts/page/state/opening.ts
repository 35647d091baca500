// The ways in which a game comes onto the page, is kept up to date, and leaves it.
import { signal } from "@preact/signals";
import { gameOfFiles, isUnchanged, readFolder } from "../files/folders";
import { type Game, gameOf, isOnlyReferredTo, nameOf, projectFolders } from "../files/game";
import { cancelChecks, levels } from "./checks";
import { attempt, notice, tell } from "./notice";
import { current, gameFiles, inTurn, showGame } from "./project";
import { forgetOpenGame, keepOpenGame, loadOpenGame } from "./storage";
import { desk, type GameFiles } from "./thread";

export const isOpening = signal(false);
/** Whether the files are copies from before a reload, which an editor may have changed since. */
export const isFromStorage = signal(false);

let lastKept: Promise<unknown> = Promise.resolve();

/** The copy is only a convenience, so a browser with no room for it needs no message. */
function keepInTurn(write: () => Promise<void>): void {
  lastKept = lastKept.then(write).catch(() => undefined);
}

async function show(files: GameFiles, isNew: boolean): Promise<void> {
  await showGame(files, isNew);
  keepInTurn(() => keepOpenGame(files));
}

export async function open(source: Game | File[] | Promise<Game | File[]>): Promise<void> {
  notice.value = undefined;
  isOpening.value = true;
  await attempt(async () => {
    const given = await source;
    const game = Array.isArray(given) ? await gameIn(given) : given;
    if (game.files.size === 0) throw new Error("There is no Tiled map, LDtk project or .ledge level in that.");
    await inTurn(() => show({ game, projectFolder: projectFolders(game)[0] ?? "" }, true));
    isFromStorage.value = false;
  });
  isOpening.value = false;
}

async function gameIn(files: File[]): Promise<Game> {
  const zip = files.find((file) => /\.zip$/i.test(file.name) && !file.webkitRelativePath);
  if (!zip) return gameOfFiles(files);
  if (files.length > 1) throw new Error("Open one zip file at a time.");
  const unpacked = await desk.unzip(zip).catch((error: Error) => {
    throw new Error(`${zip.name} cannot be opened. ${error.message}`);
  });
  return gameOf(unpacked, zip.name.replace(/\.zip$/i, ""));
}

function change(changed: (files: GameFiles) => GameFiles, isNew = false): Promise<boolean> {
  return attempt(() => inTurn(async () => gameFiles.value && show(changed(gameFiles.value), isNew)));
}

export const chooseProject = (projectFolder: string): Promise<boolean> =>
  change(({ game }) => ({ game, projectFolder }), true);

/** Each stands in for any missing file of its name. */
export function addFiles(added: File[]): Promise<boolean> {
  const named = added.map((file) => [file.name.toLowerCase(), file] as const);
  return change((files) => ({ ...files, game: { ...files.game, loose: new Map([...files.game.loose, ...named]) } }));
}

/** Whether a drop brings what the open game lacks. With any other map in it, it is a new set of files instead. */
export function isAddition(dropped: File[], wantedPaths: string[]): boolean {
  const wanted = new Set(wantedPaths.map((path) => nameOf(path).toLowerCase()));
  const isWanted = (file: File): boolean => wanted.has(file.name.toLowerCase());
  return dropped.some(isWanted) && dropped.every((file) => isWanted(file) || isOnlyReferredTo(file.name));
}

/** Takes in whatever has been saved in the open game's folder. Call it in turn. Returns whether there was anything. */
export async function readFolderAgain(): Promise<boolean> {
  const before = gameFiles.value;
  if (!before?.game.folder) return false;
  const game = await readFolder(before.game.folder);
  if (!isFromStorage.value && isUnchanged(before.game, game)) return false;
  await show({ ...before, game: { ...game, loose: before.game.loose } }, false);
  isFromStorage.value = false;
  return true;
}

/** After a reload, a browser may want a click before it gives the folder back. */
export function watchAgain(): Promise<boolean> {
  return attempt(async () => {
    if ((await gameFiles.value?.game.folder?.requestPermission()) === "granted") await inTurn(readFolderAgain);
  });
}

/** Looks at the folder every second, and less often where that takes long. It never ends. */
export async function watchFolder(): Promise<void> {
  for (let took = 0; ; ) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(1000, 5 * took)));
    const began = performance.now();
    const before = gameFiles.value;
    const folder = before?.game.folder;
    if (!folder || document.hidden || (await folder.queryPermission()) !== "granted") continue;
    // An editor may be just replacing a file. The next look then finds the new one.
    const now = await readFolder(folder).catch(() => undefined);
    took = performance.now() - began;
    if (!now || (isUnchanged(before.game, now) && !isFromStorage.value)) continue;
    const wasCopy = isFromStorage.value;
    await attempt(
      async () =>
        (await inTurn(readFolderAgain)) && !wasCopy && tell("A file was saved, so the levels are checked again."),
    );
  }
}

export async function reopenLastGame(): Promise<void> {
  const files = await loadOpenGame().catch(() => undefined);
  if (!files || isOpening.value || gameFiles.value) return;
  isFromStorage.value = true;
  await attempt(() => inTurn(() => showGame(files, true)));
}

export function cancel(): void {
  cancelChecks();
  if (desk.isBusy) desk.stop();
}

export function close(): Promise<void> {
  cancel();
  return inTurn(async () => {
    cancelChecks();
    gameFiles.value = current.value = notice.value = undefined;
    levels.value = [];
    keepInTurn(forgetOpenGame);
  });
}
