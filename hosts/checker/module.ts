// Runs the checker's WebAssembly, in Node or in a page's worker. imports.hpp is the other side.

/** A path as the system has it. Each character is one byte, since a file's name need not be UTF-8. */
export type RawPath = string;

/** In the order of `disk::Kind`. */
export const kinds = ["absent", "file", "folder", "other"] as const;

export interface Status {
  kind: (typeof kinds)[number];
  isLink: boolean;
  size: number;
}

/** What <ledge/maps/disk.hpp> declares. Only `read` throws, with a `code` such as ENOENT. */
export interface Disk {
  status(path: RawPath): Status;
  read(path: RawPath, mostBytes: number): Uint8Array;
  namesIn(folder: RawPath): RawPath[];
  truePath(path: RawPath): RawPath;
}

/** Standard input, output and error. */
export interface Streams {
  read(into: Uint8Array): number;
  write(descriptor: number, bytes: Uint8Array): void;
}

/** WASI's numbers for the errors that a user may well meet. */
const errorNumbers: Record<string, number> = {
  EACCES: 2,
  EBADF: 8,
  EDQUOT: 19,
  EFBIG: 22,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOSPC: 51,
  ENOTDIR: 54,
  EPERM: 63,
  EROFS: 69,
};

export const codeOf = (error: unknown): string => (error as { code?: string }).code ?? "";

/** Runs `work`, and gives the `errno` of its failure, or 0. */
export function errorNumberOf(work: () => void): number {
  try {
    work();
    return 0;
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    return errorNumbers[code] ?? (errorNumbers.EIO as number);
  }
}

const bytesOf = (raw: RawPath): Uint8Array => Uint8Array.from(raw, (letter) => letter.charCodeAt(0));
const rawOf = (bytes: Uint8Array): RawPath => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
export const toRaw = (text: string): RawPath => rawOf(new TextEncoder().encode(text));
export const fromRaw = (raw: RawPath): string => new TextDecoder().decode(bytesOf(raw));

type Imports = Record<string, (...numbers: never[]) => unknown>;

export class Checker<Exports> {
  readonly exports: Exports;
  readonly #memory: WebAssembly.Memory;
  #reply: Uint8Array = new Uint8Array();

  /** `ownImports` are called only once this is made, and so may use it. */
  constructor(module: WebAssembly.Module, disk: Disk, streams: Streams, ownImports: Imports) {
    const system = this.#systemImports(streams);
    // The C library asks for more than the checker uses, such as its own way to open files. There is none.
    for (const { name } of WebAssembly.Module.imports(module)) system[name] ??= () => errorNumbers.EBADF;
    const host = { ...this.#diskImports(disk), ...ownImports };
    const { exports } = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: system });
    this.#memory = exports.memory as WebAssembly.Memory;
    this.exports = exports as Exports;
    (exports._initialize as () => void)();
  }

  /** A view that holds only until the C++ runs again. An address above 2 GB comes as a negative number. */
  bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, address >>> 0, size >>> 0);
  }

  path(address: number): RawPath {
    const all = new Uint8Array(this.#memory.buffer);
    return rawOf(all.subarray(address >>> 0, all.indexOf(0, address >>> 0)));
  }

  /** For an import to return: `take_reply` fetches the bytes. */
  reply(bytes: Uint8Array): number {
    this.#reply = bytes;
    return bytes.length;
  }

  /** The same for `take_list`. */
  replyWithList(items: RawPath[]): number {
    return this.reply(bytesOf(items.map((item) => `${item}\0`).join("")));
  }

  get #view(): DataView {
    return new DataView(this.#memory.buffer);
  }

  #diskImports(disk: Disk): Imports {
    return {
      copyReply: (to: number) => this.bytes(to, this.#reply.length).set(this.#reply),
      status: (path: number, size: number, isLink: number) => {
        const status = disk.status(this.path(path));
        this.#view.setFloat64(size >>> 0, status.size, true);
        this.#view.setUint8(isLink >>> 0, Number(status.isLink));
        return kinds.indexOf(status.kind);
      },
      read: (path: number, mostBytes: number) =>
        -errorNumberOf(() => this.reply(disk.read(this.path(path), mostBytes))) || this.#reply.length,
      namesIn: (folder: number) => this.replyWithList(disk.namesIn(this.path(folder))),
      truePath: (path: number) => this.reply(bytesOf(disk.truePath(this.path(path)))),
    };
  }

  #systemImports(streams: Streams): Imports {
    const setWord = (address: number, value: number): void => this.#view.setUint32(address >>> 0, value, true);
    const word = (address: number): number => this.#view.getUint32(address >>> 0, true);
    const pieces = (list: number, count: number): Uint8Array[] =>
      Array.from({ length: count }, (_, index) => this.bytes(word(list + 8 * index), word(list + 8 * index + 4)));
    return {
      clock_time_get: (_clock: number, _precision: bigint, to: number) => {
        this.#view.setBigUint64(to >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get: (count: number, size: number) => {
        setWord(count, 0);
        setWord(size, 0);
        return 0;
      },
      fd_write: (descriptor: number, list: number, count: number, written: number) =>
        errorNumberOf(() => {
          setWord(written, 0);
          for (const piece of pieces(list, count)) {
            streams.write(descriptor, piece);
            setWord(written, word(written) + piece.length);
          }
        }),
      fd_read: (_descriptor: number, list: number, count: number, read: number) =>
        errorNumberOf(() => {
          const room = pieces(list, count).find((piece) => piece.length > 0);
          setWord(read, room ? streams.read(room) : 0);
        }),
    };
  }
}
