// A worker with the checker in it, as the page sees it. One that is stopped or has failed is replaced when it is next asked.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Game } from "../files/game";
import { joined, noTroubles } from "../files/troubles";
import type { Requests } from "../protocol";
import type { Service } from "../worker/worker";

export interface GameFiles {
  game: Game;
  projectFolder: string;
}

/** What the requests of a stopped thread are rejected with. */
export class Stopped extends Error {}

/** What any thread has found to be wrong with the files. */
export const troubles = signal(noTroubles());

const mostKeptBytes = 500e6;

/** The first worker fetches and compiles it for all. */
let compiled: WebAssembly.Module | undefined;

class Connection {
  readonly worker = new Worker("worker.js");
  readonly service: Remote<Service> = wrap(this.worker);
  readonly started: Promise<void>;
  readonly waiting = new Set<(reason: Error) => void>();
  files: GameFiles | undefined;

  constructor() {
    this.started = this.#start();
  }

  async #start(): Promise<void> {
    compiled ??= await this.service.download();
    await this.service.start(compiled);
  }
}

export class Thread {
  #connection: Connection | undefined;

  /** Ends the work at once, whatever it is doing. */
  stop(reason: Error = new Stopped()): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.worker.terminate();
    for (const reject of connection?.waiting ?? []) reject(reason);
  }

  get isBusy(): boolean {
    return !!this.#connection?.waiting.size;
  }

  /** Starts the worker before it is needed. */
  prepare(): Promise<void> {
    return this.#call(async () => undefined);
  }

  async ask<Name extends keyof Requests>(
    name: Name,
    details: Requests[Name][0],
    files?: GameFiles,
    onProgress?: (steps: number) => void,
  ): Promise<Requests[Name][1]> {
    const reply = await this.#call((connection) => {
      if (files && files !== connection.files) {
        // A worker needs no right to the folder itself.
        const { folder: _, ...game } = files.game;
        void connection.service.setGame(game, files.projectFolder);
        connection.files = files;
      }
      return connection.service.serve(name, details, onProgress && proxy(onProgress)).catch((error: Error) => {
        // The C++ was cut off halfway, so nothing in its memory can be trusted.
        this.stop(new Error(`the checker ran out of memory, or failed (${error.message})`));
        throw error;
      });
    });
    if (name === "list" || name === "check") troubles.value = joined(troubles.value, reply.troubles);
    if (reply.memoryBytes > mostKeptBytes && name === "check") this.stop();
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value as Requests[Name][1];
  }

  unzip(zip: Blob): Promise<Map<string, Blob>> {
    return this.#call((connection) => connection.service.unzip(zip));
  }

  #call<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    if (!this.#connection) {
      this.#connection = new Connection();
      this.#connection.worker.onerror = () => this.stop(new Error("the checker's worker could not run"));
    }
    const connection = this.#connection;
    return new Promise<Value>((resolve, reject) => {
      connection.waiting.add(reject);
      connection.started
        .then(() => work(connection))
        .finally(() => connection.waiting.delete(reject))
        .then(resolve, reject);
    });
  }
}

/** For all that is quick: listing, drawing and answering. It never waits for a check. */
export const desk = new Thread();
