// Writing files under Node, with the care that the native program takes. output.cpp is the other side.
import * as fs from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { threadId } from "node:worker_threads";
import type { RawPath, Streams } from "../checker/module";
import type { Board } from "./board";
import { attempt, patiently, type RealDisk } from "./disk";

const standardOutput = 1;
const mostLinks = 40;

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(descriptor, bytes, done));
}

const isSame = (a?: fs.BigIntStats, b?: fs.BigIntStats): boolean =>
  !!a && !!b && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;

export class Output {
  constructor(
    private readonly disk: RealDisk,
    private readonly streams: Streams,
    private readonly board: Board,
  ) {}

  canWrite(path: RawPath): boolean {
    const allow = (): boolean => {
      fs.accessSync(this.disk.locate(path), fs.constants.W_OK);
      return true;
    };
    return attempt(allow) ?? false;
  }

  isMarkedReadOnly(path: RawPath): boolean {
    const ownerMayWrite = 0o200n;
    return ((this.#stat(path)?.mode ?? ownerMayWrite) & ownerMayWrite) === 0n;
  }

  isSameFile(a: RawPath, b: RawPath): boolean {
    return isSame(this.#stat(a), this.#stat(b)) || this.disk.truePath(a) === this.disk.truePath(b);
  }

  /** A device, a pipe, or something that this process has open, as /dev/stdout is. */
  isStream(path: RawPath): boolean {
    if (this.disk.status(path).kind === "other") return true;
    for (let link = path, hops = 0; hops < mostLinks; hops++) {
      const folder = this.disk.truePath(dirname(link));
      if (folder === "/dev/fd" || (folder.startsWith("/proc/") && basename(folder) === "fd")) return true;
      if (!this.disk.status(link).isLink) break;
      link = resolve(folder, fs.readlinkSync(this.disk.locate(link), "latin1"));
    }
    return false;
  }

  makeFolder(path: RawPath): void {
    attempt(() => fs.mkdirSync(this.disk.locate(path), { recursive: true }));
  }

  writeAtomically(path: RawPath, bytes: Uint8Array): void {
    const printsThere = isSame(
      this.#stat(path),
      attempt(() => fs.fstatSync(standardOutput, { bigint: true })),
    );
    if (printsThere) this.streams.write(standardOutput, bytes);
    else if (this.isStream(path)) fs.appendFileSync(this.disk.locate(path), bytes);
    else this.board.withDraft(() => this.#replace(this.disk.truePath(path), bytes));
  }

  /** Writes beside the file, flushes, and renames. A kill or a full disk leaves the old file or the new one. */
  #replace(target: RawPath, bytes: Uint8Array): void {
    const draft = this.disk.locate(`${dirname(target)}/.${process.pid}-${threadId}.ledge-draft`);
    const old = this.#stat(target);
    fs.rmSync(draft, { force: true });
    try {
      const file = fs.openSync(draft, "wx");
      try {
        writeAll(file, bytes);
        if (old) attempt(() => fs.fchmodSync(file, Number(old.mode)));
        fs.fsyncSync(file);
      } finally {
        fs.closeSync(file);
      }
      fs.renameSync(draft, this.disk.locate(target));
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  #stat(path: RawPath): fs.BigIntStats | undefined {
    return attempt(() => fs.statSync(this.disk.locate(path), { bigint: true, throwIfNoEntry: false }));
  }
}
