// The real files, as the checker reads them under Node.
import { closeSync, fstatSync, lstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { codeOf, type Disk, type RawPath, type Status } from "../checker/module";
import { pause } from "./board";

/** The result of `work`, or undefined if the system refuses it. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A pipe or a terminal that is shared with another program may be set to refuse, where it would have to wait. */
export function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      pause();
    }
  }
}

/** The C++ knows only forward slashes, which Windows takes too. */
export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

export class RealDisk implements Disk {
  /** `pipes` has what was read from anything but a plain file. A helper could not read that again. */
  constructor(
    private readonly folder: RawPath,
    readonly pipes = new Map<RawPath, Uint8Array>(),
  ) {}

  /** As `node:fs` takes it. It is not tidied, since `link/..` need not be the folder that the link lies in. */
  locate(path: RawPath): Buffer {
    return Buffer.from(isAbsolute(path) ? path : `${this.folder}/${path}`, "latin1");
  }

  status(path: RawPath): Status {
    const own = path ? attempt(() => lstatSync(this.locate(path), { throwIfNoEntry: false })) : undefined;
    const isLink = own?.isSymbolicLink() ?? false;
    const target = isLink ? attempt(() => statSync(this.locate(path))) : own;
    if (target?.isFile()) return { kind: "file", isLink, size: target.size };
    return { kind: !target ? "absent" : target.isDirectory() ? "folder" : "other", isLink, size: 0 };
  }

  read(path: RawPath, mostBytes: number): Uint8Array {
    const piped = this.pipes.get(path);
    if (piped) return piped.subarray(0, mostBytes);
    const file = openSync(path && this.locate(path), "r");
    try {
      const status = fstatSync(file);
      const pieces: Buffer[] = [];
      for (let left = mostBytes, count = 1; left > 0 && count > 0; left -= count) {
        const piece = Buffer.allocUnsafe(Math.min(left, pieces.length === 0 ? status.size + 1 : 65536));
        count = patiently(() => readSync(file, piece));
        pieces.push(piece.subarray(0, count));
      }
      const bytes = Buffer.concat(pieces);
      if (!status.isFile()) this.pipes.set(path, bytes);
      return bytes;
    } finally {
      closeSync(file);
    }
  }

  namesIn(folder: RawPath): RawPath[] {
    return attempt(() => readdirSync(this.locate(folder), "latin1")) ?? [];
  }

  truePath(path: RawPath): RawPath {
    const whole = this.locate(path).toString("latin1");
    const found = attempt(() => realpathSync.native(this.locate(path), "latin1"));
    const isRoot = dirname(whole) === whole;
    if (found || isRoot) return withSlashes(found ?? whole);
    return withSlashes(join(this.truePath(dirname(whole)), basename(whole), whole.endsWith("/") ? "/" : ""));
  }
}
