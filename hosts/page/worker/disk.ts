// A game's files, as the checker reads them in a worker.
import { type Disk, fromRaw, type RawPath, type Status, toRaw } from "../../checker/module";
import type { Places } from "../files/places";

// TypeScript lists this only among the types of workers, which cannot be mixed with a page's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const failure = (code: string): Error => Object.assign(new Error(code), { code });

export class GameDisk implements Disk {
  /** Files that a map needs, and that were not given. */
  readonly missing = new Set<string>();
  /** Files that were saved after they were given. A browser refuses to read those. */
  readonly outdated = new Set<string>();
  places: Places | undefined;

  status(path: RawPath): Status {
    if (this.places?.namesIn(fromRaw(path))) return { kind: "folder", isLink: false, size: 0 };
    const file = this.places?.file(fromRaw(path));
    return { kind: file ? "file" : "absent", isLink: false, size: file?.size ?? 0 };
  }

  read(raw: RawPath, mostBytes: number): Uint8Array {
    const path = fromRaw(raw);
    if (!this.places || this.places.namesIn(path)) throw failure("EISDIR");
    const file = this.places.file(path);
    if (!file) {
      this.missing.add(this.places.shown(path));
      throw failure("ENOENT");
    }
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, mostBytes)));
    } catch {
      this.outdated.add(this.places.shown(path));
      throw failure("EIO");
    }
  }

  namesIn(folder: RawPath): RawPath[] {
    return [...(this.places?.namesIn(fromRaw(folder)) ?? [])].map(toRaw);
  }

  truePath(path: RawPath): RawPath {
    return toRaw(this.places?.truePath(fromRaw(path)) ?? "/");
  }
}
