// Reads the files out of what was dropped or chosen.
import { Allowance, cacheMark, type Game, gameOf, isOnlyReferredTo, isProjectFile, isWorthEntering } from "./game";

declare global {
  // Only Chromium has the first two, so TypeScript does not list them.
  interface Window {
    showDirectoryPicker?(): Promise<FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  interface FileSystemDirectoryHandle {
    values(): AsyncIterable<FileSystemDirectoryHandle | FileSystemFileHandle>;
    queryPermission(): Promise<PermissionState>;
    requestPermission(): Promise<PermissionState>;
  }
}

export async function readFolder(folder: FileSystemDirectoryHandle): Promise<Game> {
  const files = new Map<string, Blob>();
  const allowance = new Allowance();
  const enter = async (directory: FileSystemDirectoryHandle, prefix: string): Promise<void> => {
    const entries = [];
    for await (const entry of directory.values()) entries.push(entry);
    if (entries.some(({ name }) => name === cacheMark)) return;
    for (const entry of entries) {
      const path = prefix + entry.name;
      const isOfUse = allowance.count(path);
      if (entry.kind === "file" && isOfUse) files.set(path, await entry.getFile());
      if (entry.kind === "directory" && isWorthEntering(entry.name)) await enter(entry, `${path}/`);
    }
  };
  await enter(folder, "");
  return { name: folder.name, files, loose: new Map(), folder };
}

export async function pickFolder(): Promise<Game | File[]> {
  const folder = await window.showDirectoryPicker?.();
  return folder ? readFolder(folder) : [];
}

/** The older way to read dropped folders, which every browser has. It can neither watch nor save. */
async function readEntries(entries: FileSystemEntry[]): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  const allowance = new Allowance();
  const visit = async (entry: FileSystemEntry, path: string): Promise<void> => {
    const isOfUse = allowance.count(path);
    if (entry.isFile && isOfUse)
      files.set(
        path,
        await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
    if (!entry.isDirectory || !isWorthEntering(entry.name)) return;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    const children: FileSystemEntry[] = [];
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) children.push(...batch);
    if (children.some(({ name }) => name === cacheMark)) return;
    for (const child of children) await visit(child, `${path}/${child.name}`);
  };
  for (const entry of entries) await visit(entry, entry.name);
  return files;
}

/** From a file input, whether that chose files or a folder. */
export function gameOfFiles(chosen: File[]): Game {
  const allowance = new Allowance();
  const files = chosen.map((file) => [file.webkitRelativePath || file.name, file] as const);
  const useful = new Map(files.filter(([path]) => allowance.count(path)));
  const maps = [...useful.keys()].filter((path) => !isOnlyReferredTo(path) && !isProjectFile(path));
  return gameOf(useful, maps.sort()[0] ?? "Loose files");
}

/** A folder as a game, or else the plain files. Call it in the drop's event, since the browser clears the data after that. */
export async function readDrop(data: DataTransfer): Promise<Game | File[]> {
  const items = [...data.items].filter((item) => item.kind === "file");
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...data.files];
  const handle = items.length === 1 ? await items[0]?.getAsFileSystemHandle?.().catch(() => null) : null;
  const game = gameOf(await readEntries(entries), entries.map((entry) => entry.name).sort()[0] ?? "");
  const watched = handle instanceof FileSystemDirectoryHandle ? await readFolder(handle) : undefined;
  // A handle hides files whose names Windows would not take. It is better not to watch a folder than to miss a level.
  return watched?.files.size === game.files.size ? watched : game;
}

export async function writeInto(folder: FileSystemDirectoryHandle, path: string, text: string): Promise<void> {
  const [name = "", ...rest] = path.split("/");
  if (rest.length > 0) return writeInto(await folder.getDirectoryHandle(name), rest.join("/"), text);
  // The browser writes a draft, and puts it in the file's place when it is closed.
  const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
  await stream.write(text);
  await stream.close();
}

/** Whether no file has been written, added or removed between two readings of a folder. */
export function isUnchanged(before: Game, now: Game): boolean {
  const stampOf = (file?: Blob): string => `${file?.size} ${(file as File | undefined)?.lastModified}`;
  return (
    before.files.size === now.files.size &&
    [...now.files].every(([path, file]) => stampOf(file) === stampOf(before.files.get(path)))
  );
}
