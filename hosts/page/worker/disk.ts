// A game's files, as the checker reads them in a worker.
import { type Disk, fromRaw, type RawPath, type Status, toRaw } from "../../checker/module";
import { isImage } from "../files/game";
import type { Places } from "../files/places";
import { noTroubles } from "../files/troubles";

// TypeScript lists this only among the types of workers, which cannot be mixed with a page's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const failure = (code: string): Error => Object.assign(new Error(code), { code });

export class GameDisk implements Disk {
  troubles = noTroubles();
  private places: Places | undefined;

  open(places: Places): void {
    this.places = places;
    this.troubles = noTroubles();
  }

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
      this.troubles.missing.add(this.places.shown(path));
      throw failure("ENOENT");
    }
    if (!this.places.isInPlace(path) && !isImage(path)) this.troubles.replaced.add(this.places.shown(path));
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, mostBytes)));
    } catch {
      this.troubles.outdated.add(this.places.shown(path));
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
