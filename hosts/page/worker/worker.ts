// A thread with one copy of the checker. exports.cpp is the other side.
import { expose } from "comlink";
import { Checker } from "../../checker/module";
import type { Game } from "../files/game";
import { Places } from "../files/places";
import type { Troubles } from "../files/troubles";
import type { Scene } from "../protocol";
import { GameDisk } from "./disk";
import { download } from "./download";
import { unzip } from "./zip";

export interface Reply {
  value?: unknown;
  error?: string;
  troubles: Troubles;
  /** WebAssembly never gives memory back. */
  memoryBytes: number;
}

const progressMilliseconds = 150;

const disk = new GameDisk();
let checker: Checker<{ serve(): void; memory: WebAssembly.Memory }>;
let request = "";
let answer = "";
let onProgress: ((steps: number) => void) | undefined;
let progressShownAt = 0;

const service = {
  start(module: WebAssembly.Module): void {
    const noStreams = { read: () => 0, write: () => undefined };
    checker = new Checker(module, disk, noStreams, {
      request: () => checker.reply(new TextEncoder().encode(request)),
      answer: (bytes: number, size: number) => {
        answer = new TextDecoder().decode(checker.bytes(bytes, size));
      },
      showProgress: (steps: number) => {
        if (performance.now() - progressShownAt < progressMilliseconds) return;
        progressShownAt = performance.now();
        onProgress?.(steps);
      },
    });
  },

  setGame(game: Game, projectFolder: string): void {
    disk.open(new Places(game, projectFolder));
  },

  serve(name: string, details: object, progress?: (steps: number) => void): Reply {
    request = JSON.stringify({ name, ...details });
    onProgress = progress;
    checker.exports.serve();
    const reply = JSON.parse(answer) as Pick<Reply, "value" | "error">;
    // A plain array of a million numbers would hold up the page while it is copied.
    const art = name === "scene" ? (reply.value as Scene | undefined)?.art : undefined;
    if (art) art.sprites = Float32Array.from(art.sprites);
    const memoryBytes = checker.exports.memory.buffer.byteLength;
    return { ...reply, troubles: disk.troubles, memoryBytes };
  },

  download,
  unzip,
};

export type Service = typeof service;
expose(service);
